import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.js';
import { folderOf } from './support/folder.js';

const check = (files) =>
  spawnSync(process.execPath, [`${ROOT}scripts/check-layers.js`, folderOf(files)], { encoding: 'utf8' });

test('the check of imports passes one way, and fails the other', () => {
  expect(check({ 'code/a.ts': "import '../method/b.js';" }).status).toBe(0);
  expect(check({ 'tree/a.ts': "await import('../code/b.js');" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('tree may not import'),
  });
  expect(check({ 'method/a.ts': "import 'node:fs';" }).status).toBe(1);
});
