import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { read } from '../../src/index.js';
import { folderOf } from '../support/folder.js';
import { skill } from '../support/read.js';
import { armspan, PROJECT } from './support/cli.js';
import { UNRULY } from './support/unruly.js';

// The published schema admits new keys. Here it is closed, so that a key that it does not describe fails.
const schema = JSON.parse(readFileSync(`${PROJECT}schemas/report.schema.json`, 'utf8'), (_, value) =>
  value?.type === 'object' ? { ...value, additionalProperties: false } : value,
);
const validate = new Ajv2020({ allErrors: true, strict: true }).compile(schema);
const faultsOf = (report: unknown) => (validate(JSON.parse(JSON.stringify(report))) ? [] : validate.errors);

it('describes the reports of the examples', () => {
  const report = JSON.parse(armspan(['examples', '--json']).stdout);
  expect(report.subjects.length).toBeGreaterThan(3);
  expect(faultsOf(report)).toEqual([]);
});

it('describes unread parts, launched packages and strays', async () => {
  const entry = JSON.stringify({ mcpServers: { a: { command: 'npx', args: ['some-server@1.0.0'] } } });
  const report = await read([folderOf(UNRULY), folderOf({ '.mcp.json': entry, 'loose.sh': 'true' })]);
  expect(report.subjects[1].launches).toHaveLength(1);
  expect(report.strays).toHaveLength(1);
  expect(faultsOf(report)).toEqual([]);
});

it('describes a review', async () => {
  const folder = folderOf(skill('Be brief.'));
  const { digest } = (await read(folder)).subjects[0].pin;
  const subjects = [{ digest, fit: 'fits', values: { files: { level: 1, evidence: 'SKILL.md#L6 edits' } } }];
  const review = path.join(folder, '../review.json');
  writeFileSync(review, JSON.stringify({ format: 1, reviewer: 'a model', subjects }));
  expect(faultsOf(await read(folder, { review }))).toEqual([]);
});

it('refuses a level off the scale and a missing right', async () => {
  const report = await read(folderOf(skill('Be brief.')));
  const [subject] = report.subjects;
  for (const files of [{ ...subject.code.files, level: 4 }, undefined])
    expect(faultsOf({ ...report, subjects: [{ ...subject, code: { ...subject.code, files } }] })).not.toEqual([]);
});

it.each([
  ['action', 'Action', 'method/facts'],
  ['origin', 'Origin', 'method/facts'],
  ['trait', 'Trait', 'method/facts'],
  ['claim', 'Claim', 'method/statements'],
  ['word', 'AdviceWord', 'method/advice'],
  ['kind', 'SubjectKind', 'subjects/subject'],
  ['fit', 'Fit', 'report/types'],
])('lists every %s that the type %s has', (definition, type, file) => {
  const source = ts.createSourceFile(file, readFileSync(`${PROJECT}src/${file}.ts`, 'utf8'), ts.ScriptTarget.Latest);
  const alias = source.statements.filter(ts.isTypeAliasDeclaration).find(({ name }) => name.text === type)!;
  const members = (alias.type as ts.UnionTypeNode).types.map((member) => member.getText(source).slice(1, -1));
  expect(schema.$defs[definition].enum.toSorted()).toEqual(members.toSorted());
});
