import { noticeField, readVariable } from '../effects/environment.js';
import { hasHole, hole, soleHole, type Hole } from '../values/holes.js';
import { basename, dirname } from '../values/path-text.js';
import {
  ANY_KEY,
  callWith,
  derivedFrom,
  either,
  is,
  itemOf,
  mapOptions,
  optionsOf,
  textsOf,
  UNKNOWN,
  type ListValue,
  type RecordValue,
  type Value,
} from '../values/values.js';
import { HOST_SUFFIX } from './checks.js';
import { addMethod, libraryBasesOf, memberOfClass } from './classes.js';
import { ARGUMENT } from './conditions.js';
import { force, keysOf, MOST_ITEMS } from './evaluate.js';
import { memberOfExternal } from './externals.js';
import { callFunction } from './functions.js';
import { importModule } from './modules.js';
import type { Site } from './state.js';

/** Reading one of these from a request is how a listener checks a login. */
const LOGIN_HEADER = /^(?:authorization|x-api-key|requireBearerAuth|bearerAuth|basicAuth)$/i;

export function optionKey(name: string): string {
  return name.replace(/[^a-z\d]/gi, '').toLowerCase();
}

function memberOfHole({ kind, name }: Hole, key: string, site: Site): Value {
  if (/^(?:hostname|host|netloc)$/.test(key) && /url|uri|link|href|endpoint/i.test(name))
    return hole(kind, name + HOST_SUFFIX);
  if (/^\d+$/.test(key) || hasHole(key) || /^(?:href|parent|name|stem)$/.test(key)) return hole(kind, name);
  if (kind === 'user' || kind === 'content' || name === ARGUMENT) noticeField(key, site);
  if (name !== ARGUMENT) return kind === 'unknown' ? UNKNOWN : hole(kind, key);
  if (/^(?:values|flags|positionals|length|_)$/.test(key)) return hole(kind, name);
  const flag = `--${key
    .replace(/^-+/, '')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, '-')
    .toLowerCase()}`;
  return either([hole(kind, flag), site.frame.run.optionDefaults.get(optionKey(key)) ?? null]);
}

/** Paths and URLs are held as text, so their properties are here. */
function memberOfText(text: string, key: string, site: Site): Value {
  const only = soleHole(text);
  if (only && only.kind !== 'own') return memberOfHole(only, key, site);
  const url = /^([a-z]+:\/\/([^/?#]*))(.*)/i.exec(text);
  switch (key) {
    case 'parent':
      return dirname(text);
    case 'parents':
      return {
        kind: 'list',
        items: [1, 2, 3, 4, 5].map((_, index, all) => all.slice(0, index + 1).reduce((path) => dirname(path), text)),
      };
    case 'name':
      // The name of a temp file's object is its whole path.
      return text.startsWith('/tmp/') ? text : basename(text);
    case 'href':
    case 'value':
    case '0':
    case '1':
      return text;
    case 'origin':
      return url?.[1] ?? text;
    case 'host':
    case 'hostname':
    case 'netloc':
      return url?.[2] ?? derivedFrom([text]);
    case 'pathname':
    case 'path':
      return url?.[3] ?? text;
    default:
      return derivedFrom([text]);
  }
}

function memberOfList(list: ListValue, key: string): Value {
  if (/^-?\d+$/.test(key)) return list.items.at(Number(key)) ?? itemOf(list);
  return hasHole(key) ? itemOf(list) : UNKNOWN;
}

function memberOfRecord(record: RecordValue, key: string, site: Site): Value | undefined {
  const inherited = (): Value[] =>
    (record.inherited ?? []).flatMap((source) => (source === record ? [] : (findMember(source, key, site) ?? [])));
  if (hasHole(key)) return either([...[...record.fields.values()].slice(0, MOST_ITEMS).map(force), ...inherited()]);
  const own = record.fields.get(key);
  const found = own === undefined || own === null ? record.of && memberOfClass(record.of, key, record) : force(own);
  if (is(found, 'function') && found.node.isGetter) return callFunction(found, { ...callWith(), self: record }, site);
  if (found !== undefined) return found;
  const others = [...inherited(), ...(record.fields.has(ANY_KEY) ? [record.fields.get(ANY_KEY) ?? null] : [])];
  if (others.length > 0) return either(others);
  const base =
    record.of &&
    libraryBasesOf(record.of).find(
      (value) => is(value, 'external') && (value.library?.calls ?? value.library?.service),
    );
  return base ? findMember(base, key, site) : own;
}

/** A member of a value; undefined when the value is known not to have it. */
export function findMember(object: Value, key: string, site: Site): Value | undefined {
  if (LOGIN_HEADER.test(key) && !is(object, 'record')) site.frame.run.loginChecks.add(site.frame.unit.path);
  if (typeof object === 'string') return memberOfText(object, key, site);
  if (typeof object !== 'object' || object === null) return undefined;
  switch (object.kind) {
    case 'list':
      return memberOfList(object, key);
    case 'record':
      return memberOfRecord(object, key, site);
    case 'class':
      return (
        memberOfClass(object, key, object.instance) ??
        (key === 'prototype' ? object.instance : object.instance.fields.get(key))
      );
    case 'external':
      return memberOfExternal(object, key, site);
    case 'environment':
      return readVariable(key, site);
    case 'module': {
      const binding = object.scope.bindings.get(key);
      if (binding) return force(binding.value);
      if (hasHole(key)) return either([...object.scope.bindings.values()].map(({ value }) => force(value)));
      const included = object.scope.included.flatMap((module) =>
        is(module, 'module') && module.scope.bindings.has(key) ? [module] : [],
      );
      if (included[0]) return findMember(included[0], key, site);
      return object.folder === undefined ? undefined : importModule(`/${object.folder}/${key}`, site);
    }
    case 'either':
      return getMember(object, key, site);
    default:
      return undefined;
  }
}

export function getMember(object: Value, key: Value, site: Site): Value {
  const keys = typeof key === 'string' ? [key] : textsOf(key).slice(0, 32);
  return mapOptions(object, (option) =>
    either(
      keys.map((name) => {
        const found = findMember(option, name, site);
        if (found !== undefined) return found;
        // A module with no default export is its own default.
        if (name === 'default') return option;
        // A plain record has only the fields that were seen. Anything else may have more.
        return is(option, 'record') && !option.of ? null : UNKNOWN;
      }),
    ),
  );
}

export function setMember(object: Value, key: Value, value: Value, { frame: { run, undo } }: Site): void {
  for (const option of optionsOf(object)) {
    for (const name of keysOf(key)) {
      if (is(option, 'list') && option.items.length < MOST_ITEMS) option.items.push(value);
      else if (is(option, 'class') && is(value, 'function')) addMethod(option, name, value, run);
      else if (is(option, 'class') || is(option, 'record')) {
        const fields = is(option, 'class') ? option.members : option.fields;
        const before = fields.get(name) ?? null;
        run.isStale ||= is(option, 'record') && option.of !== undefined && before === null && is(value, 'external');
        if (undo && is(option, 'record') && !fields.has(name)) (option.optional ??= new Set()).add(name);
        // `module.exports = x` replaces the empty record that a module starts with.
        const isPlaceholder = is(before, 'record') && before.fields.size === 0 && name === 'exports';
        fields.set(name, isPlaceholder ? value : either([before, value]));
      }
    }
  }
}
