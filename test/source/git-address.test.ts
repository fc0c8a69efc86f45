import { describe, expect, it } from 'vitest';
import { parseGitAddress } from '../../src/source/git/address.js';
import { withoutCredentials } from '../../src/source/messages.js';

const HUB = 'https://github.com/acme/tools.git';
const OWN = 'https://git.example/acme/tools.git';

describe('git addresses', () => {
  it.each<[string, object]>([
    ['github:acme/tools', { url: HUB }],
    ['github:acme/tools.git#v1', { url: HUB, ref: 'v1' }],
    ['github:acme/tools/skills/pdf#feature/x', { url: HUB, ref: 'feature/x', subfolder: 'skills/pdf' }],
    ['github:acme/tools/@scope/pdf@v1', { url: HUB, ref: 'v1', subfolder: '@scope/pdf' }],
    ['github:acme/tools#v1::path:pdf', { url: HUB, ref: 'v1', subfolder: 'pdf' }],
    ['gitlab:acme/tools#:pdf/', { url: 'https://gitlab.com/acme/tools.git', subfolder: 'pdf' }],
    ['github.com/acme/tools', { url: 'https://github.com/acme/tools' }],
    ['https://github.com/acme/tools?tab=readme-ov-file#readme', { url: 'https://github.com/acme/tools' }],
    ['https://www.github.com/acme/tools/tree/a/b/c%20d/', { url: HUB, refAndPath: ['a', 'b', 'c d'] }],
    ['https://github.com/acme/tools/blob/main/SKILL.md?plain=1#L4', { url: HUB, refAndPath: ['main', 'SKILL.md'] }],
    ['https://raw.githubusercontent.com/acme/tools/main/SKILL.md', { url: HUB, refAndPath: ['main', 'SKILL.md'] }],
    ['https://github.com/acme/tools/pull/12/files', { url: HUB, ref: 'refs/pull/12/head' }],
    ['https://github.com/acme/tools/releases/tag/v1', { url: HUB, ref: 'refs/tags/v1' }],
    ['https://git.example/acme/tools/tree/main/pdf', { url: OWN, refAndPath: ['main', 'pdf'] }],
    ['https://git.example/a/b/tools/-/tree/main', { url: 'https://git.example/a/b/tools.git', refAndPath: ['main'] }],
    ['https://git.example/a/b/pull/tools', { url: 'https://git.example/a/b/pull/tools' }],
    [`${OWN}#v1:pdf`, { url: OWN, ref: 'v1', subfolder: 'pdf' }],
    [`git+${OWN}@a/b#egg=x&subdirectory=pdf`, { url: OWN, ref: 'a/b', subfolder: 'pdf' }],
    ['git@git.example:acme/tools.git#v1', { url: 'git@git.example:acme/tools.git', ref: 'v1' }],
    ['git+ssh://git@git.example:acme/tools.git#v1', { url: 'git@git.example:acme/tools.git', ref: 'v1' }],
    ['git+ssh://git@git.example:2222/tools@v1', { url: 'ssh://git@git.example:2222/tools', ref: 'v1' }],
    ['file:///srv/tools/.git', { url: 'file:///srv/tools/.git' }],
  ])('reads %s', (given, expected) => {
    expect(parseGitAddress(given)).toEqual({ name: 'tools', host: expect.any(String), ...expected });
  });

  it.each([
    ['ext::program', 'not an npm:'],
    ['helper.example::address', 'not an npm:'],
    ['ftp://git.example/a.git', 'only over https'],
    ['ssh://-oOption/a', 'not a valid host'],
    ['ssh://%2doOption@git.example/a', 'not a valid host'],
    ['git@git.example:-option', 'not an npm:'],
    [`${OWN}#--upload-pack=x`, 'not the name of a branch'],
    [`${OWN}#main~1`, 'not the name of a branch'],
    [`${OWN}#main:../x`, 'leads outside'],
    [`${OWN}#semver:^1`, 'semver range'],
    [`${OWN}\nx`, 'control character'],
    ['github:acme', 'write github:owner/name'],
    ['https://github.com/acme/tools/issues/1', 'page of a repository'],
  ])('refuses %j', (given, cause) => expect(() => parseGitAddress(given)).toThrow(cause));
});

it.each([
  ['https://me:secret@git.example/a.git#v1', 'https://git.example/a.git#v1'],
  ['git+https://secret@git.example/a.git@v1', 'git+https://git.example/a.git@v1'],
  ['https://me:se/cr@et@git.example/a', 'https://git.example/a'],
  ['https://git.example:8443/@a/b.zip?token=secret', 'https://git.example:8443/@a/b.zip'],
  ['me:secret@git.example/a', 'git.example/a'],
  ['ssh://git@git.example/a', 'ssh://git@git.example/a'],
  ['git@git.example:a/b', 'git@git.example:a/b'],
  ['npm:tool@1.0.0', 'npm:tool@1.0.0'],
])('shows %s as %s', (given, shown) => expect(withoutCredentials(given)).toBe(shown));
