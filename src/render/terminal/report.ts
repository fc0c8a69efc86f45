import type { AdviceWord } from '../../method/advice.js';
import { has } from '../../method/facts.js';
import { LEVEL_WORDS, RIGHTS } from '../../method/rights.js';
import type { Report, SubjectReport } from '../../report/types.js';
import { withoutRunnerCommands } from '../plain.js';
import { count, levelOf, methodOf, someOf } from '../wording.js';
import { paragraph, sections, table, truncate, type Span } from './layout.js';
import type { Style } from './style.js';
import { renderSubject } from './subject.js';

const TITLES = ['Files', 'Net', 'Exec', 'Secr', 'Pers', 'Appr'];
const WORDS: readonly AdviceWord[] = ['Run isolated', 'Restrict first', 'Keep confirmations on'];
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
  const tally = WORDS.map((word) => `${subjects.filter(({ advice }) => advice.word === word).length} ${word}`);
  const caution = (text: string, matches: (subject: SubjectReport) => boolean): Span[][] => {
    const names = subjects.filter(matches).map(({ name }) => name);
    return names.length > 0 ? [[{ text: '!', paint: style.level(2) }, { text: `${text}: ${someOf(names, 6)}.` }]] : [];
  };
  return sections(
    table([['Subject', ...TITLES, 'Advice'].map((text) => ({ text, paint: style.bold })), ...rows], width, 0),
    table(
      [
        ...caution('Sends local data', ({ facts }) => facts.some((fact) => has(fact, 'upload'))),
        ...caution('Not read in full', ({ unread }) => unread.length > 0),
        ...caution(
          'Imports packages that armspan does not know',
          ({ unknown_packages }) => unknown_packages.length > 0,
        ),
      ],
      width,
      0,
    ),
    [
      ...paragraph(`${count(subjects.length, 'subject')}: ${tally.join(', ')}.`, width),
      ...paragraph('These are the Code levels. For the evidence, read one folder or add --verbose.', width, style.dim),
    ],
  );
}

export function renderReport(report: Report, style: Style, verbose: boolean): string {
  const { subjects, strays } = report;
  const { width, dim } = style;
  const details =
    subjects.length === 1 || verbose ? subjects.map((subject) => renderSubject(subject, style, verbose)) : [];
  const links = strays.filter(({ reason }) => reason !== 'belongs to no subject');
  const others = strays.filter((stray) => !links.includes(stray)).map(({ file }) => file);
  const lines = sections(
    subjects.length > 1 ? overview(subjects, style) : [],
    ...details.map((detail) => (subjects.length > 1 ? [dim('─'.repeat(width)), ...detail] : detail)),
    [
      ...links
        .slice(0, verbose ? undefined : 5)
        .flatMap(({ file, reason }) => paragraph(`Not read: ${file} ${reason}.`, width)),
      ...(links.length > 5 && !verbose ? [`Not read: ${links.length - 5} more like these.`] : []),
      ...(others.length > 0
        ? paragraph(`Not read, as part of no subject: ${someOf(others, verbose ? Infinity : 3)}.`, width)
        : []),
    ],
    paragraph(
      `${LEVEL_WORDS.map((word, level) => `${level} ${word}`).join(' · ')} · ? unknown · ≥ at least`,
      width,
      dim,
    ).concat(paragraph(`Levels show capability, not guilt. ${methodOf(report)}`, width, dim)),
  );
  return withoutRunnerCommands(`${lines.join('\n')}\n`);
}
