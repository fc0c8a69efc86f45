import type { CodeColumn, DeclaredColumn, LabColumn } from './columns.js';
import { perRight, RIGHTS, type PerRight, type Right } from './rights.js';

/** What a tool may do for its task anyway; it stands in where the author declared nothing. */
const TASK_SCOPE = 1;

/** How far a lab run went beyond what was declared. A right is null where the lab could not tell. */
export interface Surplus {
  count: number;
  rights: PerRight<number | null>;
}

export type LabVerdict = 'not run yet' | 'as declared' | 'within task scope' | `beyond declared (${number})`;

export function surplusOf(declared: DeclaredColumn, lab: LabColumn): Surplus {
  const rights = perRight((right) => {
    const observed = lab[right].level;
    return observed === null ? null : Math.max(0, observed - (declared[right]?.level ?? TASK_SCOPE));
  });
  return { count: rightsBeyond(rights).length, rights };
}

export function rightsBeyond(rights: Surplus['rights']): Right[] {
  return RIGHTS.filter((right) => (rights[right] ?? 0) > 0);
}

export function labVerdict(declared: DeclaredColumn, surplus: Surplus | null): LabVerdict {
  if (surplus === null) return 'not run yet';
  if (surplus.count > 0) return `beyond declared (${surplus.count})`;
  return RIGHTS.some((right) => declared[right] !== null) ? 'as declared' : 'within task scope';
}

/** The rights on which the lab saw more than a known Code value. */
export function beyondStatic(code: CodeColumn, lab: LabColumn): Right[] {
  return RIGHTS.filter((right) => {
    const read = code[right].level;
    return read !== null && (lab[right].level ?? 0) > read;
  });
}
