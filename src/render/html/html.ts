// HTML in which every value is text unless it was built here, so that no caller has to remember to escape.
import { plain } from '../plain.js';

class Html {
  constructor(readonly markup: string) {}
}
export type { Html };

/** `false` and `undefined` stand for nothing, so that `condition && html` works. */
export type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for an element or a quoted attribute, of HTML or SVG. A CI runner that prints the page finds no command in it. */
export function escapeHtml(text: string): string {
  return plain(text).replace(/[&<>"'[]|:(?=:)/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Html) return content.markup;
  return typeof content === 'object' ? content.map(markupOf).join('') : escapeHtml(String(content));
}

/** A template tag. Values belong in elements and quoted attributes, never in a URL, a style or a script. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  // The indentation of the source is of no use in the page.
  return new Html(parts.map((part, index) => part.replace(/\n\s+/g, '\n') + markupOf(values[index])).join(''));
}

/** Markup of armspan's own, such as its style sheet. */
export function trusted(markup: string): Html {
  return new Html(markup);
}
