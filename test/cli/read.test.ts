import { readdirSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { armspan, ROOT } from '../support/cli.js';
import { folderOf } from '../support/folder.js';
import { skillText } from '../support/read.js';

test.each(readdirSync(`${ROOT}examples`))('the report of %s', async (name) => {
  const { status, stdout, stderr } = armspan([`examples/${name}`, '--verbose']);
  expect([status, stderr]).toEqual([0, '']);
  await expect(stdout).toMatchFileSnapshot(`snapshots/${name}.txt`);
});

test('many subjects give a table, with progress on standard error', async () => {
  const { stdout, stderr } = armspan(['read', 'examples']);
  expect(stderr).toContain('reading 1/4');
  await expect(stdout).toMatchFileSnapshot('snapshots/all.txt');
});

test('the README shows a real report', () => {
  const [, command, shown] = /npm start -- (\S+)[^]*?```text\n([^]*?)```/.exec(
    readFileSync(`${ROOT}README.md`, 'utf8'),
  );
  expect(armspan([command]).stdout).toContain(shown);
});

test('colour adds nothing to the text, and NO_COLOR wins', () => {
  const run = (env) => armspan(['examples/notes-server'], { env }).stdout;
  expect(run({ FORCE_COLOR: '1' })).toContain('\x1b[');
  expect(stripVTControlCharacters(run({ FORCE_COLOR: '1' }))).toBe(run({}));
  expect(run({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(run({}));
});

test('long and wide text fits 80 columns', () => {
  const text = skillText(`Save it to \`~/${'長い'.repeat(60)}/a.txt\`.`).replace('sample', '名前'.repeat(50));
  const { stdout } = armspan([folderOf({ 'a/SKILL.md': text, [`${'b'.repeat(150)}/SKILL.md`]: text }), '--verbose']);
  expect(stdout).toContain('長い');
  expect(Math.max(...stdout.split('\n').map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
});

test.each([
  [() => [folderOf({})], 'it holds no files'],
  [() => [folderOf({ 'a.txt': 'a' })], 'it holds no skill, plugin, MCP server or code'],
  [() => ['no-such-folder'], 'cannot read no-such-folder: no such file or folder'],
  [() => ['examples', '--jsno'], "unknown option '--jsno'"],
  [() => [], 'missing required argument'],
  [() => ['examples', '--review', 'none.yaml'], 'cannot read the review none.yaml'],
])('bad usage gets one line and exit 2: %#', (args, message) => {
  const { status, stdout, stderr } = armspan(args());
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(message);
});
