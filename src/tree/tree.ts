import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { InputError } from './errors.js';
import { formatBytes, LIMITS } from './limits.js';
import { decodeText } from './text.js';
import { countBefore } from './sorted.js';

const chunk = Buffer.allocUnsafe(256 * 1024);

/** A regular file of a source. Its content is read on demand and not kept. */
export class TreeFile {
  constructor(
    /** Relative to the source, with forward slashes. */
    readonly path: string,
    private readonly onDisk: Buffer,
    readonly size: number,
  ) {}

  get name(): string {
    return this.path.slice(this.path.lastIndexOf('/') + 1);
  }

  text(limit: number = LIMITS.fileBytes): string {
    if (this.size > limit) throw new InputError(`it is larger than ${formatBytes(limit)}`);
    return decodeText(readFileSync(this.onDisk));
  }

  head(length: number): Buffer {
    return this.withDescriptor((file) => Buffer.from(chunk.subarray(0, readSync(file, chunk, 0, length, 0))));
  }

  sha256(): string {
    return this.withDescriptor((file) => {
      const hash = createHash('sha256');
      for (let length; (length = readSync(file, chunk)) > 0;) hash.update(chunk.subarray(0, length));
      return hash.digest('hex');
    });
  }

  private withDescriptor<T>(use: (descriptor: number) => T): T {
    const descriptor = openSync(this.onDisk, 'r');
    try {
      return use(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

/** An entry that is not among the files. */
export interface Skipped {
  path: string;
  reason: string;
  /** There may be code behind it. False for a dangling link or a FIFO. */
  hidesContent: boolean;
}

/** The entries of a sorted list whose path lies under a folder. */
function sliceUnder<T extends { path: string }>(sorted: readonly T[], folder: string): readonly T[] {
  if (folder === '') return sorted;
  const firstFrom = (bound: string): number => countBefore(sorted, ({ path }) => path < bound);
  // '0' is the character after '/'.
  return sorted.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`));
}

/** The files of a source, or of one folder in it, sorted by path. */
export class FileTree {
  private byPath: Map<string, TreeFile> | undefined;

  constructor(
    readonly files: readonly TreeFile[],
    readonly skipped: readonly Skipped[],
  ) {}

  /** Finds a file as a case-insensitive disk would; an exact match wins. */
  find(path: string): TreeFile | undefined {
    this.byPath ??= new Map([
      ...this.files.map((file) => [file.path.toLowerCase(), file] as const),
      ...this.files.map((file) => [file.path, file] as const),
    ]);
    return this.byPath.get(path) ?? this.byPath.get(path.toLowerCase());
  }

  under(folder: string): FileTree {
    return new FileTree(sliceUnder(this.files, folder), sliceUnder(this.skipped, folder));
  }
}

/** Joins paths of a tree, in which the root is the empty string. */
export function joinPath(...parts: string[]): string {
  const kept: string[] = [];
  for (const segment of parts.join('/').split('/')) {
    if (segment === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (segment !== '' && segment !== '.') kept.push(segment);
  }
  return kept.join('/');
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A path as seen from a folder that holds it. */
export function relativeTo(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}
