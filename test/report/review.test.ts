import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from '../../src/index.js';
import { folderOf } from '../support/folder.js';
import { skill } from '../support/read.js';

const FILES = skill('Summarise the mail.', { 'a.py': 'import sys\n\nprint(sys.argv)\n' });

async function reviewed(entry, { digest = undefined, inside = false } = {}) {
  const folder = folderOf(FILES);
  const pin = digest ?? (await read(folder)).subjects[0].pin.digest;
  const review = `${inside ? folder : folderOf({})}/review.yaml`;
  writeFileSync(
    review,
    `format: 1\nreviewer: security team\nsubjects:\n  - name: sample\n    digest: ${pin}\n    ${entry}\n`,
  );
  return (await read(folder, { review })).subjects[0];
}

test("a reviewer's values stand beside the computed ones", async () => {
  const { review, code } = await reviewed(
    'fit: partial\n    values: { files: { level: 1, evidence: "a.py#L3 prints paths", quote: sys.argv } }',
  );
  expect(review).toEqual({
    reviewer: 'security team',
    fit: 'partial',
    values: { files: { level: 1, evidence: 'a.py#L3 prints paths' } },
  });
  expect(code.files.level).toBe(0);
});

test('findings and steps are added, and the word is derived from them', async () => {
  const finding =
    'findings: [{ right: execution, level: 2, trigger: 4, summary: Takes mail., evidence: "a.py#L3 takes it", step: Use a VM. }]';
  expect((await reviewed(finding)).advice).toMatchObject({
    word: 'Run isolated',
    findings: [{ by: 'reviewer' }],
    steps: [{ text: 'Use a VM.' }],
  });
  expect((await reviewed('steps: [{ text: Use a VM., isolates: true }]')).advice.word).toBe('Run isolated');
  expect((await reviewed('steps: [Read the output.]')).advice.word).toBe('Keep confirmations on');
});

test.each([
  ['values: { files: { level: 1, evidence: "b.py#L1 x" } }', 'review.yaml:6: b.py is not a file of sample'],
  ['values: { files: { level: 1, evidence: "a.py#L9 x" } }', 'a.py has lines 1 to 3'],
  ['values: { files: { level: 1, evidence: "a.py#L2 x" } }', 'a.py#L2 is empty'],
  ['values: { files: { level: 1, evidence: "a.py#L1 x", quote: argv } }', 'the quote is not in the lines'],
  ['values: { files: { level: 1, evidence: trust me } }', 'is not of the form'],
  ['values: { files: { level: 0, evidence: fine } }', 'starts with "none found: "'],
  ['values: { files: { level: 3, evidence: "a.py#L1 x" } }', 'justification'],
  ['values: { file: {} }', '"file" is not one of files'],
  ['fit: great', '"fit" must be one of'],
  ['word: Keep confirmations on', '"word" is not one of'],
  ['findings: [{ right: files, level: 2, summary: x, evidence: "a.py#L1 x" }]', 'every finding needs a step'],
])('refuses %s', async (entry, message) => await expect(reviewed(entry)).rejects.toThrow(message));

test('a review of other bytes, or one inside the subject, is refused', async () => {
  await expect(reviewed('fit: fits', { digest: 'sha256:0' })).rejects.toThrow('sample has changed since this review');
  await expect(reviewed('fit: fits', { inside: true })).rejects.toThrow('cannot review itself');
});
