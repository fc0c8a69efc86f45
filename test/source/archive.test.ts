import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openSource } from '../../src/source/open.js';
import { InputError } from '../../src/tree/errors.js';
import { entriesOf, tarBlocks, type TarEntry, tarOf, tgzOf, zipClaiming, zipOf } from './support/archives.js';
import { contentsOf, integrityOf, opened, optionsWith, refusal, saved } from './support/sources.js';

const FILES = { 'SKILL.md': '# Notes\n', 'scripts/run.py': 'print(1)\n', 'empty.txt': '' };
const MIB = 1024 * 1024;
const isWindows = process.platform === 'win32';
const asZip = (entries: TarEntry[]): Buffer =>
  zipOf(entries.map((entry) => (entry.type === 'link' ? { ...entry, content: entry.target, mode: 0o120777 } : entry)));
const link = (name: string, target: string): TarEntry => ({ name, type: 'link', target });

describe('ordinary archives', () => {
  it.each([
    ['notes.zip', zipOf(entriesOf(FILES)), false],
    ['notes.skill', zipOf(entriesOf(FILES)), false],
    ['notes.mcpb', zipOf(entriesOf(FILES)), true],
    ['notes.DXT', zipOf(entriesOf(FILES)), true],
    ['notes.whl', zipOf(entriesOf(FILES)), true],
    ['notes.tar', tarOf(entriesOf(FILES)), false],
    ['notes.tar.gz', tgzOf(FILES), false],
    ['notes.zip', tgzOf(FILES), false],
    ['notes.tgz', zipOf(entriesOf(FILES)), false],
    ['notes', zipOf(entriesOf(FILES)), false],
  ])('unpacks %s by its content (%#)', async (name, bytes, published) => {
    const source = await opened(saved(name, bytes));
    expect(contentsOf(source.folder)).toEqual(FILES);
    expect(source).toMatchObject({ name: 'notes', published, missing: [], pin: { integrity: integrityOf(bytes) } });
    source.close();
    expect(existsSync(source.folder)).toBe(false);
  });

  it('takes a file URL', async () => {
    const source = await opened(pathToFileURL(saved('my notes.tgz', tgzOf(FILES))).href);
    expect([source.name, contentsOf(source.folder)]).toEqual(['my notes', FILES]);
  });

  it("unwraps npm's package folder, and calls it published", async () => {
    const source = await opened(saved('tool-1.0.0.tgz', tgzOf({ 'package/package.json': '{}' })));
    expect(contentsOf(source.folder)).toEqual({ 'package.json': '{}' });
    expect(source).toMatchObject({ name: 'tool-1.0.0', published: true });
  });

  it.each([
    [['./pdf/SKILL.md'], ['SKILL.md']],
    [['pdf/SKILL.md', '__MACOSX/pdf/._SKILL.md', '.DS_Store', '._pdf'], ['SKILL.md']],
    [['pdf\\scripts\\run.py'], ['scripts/run.py']],
    [
      ['pdf/SKILL.md', '__MACOSX/run.sh'],
      ['__MACOSX/run.sh', 'pdf/SKILL.md'],
    ],
    [['.claude/settings.json'], ['.claude/settings.json']],
    [['SKILL.md'], ['SKILL.md']],
  ])('unwraps a top folder only where nothing is lost: %j', async (names, expected) => {
    const source = await opened(saved('a.zip', zipOf(names.map((name) => ({ name })))));
    expect(Object.keys(contentsOf(source.folder)).sort()).toEqual(expected);
  });

  it('lists a .git folder in a package, but not in a copy of a clone', async () => {
    const files = { 'package/package.json': '{}', 'package/.git/run.js': '' };
    expect((await opened(saved('a.tgz', tgzOf(files)))).missing).toMatchObject([{ path: '.git' }]);
    expect((await opened(saved('a.zip', zipOf(entriesOf(files))))).missing).toEqual([]);
  });

  it('decodes UTF-8 names that lack their flag, and code page 437', async () => {
    const source = await opened(
      saved('a.zip', zipOf([{ name: '说明.md' }, { name: Buffer.from([0x9b, 0x2e, 0x6d]) }])),
    );
    expect(Object.keys(contentsOf(source.folder)).sort()).toEqual(['¢.m', '说明.md']);
  });

  it('streams large entries whole', async () => {
    const content = randomBytes(3 * MIB + 1);
    const entries = [
      { name: 'a', content },
      { name: 'b', content, method: 0 },
    ];
    for (const bytes of [zipOf(entries), gzipSync(tarOf(entries))]) {
      const { folder } = await opened(saved('large', bytes));
      for (const name of 'ab') expect(readFileSync(path.join(folder, name)).equals(content)).toBe(true);
    }
  });
});

describe.each([
  ['zip', asZip],
  ['tar', tarOf],
])('entries of a %s', (_, pack) => {
  const archive = (...entries: TarEntry[]): string => saved('a', pack([{ name: 'SKILL.md' }, ...entries]));

  it.skipIf(isWindows)('keeps the executable bit and no other, in a private folder', async () => {
    const { folder } = await opened(archive({ name: 'run', mode: 0o6777 }, { name: 'shut', mode: 0 }));
    const modeOf = (name: string): number => statSync(path.join(folder, name)).mode & 0o7722;
    expect([modeOf('run'), modeOf('shut'), statSync(path.dirname(folder)).mode & 0o777]).toEqual([0o700, 0o600, 0o700]);
  });

  it.each(['../out', 'a/../../out', 'a/../b', '..\\out', '/tmp/out', '\\\\host.example\\out', 'C:\\out', 'c:/out'])(
    'refuses %s',
    async (name) => expect(await refusal(archive({ name }))).toMatch(/leads outside its folder$/),
  );

  it('keeps terminal escapes in a name out of the message', async () => {
    expect(await refusal(archive({ name: '../\x1b[2J\nok' }))).toContain('"../\\u{1b}[2J\\u{a}ok"');
  });

  it('accepts a repeated entry only if it is the same', async () => {
    const first = { name: 'a.js', content: 'one' };
    expect(contentsOf((await opened(archive(first, { ...first, name: './a.js' }))).folder)['a.js']).toBe('one');
    for (const second of [{ ...first, content: 'two' }, { name: 'a.js' }, { name: 'a.js/b' }, link('a.js', 'b')]) {
      expect(await refusal(archive(first, second))).toContain('two different entries named "a.js"');
    }
  });

  it('keeps or lists names that differ only in case', async () => {
    const { folder, missing = [] } = await opened(archive({ name: 'a', content: '1' }, { name: 'A', content: '2' }));
    expect([...Object.keys(contentsOf(folder)), ...missing.map((part) => part.path)].sort()).toEqual([
      'A',
      'SKILL.md',
      'a',
    ]);
  });

  it('refuses to write through a link, in either order', async () => {
    expect(await refusal(archive(link('a', '..'), { name: 'a/out' }))).toContain('writes through the link "a"');
    expect(await refusal(archive({ name: 'a/out' }, link('a', '..')))).toContain('two different entries');
  });

  it.skipIf(isWindows)('makes inward links and lists the others', async () => {
    const inward = [
      link('d/doc', '../SKILL.md'),
      link('d/top', '..'),
      link('loop', 'loop'),
      link('tidy', 'd/../SKILL.md'),
    ];
    const outward = [link('abs', '/etc'), link('chain', 'd/top/..'), link('up', '../x')];
    const { folder, missing = [] } = await opened(archive(...inward, ...outward));
    expect(contentsOf(folder)).toEqual({
      'SKILL.md': '',
      'd/doc': '-> ../SKILL.md',
      'd/top': '-> ..',
      loop: '-> loop',
      tidy: '-> SKILL.md',
    });
    expect(missing.map((part) => part.path)).toEqual(['abs', 'chain', 'up']);
  });

  it('judges links by the unwrapped folder', async () => {
    const { missing } = await opened(saved('a', pack([{ name: 'top/SKILL.md' }, link('top/up', '..')])));
    expect(missing).toEqual([{ path: 'up', reason: 'a link that leads outside the source' }]);
  });

  it('loses only the entry whose name is too long or too deep', async () => {
    const { folder, missing } = await opened(archive({ name: 'n'.repeat(300) }, { name: `${'d/'.repeat(70)}x` }));
    expect(contentsOf(folder)).toEqual({ 'SKILL.md': '' });
    expect(missing?.map((part) => part.reason)).toEqual([
      'more than 64 folders deep',
      expect.stringMatching(/^could not be unpacked/),
    ]);
  });

  it('refuses sizes past the limits from the headers alone', async () => {
    expect(await refusal(archive({ name: 'a', size: 3000 * MIB }))).toContain('unpacks to more than 2 GiB');
    expect(await refusal(archive({ name: 'a', size: 500 * MIB }))).toContain('over 100 times its size');
  });

  it('counts the folders that names imply', async () => {
    const entries = Array.from({ length: 4500 }, (_, index) => ({ name: `${index}/${'d/'.repeat(45)}x` }));
    expect(await refusal(archive(...entries))).toContain('more than 200,000 files and folders');
  });
});

describe('bad archives', () => {
  const entry = { name: 'a.js', content: 'x'.repeat(2000) };
  const large = { name: 'a.js', content: Buffer.alloc(4 * MIB) };
  const endlessHeaders = gzipSync(tarBlocks({ name: 'pax', type: 'pax', content: Buffer.alloc(MIB - 512, 10) }));
  it.each<[string, Buffer, string]>([
    ['empty file', Buffer.alloc(0), 'the file is empty'],
    ['empty zip', zipOf([]), 'the archive is empty'],
    ['web page', Buffer.from('<html>'), 'not a zip or tar archive'],
    ['xz', Buffer.from('fd377a585a0000', 'hex'), 'xz archives are not supported'],
    ['gzipped text', gzipSync('text '.repeat(200)), 'holds no tar archive'],
    ['gzip in gzip', gzipSync(gzipSync(tarOf([entry]))), 'holds no tar archive'],
    ['encrypted zip', zipOf([{ ...entry, flags: 1 }]), 'the archive is encrypted'],
    ['bzip2 in zip', zipOf([{ ...entry, method: 12 }]), 'zip method 12'],
    ['cut zip', zipOf([entry]).subarray(0, -30), 'damaged or cut short'],
    ['wrong checksum', zipOf([{ ...entry, crc: 1 }]), 'does not match its size or checksum'],
    ['understated size', zipOf([{ ...entry, size: 5 }]), 'does not match its size or checksum'],
    ['understated large size', zipOf([{ ...large, size: 2 * MIB }]), 'does not match its size or checksum'],
    ['second name', zipOf([{ ...entry, localName: 'b.js' }]), 'has two names'],
    ['unlisted entry', zipOf([entry, { name: 'b.js', isUnlisted: true }]), 'its directory does not list'],
    ['zip of too many', zipClaiming(200_001), 'more than 200,000'],
    ['cut gzip', gzipSync(tarOf([entry])).subarray(0, -6), 'damaged or cut short'],
    ['tar cut in a file', tarOf([entry]).subarray(0, 1024), 'damaged or cut short'],
    ['tar cut between files', tarBlocks(entry), 'damaged or cut short'],
    ['tar with a bad header', Buffer.concat([tarBlocks(entry), Buffer.alloc(1024, 65)]), 'damaged or cut short'],
    ['tar after a tar', Buffer.concat([tarOf([entry]), tarOf([{ name: 'b.js' }])]), 'more after its end mark'],
    ['sparse file', tarOf([{ ...entry, type: 'sparse' }]), 'cannot be unpacked (SparseFile)'],
    ['outward hard link', tarOf([{ name: 'a', type: 'hard', target: '/etc/hosts' }]), 'hard link to a file that'],
    ['hard link to a link', tarOf([link('a', '..'), { name: 'b', type: 'hard', target: 'a' }]), 'hard link to a file'],
    [
      'hard links that multiply',
      gzipSync(tarOf([large, ...Array<TarEntry>(40).fill({ name: 'b', type: 'hard', target: 'a.js' })])),
      'over 100 times',
    ],
    [
      'endless padding',
      Buffer.concat([tgzOf(FILES), ...Array(150).fill(gzipSync(Buffer.alloc(MIB)))]),
      'over 100 times',
    ],
    ['endless headers', Buffer.concat(Array(150).fill(endlessHeaders)), 'headers'],
  ])('refuses: %s', async (_, bytes, cause) => expect(await refusal(saved('a.zip', bytes))).toContain(cause));

  it('copies hard links, and lists devices and pipes', async () => {
    const special: TarEntry[] = [
      { name: 'disk', type: 'device' },
      { name: 'fifo', type: 'pipe' },
    ];
    const source = await opened(
      saved('a.tar', tarOf([entry, { name: 'b', type: 'hard', target: './a.js' }, ...special])),
    );
    expect(contentsOf(source.folder)).toEqual({ 'a.js': entry.content, b: entry.content });
    expect(source.missing).toEqual(special.map(({ name }) => ({ path: name, reason: 'a device or pipe' })));
  });

  it('names what a source can be when given some other file', async () => {
    expect(await refusal(saved('notes.txt', 'hello'))).toMatch(/give a folder, a SKILL.md or an archive$/);
  });
});

describe('properties', () => {
  const options = optionsWith();

  it('a changed byte or a cut gives the same contents or a refusal that names the cause', async () => {
    const samples = [zipOf(entriesOf(FILES)), tgzOf(FILES)];
    const damage = fc.tuple(fc.constantFrom(...samples), fc.nat(), fc.option(fc.integer({ min: 1, max: 255 })));
    const check = fc.asyncProperty(damage, async ([sample, place, mask]) => {
      const at = place % sample.length;
      const bytes = Buffer.from(mask === null ? sample.subarray(0, at) : sample);
      if (mask !== null) bytes[at] ^= mask;
      const source = await openSource(saved('a.zip', bytes), options).catch((error: InputError) => error);
      if (source instanceof InputError)
        return void expect(source.message).toMatch(/archive|empty|unpacks to|zip method/);
      const texts = Object.values(contentsOf(source.folder)).filter(Boolean);
      source.close();
      expect(texts.sort()).toEqual(Object.values(FILES).filter(Boolean).sort());
    });
    await fc.assert(check, { seed: 3, numRuns: 400 });
  });

  it('no set of links leads outside', async () => {
    const target = fc.array(fc.constantFrom('..', '.', 'd', 'e', 'x', 'y', 'X'), { minLength: 1, maxLength: 4 });
    const names = ['x', 'y', 'd/x', 'd/y', 'd/e/x'];
    const check = fc.asyncProperty(fc.array(target, { minLength: 5, maxLength: 5 }), async (targets) => {
      const links = names.map((name, index) => link(name, targets[index].join('/')));
      const { folder, close } = await openSource(saved('a.tar', tarOf(links)), options);
      const reached = names.map((name) => path.join(folder, name)).filter((place) => existsSync(place));
      for (const place of reached) expect(realpathSync.native(place).slice(0, folder.length)).toBe(folder);
      close();
    });
    await fc.assert(check, { seed: 3, numRuns: 200 });
  });
});
