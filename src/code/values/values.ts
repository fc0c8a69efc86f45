import type { Ecosystem, Effect, Library } from '../../knowledge/types.js';
import type { Frame, Scope } from '../evaluator/state.js';
import type { ClassExpr, Expr, FunctionExpr } from '../ir.js';
import { asDerived, hole, soleHole, strongest, strongestIn, type Hole } from './holes.js';

export interface ListValue {
  kind: 'list';
  items: Value[];
}

export interface RecordValue {
  kind: 'record';
  /** Fields whose name is not known stand under `ANY_KEY`. */
  fields: Map<string, Value>;
  /** Fields that only some paths set. */
  optional?: Set<string>;
  /** The class of which it is an instance. */
  of?: ClassValue;
  /** Where its other members come from: a library's base class, a module that it re-exports. */
  inherited?: Value[];
}

export interface FunctionValue {
  kind: 'function';
  node: FunctionExpr;
  /** Where it was defined. */
  closure: Frame;
  self?: Value;
  /** Arguments that `bind` or `partial` fixed. */
  fixed?: Call;
}

export interface ClassValue {
  kind: 'class';
  node: ClassExpr;
  bases: Value[];
  members: Map<string, Value>;
  /** All instances of a class with methods share one record, so that a method sees what any constructor stored. */
  instance: RecordValue;
}

/** Something of a library, known by the chain of members that leads to it. */
export interface ExternalValue {
  kind: 'external';
  ecosystem: Ecosystem;
  /** The import name, as far as it is known. */
  module: string;
  library: Library | undefined;
  members: readonly string[];
  /** It is the result of a call, or a member of one. */
  isResult: boolean;
  /** It is that result itself. */
  wasCalled?: boolean;
  /** What a `bind` effect remembered. Builders add to it in place. */
  bound?: Value;
  /** The most telling hole among what went into it. */
  taint?: Hole;
  /** A decorator that is yet to be given its function. */
  pending?: Effect;
}

/** A test that a user's setting decides. */
export interface ConditionValue {
  kind: 'condition';
  /** The setting, as a user would write it, that makes the test differ from its default. */
  setting: string;
  byDefault: boolean;
}

/** What the evaluator knows of a value. A string may have holes; a value that is not known at all is one hole. */
export type Value =
  | string
  | number
  | boolean
  | null
  | ListValue
  | RecordValue
  | FunctionValue
  | ClassValue
  | ExternalValue
  | ConditionValue
  | { kind: 'module'; scope: Scope; folder?: string }
  | { kind: 'environment' }
  /** A function that only keeps its argument, as a promise's `resolve` does. */
  | { kind: 'collector'; into: Value[] }
  | { kind: 'lazy'; expr: Expr; frame: Frame; isBusy?: boolean }
  | { kind: 'either'; options: Value[] };

export interface Call {
  positional: Value[];
  named: Map<string, Value>;
  self?: Value;
}

export const UNKNOWN = hole('unknown');
export const ANY_KEY = hole('unknown', 'key');
export const ENVIRONMENT: Value = { kind: 'environment' };

/** How many alternatives a value keeps. Past that, the rest are one hole. */
const MOST_OPTIONS = 64;
const MOST_TEXT = 1 << 16;

export function is<K extends Extract<Value, object>['kind']>(
  value: Value | undefined,
  kind: K,
): value is Extract<Value, { kind: K }> {
  return typeof value === 'object' && value?.kind === kind;
}

export const listOf = (items: Value[]): ListValue => ({ kind: 'list', items });
export const recordOf = (fields: Iterable<readonly [string, Value]> = []): RecordValue => ({
  kind: 'record',
  fields: new Map(fields),
});
export const callWith = (...positional: Value[]): Call => ({ positional, named: new Map() });

export function optionsOf(value: Value): readonly Value[] {
  return is(value, 'either') ? value.options : [value];
}

/** Counts the evaluator's work, in steps that cost about the same, so that a budget bounds its time. */
export const meter = { steps: 0 };

/** Many holes of one kind say no more than a few do. Settings are kept apart, as their names are evidence. */
function withFewerHoles(options: readonly Value[]): Value[] {
  const counts = new Map<string, number>();
  return options.filter((option) => {
    const kind = typeof option === 'string' ? soleHole(option)?.kind : undefined;
    if (kind === undefined) return true;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (counts.get(kind) ?? 0) <= (kind === 'user' ? 6 : 2);
  });
}

/** A value that may be any of these. An empty one adds nothing beside others. */
export function either(values: readonly Value[]): Value {
  const [first = null, second = null] = values;
  if (values.length <= 2 && (second === null || first === second)) return first;
  if (values.length === 2 && first === null) return second;
  const all = new Set<Value>();
  for (const value of values) for (const option of optionsOf(value)) all.add(option);
  meter.steps += all.size >> 1;
  if (all.size > 1) all.delete(null);
  if (all.size > 1) all.delete('');
  let options = all.size > 4 ? withFewerHoles([...all]) : [...all];
  if (options.length > MOST_OPTIONS) {
    // A table of handlers is long, and each entry is code that has to be reached.
    const rest = options.slice(MOST_OPTIONS);
    const callable = rest.filter((option) => is(option, 'function')).slice(0, MOST_OPTIONS);
    options = [...options.slice(0, MOST_OPTIONS), ...callable, derivedFrom(rest)];
  }
  return options.length > 1 ? { kind: 'either', options } : (options[0] ?? null);
}

export function mapOptions(value: Value, convert: (option: Value) => Value): Value {
  if (!is(value, 'either')) return convert(value);
  meter.steps += value.options.length;
  return either(value.options.map(convert));
}

function partsOf(value: Value): Iterable<Value> {
  if (is(value, 'either')) return value.options;
  if (is(value, 'list')) return value.items;
  return is(value, 'record') ? value.fields.values() : [];
}

/** The strings in a value, nearest first, up to a few hundred parts. */
export function stringsIn(root: Value): string[] {
  const pending = [root];
  for (const value of pending) {
    for (const child of partsOf(value)) if (pending.push(child) > 300) break;
    if (pending.length > 300) break;
  }
  meter.steps += pending.length >> 2;
  return pending.flatMap((value) =>
    typeof value === 'string' ? value : is(value, 'external') && value.taint ? derivedFrom([value]) : [],
  );
}

/** How many parts of a value are looked at for who controls it. */
const MOST_INSPECTED = 48;

/** The most telling hole in some values, nearest parts first. */
export function taintOf(values: readonly Value[]): Hole | undefined {
  const pending = values.slice(0, MOST_INSPECTED);
  let best: Hole | undefined;
  for (const value of pending) {
    if (typeof value === 'string') best = strongest([best, strongestIn(value)]);
    else if (is(value, 'external')) best = strongest([best, value.taint]);
    else {
      for (const child of partsOf(value)) {
        if (pending.length >= MOST_INSPECTED) break;
        pending.push(child);
      }
    }
  }
  meter.steps += pending.length >> 2;
  return best;
}

/** A value computed from others in a way that is not followed: whoever controls them controls it. */
export function derivedFrom(values: readonly Value[]): string {
  const taint = taintOf(values);
  return taint
    ? hole(taint.kind, taint.kind === 'user' || taint.name.startsWith('--') ? asDerived(taint.name) : taint.name)
    : UNKNOWN;
}

/** The strings that a value may be, when it is used as one. */
export function textsOf(value: Value | undefined): string[] {
  if (value === undefined || value === null) return [];
  if (typeof value !== 'object') return [String(value)];
  if (value.kind === 'either')
    return value.options.every((option) => typeof option === 'string')
      ? value.options
      : [...new Set(value.options.flatMap(textsOf))];
  if (value.kind === 'list') return textsOf(joinTexts(value.items.slice(0, MOST_OPTIONS), ' '));
  return [derivedFrom([value])];
}

export function mapTexts(value: Value, convert: (text: string) => Value): Value {
  return either(textsOf(value).map(convert));
}

/** How many combinations one string may have. Text of several lines is a message, of which a few forms are enough. */
const MOST_COMBINATIONS = 32;
const MOST_MESSAGES = 3;

/** Every combination of the parts' texts, folded into one string each. */
export function combine(parts: readonly Value[], fold: (left: string, right: string) => string): Value {
  let results: string[] | undefined;
  for (const part of parts) {
    let texts = is(part, 'list') ? [derivedFrom([part])] : textsOf(part);
    if (texts.length === 0) texts = [part === null ? UNKNOWN : ''];
    const [sample = ''] = results ?? [];
    if (results && sample.length > 300) results = results.slice(0, MOST_MESSAGES);
    // The start of a string says most about its target, so later parts give way first.
    const most = sample.length > 300 ? MOST_MESSAGES : results?.length === 1 ? MOST_OPTIONS : MOST_COMBINATIONS;
    if (results && texts.length > 1 && results.length * texts.length > most) texts = [derivedFrom([part])];
    const tails = texts;
    results =
      results?.flatMap((left) => tails.map((right) => (left.length > MOST_TEXT ? left : fold(left, right)))) ?? texts;
    meter.steps += results.length * (1 + (sample.length >> 8));
  }
  return either(results ?? ['']);
}

export function joinTexts(parts: readonly Value[], separator = ''): Value {
  return combine(parts, (left, right) => left + separator + right);
}

/** One value that stands for every item of a collection. */
export function itemOf(collection: Value): Value {
  return mapOptions(collection, (option) => {
    if (is(option, 'list')) return option.items.length > 0 ? either(option.items) : UNKNOWN;
    if (is(option, 'record')) return either([...option.fields.keys()]);
    return option ?? UNKNOWN;
  });
}
