import { flatten } from './effects.js';
import { ANY_RECEIVER, INERT_MODULES, LIBRARIES, PROGRAMS } from './tables.js';
import type { Ecosystem, Effect, Effects, Library, Program } from './types.js';

/** Stands for every package that is known to reach nothing. */
export const INERT: Library = { modules: '', example: [''] };

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

function cached<K, V>(compute: (key: K) => V): (key: K) => V {
  const results = new Map<K, V>();
  return (key) => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}

const indexOf = cached((ecosystem: Ecosystem) => {
  const named = [
    ...wordsOf(INERT_MODULES[ecosystem]).map((name) => [name, INERT] as const),
    ...LIBRARIES[ecosystem].flatMap((library) => wordsOf(library.modules).map((name) => [name, library] as const)),
  ];
  const wildcards = named.filter(([name]) => name.endsWith('*')).sort(([a], [b]) => b.length - a.length);
  return { exact: new Map(named), wildcards };
});

/** The row for exactly this import name. */
export function libraryNamed(ecosystem: Ecosystem, name: string): Library | undefined {
  return indexOf(ecosystem).exact.get(name);
}

/** The row whose wildcard covers this import name. */
export function libraryCovering(ecosystem: Ecosystem, name: string): Library | undefined {
  return indexOf(ecosystem).wildcards.find(([pattern]) => name.startsWith(pattern.slice(0, -1)))?.[1];
}

const callsOf = cached(
  (calls: Readonly<Record<string, Effects>>) =>
    new Map(Object.entries(calls).flatMap(([keys, effects]) => wordsOf(keys).map((key) => [key, flatten(effects)]))),
);

/** The effects of the longest key that ends the member chain. */
export function effectsOfCall(library: Library, members: readonly string[]): Effect[] | undefined {
  if (!library.calls) return undefined;
  const calls = callsOf(library.calls);
  for (let length = Math.min(members.length, 3); length > 0; length--) {
    const effects = calls.get(members.slice(-length).join('.'));
    if (effects) return effects;
  }
  return undefined;
}

/** The effects of a method whose name tells what it does, whatever its receiver is. */
export function effectsOfMethod(ecosystem: Ecosystem, name: string): Effect[] | undefined {
  return callsOf(ANY_RECEIVER[ecosystem]).get(name);
}

let programs: Map<string, Program> | undefined;

export function programNamed(name: string): Program | undefined {
  programs ??= new Map(PROGRAMS.flatMap((row) => wordsOf(row.names).map((word) => [word.toLowerCase(), row])));
  const lower = name.toLowerCase().replace(/\.(?:exe|cmd)$/, '');
  return programs.get(lower) ?? programs.get(lower.replace(/(?<=^(?:python|pip))[\d.]+$/, ''));
}

/** The flags of a program that take a value: those listed, and those whose value an effect picks. */
export const valuedFlagsOf = cached((program: Program): ReadonlySet<string> => {
  const effects = flatten([program.effects ?? [], ...Object.values(program.subcommands ?? {})]);
  const picks = effects.flatMap(({ when, is, ...rest }) => [
    ...Object.entries(rest).flatMap(([key, value]) => (key !== 'unless' && typeof value === 'string' ? value : [])),
    is ? (when ?? '') : '',
  ]);
  const flags = [...picks, program.service?.address ?? ''].flatMap((pick) => pick.split('|'));
  return new Set([...wordsOf(program.valued ?? ''), ...flags.filter((flag) => /^-\D/.test(flag))]);
});
