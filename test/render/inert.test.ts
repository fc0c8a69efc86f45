import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { READ_FORMATS } from '../../src/cli/read-command.js';
import { plain } from '../../src/render/plain.js';
import { folderOf } from '../support/folder.js';
import { armspan } from './support/cli.js';
import { attributeOf, elementsOf, parseHtml, parseMarkdown, tablesOf, textOf } from './support/pages.js';
import { sarifFaults } from './support/schemas.js';
import { activeParts, MARKUP, NAME, UNRULY } from './support/unruly.js';

const inFolder = (folder: string) => Object.entries(UNRULY).map(([name, file]) => [`${folder}/${name}`, file]);
const SOURCES = {
  'one subject': folderOf(UNRULY),
  'several subjects and a stray': folderOf({
    ...Object.fromEntries([...inFolder('::notice::a'), ...inFolder('<b>\x1b[1m')]),
    [`\n::error::stray ${MARKUP}.sh`]: 'true',
  }),
};

const OWN_MARKDOWN = 'html head body h2 h3 h4 p strong code wbr br sub ol ul li blockquote details summary';
const OWN_HTML = `html head meta link title style body header main footer article section div h1 h2 h3 p b i bdi span
  strong code a ol ul li dl dt dd details summary`;
const foreignTags = (page: ReturnType<typeof parseHtml>, own: string) =>
  elementsOf(page)
    .map(({ tagName }) => tagName)
    .filter((name) => !`${own} table thead tbody tr th td`.split(/\s+/).includes(name));

describe.each(Object.entries(SOURCES))('markup, escapes and runner commands in %s', (_, source) => {
  const printed = new Map<string, ReturnType<typeof armspan>>();
  const run = (format: string, ...flags: string[]) => {
    const args = [source, '--format', format, '--fail-on', '2,unknown', ...flags];
    if (!printed.has(args.join())) printed.set(args.join(), armspan(args, path.dirname(source)));
    return printed.get(args.join())!;
  };

  it.each(READ_FORMATS)('act on no terminal and no runner as %s', (format) => {
    const { status, stdout, stderr } = run(format, '--verbose');
    expect(status).toBe(1);
    expect(stderr).toContain(MARKUP);
    expect(stdout).toContain('reach');
    expect(activeParts(stdout + stderr)).toEqual([]);
  });

  it('are spelled out in the terminal, where the only escapes are its own colours', () => {
    const { stdout } = run('text');
    expect(stdout).toContain('odd\\u{1b}[2J');
    expect(activeParts(stdout)).toEqual([]);
    const coloured = armspan([source, '--verbose'], undefined, { FORCE_COLOR: '1' }).stdout;
    const lines = (text: string) => text.split('\n').map((line) => line.trimEnd());
    // eslint-disable-next-line no-control-regex
    expect(lines(coloured.replace(/\x1b\[\d+m/g, ''))).toEqual(lines(run('text', '--verbose').stdout));
  });

  it('survive unchanged as JSON values', () => {
    const [subject] = JSON.parse(run('json', '--verbose').stdout).subjects;
    expect(subject.name).toBe(NAME);
    expect(JSON.stringify(subject.facts)).toContain('<script>alert(1)</script>');
  });

  it('make no link and no invalid path in SARIF', () => {
    const log = JSON.parse(run('sarif', '--verbose').stdout);
    expect(sarifFaults(log)).toEqual([]);
    const messages = log.runs[0].results.map(({ message }) => message.text).join('\n');
    expect(messages).toContain('\\[link\\]');
    expect(messages.replace(/\\./g, '')).not.toMatch(/[[\]]/);
    expect(activeParts(messages)).toEqual([]);
  });

  it.each([[[]], [['--verbose']]])('make no element, link or table cell in Markdown, with %j', (flags) => {
    const { stdout } = run('markdown', ...flags);
    const page = parseMarkdown(stdout);
    expect(foreignTags(page, OWN_MARKDOWN)).toEqual([]);
    expect(elementsOf(page).flatMap(({ attrs }) => attrs)).toEqual([]);
    expect(stdout).not.toMatch(/<img|<script|<!--/);
    expect(elementsOf(page, 'h3').map(textOf)[0]).toContain(MARKUP);
    // A parser drops the cells that a row has too many, so the pipes are counted in the source.
    const tables = stdout.split('\n\n').filter((block) => block.startsWith('|'));
    expect(tablesOf(page)).toHaveLength(tables.length);
    for (const table of tables) expect(new Set(table.split('\n').map((row) => row.split('|').length)).size).toBe(1);
  });

  it('make no element or attribute in HTML', () => {
    const page = parseHtml(run('html', '--verbose').stdout);
    expect(foreignTags(page, OWN_HTML)).toEqual([]);
    const names = elementsOf(page).flatMap(({ attrs }) => attrs.map(({ name }) => name));
    expect(names.filter((name) => /^on|^src|^style/.test(name))).toEqual([]);
    for (const link of elementsOf(page, 'a')) expect(attributeOf(link, 'href')).toMatch(/^#subject-\d+$/);
    expect(elementsOf(page, 'h1', 'h2').map(textOf)).toContain(plain(NAME));
    expect(textOf(page)).toContain('<script>alert(1)</script>');
  });

  it.each(['badge', 'shields'])('are absent from the %s', (format) => {
    expect(run(format, '--verbose').stdout).not.toMatch(/odd|alert|error/);
  });
});

it('keeps a name inert in an error', () => {
  const { status, stderr } = armspan([`./missing${NAME}`]);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  expect(activeParts(stderr)).toEqual([]);
});
