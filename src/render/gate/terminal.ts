import { formatLocation } from '../../method/cells.js';
import { withoutRunnerCommands } from '../plain.js';
import { paragraph, sections, table, truncate, type Span } from '../terminal/layout.js';
import { UNPAINTED, type Paint, type Style } from '../terminal/style.js';
import type { Section, Tone, View } from './view.js';

/** The indent, the widest label of a diff or a check, and the gap after it. */
const MARGIN = 12;

function paintOf(tone: Tone, style: Style): Paint {
  return { bad: style.level(3), caution: style.level(2), good: style.level(0), plain: UNPAINTED }[tone];
}

function renderSection({ title, detail, items }: Section, style: Style): string[] {
  const { width, bold, dim } = style;
  const rows = items.flatMap(({ label, tone, text, at, excerpt }, index): Span[][] => {
    const below = (line: string): Span[] => [{ text: '' }, { text: line, paint: dim }];
    // One line of source often adds several things, and is shown once, after the last.
    const next = items[index + 1];
    const isShownNext = at && next?.at && formatLocation(at) === formatLocation(next.at) && next.excerpt === excerpt;
    return [
      [{ text: label, paint: paintOf(tone, style) }, { text }],
      ...(at && !isShownNext ? [below(formatLocation(at))] : []),
      ...(excerpt && !isShownNext ? [below(`| ${truncate(excerpt, width - MARGIN - 2)}`)] : []),
    ];
  });
  const heading = [
    { text: truncate(title, width - 10), paint: bold },
    { text: detail, paint: dim },
  ];
  return [...table([heading], width, 0), ...table(rows, width)];
}

export function renderTerminal(view: View, style: Style): string {
  const { width, bold, dim } = style;
  const verdict = { text: view.verdict, paint: (text: string) => bold(paintOf(view.tone, style)(text)) };
  const lines = sections(
    table([[verdict, { text: view.summary }]], width, 0),
    ...view.sections.map((section) => renderSection(section, style)),
    view.notes.flatMap((note) => paragraph(note, width, dim)),
  );
  return withoutRunnerCommands(`${lines.join('\n')}\n`);
}
