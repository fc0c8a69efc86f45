import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { causeOf, InputError } from '../../tree/errors.js';
import { formatBytes, LIMITS } from '../../tree/limits.js';
import type { UnpackedSource } from '../source.js';
import type { Layout } from '../unpack/layout.js';
import { Plan } from '../unpack/plan.js';
import type { Workspace } from '../workspace.js';
import { checkedIntegrity, type Digest } from './integrity.js';
import { startsAsTar, unpackTar } from './tar.js';
import { unpackZip } from './zip.js';

const EXTENSION = /\.(?:zip|skill|mcpb|dxt|whl|tgz|tar|tar\.gz)$/i;
const OTHER_FORMATS = { bzip2: '425a68', xz: 'fd377a585a00', zstd: '28b52ffd', '7z': '377abcaf271c', rar: '52617221' };
/** What macOS puts beside the folder that was packed. */
const FINDER_FILE = /^(?:__MACOSX\/(?:.*\/)?)?(?:\._[^/]*|\.DS_Store)$/;

export interface ArchiveOptions {
  fileName: string;
  /** What the registry says that the archive's bytes come to. */
  digests?: readonly Digest[];
  /** Unpack as npm does, without the first folder of each name. */
  stripTopFolder?: boolean;
}

function formatOf(file: string, fileName: string): 'zip' | 'gzip' | 'tar' {
  const buffer = Buffer.alloc(512);
  const descriptor = openSync(file, 'r');
  const head = buffer.subarray(0, readSync(descriptor, buffer));
  closeSync(descriptor);
  const magic = head.toString('hex', 0, 8);
  if (/^504b0(?:304|506|708)/.test(magic)) return 'zip';
  if (magic.startsWith('1f8b')) return 'gzip';
  if (startsAsTar(head)) return 'tar';
  if (head.length === 0) throw new InputError('the file is empty');
  const other = Object.entries(OTHER_FORMATS).find(([, start]) => magic.startsWith(start))?.[0];
  if (other) throw new InputError(`${other} archives are not supported; unpack it and give the folder`);
  if (EXTENSION.test(fileName)) throw new InputError('its content is not a zip or tar archive');
  throw new InputError('give a folder, a SKILL.md or an archive');
}

/** The one folder that holds everything. A hidden one, such as `.claude`, means something by its name and stays. */
function wrappingFolder(plan: Plan): string | undefined {
  const tops = new Set<string>();
  for (const [name, kind] of plan.kinds) {
    const top = name.split('/', 1).join('');
    const isFinders = kind === 'folder' ? top === '__MACOSX' : kind === 'file' && FINDER_FILE.test(name);
    if (!isFinders) tops.add(top);
  }
  const [top = '.'] = tops;
  return tops.size === 1 && !top.startsWith('.') && plan.kinds.get(top) === 'folder' ? top : undefined;
}

/** A bundle, a wheel or the output of `npm pack`, as opposed to a copy of a repository. */
function isPackage(fileName: string, isTar: boolean, top: string | undefined, plan: Plan): boolean {
  if (/\.(?:mcpb|dxt|whl)$/i.test(fileName)) return true;
  if (isTar) return top === 'package' && plan.kinds.has('package/package.json');
  return [...plan.kinds.keys()].some((name) => /^[^/]+\.dist-info\/WHEEL$/.test(name));
}

async function unpack(file: string, format: string, root: string, plan: Plan): Promise<Layout> {
  try {
    return await (format === 'zip' ? unpackZip(file, root, plan) : unpackTar(file, format === 'gzip', root, plan));
  } catch (error) {
    if (error instanceof InputError || (error as NodeJS.ErrnoException).syscall) throw error;
    throw new InputError(`the archive is damaged or cut short (${causeOf(error).replace(/^TAR_\w+: /, '')})`);
  }
}

/** Unpacks a zip or tar archive, told apart by content. */
export async function openArchive(
  file: string,
  workspace: Workspace,
  options: ArchiveOptions,
): Promise<UnpackedSource> {
  const { fileName, digests, stripTopFolder } = options;
  const packedBytes = statSync(file).size;
  // A download is checked before anything parses it; a stray local file is turned away before it is hashed.
  const checked = digests && (await checkedIntegrity(file, digests));
  const format = formatOf(file, fileName);
  if (packedBytes > LIMITS.totalBytes) throw new InputError(`it is larger than ${formatBytes(LIMITS.totalBytes)}`);

  const plan = new Plan({ packedBytes, stripTopFolder });
  const layout = await unpack(file, format, workspace.path('files'), plan);
  if (plan.kinds.size === 0) throw new InputError('the archive is empty');
  const top = stripTopFolder ? undefined : wrappingFolder(plan);
  // Only a registry gives digests.
  const published = digests !== undefined || isPackage(fileName, format !== 'zip', top, plan);
  for (const name of published ? plan.kinds.keys() : []) {
    // Readers take `.git` for a clone's own records. In a package it is installed like any other folder.
    if (/(?:^|\/)\.git$/.test(name) && plan.kinds.get(name) === 'folder')
      layout.markMissing(name, 'a .git folder inside a package');
  }
  return {
    ...layout.finish(top),
    name: top !== undefined && top !== 'package' ? top : fileName.replace(EXTENSION, '') || fileName,
    published,
    pin: { integrity: checked ?? (await checkedIntegrity(file)) },
  };
}
