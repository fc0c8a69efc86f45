import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { create } from 'tar';
import { describe, expect, it } from 'vitest';
import { read, type Report } from '../../src/index.js';
import { sarifLog } from '../../src/render/sarif/log.js';
import { sarifOf } from '../../src/render/sarif/report.js';
import { folderOf, type Files } from '../support/folder.js';
import { server, skill, skillText } from '../support/read.js';
import { PROJECT } from './support/cli.js';
import { sarifFaults } from './support/schemas.js';

function checkedRun(log: object) {
  const parsed = JSON.parse(JSON.stringify(log));
  expect(sarifFaults(parsed)).toEqual([]);
  return parsed.runs[0];
}
const resultsOf = (report: Report, cwd: string) => checkedRun(sarifOf(report, cwd)).results;
const resultsAt = async (source: string, cwd: string) => resultsOf(await read(source, { cwd }), cwd);
const resultsIn = (files: Files) => resultsAt('.', folderOf(files));
const uriOf = (result) => result.locations[0].physicalLocation.artifactLocation.uri;
const printOf = (result) => result.partialFingerprints.primaryLocationLineHash;

const GET = 'curl https://api.example\n';

it("meets the official schema and GitHub's rules", async () => {
  const log = sarifOf(await read('examples', { cwd: PROJECT }), PROJECT);
  expect(log).toMatchObject({ version: '2.1.0', $schema: expect.stringContaining('sarif-schema-2.1.0') });
  const { tool, results, automationDetails } = checkedRun(log);
  expect(automationDetails.id).toBe('armspan/read/');
  for (const rule of tool.driver.rules) {
    for (const { text } of [rule.shortDescription, rule.fullDescription, rule.help])
      expect(text).toMatch(/^.{1,1024}$/);
    expect(rule.name).toMatch(/^\w{1,255}$/);
    expect(rule.properties['security-severity'] ?? '0.1').toMatch(/^\d\.\d$/);
  }
  expect(results.length).toBeGreaterThan(5);
  expect(new Set(results.map(printOf)).size).toBe(results.length);
  for (const result of results) {
    expect(tool.driver.rules[result.ruleIndex].id).toBe(result.ruleId);
    const { region } = result.locations[0].physicalLocation;
    const lines = readFileSync(path.join(PROJECT, uriOf(result)), 'utf8').split('\n');
    expect(region).toMatchObject({ startColumn: 1, endColumn: lines[region.endLine - 1].length + 1 });
  }
});

it('is checked by a schema that can fail', () => {
  expect(sarifFaults({ version: '2.1.0', runs: [{ results: [{}] }] })).not.toEqual([]);
});

describe('results', () => {
  it('are errors for a trigger, warnings by default, and notes behind a setting', async () => {
    const results = await resultsAt('examples/notes-server', PROJECT);
    const levels = Object.fromEntries(results.map(({ ruleId, level }) => [ruleId, level]));
    expect(levels).toEqual({
      'isolate/unasked-commands': 'error',
      'reach/files-2': 'warning',
      'reach/network-3': 'note',
    });
    expect(results.at(-1).message.text).toContain('Leave --http off.');
  });

  it('are none for a subject within its task', async () => {
    expect(await resultsIn(skill('Be brief.'))).toEqual([]);
  });

  it('are one for each host, however many there are and however often each is named', async () => {
    const script = ['one', 'two', 'three', 'four', 'five', 'one']
      .map((name) => `curl https://${name}.example`)
      .join('\n');
    const results = await resultsIn(skill('', { 'get.sh': script }));
    expect(results).toHaveLength(5);
    expect(results[0].relatedLocations[0].physicalLocation.region.startLine).toBe(6);
  });

  it('name what was not read or is not known, at a file that exists', async () => {
    const results = await resultsIn(
      skill('', { 'run.sh': { link: '../../x' }, 'a.js': "import x from 'odd-one'; x();" }),
    );
    expect(results.map((result) => [result.ruleId, uriOf(result), result.message.text])).toEqual([
      ['unknown/not-read', 'SKILL.md', 'sample: Not read: run.sh is a link that leads outside.'],
      ['unknown/package', 'SKILL.md', expect.stringContaining('odd-one')],
    ]);
  });

  it('stand at a file in a folder of code with no manifest too', async () => {
    expect((await resultsIn({ 'a.js': "import x from 'odd-one'; x();" })).map(uriOf)).toEqual(['a.js']);
  });

  it("include a reviewer's finding", async () => {
    const folder = folderOf(skill('Open the sample.'));
    const { digest } = (await read(folder)).subjects[0].pin;
    const step = { text: 'Use a VM.', isolates: true };
    const findings = [{ right: 'files', level: 2, summary: 'It opens samples.', evidence: 'SKILL.md#L6 opens', step }];
    const review = path.join(folder, '../review.json');
    writeFileSync(review, JSON.stringify({ format: 1, reviewer: 'a model', subjects: [{ digest, findings }] }));
    const [result] = resultsOf(await read(folder, { review }), folder);
    expect(result).toMatchObject({ ruleId: 'review/finding', level: 'error' });
    expect(result.locations[0].physicalLocation.region.startLine).toBe(6);
  });

  it('keep the gravest 5000, and say so', () => {
    const rules = [{ id: 'r', title: 't', description: 'd', help: 'h', level: 'note' as const }];
    const note = { ruleId: 'r', message: 'm', at: { file: 'a', line: 1 }, identity: [] };
    const results = [...Array(5000).fill(note), { ...note, level: 'error' }];
    const [run] = JSON.parse(JSON.stringify(sarifLog({ category: 'c', rules, results }))).runs;
    expect(new Set(run.results.map(printOf)).size).toBe(5000);
    expect(run.results[0].level).toBe('error');
    expect(run.invocations[0].toolExecutionNotifications[0].message.text).toMatch(/^1 of 5001 results/);
  });
});

describe('fingerprints', () => {
  const code = (name: string) =>
    `import fs from 'node:fs';\nconst ${name} = process.argv[2];\n` +
    `fs.writeFileSync(\`/etc/app/\${${name}}\`, '');\nfetch('https://api.example');\n`;

  it('survive moved lines, renamed variables and another checkout', async () => {
    const before = await resultsIn(server({ 'index.js': code('name') }));
    const after = await resultsIn(server({ 'index.js': `// A comment.\n\n${code('title')}` }));
    expect(before).toHaveLength(2);
    expect(after.map(printOf)).toEqual(before.map(printOf));
    expect(after[0].locations).not.toEqual(before[0].locations);
  });

  it('stay when a host is added above, which gets a new one', async () => {
    const [old] = await resultsIn(skill('', { 'get.sh': GET }));
    const [added, kept] = await resultsIn(skill('', { 'get.sh': `curl https://new.example\n${GET}` }));
    expect(printOf(kept)).toBe(printOf(old));
    expect(printOf(added)).not.toBe(printOf(old));
  });
});

describe('paths', () => {
  const repository = folderOf({
    '.git/HEAD': '',
    'skills/my skill/SKILL.md': skillText(),
    'skills/my skill/get#1.sh': GET,
    'docs/shortcut': { link: '../skills/my skill' },
  });
  const uri = 'skills/my%20skill/get%231.sh';

  it.each([
    ['.', '.'],
    ['skills/my skill/SKILL.md', '.'],
    ['.', 'skills/my skill'],
    ['../skills', 'docs'],
    ['docs/shortcut', '.'],
    ['subject/skills', '..'],
  ])('start at the repository for %s, read from %s', async (source, cwd) => {
    const results = await resultsAt(source, path.resolve(repository, cwd));
    expect(new Set(results.map(uriOf))).toEqual(new Set([uri]));
  });

  it('start at the source when it lies in no repository and outside the working directory', async () => {
    const results = await resultsAt(folderOf(skill('', { 'get.sh': GET })), repository);
    expect(results.map(uriOf)).toEqual(['get.sh']);
  });

  it('name an archive, with the line inside it in the message', async () => {
    const folder = folderOf(skill('', { 'get.sh': GET }));
    create({ sync: true, gzip: true, cwd: folder, file: path.join(folder, 'a.tgz') }, ['SKILL.md', 'get.sh']);
    const [result] = await resultsAt('a.tgz', folder);
    expect(uriOf(result)).toBe('a.tgz');
    expect(result.message.text).toContain('(get.sh#L1)');
  });

  it('are those of a fetched repository', async () => {
    const folder = folderOf({ 'a/SKILL.md': skillText(), 'a/get.sh': GET });
    const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, stdio: 'ignore' });
    git('init');
    git('add', '.');
    git('-c', 'user.name=t', '-c', 'user.email=t@test.example', 'commit', '-m', 'Add');
    expect((await resultsAt(`file://${folder}`, repository)).map(uriOf)).toEqual(['a/get.sh']);
  });
});
