import { SiteFlags, type SiteRow } from '@backtrail/frame/site-table';
import type { Node } from 'oxc-parser';
import { findCallSiteReaders } from '../stamp/call-site-readers.ts';
import { formatExpression, getCallee, type Invocation } from '../stamp/chain.ts';
import { getCallOffset, getEnclosingFunctionName } from '../stamp/site.ts';
import { getDecoratedStart, isDirective, isFunction, type NodeOfType, type Path } from '../syntax/path.ts';
import { isQuotedInErrors } from '../syntax/quoted-expressions.ts';
import type { Range, SourceFile } from '../syntax/source-file.ts';
import { Writer, type Wrapper } from '../syntax/writer.ts';
import { findTestCallRanges } from './test-calls.ts';

/** The functions of the run-time's object for a file. Each returns its first argument. */
type Helper =
  | 'Await'
  | 'Thrown'
  | 'Caught'
  | 'Received'
  | 'Adopt'
  | 'Combine'
  | 'Chain'
  | 'Operand'
  | 'Start'
  | 'Done';

const STATEMENT_LIST = /^(?:Program|BlockStatement|StaticBlock|SwitchCase|TSModuleBlock)$/;

function formatFallbackSites(ids: readonly number[]): string {
  return `{${[...new Set(ids)].map((id) => `${id}:()=>v=>v`).join()}}`;
}

/** The state of the pass over one file. */
export class Pass {
  readonly source: SourceFile;
  /** The variable that holds the run-time's object for this file. It is undefined without a run-time. */
  readonly fileName: string;
  /** The locals of an async function: the run-time's function, and the pending `await`'s promise and site. */
  readonly taskNames: { readonly convert: string; readonly promise: string; readonly site: string };
  /** A `const` with the value of `fileName`. V8 folds its guard, which it never does for a top-level `var`. */
  readonly constantName: string;
  readonly rows: SiteRow[] = [];
  /** Inner wrappers precede those that contain them. */
  readonly wrappers: Wrapper[] = [];
  readonly callSiteReaders: ReadonlySet<Node>;
  readonly #callSites = new Map<Node, number>();
  readonly #fixedRanges: readonly Range[];
  readonly #guardedStatements = new Set<Node>();
  readonly #hoistedSites = new Map<Node, number[]>();
  readonly #sitesName: string;
  readonly #writer: Writer;

  constructor(source: SourceFile, path: string) {
    // The name depends on the path, so that function text evaluated in another file cannot use that file's object.
    let hash = 0;
    for (let index = 0; index < path.length; index++) hash = Math.imul(hash, 31) + path.charCodeAt(index);
    this.source = source;
    this.fileName = source.createUniqueName(`file${(hash >>> 0).toString(36)}`);
    // A classic script may run twice in one realm, which a top-level `const` forbids.
    const isScoped = source.root.node.sourceType === 'module' || /\brequire\(|\bexports\b/.test(source.code);
    this.constantName = isScoped ? `${this.fileName}_const` : this.fileName;
    this.taskNames = {
      convert: source.createUniqueName('await'),
      promise: source.createUniqueName('promise'),
      site: source.createUniqueName('site'),
    };
    this.#sitesName = source.createUniqueName('sites');
    this.callSiteReaders = findCallSiteReaders(source);
    this.#fixedRanges = findTestCallRanges(source);
    this.#writer = new Writer(source);
  }

  /** Whether text inserted at either end of `range` would shift a column that must not change. */
  isFixed({ start, end }: Range): boolean {
    if (this.#fixedRanges.length === 0) return false;
    return this.#fixedRanges.some((fixed) => [start, end].some((at) => fixed.start <= at && at < fixed.end));
  }

  /** The start offset of `node`, including its decorators and an annotation such as `#__PURE__`. */
  getOuterStart(node: Node): number {
    return Math.min(getDecoratedStart(node), this.#writer.getAnnotatedStart(node));
  }

  /** Adds a row for the token at `offset`, and returns its number, or 0 if the user did not write that token. */
  addSite(path: Path, offset: number, flags = 0, api = ''): number {
    const position = this.source.getOriginalPosition(offset);
    if (!position) return 0;
    return this.rows.push([position.line, position.column, getEnclosingFunctionName(path) ?? '', flags, api]);
  }

  /** Like {@link addSite}, with one row for each call. */
  getCallSite(path: Path<Invocation>): number {
    return this.#callSites.getOrInsertComputed(path.node, () => {
      const { node } = path;
      const api = (node.type === 'NewExpression' ? 'new ' : '') + formatExpression(getCallee(node));
      return this.addSite(path, getCallOffset(this.source.code, node), SiteFlags.isCall, api);
    });
  }

  /** An expression for a member of the file's object. It is falsy where a function's text runs outside its file. */
  formatMember(name: Helper | 'Sites', file: string = this.fileName): string {
    return `typeof ${file}=="object"&&${file}?._bt${name}`;
  }

  /** A callee that falls back on the identity function. */
  formatHelper(name: Helper): string {
    return `(${this.formatMember(name)}||(v=>v))`;
  }

  /**
   * An expression for the function of call site `id`. A function evaluates the guard once, into a local. A `return` runs
   * once anyway, and the local would enlarge the frames of a recursion.
   */
  formatSite(path: Path, id: number, isReturned: boolean): string {
    let owner = path;
    while (owner.parent && !isFunction(owner.parent.node) && owner.node.type !== 'ClassBody')
      owner = owner.parent;
    const isHoisted = owner.node.type === 'BlockStatement' && !isReturned && !this.isFixed(owner.node);
    // A call with no receiver takes one register less.
    if (!isHoisted) return `(${this.formatMember('Sites')}?.[${id}]||(()=>v=>v))`;
    this.#hoistedSites.getOrInsertComputed(owner.node, () => []).push(id);
    return `${this.#sitesName}[${id}]`;
  }

  /** Declares the local that {@link formatSite} has used in `body`. */
  declareSites(body: Node): void {
    const ids = this.#hoistedSites.get(body);
    if (!ids) return;
    // The constant is uninitialized if the function runs before its file, as in an import cycle.
    const read = `try{var ${this.#sitesName}=${this.formatMember('Sites', this.constantName)}}catch{}`;
    this.wrapBlock(
      body as never,
      `${read}${this.#sitesName}=${this.#sitesName}||${formatFallbackSites(ids)};`,
    );
  }

  /** Declares the variables that hold the result of `expression`, the run-time's object for this file. */
  formatFileDeclaration(expression: string): string {
    const hasConstant = this.#hoistedSites.size > 0 && this.constantName !== this.fileName;
    return `var ${this.fileName}=${expression};${hasConstant ? `const ${this.constantName}=${this.fileName};` : ''}`;
  }

  /** Wraps the statements of `block` that follow its directives. */
  wrapBlock(block: NodeOfType<'BlockStatement'>, before: string, after = ''): void {
    const prologueEnd = block.body.findLast(isDirective)?.end;
    this.wrap(
      { start: prologueEnd ?? block.start + 1, end: block.end - 1 },
      (prologueEnd ? ';' : '') + before,
      after,
    );
  }

  insert(offset: number, text: string): void {
    this.wrap({ start: offset, end: offset }, text, '');
  }

  wrap({ start, end }: Range, before: string, after: string): void {
    this.wrappers.push({ start, end, before, after });
  }

  /** Makes the expression at `path` the first argument of `callee`. */
  wrapInCall(path: Path, callee: string, ...args: (string | number)[]): void {
    const [open, close] = path.node.type === 'SequenceExpression' ? '()' : ['', ''];
    this.wrapExpression(path, `${callee}(${open}`, `${[close, ...args].join()})`);
  }

  wrapExpression(path: Path, before: string, after: string): void {
    const { node } = path;
    // V8 prints a conditional as "(intermediate value)", which keeps generated names out of its messages.
    if (isQuotedInErrors(path)) [before, after] = [`[0?0:${before}`, `${after}][0]`];
    this.wrap({ start: this.getOuterStart(node), end: node.end }, before, after);
    if (/^[([]/.test(before)) this.#guardStatement(path);
  }

  /** A bracket at the start of a statement must not continue a preceding line that has no semicolon. */
  #guardStatement(path: Path): void {
    const { start } = path.node;
    while (path.node.type !== 'ExpressionStatement' && path.parent?.node.start === start) path = path.parent;
    const { node, parent } = path;
    if (node.type === 'ExpressionStatement' && STATEMENT_LIST.test(parent!.node.type))
      this.#guardedStatements.add(node);
  }

  /** Call it after the children of `statement` have been visited. */
  finishStatement(statement: Node): void {
    if (this.#guardedStatements.delete(statement))
      this.wrap({ start: this.getOuterStart(statement), end: statement.end }, ';', '');
  }
}
