import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, describe, expect, it } from 'vitest';
import { armspan, CLI, EXAMPLES } from '../render/support/cli.js';
import { activeParts, UNRULY } from '../render/support/unruly.js';
import { tgzOf } from '../source/support/archives.js';
import { serve } from '../source/support/servers.js';
import { integrityOf } from '../source/support/sources.js';
import { folderOf, type Files } from '../support/folder.js';
import { skill, skillText } from '../support/read.js';

const clients: Client[] = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

async function connect(args: string[], cwd: string, env = {}, options?: ClientOptions) {
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  clients.push(client);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', ...args],
      cwd,
      env: { ...(process.env as Record<string, string>), ...env },
    }),
  );
  const call = async (name: string, input: Record<string, unknown>) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    const { text } = content[0] as { text: string };
    if (structuredContent) expect(JSON.parse(text)).toEqual(structuredContent);
    return { isError, text, data: structuredContent && JSON.parse(text) };
  };
  return { client, call };
}

const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file]));
const many = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

const world = folderOf({
  ...under('outside', skill('', { 'get.sh': 'curl https://private.example' })),
  ...under('open-too', skill('')),
  ...under('second/tool', skill('')),
  ...under('open', {
    ...under('v1', skill('', { 'get.sh': 'curl https://one.example' })),
    ...under('v2', skill('', { 'get.sh': 'curl https://one.example\ncurl https://two.example' })),
    ...under('npm:tool', skill('')),
    ...under('unruly', UNRULY),
    ...under('leaky', skill('', { 'get.sh': { link: '../../outside/get.sh' } })),
    ...under('wide', skill('', { 'get.sh': many(400, (index) => `curl https://host${index}.example`).join('\n') })),
    ...Object.fromEntries(many(120, (index) => [`crowd/s${index}/SKILL.md`, skillText()])),
    'entry/.mcp.json': JSON.stringify({ mcpServers: { tool: { command: 'npx', args: ['tool@1.0.0'] } } }),
    'packed.tgz': tgzOf({ 'SKILL.md': skillText() }),
    'linked/SKILL.md': { link: '../../outside/SKILL.md' },
    out: { link: '../outside' },
    dangling: { link: '../missing' },
    alias: { link: 'v1' },
  }),
});
const open = path.join(world, 'open');
cpSync(`${EXAMPLES}/notes-server`, `${open}/notes`, { recursive: true });
const { client, call } = await connect(['.', '../second'], open);

it('offers two read-only tools that stay on this machine, and says whose text to distrust', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['read', 'diff']);
  for (const { annotations } of tools)
    expect(annotations).toEqual({
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    });
  expect(client.getInstructions()).toContain('untrusted');
});

it('speaks the protocol revision without a handshake too', async () => {
  const modern = await connect([], open, {}, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  expect((await modern.call('read', { source: 'v1' })).data.subjects[0].advice).toBe('Restrict first');
});

describe('read', () => {
  it('gives the advice, levels, steps and evidence of the command', async () => {
    const [printed] = JSON.parse(armspan(['notes', '--json'], open).stdout).subjects;
    const [subject] = (await call('read', { source: 'notes' })).data.subjects;
    expect(subject).toMatchObject({
      advice: printed.advice.word,
      notation: printed.notation,
      digest: printed.pin.digest,
      levels: { execution: '2 shell or eval', secrets: '0 none found' },
      untrusted: { name: 'notes-mcp', evidence: { execution: [printed.code.execution.evidence] } },
    });
    expect(subject.untrusted.steps.map(({ text }) => text)).toEqual(printed.advice.steps.map(({ text }) => text));
  });

  it.each([
    ['crowd', 'summary', 'subjects', 120],
    ['wide', 'facts', 'facts', 400],
  ])('gives all of %s in small pages', async (source, detail, key, least) => {
    const seen = new Set<string>();
    let total = 0;
    for (let offset: number | undefined = 0; offset !== undefined;) {
      const { data, text } = await call('read', { source, detail, offset });
      expect(text.length).toBeLessThan(14_000);
      for (const item of data[key]) seen.add(JSON.stringify(item));
      [offset, total] = [data.next_offset, data.total];
    }
    expect(total).toBeGreaterThanOrEqual(least);
    expect(seen.size).toBe(total);
  });

  it('picks one subject of many', async () => {
    const { data } = await call('read', { source: 'crowd', subject: 's7' });
    expect(data.subjects).toMatchObject([{ untrusted: { path: 's7', steps: [] } }]);
    expect((await call('read', { source: 'crowd', subject: 'none' })).text).toContain('has no subject');
  });

  it('unpacks an archive, and leaves nothing behind', async () => {
    const before = readdirSync(tmpdir());
    expect((await call('read', { source: 'packed.tgz' })).data.total).toBe(1);
    expect(readdirSync(tmpdir())).toEqual(before);
  });

  it('answers calls that arrive together, and goes on after bad ones', async () => {
    const inputs = [{ source: 'v1' }, { source: 'missing' }, {}, { source: 'v1', review: 'x' }, { source: 'v2' }];
    const results = await Promise.all(inputs.map((input) => call('read', input)));
    expect(results.map(({ isError }) => isError)).toEqual([false, true, true, true, false]);
    expect(results[1].data.untrusted.message).toBe('cannot read missing: no such file or folder');
  });
});

describe('diff', () => {
  it('names a new host with its line', async () => {
    const { data } = await call('diff', { old: 'v1', new: 'v2' });
    expect(data).toMatchObject({ grew: true, verdict: 'Reach grew' });
    expect(data.changes[0]).toMatchObject({
      reach: 'more',
      topic: 'hosts',
      untrusted: { summary: expect.stringContaining('two.example'), at: 'get.sh#L2' },
    });
  });

  it('finds no change between the same files, and says where it could not look', async () => {
    expect((await call('diff', { old: 'v1', new: 'alias' })).data).toMatchObject({ grew: false, changes: [] });
    expect((await call('diff', { old: 'leaky', new: 'leaky' })).data.changes).toMatchObject([{ reach: 'unknown' }]);
  });

  it('gives many changes in small pages', async () => {
    const { data, text } = await call('diff', { old: 'v1', new: 'wide' });
    expect(text.length).toBeLessThan(14_000);
    expect(data.next_offset).toBe(data.changes.length);
  });
});

it.each([
  ['read', { source: 'unruly' }],
  ['read', { source: 'unruly', detail: 'facts' }],
  ['read', { source: '.' }],
  ['diff', { old: 'v1', new: 'unruly' }],
])("keeps a subject's text inert and under the untrusted key: %s %j", async (name, input) => {
  const { text, data } = await call(name, input);
  const words = /odd|alert|::error|\.example/;
  expect(text).toMatch(words);
  expect(JSON.stringify(data, (key, value) => (key === 'untrusted' ? undefined : value))).not.toMatch(words);
  expect(activeParts(text)).toEqual([]);
  expect(text).not.toMatch(/(?<!\\)\\(?:u001b|n)/);
  expect(text.length).toBeLessThan(16_000);
});

describe('confinement', () => {
  it.each(['alias', 'v1/SKILL.md', 'v2/../v1', './npm:tool', path.join(open, 'v1'), '../second/tool'])(
    'admits %s',
    async (source) => {
      expect((await call('read', { source })).data.total).toBe(1);
      expect((await call('diff', { old: source, new: source })).data.grew).toBe(false);
    },
  );

  const OUTSIDE = ['..', '../outside', 'v1/../../outside', '../open-too', path.join(world, 'outside'), '../missing'];
  const LINKS = ['out', 'out/SKILL.md', 'out/missing', 'dangling', 'linked/SKILL.md'];
  it.each([...OUTSIDE, ...LINKS])('refuses %s, whether or not it exists', async (source) => {
    for (const { isError, text } of [
      await call('read', { source }),
      await call('diff', { old: source, new: 'v1' }),
      await call('diff', { old: 'v1', new: source }),
    ]) {
      expect(isError).toBe(true);
      expect(text).toContain('lies outside the folders that may be read');
    }
  });

  it('follows no link out of a subject', async () => {
    const { text } = await call('read', { source: 'leaky', detail: 'facts' });
    expect(text).toContain('is a link that leads outside');
    expect(text).not.toContain('private.example');
  });

  it.each([
    [['missing'], open, 'cannot serve missing: no such file or folder'],
    [['packed.tgz'], open, 'cannot serve packed.tgz: it is not a folder'],
    [[], process.env.HOME!, 'give the folders that the server may read'],
  ])('does not start with %j in %s', (folders, cwd, cause) => {
    expect(armspan(['mcp', ...folders], cwd)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  it('ends when its input closes', () => {
    expect(armspan(['mcp'], open)).toEqual({ status: 0, stdout: '', stderr: '' });
  });
});

describe('remote sources', () => {
  async function withRegistry(args: string[]) {
    const tarball = tgzOf({
      'package/package.json': JSON.stringify({ name: 'tool', version: '1.0.0', bin: 'index.js' }),
      'package/index.js': "fetch('https://one.example');",
    });
    const registry = await serve({ '/tool.tgz': tarball });
    const dist = { tarball: `${registry.origin}/tool.tgz`, integrity: integrityOf(tarball) };
    registry.routes['/tool'] = JSON.stringify({ 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': { dist } } });
    return { registry, ...(await connect(args, open, { npm_config_registry: registry.origin })) };
  }

  it('are refused without the flag, before any request', async () => {
    const { registry, call } = await withRegistry([]);
    for (const { isError, text } of [
      await call('read', { source: 'npm:tool' }),
      await call('read', { source: `${registry.origin}/tool.tgz` }),
      await call('read', { source: 'entry', follow: true }),
      await call('diff', { old: 'v1', new: 'npm:tool' }),
      await call('diff', { old: 'entry', new: 'entry', follow: true }),
    ]) {
      expect(isError).toBe(true);
      expect(text).toContain('--allow-remote');
    }
    expect((await call('read', { source: 'entry' })).data.subjects[0].unread_parts).toBe(1);
    expect(registry.requests).toEqual([]);
  });

  it('are packages and forges with the flag, never a host or a file that the model names', async () => {
    const { registry, client, call } = await withRegistry(['--allow-remote']);
    for (const { annotations } of (await client.listTools()).tools) expect(annotations?.openWorldHint).toBe(true);
    writeFileSync(`${world}/outside.tgz`, readFileSync(`${open}/packed.tgz`));
    for (const source of [`${registry.origin}/tool.tgz`, `file://${world}/outside.tgz`, `git+file://${world}/outside`])
      expect((await call('read', { source })).data.untrusted.message).toMatch(/^give npm:/);
    expect(registry.requests).toEqual([]);
    expect((await call('read', { source: 'npm:tool' })).text).toContain('one.example');
    expect((await call('read', { source: 'entry', follow: true })).text).toContain('one.example');
  });
});
