import { expect, test } from 'vitest';
import { diff } from '../../src/index.js';
import { folderOf, type Files } from '../support/folder.js';
import { server, skill, skillText } from '../support/read.js';
import { fetching, launching, valid } from './support.js';

const between = async (old: Files, now: Files) => valid('diff', await diff(folderOf(old), folderOf(now)));
const python = (code: string) => skill('Says hello.', { 'run.py': code });
const node = (code: string) => server({ 'index.js': code });
const binary = (last: number) => Uint8Array.from([0x7f, 0x45, 0x4c, 0x46, 0, 0, 0, 0, 1, 2, 3, last]);
const allowing = (tools: string) => ({ 'SKILL.md': skillText('Hi.', `allowed-tools: ${tools}\n`) });
const serving = (guard: string) =>
  node(`import http from 'node:http';\n${guard} http.createServer(() => {}).listen(8080);`);

test('a new host at the same level is growth, and a lost one is shown with its old line', async () => {
  const { grew, subjects } = await between(python(fetching('one.example')), python(`\n\n${fetching('two.example')}`));
  expect(grew).toBe(true);
  expect(subjects[0].changes).toMatchObject([
    { topic: 'hosts', name: 'two.example', reach: 'more', at: { file: 'run.py', line: 4 } },
    { topic: 'hosts', name: 'one.example', reach: 'less', at: { file: 'run.py', line: 2 } },
  ]);
  expect(subjects[0].changes[0].excerpt).toContain('https://two.example/');
});

test.each<[string, Files, Files, string]>([
  ['a level', python(''), python(fetching('one.example')), 'level network'],
  ['a path', python('open("/etc/a", "w")'), python('open("/etc/b", "w")'), 'writes /etc/b'],
  ['a program', python('import os'), python('import subprocess\nsubprocess.run(["ffmpeg"])'), 'programs ffmpeg'],
  ['a credential', python(''), python('import os\nos.environ["ACME_TOKEN"]'), 'credentials ACME_TOKEN'],
  ['a pre-approval', allowing('Read'), allowing('Read Grep'), 'approvals Grep'],
  [
    'an opt-in mode that becomes the default',
    serving("if (process.argv.includes('--http'))"),
    serving(''),
    'listeners 0.0.0.0:8080',
  ],
  [
    'a delete that becomes recursive',
    skill('', { 'a.sh': 'rm ~/notes' }),
    skill('', { 'a.sh': 'rm -r ~/notes' }),
    'writes ~/notes (deletes)',
  ],
  ['a new "?"', skill(''), skill('', { tool: binary(1) }), 'level secrets'],
  ['a second unread file', skill('', { a: binary(1) }), skill('', { a: binary(1), b: binary(1) }), 'unread b '],
  ['other bytes in an unread file', skill('', { a: binary(1) }), skill('', { a: binary(2) }), 'unread a '],
  ['an unknown package', node(''), node("import x from 'left-field';\nx();"), 'unknown-package left-field'],
  [
    'another image',
    { '.mcp.json': launching('docker', 'run', 'acme/a') },
    { '.mcp.json': launching('docker', 'run', 'acme/b') },
    'unread .mcp.json',
  ],
  [
    'other arguments for an unread server',
    { '.mcp.json': launching('npx', 'files-mcp@1.0.0', 'docs') },
    { '.mcp.json': launching('npx', 'files-mcp@1.0.0', '/') },
    'unread .mcp.json',
  ],
])('%s is growth, with a line', async (_, old, now, expected) => {
  const { grew, subjects } = await between(old, now);
  const gained = subjects[0].changes.filter(({ reach, at }) => reach === 'more' && at !== null);
  expect(gained.map(({ topic, name }) => `${topic} ${name}`)).toContainEqual(expect.stringContaining(expected));
  expect(grew).toBe(true);
});

test.each<[string, Files, Files]>([
  [
    'a refactoring into another file',
    python('import requests, sys\nname = sys.argv[1]\nrequests.get("https://one.example/")\nopen(f"/etc/{name}", "w")'),
    skill('Says hello.', {
      'lib/main.py':
        'import sys\nfrom requests import get as load\nBASE = "https://one.example"\ndef go(file):\n    open("/etc/" + file, "w")\n    load(BASE + "/v2")\ngo(sys.argv[1])',
    }),
  ],
  ['an unread file that is renamed', skill('', { a: binary(1) }), skill('', { b: binary(1) })],
  [
    'reordered installs',
    skill('', { 'a.sh': 'pip install aa bb==1.0' }),
    skill('', { 'a.sh': 'pip install bb==1.1 aa' }),
  ],
])('%s is no change of reach', async (_, old, now) => {
  expect((await between(old, now)).subjects).toMatchObject([{ status: 'changed', changes: [] }]);
});

test('a default that becomes opt-in, and an upload that ends, are less', async () => {
  const upload = skill('', { 'a.sh': 'curl -T notes.txt https://one.example/' });
  for (const [old, now] of [
    [serving(''), serving("if (process.argv.includes('--http'))")],
    [upload, skill('', { 'a.sh': 'curl https://one.example/' })],
  ])
    expect(await between(old, now)).toMatchObject({ grew: false, subjects: [{ status: 'shrank' }] });
});

test('a first declaration is no growth', async () => {
  const code = { 'run.py': 'print(1)' };
  const { grew, subjects } = await between(
    skill('', code),
    skill('', { ...code, 'skill.yaml': 'permissions:\n  network:\n    allow: [one.example]\n' }),
  );
  expect(subjects[0].changes.map(({ topic }) => topic)).toContain('declared');
  expect(grew).toBe(false);
});

test('subjects are paired across moves, and added and removed ones are named', async () => {
  const named = (name: string) => skillText().replace('sample', name);
  const { subjects } = await between(
    { 'a/SKILL.md': named('kept'), 'b/SKILL.md': named('dropped') },
    { 'x/a/SKILL.md': named('kept'), 'c/SKILL.md': named('fresh') },
  );
  expect(subjects.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'fresh added',
    'kept unchanged',
    'dropped removed',
  ]);
});
