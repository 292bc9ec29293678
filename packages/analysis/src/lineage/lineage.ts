// The slice of a failing library call: the calls that built its receiver and arguments, and the words that they were
// given.
import { contains, findClosest, isFunction, walk, type NodeOfType, type Path } from '@backtrail/compiler';
import { findNearestKey } from '../slice/reasons.ts';
import { evaluateReturns } from '../slice/returns.ts';
import type { Slice } from '../slice/slice.ts';
import { getChild, getInner, getKey, getLastName, getUnit, isClass } from '../slice/syntax.ts';
import {
  listRoute,
  type Activation,
  type Closure,
  type Node,
  type ObjectValue,
  type Producer,
  type Value,
} from '../slice/values.ts';
import { isBoundArgument } from './bound-values.ts';
import {
  evaluateSubject,
  findOuterCall,
  getCallee,
  getSubject,
  isCallOrTag,
  isLibraryCall,
  isReadFromParameter,
  listArguments,
  type CallPath,
} from './library-calls.ts';
import { evaluateOnlyMethod } from './injected-methods.ts';
import type { BuildStep, Role, Term } from './steps.ts';
import { composeTexts, findToken, listOperands, preservesWords } from './strings.ts';
import { isExternalData } from './external-data.ts';

const MAX_STEPS = 400;

export class Lineage {
  /** Nearest to the failing call first. */
  readonly steps: BuildStep[] = [];
  readonly terms: Term[] = [];
  /** Arguments that are always undefined, and functions that return nothing. */
  readonly undefinedSites: Path[] = [];
  /** The objects that later statements may have changed, by the node or the package that identifies them. */
  readonly objects: Map<Node | string, Role & { readonly activation?: Activation }> = new Map();
  /** The names of the variables and properties that held those objects. */
  readonly objectNames: Set<string> = new Set();
  /** Whether a name could have arrived through a value that the slice cannot resolve. */
  hasUnresolvedName = false;
  readonly #slice: Slice;
  /** Direct tasks run before indirect ones, so that a value that is reached both ways counts as direct. */
  readonly #queues: [(() => void)[], (() => void)[]] = [[], []];
  readonly #visited = new Map<unknown, Set<unknown>>();

  constructor(slice: Slice) {
    this.#slice = slice;
  }

  /** Follows everything that has been added. */
  complete(): void {
    for (let task; (task = this.#queues[0].shift() ?? this.#queues[1].shift());) task();
  }

  addCall(
    call: CallPath,
    activation: Activation,
    role: Partial<Role>,
    kind: BuildStep['kind'] = 'call',
  ): void {
    this.#enqueue(role, call.node, activation, () => this.#visitCall(call, activation, role, kind));
  }

  addAssignment(
    path: Path<NodeOfType<'AssignmentExpression'>>,
    activation: Activation,
    role: Role,
    kind: BuildStep['kind'],
  ): void {
    this.#enqueue(role, path.node, activation, () => {
      const step = this.#addStep(path, role, kind);
      const { left, right } = path.node;
      if ('property' in left) this.#addTerm('key', getChild(getChild(path, left), left.property), { step });
      this.addExpression(getChild(path, right), activation, { ...role, step, isArgument: true });
    });
  }

  addExpression(path: Path, activation: Activation, role: Role): void {
    const { node } = path;
    if (node.type === 'SpreadElement')
      return this.addExpression(getChild(path, node.argument), activation, role);
    const inner = getInner(path.parent!, node);
    const values = this.#slice.evaluate(path, activation);
    const token = role.isArgument && !role.isBound && findToken(this.#slice, inner, values);
    if (token) return this.#addTerm('composed', inner, role, token);
    if (role.isArgument && inner.node.type === 'Identifier') this.#addTerm('reference', inner, role);
    this.#addValues(values, role, inner);
  }

  #enqueue({ isIndirect }: Partial<Role>, owner: unknown, key: unknown, task: () => void): void {
    this.#queues[Number(!!isIndirect)]!.push(() => {
      const keys = this.#visited.getOrInsertComputed(owner, () => new Set());
      if (this.steps.length < MAX_STEPS && keys.size < keys.add(key).size) task();
    });
  }

  #addStep(path: Path, role: Partial<Role>, kind: BuildStep['kind']): BuildStep {
    const isArgument = role.isArgument || role.step?.isArgument;
    const step = { path, consumer: role.step, kind, isArgument, isIndirect: !!role.isIndirect };
    this.steps.push(step);
    return step;
  }

  #addTerm(kind: Term['kind'], path: Path, { step, isIndirect, isResponse }: Role, text?: string): void {
    if (isResponse) return;
    text ??= this.#slice.project.getText(path);
    this.terms.push({ kind, path, text, step, isIndirect: isIndirect ?? step.isIndirect });
  }

  #addObject(key: Node | string, role: Role, activation?: Activation): void {
    if (!this.objects.has(key)) this.objects.set(key, { ...role, activation });
  }

  #visitCall(call: CallPath, activation: Activation, role: Partial<Role>, kind: BuildStep['kind']): void {
    // A call of one of the language's own functions only passes its arguments on.
    if (role.step && !isLibraryCall(this.#slice, call, activation)) {
      for (const argument of listArguments(call)) this.addExpression(argument, activation, role as Role);
      return;
    }
    const step = this.#addStep(call, role, kind);
    const isChange = kind !== 'call';
    // The call of a helper that returns the result has built it too.
    const { invocation } = activation;
    if (role.step && !isChange && invocation && !invocation.isIndirect && isCallOrTag(invocation.site.node))
      this.#addStep(invocation.site, role, 'call');
    const own: Role = { ...role, step, isArgument: false, isBound: false, isResponse: false };
    const callee = getCallee(call);
    this.#addTerm('callee', 'property' in callee.node ? getChild(callee, callee.node.property) : callee, own);
    this.#addObject(call.node, own, activation);
    const subjects = evaluateSubject(this.#slice, call, activation);
    if (subjects.every((value) => value.kind === 'opaque' && isExternalData(this.#slice, value)))
      this.#addValues(evaluateOnlyMethod(this.#slice, call), own);
    this.#addValues(subjects, own, getSubject(call));

    const isImported = subjects.every(({ kind, producer }) => kind === 'built-in' || producer?.specifier);
    const isSetting = role.isSetting || (isImported && !!role.step && !role.isArgument && !isChange);
    // A function that a library returned, such as a compiled template, is called with data.
    const takesData =
      !role.step && !isImported && callee.node.type !== 'MemberExpression' && 'arguments' in call.node;
    for (const [index, argument] of listArguments(call).entries()) {
      const isBound = isBoundArgument(call, index);
      const isOption =
        argument.node.type === 'ObjectExpression' && (isChange || (role.step?.kind ?? 'call') !== 'call');
      const argumentRole = {
        ...own,
        isArgument: true,
        isBound,
        isSetting: isSetting || takesData || isOption,
      };
      if (argument.node.type === 'TemplateLiteral' && 'quasi' in call.node)
        this.#visitTemplate(argument as never, activation, argumentRole, true);
      else this.addExpression(argument, activation, argumentRole);
    }
  }

  /** @param expression Where the values are read. */
  #addValues(values: readonly Value[], role: Role, expression?: Path): void {
    for (const value of values) {
      if (value.kind !== 'primitive') {
        for (const { node } of [...listRoute(value.route), ...(expression ? [expression] : [])])
          this.objectNames.add(getLastName(node) ?? getKey(node) ?? '');
      }
      if (role.isArgument && !role.isBound && !role.isIndirect && this.#mayHideName(value, role, expression))
        this.hasUnresolvedName = true;
      // Only the call that produced a piece of data matters, and not what that call was built from.
      if (
        role.isArgument &&
        value.kind === 'opaque' &&
        (role.isText || (value.isPart && isExternalData(this.#slice, value)))
      ) {
        const source = value.producer?.site;
        if (source && isCallOrTag(source.node) && !role.isText && !role.isSetting)
          this.#addStep(source, role, 'call');
        continue;
      }
      if (value.producer && !(value.kind === 'primitive' && value.keyOwner))
        this.#addProducer(value, value.producer, role);
      else if (value.kind === 'primitive') this.#addPrimitive(value, role);
      if (value.kind === 'object')
        this.#enqueue(role, value.site.node, value.scope, () => this.#visitObject(value, role));
      else if (value.kind === 'closure')
        this.#enqueue(role, value.site.node, value.scope, () => this.#visitClosure(value, role));
      // A decorator such as `@InjectRepository(User)` says what a framework passes.
      else if (value.kind === 'opaque' && value.isLost) this.#addDecorators(value.site, role);
    }
  }

  #mayHideName(value: Value, { isSetting, callback }: Role, expression: Path | undefined): boolean {
    if (isSetting) return !!value.source;
    const isOwnInput = callback && (!expression || isReadFromParameter(expression, callback));
    return !isOwnInput && isExternalData(this.#slice, value);
  }

  #addPrimitive(value: Value & { kind: 'primitive' }, role: Role): void {
    const { site } = value;
    if (
      value.type === 'undefined' &&
      value.isCertain &&
      site.node.type === 'MemberExpression' &&
      !role.isIndirect
    ) {
      this.undefinedSites.push(site);
      const keys = value.owner?.kind === 'object' ? value.owner.listKeys?.() : undefined;
      if (keys && findNearestKey(getKey(site.node) ?? '', keys))
        this.#addTerm('missing-property', site, role);
    }
    if (typeof value.literal === 'string') this.#addTerm(role.isBound ? 'value' : 'literal', site, role);
    const keyOwner = value.keyOwner?.site;
    if (keyOwner?.node.type !== 'ObjectExpression') return;
    for (const property of keyOwner.node.properties)
      if ('key' in property) this.#addTerm('key', getChild(getChild(keyOwner, property), property.key), role);
  }

  #addProducer(value: Value, { site, activation, specifier, registration }: Producer, role: Role): void {
    const { node } = site;
    if (specifier) return this.#addObject(specifier, role);
    // What else a framework knows of, such as its other modules, has no part in an object that it passes.
    if (registration) return this.#addObject(node, role, activation);
    if (value.kind === 'opaque') return this.addCall(site as CallPath, activation, role);
    if (value.kind !== 'primitive' || value.type !== 'string' || role.isBound) return;
    this.#enqueue(role, node, activation, () => {
      for (const text of composeTexts(this.#slice, site, activation))
        this.#addTerm('composed', site, role, text);
      if (node.type === 'TemplateLiteral') return this.#visitTemplate(site as never, activation, role, false);
      const operands = isCallOrTag(node)
        ? [getSubject(site as CallPath), ...listArguments(site as CallPath)]
        : listOperands(site);
      for (const operand of operands) this.addExpression(operand, activation, { ...role, isText: true });
      if (isCallOrTag(node) && !role.isSetting && !role.isIndirect && !preservesWords(site as CallPath))
        this.hasUnresolvedName = true;
    });
  }

  /** @param isTagged The tag receives the substitutions as data. */
  #visitTemplate(
    path: Path<NodeOfType<'TemplateLiteral'>>,
    activation: Activation,
    role: Role,
    isTagged: boolean,
  ): void {
    const { quasis, expressions } = path.node;
    for (const quasi of quasis) this.#addTerm('literal', getChild(path, quasi), role);
    for (const [index, expression] of expressions.entries()) {
      // A substitution after an operator, as in `id = ${id}`, is a value.
      const isBound = isTagged || /[=<>]\s*'$/.test(quasis[index]!.value.raw);
      this.addExpression(getChild(path, expression), activation, { ...role, isBound, isText: !isTagged });
    }
  }

  #visitObject(object: ObjectValue, role: Role): void {
    const slice = this.#slice;
    const { site } = object;
    if (object.className === 'Promise') {
      if (role.isArgument && !role.callback) this.#addTerm('promise', site, role);
      return this.#addValues(object.getItems!(), role);
    }
    const isLiteral =
      /^(?:Object|Array)Expression$/.test(site.node.type) &&
      !/^(?:Property|ArrayExpression)$/.test(site.parent!.node.type);
    if (isLiteral && role.isArgument && !role.isResponse && !contains(role.step.path.node, site.node))
      this.#addStep(site, role, 'call');
    const activation = object.scope ?? slice.getActivation(getUnit(site));
    if (object.getItems) {
      const elements = site.node.type === 'ArrayExpression' ? site.node.elements : [];
      for (const element of elements)
        if (element) this.addExpression(getChild(site, element), activation, role);
      const visited = new Set(elements.length > 0 ? object.getItems().map((item) => item.site.node) : []);
      return this.#addValues(
        slice.getItems(object).filter((item) => !visited.has(item.site.node)),
        role,
      );
    }
    if (object.classValue) {
      // An instance matters only as far as it extends a library's class.
      this.#addObject(object.classValue.site.node, role, object.scope);
      if (!role.isArgument) this.#addValues([object.classValue], role);
      return;
    }
    this.#addObject(site.node, role, object.scope);
    if (site.node.type !== 'ObjectExpression')
      return this.#addValues(
        slice.readProperty([object], { key: undefined, site, activation, keepsAbsent: true }),
        role,
      );
    for (const property of site.node.properties) {
      const path = getChild(site, property);
      if (property.type === 'SpreadElement') this.addExpression(path, activation, role);
      else this.#visitMember(path as never, activation, role);
    }
  }

  #visitMember(
    path: Path<NodeOfType<'Property' | 'PropertyDefinition'>>,
    activation: Activation,
    role: Role,
  ): void {
    const { key, value, computed } = path.node;
    const keyRole = { ...role, isBound: false, isArgument: true };
    if (computed) this.addExpression(getChild(path, key), activation, keyRole);
    else this.#addTerm('key', getChild(path, key), role);
    const isBound = role.isBound || getKey(path.node) === 'where';
    if (value) this.addExpression(getChild(path, value), activation, { ...role, isBound, isArgument: true });
  }

  #visitClosure({ site, scope }: Closure, role: Role): void {
    const slice = this.#slice;
    const { node } = site;
    if (isClass(node)) return this.#visitClass(site as never, scope, role);
    if (!isFunction(node) || !node.body || !role.isArgument) return;
    this.#addTerm('function', site, role);
    if (site.parent!.node.type !== 'CallExpression') this.#addStep(site, role, 'call');
    // The failure is inside it, and what it did before is reached through its parameters.
    if (slice.stackPaths.some((path) => getUnit(path).node === node)) return;
    const activation = slice.getActivation(site, scope);
    // A builder's callback is synchronous and runs at once. A handler may never have run.
    const isIndirect = role.isIndirect || node.async || role.step.kind !== 'call';
    const inner = { ...role, isIndirect, callback: node };
    const results = evaluateReturns(slice, activation);
    if (
      results.every(({ kind, site: { node: each } }) => kind === 'primitive' && each === node) &&
      !role.isIndirect
    )
      this.undefinedSites.push(site);
    if (!node.async) this.#addValues(results, { ...inner, isResponse: isIndirect });
    walk(getChild(site, node.body), (path) => {
      const call =
        path.node.type === 'ExpressionStatement' && findOuterCall(getChild(path, path.node.expression));
      if (call && isReadFromParameter(call, node))
        this.addCall(call, activation, inner, isIndirect ? 'use' : 'change');
      return !isFunction(path.node) && !call;
    });
  }

  /** A model or an entity is described by its static members and its decorators. */
  #visitClass(path: Path<NodeOfType<'ClassDeclaration'>>, scope: Activation, role: Role): void {
    const slice = this.#slice;
    const setting = { ...role, isArgument: true, isSetting: true, isBound: false };
    this.#addObject(path.node, role, scope);
    this.#addDecorators(path, setting);
    const body = getChild(path, path.node.body);
    for (const node of body.node.body) {
      const member = getChild(body, node);
      if (!('key' in node)) continue;
      if (node.static) {
        const activation = node.type === 'PropertyDefinition' ? slice.getActivation(member, scope) : scope;
        this.#visitMember(member as never, activation, setting);
      } else if (node.decorators.length > 0) this.#addTerm('key', getChild(member, node.key), setting);
      this.#addDecorators(member, setting);
      if (node.type !== 'MethodDefinition' || node.kind !== 'constructor') continue;
      const constructor = getChild(member, node.value);
      for (const parameter of node.value.params)
        this.#addDecorators(getChild(constructor, parameter), setting);
    }
  }

  #addDecorators(path: Path, role: Role): void {
    const owner = path.parent?.node.type === 'TSParameterProperty' ? path.parent : path;
    const { decorators = [] } = owner.node as { decorators?: NodeOfType<'Decorator'>[] };
    for (const decorator of decorators) {
      const expression = getChild(getChild(owner, decorator), decorator.expression);
      if (isCallOrTag(expression.node))
        this.addCall(
          expression as CallPath,
          this.#slice.getActivation(getUnit(findClosest(path, isClass) ?? path)),
          { ...role, isSetting: true, isIndirect: true },
        );
    }
  }
}
