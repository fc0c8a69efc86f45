import { realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { causeOf, InputError } from '../tree/errors.js';
import type { OpenSource } from './source.js';

/** Folders where a loose file lands among unrelated ones, which must not be read as part of it. */
function isCatchAll(folder: string): boolean {
  const isPersonal = /^(downloads|desktop|documents)$/i.test(path.basename(folder));
  return isPersonal || [homedir(), tmpdir(), path.parse(folder).root].includes(folder);
}

/** Opens a folder, or a Markdown file. A SKILL.md stands for its folder, as it does for the clients that load it. */
export function openLocal(given: string, cwd: string): OpenSource {
  let real: string;
  try {
    real = realpathSync(path.resolve(cwd, given));
  } catch (error) {
    throw new InputError(`cannot read ${given}: ${causeOf(error)}`);
  }
  const common = { published: false, pin: {}, close: (): void => undefined };
  const stats = statSync(real);
  if (stats.isDirectory()) return { ...common, folder: real, name: path.basename(real) };
  if (!stats.isFile() || !/\.md$/i.test(real)) {
    throw new InputError(`cannot read ${given}: give a folder, a SKILL.md or an archive`);
  }
  const { dir: folder, base, name } = path.parse(real);
  return /^skill$/i.test(name) && !isCatchAll(folder)
    ? { ...common, folder, name: path.basename(folder) }
    : { ...common, folder, name, onlyFile: base };
}
