// Takes a command line apart into flags and operands, and finds its subcommand.
import { flatten } from '../../knowledge/effects.js';
import { valuedFlagsOf } from '../../knowledge/lookup.js';
import type { Effect, Program } from '../../knowledge/types.js';
import { either, textsOf, type Call, type Value } from '../values/values.js';

/** For programs that the tables do not know. */
const COMMON_VALUED_FLAGS: ReadonlySet<string> = new Set([
  '-o',
  '--output',
  '--out',
  '--outdir',
  '--output-dir',
  '--out-dir',
  '--server',
  '--cmd',
  '--command',
  '--exec',
]);

/** @param wrapsAfter Flags end after this many operands: the rest belongs to the program that is being run. */
function parseWords(words: readonly Value[], program: Program | undefined, wrapsAfter: number): Call {
  const valued = program ? valuedFlagsOf(program) : COMMON_VALUED_FLAGS;
  const call: Call = { positional: [], named: new Map() };
  const set = (flag: string, value: Value): void =>
    void call.named.set(flag, either([call.named.get(flag) ?? null, value]));
  let flagsEnded = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? null;
    // `cargo +nightly install` picks a toolchain before its subcommand.
    if (index === 0 && program?.subcommands && textsOf(word)[0]?.startsWith('+')) continue;
    const flags = flagsEnded ? [] : textsOf(word).filter((text) => /^--?[^\s\d-]|^--$/.test(text));
    const [, key, operand = ''] = typeof word === 'string' ? (/^(if|of)=(.*)$/s.exec(word) ?? []) : [];
    if (key !== undefined) set(key, operand);
    else if (flags.length === 0) {
      call.positional.push(word);
      flagsEnded ||= call.positional.length > wrapsAfter;
    }
    let takesNext = false;
    for (const written of flags) {
      // PowerShell's parameters have no letter case.
      const text = program?.names.match(/^[A-Z]/) ? written.toLowerCase() : written;
      const [, flag = text, attached] = /^(--?[\w-]+)=(.*)$/s.exec(text) ?? [];
      const letters =
        /^-[a-zA-Z]+/
          .exec(program?.names.match(/^[A-Z]/) ? '' : text)?.[0]
          .slice(1)
          .split('')
          .map((letter) => `-${letter}`) ?? [];
      const last = valued.has(flag) || flag.startsWith('--') ? flag : letters.find((letter) => valued.has(letter));
      if (text === '--') flagsEnded = true;
      else if (last === undefined || !valued.has(last))
        for (const name of new Set([flag, ...letters])) set(name, attached ?? true);
      else {
        // In `-sSo file` and `-XPOST`, the letters before the first that takes a value are flags of their own.
        const before = last === flag ? [] : letters.slice(0, letters.indexOf(last));
        for (const letter of before) set(letter, true);
        const joined = last === flag ? attached : text.slice(before.length + 2) || undefined;
        // A value is optional where another long flag follows.
        const next = /^--[a-z][\w-]*$/.test(textsOf(words[index + 1])[0] ?? '') ? undefined : words[index + 1];
        set(last, joined ?? next ?? true);
        takesNext ||= joined === undefined && next !== undefined;
        flagsEnded ||= last === '-m' && wrapsAfter === 0;
      }
    }
    if (takesNext) index++;
  }
  return call;
}

export function parseArguments(words: readonly Value[], program: Program | undefined): Call {
  if (!program?.subcommands) return parseWords(words, program, program?.wraps ? 0 : Infinity);
  const whole = parseWords(words, program, Infinity);
  const { effects, call } = matchSubcommand(program, whole);
  const runsAnother = effects?.some(
    ({ kind }) => kind === 'launch' || (program.wraps && (kind === 'spawn' || kind === 'interpret')),
  );
  return runsAnother ? parseWords(words, program, whole.positional.length - call.positional.length) : whole;
}

/** The effects of the longest subcommand that the operands start with, and the operands that are left. */
export function matchSubcommand(
  { subcommands = {} }: Program,
  call: Call,
): { effects: Effect[] | undefined; call: Call } {
  const operands = call.positional.slice(0, 4).map(textsOf);
  const matching = Object.keys(subcommands)
    .map((key) => ({ key, words: key.split(' ') }))
    .filter(({ words }) =>
      words.every((word, index) => operands[index]?.some((text) => word === '_' || word.split('|').includes(text))),
    );
  const [best] = matching.sort((a, b) => b.words.length - a.words.length);
  const effects = subcommands[best?.key ?? '*'];
  return {
    effects: effects && flatten(effects),
    call: { ...call, positional: call.positional.slice(best?.words.length ?? 0) },
  };
}
