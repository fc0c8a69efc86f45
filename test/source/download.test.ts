import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bypassesProxy } from '../../src/source/net/proxy.js';
import { tgzOf } from './support/archives.js';
import { basic, loginsSeenBy, serve, status } from './support/servers.js';
import { contentsOf, integrityOf, opened, optionsWith, refusal } from './support/sources.js';

const ARCHIVE = tgzOf({ 'notes/SKILL.md': 'text' });
const started =
  (then: RequestListener): RequestListener =>
  (request, response) => {
    response
      .writeHead(200, { 'content-length': ARCHIVE.length })
      .write(ARCHIVE.subarray(0, 20), () => then(request, response));
  };
const cut = started((_, response) => response.destroy());

describe('downloads', () => {
  it('opens an archive at a URL, keeping its login from other hosts', async () => {
    const other = await serve({ '*': (_, response) => response.setHeader('content-encoding', 'gzip').end(ARCHIVE) });
    const first = await serve({ '*': status(307, { location: `${other.origin}/signed` }) });
    const source = await opened(`http://me:made%40up@${first.host}/v1/notes.skill`);
    expect([contentsOf(source.folder), source.pin]).toEqual([
      { 'SKILL.md': 'text' },
      { integrity: integrityOf(ARCHIVE) },
    ]);
    expect([loginsSeenBy(first), loginsSeenBy(other)]).toEqual([[basic('me', 'made@up')], [undefined]]);
  });

  it.each<[string, RequestListener, string, number]>([
    ['404', status(404), 'does not have it (404)', 1],
    ['429', status(429, { 'retry-after': '0' }), 'is limiting requests (429); try again later', 3],
    ['429 with a long wait', status(429, { 'retry-after': '3600' }), 'is limiting requests (429)', 1],
    ['503', status(503, { 'retry-after': new Date(0).toUTCString() }), 'answered 503', 3],
    ['cut download', cut, 'was cut short', 3],
    ['redirect loop', status(302, { location: '/a.tgz' }), 'redirects more than 10 times', 11],
    ['redirect to a file', status(302, { location: 'file:///a.tgz' }), 'is not an http(s) URL', 1],
    ['huge file', status(200, { 'content-length': 2 ** 32 }), 'is larger than 2 GiB', 1],
  ])('names a %s', async (_, answer, cause, requests) => {
    const server = await serve({ '*': answer });
    const message = await refusal(`http://me:made-up@${server.host}/a.tgz?token=made-up`);
    expect(message).toContain(cause);
    expect(message).not.toContain('made-up');
    expect(server.requests).toHaveLength(requests);
  });

  it.each<[string, RequestListener]>([
    ['before', () => undefined],
    ['during', started(() => undefined)],
  ])('gives up on silence %s the answer', async (_, answer) => {
    const { origin, host } = await serve({ '*': answer });
    const message = await refusal(`${origin}/a.tgz`, { ...optionsWith(), timeoutMs: 200 });
    expect(message).toContain(`timed out: ${host} sent nothing for 0.2 s`);
  });

  it('recovers from a 429 and a cut', async () => {
    const answers: RequestListener[] = [status(429), cut, (_, response) => response.end(ARCHIVE)];
    const { origin } = await serve({ '*': (request, response) => answers.shift()?.(request, response) });
    expect((await opened(`${origin}/a.tgz`)).pin.integrity).toBe(integrityOf(ARCHIVE));
  });

  it.each([
    ['npm', ' ', 'larger than 64 MiB'],
    ['npm', '{},', 'too many values'],
    ['pypi', '<a href=x>', 'too many links'],
  ])('bounds a %s listing that repeats %j', async (kind, filler, cause) => {
    const body = Buffer.concat(Array(filler === ' ' ? 80 : 8).fill(gzipSync(Buffer.alloc(1024 * 1024, filler))));
    const { origin } = await serve({ '*': (_, response) => response.setHeader('content-encoding', 'gzip').end(body) });
    expect(
      await refusal(`${kind}:tool`, optionsWith({ npm_config_registry: origin, PIP_INDEX_URL: origin })),
    ).toContain(cause);
  });

  it('names a proxy that declines', async () => {
    const [target, proxy] = [await serve(), await serve()];
    proxy.listener.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Login\r\n\r\n'));
    const message = await refusal(
      `https://${target.host}/a.tgz`,
      optionsWith({ https_proxy: `me:made-up@${proxy.host}` }),
    );
    expect(message).toContain(`: the proxy ${proxy.host} refused to connect to ${target.host} (407)`);
  });
});

it.each([
  ['https://a.corp.example', '.corp.example', true],
  ['https://corp.example', 'x.example *.CORP.example', true],
  ['https://notcorp.example', 'corp.example', false],
  ['https://corp.example', 'corp.example:443', true],
  ['https://corp.example', 'corp.example:8443', false],
  ['https://corp.example', '*', true],
  ['https://corp.example', '', false],
  ['http://192.0.2.7', '192.0.2.0/24', true],
  ['http://192.0.2.7', '198.51.100.0/24,192.0.2.0/99', false],
  ['http://[::1]:8080', '::1', true],
  ['http://[::1]:8080', '[::1]:8080', true],
])('no_proxy: %s in %j is %s', (url, list, expected) => expect(bypassesProxy(new URL(url), list)).toBe(expected));
