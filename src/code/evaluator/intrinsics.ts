// Library functions whose results the evaluator computes. The knowledge tables say which function is which.
import type { Intrinsic } from '../../knowledge/types.js';
import { isProgram } from '../../subjects/subject.js';
import { parseJson } from '../../tree/formats.js';
import type { Data } from '../../tree/data.js';
import { enumerate, readVariable } from '../effects/environment.js';
import { ownContent } from '../effects/own-files.js';
import { decode, type Encoding } from '../values/decode.js';
import { FRESH_TEMP, hasHole, hole, leadingHole, withoutMarks } from '../values/holes.js';
import { basename, dirname, joinPaths, resolvePaths } from '../values/path-text.js';
import {
  callWith,
  combine,
  derivedFrom,
  either,
  ENVIRONMENT,
  is,
  itemOf,
  joinTexts,
  listOf,
  mapOptions,
  mapTexts,
  meter,
  optionsOf,
  recordOf,
  textsOf,
  UNKNOWN,
  type Call,
  type Value,
} from '../values/values.js';
import { callValue } from './calls.js';
import { entriesOf, mergeInto } from './collection-methods.js';
import { ARGUMENT } from './conditions.js';
import { MOST_ITEMS } from './evaluate.js';
import { externalModule, memberOfExternal } from './externals.js';
import { getMember, setMember } from './members.js';
import { importModule, ownPathOf } from './modules.js';
import type { Site } from './state.js';
import { formatPercent } from './text-methods.js';

type Implementation = (first: Value, call: Call, site: Site) => Value;

/** A server's command line is the user's configuration. A skill's script gets its arguments from the agent. */
export function commandLine({ frame }: Site): string {
  return hole(isProgram(frame.run.subject) ? 'user' : 'input', ARGUMENT);
}

const decoder =
  (encoding: Encoding): Implementation =>
  (first, { named }) =>
    mapTexts(named.get('stdin') ?? first, (text) => decode(text, encoding));

function resolveUrl(base: string, reference: string): string {
  if (/^[a-z][a-z\d+]*:/i.test(reference)) return reference;
  // A picked reference may be a whole URL, but with a fixed base it is meant as a path.
  return base.startsWith('file:') || leadingHole(base)?.kind === 'own'
    ? joinPaths(dirname(base), reference)
    : joinPaths(base, reference);
}

function valueOfData(data: Data): Value {
  if (data.isList) return listOf(data.items.map(valueOfData));
  if (data.entries.length > 0) return recordOf(data.entries.map(([key, child]) => [key, valueOfData(child)]));
  return data.text === undefined ? (data.boolean ?? null) : withoutMarks(data.text);
}

export function parseJsonValue(text: string): Value {
  meter.steps += text.length >> 3;
  return hasHole(text) ? derivedFrom([text]) : valueOfData(parseJson(text).data);
}

/** The result of a promise is what its executor passes to `resolve`. */
function runPromise(executor: Value, site: Site): Value {
  const settled: Value[] = [];
  callValue(executor, callWith({ kind: 'collector', into: settled }, UNKNOWN), site);
  return settled.length > 0 ? either(settled) : UNKNOWN;
}

const INTRINSICS: Readonly<Record<Intrinsic, Implementation>> = {
  first: (first) => first,
  self: (_, { self }) => self ?? UNKNOWN,
  text: (first, { positional: [, encoding] }) => {
    const name = textsOf(encoding)[0]?.replace(/url$/, '');
    return name === 'base64' || name === 'hex' ? mapTexts(first, (text) => decode(text, name)) : first;
  },
  format: (first, { positional }) => formatPercent(first, positional.slice(1)),
  echo: (_, { positional }) =>
    joinTexts(
      positional.flatMap((value) => (is(value, 'list') ? value.items : [value])),
      ' ',
    ),
  'split-words': (first) =>
    mapTexts(first, (text) =>
      listOf((text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ''))),
    ),
  'join-path': (_, { positional }) => combine(positional, joinPaths),
  'resolve-path': (_, { positional }) => (positional.length > 0 ? combine(positional, resolvePaths) : '.'),
  dirname: (first) => mapTexts(first, dirname),
  basename: (first) => mapTexts(first, basename),
  home: () => '~',
  'temp-folder': () => '/tmp',
  'fresh-temp': () => FRESH_TEMP,
  cwd: (_, __, { frame }) => frame.cwd ?? '.',
  'own-file': (_, __, { frame }) => ownPathOf(frame),
  url: (first, { positional: [, base] }) =>
    base === undefined || typeof base === 'boolean' ? first : combine([base, first], resolveUrl),
  arguments: (_, __, site) => commandLine(site),
  input: (_, __, { frame }) => hole(isProgram(frame.run.subject) ? 'model' : 'input', 'input'),
  environment: () => ENVIRONMENT,
  variable: (first, { positional, named }, site) =>
    either([mapTexts(first, (name) => readVariable(name, site)), positional[1] ?? named.get('default') ?? null]),
  content: (first, { self }, site) =>
    ownContent(textsOf(typeof self === 'string' ? self : first), site) ?? hole('content', 'file'),
  remote: () => hole('remote', 'response'),
  base64: decoder('base64'),
  hex: decoder('hex'),
  percent: decoder('percent'),
  'char-codes': (_, { positional }) =>
    joinTexts(
      positional.map((code) =>
        typeof code === 'number' && code < 0xfdd0 ? String.fromCharCode(code) : derivedFrom([code]),
      ),
    ),
  'parse-json': (first) => mapTexts(first, parseJsonValue),
  list: (first, _, site) => {
    const items = enumerate(first, site);
    return listOf(first === null ? [] : is(items, 'list') ? [...items.items] : [itemOf(items)]);
  },
  record: (_, { positional, named }, site) => {
    // `new Request(url, init)` is a record that has the URL.
    const [first = null, ...rest] = positional;
    if (is(first, 'environment')) return first;
    const isUrl = typeof first === 'string' && rest.length > 0;
    return mergeInto(recordOf(isUrl ? [['url', first]] : named), isUrl ? rest : positional, site);
  },
  assign: (first, { positional }, site) => {
    for (const target of optionsOf(first)) if (is(target, 'record')) mergeInto(target, positional.slice(1), site);
    return first;
  },
  keys: (first, _, site) => entriesOf(enumerate(first, site), 'keys'),
  values: (first, _, site) => entriesOf(enumerate(first, site), 'values'),
  entries: (first, _, site) => entriesOf(enumerate(first, site), 'entries'),
  enumerate: (first) => listOf([listOf([UNKNOWN, itemOf(first)])]),
  attribute: (first, { positional: [, key = null, fallback = null] }, site) =>
    either([getMember(first, key, site), fallback]),
  define: (first, { positional: [, key = null, descriptor = null] }, site) => {
    const getter = getMember(descriptor, 'get', site);
    setMember(
      first,
      key,
      is(getter, 'function') ? callValue(getter, callWith(), site) : getMember(descriptor, 'value', site),
      site,
    );
    return first;
  },
  import: (first, _, site) => importModule(first, site),
  importer: (_, __, site) => memberOfExternal(externalModule('npm', 'globalThis'), 'require', site),
  call: (first, { positional, named }, site) => callValue(first, { positional: positional.slice(1), named }, site),
  partial: (first, { positional, named }, site) => {
    const fixed = { positional: positional.slice(1), named };
    if (is(first, 'function')) return { ...first, fixed };
    // A library's function cannot hold arguments, and it will be called with at least these.
    callValue(first, fixed, site);
    return first;
  },
  piped: (_, { named }) => named.get('stdin') ?? null,
  option: (first, _, site) => getMember(commandLine(site), first, site),
  // One of a Go function's results. Several travel as a record with the keys `#0`, `#1` and so on.
  result: (first, { positional: [, index] }) =>
    mapOptions(first, (option) => {
      if (is(option, 'record') && option.fields.has('#0'))
        return option.fields.get(`#${textsOf(index).join()}`) ?? null;
      return index === 0 ? option : derivedFrom([option]);
    }),
  // Rust's `push` adds an item to a list, or a segment to a path.
  push: (first, { positional: [, item = null] }) =>
    mapOptions(first, (option) => {
      if (!is(option, 'list')) return combine([option, item], resolvePaths);
      if (option.items.length < MOST_ITEMS) option.items.push(item);
      return option;
    }),
  promise: (first, _, site) => runPromise(first, site),
};

export function callIntrinsic(name: Intrinsic, call: Call, site: Site): Value {
  return INTRINSICS[name](call.positional[0] ?? null, call, site);
}
