import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../tree/errors.js';
import { printable, quoted } from '../messages.js';
import type { MissingPart, SourceOptions, UnpackedSource } from '../source.js';
import type { Workspace } from '../workspace.js';
import { parseGitAddress } from './address.js';
import { explain } from './failure.js';
import { fetchCommit } from './fetch.js';
import { layOutCommit } from './files.js';
import { Git, GitFailure } from './process.js';

/** Folders whose manifest describes the folder above. */
const MANIFEST_FOLDER = /^\.[\w-]+-plugin$/;

/** The real folder that a path in the repository stands for: itself, or for a file the folder that it is in. */
function findSubfolder(wanted: string, folder: string, missing: readonly MissingPart[]): string {
  const place = path.join(folder, wanted);
  if (!existsSync(place)) {
    const gap = missing.find((part) => `${wanted}/`.startsWith(`${part.path}/`));
    throw new InputError(gap ? `${quoted(gap.path)} is ${gap.reason}` : `the repository has no ${quoted(wanted)}`);
  }
  let found = statSync(place).isDirectory() ? place : path.dirname(place);
  if (MANIFEST_FOLDER.test(path.basename(found))) found = path.dirname(found);
  return path.relative(folder, realpathSync.native(found)).split(path.sep).join('/');
}

/** Opens one commit of a repository. */
export async function openGit(given: string, workspace: Workspace, options: SourceOptions): Promise<UnpackedSource> {
  const address = parseGitAddress(given);
  options.onProgress?.(`Fetching ${printable(address.name)} from ${printable(address.host)}`);
  const git = new Git(workspace.path('repository'), address.host, options);
  try {
    const { commit, path: wanted } = await fetchCommit(git, address);
    const { folder, missing } = await layOutCommit(git, commit, workspace.path('files'));
    const subfolder = wanted && findSubfolder(wanted, folder, missing);
    return { folder, ...(subfolder && { subfolder }), name: address.name, published: false, pin: { commit }, missing };
  } catch (error) {
    throw error instanceof GitFailure ? explain(error, address) : error;
  }
}
