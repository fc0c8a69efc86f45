import type { Snapshot } from './snapshot.js';
import { PROJECT, type LockedSubject } from './types.js';
import { splitSource } from './versions.js';

export type Key = (subject: LockedSubject) => string;

export function isLocal(source: string): boolean {
  return source === PROJECT || /^(?:\.{1,2}(?:\/|$)|\/|[a-z]:\/)/i.test(source);
}

/** Where a subject lies, whichever version it has and whichever of several local sources found it. */
export function identityOf({
  source,
  path,
  entry,
  name,
}: Pick<LockedSubject, 'source' | 'path' | 'entry' | 'name'>): string {
  return JSON.stringify([isLocal(source) ? '' : splitSource(source).name, path, entry ? name : null]);
}

/** The same place in the same version of a source. */
export const exactly: Key = (subject) => `${isLocal(subject.source) ? '' : subject.source} ${identityOf(subject)}`;

/** The same bytes under the same name: a subject that moved. */
const moved: Key = ({ kind, name, pin }) => `${kind} ${pin.digest} ${name}`;

/** How a subject is found again in a lock. */
export const LOCK_KEYS: readonly Key[] = [exactly, identityOf, moved];

export interface Pairs<T> {
  /** Every new subject, with the old one that it continues. */
  pairs: [Snapshot | undefined, T][];
  gone: Snapshot[];
}

/** Pairs subjects by each key in turn. Where several old ones share a key, it tells nothing. */
export function pair<T extends Snapshot>(old: readonly Snapshot[], now: readonly T[], keys: readonly Key[]): Pairs<T> {
  const left = new Set(old);
  const partners = new Map<T, Snapshot>();
  for (const keyOf of keys) {
    const byKey = new Map<string, Snapshot | undefined>();
    for (const each of left) byKey.set(keyOf(each.locked), byKey.has(keyOf(each.locked)) ? undefined : each);
    for (const each of now) {
      const partner = partners.has(each) ? undefined : byKey.get(keyOf(each.locked));
      if (partner && left.delete(partner)) partners.set(each, partner);
    }
  }
  return { pairs: now.map((each) => [partners.get(each), each]), gone: [...left] };
}
