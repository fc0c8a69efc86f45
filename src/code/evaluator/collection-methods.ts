// Methods of lists, maps and promises, under the names that any of the languages gives them.
import {
  ANY_KEY,
  callWith,
  derivedFrom,
  either,
  is,
  itemOf,
  listOf,
  optionsOf,
  recordOf,
  textsOf,
  UNKNOWN,
  type Call,
  type ListValue,
  type RecordValue,
  type Value,
} from '../values/values.js';
import { callValue } from './calls.js';
import { contains } from './conditions.js';
import { add, force, MOST_ITEMS } from './evaluate.js';
import { getMember, setMember } from './members.js';
import type { Site } from './state.js';
import { joinItems } from './text-methods.js';

/** A list of at most this many handlers or commands is gone through one by one, so that their fields stay together. */
const MOST_SEPARATE = 200;

export function entriesOf(value: Value, part: 'keys' | 'values' | 'entries'): Value {
  const pairs = optionsOf(value).flatMap((option): (readonly [Value, Value])[] => {
    if (is(option, 'record')) return [...option.fields].slice(0, MOST_ITEMS).map(([key, field]) => [key, force(field)]);
    if (is(option, 'module')) return [...option.scope.bindings].map(([key, binding]) => [key, force(binding.value)]);
    return [[is(option, 'list') ? derivedFrom([option]) : itemOf(option), itemOf(option)]];
  });
  return listOf(
    pairs.map(([key, field]) => (part === 'keys' ? key : part === 'values' ? field : listOf([key, field]))),
  );
}

/** Copies fields, as `Object.assign` and `dict.update` do. Pairs count as fields. */
export function mergeInto(target: RecordValue, sources: readonly Value[], site: Site): RecordValue {
  for (const source of sources.flatMap(optionsOf)) {
    if (is(source, 'record'))
      for (const [key, value] of [...source.fields].slice(0, MOST_ITEMS)) setMember(target, key, value, site);
    else if (is(source, 'list'))
      for (const pair of source.items) setMember(target, getMember(pair, '0', site), getMember(pair, '1', site), site);
    else if (source !== null && (target.inherited?.length ?? 0) < 8) (target.inherited ??= []).push(source);
  }
  return target;
}

function callListMethod(list: ListValue, name: string, { positional }: Call): Value | undefined {
  const [first = null] = positional;
  const hasRoom = list.items.length < MOST_ITEMS;
  switch (name) {
    case 'push':
    case 'append':
    case 'add':
      if (hasRoom) list.items.push(...positional);
      return null;
    case 'extend':
      if (hasRoom)
        list.items.push(
          ...optionsOf(first)
            .flatMap((option) => (is(option, 'list') ? option.items : [option]))
            .slice(0, MOST_ITEMS),
        );
      return null;
    case 'unshift':
    case 'insert':
      if (hasRoom)
        list.items.splice(
          name === 'insert' && first !== 0 ? list.items.length : 0,
          0,
          ...positional.slice(name === 'insert' ? 1 : 0),
        );
      return null;
    case 'concat':
      return positional.reduce(add, list);
    case 'join':
      return joinItems(list, textsOf(first)[0] ?? ',');
    case 'slice':
      return typeof first === 'number' && first > 0 && list.items.length > first
        ? listOf(list.items.slice(first))
        : list;
    case 'reverse':
    case 'toReversed':
      return listOf(list.items.toReversed());
    case 'shift':
      return list.items[0] ?? UNKNOWN;
    case 'pop':
    case 'at':
      return itemOf(list);
    case 'copy':
      return listOf([...list.items]);
    case 'flat':
      return listOf(list.items.flatMap((item) => (is(item, 'list') ? item.items : [item])).slice(0, MOST_ITEMS));
    default:
      return undefined;
  }
}

function callRecordMethod(
  record: RecordValue,
  name: string,
  { positional, named }: Call,
  site: Site,
): Value | undefined {
  switch (name) {
    case 'set':
    case 'setdefault':
    case 'insert':
      setMember(record, positional[0] ?? ANY_KEY, positional[1] ?? null, site);
      return positional[1] ?? null;
    case 'update':
      return mergeInto(record, [...positional, recordOf(named)], site);
    case 'copy':
    case 'model_dump':
    case 'dict':
      return { ...record, fields: new Map(record.fields) };
    default:
      return undefined;
  }
}

/** Methods that call a function for each item, or for a promise's result. */
function callWithCallback(
  receiver: Value,
  name: string,
  [callback = null, other]: readonly Value[],
  site: Site,
): Value | undefined {
  const each = (): Value[] => {
    const isSeparate =
      is(receiver, 'list') &&
      receiver.items.length > 0 &&
      receiver.items.length <= MOST_SEPARATE &&
      receiver.items.some((item) => typeof item === 'object');
    const items = isSeparate
      ? [...receiver.items]
      : [itemOf(is(receiver, 'record') ? entriesOf(receiver, 'values') : receiver)];
    return items.map((item) => callValue(callback, callWith(item, UNKNOWN), site));
  };
  switch (name) {
    case 'map':
    case 'flatMap':
      return listOf(each());
    case 'forEach':
    case 'some':
    case 'every':
    case 'findIndex':
      each();
      return UNKNOWN;
    case 'filter':
    case 'sort':
    case 'toSorted':
      if (is(callback, 'function')) each();
      return receiver;
    case 'find':
    case 'findLast':
      if (!is(callback, 'function')) return undefined;
      each();
      return itemOf(receiver);
    case 'reduce':
      return either([callValue(callback, callWith(other ?? itemOf(receiver), itemOf(receiver)), site), other ?? null]);
    case 'then':
      if (other !== undefined) callValue(other, callWith(UNKNOWN), site);
      return callValue(callback, callWith(receiver), site);
    case 'catch':
    case 'finally':
      callValue(callback, callWith(UNKNOWN), site);
      return receiver;
    default:
      return undefined;
  }
}

export function callCollectionMethod(receiver: Value, name: string, call: Call, site: Site): Value | undefined {
  const [first, second] = call.positional;
  let result: Value | undefined;
  if (is(receiver, 'list')) result = callListMethod(receiver, name, call);
  else if (is(receiver, 'record')) result = callRecordMethod(receiver, name, call, site);
  if (result !== undefined) return result;
  switch (name) {
    case 'get':
    case 'pop':
      return first === undefined ? undefined : either([getMember(receiver, first, site), second ?? null]);
    case 'keys':
    case 'values':
      return entriesOf(receiver, name);
    case 'entries':
    case 'items':
      return entriesOf(receiver, 'entries');
    case 'includes':
    case 'has':
      return contains(receiver, first ?? null);
    default:
      return callWithCallback(receiver, name, call.positional, site);
  }
}
