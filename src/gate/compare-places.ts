import type { PlaceKind } from '../report/places.js';
import { evidenceOf, WIDENING, type Snapshot } from './snapshot.js';
import { PLACE_TRAITS, type Change, type LockedPlace, type PlaceTrait } from './types.js';

const NOUNS: Readonly<Record<PlaceKind, string>> = {
  hosts: 'host',
  listeners: 'listener',
  reads: 'read',
  writes: 'write',
  changes: 'change',
  programs: 'program',
  installs: 'install',
  credentials: 'credential',
  approvals: 'pre-approval',
};

/** What to say when a trait makes a place wider, and narrower. */
const TRAIT_PHRASES: Readonly<Record<PlaceTrait, readonly [string, string]>> = {
  closable: ['no setting closes it any more', 'a setting now closes it'],
  login: ['no longer checks a login', 'now checks a login'],
  'names-only': ['now reaches content, not only names', 'now reaches only names'],
  recursive: ['now with all below it', 'no longer with all below it'],
  steered: ["now takes the model's text", "no longer takes the model's text"],
};

const keyOf = ({ kind, name }: LockedPlace): string => `${kind} ${name}`;
const defaultLevelOf = (place: LockedPlace): number => place.default_level ?? place.level;
const stateOf = (place: LockedPlace): string => `level ${place.level}${defaultLevelOf(place) === 0 ? ', opt-in' : ''}`;

interface Move {
  isWider: boolean;
  phrase: string;
  /** The aspect of the place whose evidence shows it. */
  aspect?: string;
}

function movesOf(was: LockedPlace, is: LockedPlace): Move[] {
  const moves: Move[] = [];
  if (is.level !== was.level) moves.push({ isWider: is.level > was.level, phrase: `level ${was.level} → ${is.level}` });
  const shift = defaultLevelOf(is) - defaultLevelOf(was);
  if (shift > 0 && was.default_level !== undefined)
    moves.push({ isWider: true, phrase: 'was opt-in, is now in the default mode', aspect: 'default' });
  if (shift < 0 && is.default_level !== undefined) moves.push({ isWider: false, phrase: 'is now opt-in' });
  for (const trait of PLACE_TRAITS) {
    const hasNow = is.traits?.includes(trait) ?? false;
    if (hasNow === (was.traits?.includes(trait) ?? false)) continue;
    const isWider = hasNow === WIDENING.includes(trait);
    moves.push({ isWider, phrase: TRAIT_PHRASES[trait][isWider ? 0 : 1], aspect: trait });
  }
  return moves;
}

export function comparePlaces(old: Snapshot | undefined, now: Snapshot | undefined): Change[] {
  const [before, after] = [old, now].map((side) => new Map(side?.locked.places.map((place) => [keyOf(place), place])));
  const changes: Change[] = [];
  for (const [key, place] of after ?? []) {
    const { kind: topic, name } = place;
    // Contacting a host is within uploading to it.
    const was = before?.get(key) ?? before?.get(`${key} (uploads)`);
    const common = { topic, name, from: was ? stateOf(was) : null, to: stateOf(place) };
    if (!was) {
      const summary = `new ${NOUNS[topic]}: ${name} (${common.to})`;
      changes.push({ ...common, reach: 'more', summary, ...evidenceOf(now, key) });
    }
    for (const { isWider, phrase, aspect = '' } of was ? movesOf(was, place) : []) {
      const summary = `${NOUNS[topic]} ${name}: ${phrase}`;
      changes.push({
        ...common,
        reach: isWider ? 'more' : 'less',
        summary,
        ...evidenceOf(now, `${key} ${aspect}`, key),
      });
    }
  }
  for (const [key, place] of before ?? []) {
    if (after?.has(key) || (after?.has(`${key} (uploads)`) && !before?.has(`${key} (uploads)`))) continue;
    const { kind: topic, name } = place;
    const summary = `${NOUNS[topic]} gone: ${name}`;
    changes.push({ topic, name, from: stateOf(place), to: null, reach: 'less', summary, ...evidenceOf(old, key) });
  }
  return changes;
}
