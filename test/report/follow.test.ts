import { expect, test } from 'vitest';
import { tgzOf } from '../source/support/archives.js';
import { serve } from '../source/support/servers.js';
import { integrityOf } from '../source/support/sources.js';
import { readOne, server } from '../support/read.js';

async function registryOf(packages: Record<string, string>) {
  const registry = await serve();
  for (const [name, code] of Object.entries(packages)) {
    const tarball = tgzOf({
      'package/package.json': JSON.stringify({ name, version: '1.0.0' }),
      'package/index.js': code,
    });
    const dist = { tarball: `${registry.origin}/${name}.tgz`, integrity: integrityOf(tarball) };
    registry.routes[`/${name}.tgz`] = tarball;
    registry.routes[`/${name}`] = JSON.stringify({ 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': { dist } } });
  }
  return { registry, env: { ...process.env, npm_config_registry: registry.origin } };
}

const ENTRY = {
  '.mcp.json': JSON.stringify({ mcpServers: { shelf: { command: 'npx', args: ['-y', 'shelf-mcp@latest'] } } }),
};
const CALL = "fetch('https://far.example')";

test('without --follow nothing is fetched, and the package is unread', async () => {
  const { registry, env } = await registryOf({ 'shelf-mcp': CALL });
  const { code, launches } = await readOne(ENTRY, { env });
  expect([code.secrets.level, launches, registry.requests]).toEqual([
    null,
    [{ source: 'npm:shelf-mcp@latest', pin: null }],
    [],
  ]);
});

test('a launched package is read as part of the entry, through a wrapper too', async () => {
  const { env } = await registryOf({ 'shelf-mcp': "import 'inner-mcp';", 'inner-mcp': CALL });
  const { code, launches, unread } = await readOne(ENTRY, { env, follow: true });
  expect(code.network).toMatchObject({
    level: 2,
    complete: true,
    evidence: expect.stringMatching(/npm:inner-mcp@1\.0\.0\/index\.js#L1 /),
  });
  expect([code.secrets.level, unread, launches.map(({ pin }) => pin.version)]).toEqual([0, [], ['1.0.0', '1.0.0']]);
});

test('a package that cannot be fetched stays unread, with the cause', async () => {
  const { env } = await registryOf({});
  const { code, unread } = await readOne(server({ 'index.js': "import 'gone-mcp';" }), { env, follow: true });
  expect(code.secrets.level).toBeNull();
  expect(unread[0].reason).toMatch(/^only wraps gone-mcp \(cannot read npm:gone-mcp/);
});

test('wrappers in a circle end', async () => {
  const { env } = await registryOf({ 'shelf-mcp': "import 'inner-mcp';", 'inner-mcp': "import 'shelf-mcp';" });
  expect((await readOne(ENTRY, { env, follow: true })).code.secrets.level).toBeNull();
});
