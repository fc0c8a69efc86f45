import { InputError } from '../../tree/errors.js';
import { quoted } from '../messages.js';
import type { MissingPart } from '../source.js';
import { Layout } from '../unpack/layout.js';
import { MAX_PATH_LENGTH, Plan, type PlannedFile } from '../unpack/plan.js';
import type { Git } from './process.js';

const TREE_ENTRY = /^(\d+) (\w+) ([\da-f]+) +(\S+)\t(.*)$/s;
const LFS_POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n/;
const MAX_POINTER_BYTES = 1024;

interface Blob {
  id: string;
  size: number;
}

interface Listing {
  plan: Plan;
  files: (Blob & { file: PlannedFile })[];
  links: (Blob & { path: string })[];
}

function addEntry(record: string, { plan, files, links }: Listing): void {
  const [, mode = '', type, id = '', sizeText, name = ''] = TREE_ENTRY.exec(record) ?? [];
  const size = Number(sizeText);
  // Readers skip `.git`, and git itself refuses to check such a path out.
  if (/(?:^|[/\\])\.git(?:[/\\]|$)/i.test(name)) throw new InputError(`it holds the forbidden path ${quoted(name)}`);
  if (type === 'tree') plan.addFolder(name);
  else if (type === 'commit') plan.omit(name, `a git submodule at commit ${id.slice(0, 12)}, which is not fetched`);
  else if (Number.isNaN(size)) throw new InputError(`the repository lacks the content of ${quoted(name)}`);
  else if (mode !== '120000') {
    const file = plan.addFile(name, size, mode === '100755');
    if (file) files.push({ id, size, file });
  } else if (size > MAX_PATH_LENGTH) plan.omit(name, 'a damaged link');
  else {
    const path = plan.addLink(name, size);
    if (path !== undefined) links.push({ id, size, path });
  }
}

/** Streams the tree, which a few nested objects can make endless, and stops at the first limit. */
async function listTree(git: Git, commit: string): Promise<Listing> {
  const listing: Listing = { plan: new Plan({ literalBackslash: true }), files: [], links: [] };
  let rest: Buffer = Buffer.alloc(0);
  await git.run(['ls-tree', '-r', '-t', '-l', '-z', '--full-tree', commit], (chunk) => {
    rest = Buffer.concat([rest, chunk]);
    for (let end; (end = rest.indexOf(0)) >= 0; rest = rest.subarray(end + 1)) {
      addEntry(rest.toString('utf8', 0, end), listing);
    }
    if (rest.length > 8 * MAX_PATH_LENGTH) throw new InputError('a file name in it is too long');
  });
  return listing;
}

/** Reads blobs in order. Each arrives as `id blob size\n`, its bytes and `\n`, so every length is known beforehand. */
async function readBlobs<T extends Blob>(
  git: Git,
  blobs: readonly T[],
  sink: { begin?(blob: T): void; write(chunk: Buffer, blob: T): void; end(blob: T): void },
): Promise<void> {
  if (blobs.length === 0) return;
  let index = 0;
  let offset = 0;
  const take = (chunk: Buffer): void => {
    for (let rest = chunk, blob; rest.length > 0 && (blob = blobs[index]);) {
      const start = `${blob.id} blob ${blob.size}\n`.length;
      const end = start + blob.size;
      const part = rest.subarray(0, end + 1 - offset);
      if (offset === 0) sink.begin?.(blob);
      const content = part.subarray(Math.max(start - offset, 0), end - offset);
      if (content.length > 0) sink.write(content, blob);
      rest = rest.subarray(part.length);
      if ((offset += part.length) <= end) continue;
      sink.end(blob);
      offset = 0;
      index++;
    }
  };
  await git.run(['cat-file', '--batch', '--buffer'], take, blobs.map(({ id }) => `${id}\n`).join(''));
  if (index < blobs.length) throw new InputError('the repository lacks some of its objects');
}

/** Writes a commit's files exactly as stored. With no checkout, no filter, attribute or line-ending rule applies. */
export async function layOutCommit(
  git: Git,
  commit: string,
  root: string,
): Promise<{ folder: string; missing: MissingPart[] }> {
  const { plan, files, links } = await listTree(git, commit);
  const held: Buffer[] = [];
  const heldText = (): string => Buffer.concat(held.splice(0)).toString();
  await readBlobs(git, links, {
    write: (chunk) => held.push(chunk),
    end: ({ path }) => {
      plan.aimLink(path, heldText());
    },
  });

  const layout = new Layout(root, plan);
  try {
    await readBlobs(git, files, {
      begin: ({ file }) => {
        layout.begin(file);
      },
      write: (chunk, { size }) => {
        layout.write(chunk);
        if (size < MAX_POINTER_BYTES) held.push(chunk);
      },
      end: ({ file }) => {
        layout.end();
        if (LFS_POINTER.test(heldText())) layout.markMissing(file.path, 'kept in Git LFS, which is not fetched');
      },
    });
  } finally {
    layout.end();
  }
  return layout.finish();
}
