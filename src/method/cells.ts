import type { Location } from './facts.js';
import { highest, type Level, type Right } from './rights.js';

/** A level with the line that shows it. */
export interface Reading {
  right: Right;
  level: Level;
  at: Location;
  /** What the line does, as a phrase: "writes ~/.zshrc". */
  reason: string;
  /** The target could not be followed, so the true level may be higher. */
  uncertain?: boolean;
}

/** One value of the grid. A `level` of null is "?". */
export interface Cell {
  readonly level: Level | null;
  readonly evidence: string;
}

/** A value of the Code column. When it is not complete, its level is a lower bound. */
export interface CodeCell extends Cell {
  readonly complete: boolean;
}

const ITEMS_IN_EVIDENCE = 3;

/** Why a right at level 3 matters: the method asks for one such sentence with every 3. */
const JUSTIFICATIONS: Readonly<Record<Right, string>> = {
  files: 'That can change or remove files far beyond the project.',
  network: 'That opens a way in, or takes local data where no text says.',
  execution: "That gives rights beyond the user's own account.",
  secrets: 'That opens logins which were never handed to it.',
  persistence: 'That keeps acting after this run has ended.',
  approval: 'That removes the step at which a person could refuse.',
};

export function formatLocation({ file, line, end_line }: Location): string {
  // These characters separate the items of an evidence line, so a file name may not hold them bare.
  const name = file.replace(/[;#\p{Cc}]/gu, encodeURIComponent);
  return `${name}#L${line}${end_line !== undefined && end_line > line ? `-${end_line}` : ''}`;
}

/** Text that cannot be mistaken for a further item, or break the line. */
function phrase(text: string): string {
  const plain = text.replaceAll(';', ',').replace(/\s+/g, ' ').trim();
  if (plain === '') throw new Error('a cell cannot be built without evidence');
  return plain;
}

export function formatEvidence(at: Location, reason: string): string {
  return `${formatLocation(at)} ${phrase(reason)}`;
}

/** The highest of the readings of one right, with their lines as evidence. */
export function cellOf(readings: readonly Reading[]): Cell & { level: Level } {
  const level = highest(readings.map((reading) => reading.level));
  const byReason = new Map<string, Reading>();
  for (const reading of readings) {
    if (reading.level === level && !byReason.has(reading.reason)) byReason.set(reading.reason, reading);
  }
  const shown = [...byReason.values()].slice(0, ITEMS_IN_EVIDENCE);
  if (!shown[0]) throw new Error('a cell cannot be built without evidence');
  const items = shown.map(({ at, reason }) => formatEvidence(at, reason)).join('; ');
  return { level, evidence: level === 3 ? `${items}. ${JUSTIFICATIONS[shown[0].right]}` : items };
}

export function zeroCell(searched: string): Cell {
  return { level: 0, evidence: `none found: ${phrase(searched)}` };
}

export function unknownCell(why: string): Cell {
  return { level: null, evidence: `no evidence: ${phrase(why)}` };
}
