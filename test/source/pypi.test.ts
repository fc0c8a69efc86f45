import { describe, expect, it } from 'vitest';
import { configuredIndexes } from '../../src/source/pypi/config.js';
import { parseListing } from '../../src/source/pypi/listing.js';
import { entriesOf, tgzOf, zipOf } from './support/archives.js';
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

const YANKED = 'my_tool-1.11-py3-none-any.whl';
const FILES = [
  'my-tool-0.9.tar.gz',
  'my_tool-1.2.tar.gz',
  'my_tool-1.2-cp312-cp312-other_cpu.whl',
  'my_tool-1.2-py3-none-any.whl',
  'My.Tool-1.10-py2.py3-none-any.whl',
  YANKED,
  'my_tool-2.0rc1-py3-none-any.whl',
  'my_tool_extra-9.0-py3-none-any.whl',
  'my_tool-9.0.win32.exe',
];

function bytesOf(name: string): Buffer {
  if (name.endsWith('.whl')) return zipOf(entriesOf({ 'my_tool.dist-info/WHEEL': '', 'which.txt': name }));
  return tgzOf({ 'my-tool/setup.py': 'raise SystemExit', 'my-tool/which.txt': name });
}

function publish(server: Server, form: 'json' | 'html' = 'json'): Server {
  const files = FILES.map((filename) => {
    server.routes[`/files/${filename}`] = bytesOf(filename);
    const hashes = { sha256: digestOf('sha256', bytesOf(filename)) };
    return { filename, url: `../../files/${filename}`, hashes, yanked: filename === YANKED && 'broken' };
  });
  const anchors = files.map(
    ({ url, hashes, yanked }) =>
      `<a data-requires-python=">=3" href="${url}#sha256=${hashes.sha256}"${yanked ? ' data-yanked' : ''}>x</a>`,
  );
  server.routes['/simple/my-tool/'] = form === 'json' ? JSON.stringify({ files }) : anchors.join('<br/>');
  return server;
}

const using = ({ origin }: Server, env = {}, home = {}): ReturnType<typeof optionsWith> =>
  optionsWith({ PIP_INDEX_URL: `${origin}/simple`, ...env }, home);

describe.each(['json', 'html'] as const)('a simple index in %s', (form) => {
  it.each([
    ['My_Tool', '1.10', FILES[4]],
    ['my-tool@latest', '1.10', FILES[4]],
    ['my-tool==1.2.0', '1.2', FILES[3]],
    ['my.tool[cli]@1.2', '1.2', FILES[3]],
    ['my-tool >=1, <1.5', '1.2', FILES[3]],
    ['my-tool==1.*', '1.10', FILES[4]],
    ['my-tool==1.11', '1.11', YANKED],
    ['my-tool==2.0rc1', '2.0rc1', FILES[6]],
    ['my-tool==0.9', '0.9', FILES[0]],
  ])('takes %s as %s', async (spec, version, file) => {
    const source = await opened(`pypi:${spec}`, using(publish(await serve(), form)));
    expect(contentsOf(source.folder)['which.txt']).toBe(file);
    expect(source).toMatchObject({
      name: 'my-tool',
      published: true,
      pin: { version, integrity: integrityOf(bytesOf(file)) },
    });
  });

  it('checks the hash', async () => {
    const server = publish(await serve(), form);
    server.routes[`/files/${FILES[4]}`] = bytesOf(FILES[3]);
    expect(await refusal('pypi:my-tool', using(server))).toContain('does not match the sha256 digest');
  });
});

it.each([
  ['my-tool==7', 'no version of my-tool matches "==7"; the latest is 1.10'],
  ['other', 'there is no package other on 127.0.0.1'],
  ['../x', 'not a Python requirement'],
  ['my-tool=1.2', 'not a Python requirement'],
  ['portal', 'lists no current wheel or source distribution'],
])('refuses pypi:%s', async (spec, cause) => {
  expect(await refusal(`pypi:${spec}`, using(publish(await serve({ '/simple/portal/': '<html>' }))))).toContain(cause);
});

it('reads HTML as indexes write it', () => {
  const html = `<base href="/b/"><!-- <a href="no"> --><A HREF='a%2B1.zip?x=1&amp;y=&#50;'><a href=b.zip data-yanked=""><a href="`;
  const { files, base } = parseListing(html, new URL('https://index.example/a/'));
  expect(base.href).toBe('https://index.example/b/');
  expect(files.map(({ fileName, href, isYanked }) => [fileName, href, isYanked])).toEqual([
    ['a+1.zip', 'a%2B1.zip?x=1&y=2', false],
    ['b.zip', 'b.zip', true],
  ]);
});

describe('settings', () => {
  const pipConf =
    '[global]\r\nindex_url: https://pip.example\r\n[install]\r\nextra-index-url =\r\n  https://a.example\r\n  https://b.example\r\n';
  const uvToml =
    '[[index]]\nurl = "https://uv.example"\ndefault = true\n[[index]]\nurl = "https://x.example"\nexplicit = true\n';
  const pipFile = process.platform === 'win32' ? 'pip/pip.ini' : '.config/pip/pip.conf';
  const uvFile = process.platform === 'win32' ? 'AppData/Roaming/uv/uv.toml' : '.config/uv/uv.toml';

  it.each<[object, Record<string, string | Buffer>, string]>([
    [{}, { 'uv.toml': uvToml }, 'pypi.org'],
    [{}, { [pipFile]: pipConf }, 'a.example b.example pip.example'],
    [
      { PIP_CONFIG_FILE: 'own' },
      { own: Buffer.from(`\uFEFF${pipConf}`, 'utf16le') },
      'a.example b.example pip.example',
    ],
    [{}, { [uvFile]: uvToml }, 'uv.example'],
    [{ UV_NO_CONFIG: '1' }, { [uvFile]: uvToml }, 'pypi.org'],
    [{ PIP_INDEX_URL: 'https://env.example' }, { [uvFile]: uvToml }, 'env.example'],
    [{ UV_INDEX: 'own=https://a.example', UV_DEFAULT_INDEX: 'https://b.example' }, {}, 'a.example b.example'],
  ])('finds the indexes (%#)', (env, home, hosts) => {
    expect(configuredIndexes(optionsWith(env, home)).map(({ url }) => url.host)).toEqual(hosts.split(' '));
  });

  it('refuses settings that it cannot follow, without quoting them', () => {
    expect(() => configuredIndexes(optionsWith({}, { [uvFile]: 'url = made-up' }))).toThrow(
      /uv.toml is not valid TOML$/,
    );
    expect(() => configuredIndexes(optionsWith({ PIP_NO_INDEX: '1' }))).toThrow('no-index');
    expect(() => configuredIndexes(optionsWith({ PIP_INDEX_URL: '/srv/wheels' }))).toThrow('not an http(s) URL');
  });

  it('moves on from an extra index only after a 404', async () => {
    const [extra, main] = [await serve(), publish(await serve())];
    const options = using(main, { PIP_EXTRA_INDEX_URL: extra.origin });
    expect((await opened('pypi:my-tool', options)).pin.version).toBe('1.10');
    extra.routes['*'] = status(403);
    expect(await refusal('pypi:my-tool', options)).toContain('refused access');
  });

  it.each<[string, (host: string) => ReturnType<typeof optionsWith>]>([
    ['the URL', (host) => optionsWith({ PIP_INDEX_URL: `http://me:made-up@${host}/simple` })],
    [
      "uv's variables",
      (host) =>
        optionsWith({
          UV_DEFAULT_INDEX: `my-own=http://${host}/simple`,
          UV_INDEX_MY_OWN_USERNAME: 'me',
          UV_INDEX_MY_OWN_PASSWORD: 'made-up',
        }),
    ],
    [
      '.netrc',
      (host) =>
        optionsWith(
          { PIP_INDEX_URL: `http://${host}/simple` },
          { '.netrc': 'machine a.example login x password y\nmachine 127.0.0.1\n login me\n password "made-up"\n' },
        ),
    ],
  ])('logs in from %s, to the index alone', async (_, optionsFor) => {
    const [index, other] = [publish(await serve()), publish(await serve())];
    index.routes[`/files/${FILES[4]}`] = status(302, { location: `${other.origin}/files/${FILES[4]}` });
    await opened('pypi:my-tool', optionsFor(index.host));
    expect([loginsSeenBy(index), loginsSeenBy(other)]).toEqual([Array(2).fill(basic('me', 'made-up')), [undefined]]);
  });

  it.skipIf(!hasOpenssl)("uses pip's proxy and certificate settings", async () => {
    const { file, cert, key } = certificate();
    const server = publish(await serve({}, { cert, key }));
    const proxy = await proxyTo(server);
    expect(await refusal('pypi:my-tool', using(server))).toContain('is not trusted');
    await opened('pypi:my-tool', using(server, { PIP_TRUSTED_HOST: '127.0.0.1' }));
    await opened('pypi:my-tool', using(server, { PIP_CERT: file, PIP_PROXY: proxy.origin }));
    expect(proxy.requests.map(({ url }) => url)).toEqual([server.host, server.host]);
  });
});
