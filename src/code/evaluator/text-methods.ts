// Methods of strings and paths, under the names that any of the languages gives them.
import { hasHole, soleHole } from '../values/holes.js';
import { dirname, joinPaths, resolvePaths } from '../values/path-text.js';
import {
  combine,
  derivedFrom,
  either,
  is,
  itemOf,
  joinTexts,
  listOf,
  mapOptions,
  mapTexts,
  textsOf,
  type Call,
  type Value,
} from '../values/values.js';
import { contains } from './conditions.js';

/** These leave a target what it was. */
const KEEPS_TEXT =
  /^(?:trim\w*|[lr]?strip|toString|valueOf|normalize|encode|decode|toLowerCase|toUpperCase|lower|upper|resolve|absolute|expanduser|as_posix|as_uri|geturl|with_suffix|remove(?:pre|suf)fix|get_secret_value|__enter__|read)$/;
const LONGEST_FORMAT = 64;

function fillPlaceholders(
  template: Value,
  placeholder: RegExp,
  valueFor: (name: string, index: number) => Value | undefined,
): Value {
  return mapTexts(template, (text) => {
    const pieces = text.split(placeholder);
    if (pieces.length > 2 * LONGEST_FORMAT) return text;
    return joinTexts(
      pieces.map((piece, index) => (index % 2 === 0 ? piece : (valueFor(piece, (index - 1) / 2) ?? derivedFrom([])))),
    );
  });
}

/** `printf` and Python's `%`. */
export function formatPercent(template: Value, values: readonly Value[]): Value {
  if (soleHole(textsOf(template)[0] ?? '')) return derivedFrom([template, ...values]);
  return fillPlaceholders(template, /%[-+#\d.]{0,8}([sdvqrfwx])/, (_, index) => values[index]);
}

/** Python's `format`, and Rust's. */
export function formatBraces(template: Value, { positional, named }: Call): Value {
  return fillPlaceholders(template, /\{(\w{0,40})(?:[:!][^{}]{0,20})?\}/, (name, index) =>
    name === '' ? positional[index] : (named.get(name) ?? positional[Number(name)] ?? derivedFrom([...named.values()])),
  );
}

function replace(text: string, [pattern, replacement]: readonly Value[]): Value {
  if (typeof pattern !== 'string' || pattern === '' || hasHole(pattern) || !text.includes(pattern)) return text;
  const pieces = text.split(pattern);
  if (pieces.length > LONGEST_FORMAT) return text;
  return either(textsOf(replacement ?? '').map((piece) => pieces.join(piece)));
}

function split(text: string, separator: Value | undefined): Value {
  if (soleHole(text)) return listOf([text]);
  const by = typeof separator === 'string' && !hasHole(separator) ? separator : /\s+/;
  if (by === '' && hasHole(text)) return listOf([derivedFrom([text])]);
  return listOf(text.split(by, 2000));
}

/** `separator.join(items)` and `items.join(separator)`. */
export function joinItems(items: Value, separator: string): Value {
  return mapOptions(items, (option) => (is(option, 'list') ? joinTexts(option.items, separator) : itemOf(option)));
}

export function callTextMethod(text: string, name: string, call: Call): Value | undefined {
  const { positional } = call;
  const [first = null] = positional;
  if (KEEPS_TEXT.test(name)) return text;
  switch (name) {
    case 'replace':
    case 'replaceAll':
      return replace(text, positional);
    case 'format':
      return formatBraces(text, call);
    case 'split':
    case 'rsplit':
    case 'splitlines':
      return split(text, positional[0]);
    case 'join':
      if (soleHole(text) && !is(first, 'list')) return text;
      return joinItems(first, text);
    case 'concat':
      return joinTexts([text, ...positional]);
    case 'joinpath':
      return combine([text, ...positional], resolvePaths);
    case 'with_name':
      return combine([dirname(text), first], joinPaths);
    case 'slice':
    case 'substring':
    case 'substr': {
      const bounds = positional.filter((bound) => typeof bound === 'number');
      // Code strips brackets or quotes only where it has found some, and that test is not followed.
      const stripsDelimiters = bounds[0] === 1 && /^\w/.test(text);
      return hasHole(text) || bounds.length !== positional.length || stripsDelimiters ? text : text.slice(...bounds);
    }
    case 'reverse':
      return hasHole(text) ? text : Array.from(text).reverse().join('');
    case 'startsWith':
    case 'startswith':
    case 'includes':
      return contains(text, first);
    default:
      return undefined;
  }
}
