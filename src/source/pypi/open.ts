import { InputError } from '../../tree/errors.js';
import { strongest } from '../archive/integrity.js';
import { openArchive } from '../archive/open.js';
import { printable } from '../messages.js';
import { download, getListing, NotFoundError } from '../net/client.js';
import { webUrl } from '../net/settings.js';
import type { SourceOptions, UnpackedSource } from '../source.js';
import type { Workspace } from '../workspace.js';
import { configuredIndexes } from './config.js';
import { ACCEPT, parseListing } from './listing.js';
import { parseRequirement, pickRelease } from './release.js';

/** Opens a wheel, or else a source distribution as it is, from the user's package index. Nothing is built. */
export async function openPypi(spec: string, workspace: Workspace, options: SourceOptions): Promise<UnpackedSource> {
  const requirement = parseRequirement(spec);
  const { name } = requirement;
  const indexes = configuredIndexes(options);
  for (const { url, client } of indexes) {
    options.onProgress?.(`Looking up ${name} on ${url.host}`);
    const address = new URL(`${url.origin}${url.pathname}${name}/`);
    const page = await getListing(address, ACCEPT, client).catch((error: unknown) => {
      // Any other failure ends the search: a public package must not stand in for a private one of the same name.
      if (error instanceof NotFoundError) return undefined;
      throw error;
    });
    if (!page) continue;

    const { files, base } = parseListing(page.text, page.url);
    const { fileName, href, digests, version } = pickRelease(files, requirement);
    const caveat = strongest(digests).length === 0 ? ' (the index gives no digest to check it against)' : '';
    options.onProgress?.(`Downloading ${printable(fileName)}${caveat}`);
    const file = workspace.path('download');
    await download(webUrl(href, 'the download that the index lists', base), file, client);
    const source = await openArchive(file, workspace, { fileName, digests });
    return { ...source, name, pin: { version, ...source.pin } };
  }
  const hosts = new Set(indexes.map(({ url }) => url.host));
  throw new InputError(`there is no package ${name} on ${[...hosts].join(' or ')} (404)`);
}
