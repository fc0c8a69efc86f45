import type { Call, Value } from '../values/values.js';

const ids = new WeakMap<object, number>();
let nextId = 0;

function idOf(thing: object): number {
  const id = ids.get(thing) ?? nextId++;
  ids.set(thing, id);
  return id;
}

/** Larger collections, and those nested deeper, are told apart by identity, which costs nothing to compute. */
const LARGEST_SPELLED = 12;
const DEEPEST_SPELLED = 3;

function spell(value: Value | undefined, depth: number): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const all = (values: Iterable<Value | undefined>): string =>
    [...values].map((item) => spell(item, depth + 1)).join('\0');
  const isSmall = (size: number): boolean => size > 0 && size <= LARGEST_SPELLED && depth < DEEPEST_SPELLED;
  switch (value.kind) {
    case 'either':
      return isSmall(value.options.length) ? `(${all(value.options)})` : `#${idOf(value)}`;
    case 'list':
      return isSmall(value.items.length) ? `[${all(value.items)}]` : `#${idOf(value)}`;
    case 'record':
      return isSmall(value.fields.size) && !value.of && !value.inherited
        ? `{${all([...value.fields].flat())}}`
        : `#${idOf(value)}`;
    case 'function':
      return `f${idOf(value.node)}@${idOf(value.closure.scope)}`;
    case 'external':
      return `${value.module}.${value.members.join('.')}:${value.taint?.kind ?? ''}:${all([value.bound])}`;
    case 'condition':
      return `?${value.setting}${String(value.byDefault)}`;
    default:
      return `#${idOf(value)}`;
  }
}

/** A text that is the same for two calls only if the function would do the same for both. */
export function signatureOf({ positional, named, self }: Call, closure: object): string {
  return [idOf(closure), ...[self, ...positional, ...[...named].flat()].map((value) => spell(value, 0))].join('\u0001');
}
