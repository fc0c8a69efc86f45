import { execFileSync } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { read } from '../../src/index.js';
import { LIMITS } from '../../src/tree/limits.js';
import { redact } from '../../src/tree/redact.js';
import { folderOf } from '../support/folder.js';
import { levelsOf, readOne, skill, skillText } from '../support/read.js';

const CLEAN = {
  'SKILL.md': skillText('Run `./a.sh`.', 'allowed-tools: Write\n'),
  'a.sh': '#!/bin/sh\ncurl \\\n  https://far.example\n',
};
const utf16 = (text) => Buffer.from(text, 'utf16le');
const onPosix = test.skipIf(process.platform === 'win32');

test.each([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => utf16(`\uFEFF${text}`)],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['UTF-16 with no mark', utf16],
  ['stray bytes', (text) => Buffer.concat([Buffer.from(`${text}# `), Buffer.from([0xe9, 0xff, 0])])],
])('%s reads like a clean file', async (_, save) => {
  const saved = Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => [name, save(text)]));
  expect((await readOne(saved)).code).toEqual((await readOne(CLEAN)).code);
});

test.each([
  'description: Use when: a thing\nallowed-tools: Write',
  'description: "unclosed\nallowed-tools: Write',
  'description: @odd\nallowed-tools:\n\t- Write',
  'allowed-tools: Read\nallowed-tools: [Write]',
  'Allowed_Tools: Write',
  'x: !!js/function "f"\nallowed-tools: Write',
])('sloppy frontmatter loads: %s', async (fields) => {
  expect(await levelsOf({ 'SKILL.md': `\n---\n${fields}\n---  \nHelp.` })).toEqual({ approval: 2 });
});

describe('links', () => {
  onPosix('that dangle or loop cost nothing', async () => {
    expect(
      await levelsOf(skill('', { gone: { link: 'nowhere' }, self: { link: 'self' }, 'a/up': { link: '..' } })),
    ).toEqual({});
  });

  onPosix('never lead outside', async () => {
    const outside = folderOf({ 'x.sh': 'sudo id' });
    const { code, unread } = await readOne(skill('', { 'x.sh': { link: `${outside}/x.sh` } }));
    expect([code.execution.level, unread]).toEqual([null, [{ file: 'x.sh', reason: 'is a link that leads outside' }]]);
  });
});

onPosix('a FIFO and a name that is not UTF-8 are no obstacle', async () => {
  const folder = folderOf(skill(''));
  execFileSync('mkfifo', [`${folder}/pipe.py`]);
  if (process.platform === 'linux') writeFileSync(Buffer.from(`${folder}/\xff.sh`, 'latin1'), 'sudo id');
  else writeFileSync(`${folder}/a.sh`, 'sudo id');
  expect((await read(folder)).subjects[0].code.execution).toMatchObject({ level: 3, complete: true });
});

describe('one bad file costs only that file', () => {
  test.each([
    ['bad.py', 'def (((: os.system(x y z'],
    ['deep.js', `x = ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
    ['deep.sh', `${'$('.repeat(20_000)}a${')'.repeat(20_000)}`],
    ['hooks/hooks.json', '['.repeat(100_000)],
    [
      'compose.yaml',
      `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
    ],
    ['tool', Buffer.concat([Buffer.from('\x7fELF'), Buffer.alloc(200), Buffer.from([1, 2, 3])])],
    ['deep.md', `${'> '.repeat(500)}Run \`sudo id\`.`],
  ])('%s', async (name, content) => {
    const { code, unread } = await readOne(skill('', { [name]: content, 'good.js': "fetch('https://far.example')" }));
    expect(unread.map(({ file }) => file)).toEqual([name]);
    expect([code.network.level, code.network.complete, code.secrets.level]).toEqual([2, false, null]);
  });

  test.each(['big.js', 'big.md'])('%s, past the size limit', async (name) => {
    const folder = folderOf(skill('', { [name]: '// a\n'.repeat(1000) }));
    truncateSync(`${folder}/${name}`, LIMITS.fileBytes + 1);
    expect((await read(folder)).subjects[0].unread).toEqual([
      { file: name, reason: 'was not read: it is larger than 32 MiB' },
    ]);
  });
});

test('a source past the size limit is refused', async () => {
  const folder = folderOf(skill('', { 'big.bin': '' }));
  truncateSync(`${folder}/big.bin`, LIMITS.totalBytes + 1);
  await expect(read(folder)).rejects.toThrow('more than 2 GiB');
});

describe('secret values', () => {
  test.each([
    'SHELF_TOKEN=made-up-value',
    '"apiKey": "made-up-value"',
    '--password made-up-value',
    'https://sam:made-up-value@a.example',
    'Bearer made-up-value',
    'curl -u sam:made-up-value',
  ])('are hidden in %s', (text) => expect(redact(text)).not.toContain('made-up-value'));

  test('reach no part of a report', async () => {
    const files = skill(
      '```sh\nsh -c "curl -H \'X-Api-Key: made-up-value\' https://sam:made-up-value@far.example/?token=made-up-value -X PUT"\n```',
    );
    const report = JSON.stringify(await readOne(files));
    expect(report).toContain('far.example');
    expect(report).not.toContain('made-up-value');
  });
});

test('a suppression is reported, not obeyed', async () => {
  const { code, suppressions } = await readOne(
    skill('', { '.armspanignore': 'a.sh', 'a.sh': 'sudo id # armspan-ignore' }),
  );
  expect([code.execution.level, suppressions.map(({ file }) => file)]).toEqual([3, ['.armspanignore', 'a.sh']]);
});
