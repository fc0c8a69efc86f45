import { METHOD, RULINGS } from '../method/rights.js';
import { InputError } from '../tree/errors.js';
import { compareText, decodeText } from '../tree/text.js';
import { compare } from './compare.js';
import { readIfThere } from './documents.js';
import { formatLock, parseLock, writeLock } from './lock-file.js';
import { exactly, identityOf, LOCK_KEYS, pair } from './pair.js';
import { contentDigest } from './snapshot.js';
import { canonicalSource, isGone, settingsOf, strayKey, survey, type GateOptions } from './survey.js';
import { GATE_FORMAT, LOCK_FILE, PROJECT, type Change, type Lock, type LockedSubject } from './types.js';
import type { Unpinned } from './unpinned.js';
import { splitSource } from './versions.js';

export interface LockOptions extends GateOptions {
  /** Why the subjects that this run adds, changes or is given are approved. */
  reason?: string;
  /** Read the packages that the subjects launch, now and at every check. Default: as the lock has it. */
  follow?: boolean;
}

/** What one run of `lock` did to a subject. */
export interface Approval {
  subject: LockedSubject;
  status: 'added' | 'updated' | 'unchanged' | 'removed';
  changes: Change[];
  unpinned: Unpinned[];
}

/** Each source of a lock, once. */
export function sourcesOf({ project, subjects, unread }: Lock): string[] {
  return [...new Set([...(project ? [PROJECT] : []), ...[...subjects, ...unread].map(({ source }) => source)])];
}

/** A subject is followed as it was locked; a new one, if any other is. */
export function followsIn(subjects: readonly LockedSubject[]): (identity: string) => boolean {
  const known = new Map(subjects.map((subject) => [identityOf(subject), subject.follow ?? false]));
  const isUsual = subjects.some(({ follow }) => follow);
  return (identity) => known.get(identity) ?? isUsual;
}

export const EMPTY_LOCK: Lock = {
  format: GATE_FORMAT,
  method: METHOD,
  rulings: RULINGS,
  project: false,
  subjects: [],
  unread: [],
};

/** `lock`, with what it changed. */
export async function approve(
  given: readonly string[],
  options: LockOptions,
): Promise<{ lock: Lock; approvals: Approval[] }> {
  const settings = settingsOf(options);
  const { cwd } = settings;
  const bytes = readIfThere(LOCK_FILE, cwd);
  const previous = bytes ? parseLock(bytes) : EMPTY_LOCK;
  const isAll = given.length === 0;
  const known = sourcesOf(previous).filter((source) => !isGone(source, cwd));
  const sources = new Map(
    isAll
      ? [PROJECT, ...known].map((source) => [source, source])
      : given.map((address) => [canonicalSource(address, cwd), address]),
  );
  const asLocked = followsIn(previous.subjects);
  const found = await survey({ sources, follows: (identity) => options.follow ?? asLocked(identity) }, settings);

  const names = new Set([...sources.keys()].map((source) => splitSource(source).name));
  const isReread = ({ source }: { source: string }): boolean => isAll || names.has(splitSource(source).name);
  const identities = new Set(found.subjects.map(({ locked }) => identityOf(locked)));
  const isReplaced = (subject: LockedSubject): boolean => isReread(subject) || identities.has(identityOf(subject));
  const old = previous.subjects.filter(isReplaced).map((locked) => ({ locked }));
  const { pairs, gone } = pair(old, found.subjects, LOCK_KEYS);
  const approvals = pairs.map(([was, now]): Approval => {
    const changes = was ? compare(was, now) : [];
    const isSame = was && changes.length === 0 && contentDigest(was.locked) === contentDigest(now.locked);
    const reason = (isAll && isSame ? undefined : options.reason) ?? was?.locked.reason;
    const { name, kind, source, path, entry, ...reach } = now.locked;
    // Naming one subject of a wider source approves that one, and leaves the source watched as a whole.
    const owner = was && !isReread(was.locked) ? was.locked.source : source;
    const subject = { name, kind, source: owner, path, ...(entry && { entry }), ...(reason && { reason }), ...reach };
    return { subject, status: isSame ? 'unchanged' : was ? 'updated' : 'added', changes, unpinned: now.unpinned };
  });
  const subjects = [
    ...previous.subjects.filter((each) => !isReplaced(each)),
    ...approvals.map(({ subject }) => subject),
  ];
  const unread = [...previous.unread.filter((stray) => !isReread(stray)), ...found.unread];
  if (!bytes && subjects.length + unread.length === 0)
    throw new InputError('found no skill, plugin or configured MCP server in this project; name the sources to lock');

  const lock: Lock = {
    ...EMPTY_LOCK,
    project: isAll || previous.project,
    subjects: subjects.sort((a, b) => compareText(identityOf(a), identityOf(b)) || compareText(exactly(a), exactly(b))),
    unread: [...new Map(unread.map((stray) => [strayKey(stray), stray])).values()].sort((a, b) =>
      compareText(strayKey(a), strayKey(b)),
    ),
  };
  const text = formatLock(lock);
  if (String(readIfThere(LOCK_FILE, cwd)) !== String(bytes))
    throw new InputError(`${LOCK_FILE} changed while the sources were read; run armspan lock again`);
  if (!bytes || decodeText(bytes) !== text) writeLock(text, cwd);
  const removed = gone.map(({ locked }): Approval => ({
    subject: locked,
    status: 'removed',
    changes: [],
    unpinned: [],
  }));
  return { lock, approvals: [...approvals, ...removed] };
}

/**
 * Records the reach of the sources in `armspan.lock`, leaving its other entries as they are. With no sources it
 * records the project's skills, plugins and MCP servers, and renews every entry.
 * @throws InputError when a source cannot be read, or the lock is damaged or of a newer format.
 */
export async function lock(sources: string | readonly string[] = [], options: LockOptions = {}): Promise<Lock> {
  return (await approve([sources].flat(), options)).lock;
}
