import { describe, expect, test } from 'vitest';
import { PHRASES } from '../../src/knowledge/phrases.js';
import { INERT_MODULES, LIBRARIES, PROGRAMS } from '../../src/knowledge/tables.js';
import { factsOf, skill } from '../support/read.js';

const FILE_NAMES = { npm: 'a.ts', python: 'a.py', go: 'a.go', rust: 'main.rs', dotnet: 'a.ps1' };
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
const repeated = (names) => names.filter((name, index) => names.indexOf(name) !== index);

function expectFacts(found, expected) {
  expect(found).toEqual(expected.length > 0 ? expect.arrayContaining(expected) : []);
}

describe.each(Object.entries(LIBRARIES))('%s', (ecosystem, libraries) => {
  test.each(libraries)('$modules', async ({ example: [code, ...facts] }) => {
    expect(facts).not.toEqual([]);
    expectFacts(await factsOf(skill('', { [FILE_NAMES[ecosystem]]: code })), facts);
  });

  test('no module has two rows', () => {
    expect(
      repeated([...libraries.flatMap(({ modules }) => wordsOf(modules)), ...wordsOf(INERT_MODULES[ecosystem])]),
    ).toEqual([]);
  });
});

describe('programs', () => {
  test.each(PROGRAMS)('$names', async ({ names, example: [code, ...facts] }) => {
    expectFacts(await factsOf(skill('', { [/^[A-Z]\w+-/.test(names) ? 'a.ps1' : 'a.sh']: code })), facts);
  });

  test('no program has two rows', () => {
    expect(repeated(PROGRAMS.flatMap(({ names }) => wordsOf(names.toLowerCase())))).toEqual([]);
  });
});

describe('phrases', () => {
  test.each(PHRASES)('$example.0', async ({ example: [sentence, ...facts] }) => {
    expectFacts(await factsOf(skill(sentence)), facts);
    expect(await factsOf(skill(`Never ${sentence.replace('Stop and ', '').toLowerCase()}`))).toEqual([]);
  });
});
