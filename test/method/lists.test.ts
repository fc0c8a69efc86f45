import { expect, test } from 'vitest';
import { preApprovalLevel } from '../../src/method/approvals.js';
import { distinctServices, isCredentialName } from '../../src/method/credentials.js';
import {
  CREDENTIAL_PATHS,
  isCredentialPath,
  isPersistencePath,
  normalisePath,
  PERSISTENCE_PATHS,
  zoneOf,
} from '../../src/method/paths.js';

const instance = (entry) => entry.replace('*', '').replace(/\/$/, '/credentials');

test.each(CREDENTIAL_PATHS)('%s is a credential path', (entry) => expect(isCredentialPath(instance(entry))).toBe(true));
test.each(PERSISTENCE_PATHS)('%s is a persistence path', (entry) =>
  expect(isPersistencePath(instance(entry))).toBe(true),
);

test.each([
  '~/.claude/settings.json',
  '~/.claude/skills/a/SKILL.md',
  '~/.ssh/id_rsa.pub',
  '~/.sshfs',
  'docs/.aws/config',
])('%s holds no login', (path) => expect(isCredentialPath(path)).toBe(false));

test.each([
  ['/home/sam/.ssh/../.aws', '~/.aws', 'home'],
  ['C:\\Users\\Sam\\.aws', '~/.aws', 'home'],
  ['%APPDATA%\\Claude', '~/AppData/Roaming/Claude', 'home'],
  ['/private/tmp/a', '/tmp/a', 'temp'],
  ['/tmp/../../etc/hosts', '/etc/hosts', 'system'],
  ['./out//a.txt', 'out/a.txt', 'project'],
  ['out/../../a', '../a', 'outside'],
  ['<name>.json', '<name>.json', 'project'],
  ['<folder>/a', '<folder>/a', 'open'],
  ['/dev/null', '/dev/null', 'device'],
])('%s is %s, in zone %s', (written, path, zone) => {
  expect(normalisePath(written)).toBe(path);
  expect(zoneOf(path)).toBe(zone);
});

test.each([
  ...['Read', 'Bash(git status *)', 'Bash(python3 scripts/a.py *)', 'Edit(docs/**)', 'mcp__notes'].map((rule) => [
    rule,
    1,
  ]),
  ...[
    'Bash',
    'Bash(*)',
    'Bash(git:*, python3:*)',
    'Bash(python3:*)',
    'Bash(node *)',
    'Bash(uv run *)',
    'Bash(/bin/sh -c *)',
    'Write',
    'Edit(**)',
    '*',
  ].map((rule) => [rule, 2]),
])('pre-approving %s is level %i', (rule, level) => expect(preApprovalLevel(rule)).toBe(level));

test.each(['SHELF_TOKEN', 'apiKey', '--client-secret', 'DB_PASSWORD', 'DATABASE_URL'])(
  '%s names a credential',
  (name) => expect(isCredentialName(name)).toBe(true),
);
test.each(['MAX_TOKENS', 'nextPageToken', 'PWD', 'TOKEN_URL', 'KEYBOARD', 'PUBLIC_KEY', 'key'])(
  '%s names none',
  (name) => expect(isCredentialName(name)).toBe(false),
);

test('credentials are counted by service', () => {
  expect(distinctServices(['GH_TOKEN', 'GITHUB_TOKEN', 'API_KEY'])).toEqual(['github']);
  expect(distinctServices(['SHELF_CLIENT_SECRET', 'TIDES_KEY'])).toEqual(['shelf', 'tides']);
});
