// Markdown in which others' text stays text: no markup, link, mention, table cell or runner command comes of it.
import { plain, withoutRunnerCommands } from '../plain.js';

const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '|': '&#124;' };

/** GitHub makes links, mentions, references, emoji and formulas of these even when they are escaped, but not in code. */
const LINKED = /[@$]|#\w|:[\w/+-]|[\p{L}\p{N}]\.\p{L}|www\.|\bGH-\d/iu;

function escape(inert: string): string {
  return inert.replace(/[<>&|]|[\\`*_[\]~#]/g, (character) => ENTITIES[character] ?? `\\${character}`);
}

function span(inert: string): string {
  if (inert.trim() === '') return '';
  if (!/[`|<\\]|^ | $/.test(inert)) return `\`${inert}\``;
  // Parsers disagree on a pipe or a backslash between backticks in a table, and all agree on entities.
  const escaped = escape(inert).replace(/[:.$]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<code>${escaped.replaceAll('@', '@<wbr>')}</code>`;
}

/** A path, name or line of source, shown as code. It may stand in a table cell. */
export function code(value: string): string {
  return span(plain(value));
}

function word(inert: string): string {
  if (!LINKED.test(inert)) return escape(inert);
  // The punctuation of the sentence around it stays outside the code.
  const start = inert.startsWith('(') ? 1 : 0;
  const end = inert.length - (/[).,;]{1,2}$/.exec(inert)?.[0].length ?? 0);
  return inert.slice(0, start) + span(inert.slice(start, end)) + inert.slice(end);
}

/** Any text as one inert line. It may start a paragraph, a heading, a list item or a table cell. */
export function text(value: string): string {
  return plain(value)
    .trim()
    .split(' ')
    .map(word)
    .join(' ')
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** The cells are Markdown: pass others' text through `text` or `code`. Empty when there are no rows. */
export function table(titles: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  return [titles, titles.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** The items are Markdown. */
export function list(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Joins blocks of Markdown, leaving out the empty ones. */
export function blocks(...parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join('\n\n');
}

/** A folded section. Markdown is not parsed in `summary`, which must be armspan's own words. */
export function details(summary: string, body: string): string {
  return body === '' ? '' : blocks(`<details><summary>${summary}</summary>`, body, '</details>');
}

/** The whole output, ready to print. */
export function document(...parts: readonly string[]): string {
  return withoutRunnerCommands(`${blocks(...parts)}\n`);
}
