import stringWidth from 'string-width';
import { plain } from '../plain.js';
import { UNPAINTED, type Paint } from './style.js';

/** A piece of text with its colour. It is made inert when it is laid out, so no caller has to remember to. */
export interface Span {
  text: string;
  paint?: Paint;
}

export function widthOf(text: string): number {
  return /^[ -~·≥●○…→]*$/.test(text) ? text.length : stringWidth(text);
}

/** Splits a word that is wider than the line. */
function pieces(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const found = [''];
  for (const character of word) {
    const last = found.pop() ?? '';
    found.push(...(widthOf(last + character) > width ? [last, character] : [last + character]));
  }
  return found;
}

export function wrap(text: string, width: number): string[] {
  const inert = plain(text);
  if (widthOf(inert) <= width) return [inert];
  const lines: string[] = [];
  for (const word of inert.split(' ').flatMap((whole) => pieces(whole, width))) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function truncate(text: string, width: number): string {
  const inert = plain(text.slice(0, 8 * width));
  return widthOf(inert) <= width ? inert : `${pieces(inert, width - 1)[0] ?? ''}…`;
}

const GAP = 2;

/** Rows of cells. Columns are as wide as their text; where that is too wide, the widest give way and wrap. */
export function table(rows: readonly (readonly Span[])[], width: number, indent = 2): string[] {
  const count = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const widths = Array.from({ length: count }, (_, column) =>
    rows.reduce((most, row) => Math.max(most, Math.min(width, widthOf(plain(row[column]?.text ?? '')))), 1),
  );
  while (indent + GAP * (count - 1) + widths.reduce((a, b) => a + b, 0) > width && Math.max(...widths) > 4) {
    widths[widths.indexOf(Math.max(...widths))] = Math.max(...widths) - 1;
  }
  return rows.flatMap((row) => {
    const cells = row.map(({ text }, column) => wrap(text, widths[column] ?? width));
    return Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_, line) => {
      const parts = cells.map((lines, column) => {
        const text = lines[line] ?? '';
        return (row[column]?.paint ?? UNPAINTED)(text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text)));
      });
      return (' '.repeat(indent) + parts.join(' '.repeat(GAP))).trimEnd();
    });
  });
}

export function paragraph(text: string, width: number, paint?: Paint, indent = 0): string[] {
  return table([[{ text, paint }]], width, indent);
}

/** Groups of lines with an empty line between them. */
export function sections(...groups: readonly (readonly string[])[]): string[] {
  return groups.filter((group) => group.length > 0).flatMap((group, index) => (index > 0 ? ['', ...group] : group));
}
