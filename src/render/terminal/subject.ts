import { formatLocation } from '../../method/cells.js';
import { highest, titleOf } from '../../method/rights.js';
import type { ReportedFact, SubjectReport } from '../../report/types.js';
import { evidenceOf, gridOf, levelsOf, placeGroupsOf, routeOf, stepsOf, type GridCell } from '../outline.js';
import { cautionsOf, count, identityOf, remarksOf, someOf } from '../wording.js';
import { paragraph, sections, table, truncate, type Span } from './layout.js';
import type { Style } from './style.js';

const SHOWN_STEPS = 5;
const SHOWN_PLACES = 8;
const BLANK: Span = { text: '' };

function cellSpan(cell: GridCell, title: string | undefined, style: Style): Span {
  if (typeof cell === 'string') return { text: cell, paint: style.dim };
  const { level, figure, label } = cell;
  const meter = level === null ? '···' : '●'.repeat(level).padEnd(3, '○');
  return { text: `${title === 'Code' ? `${meter} ` : ''}${figure} ${label}`, paint: style.level(level) };
}

function grid(subject: SubjectReport, style: Style): string[] {
  const { titles, rows } = gridOf(subject);
  const body = rows.map(({ right, cells }) => [
    { text: titleOf(right) },
    ...cells.map((cell, index) => cellSpan(cell, titles[index], style)),
  ]);
  return table([[BLANK, ...titles.map((text) => ({ text, paint: style.bold }))], ...body], style.width);
}

export function cautions(texts: readonly string[], style: Style, indent: number): string[] {
  return table(
    texts.map((text) => [{ text: '!', paint: style.level(2) }, { text }]),
    style.width,
    indent,
  );
}

function titled(title: string, rows: readonly (readonly Span[])[], style: Style): string[] {
  return [...paragraph(title, style.width, style.bold), ...table(rows, style.width)];
}

function steps(subject: SubjectReport, style: Style, verbose: boolean): string[] {
  const all = stepsOf(subject);
  const shown = verbose ? all : all.slice(0, SHOWN_STEPS);
  const rows = shown.flatMap(({ text, why, where }, index): Span[][] => [
    [{ text: `${index + 1}.` }, { text }],
    ...(why === undefined
      ? []
      : [[BLANK, { text: where === undefined ? why : `${why} (${where})`, paint: style.dim }]]),
  ]);
  const hidden = all.length - shown.length;
  if (hidden > 0) rows.push([BLANK, { text: `--verbose shows ${count(hidden, 'more step')}.`, paint: style.dim }]);
  return rows.length > 0 ? titled('Before you run it', rows, style) : [];
}

function places(subject: SubjectReport, style: Style, verbose: boolean): string[] {
  const rows = placeGroupsOf(subject).map(({ kind, names }) => [
    { text: kind, paint: style.dim },
    { text: someOf(names, verbose ? Infinity : SHOWN_PLACES) },
  ]);
  return rows.length > 0 ? titled('Where it reaches', rows, style) : [];
}

function evidence(subject: SubjectReport, style: Style): string[][] {
  return evidenceOf(subject).map(({ title, rows }) => {
    const lines = rows.flatMap(({ label, items }) =>
      items.map(({ where, what }, index) => [
        index === 0 ? { text: label, paint: style.dim } : BLANK,
        { text: where === undefined ? what : `${where} ${what}` },
      ]),
    );
    return titled(title, lines, style);
  });
}

function factLines(fact: ReportedFact, style: Style): string[] {
  const route = routeOf(fact);
  const paint = style.level(highest(Object.values(fact.levels)));
  return [
    ...paragraph(`${formatLocation(fact.at)} ${fact.reason} [${levelsOf(fact)}]`, style.width, paint, 2),
    ...(fact.excerpt === '' ? [] : [`    ${style.dim('|')} ${truncate(fact.excerpt, style.width - 6)}`]),
    ...(route === undefined ? [] : paragraph(`via ${route}`, style.width, style.dim, 4)),
  ];
}

export function renderSubject(subject: SubjectReport, style: Style, verbose: boolean): string[] {
  const { name, advice, notation, facts, unread } = subject;
  const { width } = style;
  const headline = [{ text: advice.word, paint: style.advice(advice.word) }, { text: notation }];
  const identity = [
    { text: truncate(name, width - 10), paint: style.bold },
    { text: identityOf(subject), paint: style.dim },
  ];
  return sections(
    [headline, identity].flatMap((row) => table([row], width, 0)),
    grid(subject, style),
    cautions(cautionsOf(subject), style, 2),
    steps(subject, style, verbose),
    places(subject, style, verbose),
    ...evidence(subject, style),
    verbose && unread.length > 0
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
