import { Data } from './data.js';
import { parseJson, parseYaml } from './formats.js';
import { countLineBreaks } from './text.js';

export interface MarkdownFile {
  frontmatter: Data;
  /** The text after the frontmatter, preceded by as many empty lines, so that line numbers hold. */
  body: string;
}

/** Also bounds how deep a JSON value can nest. */
const LONGEST_JSON = 4000;
/** Longer frontmatter is read key by key, and past that many keys each value is plain text. */
const LONGEST_YAML = 200_000;
const MOST_PARSED_KEYS = 1000;

function tryYaml(text: string, firstLine: number): Data | undefined {
  try {
    const { data, fault } = parseYaml(text.length > LONGEST_YAML ? '' : text, firstLine);
    return fault === undefined && data.entries.length > 0 ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Reads each top-level key by itself, so that one sloppy value costs nothing else, as in the most lenient client. */
function recoverFields(text: string, firstLine: number): Data {
  const fields: [string, Data][] = [];
  let line = firstLine;
  for (const block of text.split(/\n(?=[\w-]+[ \t]*:)/)) {
    const [, key, rest = ''] = /^([\w-]+)[ \t]*:(.*)$/s.exec(block) ?? [];
    if (key !== undefined && fields.length >= MOST_PARSED_KEYS) fields.push([key, new Data(rest.trim(), line)]);
    else if (key !== undefined) {
      const yaml = tryYaml(`${key}: ${rest.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))}`, line);
      const json = /^\s*\{/.test(rest) && rest.length < LONGEST_JSON ? parseJson(rest, line) : undefined;
      fields.push([
        key,
        json?.fault === undefined && json ? json.data : (yaml?.get(key) ?? json?.data ?? new Data(rest.trim(), line)),
      ]);
    }
    line += countLineBreaks(block) + 1;
  }
  return new Data(new Map(fields), firstLine);
}

export function splitFrontmatter(text: string): MarkdownFile {
  const opening = /^\s*---[ \t]*\n/.exec(text)?.[0];
  const closing = opening === undefined ? null : /^(?:---|\.\.\.)[ \t]*$/m.exec(text.slice(opening.length));
  if (opening === undefined || !closing) return { frontmatter: Data.NONE, body: text };
  const source = text.slice(opening.length, opening.length + closing.index);
  const firstLine = countLineBreaks(opening) + 1;
  // YAML would take the comments of a JSON5 value for parts of its keys.
  const hasJson5Comment = /^metadata:\s{0,9}\{/m.test(source) && /\s\/[/*]/.test(source);
  const frontmatter = (hasJson5Comment ? undefined : tryYaml(source, firstLine)) ?? recoverFields(source, firstLine);
  // Between two rules with no field stands ordinary text, which the agent reads.
  if (frontmatter.entries.length === 0) return { frontmatter: Data.NONE, body: text };
  const end = opening.length + closing.index + closing[0].length;
  return { frontmatter, body: '\n'.repeat(countLineBreaks(text.slice(0, end))) + text.slice(end) };
}
