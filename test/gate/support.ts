import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { check, lock, type Check, type CheckOptions, type LockOptions } from '../../src/index.js';
import { folderOf, type Files } from '../support/folder.js';
import { skillText } from '../support/read.js';

const ajv = new Ajv2020();
const validators = Object.fromEntries(
  ['check', 'diff', 'lock', 'policy'].map((name) => [
    name,
    ajv.compile(JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'))),
  ]),
);

export function valid<T>(schema: string, value: T): T {
  validators[schema](value);
  expect(validators[schema].errors).toBeNull();
  return value;
}

export const SKILL = '.claude/skills/sample';
export const SCRIPT = `${SKILL}/run.py`;
export const fetching = (...hosts: string[]) =>
  `import requests\n${hosts.map((host) => `requests.get("https://${host}/")\n`).join('')}`;
export const SKILL_FILES = { [`${SKILL}/SKILL.md`]: skillText('Says hello.'), [SCRIPT]: fetching('one.example') };
export const launching = (...args: string[]) =>
  JSON.stringify({ mcpServers: { tool: { command: args[0], args: args.slice(1) } } });

/** A project in a temp folder. All that `lock` and `check` give is held against the published schemas. */
export class Project {
  readonly cwd: string;

  constructor(files: Files = SKILL_FILES) {
    this.cwd = folderOf(files);
  }

  static async locked(files?: Files, options?: LockOptions) {
    const project = new Project(files);
    await project.lock([], options);
    return project;
  }

  write(name: string, content: string | Uint8Array) {
    mkdirSync(path.dirname(path.join(this.cwd, name)), { recursive: true });
    writeFileSync(path.join(this.cwd, name), content);
  }

  read = (name: string) => readFileSync(path.join(this.cwd, name), 'utf8');
  remove = (name: string) => rmSync(path.join(this.cwd, name), { recursive: true });

  policy(rules: object, name = 'armspan.policy.json') {
    this.write(name, JSON.stringify(valid('policy', { format: 1, ...rules })));
  }

  async lock(sources: string[] = [], options: LockOptions = {}) {
    const result = await lock(sources, { cwd: this.cwd, ...options });
    expect(valid('lock', JSON.parse(this.read('armspan.lock')))).toEqual(result);
    return result;
  }

  async check(options: CheckOptions = {}, sources: string[] = []) {
    return valid('check', await check(sources, { cwd: this.cwd, ...options }));
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@mail.example'];
    return execFileSync('git', [...identity, ...args], { cwd: this.cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  commit() {
    this.git('init', '--initial-branch=main');
    this.git('add', '.');
    this.git('commit', '--message=Change');
    return this.git('rev-parse', 'HEAD');
  }
}

export const findingsOf = ({ subjects, findings }: Check) => [
  ...subjects.flatMap((each) => each.findings),
  ...findings,
];
/** The rules that were met, each once, with `!` after those that fail. */
export const rulesOf = (result: Check) => [
  ...new Set(findingsOf(result).map(({ rule, fails }) => rule + (fails ? '!' : ''))),
];
