// Finds the calls of a function, by following it forwards from its definition.
import {
  findBinding,
  findClosest,
  findOutermostWrapper,
  findReferences,
  findWrite,
  isFunction,
  walk,
  type Binding,
  type NodeOfType,
  type Path,
} from '@backtrail/compiler';
import { listCallbackTargets, type CallTarget } from './calls.ts';
import { createLayeredObject, type Layer } from './objects.ts';
import type { Slice } from './slice.ts';
import { getChild, getKey, getLastName, getUnit, isCall, isClass } from './syntax.ts';
import {
  addStep,
  createLost,
  createPrimitive,
  type Activation,
  type Invocation,
  type Node,
  type Value,
} from './values.ts';

const MAX_USES = 300;

/** @param isBeyondLimits Returns only the unknown invocation. */
export function findInvocations(slice: Slice, fn: Path, isBeyondLimits = false): Invocation[] {
  const getLost = (): Value[] => [createLost(fn)];
  const unknown: Invocation = {
    site: fn,
    caller: slice.getActivation(getUnit(fn)),
    getArgument: getLost,
    getRestArguments: getLost,
    getThis: getLost,
    isIndirect: true,
  };
  // A variable stands for the function that a hook returns.
  if (isBeyondLimits || !(isFunction(fn.node) || fn.node.type === 'Identifier')) return [unknown];
  const member = fn.parent!.node;
  const isConstructor = member.type === 'MethodDefinition' && member.kind === 'constructor';
  const search = new CallerSearch(slice, isConstructor ? findClosest(fn, isClass)! : fn);
  search.run();
  // A framework calls what is decorated, and a base class may call what overrides it. Accessors are called by reads.
  const owner =
    member.type === 'MethodDefinition' && (findClosest(fn, isClass)!.node as NodeOfType<'ClassDeclaration'>);
  const isCalledImplicitly =
    ('kind' in member && /^[gs]et$/.test(member.kind as string)) ||
    (owner &&
      ((member as NodeOfType<'MethodDefinition'>).decorators.length + owner.decorators.length > 0 ||
        (!isConstructor && !!owner.superClass && search.invocations.length === 0)));
  // Whoever receives an object may call its functions, as a library does with handlers.
  const isUnresolvedMember = search.isMember && search.invocations.length === 0;
  return search.isComplete && !isCalledImplicitly && !isUnresolvedMember
    ? search.invocations
    : [...search.invocations, unknown];
}

class CallerSearch {
  readonly invocations: Invocation[] = [];
  isComplete = true;
  /** The function is stored in a property of an object that is not a class's instance or a module's exports. */
  isMember = false;
  readonly #slice: Slice;
  readonly #target: Path;
  readonly #visited = new Set<Node | Binding | string>();

  constructor(slice: Slice, target: Path) {
    this.#slice = slice;
    this.#target = target;
  }

  run(): void {
    const { node, parent } = this.#target;
    if (node.type === 'Identifier') return this.#followVariable(this.#target);
    if ('id' in node && node.id) this.#followVariable(getChild(this.#target, node.id));
    if (!node.type.endsWith('Declaration') || parent!.node.type === 'ExportDefaultDeclaration')
      this.#followExpression(this.#target);
  }

  #isNew(key: Node | Binding | string): boolean {
    if (this.#visited.size > MAX_USES) return (this.isComplete = false);
    return this.#visited.size < this.#visited.add(key).size;
  }

  #isTarget = ({ kind, site }: Value): boolean => kind === 'closure' && site.node === this.#target.node;

  #mayBeTarget(path: Path): boolean {
    return this.#slice.runSideQuery(() => this.#slice.evaluateMerged(path)).some(this.#isTarget);
  }

  /** Follows an expression that may evaluate to the function. */
  #followExpression(expression: Path): void {
    const path = findOutermostWrapper(expression);
    if (!this.#isNew(path.node)) return;
    const parent = path.parent!;
    const { node } = parent;
    if (isCall(node)) return this.#followCall(parent, path);
    if (isFunction(node)) return this.#followResult(parent);
    switch (node.type) {
      case 'VariableDeclarator':
        return this.#followTarget(getChild(parent, node.id));
      case 'AssignmentExpression':
      case 'AssignmentPattern':
        if (node.right !== path.node) return;
        this.#followTarget(getChild(parent, node.left));
        return node.type === 'AssignmentExpression' ? this.#followExpression(parent) : undefined;
      case 'Property':
        this.isMember ||= !this.#slice.project.getText(parent.parent!.parent!).startsWith('module.exports');
        this.#followContainer(parent);
        // A library calls the methods of an options object.
        if (isCall(findOutermostWrapper(parent.parent!).parent!.node)) this.isComplete = false;
        return this.#followName(getKey(node));
      case 'MethodDefinition':
      case 'PropertyDefinition':
        return this.#followName(getKey(node));
      case 'ArrayExpression':
        return this.#followContainer(parent);
      case 'LogicalExpression':
      case 'ConditionalExpression':
      case 'SequenceExpression':
      case 'AwaitExpression':
        return this.#followExpression(parent);
      case 'ReturnStatement':
        return this.#followResult(getUnit(parent));
      case 'MemberExpression':
        if (!isCall(parent.parent!.node) || parent.parent!.node.callee !== node) return;
        if (getKey(node) === 'bind') this.#followExpression(parent.parent!);
        else if (/^(?:call|apply)$/.test(getKey(node) ?? '')) this.#followCall(parent.parent!, parent);
        return;
      case 'ExportSpecifier':
        return getLastName(node.exported) === 'default'
          ? this.#followImporters(parent)
          : this.#followName(getLastName(node.exported));
      case 'ExportDefaultDeclaration':
        return this.#followImporters(parent);
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.#followSubclass(parent);
      case 'JSXOpeningElement':
        return void this.invocations.push(
          createElementInvocation(
            this.#slice,
            parent.parent as Path<NodeOfType<'JSXElement'>>,
            this.#slice.getActivation(getUnit(parent)),
          ),
        );
      case 'JSXExpressionContainer':
        return this.#followAttribute(parent.parent!);
      case 'Decorator':
      case 'YieldExpression':
        this.isComplete = false;
    }
  }

  /** Follows a prop into the user's own component. The host or a library may call it with anything. */
  #followAttribute({ node, parent }: Path): void {
    const slice = this.#slice;
    const element = parent!.node;
    const isComponent =
      node.type === 'JSXAttribute' &&
      element.type === 'JSXOpeningElement' &&
      /^<[A-Z]\w*\s/.test(slice.project.getText(parent!));
    const components = isComponent
      ? slice.runSideQuery(() => slice.evaluateMerged(getChild(parent!, element.name)))
      : [];
    const isOwn = (value: Value): boolean =>
      // A rest element or a spread may pass the prop on without naming it.
      value.kind === 'closure' && !/\{\s*\.\.\.|\.\.\.\w+\s*\}/.test(slice.project.getText(value.site));
    if (isComponent && components.length > 0 && components.every(isOwn))
      this.#followName(slice.project.getText(parent!, node.name));
    else this.isComplete = false;
  }

  #followCall(call: Path, operand: Path): void {
    const slice = this.#slice;
    const targets = slice.runSideQuery(() => slice.listCallTargets(call, slice.getActivation(getUnit(call))));
    const add = (matches: CallTarget[]): void =>
      void this.invocations.push(...matches.map(({ invocation }) => invocation));
    const index = (call.node as NodeOfType<'CallExpression'>).arguments.indexOf(operand.node as never);
    // A method of an object that the slice has lost may be this one.
    if (index < 0)
      return add(
        targets.filter(({ callee }) => this.#isTarget(callee) || (callee.kind === 'opaque' && callee.isLost)),
      );
    // A wrapper such as `useCallback` returns the function without calling it.
    if (targets.every(({ callee }) => callee.kind === 'opaque') && this.#mayBeTarget(call))
      return this.#followExpression(call);
    for (const target of targets) {
      const { callee } = target;
      if (callee.kind === 'closure') {
        const unit = isClass(callee.site.node) ? undefined : callee.site;
        const parameter = unit && isFunction(unit.node) && unit.node.params[index];
        if (parameter && parameter.type !== 'RestElement') this.#followTarget(getChild(unit, parameter));
        else this.#followContainer(callee.site);
      } else if (callee.kind === 'built-in' && /#(?:push|unshift|set|add)$/.test(callee.name))
        this.#followContainer(call);
      else add(listCallbackTargets(slice, target).filter((each) => this.#isTarget(each.callee)));
    }
  }

  #followTarget(path: Path): void {
    const { node } = path;
    if (node.type === 'Identifier') this.#followVariable(path);
    else if (node.type === 'AssignmentPattern') this.#followTarget(getChild(path, node.left));
    else if (node.type === 'MemberExpression') {
      this.isMember ||= !/^(?:module\.)?exports\b|\.prototype\./.test(this.#slice.project.getText(path));
      if (this.#slice.project.getText(path) === 'module.exports') this.#followImporters(path);
      else if (getKey(node) === undefined) this.#followContainer(path);
      else this.#followName(getKey(node));
    }
  }

  #followVariable(path: Path): void {
    const binding = findBinding(getLastName(path.node)!, path);
    if (!binding || !this.#isNew(binding)) return;
    for (const reference of findReferences(binding, this.#slice.project.getModule(path).text))
      if (!findWrite(reference)) this.#followExpression(reference);
    const isExported =
      findClosest(binding.id, (node) => node.type === 'ExportNamedDeclaration') && !binding.scope.parent;
    if (isExported) this.#followName(binding.id.node.name);
  }

  /** Follows the function out of the one that returns it. */
  #followResult(fn: Path): void {
    for (const { site, isIndirect } of this.#slice.findInvocations(fn)) {
      if (isIndirect) this.isComplete = false;
      else this.#followExpression(site);
    }
  }

  /** Follows each property, destructured key and import with this name that may be the function. */
  #followName(name: string | undefined): void {
    if (name === undefined) return void (this.isComplete = false);
    if (!this.#isNew(name)) return;
    const { project } = this.#slice;
    const { modules, isComplete } = name.startsWith('#')
      ? { modules: [project.getModule(this.#target)], isComplete: true }
      : project.searchModules(new RegExp(`${RegExp.escape(name)}(?![\\w$])(?<![\\w$][^]{${name.length}})`));
    this.isComplete &&= isComplete;
    for (const { node, parent } of modules.flatMap((module) => project.findIdentifiers(module, name))) {
      const owner = parent!.node;
      if (owner.type === 'MemberExpression' && owner.property === node && !findWrite(parent!)) {
        const use = findOutermostWrapper(parent!).parent!.node;
        if ((isCall(use) && use.callee.start === owner.start) || this.#mayBeTarget(parent!))
          this.#followExpression(parent!);
      } else if (owner.type === 'ImportSpecifier') this.#followVariable(getChild(parent!, owner.local));
      else if (owner.type === 'ExportSpecifier') this.#followName(getLastName(owner.exported));
      else if (owner.type === 'Property' && parent!.parent!.node.type === 'ObjectPattern')
        this.#followTarget(getChild(parent!, owner.value));
    }
  }

  #followImporters(from: Path): void {
    const { project } = this.#slice;
    const { file } = project.getModule(from);
    const stem = /([^\\/]+?)(?:[\\/]index)?(?:\.\w+)?$/.exec(file)![1]!;
    const { modules, isComplete } = project.searchModules(
      new RegExp(`(?:${RegExp.escape(stem)}|index|\\.)/?(?:\\.\\w+)?['"]`),
    );
    this.isComplete &&= isComplete;
    for (const module of modules) {
      const isImportOfFile = (node: Node | undefined): boolean =>
        node?.type === 'Literal' && project.host.resolveImport(String(node.value), module.file) === file;
      for (const { parent } of project.findIdentifiers(module, 'require'))
        if (isCall(parent!.node) && isImportOfFile(parent!.node.arguments[0]))
          this.#followExpression(parent!);
      for (const node of module.root.node.body) {
        if (node.type === 'ExportNamedDeclaration' && isImportOfFile(node.source ?? undefined))
          for (const { exported } of node.specifiers) this.#followName(getLastName(exported));
        const specifier =
          node.type === 'ImportDeclaration' &&
          node.specifiers.find(({ type }) => type === 'ImportDefaultSpecifier');
        if (specifier && isImportOfFile(node.source))
          this.#followVariable(getChild(getChild(getChild(module.root, node), specifier), specifier.local));
      }
    }
  }

  #followSubclass(subclass: Path): void {
    const calls: Path[] = [];
    walk(subclass, (path) => {
      if (path.node.type === 'CallExpression' && path.node.callee.type === 'Super') calls.push(path);
    });
    for (const call of calls) this.#followCall(call, call);
    if (calls.length > 0) return;
    const search = new CallerSearch(this.#slice, subclass);
    search.run();
    this.invocations.push(...search.invocations);
    this.isComplete &&= search.isComplete;
  }

  /** For a function in a collection: checks each call whose callee has no fixed name, here and in the stack's files. */
  #followContainer(from: Path): void {
    const slice = this.#slice;
    for (const module of new Set([from, ...slice.stackPaths].map((path) => slice.project.getModule(path)))) {
      if (!this.#isNew(module.root.node)) continue;
      for (const callee of slice.memoize(module, 'dynamic callees', () => listDynamicCallees(module.root)) ??
        []) {
        if (this.#visited.size > MAX_USES || slice.isExhausted) return void (this.isComplete = false);
        if (this.#mayBeTarget(callee)) this.#followExpression(callee);
      }
    }
  }
}

/** The callees that have no fixed name: variables, parameters, computed members and results of calls. */
function listDynamicCallees(root: Path): Path[] {
  const callees: Path[] = [];
  walk(root, (path) => {
    if (!isCall(path.node)) return;
    const { callee } = path.node;
    const kind = callee.type === 'Identifier' && findBinding(callee.name, path)?.kind;
    const isDynamic = kind
      ? /^(?:const|let|var|parameter)$/.test(kind)
      : callee.type !== 'Identifier' && (callee.type !== 'MemberExpression' || getKey(callee) === undefined);
    if (isDynamic) callees.push(getChild(path, callee));
  });
  return callees;
}

/** A JSX element calls its component with its attributes. */
function createElementInvocation(
  slice: Slice,
  site: Path<NodeOfType<'JSXElement'>>,
  caller: Activation,
): Invocation {
  const opening = getChild(site, site.node.openingElement);
  const layers = opening.node.attributes.map((node): Layer => {
    const attribute = getChild(opening, node);
    if (node.type === 'JSXSpreadAttribute')
      return { getObjects: () => slice.evaluate(getChild(attribute, node.argument), caller) };
    const value = node.value && getChild(attribute, node.value);
    const expression =
      value?.node.type === 'JSXExpressionContainer' ? getChild(value, value.node.expression) : value;
    return {
      key: slice.project.getText(site, node.name),
      getValues: () =>
        expression
          ? addStep(slice.evaluate(expression, caller), attribute)
          : [createPrimitive(attribute, 'boolean')],
    };
  });
  if (site.node.children.length > 0) layers.push({ key: 'children', getValues: () => [createLost(site)] });
  const getProps = (): Value[] => [createLayeredObject(slice, opening, caller, layers)];
  return {
    site,
    caller,
    isIndirect: true,
    getArgument: (index) => (index === 0 ? getProps() : undefined),
    getRestArguments: getProps,
    getThis: () => [createLost(site)],
  };
}
