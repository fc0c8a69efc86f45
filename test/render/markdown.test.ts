import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from '../../src/index.js';
import { renderMarkdown } from '../../src/render/markdown/report.js';
import { code, table, text } from '../../src/render/markdown/text.js';
import { plain } from '../../src/render/plain.js';
import { cautionsOf, remarksOf } from '../../src/render/wording.js';
import { folderOf } from '../support/folder.js';
import { skill } from '../support/read.js';
import { EXAMPLES } from './support/cli.js';
import { elementsOf, parseMarkdown, tablesOf, textOf } from './support/pages.js';

const PIECES = [
  ...'\\`*_{}[]()<>#+-=.!|~&$@:; \n\x1b1a',
  '&amp;',
  'https://',
  'www.',
  'a.example',
  '<b>',
  '```',
  '    ',
];
const unruly = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
const squeezed = (value: string) => value.replace(/\s+/g, ' ').trim();

describe.each([
  ['text', text],
  ['code', code],
])('%s', (_, inert) => {
  it('reads back as it was, alone and in a table', () => {
    const property = fc.property(unruly, (value) => {
      const page = parseMarkdown(inert(value));
      expect(squeezed(textOf(page))).toBe(squeezed(plain(value)));
      expect(elementsOf(page).filter(({ tagName }) => !/^(html|head|body|p|code|wbr)$/.test(tagName))).toEqual([]);
      const [rows] = tablesOf(parseMarkdown(table(['a', 'b'], [[inert(value), 'last']])));
      expect(rows[1].map(squeezed)).toEqual([squeezed(plain(value)), 'last']);
    });
    fc.assert(property, { seed: 4, numRuns: 1500 });
  });
});

it.each(['@someone', '@org/team', '#12', 'GH-12', ':tada:', '$x$', 'a@b.example', 'www.a.example'])(
  'puts %s into code, where GitHub leaves it alone',
  (word) => expect(text(`see (${word}).`)).toBe(`see (\`${word}\`).`),
);

describe('a report', () => {
  it('opens with the advice, and gives the grid, the steps and the evidence', async () => {
    const report = await read(`${EXAMPLES}/notes-server`);
    const page = parseMarkdown(renderMarkdown(report));
    expect(textOf(page)).toMatch(/^Run isolated: notes-mcp/);
    expect(tablesOf(page)[0]).toContainEqual(['Execution', 'not declared', '2 shell or eval', 'not run']);
    const [subject] = report.subjects;
    for (const { text: step } of subject.advice.steps) expect(textOf(page)).toContain(step);
    expect(textOf(page)).toContain(subject.code.execution.evidence);
    for (const remark of remarksOf(subject)) expect(textOf(page)).toContain(remark);
  });

  it('never folds away what was not read', async () => {
    const files = skill('', { 'run.sh': { link: '../../elsewhere' } });
    const one = await read(folderOf(files));
    const unfolded = (markdown: string) => textOf(parseMarkdown(markdown.replace(/<details>.*<\/details>/s, '')));
    expect(unfolded(renderMarkdown(one))).toContain(cautionsOf(one.subjects[0])[0]);
    expect(unfolded(renderMarkdown(await read([folderOf(files), EXAMPLES])))).toContain('Not read in full: sample.');
  });

  it('fits a comment, with the most pressing subjects first, and says what it left out', async () => {
    const report = await read(EXAMPLES);
    const many = { ...report, subjects: Array.from({ length: 300 }, () => report.subjects).flat() };
    const markdown = renderMarkdown(many);
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown).toMatch(/Left out to fit a comment: \d+ more rows/);
    expect(tablesOf(parseMarkdown(markdown))[0][300].at(-1)).toBe('Run isolated');
    expect(markdown.match(/<details>/g)).toHaveLength(markdown.match(/<\/details>/g)!.length);
    expect(renderMarkdown(many, true)).not.toContain('Left out');
  });
});
