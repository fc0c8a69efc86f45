import { spawn } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../support/folder.js';
import { Repository } from './support/repositories.js';
import { basic, loginsSeenBy, serve, status } from './support/servers.js';
import { contentsOf, opened, optionsWith, refusal, saved } from './support/sources.js';

const isWindows = process.platform === 'win32';

describe('refs and subfolders', () => {
  const repository = new Repository({ 'skills/pdf/SKILL.md': 'one', '.claude-plugin/plugin.json': '{}' });
  const first = repository.head;
  repository.git(['tag', '-a', 'v1', '-m', 'Release']);
  repository.git(['tag', 'both']);
  const second = repository.commit({ 'skills/pdf/SKILL.md': 'two' });
  repository.git(['branch', 'feature/x']);
  repository.git(['tag', 'feature', first]);
  const third = repository.commit({ 'skills/pdf/SKILL.md': 'three' });
  for (const name of ['both', first]) repository.git(['branch', name]);
  // Git rewrites the forge's URL to the local repository, and may use no other transport.
  const rewrite = `[url "${repository.url}"]\ninsteadOf = https://forge.example/acme/tools.git\n`;
  const options = optionsWith({ GIT_ALLOW_PROTOCOL: 'file' }, { '.gitconfig': rewrite });
  const page = 'https://forge.example/acme/tools';

  it.each([
    ['the default branch', repository.url, third, 'three', undefined],
    ['an annotated tag', `${repository.url}#v1`, first, 'one', undefined],
    ['a branch and subfolder', `${repository.url}#feature/x:skills/pdf`, second, 'two', 'skills/pdf'],
    ['a commit, not the branch named like it', `${repository.url}#${first}`, first, 'one', undefined],
    ['a short commit', `${repository.url}#${second.slice(0, 8)}`, second, 'two', undefined],
    ['a full ref', `${repository.url}#refs/tags/both`, first, 'one', undefined],
    ["pip's form", `git+${repository.url}@v1#subdirectory=skills`, first, 'one', 'skills'],
    ['a tree page with a slash in its ref', `${page}/tree/feature/x/skills/pdf`, second, 'two', 'skills/pdf'],
    ['a tree page with the shorter ref', `${page}/tree/feature/skills`, first, 'one', 'skills'],
    ['a file page', `${page}/blob/${second}/skills/pdf/SKILL.md#L1`, second, 'two', 'skills/pdf'],
    ["a plugin manifest's page", `${page}/blob/main/.claude-plugin/plugin.json`, third, 'three', undefined],
  ])('opens %s', async (_, given, commit, text, subfolder) => {
    const source = await opened(given, options);
    expect([source.pin, source.subfolder, source.published]).toEqual([{ commit }, subfolder, false]);
    expect(contentsOf(source.folder)).toEqual({ 'skills/pdf/SKILL.md': text, '.claude-plugin/plugin.json': '{}' });
  });

  it('finds a commit that the server will not give out alone', async () => {
    const old = optionsWith({}, { '.gitconfig': '[protocol]\nversion = 0\n' });
    const history = new Repository({ a: '1' });
    const commit = history.head;
    history.commit({ a: '2' });
    expect((await opened(`${history.url}#${commit}`, old)).pin).toEqual({ commit });
  });

  it.each([
    ['#nothing', 'no branch or tag "nothing"'],
    ['#both', 'both a branch and a tag'],
    ['#abcdef12', 'no commit "abcdef12"'],
    [`#${'a'.repeat(40)}`, 'no commit'],
    ['#main:nothing', 'the repository has no "nothing"'],
    ['-gone', 'no such git repository'],
  ])('refuses %s', async (tail, cause) => expect(await refusal(repository.url + tail)).toContain(cause));

  it('says when the repository is empty or git is absent', async () => {
    expect(await refusal(new Repository({}).url)).toContain('the repository is empty');
    expect(await refusal(repository.url, optionsWith({ PATH: folderOf({}) }))).toContain('git is not installed');
  });

  it('reads a SHA-256 repository', async () => {
    const wide = new Repository({ a: '1' }, '--object-format=sha256');
    expect((await opened(wide.url)).pin.commit).toBe(wide.head);
  });

  it("leaves alone the repository that a hook's environment names", async () => {
    const users = new Repository({ a: '1' });
    const before = contentsOf(users.folder);
    const GIT_DIR = path.join(users.folder, '.git');
    const source = await opened(repository.url, optionsWith({ GIT_DIR, GIT_OBJECT_DIRECTORY: `${GIT_DIR}/objects` }));
    expect([source.pin.commit, contentsOf(users.folder)]).toEqual([third, before]);
  });
});

describe('content', () => {
  it('lets no attribute, filter or hook act', async () => {
    const files = {
      'hidden.py': 'print(1)\n',
      'stamp.txt': '$Format:%H$ $Id$\n',
      'large.txt': 'line\n'.repeat(100_000),
      empty: '',
    };
    const attributes = 'hidden.py export-ignore filter=mark\nstamp.txt export-subst ident eol=crlf\n';
    const repository = new Repository({ ...files, '.gitattributes': attributes });
    const hooks = folderOf({}).replaceAll('\\', '/');
    for (const name of ['post-checkout', 'reference-transaction']) {
      writeFileSync(`${hooks}/${name}`, `#!/bin/sh\ntouch ${hooks}/ran\n`, { mode: 0o755 });
    }
    repository.git(['config', 'uploadpack.packObjectsHook', `${hooks}/post-checkout`]);
    const config = `[core]\nhooksPath = ${hooks}\nautocrlf = true\n[filter "mark"]\nsmudge = ${hooks}/post-checkout\n`;
    const source = await opened(repository.url, optionsWith({}, { '.gitconfig': config }));
    expect(contentsOf(source.folder)).toEqual({ ...files, '.gitattributes': attributes });
    expect(existsSync(`${hooks}/ran`)).toBe(false);
  });

  it.skipIf(isWindows)('keeps modes and links, and lists submodules, LFS files and outward links', async () => {
    const repository = new Repository({});
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
    repository.commitTree([
      `040000 tree ${repository.tree([`100755 blob ${repository.blob('echo')}\trun`])}\treal`,
      `120000 blob ${repository.blob('real')}\talias`,
      `120000 blob ${repository.blob('../repository')}\tout`,
      `100644 blob ${repository.blob(pointer)}\ttool.py`,
      `160000 commit ${'1'.repeat(40)}\tvendor`,
    ]);
    const source = await opened(`${repository.url}#:alias`);
    expect(source.subfolder).toBe('real');
    expect(statSync(path.join(source.folder, 'alias/run')).mode & 0o100).toBe(0o100);
    expect(source.missing).toEqual([
      { path: 'out', reason: 'a link that leads outside the source' },
      { path: 'tool.py', reason: 'kept in Git LFS, which is not fetched' },
      { path: 'vendor', reason: 'a git submodule at commit 111111111111, which is not fetched' },
    ]);
    expect(await refusal(`${repository.url}#:vendor/x`)).toContain('"vendor" is a git submodule');
  });

  it.each([
    ['..', 'leads outside'],
    ['.git', 'forbidden path'],
  ])('refuses a tree called %s', async (name, cause) => {
    const repository = new Repository({});
    repository.commitTree([`040000 tree ${repository.tree([`100644 blob ${repository.blob('x')}\tx`])}\t${name}`]);
    expect(await refusal(repository.url)).toContain(cause);
  });

  it('refuses a few trees that multiply into a billion files', async () => {
    const repository = new Repository({});
    const tenOf = (entry: string): string[] => [...'0123456789'].map((name) => `${entry}\t${name}`);
    let lines = tenOf(`100644 blob ${repository.blob('x')}`);
    for (let level = 0; level < 8; level++) lines = tenOf(`040000 tree ${repository.tree(lines)}`);
    repository.commitTree(lines);
    expect(await refusal(repository.url)).toContain('more than 200,000 files');
  });
});

describe('transports', () => {
  const repository = new Repository({ 'SKILL.md': 'text' });
  const smartHttp: RequestListener = (request, response) => {
    const isGreeting = request.method === 'GET';
    response.setHeader('content-type', `application/x-git-upload-pack-${isGreeting ? 'advertisement' : 'result'}`);
    if (isGreeting) response.write('001e# service=git-upload-pack\n0000');
    const args = ['upload-pack', '--stateless-rpc', ...(isGreeting ? ['--advertise-refs'] : []), repository.folder];
    const child = spawn('git', args, { env: { ...process.env, GIT_CONFIG_NOSYSTEM: '1' } });
    request.pipe(child.stdin);
    child.stdout.pipe(response);
  };
  const askToLogIn = status(401, { 'www-authenticate': 'Basic realm="git"' });

  it('logs in over HTTP, and neither prompts nor shows a wrong password', async () => {
    const { host } = await serve({
      '*': (request, response) =>
        (request.headers.authorization === basic('me', 'right') ? smartHttp : askToLogIn)(request, response),
    });
    expect((await opened(`http://me:right@${host}/a.git`)).pin.commit).toBe(repository.head);
    expect(await refusal(`http://${host}/a.git`)).toContain('needs a login');
    expect(await refusal(`http://me:made-up-secret@${host}/a.git`)).not.toContain('made-up-secret');
  });

  it('gives no password to the host of a redirect', async () => {
    const other = await serve({ '*': askToLogIn });
    const first = await serve({
      '*': (request, response) => status(302, { location: other.origin + request.url })(request, response),
    });
    expect(await refusal(`http://me:made-up-secret@${first.host}/a.git`)).toContain('login');
    expect(new Set(loginsSeenBy(other))).toEqual(new Set([undefined]));
  });

  it('reads from a server of plain files', async () => {
    repository.git(['update-server-info']);
    const { origin } = await serve({
      '*': (request, response) => {
        const file = path.join(repository.folder, (request.url ?? '').split('?')[0]);
        response.writeHead(existsSync(file) ? 200 : 404).end(existsSync(file) ? readFileSync(file) : '');
      },
    });
    expect(contentsOf((await opened(`${origin}/.git`)).folder)).toEqual({ 'SKILL.md': 'text' });
  });

  it('names a 404, a 429, silence and a cut download', async () => {
    const server = await serve();
    const url = `${server.origin}/a.git`;
    expect(await refusal(url)).toContain('no such git repository');
    server.routes['*'] = status(429);
    expect(await refusal(url)).toContain('limiting requests (429)');
    expect(server.requests).toHaveLength(4);
    server.routes['*'] = () => undefined;
    expect(await refusal(url, { ...optionsWith(), timeoutMs: 300 })).toContain('sent nothing for 0.3 s');
    server.routes['/a.git/info/refs'] = smartHttp;
    server.routes['*'] = (_, response) => response.writeHead(200).write('00', () => response.socket?.end());
    expect(await refusal(url)).toContain('was cut short');
  });

  it.skipIf(isWindows)("goes through the user's ssh, which gets no terminal", async () => {
    const script = `#!/bin/sh\n(: </dev/tty) 2>/dev/null && exit 1\nexec git upload-pack '${repository.folder}'\n`;
    const GIT_SSH = saved('stand-in', script);
    chmodSync(GIT_SSH, 0o755);
    const source = await opened('git@git.example:acme/tools.git', optionsWith({ GIT_SSH, GIT_SSH_VARIANT: 'simple' }));
    expect(source).toMatchObject({ name: 'tools', pin: { commit: repository.head } });
  });

  it('allows no other transport, even through a rewrite', async () => {
    const config = `[protocol]\nallow = always\n[url "ext::true "]\ninsteadOf = ${repository.url}\n`;
    expect(await refusal(repository.url, optionsWith({}, { '.gitconfig': config }))).toContain("'ext' not allowed");
  });
});
