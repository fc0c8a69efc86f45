import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { skillText } from '../support/read.js';
import { fetching, launching, Project, rulesOf, SCRIPT, SKILL, SKILL_FILES } from './support.js';

test('the lock is the same wherever the project lies, and moved lines change only the digest', async () => {
  const [one, two] = [await Project.locked(), await Project.locked()];
  expect(two.read('armspan.lock')).toBe(one.read('armspan.lock'));
  expect(one.read('armspan.lock')).toContain('\n        { "kind": "hosts", "name": "one.example", "level": 2 }');
  two.write(SCRIPT, `\n\n${fetching('one.example')}`);
  await two.lock();
  const before = one.read('armspan.lock').split('\n');
  expect(
    two
      .read('armspan.lock')
      .split('\n')
      .filter((line, index) => line !== before[index]),
  ).toEqual([expect.stringContaining('"pin"')]);
  expect(readdirSync(two.cwd).sort()).toEqual(['.claude', 'armspan.lock']);
});

test('naming a source approves that one alone, and reasons survive', async () => {
  const project = await Project.locked({ ...SKILL_FILES, 'skills/other/SKILL.md': skillText() }, { reason: 'First' });
  project.write(SCRIPT, fetching('two.example'));
  project.write('skills/other/run.py', fetching('three.example'));
  const { subjects } = await project.lock([`${SKILL}/SKILL.md`], { reason: 'Second' });
  expect(subjects.map(({ source, reason }) => `${source} ${reason}`)).toEqual(['project Second', 'project First']);
  expect((await project.check()).subjects.map(({ passed }) => passed)).toEqual([true, false]);
  expect((await project.lock()).subjects.map(({ reason }) => reason)).toEqual(['Second', 'First']);
});

test('a named folder is watched as a whole, and dropped once it is gone', async () => {
  const project = new Project({ 'project/a/SKILL.md': skillText(), '.mcp.json': launching('npx', 'a-mcp@1.0.0') });
  expect(await project.lock(['project'])).toMatchObject({
    project: false,
    subjects: [{ source: './project', path: 'project/a' }],
  });
  expect(rulesOf(await project.check())).toEqual([]);
  project.write('project/b/SKILL.md', skillText());
  expect(rulesOf(await project.check())).toEqual(['unlocked!']);
  project.remove('project');
  expect(rulesOf(await project.check())).toEqual(['removed']);
  expect((await project.lock()).subjects.map(({ name }) => name)).toEqual(['tool']);
});

test('the lock is no part of the subject that it lies in', async () => {
  const project = new Project({ 'SKILL.md': skillText() });
  await project.lock(['.']);
  project.policy({});
  expect(rulesOf(await project.check({ strict: true }))).toEqual([]);
});

test.each([
  ['{"format": 2}', /has format 2.*update armspan/],
  ['', /damaged: it is empty/],
  ['{"format": 1', /damaged: it is not valid JSON/],
  ['null', /damaged: it must be object/],
  ['{"format": 1}', /damaged: it lacks "method"/],
  ['{\n<<<<<<< HEAD\n', /merge conflict/],
])('the lock %j is refused and left as it is', async (text, message) => {
  const project = new Project({ ...SKILL_FILES, 'armspan.lock': text });
  await expect(project.lock()).rejects.toThrow(message);
  await expect(project.check()).rejects.toThrow(message);
  expect(project.read('armspan.lock')).toBe(text);
});

test('a lock saved as UTF-16 with CRLF reads like a clean one', async () => {
  const project = await Project.locked();
  project.write(
    'armspan.lock',
    Buffer.from(`\ufeff${project.read('armspan.lock').replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  expect(rulesOf(await project.check({ strict: true }))).toEqual([]);
});

const npm = { name: 'npm:@acme/kit', version: '1.2.3', digests: ['sha512-abc'] };
const pypi = { name: 'pypi:acme-kit', version: '1.2.3', digests: ['sha256:abc'] };
test.each([
  [
    'package-lock.json',
    '{"packages":{"":{},"node_modules/@acme/kit":{"version":"1.2.3","integrity":"sha512-abc"}}}',
    npm,
  ],
  ['npm-shrinkwrap.json', '{"dependencies":{"@acme/kit":{"version":"1.2.3","integrity":"sha512-abc"}}}', npm],
  ['pnpm-lock.yaml', "packages:\n  '@acme/kit@1.2.3':\n    resolution: {integrity: sha512-abc}\n", npm],
  ['yarn.lock', '# yarn lockfile v1\n\n"@acme/kit@^1":\n  version "1.2.3"\n  integrity sha512-abc\n', npm],
  ['yarn.lock', '__metadata:\n  version: 8\n\n"@acme/kit@npm:^1":\n  version: 1.2.3\n  checksum: sha512-abc\n', npm],
  ['bun.lock', '{"packages":{"@acme/kit":["@acme/kit@1.2.3","",{},"sha512-abc"],}}', npm],
  ['package.json', '{"dependencies":{"@acme/kit":"^1"}}', { ...npm, version: '^1', digests: [] }],
  ['uv.lock', '[[package]]\nname = "acme-kit"\nversion = "1.2.3"\nwheels = [{ hash = "sha256:abc" }]\n', pypi],
  ['poetry.lock', '[[package]]\nname = "Acme_Kit"\nversion = "1.2.3"\nfiles = [{ hash = "sha256:abc" }]\n', pypi],
  [
    'pylock.toml',
    '[[packages]]\nname = "acme-kit"\nversion = "1.2.3"\nwheels = [{ hashes = { sha256 = "abc" } }]\n',
    pypi,
  ],
  ['Pipfile.lock', '{"default":{"acme-kit":{"version":"==1.2.3","hashes":["sha256:abc"]}}}', pypi],
  ['requirements.txt', '# Pinned\nacme-kit[all]==1.2.3 \\\n    --hash=sha256:abc\n', pypi],
  ['Cargo.lock', '[[package]]\nname = "kit"\nversion = "1.2.3"\nchecksum = "abc"\n', { ...pypi, name: 'cargo:kit' }],
  [
    'go.sum',
    'go.example/kit v1.2.3 h1:abc=\ngo.example/kit v1.2.3/go.mod h1:def=\n',
    { name: 'go:go.example/kit', version: 'v1.2.3', digests: ['h1:abc='] },
  ],
])('dependencies are taken from %s', async (name, text, dependency) => {
  const { subjects } = await new Project({ ...SKILL_FILES, [`${SKILL}/${name}`]: text }).lock();
  expect(subjects[0].dependencies).toEqual([dependency]);
});

test("discovery finds each client's skills and servers, and plugins, but no samples or dependencies", async () => {
  const entry = (key: string) => JSON.stringify({ [key]: { tool: { command: 'npx', args: ['a-mcp@1.0.0'] } } });
  const found = {
    '.agents/skills/test/SKILL.md': skillText(),
    '.claude/commands/go.md': 'Say hello.',
    'apps/web/.claude/skills/a/SKILL.md': skillText(),
    'plugins/p/.claude-plugin/plugin.json': '{"name":"p"}',
    'bare/hooks/hooks.json': '{}',
    '.mcp.json': entry('mcpServers'),
    '.cursor/mcp.json': entry('mcpServers'),
    '.vscode/mcp.json': entry('servers'),
    '.github/mcp.json': entry('mcpServers'),
    '.gemini/settings.json': entry('mcpServers'),
    '.codex/config.toml': '[mcp_servers.tool]\ncommand = "npx"\nargs = ["a-mcp@1.0.0"]\n',
    'opencode.json': '{"mcp":{"tool":{"command":["npx","a-mcp@1.0.0"]}}}',
    '.opencode/opencode.jsonc': '// Ours\n{"mcp":{"servers":{"tool":{"command":["npx","a-mcp@1.0.0"]}}}}',
  };
  const { subjects } = await new Project({
    ...found,
    '.claude-plugin/marketplace.json': '{"plugins":[{"name":"bare","source":"./bare"}]}',
    'plugins/p/.mcp.json': entry('mcpServers'),
    'package.json': '{"name":"app","bin":"app.js"}',
    'app.js': 'fetch("https://app.example")',
    'test/fixtures/a/SKILL.md': skillText(),
    'node_modules/a/SKILL.md': skillText(),
  }).lock();
  const places = Object.keys(found).map((file) =>
    file.replace(/\/(?:SKILL\.md|commands.*|\.claude-plugin.*|hooks.*)$/, ''),
  );
  expect(subjects.map((subject) => subject.path).sort()).toEqual(places.sort());
  for (const { launches } of subjects.filter((subject) => subject.entry))
    expect(launches[0].source).toBe('npm:a-mcp@1.0.0');
});

test('discovery never enters the home', async () => {
  const project = new Project({ ...SKILL_FILES, 'me/.claude/skills/own/SKILL.md': skillText() });
  const { subjects } = await project.lock([], { env: { HOME: path.join(project.cwd, 'me') } });
  expect(subjects.map((subject) => subject.path)).toEqual([SKILL]);
  await expect(project.lock([], { env: { HOME: project.cwd } })).rejects.toThrow('home folder');
});

test('personal settings count only when git does not ignore them', async () => {
  const project = new Project({
    ...SKILL_FILES,
    '.gitignore': '*.local.json',
    '.claude/settings.local.json': '{"permissions":{"allow":["Bash"]}}',
  });
  project.commit();
  expect((await project.lock()).subjects).toHaveLength(1);
  project.git('add', '--force', '.claude/settings.local.json');
  expect(rulesOf(await project.check())).toEqual(['unlocked!']);
});

test('an empty project is an error, and gets no lock', async () => {
  const project = new Project({ 'app.js': '' });
  await expect(project.lock()).rejects.toThrow('found no skill');
  await expect(project.check()).rejects.toThrow('no armspan.lock');
});
