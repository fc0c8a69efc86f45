import MarkdownIt from 'markdown-it';
import type { Data } from './data.js';
import { splitFrontmatter } from './frontmatter.js';
import type { TreeFile } from './tree.js';

/** A piece of a Markdown file, with what stands around it. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'item' | 'cell' | 'code' | 'too-deep';
  /** As written, inline marks included. */
  text: string;
  /** The line on which `text` starts. */
  line: number;
  /** A fence's language, in lower case. */
  language: string;
  /** The headings that it stands under, outermost first. */
  headings: readonly string[];
  /** What introduces it, nearest first: the text before a fence or a list, the items that it is nested in, a column's title, and for the first column the next titles too. */
  leadIns: readonly string[];
}

export interface Document {
  frontmatter: Data;
  body: string;
  blocks: Block[];
}

const DEEPEST_BLOCK = 100;
/** Prompts are often divided by tags on lines of their own, which would glue the Markdown inside into one paragraph. */
const SECTION_TAG = /^[ \t]{0,40}<\/?[a-z][\w-]{0,40}(?: [\w-]{1,20}="[\w .,-]{0,60}"){0,4}>[ \t]*$/gm;

let parser: InstanceType<typeof MarkdownIt> | undefined;

function parseBlocks(body: string, lineOffset: number, outer: readonly string[], depth: number): Block[] {
  // An agent sees HTML and its comments as text, so they are left as text. Inline marks are read by the callers.
  parser ??= new MarkdownIt({ html: false, maxNesting: DEEPEST_BLOCK }).disable(['inline', 'reference']);
  const tokens = parser.parse(body, {});
  const blocks: Block[] = [];
  const headingAt: string[] = [];
  let headings = outer;
  let lists: string[] = [];
  let previous = '';
  let titles: string[] = [];
  let column = 0;
  let line = 1;

  const add = (kind: Block['kind'], text: string, leadIns: string[], language = ''): void => {
    blocks.push({ kind, text, line, language, headings, leadIns: leadIns.filter(Boolean) });
  };
  tokens.forEach((token, index) => {
    line = token.map ? token.map[0] + 1 + lineOffset : line;
    // The parser drops what lies deeper.
    if (token.level >= DEEPEST_BLOCK - 1) add('too-deep', '', []);
    const opener = tokens[index - 1];
    if (token.type.endsWith('_list_open')) lists = [previous, ...lists];
    else if (token.type.endsWith('_list_close')) lists = lists.slice(1);
    else if (token.type === 'table_open') titles = [];
    else if (token.type === 'tr_open') column = 0;
    else if (token.type === 'fence') {
      line++;
      add('code', token.content, [previous, ...lists], (/^[\w+#!-]*/.exec(token.info.trim())?.[0] ?? '').toLowerCase());
    } else if (token.type === 'code_block') {
      // Indented text is as often prose inside a tag as it is code.
      if (!token.content.includes('```')) add('code', token.content, [previous, ...lists]);
      if (depth < 8) for (const block of parseBlocks(token.content, line - 1, headings, depth + 1)) blocks.push(block);
    } else if (token.type !== 'inline') return;
    else if (opener?.type === 'th_open') titles.push(token.content);
    else if (opener?.type === 'td_open')
      add('cell', token.content, [titles[column++] ?? '', previous, ...(column === 1 ? titles.slice(1, 3) : [])]);
    else if (opener?.type === 'heading_open') {
      headingAt.length = Number(opener.tag.slice(1)) - 1;
      headings = [...outer, ...headingAt.filter(Boolean)];
      add('heading', token.content, []);
      // A title names the whole text, and says nothing of one part.
      headingAt.push(opener.tag === 'h1' ? '' : token.content);
      headings = [...outer, ...headingAt.filter(Boolean)];
      previous = '';
    } else {
      add(lists.length > 0 ? 'item' : 'paragraph', token.content, lists);
      previous = token.content;
    }
  });
  return blocks;
}

export function parseMarkdown(text: string): Document {
  const { frontmatter, body } = splitFrontmatter(text);
  return { frontmatter, body, blocks: parseBlocks(body.replace(SECTION_TAG, ''), 0, [], 0) };
}

const documents = new WeakMap<TreeFile, Document>();

export function loadMarkdown(file: TreeFile): Document {
  const document = documents.get(file) ?? parseMarkdown(file.text());
  documents.set(file, document);
  return document;
}
