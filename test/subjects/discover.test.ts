import { expect, test } from 'vitest';
import { read } from '../../src/index.js';
import { folderOf } from '../support/folder.js';
import { levelsOf, readOne, server, skill, skillText } from '../support/read.js';

const found = async (files) => (await read(folderOf(files))).subjects.map(({ kind, path }) => `${kind} ${path}`);
const npm = (fields) => JSON.stringify({ name: 'tool', ...fields });
const SDK = { dependencies: { '@modelcontextprotocol/sdk': '1' } };

test.each([
  ['a folder of skills', { 'a/SKILL.md': skillText(), 'deep/b/skill.md': skillText() }, ['skill a', 'skill deep/b']],
  [
    'a plugin with all that it bundles',
    { '.claude-plugin/plugin.json': '{}', 'skills/a/SKILL.md': skillText(), 'agents/b.md': '' },
    ['plugin .'],
  ],
  ['a plugin by its layout', { 'hooks/hooks.json': '{}', 'skills/a/SKILL.md': skillText() }, ['plugin .']],
  [
    'a marketplace, which is an index',
    { '.claude-plugin/marketplace.json': '{}', 'plugins/a/.codex-plugin/plugin.json': '{}' },
    ['plugin plugins/a'],
  ],
  [
    "a project's own folder",
    { '.claude/commands/go.md': 'Go.', '.claude/skills/a/SKILL.md': skillText() },
    ['plugin .claude', 'skill .claude/skills/a'],
  ],
  ['a server by its dependency', { 'package.json': npm(SDK), 'examples/x/package.json': npm(SDK) }, ['mcp-server .']],
  ['a Python server', { 'pyproject.toml': '[project]\nname = "a"\ndependencies = ["mcp[cli]>=1"]' }, ['mcp-server .']],
  ['an agent', { 'requirements.txt': 'smolagents==1.0', 'main.py': '' }, ['agent .']],
  [
    'a workspace of servers',
    { 'package.json': npm({ workspaces: ['*'] }), 'a/package.json': npm(SDK), 'b/package.json': npm(SDK) },
    ['mcp-server a', 'mcp-server b'],
  ],
  [
    'a workspace with one server',
    { 'package.json': npm({ workspaces: ['*'] }), 'a/package.json': npm(SDK), 'core/x.js': '' },
    ['mcp-server .'],
  ],
  [
    'each entry of a configuration',
    { '.cursor/mcp.json': '{"mcpServers":{"a":{"command":"x"},"b":{"url":"https://b.example"}}}' },
    ['mcp-server .cursor/mcp.json', 'mcp-server .cursor/mcp.json'],
  ],
  ['code with no manifest', { 'run.py': 'print(1)' }, ['skill .']],
  ['no subject in a dependency', { 'a/SKILL.md': skillText(), 'node_modules/x/package.json': npm(SDK) }, ['skill a']],
])('%s', async (_, files, expected) => expect(await found(files)).toEqual(expected));

test('code that belongs to no subject is listed', async () => {
  const { strays } = await read(folderOf({ 'a/SKILL.md': skillText(), 'install.sh': 'true' }));
  expect(strays).toMatchObject([{ file: 'install.sh', reason: 'belongs to no subject' }]);
});

test('a SKILL.md stands for its folder, and a loose file only for itself', async () => {
  const folder = folderOf(
    skill('Run `python3 a.py`.', { 'a.py': "open('/etc/x', 'w')", 'loose.md': skillText('Run `python3 a.py`.') }),
  );
  expect((await read(`${folder}/SKILL.md`)).subjects[0].code.files.level).toBe(3);
  expect((await read(`${folder}/loose.md`)).subjects[0].code.files.level).toBeNull();
});

test('the digest follows content and names, not the place', async () => {
  const digest = async (files) => (await readOne(files)).pin.digest;
  const original = await digest(skill('', { 'a.txt': 'one' }));
  expect(original).toMatch(/^sha256:[\da-f]{64}$/);
  expect(await digest({ 'moved/SKILL.md': skillText(), 'moved/a.txt': 'one', 'moved/.git/HEAD': 'x' })).toBe(original);
  expect(await digest(skill('', { 'a.txt': 'two' }))).not.toBe(original);
  expect(await digest(skill('', { 'b.txt': 'one' }))).not.toBe(original);
});

test('an entry point counts wherever it lies, and a missing one is unknown', async () => {
  const project = '[project]\nname = "a-mcp"\n[project.scripts]\na = "scripts.serve:main"';
  expect(await levelsOf({ 'pyproject.toml': project, 'a.py': '', 'scripts/serve.py': 'eval(x)' })).toEqual({
    execution: 2,
  });
  expect((await levelsOf({ 'package.json': npm({ ...SDK, bin: 'dist/a.js' }) })).files).toBeNull();
});

test("a server's tests and tooling count only where they are reached; a skill's always", async () => {
  const call = "fetch('https://far.example')";
  expect(
    await levelsOf(server({ 'index.js': '', 'test/a.js': call, 'scripts/release.js': call, 'a.test.ts': call })),
  ).toEqual({});
  expect(await levelsOf(server({ 'index.js': "import './scripts/a.js'", 'scripts/a.js': call }))).toEqual({
    network: 2,
  });
  expect(await levelsOf(server({ 'scripts/a.js': call }))).toEqual({ network: 2 });
  expect(await levelsOf(skill('', { 'test/a.js': call }))).toEqual({ network: 2 });
  expect(await levelsOf(skill('', { 'node_modules/a.js': call }))).toEqual({ network: 2 });
});
