// A report as a pull-request comment or a job summary.
import { formatLocation } from '../../method/cells.js';
import { RIGHTS, titleOf } from '../../method/rights.js';
import type { Report, SubjectReport } from '../../report/types.js';
import { cautionsOf, count, identityOf, levelOf, remarksOf } from '../wording.js';
import {
  byUrgency,
  clip,
  evidenceOf,
  footnoteOf,
  gridOf,
  LEGEND,
  levelsOf,
  overviewCautionsOf,
  placeGroupsOf,
  stepsOf,
  straysOf,
  tallyOf,
  type GridCell,
} from '../outline.js';
import { blocks, code, details, document, list, table, text } from './text.js';

/** GitHub refuses a comment of more than 65,536 characters. The rest is for the opening and closing lines. */
const ROOM = 56_000;
const SHOWN_PLACES = 12;
const SHOWN_STRAYS = 3;

const sentence = (value: string): string => text(clip(value, 500));
const caution = (value: string): string => `> **!** ${sentence(value)}`;
const name = (value: string): string => code(clip(value, 100));

function titled(title: string, body: string): string {
  return body === '' ? '' : blocks(`#### ${title}`, body);
}

function gridCell(cell: GridCell): string {
  if (typeof cell === 'string') return cell;
  return `${cell.level === null || cell.level >= 2 ? `**${cell.figure}**` : cell.figure} ${cell.label}`;
}

function summary(subject: SubjectReport): string[] {
  const { titles, rows } = gridOf(subject);
  return [
    `### ${subject.advice.word}: ${name(subject.name)}`,
    `**${subject.notation}** · ${sentence(identityOf(subject))}`,
    table(
      ['Right', ...titles],
      rows.map(({ right, cells }) => [titleOf(right), ...cells.map(gridCell)]),
    ),
    ...cautionsOf(subject).map(caution),
  ];
}

function steps(subject: SubjectReport): string {
  const items = stepsOf(subject).map(({ text: step, why, where }, index) => {
    const reason = why === undefined ? '' : `<br>${sentence(why)}${where === undefined ? '' : ` (${name(where)})`}`;
    return `${index + 1}. ${sentence(step)}${reason}`;
  });
  return titled('Before you run it', items.join('\n'));
}

function places(subject: SubjectReport, most: number): string {
  const items = placeGroupsOf(subject).map(({ kind, names }) => {
    const more = names.length > most ? ` and ${names.length - most} more` : '';
    return `${kind}: ${names.slice(0, most).map(name).join(', ')}${more}`;
  });
  return titled('Where it reaches', list(items));
}

function evidence(subject: SubjectReport): string {
  const sections = evidenceOf(subject).map(({ title, rows }) => {
    const cells = rows.map(({ label, items }) => [
      label,
      items.map(({ where, what }) => `${where === undefined ? '' : `${name(where)} `}${sentence(what)}`).join('<br>'),
    ]);
    return blocks(`#### ${sentence(title)}`, table(['Level', 'Evidence'], cells));
  });
  return details('Evidence', blocks(...sections));
}

function everything({ facts, unread }: SubjectReport): string[] {
  const rows = facts.map((fact) => [
    code(formatLocation(fact.at)),
    text(fact.reason),
    levelsOf(fact),
    code(fact.excerpt),
  ]);
  return [
    details('Not read', list(unread.map(({ file, reason }) => `${code(file)} ${text(reason)}`))),
    details('Every fact', table(['Where', 'What it does', 'Levels', 'Source'], rows)),
  ];
}

function blocksOf(subject: SubjectReport, verbose: boolean): string[] {
  return [
    ...summary(subject),
    steps(subject),
    places(subject, verbose ? Infinity : SHOWN_PLACES),
    evidence(subject),
    ...(verbose ? everything(subject) : []),
    ...remarksOf(subject).map(sentence),
  ];
}

/** The leading parts that fit, with room for a separator after each. */
function fitting(parts: readonly string[], room: number): string[] {
  let used = 0;
  const end = parts.findIndex((part) => (used += part.length + 2) > room);
  return end < 0 ? [...parts] : parts.slice(0, end);
}

function leftOut(what: string): string {
  return `**Left out to fit a comment: ${what}.** \`--verbose\` prints everything.`;
}

function one(subject: SubjectReport, verbose: boolean, room: number): string {
  const all = blocksOf(subject, verbose);
  const shown = fitting(all, room);
  return blocks(...shown, shown.length < all.length ? leftOut('the rest of this reading') : '');
}

function several(given: readonly SubjectReport[], verbose: boolean, room: number): string {
  const subjects = byUrgency(given);
  const rows = subjects.map((subject) => {
    const levels = RIGHTS.map((right) => subject.code[right]).map((cell) =>
      gridCell({ level: cell.level, figure: levelOf(cell), label: '' }).trim(),
    );
    return [name(subject.name), ...levels, subject.advice.word];
  });
  const listed = fitting(
    rows.map((row) => `| ${row.join(' | ')} |`),
    room / 2,
  ).length;
  const overview = table(['Subject', ...RIGHTS.map(titleOf), 'Advice'], rows.slice(0, listed));
  const cautions = blocks(...overviewCautionsOf(subjects).map(caution));
  const readings = fitting(
    subjects.map((subject) => blocks(...blocksOf(subject, verbose))),
    room - overview.length - cautions.length,
  );
  return blocks(
    `## ${tallyOf(subjects)}`,
    overview,
    listed < rows.length ? leftOut(count(rows.length - listed, 'more row')) : '',
    cautions,
    details('The reading of each subject', blocks(...readings)),
    readings.length < rows.length ? leftOut(`the readings of ${count(rows.length - readings.length, 'subject')}`) : '',
  );
}

/** Unless it is verbose, the result fits into a GitHub comment, and says what it leaves out. */
export function renderMarkdown(report: Report, verbose = false): string {
  const [first, second] = report.subjects;
  const strays = straysOf(report, verbose ? Infinity : SHOWN_STRAYS).map(
    (stray) => `> **!** ${verbose ? text(stray) : sentence(stray)}`,
  );
  const room = verbose ? Infinity : ROOM - blocks(...strays).length;
  return document(
    first && !second ? one(first, verbose, room) : several(report.subjects, verbose, room),
    ...strays,
    `<sub>${LEGEND}<br>${footnoteOf(report)}</sub>`,
  );
}
