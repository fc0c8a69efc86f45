import { expect, test } from 'vitest';
import { failuresOf, parseFailOn } from '../../src/gate/fail-on.js';
import { InputError, read } from '../../src/index.js';
import { folderOf } from '../support/folder.js';
import { skill } from '../support/read.js';
import { fetching, launching } from './support.js';

const open = skill('', { 'run.py': fetching('one.example') });
const unread = { '.mcp.json': launching('npx', 'a-mcp@1.0.0') };

test.each([
  ['3', open, undefined],
  ['2', open, 'Network is 2: run.py#L2'],
  ['Network = 2, secrets=3', open, 'Network is 2'],
  ['network=3,2', open, undefined],
  ['restrict', open, 'Restrict first'],
  ['isolate', open, undefined],
  ['unknown', open, undefined],
  ['unknown', skill('', { 'run.py': 'import left_field\nleft_field.go()' }), 'left_field'],
  ['3', unread, 'not fully known'],
  ['isolate', unread, 'not fully known'],
  ['3,allow-unknown', unread, undefined],
])('%s, case %#', async (rule, files, failure) => {
  const failures = failuresOf(await read(folderOf(files)), parseFailOn(rule));
  expect(failures).toEqual(failure === undefined ? [] : [expect.stringContaining(failure)]);
});

test.each(['', '0', '4', 'net=2', '3,', 'allow-unknown', 'unknown,allow-unknown'])('%j is refused', (rule) => {
  expect(() => parseFailOn(rule)).toThrow(InputError);
});
