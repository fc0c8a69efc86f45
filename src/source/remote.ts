import { InputError } from '../tree/errors.js';
import type { SourceOptions, UnpackedSource } from './source.js';
import type { Workspace } from './workspace.js';

const MAX_ADDRESS_LENGTH = 4096;
const ARCHIVE_NAME = /\.(?:zip|skill|mcpb|dxt|whl|tgz|tar|tar\.gz)$/i;
/** A forge's page about a file, as opposed to the file. */
const FILE_PAGE = /^(?:\/[^/]+\/[^/]+|.*\/-)\/(?:blob|tree)\//;

function isArchiveUrl(given: string): boolean {
  if (!/^(?:https?|file):\/\//i.test(given) || !URL.canParse(given)) return false;
  const { pathname } = new URL(given);
  return ARCHIVE_NAME.test(pathname) && !FILE_PAGE.test(pathname);
}

/** Fetches what an address names, loading only the code for its kind. */
export async function openRemote(given: string, workspace: Workspace, options: SourceOptions): Promise<UnpackedSource> {
  if (given.length > MAX_ADDRESS_LENGTH) throw new InputError('the address is too long');
  const spec = given.slice(given.indexOf(':') + 1).trim();
  if (/^npm:/i.test(given)) return (await import('./npm/open.js')).openNpm(spec, workspace, options);
  if (/^pypi:/i.test(given)) return (await import('./pypi/open.js')).openPypi(spec, workspace, options);
  if (isArchiveUrl(given)) return (await import('./archive/url.js')).openArchiveUrl(new URL(given), workspace, options);
  return (await import('./git/open.js')).openGit(given, workspace, options);
}
