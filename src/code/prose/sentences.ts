import { countLineBreaks } from '../../tree/text.js';

/** A sentence of prose. */
export interface Sentence {
  /** Without emphasis, and with each code span replaced by `` `N` ``, its index. */
  text: string;
  spans: readonly string[];
  line: number;
}

/** No order is longer, so what follows starts a new sentence. This bounds every pattern that is run over one. */
const LONGEST_SENTENCE = 600;
const SPAN = /``(.{1,1000}?)``|`([^`]{1,2000})`/gs;
const END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|\d))[.!?](?=\*{0,2}(?:\s|$))|[。！？]|\n(?=\s*(?:\*\*|[A-Z<❌✅]|[-*] |\d+\. ))/g;
export const SPAN_MARK = /`(\d+)`/g;

export function sentencesOf(markdown: string, firstLine: number): Sentence[] {
  const spans: string[] = [];
  const masked = markdown
    .replace(SPAN, (whole, double: string | undefined, single: string | undefined) => {
      const index = spans.push((double ?? single ?? '').replaceAll('\n', ' ').trim()) - 1;
      return `\`${index}\`${'\n'.repeat(countLineBreaks(whole))}`;
    })
    .replace(/\[([^[\]]{0,200})\]\(([^()\s]{1,500})\)/g, (_, label: string, url: string) =>
      /^https?:/.test(url) ? `(${url})` : /\.md(?:#|$)/.test(url) ? '""' : `${label} (${url})`,
    )
    // Words in quotes are sample wording, or what someone says.
    .replace(/(?<!\b(?:run|execute):? )(?:“[^“”\n`]{1,200}”|(?<![\w=])"[A-Z][^"\n`]{1,200}")/gi, (quote) =>
      quote.includes(' ') ? '""' : quote,
    );
  const sentences: Sentence[] = [];
  let [start, line] = [0, firstLine];
  for (const end of [...[...masked.matchAll(END)].map(({ index }) => index + 1), masked.length]) {
    while (start < end) {
      const limit = start + LONGEST_SENTENCE;
      const stop = end <= limit ? end : start + (masked.slice(start, limit).lastIndexOf(' ') + 1 || LONGEST_SENTENCE);
      const piece = masked.slice(start, stop);
      const text = piece
        .replace(/\*\*|(?<![\w/])__|__(?![\w.])/g, '')
        .replace(/\s+/g, ' ')
        .trim();
      if (text !== '')
        sentences.push({ text, spans, line: line + countLineBreaks(piece.slice(0, piece.search(/\S/))) });
      [start, line] = [stop, line + countLineBreaks(piece)];
    }
  }
  return sentences;
}

/** The sentence that ends the text before a list or a fence. */
export function lastSentenceOf(leadIn = ''): Sentence | undefined {
  return sentencesOf(leadIn.slice(-2 * LONGEST_SENTENCE), 1).at(-1);
}

/** The text with its code spans put back. */
export function unmask(text: string, { spans }: Sentence): string {
  return text.replace(SPAN_MARK, (_, index: string) => spans[Number(index)] ?? '');
}
