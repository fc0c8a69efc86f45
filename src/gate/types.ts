import type { Location } from '../method/facts.js';
import type { Level, METHOD, PerRight, RULINGS } from '../method/rights.js';
import type { PlaceKind } from '../report/places.js';
import type { Launched, Pin, Stray } from '../report/types.js';
import type { SubjectKind } from '../subjects/subject.js';

/** Of the lock, the policy, and the results of `diff` and `check`. */
export const GATE_FORMAT = 1;
export const LOCK_FILE = 'armspan.lock';
export const POLICY_FILES = ['armspan.policy.yaml', 'armspan.policy.yml', 'armspan.policy.json'] as const;
/** The `source` of what project discovery finds. A folder of that name is recorded as `./project`. */
export const PROJECT = 'project';

interface Versioned {
  format: typeof GATE_FORMAT;
  method: typeof METHOD;
  rulings: typeof RULINGS;
}

/** `recursive` and `steered` widen what is done at a place; the others narrow it. */
export const PLACE_TRAITS = ['closable', 'login', 'names-only', 'recursive', 'steered'] as const;
export type PlaceTrait = (typeof PLACE_TRAITS)[number];

export interface LockedPlace {
  kind: PlaceKind;
  name: string;
  level: Level;
  /** What is left of the level when no opt-in mode is on. Absent when all of it is. */
  default_level?: Level;
  traits?: PlaceTrait[];
}

export interface LockedUnread {
  /** Relative to the subject. */
  file: string;
  reason: string;
  /** Of the bytes that decide what it does, where any change to them may add reach unseen. */
  digest?: string;
}

export interface Dependency {
  /** With its ecosystem: `npm:zod`. */
  name: string;
  /** A range, or empty, where the subject has no lock file. */
  version: string;
  digests: string[];
}

/** A subject's reach without line numbers or names from its code, so that only a change of reach changes it. */
export interface LockedSubject {
  name: string;
  kind: SubjectKind;
  source: string;
  /** In a folder, relative to the working directory; otherwise, to the archive, repository or package. */
  path: string;
  /** It is the entry called `name` in the MCP configuration at `path`. */
  entry?: true;
  reason?: string;
  /** The packages that it launches are read as part of it. */
  follow?: true;
  pin: Pin;
  launches: Launched[];
  declared: PerRight<Level | null>;
  declarations: string[];
  /** `2`, `≥2` or `?`. */
  levels: PerRight<string>;
  places: LockedPlace[];
  unread: LockedUnread[];
  unknown_packages: string[];
  dependencies: Dependency[];
}

export interface Lock extends Versioned {
  /** Whether `check` looks for the project's skills, plugins and servers. */
  project: boolean;
  subjects: LockedSubject[];
  /** What may hide a subject: a link that leads outside, a configuration that does not parse. */
  unread: Stray[];
}

export interface Evidence {
  /** Null where no line shows it, or only the lock knows of it. */
  at: Location | null;
  excerpt: string | null;
}

export const OTHER_TOPICS = [
  'level',
  'declared',
  'declaration',
  'unread',
  'unknown-package',
  'dependency',
  'version',
] as const;
export type Topic = PlaceKind | (typeof OTHER_TOPICS)[number];

export interface Change extends Evidence {
  topic: Topic;
  /** The right, place, package or statement. */
  name: string;
  reach: 'more' | 'less' | 'same';
  /** Null where it is new. */
  from: string | null;
  /** Null where it is gone. */
  to: string | null;
  summary: string;
}

export interface DiffSide {
  path: string;
  pin: Pin;
  levels: PerRight<string>;
  /** How many of its parts were not read. */
  unread: number;
}

export interface SubjectDiff {
  name: string;
  kind: SubjectKind;
  status: 'added' | 'removed' | 'grew' | 'shrank' | 'changed' | 'unchanged';
  old: DiffSide | null;
  new: DiffSide | null;
  /** What is lost points into the old source, all else into the new one. */
  changes: Change[];
}

export interface Diff extends Versioned {
  old: string;
  new: string;
  grew: boolean;
  subjects: SubjectDiff[];
  /** What may hide a subject in the new source, and was not in the old one. */
  unread: Stray[];
}

export const CHECK_RULES = [
  'reach-grew',
  'unlocked',
  'version-back',
  'content-changed',
  'reading-changed',
  'removed',
  'unpinned',
  'ceiling',
  'host-not-allowed',
  'unknown-reach',
  'stale-exemption',
  'not-in-force',
] as const;
export type CheckRule = (typeof CHECK_RULES)[number];

export interface CheckFinding extends Evidence {
  rule: CheckRule;
  /** What it is about: a right, a place, a package. */
  name: string;
  message: string;
  fails: boolean;
  /** The reason of the exemption without which it would fail. */
  exemption: string | null;
}

export interface SubjectCheck {
  name: string;
  kind: SubjectKind;
  source: string;
  path: string;
  /** What an exemption is tied to: the subject's digest, joined with those of the packages that were followed. */
  digest: string;
  passed: boolean;
  findings: CheckFinding[];
  /** The differences from the lock that add no reach. */
  changes: Change[];
}

export interface Check extends Versioned {
  passed: boolean;
  strict: boolean;
  /** The commit that the lock and the policy were taken from. */
  base: string | null;
  policy: string | null;
  subjects: SubjectCheck[];
  /** Those that belong to no subject. */
  findings: CheckFinding[];
}
