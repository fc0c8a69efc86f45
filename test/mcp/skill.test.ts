import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { armspan, EXAMPLES, PROJECT } from '../render/support/cli.js';

const SKILL = 'skills/read-before-install';

it('reaches no further than running armspan', () => {
  const [subject] = JSON.parse(armspan([SKILL, '--json']).stdout).subjects;
  expect(subject).toMatchObject({ name: 'read-before-install', advice: { word: 'Keep confirmations on' } });
  expect(subject.facts.map(({ action, target }) => `${action} ${target.text}`)).toContain('spawn armspan');
});

it('gives commands that work', () => {
  const commands = readFileSync(`${PROJECT}${SKILL}/SKILL.md`, 'utf8').match(/(?<=^ +armspan ).*/gm)!;
  expect(commands).toHaveLength(2);
  for (const command of commands) {
    const args = command.split(' ').map((word) => (word.startsWith("'") ? `${EXAMPLES}/commit-style` : word));
    expect(armspan(args)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^(Keep confirmations on|No change)/),
    });
  }
});
