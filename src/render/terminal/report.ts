import { RIGHTS } from '../../method/rights.js';
import type { Report, SubjectReport } from '../../report/types.js';
import { footnoteOf, LEGEND, overviewCautionsOf, straysOf, tallyOf } from '../outline.js';
import { withoutRunnerCommands } from '../plain.js';
import { levelOf } from '../wording.js';
import { paragraph, sections, table, truncate, type Span } from './layout.js';
import type { Style } from './style.js';
import { cautions, renderSubject } from './subject.js';

const TITLES = ['Files', 'Net', 'Exec', 'Secr', 'Pers', 'Appr'];
/** All of a row but the name. */
const FIXED_WIDTH = 59;

function overview(subjects: readonly SubjectReport[], style: Style): string[] {
  const { width } = style;
  const rows = subjects.map(({ name, code, advice }): Span[] => [
    { text: truncate(name, Math.max(12, width - FIXED_WIDTH)) },
    ...RIGHTS.map((right) => ({
      text: levelOf(code[right]),
      paint: code[right].level === 0 ? style.dim : style.level(code[right].level),
    })),
    { text: advice.word, paint: style.advice(advice.word) },
  ]);
  return sections(
    table([['Subject', ...TITLES, 'Advice'].map((text) => ({ text, paint: style.bold })), ...rows], width, 0),
    cautions(overviewCautionsOf(subjects), style, 0),
    [
      ...paragraph(tallyOf(subjects), width),
      ...paragraph('These are the Code levels. For the evidence, read one folder or add --verbose.', width, style.dim),
    ],
  );
}

export function renderReport(report: Report, style: Style, verbose: boolean): string {
  const { subjects } = report;
  const { width, dim } = style;
  const isTable = subjects.length > 1;
  const details = !isTable || verbose ? subjects.map((subject) => renderSubject(subject, style, verbose)) : [];
  const lines = sections(
    isTable ? overview(subjects, style) : [],
    details.flatMap((detail, index) =>
      isTable ? [...(index > 0 ? [''] : []), dim('─'.repeat(width)), ...detail] : detail,
    ),
    straysOf(report, verbose ? Infinity : 3).flatMap((text) => paragraph(text, width)),
    [LEGEND, footnoteOf(report)].flatMap((text) => paragraph(text, width, dim)),
  );
  return withoutRunnerCommands(`${lines.join('\n')}\n`);
}
