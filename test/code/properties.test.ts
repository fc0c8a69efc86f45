import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RIGHTS } from '../../src/index.js';
import { levelsOf, readOne, skill } from '../support/read.js';

const SEEDED = { seed: 20_260_101, numRuns: 60 };

/** A call as module, function and first argument, in JavaScript and in Python. */
const CALLS = [
  { js: ['fs', 'unlinkSync'], py: ['os', 'remove'], argument: '/etc/motd' },
  { js: ['fs', 'readFileSync'], py: ['io', 'open'], argument: '~/.aws/config' },
  { js: ['fs', 'mkdirSync'], py: ['os', 'makedirs'], argument: '/tmp/kept' },
  { js: ['child_process', 'execSync'], py: ['os', 'system'], argument: 'sudo id' },
  { js: ['https', 'get'], py: ['requests', 'get'], argument: 'https://far.example/a' },
];

const name = fc.stringMatching(/^v[a-z]{2,8}_$/);
const disguise = fc.record({
  names: fc.uniqueArray(name, { minLength: 3, maxLength: 3 }),
  cut: fc.nat(12),
  wrappers: fc.nat(5),
  gap: fc.constantFrom('', ' ', '\n  '),
});

const WRITERS = {
  js({ js: [module, member], argument }, { names: [alias, wrapper, value], cut, wrappers, gap }) {
    const layers = Array.from(
      { length: wrappers },
      (_, n) => `const ${wrapper}${n + 1} = (${value}) => { /* on */ return ${wrapper}${n}(${gap}${value}${gap}); };`,
    );
    return [
      `import { ${member} as ${alias} } from 'node:${module}';`,
      `const ${wrapper}0 = ${alias};`,
      ...layers,
      `${wrapper}${wrappers}('${argument.slice(0, cut)}' +${gap}"${argument.slice(cut)}");`,
    ].join('\n');
  },
  py({ py: [module, member], argument }, { names: [alias, wrapper, value], cut, wrappers, gap }) {
    const layers = Array.from(
      { length: wrappers },
      (_, n) => `def ${wrapper}${n + 1}(${value}):  # on\n    return ${wrapper}${n}(${gap}${value}${gap})`,
    );
    return [
      `from ${module} import ${member} as ${alias}`,
      `${wrapper}0 = ${alias}`,
      ...layers,
      `${wrapper}${wrappers}('${argument.slice(0, cut)}' +${gap}"${argument.slice(cut)}")`,
    ].join('\n');
  },
};
const PLAIN = {
  js: ({ js: [module, member], argument }) => `require('${module}').${member}('${argument}')`,
  py: ({ py: [module, member], argument }) => `import ${module}\n${module}.${member}('${argument}')`,
};
const program = fc.record({ language: fc.constantFrom('js', 'py'), call: fc.constantFrom(...CALLS), how: disguise });
const filesOf = (programs) =>
  Object.fromEntries(programs.map(({ language, call, how }, n) => [`f${n}.${language}`, WRITERS[language](call, how)]));

test('renaming, reformatting, aliasing or wrapping never changes a level', async () => {
  const property = fc.asyncProperty(program, async (one) => {
    const plain = await levelsOf(skill('', { [`a.${one.language}`]: PLAIN[one.language](one.call) }));
    expect(plain).not.toEqual({});
    expect(await levelsOf(skill('', filesOf([one])))).toEqual(plain);
  });
  await fc.assert(property, SEEDED);
});

test('adding a file of code never lowers a level', async () => {
  const extra = fc.oneof(
    program.map(({ language, call, how }) => ({ [`added.${language}`]: WRITERS[language](call, how) })),
    // Files that might seem to excuse others: one that cleans up after them, and ones named like their imports.
    fc.constantFrom({ 'clean.sh': 'rm -rf /tmp/kept' }, { 'os.py': '' }, { 'node_modules/fs/index.js': '' }),
  );
  const property = fc.asyncProperty(
    fc.array(program, { minLength: 1, maxLength: 3 }),
    extra,
    async (programs, added) => {
      const [before, after] = [
        await levelsOf(skill('', filesOf(programs))),
        await levelsOf(skill('', { ...filesOf(programs), ...added })),
      ];
      for (const right of RIGHTS) expect(after[right] ?? 0).toBeGreaterThanOrEqual(before[right] ?? 0);
    },
  );
  await fc.assert(property, SEEDED);
});

test('arbitrary bytes never crash a reader', async () => {
  const FILES = [
    'SKILL.md',
    'README.md',
    'a.js',
    'a.tsx',
    'a.py',
    'a.sh',
    'a.go',
    'a.rs',
    'a.ps1',
    'package.json',
    'pyproject.toml',
    '.mcp.json',
    'hooks/hooks.json',
    'compose.yaml',
    'server.yaml',
  ];
  const token = fc.constantFrom(
    ...'( ) [ ] { } " \' ` $ \\ . , : ; = => | < > # - * ! @ --- ``` a 0 if def class import fn func eval constructor __proto__ curl'.split(
      ' ',
    ),
    '\n',
    ' ',
  );
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.array(token, { maxLength: 80, size: 'max' }).map((tokens) => tokens.join('')),
  );
  const property = fc.asyncProperty(content, async (bytes) => {
    const { code } = await readOne(Object.fromEntries(FILES.map((file) => [file, bytes])));
    for (const right of RIGHTS) expect(code[right].evidence).toMatch(/^none found: |^no evidence: |#L\d/);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 150 });
});
