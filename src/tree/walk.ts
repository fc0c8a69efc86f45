import {
  accessSync,
  constants,
  lstatSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import path from 'node:path';
import { causeOf, InputError } from './errors.js';
import { formatBytes, LIMITS } from './limits.js';
import { compareText } from './text.js';
import { FileTree, TreeFile, type Skipped } from './tree.js';

export interface WalkOptions {
  /** Walk only this relative folder. */
  subfolder?: string;
  /** Take only this file of the folder. */
  onlyFile?: string;
}

/** Names are kept as bytes, because one that is not UTF-8 cannot be opened by its decoded form. */
function inside(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(path.sep), name]);
}

class Walk {
  readonly files: TreeFile[] = [];
  readonly skipped: Skipped[] = [];
  private entries = 0;
  private bytes = 0;
  /** The folders being walked, so that a link back to one of them is not followed. */
  private readonly open = new Set<string>();

  constructor(private readonly root: string) {}

  visit(onDisk: Buffer, name: string, depth: number): void {
    if (++this.entries > LIMITS.entries) {
      throw new InputError(`it holds more than ${LIMITS.entries} files; read a smaller folder`);
    }
    try {
      const stats = lstatSync(onDisk);
      if (stats.isSymbolicLink()) this.follow(onDisk, name, depth);
      else this.take(onDisk, name, depth, stats);
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.skipped.push({ path: name, reason: `cannot be read: ${causeOf(error)}`, hidesContent: true });
    }
  }

  private follow(link: Buffer, name: string, depth: number): void {
    const isOutside = (target: string): boolean => {
      const relative = path.relative(this.root, target);
      return relative === '..' || relative.startsWith(`..${path.sep}`) || path.isAbsolute(relative);
    };
    let target: Buffer;
    try {
      target = realpathSync.native(link, 'buffer');
    } catch {
      // What an outward link points to may well exist on the machine where the subject is installed.
      const hidesContent = isOutside(path.resolve(path.dirname(link.toString()), readlinkSync(link)));
      this.skipped.push({
        path: name,
        reason: `is a link that leads ${hidesContent ? 'outside' : 'nowhere'}`,
        hidesContent,
      });
      return;
    }
    if (isOutside(target.toString())) {
      this.skipped.push({ path: name, reason: 'is a link that leads outside', hidesContent: true });
    } else if (!this.open.has(target.toString('latin1'))) this.take(target, name, depth, statSync(target));
  }

  private take(onDisk: Buffer, name: string, depth: number, stats: Stats): void {
    if (stats.isDirectory()) {
      this.descend(onDisk, name, depth);
    } else if (stats.isFile()) {
      accessSync(onDisk, constants.R_OK);
      this.bytes += stats.size;
      if (this.bytes > LIMITS.totalBytes) {
        throw new InputError(`it holds more than ${formatBytes(LIMITS.totalBytes)}; read a smaller folder`);
      }
      this.files.push(new TreeFile(name, onDisk, stats.size));
    } else this.skipped.push({ path: name, reason: 'is not a regular file', hidesContent: false });
  }

  private descend(folder: Buffer, name: string, depth: number): void {
    if (depth > LIMITS.folderDepth) {
      this.skipped.push({ path: name, reason: `lies over ${LIMITS.folderDepth} folders deep`, hidesContent: true });
      return;
    }
    const children = readdirSync(folder, 'buffer');
    const key = folder.toString('latin1');
    this.open.add(key);
    for (const child of children) {
      const childName = child.toString();
      if (childName !== '.git') this.visit(inside(folder, child), name ? `${name}/${childName}` : childName, depth + 1);
    }
    this.open.delete(key);
  }
}

/** Lists a folder. Links are followed only inside it; whatever is left out is recorded. */
export function walkFolder(folder: string, { subfolder = '', onlyFile }: WalkOptions = {}): FileTree {
  const root = realpathSync.native(folder);
  const start = onlyFile ?? subfolder;
  const walk = new Walk(root);
  walk.visit(Buffer.from(path.join(root, start)), start, 0);
  const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);
  return new FileTree(walk.files.sort(byPath), walk.skipped.sort(byPath));
}
