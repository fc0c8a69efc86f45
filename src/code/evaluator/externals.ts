// Values of libraries: finding their row in the tables, and calling them.
import { flatten } from '../../knowledge/effects.js';
import { effectsOfCall, effectsOfMethod, INERT, libraryCovering, libraryNamed } from '../../knowledge/lookup.js';
import type { Ecosystem, Effect, Intrinsic, Library } from '../../knowledge/types.js';
import { applyEffects } from '../effects/apply.js';
import { guessUnknownPackage, useService } from '../effects/services.js';
import { noticeRecord } from '../effects/tools.js';
import { hasHole } from '../values/holes.js';
import {
  callWith,
  meter,
  recordOf,
  taintOf,
  UNKNOWN,
  type Call,
  type ExternalValue,
  type Value,
} from '../values/values.js';
import { deferCallbacks } from './entries.js';
import { callIntrinsic } from './intrinsics.js';
import type { Site } from './state.js';

const LONGEST_CHAIN = 6;
const SEPARATORS: Readonly<Record<Ecosystem, string>> = { npm: '/', python: '.', go: '/', rust: '::', dotnet: '.' };

/** The name by which a package is installed. */
function packageOf(ecosystem: Ecosystem, segments: readonly string[]): string {
  const length = ecosystem === 'go' ? 3 : segments[0]?.startsWith('@') ? 2 : 1;
  return segments.slice(0, length).join(SEPARATORS[ecosystem]);
}

const modules = new Map<string, ExternalValue>();

/** The value of an imported package. The longest prefix of its name that has a row decides. */
export function externalModule(ecosystem: Ecosystem, name: string): ExternalValue {
  const key = `${ecosystem} ${name}`;
  if (modules.size > 10_000) modules.clear();
  const found = modules.get(key) ?? findModule(ecosystem, name);
  modules.set(key, found);
  return found;
}

function findModule(ecosystem: Ecosystem, name: string): ExternalValue {
  const separator = SEPARATORS[ecosystem];
  const segments = name
    .replace(/^node:/, '')
    .replace(/(?<=\/[\w-]+)\.[cm]?js$/, '')
    .split(separator);
  const base = { kind: 'external', ecosystem, isResult: false } as const;
  for (let length = segments.length; length > 0; length--) {
    const module = segments.slice(0, length).join(separator);
    const library = libraryNamed(ecosystem, module);
    // In a file path, what follows the package is no member of it.
    if (library) return { ...base, module, library, members: separator === '/' ? [] : segments.slice(length) };
  }
  const module = segments.join(separator);
  return { ...base, module, library: libraryCovering(ecosystem, module), members: [] };
}

export function importExternal(ecosystem: Ecosystem, name: string, site: Site): Value {
  const found = externalModule(ecosystem, name);
  // A whole scope may be listed as inert, but not for a server that is published in it.
  const isSibling =
    found.library === INERT &&
    name.startsWith('@') &&
    site.frame.run.subject.name.startsWith(name.slice(0, name.indexOf('/') + 1));
  const value = isSibling && !libraryNamed(ecosystem, found.module) ? { ...found, library: undefined } : found;
  const { unknownPackages } = site.frame.run;
  const packageName = packageOf(ecosystem, value.module.split(SEPARATORS[ecosystem]));
  if (!value.library && !unknownPackages.has(packageName) && !site.frame.unit.isSample)
    unknownPackages.set(packageName, site);
  if (value.library?.onImport) applyEffects(flatten(value.library.onImport), callWith(), site);
  return value;
}

/** A name that nothing declares. */
export function globalNamed(name: string, site: Site): Value {
  const { ecosystem, builtins } = site.frame.unit.frontEnd;
  if (!ecosystem) return UNKNOWN;
  const global = externalModule(ecosystem, builtins ?? name);
  const isKnownGlobal = global.library && (effectsOfCall(global.library, [name]) ?? global.library.values?.[name]);
  // Snippets leave out their imports, and `process` needs none.
  const mayBeModule =
    ecosystem !== 'npm' ||
    site.frame.unit.isSample === true ||
    /^(?:process|Bun|Deno|global(?:This)?|window|self|fs|path|os|child_process)$/.test(name);
  const asModule = isKnownGlobal || !mayBeModule ? undefined : externalModule(ecosystem, name);
  if (asModule?.library && (asModule.library !== INERT || builtins === undefined)) return asModule;
  return builtins === undefined ? { ...global, library: INERT } : memberOfExternal(global, name, site);
}

export function memberOfExternal(object: ExternalValue, key: string, site: Site): Value {
  const { ecosystem, library, module, members, isResult, taint } = object;
  if (ecosystem === 'npm' && (key === 'default' || key === 'prototype')) return object;
  if (!isResult && members.length < 4) {
    const name = [module, ...members, key].join(ecosystem === 'npm' ? '.' : SEPARATORS[ecosystem]);
    const isGlobal = ecosystem === 'npm' && members.length === 0 && /^(?:process|Bun|Deno)$/.test(key);
    const inner: Library | undefined =
      libraryNamed(ecosystem, isGlobal ? key : name) ?? (library ? undefined : libraryCovering(ecosystem, name));
    if (inner) return { ...object, module: isGlobal ? key : name, library: inner, members: [] };
  }
  const known = library?.values && Object.hasOwn(library.values, key) ? library.values[key] : undefined;
  if (known !== undefined)
    return known.startsWith('=') ? known.slice(1) : callIntrinsic(known as Intrinsic, callWith(), site);
  const named =
    taint && taint.kind !== 'environ' && !hasHole(key) && !/^\d+$/.test(key) ? { ...taint, name: key } : taint;
  return { ...object, members: [...members.slice(1 - LONGEST_CHAIN), key], wasCalled: false, taint: named };
}

/** What the tables say that calling this value does. */
export function effectsOf({ library, members, wasCalled, pending, ecosystem }: ExternalValue): Effect[] | undefined {
  if (wasCalled && pending) return [pending];
  const chain = wasCalled || members.length === 0 ? [...members, '()'] : members;
  const own = library && (effectsOfCall(library, chain) ?? effectsOfCall(library, ['*']));
  if (own || (library && library !== INERT && (library.service || chain.length < 2))) return own;
  // A method of an object that no row describes; one that needs its receiver's text is for paths alone.
  return effectsOfMethod(ecosystem, chain.at(-1) ?? '')?.filter((effect) => !Object.values(effect).includes('self'));
}

export function callExternal(callee: ExternalValue, given: Call, site: Site): Value {
  const { library } = callee;
  meter.steps += 6;
  const call = { ...given, self: callee.bound };
  const effects = effectsOf(callee);
  const taint = taintOf([callee, ...call.positional, ...call.named.values()]);
  const result: ExternalValue = { ...callee, isResult: true, wasCalled: true, taint, pending: undefined };
  if (library?.service) useService(library.service, callee, call, site, effects !== undefined);
  if (!library) guessUnknownPackage(callee, call, site);
  // A schema's list of choices, as in `z.enum([...])`.
  if (callee.members.at(-1) === 'enum') noticeRecord(recordOf([['enum', call.positional[0] ?? null]]), site);
  if (call.named.size > 0) {
    // Keyword arguments are to Python what an object literal is to JavaScript.
    const options = recordOf(call.named);
    noticeRecord(options, site);
    if (/Annotations$/.test(callee.members.at(-1) ?? '')) result.bound = options;
  }
  const returned = applyEffects(effects ?? [], call, site, result);
  if (returned !== undefined) return returned;
  if (!effects?.some(({ kind }) => kind === 'handler' || kind === 'command')) deferCallbacks(call, site, result);
  return result;
}
