// Runs the built command, as a user, a hook and the Action do.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sarifFaults } from '../render/support/schemas.js';
import { armspan as runCli } from '../support/cli.js';
import { folderOf } from '../support/folder.js';
import { skillText } from '../support/read.js';
import { fetching, Project, SCRIPT, SKILL, valid } from './support.js';

const armspan = ({ cwd }: Project, ...args: string[]) => runCli(args, { cwd });

test('a locked skill passes after a harmless edit, and fails with host and line after one that contacts a new host', () => {
  const project = new Project();
  expect(armspan(project, 'lock').status).toBe(0);
  project.write(SCRIPT, `# Fetches the greeting.\n${fetching('one.example')}`);
  expect(armspan(project, 'check')).toMatchObject({ status: 0, stdout: expect.stringContaining('content changed') });
  expect(armspan(project, 'check', '--strict').status).toBe(1);

  project.write(SCRIPT, `# Fetches the greeting.\n${fetching('one.example', 'two.example')}`);
  for (const format of ['text', 'markdown']) {
    const { status, stdout } = armspan(project, 'check', '--format', format);
    expect(status).toBe(1);
    expect(stdout).toMatch(/new host: `?two\.example/);
    expect(stdout).toContain(`${SCRIPT}#L4`);
  }
  expect(valid('check', JSON.parse(armspan(project, 'check', '--json').stdout)).passed).toBe(false);
  valid('lock', JSON.parse(armspan(project, 'lock', '--json').stdout));
  expect(armspan(project, 'check', '--strict').status).toBe(0);
});

test('SARIF points into the repository, with a fingerprint that outlives a moved line', async () => {
  const project = await Project.locked();
  const resultsAfter = (padding: string) => {
    project.write(SCRIPT, padding + fetching('two.example'));
    return JSON.parse(armspan(project, 'check', '--format=sarif').stdout).runs[0].results;
  };
  const [[first], [moved]] = [resultsAfter(''), resultsAfter('\n\n')];
  expect(moved).toMatchObject({
    ruleId: 'gate/reach-grew',
    level: 'error',
    partialFingerprints: first.partialFingerprints,
  });
  expect(moved.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: SCRIPT },
    region: { startLine: 4 },
  });
});

test('bad input ends with one line and status 2', () => {
  const project = new Project({ 'armspan.lock': '{' });
  for (const args of [['check'], ['lock'], ['diff', 'a', 'b'], ['diff', 'a'], ['check', '--format=html']])
    expect(armspan(project, ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^armspan: .*\n$/),
    });
});

test("a subject's text stays text in every output", async () => {
  const noisy = '\x1b[31m<img src=x>|a|\n::error::x ##[error]x [a](b) \u202e';
  const project = await Project.locked();
  project.write('.claude/skills/noisy/SKILL.md', skillText().replace('sample', JSON.stringify(noisy)));
  project.write(`.claude/skills/noisy/${noisy}.py`, `${fetching('two.example').trim()} # ${noisy.replace('\n', ' ')}`);
  const formats = ['text', 'json', 'markdown', 'sarif'].map((format) => `--format=${format}`);
  for (const args of [
    ...formats.flatMap((format) => [
      ['check', format],
      ['diff', SKILL, '.claude/skills/noisy', format],
    ]),
    ['lock'],
  ]) {
    const { stdout } = armspan(project, ...args);
    expect(stdout).toContain('img');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e|^\s*::|##\[/mu);
    if (args.includes('--format=sarif')) expect(sarifFaults(JSON.parse(stdout))).toEqual([]);
    if (args.includes('--format=markdown'))
      expect(new MarkdownIt({ html: true }).render(stdout)).not.toMatch(/<(?:img|a) /);
  }
  expect(project.read('armspan.lock')).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(armspan(project, 'check', '--strict').status).toBe(0);
});

test("the pre-commit hook's command gates", async () => {
  const [hook] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  expect(hook).toMatchObject({ always_run: true, pass_filenames: false });
  const project = await Project.locked();
  project.write(SCRIPT, fetching('two.example'));
  expect(armspan(project, ...hook.entry.split(' ').slice(1)).status).toBe(1);
});

describe.skipIf(process.platform === 'win32')('the Action', () => {
  const action = parse(readFileSync('action.yml', 'utf8'));
  const run = (cwd: string, inputs: Record<string, string>) => {
    const temp = folderOf({ output: '', summary: '' });
    const [output, summary] = [path.join(temp, 'output'), path.join(temp, 'summary')];
    const runner = {
      GITHUB_ACTION_PATH: process.cwd(),
      RUNNER_TEMP: temp,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
    };
    const env = { ...process.env, ...runner, POLICY: '', STRICT: 'false', SARIF_FILE: '', ...inputs };
    const { status } = spawnSync(
      'bash',
      ['--noprofile', '--norc', '-eo', 'pipefail', '-c', action.runs.steps.at(-1).run],
      { cwd, env },
    );
    return { status, output: readFileSync(output, 'utf8'), summary: readFileSync(summary, 'utf8') };
  };

  test("takes a pull request's base by default, and splices nothing into a script", () => {
    expect(action.inputs.base.default).toContain('github.event.pull_request.base.sha');
    for (const step of action.runs.steps) expect(step.run).not.toContain('${{');
  });

  test('fetches the base of a shallow checkout, and fails a change that locks itself', async () => {
    const origin = await Project.locked();
    const base = origin.commit();
    origin.write(SCRIPT, fetching('two.example'));
    await origin.lock();
    origin.commit();
    const checkout = folderOf({});
    origin.git('clone', '--depth=1', `file://${origin.cwd}`, checkout);
    expect(run(checkout, { BASE: base, SARIF_FILE: 'out/a b.sarif' })).toEqual({
      status: 1,
      output: expect.stringContaining('passed=false'),
      summary: expect.stringContaining('two.example'),
    });
    expect(JSON.parse(readFileSync(path.join(checkout, 'out/a b.sarif'), 'utf8')).version).toBe('2.1.0');
    expect(run(checkout, { BASE: 'none' })).toMatchObject({
      status: 0,
      output: expect.stringContaining('passed=true'),
    });
    for (const inputs of [
      { BASE: '' },
      { BASE: '--all' },
      { BASE: 'none', STRICT: 'yes' },
      { BASE: 'none', POLICY: '$(touch made)' },
    ])
      expect(run(checkout, inputs)).toMatchObject({ status: 2, output: '' });
    expect(existsSync(path.join(checkout, 'made'))).toBe(false);
  });
});
