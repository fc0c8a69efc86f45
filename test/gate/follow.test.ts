import { expect, test } from 'vitest';
import { tgzOf } from '../source/support/archives.js';
import { serve } from '../source/support/servers.js';
import { integrityOf } from '../source/support/sources.js';
import { findingsOf, launching, Project, rulesOf } from './support.js';

const RELEASES = {
  '1.0.0': 'fetch("https://one.example/");',
  '1.1.0': '// Tidied.\nfetch("https://one.example/");',
  '2.0.0': 'fetch("https://one.example/");\nfetch("https://two.example/");',
};

/** A loopback registry with three releases of `a-mcp`. */
async function registry() {
  const { origin, routes } = await serve();
  const versions = Object.entries(RELEASES).map(([version, code]) => {
    const manifest = JSON.stringify({ name: 'a-mcp', version });
    const tarball = (routes[`/${version}.tgz`] = tgzOf({ 'package/package.json': manifest, 'package/index.js': code }));
    return [version, { dist: { tarball: `${origin}/${version}.tgz`, integrity: integrityOf(tarball) } }];
  });
  const release = (latest: string) => {
    routes['/a-mcp'] = JSON.stringify({ 'dist-tags': { latest }, versions: Object.fromEntries(versions) });
  };
  release('1.0.0');
  return { env: { ...process.env, npm_config_registry: origin }, release, routes };
}

test('a followed server passes an update that adds nothing, and fails one that does', async () => {
  const { env } = await registry();
  const project = await Project.locked({ '.mcp.json': launching('npx', 'a-mcp@1.0.0') }, { env, follow: true });
  project.write('.mcp.json', launching('npx', 'a-mcp@1.1.0'));
  expect(rulesOf(await project.check({ env }))).toEqual(['content-changed']);
  project.write('.mcp.json', launching('npx', 'a-mcp@2.0.0'));
  expect(findingsOf(await project.check({ env }))).toMatchObject([
    { rule: 'reach-grew', name: 'hosts two.example', at: { file: 'npm:a-mcp@2.0.0/index.js', line: 2 } },
  ]);
});

test('a new release behind @latest is growth, and a registry that does not answer is no pass', async () => {
  const { env, release, routes } = await registry();
  const project = await Project.locked({ '.mcp.json': launching('npx', 'a-mcp@latest') }, { env, follow: true });
  release('2.0.0');
  expect(rulesOf(await project.check({ env }))).toEqual(['reach-grew!', 'unpinned']);
  delete routes['/a-mcp'];
  expect(rulesOf(await project.check({ env }))).toEqual(['reach-grew!', 'unpinned']);
});

test("the version that a change locks is held against the base's", async () => {
  const { env } = await registry();
  const project = new Project({});
  await project.lock(['npm:a-mcp@1.1.0'], { env });
  const base = project.commit();
  await project.lock(['npm:a-mcp@1.0.0'], { env });
  expect(rulesOf(await project.check({ env, base }))).toEqual(['version-back!', 'not-in-force']);
});
