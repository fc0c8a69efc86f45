import { expect, it } from 'vitest';
import { armspan } from './support/cli.js';

const SERVER = 'examples/notes-server';

it('prints text by default, and JSON under either flag', () => {
  expect(armspan([SERVER, '--format', 'text'])).toEqual(armspan([SERVER]));
  expect(armspan([SERVER, '--format', 'json'])).toEqual(armspan([SERVER, '--json']));
});

it.each([
  [['--format', 'pdf'], 'text, json, sarif, markdown, html, badge, shields'],
  [['--json', '--format', 'html'], 'give --json or --format html, not both'],
  [['--fail-on', 'netwrk=2'], 'netwrk'],
])('refuses %s in one line', (flags, cause) => {
  const { status, stdout, stderr } = armspan([SERVER, ...flags]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});

it('prints the whole report when --fail-on fails, and the reasons on standard error', () => {
  const { status, stdout, stderr } = armspan([SERVER, '--json', '--fail-on', 'execution=2']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).subjects).toHaveLength(1);
  expect(stderr).toContain('notes-mcp: Execution is 2: server.js#L31');
});

it('passes below the limit, and keeps the terms of every --fail-on', () => {
  expect(armspan([SERVER, '--fail-on', 'secrets=1'])).toMatchObject({ status: 0, stderr: '' });
  expect(armspan([SERVER, '--fail-on', 'isolate', '--fail-on', 'secrets=1']).status).toBe(1);
});
