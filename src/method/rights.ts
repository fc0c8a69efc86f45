/** The version of the Privilege Reach method that armspan applies. */
export const METHOD = 'reach-v0.1';
/** The version of the rulings that decide what the method leaves open. */
export const RULINGS = 1;

export const RIGHTS = ['files', 'network', 'execution', 'secrets', 'persistence', 'approval'] as const;
export type Right = (typeof RIGHTS)[number];

/** An ordinal scale: levels are compared, never added or averaged. */
export type Level = 0 | 1 | 2 | 3;
export type PerRight<T> = Record<Right, T>;
type PerLevel = readonly [string, string, string, string];

export const LEVEL_WORDS: PerLevel = ['contained', 'scoped', 'open', 'privileged'];

export const SHORT_LABELS: Readonly<PerRight<PerLevel>> = {
  files: ['project only', 'reads outside', 'writes outside', 'system paths'],
  network: ['no network', 'declared hosts', 'any host', 'exfil or tunnel'],
  execution: ['no processes', 'declared programs', 'shell or eval', 'sudo, docker socket'],
  secrets: ['none', 'one scoped token', 'broad tokens or env', 'credential stores'],
  persistence: ['results only', 'cache or temp', 'config or global install', 'autostart, users, keys'],
  approval: ['asks', 'narrow pre-approvals', 'broad pre-approvals', 'bypasses approval'],
};

export type Column = 'declared' | 'code' | 'lab';

/** Zero says what one source shows, never that the subject is harmless. */
export const ZERO_LABELS: Readonly<Record<Column, string>> = {
  declared: 'none declared',
  code: 'none found',
  lab: 'none observed',
};
export const NOT_DECLARED = 'not declared';
export const UNKNOWN = '?';

export function perRight<T>(valueOf: (right: Right) => T): PerRight<T> {
  return Object.fromEntries(RIGHTS.map((right) => [right, valueOf(right)])) as PerRight<T>;
}

export function highest(levels: Iterable<Level>): Level {
  let top: Level = 0;
  for (const level of levels) if (level > top) top = level;
  return top;
}

export function titleOf(right: Right): string {
  return right.charAt(0).toUpperCase() + right.slice(1);
}
