import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { causeOf, InputError } from '../tree/errors.js';
import { openLocal } from './local.js';
import { printable, withoutCredentials } from './messages.js';
import type { OpenSource, SourceOptions } from './source.js';

/** A scheme (longer than a drive letter), `user@host:path`, or a well-known host pasted without `https://`. */
const ADDRESS = /^(?:[a-z][a-z0-9+.-]+:|[\w.-]+@[\w.-]+:|(?:www\.)?(?:github|gitlab)\.com\/)/i;
/** These never name a local path, so that a folder cannot stand in for the package that it launches. */
const ALWAYS_ADDRESS = /^(?:(?:npm|pypi|github|gitlab|bitbucket):|[a-z][a-z0-9+.-]+:\/\/|git@)/i;

function isAddress(given: string, cwd: string): boolean {
  return ALWAYS_ADDRESS.test(given) || (ADDRESS.test(given) && !existsSync(path.resolve(cwd, given)));
}

function isPackedFile(file: string): boolean {
  return !/\.md$/i.test(file) && existsSync(file) && statSync(file).isFile();
}

/** Lays out a folder, archive, repository or package on disk. Only folders are opened without loading more code. */
export async function openSource(given: string, options: SourceOptions): Promise<OpenSource> {
  const remote = isAddress(given, options.cwd);
  const file = path.resolve(options.cwd, given);
  if (!remote && !isPackedFile(file)) return openLocal(given, options.cwd);

  const { Workspace } = await import('./workspace.js');
  let workspace: InstanceType<typeof Workspace> | undefined;
  try {
    const opened = (workspace = new Workspace());
    const source = remote
      ? await (await import('./remote.js')).openRemote(given, opened, options)
      : await (await import('./archive/open.js')).openArchive(file, opened, { fileName: path.basename(file) });
    return {
      ...source,
      close: () => {
        opened.remove();
      },
    };
  } catch (error) {
    workspace?.remove();
    const label = remote ? withoutCredentials(given) : given;
    throw new InputError(`cannot read ${printable(label)}: ${printable(causeOf(error), 400)}`);
  }
}
