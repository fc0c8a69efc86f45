import * as fs from 'node:fs';
import path from 'node:path';
import { causeOf } from '../../tree/errors.js';
import type { MissingPart } from '../source.js';
import { judgeLink } from './links.js';
import { duplicateError, type Plan, type PlannedFile } from './plan.js';

/** Errors that are about one name, and cost only that entry. */
const NAME_ERRORS = new Set(['EEXIST', 'EISDIR', 'ENOTDIR', 'ENOENT', 'ENAMETOOLONG', 'EILSEQ', 'EINVAL', 'EPERM']);
const CHUNK_BYTES = 64 * 1024;

function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let length; (length = fs.readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Writes a plan to disk, one file at a time: `begin`, `write`, `end`.
 * Folders come first and links last, so nothing is ever written through a link.
 */
export class Layout {
  private readonly written = new Set<string>();
  private readonly missing: Map<string, string>;
  /** A repeated entry is compared with the file that is there. */
  private current: { file: PlannedFile; descriptor: number; isRepeat: boolean } | undefined;

  constructor(
    private readonly root: string,
    private readonly plan: Plan,
  ) {
    this.missing = new Map(plan.omitted);
    fs.mkdirSync(root);
    for (const [name, kind] of plan.kinds) {
      if (kind === 'folder') this.attempt(name, (place) => fs.mkdirSync(place, { recursive: true }));
    }
  }

  begin(file: PlannedFile): void {
    const isRepeat = this.written.has(file.path);
    this.attempt(file.path, (place) => {
      const descriptor = fs.openSync(place, isRepeat ? 'r' : 'wx', file.executable ? 0o755 : 0o644);
      this.current = { file, descriptor, isRepeat };
      this.written.add(file.path);
      if (isRepeat && fs.fstatSync(descriptor).size !== file.size) throw duplicateError(file.path);
      if (isRepeat && file.executable) fs.chmodSync(place, 0o755);
    });
  }

  write(chunk: Buffer): void {
    if (!this.current) return;
    const { file, descriptor, isRepeat } = this.current;
    if (!isRepeat) {
      fs.writeFileSync(descriptor, chunk);
      return;
    }
    const earlier = Buffer.alloc(chunk.length);
    fs.readSync(descriptor, earlier);
    if (!earlier.equals(chunk)) throw duplicateError(file.path);
  }

  /** Closes the file in hand, if there is one. */
  end(): void {
    if (this.current) fs.closeSync(this.current.descriptor);
    this.current = undefined;
  }

  markMissing(name: string, reason: string): void {
    this.missing.set(name, reason);
  }

  /** Makes the links. Returns the source's folder, which is `top` if given, and what is missing below it. */
  finish(top?: string): { folder: string; missing: MissingPart[] } {
    for (const { file, from } of this.plan.copies) this.copy(file, from);
    const prefix = top === undefined ? '' : `${top}/`;
    const isFolder = (name: string): boolean => this.plan.kinds.get(prefix + name) === 'folder';
    for (const [name, target] of this.plan.links) {
      const verdict = judgeLink(name.slice(prefix.length), target, isFolder);
      if ('reason' in verdict) this.missing.set(name, verdict.reason);
      else this.link(name, verdict.target);
    }
    const missing = [...this.missing]
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, reason]) => ({ path: name.slice(prefix.length), reason }))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    return { folder: path.join(this.root, top ?? ''), missing };
  }

  private copy(file: PlannedFile, from: string): void {
    if (!this.written.has(from)) {
      this.missing.set(file.path, 'a hard link to a file that could not be unpacked');
      return;
    }
    try {
      this.begin(file);
      for (const chunk of chunksOf(path.join(this.root, from))) this.write(chunk);
    } finally {
      this.end();
    }
  }

  private link(name: string, target: string): void {
    this.attempt(name, (place) => {
      // Where two spellings are one name, a folder that could not be made may by now be another link.
      if (this.missing.has(path.posix.dirname(name))) throw Object.assign(new Error(), { code: 'ENOTDIR' });
      try {
        fs.symlinkSync(target, place);
      } catch (error) {
        if (process.platform !== 'win32' || (error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
        // Windows keeps symbolic links for administrators; junctions and hard links are for everyone.
        const original = path.resolve(path.dirname(place), target);
        if (fs.statSync(original).isDirectory()) fs.symlinkSync(original, place, 'junction');
        else fs.linkSync(original, place);
      }
    });
  }

  private attempt(name: string, make: (place: string) => unknown): void {
    try {
      make(path.join(this.root, name));
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!NAME_ERRORS.has(code)) throw error;
      const known: Record<string, string> = {
        EEXIST: 'this file system takes its name for another',
        EILSEQ: 'this file system cannot store its name',
        EINVAL: 'this file system cannot store its name',
      };
      this.missing.set(name, `could not be unpacked: ${known[code] ?? causeOf(error)}`);
    }
  }
}
