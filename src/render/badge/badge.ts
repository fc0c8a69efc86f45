// What a badge says: the method's notation, which holds none of the subject's text.
import { formatLevel, reachOf } from '../../method/notation.js';
import { highest, type Level } from '../../method/rights.js';
import { labVerdict } from '../../method/surplus.js';
import type { SubjectReport } from '../../report/types.js';

export interface Badge {
  label: string;
  /** `≥2 · not run yet` */
  message: string;
  /** Six hex digits, dark enough for white text. */
  colour: string;
}

/** No green: a low level is not a promise of safety. */
const COLOURS: Readonly<Record<Level, string>> = { 0: '2b6f77', 1: '1f66a8', 2: '9a5b00', 3: 'b3261e' };
const UNKNOWN_COLOUR = '7040a8';

/** Higher for a verdict that says less for the subject. */
function doubtOf({ declared, surplus }: SubjectReport): number {
  if (surplus === null) return 2;
  if (surplus.count > 0) return 2 + surplus.count;
  return labVerdict(declared, surplus) === 'as declared' ? 0 : 1;
}

/** Of several subjects: the highest level, and the least favourable verdict. */
export function badgeOf(subjects: readonly SubjectReport[]): Badge {
  const reaches = subjects.map(({ code }) => reachOf(code));
  const known = reaches.flatMap(({ level }) => level ?? []);
  const level = known.length > 0 ? highest(known) : null;
  const atLeast = reaches.some((reach) => reach.atLeast);
  const [worst] = subjects.toSorted((a, b) => doubtOf(b) - doubtOf(a));
  return {
    label: 'reach',
    message: `${formatLevel(level, atLeast)} · ${worst ? labVerdict(worst.declared, worst.surplus) : 'not run yet'}`,
    colour: level === null || (atLeast && level < 2) ? UNKNOWN_COLOUR : COLOURS[level],
  };
}

/** For `https://img.shields.io/endpoint`, which rejects keys that it does not know; hence no `format`. */
export function shieldsEndpoint({ label, message, colour }: Badge): object {
  return { schemaVersion: 1, label, message, color: colour };
}
