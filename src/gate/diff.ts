import { METHOD, RULINGS } from '../method/rights.js';
import type { ReadOptions } from '../report/read.js';
import { withoutCredentials } from '../source/messages.js';
import { compare, without } from './compare.js';
import { pair, type Key } from './pair.js';
import { contentDigest, type Snapshot } from './snapshot.js';
import { canonicalSource, settingsOf, strayKey, survey, type GateOptions, type Survey } from './survey.js';
import { GATE_FORMAT, type Change, type Diff, type DiffSide, type LockedSubject, type SubjectDiff } from './types.js';

export type DiffOptions = GateOptions & Pick<ReadOptions, 'follow'>;

const KEYS: readonly Key[] = [
  ({ path, name }) => `${path}\0${name}`,
  ({ kind, name }) => `${kind} ${name}`,
  ({ pin }) => pin.digest,
  ({ path, name, entry }) => (entry ? `${path}\0${name}` : path),
];

function sideOf({ path, pin, levels, unread }: LockedSubject): DiffSide {
  return { path, pin, levels, unread: unread.length };
}

function statusOf(old: Snapshot, now: Snapshot, changes: readonly Change[]): SubjectDiff['status'] {
  if (changes.some(({ reach }) => reach === 'more')) return 'grew';
  if (changes.some(({ reach }) => reach === 'less')) return 'shrank';
  return contentDigest(old.locked) === contentDigest(now.locked) ? 'unchanged' : 'changed';
}

/**
 * What the new source reaches that the old one does not, and the other way round.
 * @throws InputError when a source cannot be read or holds no subject.
 */
export async function diff(oldSource: string, newSource: string, options: DiffOptions = {}): Promise<Diff> {
  const settings = settingsOf(options);
  const read = (given: string): Promise<Survey> => {
    const sources = new Map([[canonicalSource(given, settings.cwd), given]]);
    return survey({ sources, follows: () => options.follow ?? false, keepsPaths: true }, settings);
  };
  const [before, after] = [await read(oldSource), await read(newSource)];
  // Two sources of one subject each are two versions of it, whatever they are called.
  const isSingle = before.subjects.length === 1 && after.subjects.length === 1;
  const { pairs, gone } = pair(before.subjects, after.subjects, isSingle ? [() => ''] : KEYS);
  const subjects = [
    ...pairs.map(([old, now]): SubjectDiff => {
      const { name, kind } = now.locked;
      const changes = compare(old, now);
      const status = old ? statusOf(old, now, changes) : 'added';
      return { name, kind, status, old: old ? sideOf(old.locked) : null, new: sideOf(now.locked), changes };
    }),
    ...gone.map((old): SubjectDiff => {
      const { name, kind } = old.locked;
      return { name, kind, status: 'removed', old: sideOf(old.locked), new: null, changes: compare(old, undefined) };
    }),
  ];
  const unread = without(after.unread, before.unread, strayKey);
  return {
    format: GATE_FORMAT,
    method: METHOD,
    rulings: RULINGS,
    old: withoutCredentials(oldSource),
    new: withoutCredentials(newSource),
    grew: unread.length > 0 || subjects.some(({ changes }) => changes.some(({ reach }) => reach === 'more')),
    subjects,
    unread,
  };
}
