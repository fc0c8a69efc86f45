import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { build, type Metafile } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderOf } from '../support/folder.js';
import { entriesOf, tgzOf, zipOf } from './support/archives.js';
import { Repository } from './support/repositories.js';
import { serve } from './support/servers.js';
import { opened, optionsWith, refusal, saved, workspaces } from './support/sources.js';

describe('local paths', () => {
  it('opens a folder in place, whatever it is called', async () => {
    const options = optionsWith({}, { 'notes.zip/SKILL.md': '' });
    const source = await opened('notes.zip', options);
    expect([source.folder, workspaces()]).toEqual([path.join(options.cwd, 'notes.zip'), []]);
  });

  it('names a path that is not there', async () => {
    expect(await refusal('gone.zip')).toBe('cannot read gone.zip: no such file or folder');
    expect(await refusal('gone:x')).toContain('no such file or folder');
  });

  it.skipIf(process.platform === 'win32')('lets no folder stand in for a package', async () => {
    const { origin } = await serve();
    const options = optionsWith({ npm_config_registry: origin }, { 'npm:tool/SKILL.md': '', 'my:notes/SKILL.md': '' });
    expect(await refusal('npm:tool', options)).toContain('has no package tool');
    expect((await opened('./npm:tool', options)).name).toBe('npm:tool');
    expect((await opened('my:notes', options)).name).toBe('my:notes');
  });
});

describe('bundled, in a process of its own', () => {
  const outdir = folderOf({});
  const program = `
    import { openSource } from './open.mjs';
    const [given, mode] = process.argv.slice(2);
    if (mode === 'host') process.on('SIGINT', () => process.exit(7));
    const source = await openSource(given, { env: process.env, cwd: '.', systemSettings: false });
    console.log(source.name);
    if (mode) setInterval(() => {}, 1000);`;
  let metafile: Metafile;
  const start = (args: string[], env = {}) =>
    spawn(process.execPath, [path.join(outdir, 'main.mjs'), ...args], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });

  beforeAll(async () => {
    writeFileSync(path.join(outdir, 'main.mjs'), program);
    ({ metafile } = await build({
      entryPoints: ['src/source/open.ts'],
      outdir,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      mainFields: ['module', 'main'],
      metafile: true,
      banner: { js: "import { createRequire as r$ } from 'node:module';const require = r$(import.meta.url);" },
    }));
  });

  it('loads no package at start-up', () => {
    const loaded = (file: string): string[] => [
      file,
      ...metafile.inputs[file].imports
        .filter(({ kind, external }) => kind !== 'dynamic-import' && !external)
        .flatMap((imported) => loaded(imported.path)),
    ];
    const names = new Set(loaded('src/source/open.ts').map((file) => path.basename(file)));
    expect([...names].sort()).toEqual(['errors.ts', 'local.ts', 'messages.ts', 'open.ts']);
  });

  it('opens every kind of source, and cleans up on exit without close', async () => {
    const zip = zipOf(entriesOf({ 'zipped/a': '' }));
    const { origin } = await serve({
      '/tool': JSON.stringify({ versions: { '1.0.0': { dist: { tarball: '/a.tgz' } } } }),
      '/a.tgz': tgzOf({ 'package/a': '' }),
      '/wheel/': '<a href="/wheel-1-py3-none-any.whl">',
      '/wheel-1-py3-none-any.whl': zip,
    });
    const sources = {
      zipped: saved('a.zip', zip),
      tool: 'npm:tool@1',
      wheel: 'pypi:wheel',
      subject: new Repository({ a: '' }).url,
    };
    for (const [name, given] of Object.entries(sources)) {
      const child = start([given], { npm_config_registry: origin, PIP_INDEX_URL: origin });
      const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
      expect([output.join('').trim(), code, workspaces()]).toEqual([name, 0, []]);
    }
  });

  describe.skipIf(process.platform === 'win32')('signals', () => {
    it.each([
      ['SIGINT', 'wait', [null, 'SIGINT']],
      ['SIGTERM', 'wait', [null, 'SIGTERM']],
      ['SIGINT', 'host', [7, null]],
    ] as const)('cleans up on %s (%s)', async (signal, mode, ending) => {
      const child = start([saved('a.tgz', tgzOf({ a: '' })), mode]);
      await once(child.stdout, 'data');
      expect(workspaces()).toHaveLength(1);
      child.kill(signal);
      expect([await once(child, 'close'), workspaces()]).toEqual([ending, []]);
    });

    it('ends git and its helper on Ctrl-C', async () => {
      const server = await serve({ '*': () => undefined });
      const child = start([`${server.origin}/a.git`]);
      const [{ socket }] = (await once(server.listener, 'request')) as [IncomingMessage];
      child.kill('SIGINT');
      await Promise.all([once(child, 'close'), once(socket, 'close')]);
      expect(workspaces()).toEqual([]);
    });
  });
});
