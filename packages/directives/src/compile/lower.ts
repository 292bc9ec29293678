import {
  contains,
  findBinding,
  generateHelperCheck,
  isFunction,
  generateMarkerHelper,
  isVariableReference,
  findReferences,
  walk,
  type Binding,
  type Identifier,
  type LoopNode,
  type Path,
  type SourceFile,
} from '@backtrail/compiler';
import { formatLocation } from '@backtrail/frame';
import type { Node } from 'oxc-parser';
import type { Annotation } from '../annotation.ts';
import type { Editor, LoopEditor, Part, VariableEditor } from '../editor.ts';
import type { ResolvedDirective } from './read.ts';
import { getLabeledStatement, type Plan } from './rewrite.ts';

/** Runs the lowering of each directive that has one. The edits are only planned, and problems reported. */
export function planLowering(source: SourceFile, resolvedDirectives: readonly ResolvedDirective[]): Plan[] {
  const createEditor = createEditorFactory(source);
  return resolvedDirectives.map((resolved) => {
    const plan: Plan = { resolved, inPlace: [], beforeLoop: [], kept: [], afterEachIteration: [], wraps: [] };
    const lower = resolved.directive.lower as ((annotation: Annotation, edit: Editor) => void) | undefined;
    try {
      lower?.(resolved.annotation, createEditor(plan));
    } catch (cause) {
      const location = formatLocation({ ...resolved.annotation, name: null });
      throw new Error(`${location}: The lowering of ${resolved.directive.name} failed: ${String(cause)}`, {
        cause,
      });
    }
    return plan;
  });
}

/** Adds the nodes among `parts` to the plan's `kept`. A node is moved, so it can be used only once. */
function registerParts({ resolved, kept }: Plan, parts: Part[]): Part[] {
  for (const part of parts) {
    if (typeof part === 'string') continue;
    const isArgument = part && resolved.call.arguments.some((argument) => contains(argument, part));
    if (!isArgument || kept.some(({ start, end }) => start < part.end && part.start < end)) {
      throw new TypeError(
        `Each part must be a string, or an unused node within the call's arguments; received ${part?.type ?? String(part)}.`,
      );
    }
    kept.push(part);
  }
  kept.sort((a, b) => a.start - b.start);
  return parts;
}

/** Returns a function that creates the editors of one file, which share their imports, helpers and variables. */
function createEditorFactory(source: SourceFile): (plan: Plan) => Editor {
  const embedded = new Map<unknown, Map<string, string>>();
  const imported = new Map<string, string>();
  /** By variable and by directive name. */
  const companionsByBinding = new Map<Binding, Map<string, { name?: string }>>();
  let marker: string | undefined;
  return createEditor;

  function createEditor(plan: Plan): Editor {
    const { resolved } = plan;
    const common: Editor = {
      call: resolved.call,
      target: resolved.target.node,
      arguments: resolved.arguments,
      text: (node) => source.getText(node),
      freshName: (hint) => source.createUniqueName(hint),
      report: (node, message) => source.report(node, message),
      replace: (...parts) => void plan.inPlace.push(...registerParts(plan, parts)),
      wrap: (wrapped, before, after) => {
        const node = wrapped === resolved.target.node ? getLabeledStatement(resolved.target) : wrapped;
        plan.wraps.push({ node, before, after });
      },
      importFrom,
      embed: (create, ...inputs) =>
        `(${generateInFileCheck()} ? ${embedInFile(create, ...inputs)} : (${String(create)})(${inputs.join(', ')}))`,
      embedInFile,
      isInFile: generateInFileCheck,
    };
    if (resolved.directive.marks === 'loop') return createLoopEditor(plan, common);
    return resolved.directive.marks === 'variable' ? createVariableEditor(resolved, common) : common;
  }

  function createLoopEditor(plan: Plan, common: Editor): LoopEditor {
    return {
      ...common,
      target: common.target as LoopNode,
      beforeLoop: (...parts) => {
        plan.beforeLoop.push(...registerParts(plan, parts), ' ');
        for (const part of parts) checkMovable(part, plan.resolved);
      },
      afterEachIteration: (code) => void plan.afterEachIteration.push(code),
    };
  }

  /** Before the loop, a name that the loop declares would resolve to another binding, or to none. */
  function checkMovable(part: Part, { directive, statement, target }: ResolvedDirective): void {
    if (typeof part === 'string') return;
    walk({ node: part, parent: statement }, (path) => {
      const { node } = path;
      const id =
        node.type === 'Identifier' && isVariableReference(path) && findBinding(node.name, path)?.id.node;
      if (!id || !contains(target.node, id) || contains(part, id)) return;
      source.report(
        node,
        `${directive.name} evaluates this once, before the loop, so it cannot use ${id.name}, which the loop declares.`,
      );
    });
  }

  function createVariableEditor(
    { directive, statement, target }: ResolvedDirective,
    common: Editor,
  ): VariableEditor {
    const binding = findBinding((target.node as Identifier).name, statement)!;
    const references = findReferences(binding, source.code);
    const companions = companionsByBinding.getOrInsertComputed(binding, () => new Map());
    const isFirst = !companions.has(directive.name);
    const companion = companions.getOrInsertComputed(directive.name, () => ({}));
    return {
      ...common,
      target: target.node as Identifier,
      newReferences: isFirst ? references : [],
      companion: () => (companion.name ??= declareCompanion(binding, references)),
    };
  }

  /** Declares a `var` with the lifetime of the variable, in scope at all its references. */
  function declareCompanion({ scope }: Binding, references: readonly Path[]): string {
    const name = source.createUniqueName('state');
    const containsAllReferences = (body: Node): boolean =>
      references.every(({ node }) => contains(body, node));
    for (let path = scope; path.parent; path = path.parent) {
      const body = isFunction(path.node) ? path.node.body : path.node.type === 'StaticBlock' && path.node;
      if (!body || !/^(?:BlockStatement|StaticBlock)$/.test(body.type) || !containsAllReferences(body))
        continue;
      source.edits.prependRight(body.end - 1, `;var ${name}; `);
      return name;
    }
    source.addFooter(`var ${name};`);
    return name;
  }

  function importFrom(module: string, name: string): string {
    const isCommonJs = source.root.node.sourceType !== 'module' && /\brequire\b/.test(source.code);
    const [quoted, key] = [JSON.stringify(module), JSON.stringify(name)];
    return imported.getOrInsertComputed(quoted + key, () => {
      const local = source.createUniqueName('import');
      source.addHeader(
        isCommonJs
          ? `const ${local} = require(${quoted});`
          : `import { ${/^[a-z]\w*$/i.test(name) ? name : key} as ${local} } from ${quoted};`,
      );
      // Read on each use, like an import binding, since in a cycle the export may be assigned later.
      return isCommonJs ? `${local}[${key}]` : local;
    });
  }

  function generateInFileCheck(): string {
    if (!marker) {
      marker = source.createUniqueName('file');
      source.addFooter(generateMarkerHelper(marker));
    }
    return generateHelperCheck(marker);
  }

  function embedInFile(create: (...inputs: never[]) => unknown, ...inputList: string[]): string {
    const inputs = inputList.join(', ');
    const byInputs = embedded.getOrInsertComputed(create, () => new Map());
    return byInputs.getOrInsertComputed(inputs, () => {
      const name = source.createUniqueName('runtime');
      source.addFooter(`function ${name}() { return ${name}.value ??= (${String(create)})(${inputs}); }`);
      return `${name}()`;
    });
  }
}
