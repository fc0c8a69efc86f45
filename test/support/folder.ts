import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export type Files = Record<string, string | Uint8Array | { link: string }>;

/** Writes files into a new folder called `subject`, which is removed with the test file's temp folder. */
export function folderOf(files: Files): string {
  const folder = path.join(mkdtempSync(path.join(tmpdir(), 'files-')), 'subject');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content === 'object' && 'link' in content) symlinkSync(content.link, file);
    else writeFileSync(file, content);
  }
  return folder;
}
