// What a page or a comment says of a report, as plain strings. Each format makes them inert as it lays them out.
import { formatLocation, type Cell, type CodeCell } from '../method/cells.js';
import { has } from '../method/facts.js';
import { LEVEL_WORDS, NOT_DECLARED, RIGHTS, titleOf, type Column, type Level, type Right } from '../method/rights.js';
import { PLACE_KINDS, placesOf, type PlaceKind } from '../report/places.js';
import type { Report, ReportedFact, SubjectReport } from '../report/types.js';
import { count, labelOf, levelOf, methodOf, someOf } from './wording.js';

export const LEGEND = `${LEVEL_WORDS.map((word, level) => `${level} ${word}`).join(' · ')} · ? unknown · ≥ at least`;
const WORDS = ['Run isolated', 'Restrict first', 'Keep confirmations on'] as const;

export function footnoteOf(report: Pick<Report, 'method' | 'rulings'>): string {
  return `Levels show capability, not guilt. ${methodOf(report)}`;
}

export function tallyOf(subjects: readonly SubjectReport[]): string {
  const tally = WORDS.map((word) => `${subjects.filter(({ advice }) => advice.word === word).length} ${word}`);
  return `${count(subjects.length, 'subject')}: ${tally.join(', ')}.`;
}

/** What a table of many subjects must not hide. */
export function overviewCautionsOf(subjects: readonly SubjectReport[]): string[] {
  const caution = (text: string, matches: (subject: SubjectReport) => boolean): string[] => {
    const names = subjects.filter(matches).map(({ name }) => clip(name, 60));
    return names.length > 0 ? [`${text}: ${someOf(names, 6)}.`] : [];
  };
  return [
    ...caution('Sends local data', ({ facts }) => facts.some((fact) => has(fact, 'upload'))),
    ...caution('Not read in full', ({ unread }) => unread.length > 0),
    ...caution('Imports packages that armspan does not know', ({ unknown_packages }) => unknown_packages.length > 0),
  ];
}

/** Those that need most care first, so that whatever a limit cuts off matters least. */
export function byUrgency(subjects: readonly SubjectReport[]): SubjectReport[] {
  return subjects.toSorted((a, b) => WORDS.indexOf(a.advice.word) - WORDS.indexOf(b.advice.word));
}

/** A value of the grid, or the words that say why there is none. */
export type GridCell = { level: Level | null; figure: string; label: string } | string;

export interface Grid {
  titles: string[];
  rows: { right: Right; cells: GridCell[] }[];
}

export function gridCellOf(right: Right, column: Column, cell: Cell | CodeCell): Exclude<GridCell, string> {
  return { level: cell.level, figure: levelOf(cell), label: labelOf(right, column, cell) };
}

export function gridOf({ declared, code, lab, review }: SubjectReport): Grid {
  const cellOr = (absent: string, right: Right, column: Column, cell?: Cell | null): GridCell =>
    cell ? gridCellOf(right, column, cell) : absent;
  return {
    titles: ['Declared', 'Code', 'Lab', ...(review ? ['Reviewer'] : [])],
    rows: RIGHTS.map((right) => ({
      right,
      cells: [
        cellOr(NOT_DECLARED, right, 'declared', declared[right]),
        gridCellOf(right, 'code', code[right]),
        cellOr('not run', right, 'lab', lab?.[right]),
        ...(review ? [cellOr('no value', right, 'code', review.values[right])] : []),
      ],
    })),
  };
}

export interface EvidenceItem {
  /** `server.js#L31`. Absent where there is no line, as for "none found". */
  where?: string;
  what: string;
}

export function evidenceItemsOf(evidence: string): EvidenceItem[] {
  return evidence.split('; ').map((item) => {
    const [, where, what = item] = /^([^#]+#L[\d-]+) (.*)$/s.exec(item) ?? [];
    return { where, what };
  });
}

export interface EvidenceSection {
  title: string;
  rows: { label: string; items: EvidenceItem[] }[];
}

export function evidenceOf({ code, declared, lab, review }: SubjectReport): EvidenceSection[] {
  const rowsOf = (cells: Partial<Record<Right, Cell | null>>, showsZero: boolean): EvidenceSection['rows'] =>
    RIGHTS.flatMap((right) => {
      const cell = cells[right];
      if (!cell || (!showsZero && !cell.level)) return [];
      return { label: `${titleOf(right)} ${levelOf(cell)}`, items: evidenceItemsOf(cell.evidence) };
    });
  const sections = [
    { title: 'Evidence in the code', rows: rowsOf(code, false) },
    { title: 'What it declares', rows: rowsOf(declared, true) },
    { title: 'Seen in the lab', rows: rowsOf(lab ?? {}, false) },
  ].filter(({ rows }) => rows.length > 0);
  if (!review) return sections;
  const title = `From the reviewer, ${review.reviewer}${review.fit ? ` (fit: ${review.fit})` : ''}`;
  return [...sections, { title, rows: rowsOf(review.values, true) }];
}

export interface ExplainedStep {
  text: string;
  why?: string;
  where?: string;
}

export function stepsOf({ advice }: SubjectReport): ExplainedStep[] {
  return advice.steps.map(({ text }) => {
    const finding = advice.findings.find(({ step }) => step.text === text);
    if (!finding) return { text };
    const why = `${finding.summary}${finding.by === 'reviewer' ? ' (reviewer)' : ''}`;
    return { text, why, where: evidenceItemsOf(finding.evidence)[0]?.where };
  });
}

export function placeGroupsOf({ facts }: SubjectReport): { kind: PlaceKind; names: string[] }[] {
  const all = placesOf(facts);
  return PLACE_KINDS.map((kind) => ({
    kind,
    names: all.filter((place) => place.kind === kind).map(({ name }) => name),
  })).filter(({ names }) => names.length > 0);
}

/** `files 2, persistence 1` */
export function levelsOf({ levels }: ReportedFact): string {
  const raised = RIGHTS.flatMap((right) => (levels[right] === undefined ? [] : `${right} ${levels[right]}`));
  return raised.join(', ') || 'raises nothing';
}

export function routeOf({ route }: ReportedFact): string | undefined {
  return route?.map((step) => `${step.name} (${formatLocation(step)})`).join(' → ');
}

/** What lies in the sources, belongs to no subject and was not read. */
export function straysOf({ strays }: Report, most: number): string[] {
  const links = strays.filter(({ reason }) => reason !== 'belongs to no subject');
  const others = strays.filter(({ reason }) => reason === 'belongs to no subject').map(({ file }) => file);
  return [
    ...links.slice(0, most).map(({ file, reason }) => `Not read: ${file} ${reason}.`),
    ...(links.length > most ? [`Not read: ${links.length - most} more like these.`] : []),
    ...(others.length > 0 ? [`Not read, as part of no subject: ${someOf(others, most)}.`] : []),
  ];
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
