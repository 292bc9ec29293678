import type { Node } from 'oxc-parser';
import type { NodeOfType, Path } from '../syntax/path.ts';
import type { SourceFile } from '../syntax/source-file.ts';
import { skipTrivia } from '../syntax/trivia.ts';
import type { Edit, Writer } from '../syntax/writer.ts';
import {
  getArguments,
  stripParenthesesAndTypes,
  getCallee,
  formatExpression,
  isCall,
  isOptional,
  getPreviousLink,
  type Invocation,
} from './chain.ts';
import { RESET_CODES, type StampHelper, type ResetKind } from './helper.ts';
import type { SplitStep, InPlaceStep, Step } from './plan.ts';
import { getCallOffset, findOpeningParenthesis, generateSiteArguments } from './site.ts';

/** The stamp is a side effect, but a bundler may remove it together with the call. */
const PURE = '/*#__PURE__*/';

/**
 * Generates the forms of a stamped call. In each, the stamp is evaluated immediately before the call, so no other
 * code runs between the two. Below, `S(f, v)` writes the stamp for `f` and returns `v`.
 */
export class Rewriter {
  readonly #source: SourceFile;
  readonly #writer: Writer;
  readonly #helper: StampHelper;

  constructor(source: SourceFile, writer: Writer, helper: StampHelper) {
    this.#source = source;
    this.#writer = writer;
    this.#helper = helper;
  }

  /** The edits that apply `steps` to the chain or `new` at `path`. Each link has its own, since a trail may wrap it. */
  createEdits(path: Path, steps: readonly Step[]): Edit[] {
    // Once a `?.` has become a conditional, the code of the later links starts there.
    const optionalOffsets = steps.map((step) =>
      step.form === 'split' && isOptional(step.link.node) ? this.#findOptionalToken(step.link.node) : 0,
    );
    const minOffsets = [0];
    for (const optionalOffset of optionalOffsets) minOffsets.push(optionalOffset || minOffsets.at(-1)!);
    const isConditional = minOffsets.at(-1)! > 0;
    const wrapChain = (): void => {
      if (isConditional || steps.some((step) => step.form !== 'arguments')) this.#writer.guardStatement(path);
      if (isConditional) this.#writer.wrap(path.node, '(', ')');
    };
    const stepEdits = steps.map((step, index) => ({
      node: (step.form === 'split' ? step.link : step.call).node,
      write: () => this.#writeStep(step, minOffsets[index]!),
    }));
    return [{ node: path.node, write: wrapChain }, ...stepEdits];
  }

  #writeStep(step: Step, minOffset: number): void {
    if (step.form !== 'split') this.#stampInPlace(step);
    else if (isCall(step.link)) this.#splitCall(step.link, step, minOffset);
    else if (step.link.node.type === 'MemberExpression') this.#splitMember(step.link.node, step, minOffset);
    else this.#splitNew(step.link as Path<Invocation>, step);
  }

  /** With no arguments, `f()` becomes `(S(f) || f())` where it can, which needs no array. */
  #stampInPlace({ form, call, callee, resetKind }: InPlaceStep): void {
    const stamp = this.#generateStampPrefix(call, callee, resetKind);
    if (form === 'before') this.#writer.wrap(call.node, `(${stamp})||`, ')');
    else this.#stampArguments(call.node, stamp);
  }

  /** `f(a, b)` becomes `f(a, S(f, b))`, and `f()` becomes `f(...S(f, []),)`: a record may add an argument. */
  #stampArguments(node: Invocation, stamp: string): void {
    const writer = this.#writer;
    const last = getArguments(node).at(-1);
    if (last?.type === 'SpreadElement') writer.close(last.end, `,...${stamp}[])`);
    else if (last?.type === 'SequenceExpression') writer.wrap(last, `${stamp}(`, '))');
    else if (last) writer.wrap(last, stamp, ')');
    else if (findOpeningParenthesis(this.#source.code, node) < node.end)
      writer.open(node.end - 1, `...${stamp}[]),`);
    else writer.close(node.end, `(...${stamp}[]))`);
  }

  /** `new a.B(c)` becomes `new (f = a.B)(S(f, c))`. */
  #splitNew(call: Path<Invocation>, { temporaries: { callee }, resetKind }: SplitStep): void {
    const target = getCallee(call.node);
    this.#stampArguments(call.node, this.#generateStampPrefix(call, callee, resetKind!, `${callee}=`));
    const failure = `function(){${generateTypeErrorThrow('constructor', target)}}`;
    this.#writer.wrap(target, `(typeof(${callee}=`, `)=="function"?${callee}:${failure})`);
  }

  /**
   * `a.b(c)` becomes `(f = (t = a).b, Function.call).call(f, t, S(f, c))`, which adds no frame and reads nothing
   * from `f`. The call stays on the line of `b`.
   */
  #splitCall(call: Path<Invocation>, { temporaries, resetKind }: SplitStep, minOffset: number): void {
    const { node } = call;
    const { code } = this.#source;
    const writer = this.#writer;
    const target = getCallee(node);
    const member = stripParenthesesAndTypes(target);
    const { callee } = temporaries;
    const object = member.type === 'MemberExpression' ? member.object : undefined;
    const isThis = object?.type === 'ThisExpression' || object?.type === 'Super';
    const receiver = isThis ? 'this' : object ? temporaries.receiver : 'void 0';

    // A non-callable value throws the engine's message, after the arguments have been evaluated.
    const invoke = `=="function"?Function.call:()=>{${generateTypeErrorThrow('function', target)}}).call`;
    const start = Math.max(minOffset, target.start);
    if (isOptional(node)) {
      this.#lowerOptionalLink(
        start,
        target,
        callee,
        `void(${temporaries.receiver}=0)`,
        `(typeof ${callee}${invoke}`,
      );
    } else {
      writer.open(start, `(typeof(${callee}=`);
      // The engine now reports the position of `call`, which must map to the original call. Inserted text maps to the
      // preceding token.
      const offset = getCallOffset(code, node);
      if (code[offset] === '(') writer.replace(offset, offset + 1, `)${invoke}(`);
      else writer.close(target.end, `)${invoke}`);
    }
    if (object && !isThis && !isOptional(member)) {
      writer.open(Math.max(minOffset, object.start), `(${receiver}=`);
      writer.close(object.end, ')');
    }

    // The temporaries are overwritten after use, so that they retain no objects.
    const release = `${temporaries.receiver}=${callee}=`;
    const stamp = resetKind && this.#generateStampPrefix(call, callee, resetKind, release);
    const head = `${callee},${stamp ? receiver : `[${receiver},${release}0][0]`}`;
    if (node.type === 'TaggedTemplateExpression') return this.#unpackTemplate(node.quasi, head, stamp ?? '(');
    const afterParenthesis = findOpeningParenthesis(code, node) + 1;
    if (node.arguments.length > 0 || !stamp) {
      writer.close(afterParenthesis, `${head},`);
      if (stamp) this.#stampArguments(node, stamp);
    } else {
      // With no argument to wrap, the stamp returns the receiver, which is released last.
      const stampPrefix = this.#generateStampPrefix(call, callee, resetKind);
      writer.close(afterParenthesis, `${callee},${stampPrefix}${receiver},${release}0),`);
    }
  }

  /** `a?.b` becomes `(t = a) == null ? void 0 : t.b`, so that the following links can be split. */
  #splitMember(
    member: NodeOfType<'MemberExpression'>,
    { temporaries: { receiver } }: SplitStep,
    minOffset: number,
  ): void {
    const start = Math.max(minOffset, member.object.start);
    this.#lowerOptionalLink(
      start,
      member.object,
      receiver,
      'void 0',
      member.computed ? receiver : `${receiver}.`,
    );
  }

  #lowerOptionalLink(start: number, tested: Node, temporary: string, ifNullish: string, rest: string): void {
    const optionalOffset = skipTrivia(this.#source.code, tested.end);
    this.#writer.open(start, `(${temporary}=`);
    this.#writer.close(optionalOffset, `)==null?${ifNullish}:`);
    this.#writer.replace(optionalOffset, optionalOffset + 2, rest);
  }

  /** The offset of the `?.` of an optional link. */
  #findOptionalToken(link: Node): number {
    return skipTrivia(this.#source.code, getPreviousLink(link)!.end);
  }

  /**
   * `` `a${b}` `` becomes the arguments `` (s => s)`a${0}`, b ``. That tag returns the same frozen array each time,
   * like the original template.
   */
  #unpackTemplate(template: NodeOfType<'TemplateLiteral'>, head: string, stamp: string): void {
    const values: readonly Node[] = template.expressions;
    const quasiRanges = [...values, undefined].map((value, index) => ({
      start: values[index - 1]?.end ?? template.start,
      end: value ? this.#writer.getAnnotatedStart(value) : template.end,
    }));
    const strings = `(s=>s)${quasiRanges.map((range) => this.#source.getText(range)).join('0')}`;
    for (const [index, { start, end }] of quasiRanges.entries()) {
      const isLast = index === values.length;
      const opening = index === values.length - 1 ? `,${stamp}(` : ',(';
      const first = `(${head},${isLast ? `${stamp}${strings}))` : strings + opening}`;
      this.#writer.replace(start, end, index === 0 ? first : isLast ? ')))' : `)${opening}`);
    }
  }

  /**
   * The code of a stamp call, up to its `value` argument.
   *
   * @param release Assignments, each ending in `=`, that overwrite temporaries with the line number.
   */
  #generateStampPrefix(call: Path<Invocation>, callee: string, resetKind: ResetKind, release = ''): string {
    const site = generateSiteArguments(this.#source, call);
    return `${PURE}${this.#helper.writeExpression}(${callee},${release}${site},${RESET_CODES[resetKind]},`;
  }
}

function generateTypeErrorThrow(kind: string, callee: Node): string {
  return `throw new TypeError(${JSON.stringify(`${formatExpression(callee)} is not a ${kind}`)})`;
}
