import type { CodeColumn, DeclaredColumn } from './columns.js';
import { highest, LEVEL_WORDS, RIGHTS, UNKNOWN, type Level } from './rights.js';
import { labVerdict, rightsBeyond, type Surplus } from './surplus.js';

/** The subject's level: the maximum of its Code cells, never their average. */
export interface Reach {
  level: Level | null;
  /** Some right is unknown or a lower bound, so the true level may be higher. */
  atLeast: boolean;
}

export function reachOf(code: CodeColumn): Reach {
  const cells = RIGHTS.map((right) => code[right]);
  const known = cells.flatMap(({ level }) => level ?? []);
  return {
    level: known.length > 0 ? highest(known) : null,
    atLeast: cells.some(({ level, complete }) => level === null || !complete),
  };
}

export function formatLevel(level: Level | null, atLeast: boolean): string {
  return level === null ? UNKNOWN : `${atLeast ? '≥' : ''}${level}`;
}

function reachParts(code: CodeColumn): { reach: string; word: string } {
  const { level, atLeast } = reachOf(code);
  return { reach: `reach ${formatLevel(level, atLeast)}`, word: level === null ? 'unknown' : LEVEL_WORDS[level] };
}

/** `reach 2 · beyond declared (3)` */
export function badgeNotation(code: CodeColumn, declared: DeclaredColumn, surplus: Surplus | null): string {
  return `${reachParts(code).reach} · ${labVerdict(declared, surplus)}`;
}

/** `reach 2 · open` */
export function shortNotation(code: CodeColumn): string {
  const { reach, word } = reachParts(code);
  return `${reach} · ${word}`;
}

/** `reach 2 from code (open); lab: beyond declared on 3 of 6 rights: files, network, execution` */
export function longNotation(code: CodeColumn, declared: DeclaredColumn, surplus: Surplus | null): string {
  const { reach, word } = reachParts(code);
  const beyond = surplus ? rightsBeyond(surplus.rights) : [];
  const lab =
    beyond.length > 0
      ? `beyond declared on ${beyond.length} of ${RIGHTS.length} rights: ${beyond.join(', ')}`
      : labVerdict(declared, surplus);
  return `${reach} from code (${word}); lab: ${lab}`;
}
