import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { NpmConfig } from '../../src/source/npm/config.js';
import { tgzOf } from './support/archives.js';
import {
  basic,
  certificate,
  hasOpenssl,
  loginsSeenBy,
  proxyTo,
  serve,
  type Server,
  status,
} from './support/servers.js';
import { contentsOf, digestOf, integrityOf, opened, optionsWith, refusal } from './support/sources.js';

const VERSIONS = ['1.0.0', '1.1.0', '1.2.0', '2.0.0', '2.1.0', '3.0.0-beta.1'];
const tarball = (version: string): Buffer => tgzOf({ 'package/version.txt': version });

function publish(server: Server, { name = 'tool', base = '', dist = {} } = {}): Server {
  const versions = VERSIONS.map((version) => {
    server.routes[`/files/${version}.tgz`] = tarball(version);
    const usual = { tarball: `${server.origin}/files/${version}.tgz`, integrity: integrityOf(tarball(version)) };
    return [version, { dist: { ...usual, ...dist }, deprecated: version === '1.2.0' ? 'broken' : undefined }];
  });
  const tags = { latest: '2.0.0', next: '3.0.0-beta.1', '1.0.0': '2.1.0' };
  const listing = gzipSync(JSON.stringify({ 'dist-tags': tags, versions: Object.fromEntries(versions) }));
  server.routes[`${base}/${name}`] = (_, response) => response.setHeader('content-encoding', 'gzip').end(listing);
  return server;
}

const using = ({ origin }: Server, npmrc = '', env = {}): ReturnType<typeof optionsWith> =>
  optionsWith(env, { '.npmrc': `registry=${origin}\n${npmrc}` });

describe('versions', () => {
  it.each([
    ['tool', '2.0.0'],
    ['tool@latest', '2.0.0'],
    ['tool@next', '3.0.0-beta.1'],
    ['tool@1.0.0', '1.0.0'],
    ['tool@v1.2.0', '1.2.0'],
    ['tool@^1', '1.1.0'],
    ['tool@>=1.0.0 <3', '2.0.0'],
    ['tool@~2.1', '2.1.0'],
    ['alias@npm:tool@1.1', '1.1.0'],
  ])('takes %s as %s', async (spec, version) => {
    const source = await opened(`npm:${spec}`, using(publish(await serve())));
    expect(source).toMatchObject({
      name: 'tool',
      published: true,
      pin: { version, integrity: integrityOf(tarball(version)) },
    });
    expect(contentsOf(source.folder)).toEqual({ 'version.txt': version });
  });

  it.each([
    ['tool@9', 'no version of tool matches "9"; the latest is 2.0.0'],
    ['tool@constructor', 'no version of tool matches'],
    ['other', 'has no package other (404)'],
    ['../x', 'not an npm package name'],
    ['', 'not an npm package name'],
    ['tool@file:../x', 'give a version, a tag or a range'],
    ['portal', 'did not answer as an npm registry does'],
  ])('refuses %s', async (spec, cause) => {
    expect(await refusal(`npm:${spec}`, using(publish(await serve({ '/portal': '<html>' }))))).toContain(cause);
  });

  it('merges top folders as npm does', async () => {
    const bytes = tgzOf({ 'package/package.json': '{}', 'other/index.js': 'run()' });
    const server = publish(await serve(), { dist: { integrity: integrityOf(bytes) } });
    server.routes['/files/2.0.0.tgz'] = bytes;
    expect(contentsOf((await opened('npm:tool', using(server))).folder)).toEqual({
      'package.json': '{}',
      'index.js': 'run()',
    });
  });
});

describe('integrity', () => {
  const [right, wrong] = [tarball('2.0.0'), tarball('1.0.0')];
  it.each([
    [{ integrity: integrityOf(wrong), shasum: digestOf('sha1', right) }, 'match the sha512 digest'],
    [{ integrity: `sha1-${digestOf('sha1', right, 'base64')} ${integrityOf(wrong)}` }, 'match the sha512 digest'],
    [{ integrity: undefined, shasum: digestOf('sha1', wrong) }, 'match the sha1 digest'],
    [{ tarball: 'file:///package.tgz' }, 'is not an http(s) URL'],
  ])('refuses a download that is not as listed (%#)', async (dist, cause) => {
    expect(await refusal('npm:tool', using(publish(await serve(), { dist })))).toContain(cause);
  });

  it.each([digestOf('sha1', right), undefined])('pins with SHA-512 when the only digest is %s', async (shasum) => {
    const notes: string[] = [];
    const options = using(publish(await serve(), { dist: { integrity: undefined, shasum } }));
    const source = await opened('npm:tool', { ...options, onProgress: (note) => notes.push(note) });
    expect([source.pin.integrity, notes.join().includes('no digest')]).toEqual([integrityOf(right), !shasum]);
  });
});

describe('settings', () => {
  it("ranks variables over the user's file over the global one, and reads no project file", () => {
    const files = {
      '.npmrc': '\uFEFFregistry = "https://user.example/npm"\r\n',
      global: 'registry=https://global.example\n@a:registry=https://a.example',
    };
    const registry = (name: string, env: object): string =>
      new NpmConfig(optionsWith({ npm_config_globalconfig: '~/global', ...env }, files)).registryFor(name).href;
    expect(registry('tool', {})).toBe('https://user.example/npm/');
    expect(registry('@a/tool', {})).toBe('https://a.example/');
    expect(registry('@b/tool', { NPM_CONFIG_REGISTRY: 'https://env.example' })).toBe('https://env.example/');
    const inProject = new NpmConfig({ ...optionsWith(), cwd: optionsWith({}, files).cwd });
    expect(inProject.registryFor('tool').href).toBe('https://registry.npmjs.org/');
  });

  it("takes the public registry's files from the mirror, and keeps a login off plain http", () => {
    const config = new NpmConfig(optionsWith({}, { '.npmrc': '//mirror.example/:_authToken=made-up' }));
    const mirror = new URL('https://mirror.example/npm/');
    const from = (listed: string): string => config.tarballUrl(new URL(listed), mirror).href;
    expect(from('https://registry.npmjs.org/a/-/a.tgz')).toBe('https://mirror.example/npm/a/-/a.tgz');
    expect(from('https://files.example/a.tgz')).toBe('https://files.example/a.tgz');
    expect(config.clientFor(mirror).routeTo(new URL('http://mirror.example/a')).authorization).toBeUndefined();
  });

  it.each([
    ['PLACE:_authToken=${TOKEN}', 'Bearer made-up'],
    [`PLACE:_auth=${btoa('me:made-up')}`, basic('me', 'made-up')],
    [`PLACE:username=me\nPLACE:_password="${btoa('made-up')}"`, basic('me', 'made-up')],
  ])('logs in to a scoped registry with %j', async (lines, login) => {
    const [usual, scoped] = [await serve(), publish(await serve(), { name: '@acme%2ftool', base: '/npm' })];
    const npmrc = `@acme:registry=${scoped.origin}/npm\n${lines.replaceAll('PLACE', `//${scoped.host}/npm/`)}`;
    expect((await opened('npm:@acme/tool@2', using(usual, npmrc, { TOKEN: 'made-up' }))).name).toBe('@acme/tool');
    expect([loginsSeenBy(scoped), usual.requests]).toEqual([[login, login], []]);
  });

  it('sends no login to another host, listed or redirected to', async () => {
    const other = publish(await serve());
    const server = publish(await serve());
    const options = using(server, `//${server.host}/:_authToken=made-up`);
    server.routes['/files/2.0.0.tgz'] = status(302, { location: `${other.origin}/files/2.0.0.tgz` });
    await opened('npm:tool', options);
    publish(server, { dist: { tarball: `${other.origin}/files/2.0.0.tgz` } });
    await opened('npm:tool', options);
    expect(loginsSeenBy(other)).toEqual([undefined, undefined]);
  });

  it('shows no password when it is refused', async () => {
    const { host } = await serve({ '*': status(401) });
    const message = await refusal('npm:tool', optionsWith({ npm_config_registry: `http://me:made-up@${host}` }));
    expect(message).toBe(`cannot read npm:tool: ${host} refused your credentials (401)`);
  });

  it('uses the proxy unless the host is excepted', async () => {
    const server = publish(await serve());
    const proxy = await proxyTo(server);
    await opened('npm:tool', using(server, `proxy=http://me:made-up@${proxy.host}`));
    expect(proxy.requests[0].headers['proxy-authorization']).toBe(basic('me', 'made-up'));
    await opened('npm:tool', using(server, '', { HTTP_PROXY: proxy.host }));
    await opened('npm:tool', using(server, '', { HTTP_PROXY: proxy.host, no_proxy: 'a.example, 127.0.0.1' }));
    await opened('npm:tool', using(server, `proxy=${proxy.origin}\nnoproxy=127.0.0.1`));
    expect([proxy.requests.length, server.requests.length]).toEqual([4, 8]);
  });

  it.skipIf(!hasOpenssl)('checks certificates, directly and through a tunnel', async () => {
    const { file, cert, key } = certificate();
    const server = publish(await serve({}, { cert, key }));
    const proxy = await proxyTo(server);
    const tunnelled = { HTTPS_PROXY: proxy.origin };
    for (const env of [{}, tunnelled]) {
      expect(await refusal('npm:tool', using(server, '', env))).toContain('is not trusted');
      for (const trust of [`cafile=${file}`, `ca[]=${JSON.stringify(cert)}`, 'strict-ssl=false']) {
        expect((await opened('npm:tool', using(server, `${trust}\n//${server.host}/:_authToken=x`, env))).name).toBe(
          'tool',
        );
      }
    }
    expect(new Set(proxy.requests.map(({ method }) => method))).toEqual(new Set(['CONNECT']));
    expect(new Set(loginsSeenBy(proxy))).toEqual(new Set([undefined]));
    expect(await refusal('npm:tool', using(server, 'cafile=gone.pem'))).toContain('gone.pem that your settings name');
    server.routes['/tool'] = status(302, { location: proxy.origin });
    expect(await refusal('npm:tool', using(server, `cafile=${file}`))).toContain('from https to plain http');
  });

  it.skipIf(!hasOpenssl)('shows a client certificate', async () => {
    const { file, cert, key } = certificate();
    const server = publish(await serve({}, { cert, key, ca: cert, requestCert: true }));
    const identity = `//${server.host}/:certfile=${file}\n//${server.host}/:keyfile=${file.replace(/cert\.pem$/, 'key.pem')}`;
    expect((await opened('npm:tool', using(server, `cafile=${file}\n${identity}`))).name).toBe('tool');
  });
});
