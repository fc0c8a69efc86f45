import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { statSync } from 'node:fs';
import { InputError } from '../../tree/errors.js';
import { decoded, printable } from '../messages.js';
import { download } from '../net/client.js';
import { authorizationInUrl } from '../net/request.js';
import { proxyFromEnv } from '../net/proxy.js';
import type { SourceOptions, UnpackedSource } from '../source.js';
import type { Workspace } from '../workspace.js';
import { openArchive } from './open.js';

/** Opens an archive at a URL, such as a release's `.mcpb`. */
export async function openArchiveUrl(url: URL, workspace: Workspace, options: SourceOptions): Promise<UnpackedSource> {
  const fileName = decoded(path.posix.basename(url.pathname));
  if (url.protocol === 'file:') {
    if (!statSync(url).isFile()) throw new InputError('it is not a file');
    return openArchive(fileURLToPath(url), workspace, { fileName });
  }
  options.onProgress?.(`Downloading ${printable(fileName)} from ${url.host}`);
  const file = workspace.path('download');
  await download(url, file, {
    timeoutMs: options.timeoutMs,
    routeTo: (target) => ({
      proxy: proxyFromEnv(target, options.env),
      authorization: target.origin === url.origin ? authorizationInUrl(url) : undefined,
    }),
  });
  return openArchive(file, workspace, { fileName });
}
