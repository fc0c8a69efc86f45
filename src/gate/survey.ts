// Reads sources for the gate: each subject as a snapshot.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { examine } from '../report/examine.js';
import { follow } from '../report/follow.js';
import { withSubjects, type Opened } from '../report/open.js';
import type { ReadOptions } from '../report/read.js';
import { summarise } from '../report/summarise.js';
import type { Stray } from '../report/types.js';
import { withoutCredentials } from '../source/messages.js';
import type { SourceOptions } from '../source/source.js';
import { isMcpConfiguration } from '../subjects/layout.js';
import type { Subject } from '../subjects/subject.js';
import { InputError } from '../tree/errors.js';
import { FileTree, joinPath, type TreeFile } from '../tree/tree.js';
import { exactly, identityOf, isLocal } from './pair.js';
import { discoverProject } from './project.js';
import { snapshotOf, type Snapshot } from './snapshot.js';
import { LOCK_FILE, POLICY_FILES, PROJECT } from './types.js';
import { unpinnedIn, type Unpinned } from './unpinned.js';

export type GateOptions = Pick<ReadOptions, 'cwd' | 'env' | 'onProgress'>;

export interface Surveyed extends Required<Snapshot> {
  unpinned: Unpinned[];
  /** Its folder on disk, unless it is an entry of a configuration or was unpacked. */
  folder?: string;
}

export interface Survey {
  subjects: Surveyed[];
  /** What was not read and may hide a subject. */
  unread: Stray[];
}

export function settingsOf({ cwd = process.cwd(), env = process.env, onProgress }: GateOptions): SourceOptions {
  return { cwd: path.resolve(cwd), env, onProgress };
}

export const withSlashes = (file: string): string => file.split(path.sep).join('/');

/** A source as a lock records it: a local one relative to the working directory, with `./` in front. */
export function canonicalSource(given: string, cwd: string): string {
  if (given === '') throw new InputError('give a folder, a SKILL.md, an archive, a repository or a package');
  const file = path.resolve(cwd, given);
  const isAddress = /^(?:npm|pypi|github|gitlab|bitbucket):|^[a-z][a-z\d+.-]+:\/\/|^git@/i.test(given);
  if (isAddress || !existsSync(file)) return given === PROJECT ? `./${given}` : withoutCredentials(given);
  const relative = withSlashes(path.relative(cwd, file)) || '.';
  return isLocal(relative) && relative !== PROJECT ? relative : `./${relative}`;
}

/** Whether a locked source is a local one that has been deleted. */
export function isGone(source: string, cwd: string): boolean {
  return source !== PROJECT && isLocal(source) && !existsSync(path.resolve(cwd, source));
}

/** The lock and the policy may lie in a subject's folder. As they name its digest, they cannot be part of it. */
function withoutGateFiles(subject: Subject, locate: (file: string) => string): Subject {
  const names: readonly string[] = [LOCK_FILE, ...POLICY_FILES];
  const isKept = (file: TreeFile): boolean => !names.includes(file.name) || locate(file.path) !== file.name;
  if (subject.files.every(isKept)) return subject;
  const tree = new FileTree(subject.tree.files.filter(isKept), subject.tree.skipped);
  return { ...subject, tree, files: subject.files.filter(isKept) };
}

export interface Plan {
  /** Each as it is recorded, with the address to open where that holds a password. */
  sources: ReadonlyMap<string, string>;
  /** Whether to read the packages that the subject with this identity launches. */
  follows: (identity: string) => boolean;
  /** Paths stay relative to their source, as in a report, and not to the working directory. */
  keepsPaths?: boolean;
}

/** How paths in a source are seen from the working directory. */
function locatorFor(source: string, { source: opened }: Opened, cwd: string): { prefix: string; isFolder: boolean } {
  if (source === PROJECT || !isLocal(source)) return { prefix: '', isFolder: source === PROJECT };
  if (statSync(path.resolve(cwd, source)).isDirectory()) return { prefix: source, isFolder: true };
  if (opened.pin.integrity !== undefined) return { prefix: source, isFolder: false };
  return { prefix: path.posix.dirname(source), isFolder: opened.onlyFile === undefined };
}

export async function survey({ sources, follows, keepsPaths }: Plan, options: SourceOptions): Promise<Survey> {
  const subjects = new Map<string, Surveyed>();
  const unread = new Map<string, Stray>();
  for (const [source, address] of sources) {
    const take = async (opened: Opened): Promise<void> => {
      const { prefix, isFolder } = keepsPaths
        ? { prefix: '', isFolder: false }
        : locatorFor(source, opened, options.cwd);
      // What lies in a followed package has that package's name in front.
      const locate = (file: string): string => (/^(?:npm|pypi):/.test(file) ? file : joinPath(prefix, file));
      for (const { file, reason } of opened.strays) {
        if (reason !== 'belongs to no subject' || isMcpConfiguration(file))
          unread.set(`${locate(file)} ${reason}`, { source, file: locate(file), reason });
      }
      for (const [index, listed] of opened.subjects.entries()) {
        if (opened.subjects.length > 1)
          options.onProgress?.(`reading ${index + 1}/${opened.subjects.length} ${listed.name}`);
        // Reading never waits for anything, so this is where Ctrl-C gets its turn.
        await setImmediate();
        const subject = isFolder ? withoutGateFiles(listed, locate) : listed;
        const { name, entry, root } = subject;
        const where = opened.source.onlyFile ?? entry?.file.path ?? root;
        const isFollowed = follows(identityOf({ source, name, path: locate(where) || '.', entry: entry && true }));
        const found = await examine(subject, opened.source);
        const unpinned = unpinnedIn(subject, found);
        if (isFollowed) await follow(found, options);
        const report = { ...summarise(subject, source, found, undefined), path: where };
        const snapshot = snapshotOf(subject, report, { source, locate, follow: isFollowed });
        if (subjects.has(exactly(snapshot.locked))) continue;
        subjects.set(exactly(snapshot.locked), {
          ...snapshot,
          unpinned: unpinned.map((item) => ({ ...item, at: { ...item.at, file: locate(item.at.file) } })),
          ...(isFolder && !entry && { folder: path.resolve(options.cwd, locate(root)) }),
        });
      }
    };
    await (source === PROJECT ? take(discoverProject(options)) : withSubjects(address, options, take));
  }
  return { subjects: [...subjects.values()], unread: [...unread.values()] };
}

export const strayKey = ({ file, reason }: Stray): string => `${file} ${reason}`;
