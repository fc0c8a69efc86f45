// Runs before every test file: a throwaway home and temp folder, and nothing else of the caller's environment.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

const KEPT = /^(PATH|PATHEXT|SYSTEMROOT|CI|VITEST.*)$/i;
const sandbox = realpathSync(mkdtempSync(path.join(tmpdir(), 'armspan-test-')));
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];
for (const [folder, names] of Object.entries({ home: ['HOME', 'USERPROFILE'], tmp: ['TMPDIR', 'TEMP', 'TMP'] })) {
  mkdirSync(path.join(sandbox, folder));
  for (const name of names) process.env[name] = path.join(sandbox, folder);
}
afterAll(() => rmSync(sandbox, { recursive: true, force: true }));
