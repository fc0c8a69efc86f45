import { formatLocation, type Cell, type CodeCell } from '../../method/cells.js';
import { highest, NOT_DECLARED, RIGHTS, titleOf, type Column, type Right } from '../../method/rights.js';
import { PLACE_KINDS, placesOf } from '../../report/places.js';
import type { ReportedFact, SubjectReport } from '../../report/types.js';
import { cautionsOf, count, identityOf, labelOf, levelOf, remarksOf, someOf } from '../wording.js';
import { paragraph, sections, table, truncate, type Span } from './layout.js';
import type { Style } from './style.js';

const SHOWN_STEPS = 5;
const SHOWN_PLACES = 8;

function cellSpan(right: Right, column: Column, cell: Cell | CodeCell, style: Style): Span {
  const meter = column === 'code' ? `${cell.level === null ? '···' : '●'.repeat(cell.level).padEnd(3, '○')} ` : '';
  return { text: `${meter}${levelOf(cell)} ${labelOf(right, column, cell)}`, paint: style.level(cell.level) };
}

function grid({ declared, code, lab, review }: SubjectReport, style: Style): string[] {
  const absent = (text: string): Span => ({ text, paint: style.dim });
  const rows = RIGHTS.map((right): Span[] => {
    const [stated, reviewed] = [declared[right], review?.values[right]];
    return [
      { text: titleOf(right) },
      stated ? cellSpan(right, 'declared', stated, style) : absent(NOT_DECLARED),
      cellSpan(right, 'code', code[right], style),
      lab ? cellSpan(right, 'lab', lab[right], style) : absent('not run'),
      ...(review ? [reviewed ? { text: levelOf(reviewed), paint: style.level(reviewed.level) } : absent('-')] : []),
    ];
  });
  const titles = ['', 'Declared', 'Code', 'Lab', ...(review ? ['Reviewer'] : [])];
  return table([titles.map((text) => ({ text, paint: style.bold })), ...rows], style.width);
}

function titled(title: string, rows: readonly (readonly Span[])[], style: Style): string[] {
  return rows.length === 0 ? [] : [...paragraph(title, style.width, style.bold), ...table(rows, style.width)];
}

function steps({ advice }: SubjectReport, style: Style, verbose: boolean): string[] {
  const shown = verbose ? advice.steps : advice.steps.slice(0, SHOWN_STEPS);
  const rows = shown.flatMap(({ text }, index): Span[][] => {
    const finding = advice.findings.find(({ step }) => step.text === text);
    const why =
      finding &&
      `${finding.summary} (${finding.by === 'reviewer' ? 'reviewer, ' : ''}${/^.*?#L[\d-]+/.exec(finding.evidence)?.[0] ?? finding.evidence})`;
    return [[{ text: `${index + 1}.` }, { text }], ...(why ? [[{ text: '' }, { text: why, paint: style.dim }]] : [])];
  });
  const hidden = advice.steps.length - shown.length;
  if (hidden > 0)
    rows.push([{ text: '' }, { text: `--verbose shows ${count(hidden, 'more step')}.`, paint: style.dim }]);
  return titled('Before you run it', rows, style);
}

function places({ facts }: SubjectReport, style: Style, verbose: boolean): string[] {
  const all = placesOf(facts);
  const rows = PLACE_KINDS.flatMap((kind): Span[][] => {
    const names = all.filter((place) => place.kind === kind).map(({ name }) => name);
    return names.length > 0
      ? [[{ text: kind, paint: style.dim }, { text: someOf(names, verbose ? Infinity : SHOWN_PLACES) }]]
      : [];
  });
  return titled('Where it reaches', rows, style);
}

function evidenceRows(
  cells: Partial<Record<Right, Cell | CodeCell | null>>,
  style: Style,
  showsZero: boolean,
): Span[][] {
  return RIGHTS.flatMap((right) => {
    const cell = cells[right];
    if (!cell || (!showsZero && !cell.level)) return [];
    const label = { text: `${titleOf(right)} ${levelOf(cell)}`, paint: style.level(cell.level) };
    return cell.evidence.split('; ').map((text, index) => [index === 0 ? label : { text: '' }, { text }]);
  });
}

function factLines(fact: ReportedFact, style: Style): string[] {
  const levels = RIGHTS.flatMap((right) => (fact.levels[right] === undefined ? [] : `${right} ${fact.levels[right]}`));
  const route = fact.route?.map((step) => `${step.name} (${formatLocation(step)})`).join(' → ');
  const paint = style.level(highest(Object.values(fact.levels)));
  return [
    ...paragraph(
      `${formatLocation(fact.at)} ${fact.reason} [${levels.join(', ') || 'raises nothing'}]`,
      style.width,
      paint,
      2,
    ),
    ...(fact.excerpt === '' ? [] : [`    ${style.dim('|')} ${truncate(fact.excerpt, style.width - 6)}`]),
    ...(route === undefined ? [] : paragraph(`via ${route}`, style.width, style.dim, 4)),
  ];
}

export function renderSubject(subject: SubjectReport, style: Style, verbose: boolean): string[] {
  const { name, advice, notation, review, facts, unread } = subject;
  const { width } = style;
  const reviewTitle = review ? `From the reviewer, ${review.reviewer}${review.fit ? ` (fit: ${review.fit})` : ''}` : '';
  const reviewRows = evidenceRows(review?.values ?? {}, style, true);
  return sections(
    [
      ...table([[{ text: advice.word, paint: style.advice(advice.word) }, { text: notation }]], width, 0),
      ...table(
        [
          [
            { text: truncate(name, width - 10), paint: style.bold },
            { text: identityOf(subject), paint: style.dim },
          ],
        ],
        width,
        0,
      ),
    ],
    grid(subject, style),
    table(
      cautionsOf(subject).map((text) => [{ text: '!', paint: style.level(2) }, { text }]),
      width,
    ),
    steps(subject, style, verbose),
    places(subject, style, verbose),
    titled('Evidence in the code', evidenceRows(subject.code, style, verbose), style),
    titled('What it declares', evidenceRows(subject.declared, style, true), style),
    review && reviewRows.length === 0
      ? paragraph(reviewTitle, width, style.bold)
      : titled(reviewTitle, reviewRows, style),
    verbose
      ? titled(
          'Not read',
          unread.map(({ file, reason }) => [{ text: `${file} ${reason}` }]),
          style,
        )
      : [],
    verbose && facts.length > 0 ? [style.bold('Every fact'), ...facts.flatMap((fact) => factLines(fact, style))] : [],
    remarksOf(subject).flatMap((text) => paragraph(text, width, style.dim)),
  );
}
