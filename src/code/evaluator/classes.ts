import { fillFromEnvironment } from '../effects/environment.js';
import { noticeClass } from '../effects/tools.js';
import type { ClassExpr, Expr } from '../ir.js';
import {
  ANY_KEY,
  either,
  is,
  optionsOf,
  recordOf,
  UNKNOWN,
  type Call,
  type ClassValue,
  type FunctionValue,
  type RecordValue,
  type Value,
} from '../values/values.js';
import { evaluate, force, siteAt } from './evaluate.js';
import { callExternal, effectsOf } from './externals.js';
import { callFunction } from './functions.js';
import { Scope, type Frame, type Run, type Site } from './state.js';

const CONSTRUCTORS = ['constructor', '__init__', '__post_init__'];
const DEEPEST_INHERITANCE = 12;

export function addMethod(owner: ClassValue, name: string, method: FunctionValue, run: Run): void {
  const bound = { ...method, self: owner.instance };
  owner.members.set(name, method);
  const known = run.functions.get(method.node);
  if (known?.value.self !== undefined) return;
  if (known) known.value = bound;
  const namesakes = run.methodsByName.get(name) ?? [];
  namesakes.push(bound);
  run.methodsByName.set(name, namesakes);
}

export function defineClass(node: ClassExpr, outer: Frame): ClassValue {
  const bases = node.bases.flatMap((base) => optionsOf(evaluate(base, outer)));
  const instance = recordOf();
  const defined: ClassValue = { kind: 'class', node, bases, members: new Map(), instance };
  instance.of = defined;
  const scope = new Scope(outer.scope, true);
  const frame = { ...outer, scope };
  const parent = bases[0];
  scope.bindings.set('this', { value: instance, owner: scope });
  scope.bindings.set('super', {
    value: is(parent, 'class') ? { ...parent, instance } : (parent ?? UNKNOWN),
    owner: scope,
  });
  for (const { name, value: expr, annotation } of node.members) {
    const value = expr && evaluate(expr, frame);
    if (is(value, 'function')) addMethod(defined, name, value, frame.run);
    else if (value !== undefined && value !== null) defined.members.set(name, value);
    else if (annotation) defined.members.set(name, { kind: 'lazy', expr: { type: 'instance', of: annotation }, frame });
  }
  noticeClass(defined, siteAt(frame, node.line));
  return defined;
}

/** A class and the subject's own classes that it derives from, nearest first. */
function lineage(owner: ClassValue): ClassValue[] {
  const found = [owner];
  for (const known of found) {
    for (const base of known.bases) if (is(base, 'class') && found.length < DEEPEST_INHERITANCE) found.push(base);
  }
  return found;
}

export function libraryBasesOf(owner: ClassValue): Value[] {
  return lineage(owner).flatMap(({ bases }) => bases.filter((base) => is(base, 'external')));
}

/** A method, bound to its receiver, or a field that the class itself sets. */
export function memberOfClass(owner: ClassValue, key: string, self: RecordValue): Value | undefined {
  const member = lineage(owner)
    .find(({ members }) => members.has(key))
    ?.members.get(key);
  if (is(member, 'function')) return { ...member, self };
  return member === undefined ? undefined : force(member);
}

/** What stands in for a value of a declared type: the class's shared instance, or an object of the library. */
export function instanceOfType(annotation: Expr, frame: Frame): Value | undefined {
  const type = evaluate(annotation, frame);
  if (is(type, 'class')) return type.instance;
  const hasBehaviour = is(type, 'external') && (type.library?.calls ?? type.library?.service) !== undefined;
  if (!hasBehaviour || type.module === frame.unit.frontEnd.builtins || type.module === 'pathlib') return undefined;
  return { ...type, isResult: true, wasCalled: true };
}

/** A class with no constructor takes its arguments as its fields, as a data class or a struct does. */
function fillFields(owner: ClassValue, { positional, named }: Call): RecordValue {
  const names = lineage(owner)
    .toReversed()
    .flatMap(({ node }) => node.members.filter(({ value }) => value?.type !== 'function').map(({ name }) => name));
  const given = [...positional.map((value, index) => [names[index] ?? String(index), value] as const), ...named];
  for (const [name, value] of given) {
    owner.instance.fields.set(name, either([owner.instance.fields.get(name) ?? null, value]));
  }
  const fresh: RecordValue = { ...recordOf(given), of: owner };
  const spread = named.get(ANY_KEY);
  if (spread !== undefined) fresh.inherited = [spread];
  return fresh;
}

export function instantiate(owner: ClassValue, call: Call, site: Site): Value {
  const constructors = CONSTRUCTORS.flatMap((name) => memberOfClass(owner, name, owner.instance) ?? []);
  const takesArguments = constructors.some((found) => is(found, 'function') && found.node.name !== '__post_init__');
  const instance = takesArguments ? owner.instance : fillFields(owner, call);
  for (const base of libraryBasesOf(owner)) {
    if (!is(base, 'external')) continue;
    if (effectsOf(base)?.some(({ kind }) => kind === 'settings')) fillFromEnvironment(owner, instance, site);
    else if (!takesArguments && (base.library?.calls ?? base.library?.service))
      instance.inherited ??= [callExternal(base, call, site)];
  }
  for (const found of constructors) if (is(found, 'function')) callFunction({ ...found, self: instance }, call, site);
  return instance;
}
