import { InputError } from '../../tree/errors.js';
import { formatBytes, LIMITS } from '../../tree/limits.js';
import { quoted } from '../messages.js';

const MIB = 1024 * 1024;
/** Names are held in memory, so they have a limit of their own. */
const MAX_NAME_CHARACTERS = 64 * MIB;
export const MAX_PATH_LENGTH = 4096;
/** An archive may unpack to this much at any ratio, and beyond it to MAX_RATIO times its size. */
const ANY_RATIO_BYTES = 128 * MIB;
const MAX_RATIO = 100;

export interface PlannedFile {
  path: string;
  size: number;
  executable: boolean;
}

type Kind = 'file' | 'folder' | 'link' | 'omitted';

export interface PlanOptions {
  /** The archive's size, which bounds what it may unpack to. */
  packedBytes?: number;
  /** Drop the first folder of every name, whatever it is called, as npm does on install. */
  stripTopFolder?: boolean;
  /** A backslash is part of a name (git), and not the separator that Windows archivers write. */
  literalBackslash?: boolean;
}

export function refuseEntryCount(count: number): void {
  if (count > LIMITS.entries) {
    throw new InputError(`it holds more than ${LIMITS.entries.toLocaleString('en')} files and folders`);
  }
}

/** All that a source holds, checked against names that lead outside and against the limits before a byte is written. */
export class Plan {
  /** Every path, parents before their children. */
  readonly kinds = new Map<string, Kind>();
  readonly links = new Map<string, string>();
  readonly copies: { file: PlannedFile; from: string }[] = [];
  /** Paths that will not be written, with the reason. */
  readonly omitted = new Map<string, string>();
  private readonly files = new Map<string, PlannedFile>();
  private entries = 0;
  private bytes = 0;
  private nameCharacters = 0;

  constructor(private readonly options: PlanOptions = {}) {}

  addFolder(name: string): void {
    this.add(name, 'folder');
  }

  /** Returns where to write the file, or nothing if it is left out. */
  addFile(name: string, size: number, executable: boolean): PlannedFile | undefined {
    this.addBytes(size);
    const path = this.add(name, 'file');
    if (path === undefined) return undefined;
    const file = { path, size, executable };
    this.files.set(path, file);
    return file;
  }

  /** Returns the path to give to `aimLink` once the target has been read, or nothing if the link is left out. */
  addLink(name: string, targetLength: number): string | undefined {
    this.countName(targetLength);
    return this.add(name, 'link');
  }

  aimLink(path: string | undefined, target: string): void {
    if (path === undefined) return;
    if ((this.links.get(path) ?? target) !== target) throw duplicateError(path);
    this.links.set(path, target);
  }

  /** A hard link becomes a copy of the earlier entry that it names. */
  addHardLink(name: string, target: string): void {
    const original = leadsOutside(target) ? undefined : this.files.get(this.segmentsOf(target, 'file').join('/'));
    if (!original) throw new InputError(`${quoted(name)} is a hard link to a file that the archive does not hold`);
    const file = this.addFile(name, original.size, original.executable);
    if (file && file.path !== original.path) this.copies.push({ file, from: original.path });
  }

  omit(name: string, reason: string): void {
    const path = this.add(name, 'omitted');
    if (path !== undefined) this.omitted.set(path, reason);
  }

  /** Counts unpacked bytes, of files or of anything else that the archive makes its reader get through. */
  addBytes(size: number): void {
    if (!Number.isInteger(size) || size < 0)
      throw new InputError('the archive is damaged (an entry has no valid size)');
    this.bytes += size;
    if (this.bytes > LIMITS.totalBytes) {
      throw new InputError(`it unpacks to more than ${formatBytes(LIMITS.totalBytes)}`);
    }
    if (this.bytes > ANY_RATIO_BYTES && this.bytes > (this.options.packedBytes ?? Infinity) * MAX_RATIO) {
      throw new InputError(`it unpacks to over ${MAX_RATIO} times its size and over ${formatBytes(ANY_RATIO_BYTES)}`);
    }
  }

  private add(name: string, kind: Kind): string | undefined {
    refuseEntryCount(++this.entries);
    this.countName(name.length);
    if (name.length > MAX_PATH_LENGTH) throw new InputError(`the name ${quoted(name)} is too long`);
    if (leadsOutside(name)) throw new InputError(`the entry ${quoted(name)} leads outside its folder`);
    const segments = this.segmentsOf(name, kind);
    if (segments.length === 0 && kind === 'folder') return undefined;
    if (segments.length === 0 || name.includes('\0')) throw new InputError(`${quoted(name)} is not a file name`);

    let path = '';
    for (const [depth, segment] of segments.entries()) {
      path = depth === 0 ? segment : `${path}/${segment}`;
      const isLast = depth === segments.length - 1;
      const obstacle = obstacleTo(segment, isLast && kind !== 'folder' ? 0 : depth);
      this.claim(path, obstacle ? 'omitted' : isLast ? kind : 'folder');
      if (obstacle) {
        this.omitted.set(path, obstacle);
        return undefined;
      }
    }
    return path;
  }

  private claim(path: string, kind: Kind): void {
    const known = this.kinds.get(path);
    if (known === kind) return;
    if (known === 'link' && kind === 'folder') throw new InputError(`it writes through the link ${quoted(path)}`);
    if (known) throw duplicateError(path);
    this.kinds.set(path, kind);
    refuseEntryCount(this.kinds.size);
    if (kind === 'folder') this.countName(path.length);
  }

  private segmentsOf(name: string, kind: Kind): string[] {
    const parts = name.split(this.options.literalBackslash ? '/' : /[/\\]/);
    // npm counts a leading "." as the folder to drop.
    if (this.options.stripTopFolder && (parts.length > 1 || kind === 'folder')) parts.shift();
    return parts.filter((part) => part !== '' && part !== '.');
  }

  private countName(length: number): void {
    this.nameCharacters += length;
    if (this.nameCharacters > MAX_NAME_CHARACTERS) {
      throw new InputError(`its file names take more than ${formatBytes(MAX_NAME_CHARACTERS)}`);
    }
  }
}

/** Which of two entries a client ends up with depends on its unpacker, so neither can be read as the file. */
export function duplicateError(path: string): InputError {
  return new InputError(`it holds two different entries named ${quoted(path)}`);
}

/** True on any system, so that a source is refused everywhere or nowhere. */
function leadsOutside(name: string): boolean {
  return /^(?:[/\\]|[a-z]:[/\\])/i.test(name) || name.split(/[/\\]/).includes('..');
}

function obstacleTo(segment: string, folderDepth: number): string | undefined {
  if (folderDepth > LIMITS.folderDepth) return `more than ${LIMITS.folderDepth} folders deep`;
  // A colon would hide the content in an alternate stream of another file.
  if (process.platform === 'win32' && /[<>:"|?*\\\p{Cc}]|[. ]$/u.test(segment))
    return 'a name that Windows cannot store';
  return undefined;
}
