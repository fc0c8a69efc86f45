import type { Guard, Pick } from '../../knowledge/types.js';
import { hole } from '../values/holes.js';
import { derivedFrom, either, is, optionsOf, textsOf, type Call, type Value } from '../values/values.js';

function fieldOf(value: Value, key: string, throughUnknown: boolean): Value | undefined {
  const found = optionsOf(value).flatMap((option): Value[] => {
    if (is(option, 'list')) return /^\d+$/.test(key) ? option.items.slice(Number(key), Number(key) + 1) : [];
    if (!is(option, 'record'))
      return throughUnknown && /^\d+$/.test(key) && typeof option === 'string' ? [derivedFrom([option])] : [];
    const field = option.fields.get(key);
    return field === undefined || field === null ? [] : [field];
  });
  return found.length > 0 ? either(found) : undefined;
}

/** In a table, `<random>` is a new temp name, `<any ...>` what the input picks, and any other hole what the user sets. */
function fixedText(text: string): string {
  return text.replace(/<([\w ]+)>/g, (_, name: string) =>
    name === 'random'
      ? hole('fresh')
      : name === 'unknown'
        ? hole('unknown')
        : hole(name.startsWith('any ') ? 'input' : 'user', name),
  );
}

function pickOne(selector: string, { positional, named, self }: Call): (Value | undefined)[] {
  if (selector.startsWith('=')) return [fixedText(selector.slice(1))];
  if (selector === '*') return positional;
  const range = /^(\d*)\.\.(-?\d*)$/.exec(selector);
  if (range) return positional.slice(Number(range[1]), range[2] ? Number(range[2]) : undefined);
  if (named.has(selector)) return [named.get(selector)];
  const [head = '', ...path] = selector.split('.');
  let value: Value | undefined;
  if (head === 'self') value = self;
  else if (/^-?\d+$/.test(head)) value = positional.at(Number(head));
  else
    value =
      named.get(head) ??
      positional.map((argument) => fieldOf(argument, head, false)).find((field) => field !== undefined);
  return [
    path.reduce<Value | undefined>(
      (object, key) => (object === undefined ? undefined : fieldOf(object, key, true)),
      value,
    ),
  ];
}

/** The values of the first alternative that is present. Callbacks and options objects are not values to act on. */
export function pick(selectors: Pick | undefined, call: Call, keepsRecords = false): Value[] {
  // What follows `=` is text, bars included.
  const alternatives = selectors?.startsWith('=') ? [selectors] : (selectors?.split('|') ?? []);
  for (const selector of alternatives) {
    const values = pickOne(selector, call).filter(
      (value): value is Value =>
        value !== undefined && value !== null && !is(value, 'function') && (keepsRecords || !is(value, 'record')),
    );
    if (values.length > 0) return values;
  }
  return [];
}

function leavesOf(value: Value, depth: number): string[] {
  return optionsOf(value).flatMap((option) => {
    if (is(option, 'external') && /^std(?:err|out)$/.test(option.members.at(-1) ?? '')) return [];
    if (is(option, 'list')) return depth > 0 ? option.items.flatMap((item) => leavesOf(item, depth - 1)) : [];
    return typeof option === 'boolean' || is(option, 'record') || is(option, 'function') ? [] : textsOf(option);
  });
}

/** Every string that the picked values may be; a list gives each of its items. */
export function pickTexts(selectors: Pick | undefined, call: Call): string[] {
  return [...new Set(pick(selectors, call).flatMap((value) => leavesOf(value, 2)))].filter((text) => text !== '');
}

/** Whether a value is there and may be true. */
export function isSet(selectors: Pick | undefined, call: Call): boolean {
  return pick(selectors, call, true).some((value) =>
    optionsOf(value).some((option) => option !== false && option !== 0),
  );
}

/** Whether a value is there on every path, so that a library's fallback for it is never used. */
export function isAlwaysSet(selectors: Pick | undefined, call: Call): boolean {
  const optional = call.positional
    .flatMap(optionsOf)
    .flatMap((value) => (is(value, 'record') ? [...(value.optional ?? [])] : []));
  const names = (selectors ?? '').split('|').filter((name) => !optional.includes(name));
  return names.length > 0 && isSet(names.join('|'), call);
}

export function passes({ when, is: pattern, unless }: Guard, call: Call, show: (text: string) => string): boolean {
  if (unless !== undefined && isSet(unless, call)) return false;
  if (when === undefined) return true;
  return pattern
    ? pick(when, call)
        .flatMap(textsOf)
        .some((text) => pattern.test(show(text)))
    : isSet(when, call);
}
