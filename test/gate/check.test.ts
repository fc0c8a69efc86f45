import { renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { lock } from '../../src/index.js';
import { folderOf } from '../support/folder.js';
import { skillText } from '../support/read.js';
import { fetching, findingsOf, launching, Project, rulesOf, SCRIPT, SKILL, SKILL_FILES } from './support.js';

describe('against the lock', () => {
  test('changed content is reported, and fails only when strict', async () => {
    const project = await Project.locked();
    project.write(`${SKILL}/SKILL.md`, skillText('Says goodbye.'));
    expect(rulesOf(await project.check())).toEqual(['content-changed']);
    expect(rulesOf(await project.check({ strict: true }))).toEqual(['content-changed!']);
  });

  test('a subject may move, but a copy is a new one', async () => {
    const project = await Project.locked();
    renameSync(path.join(project.cwd, '.claude'), path.join(project.cwd, '.agents'));
    expect(rulesOf(await project.check())).toEqual([]);
    for (const [name, text] of Object.entries(SKILL_FILES)) project.write(name, text);
    expect(rulesOf(await project.check())).toEqual(['unlocked!']);
  });

  test('a version that goes back fails', async () => {
    const at = (version: string) => skillText('', `metadata:\n  version: "${version}"\n`);
    const project = await Project.locked({
      [`${SKILL}/SKILL.md`]: at('1.10.0'),
      '.mcp.json': launching('uvx', 'a-mcp==2.0'),
    });
    project.write(`${SKILL}/SKILL.md`, at('1.9.0'));
    project.write('.mcp.json', launching('uvx', 'a-mcp==2.0rc1'));
    const back = findingsOf(await project.check()).filter(({ rule, fails }) => rule === 'version-back' && fails);
    expect(back.map(({ message }) => message)).toEqual([
      'sample went back from 1.10.0 to 1.9.0',
      'pypi:a-mcp went back from 2.0 to 2.0rc1',
    ]);
  });

  test.each([
    ['npx a-mcp@latest', ['unpinned']],
    ['npx -y @acme/a-mcp', ['unpinned']],
    ['npx a-mcp@^1.0.0', ['unpinned']],
    ['npx github:acme/a-mcp', ['unpinned']],
    ['uvx a-mcp', ['unpinned']],
    ['docker run acme/a:1', ['unpinned']],
    ['npx -y @acme/a-mcp@1.0.0', []],
    ['uvx a-mcp@1.0', []],
    [`docker run acme/a@sha256:${'a'.repeat(64)}`, []],
  ])('%s gives %j', async (command, rules) => {
    const project = await Project.locked({ '.mcp.json': launching(...command.split(' ')) });
    expect(rulesOf(await project.check())).toEqual(rules);
  });

  test('a better reading of the same bytes is named as that', async () => {
    const project = await Project.locked();
    const earlier = JSON.parse(project.read('armspan.lock'));
    earlier.subjects[0].places = [];
    project.write('armspan.lock', JSON.stringify(earlier));
    const result = await project.check();
    expect(result.passed).toBe(true);
    expect(findingsOf(result).map(({ message }) => message)).toEqual([
      expect.stringContaining('bytes are the same'),
      expect.stringContaining('one.example'),
    ]);
    expect(rulesOf(await project.check({ strict: true }))).toEqual(['reading-changed!']);
  });

  test.each<[string, (project: Project) => void]>([
    [
      'a link out of the project',
      ({ cwd }) => symlinkSync(folderOf({ 'SKILL.md': '' }), path.join(cwd, '.claude/skills/far')),
    ],
    ['a configuration that does not parse', (project) => project.write('.codex/config.toml', '[mcp_servers')],
    [
      'a plugin that is turned on',
      (project) => project.write('.claude/settings.json', '{"enabledPlugins":{"a@b":true}}'),
    ],
  ])('%s fails until it is locked', async (_, edit) => {
    const project = await Project.locked({ ...SKILL_FILES, '.claude/settings.json': '{}' });
    edit(project);
    expect(findingsOf(await project.check())).toContainEqual(
      expect.objectContaining({ fails: true, message: expect.stringContaining('not read') }),
    );
    await project.lock();
    expect(rulesOf(await project.check())).toEqual([]);
  });

  test("a local server's code is checked through its entry", async () => {
    const project = await Project.locked({ '.mcp.json': launching('node', 'tools/a.js'), 'tools/a.js': '' });
    project.write('tools/a.js', 'fetch("https://two.example/")');
    expect(findingsOf(await project.check())[0]).toMatchObject({ fails: true, at: { file: 'tools/a.js', line: 1 } });
  });

  test('a repository is compared across its refs', async () => {
    const upstream = new Project({ 'SKILL.md': skillText() });
    const first = upstream.commit();
    upstream.write('run.py', fetching('two.example'));
    const [project, address] = [new Project({}), `file://${upstream.cwd}`];
    const second = upstream.commit();
    expect((await project.lock([`${address}#${first}`])).subjects[0].pin.commit).toBe(first);
    expect(rulesOf(await project.check())).toEqual([]);
    expect(rulesOf(await project.check({}, [`${address}#${second}`]))).toEqual(['reach-grew!']);
    expect((await project.lock([address])).subjects).toHaveLength(1);
    expect(rulesOf(await project.check())).toEqual(['unpinned']);
  });
});

describe('against a policy', () => {
  test.each([
    [{ ceilings: { network: 2 } }, []],
    [{ ceilings: { network: 1 } }, ['ceiling!']],
    [{ allowed_hosts: ['API.one.example'] }, []],
    [{ allowed_hosts: ['*.one.example'] }, []],
    [{ allowed_hosts: ['one.example', '*.ne.example'] }, ['host-not-allowed!']],
    [{ allowed_hosts: [] }, ['host-not-allowed!']],
  ])('%j gives %j', async (rules, expected) => {
    const project = await Project.locked({ ...SKILL_FILES, [SCRIPT]: fetching('api.one.example') });
    project.policy(rules);
    expect(rulesOf(await project.check())).toEqual(expected);
  });

  test('what is not known does not pass under a ceiling', async () => {
    const project = await Project.locked({ '.mcp.json': launching('npx', 'a-mcp@1.0.0') });
    project.policy({ ceilings: { secrets: 2 } });
    expect(rulesOf(await project.check())).toEqual(['unknown-reach!']);
  });

  test('an exemption waives what it names, for one digest, and then is stale', async () => {
    const project = await Project.locked();
    const [{ digest }] = (await project.check()).subjects;
    const exemptions = [{ digest, waives: ['network'], reason: 'Reviewed' }];
    project.policy({ ceilings: { network: 1 }, allowed_hosts: [], exemptions });
    expect(rulesOf(await project.check())).toEqual(['ceiling', 'host-not-allowed!']);
    project.policy({ exemptions });
    expect(rulesOf(await project.check())).toEqual(['stale-exemption']);
    project.policy({ ceilings: { network: 1 }, exemptions });
    project.write(SCRIPT, `\n${fetching('one.example')}`);
    expect(rulesOf(await project.check())).toEqual(['content-changed', 'ceiling!', 'stale-exemption']);
  });

  test('a subject cannot excuse itself', async () => {
    const nested = await Project.locked();
    nested.policy({}, `${SKILL}/rules.json`);
    await expect(nested.check({ policy: `${SKILL}/rules.json` })).rejects.toThrow('lies inside sample');
    const root = await Project.locked({ 'SKILL.md': skillText(), 'run.py': fetching('one.example') });
    const [{ digest }] = (await root.check()).subjects;
    root.policy({ ceilings: { network: 0 }, exemptions: [{ digest, waives: ['network'], reason: 'Mine' }] });
    expect(rulesOf(await root.check())).toEqual(['ceiling!', 'not-in-force']);
    expect(rulesOf(await root.check({ base: root.commit() }))).toEqual(['ceiling']);
  });

  test.each([
    ['format: 1\nceilings:\n  netwrok: 1', ':3: ceilings has the unknown key "netwrok"'],
    ['format: 1\nceilings: {network: 4}', ':2: ceilings.network must be one of 0, 1, 2, 3'],
    ['format: 1\nallowed_hosts: [https://one.example]', 'must be a host name'],
    ['format: 1\nallowed_hosts:\n  - *.one.example', 'needs quotes'],
    [`format: 1\nexemptions:\n  - {digest: "sha256:${'a'.repeat(64)}", waives: [lock]}`, 'lacks "reason"'],
    ['format: 1\nceilings: {}\nceilings: {}', ':3: Map keys must be unique'],
    ['format: 7', 'update armspan'],
    ['', 'must be object'],
  ])('%j is refused', async (text, message) => {
    const project = await Project.locked();
    project.write('armspan.policy.yaml', text);
    await expect(project.check()).rejects.toThrow(message);
  });
});

describe('against a base', () => {
  test('a change cannot approve itself, by its lock or its policy', async () => {
    const project = await Project.locked();
    project.policy({ allowed_hosts: ['one.example'] });
    project.commit();
    project.write(SCRIPT, fetching('two.example'));
    await project.lock();
    project.remove('armspan.policy.json');
    expect(rulesOf(await project.check())).toEqual([]);
    expect(rulesOf(await project.check({ base: 'main' }))).toEqual([
      'reach-grew!',
      'host-not-allowed!',
      'not-in-force',
    ]);
  });

  test('an exemption in the base lets one exact update in', async () => {
    const project = await Project.locked();
    project.write(SCRIPT, fetching('two.example'));
    const [{ digest }] = (await project.check()).subjects;
    project.policy({ exemptions: [{ digest, waives: ['lock'], reason: 'Reviewed' }] });
    expect(rulesOf(await project.check({ base: project.commit() }))).toEqual(['reach-grew']);
  });

  test('sources that a change adds are unlocked, and those outside the project are not read', async () => {
    const project = await Project.locked({ ...SKILL_FILES, 'examples/a/SKILL.md': skillText() });
    const base = project.commit();
    await project.lock(['examples/a', folderOf({ 'SKILL.md': skillText() })]);
    const { subjects, findings } = await project.check({ base });
    expect(subjects.map(({ path, passed }) => `${path} ${passed}`)).toEqual([`${SKILL} true`, 'examples/a false']);
    expect(findings[0]).toMatchObject({ fails: true, message: expect.stringContaining('was not read') });
  });

  test('in a subfolder, and with no lock in the base', async () => {
    const project = new Project({ 'app/skills/a/SKILL.md': skillText() });
    const [cwd, before] = [path.join(project.cwd, 'app'), project.commit()];
    await lock([], { cwd });
    expect(rulesOf(await project.check({ cwd, base: before }))).toEqual(['unlocked!', 'not-in-force']);
    expect(rulesOf(await project.check({ cwd, base: project.commit() }))).toEqual([]);
  });

  test('a base that is not there is an error', async () => {
    const project = await Project.locked();
    await expect(project.check({ base: 'main' })).rejects.toThrow('not a git repository');
    project.commit();
    await expect(project.check({ base: 'nowhere' })).rejects.toThrow('no such commit');
    await expect(project.check({ base: '--all' })).rejects.toThrow('takes a branch');
    await expect(project.check({ base: 'main', policy: 'none.yaml' })).rejects.toThrow('no such file');
  });
});
