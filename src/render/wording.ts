// Phrases that every renderer shares.
import type { Cell, CodeCell } from '../method/cells.js';
import { has } from '../method/facts.js';
import { formatLocation } from '../method/cells.js';
import { formatLevel } from '../method/notation.js';
import { RIGHTS, SHORT_LABELS, ZERO_LABELS, type Column, type Right } from '../method/rights.js';
import type { Report, SubjectReport } from '../report/types.js';

export const KIND_NAMES = { skill: 'skill', plugin: 'plugin', 'mcp-server': 'MCP server', agent: 'agent' } as const;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function someOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** `2`, `≥2` or `?`. */
export function levelOf(cell: Cell | CodeCell): string {
  return formatLevel(cell.level, 'complete' in cell && !cell.complete);
}

export function labelOf(right: Right, column: Column, { level }: Cell): string {
  if (level === null) return 'unknown';
  return level === 0 ? ZERO_LABELS[column] : SHORT_LABELS[right][level];
}

export function identityOf({ kind, pin }: SubjectReport): string {
  return [KIND_NAMES[kind], pin.version, pin.commit?.slice(0, 7), pin.digest.slice(0, 19)].filter(Boolean).join(' · ');
}

export function methodOf({ method, rulings }: Pick<Report, 'method' | 'rulings'>): string {
  return `${method} · rulings ${rulings}`;
}

/** What a reader must not miss, whatever the levels are. */
export function cautionsOf(subject: SubjectReport): string[] {
  const { facts, unread, unknown_packages, suppressions } = subject;
  const uploads = new Map(facts.filter((fact) => has(fact, 'upload')).map((fact) => [fact.reason, fact]));
  const hasFreeShell = facts.some(
    ({ action, target, levels }) =>
      levels.execution === 2 && (action === 'pre-approve' || target.origin === 'model' || target.origin === 'input'),
  );
  return [
    ...[...uploads.values()].slice(0, 3).map(({ reason, at }) => `It ${reason} (${formatLocation(at)}).`),
    ...unread.slice(0, 3).map(({ file, reason }) => `Not read: ${file} ${reason}.`),
    ...(unread.length > 3 ? [`Not read: ${count(unread.length - 3, 'more part')}.`] : []),
    ...(unknown_packages.length > 0
      ? [`armspan does not know ${someOf(unknown_packages, 8)}; what it imports from there may reach further.`]
      : []),
    ...(hasFreeShell
      ? ['The commands that it can be given reach all that your account does, whatever the other rights say.']
      : []),
    ...suppressions.slice(0, 2).map(({ file, reason }) => `${file} ${reason}, which armspan does not obey.`),
  ];
}

/** What helps to understand the grid. */
export function remarksOf({
  declared,
  statements,
  copied_packages,
  unknown_programs,
  advice,
}: SubjectReport): string[] {
  return [
    ...advice.notes,
    ...(RIGHTS.every((right) => declared[right] === null) ? ['Its author declares nothing about its reach.'] : []),
    ...(statements.some(({ claim }) => claim === 'pre-approves')
      ? ['allowed-tools limits nothing: it lets those tools run without asking you, so it counts for Approval.']
      : []),
    ...(unknown_programs.length > 0
      ? [`armspan does not know what ${someOf(unknown_programs, 6)} can do beyond the commands shown.`]
      : []),
    ...(copied_packages.length > 0
      ? [`Its copies of ${someOf(copied_packages, 4)} count for what it asks of them, and are not audited.`]
      : []),
  ];
}
