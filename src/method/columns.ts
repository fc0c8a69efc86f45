import { cellOf, unknownCell, zeroCell, type Cell, type CodeCell, type Reading } from './cells.js';
import type { Unread } from './facts.js';
import { perRight, type PerRight } from './rights.js';

export type CodeColumn = PerRight<CodeCell>;
/** A cell of null is "not declared". */
export type DeclaredColumn = PerRight<Cell | null>;
export type LabColumn = PerRight<Cell>;

const SEARCHED: Readonly<PerRight<string>> = {
  files: 'writes, deletes, reads outside the project, changes on a service',
  network: 'requests, service clients, installs, listeners, tunnels',
  execution: 'programs, shells, evaluated code, commands to run',
  secrets: 'tokens, environment dumps, key files, credential stores',
  persistence: 'caches, temp files, installs, start-up and agent settings',
  approval: 'pre-approvals, auto modes, bypass flags',
};

function whyUnknown([first, ...rest]: readonly Unread[]): string {
  if (!first) return '';
  return `${first.file} ${first.reason}${rest.length > 0 ? ` (and ${rest.length} more not read)` : ''}`;
}

/** Unknown is not zero: with anything unread, a right is "?" or a lower bound. */
export function codeColumn(readings: readonly Reading[], unread: readonly Unread[]): CodeColumn {
  const allRead = unread.length === 0;
  return perRight((right) => {
    const own = readings.filter((reading) => reading.right === right);
    if (own.length === 0) {
      const { level, evidence } = allRead ? zeroCell(SEARCHED[right]) : unknownCell(whyUnknown(unread));
      return { level, complete: allRead, evidence };
    }
    // A target that could not be followed is the weakest evidence, and at most one that the model picks: level 2.
    const { level, evidence } = cellOf(own.toSorted((a, b) => Number(a.uncertain ?? 0) - Number(b.uncertain ?? 0)));
    const couldBeHigher = level < 2 && own.some((reading) => reading.uncertain);
    return { level, complete: allRead && !couldBeHigher, evidence };
  });
}

/** A missing declaration gives no value, not 0. The highest statement wins. */
export function declaredColumn(readings: readonly Reading[]): DeclaredColumn {
  return perRight((right) => {
    const own = readings.filter((reading) => reading.right === right);
    return own.length > 0 ? cellOf(own) : null;
  });
}
