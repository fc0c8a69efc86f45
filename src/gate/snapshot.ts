// Reduces a reading to what can be compared and locked, and keeps its evidence aside.
import { createHash } from 'node:crypto';
import { has, type Location, type Unread } from '../method/facts.js';
import { formatLevel } from '../method/notation.js';
import { highest, perRight, RIGHTS, type Level } from '../method/rights.js';
import { PLACE_KINDS, placesOf, type Place } from '../report/places.js';
import type { ReportedFact, SubjectReport } from '../report/types.js';
import type { Subject } from '../subjects/subject.js';
import { compareText } from '../tree/text.js';
import { relativeTo } from '../tree/tree.js';
import { dependenciesOf } from './dependencies.js';
import { importsOf, startOf } from './landmarks.js';
import {
  PLACE_TRAITS,
  type Evidence,
  type LockedPlace,
  type LockedSubject,
  type LockedUnread,
  type PlaceTrait,
} from './types.js';
import { splitSource } from './versions.js';

/** A subject's reach. One that comes from a lock has no evidence. */
export interface Snapshot {
  locked: LockedSubject;
  /** By `topic name`, and for one aspect of a place by `topic name aspect`. */
  evidence?: ReadonlyMap<string, Evidence & { reason?: string }>;
}

export interface Whereabouts {
  source: string;
  /** Turns a path in the source into the path to record and show. */
  locate: (file: string) => string;
  follow: boolean;
}

export const WIDENING: readonly PlaceTrait[] = ['recursive', 'steered'];

const levelOf = ({ levels }: ReportedFact): Level => highest(Object.values(levels));

/** Whether the fact does more at its place than one that differs from it in this trait. */
function isWide(fact: ReportedFact, trait: PlaceTrait): boolean {
  const hasTrait = trait === 'closable' ? fact.closed_by !== undefined : has(fact, trait);
  return hasTrait === WIDENING.includes(trait);
}

function lockPlace({ kind, name, level, facts }: Place<ReportedFact>): LockedPlace {
  const byDefault = highest(facts.filter(({ mode }) => mode === undefined).map(levelOf));
  const traits = PLACE_TRAITS.filter((trait) => facts.some((fact) => isWide(fact, trait)) === WIDENING.includes(trait));
  return {
    kind,
    name,
    level,
    ...(byDefault < level && { default_level: byDefault }),
    ...(traits.length > 0 && { traits }),
  };
}

/** The subject's digest, joined with those of the packages that were read as part of it. */
export function contentDigest({ pin, launches }: LockedSubject): string {
  const followed = launches.flatMap((launched) => launched.pin?.digest ?? []);
  if (followed.length === 0) return pin.digest;
  return `sha256:${createHash('sha256')
    .update([pin.digest, ...followed].join(' '))
    .digest('hex')}`;
}

/** For an unread part in which any change may add reach unseen, the digest of the bytes that decide what it does. */
function opaqueDigests(
  subject: Subject,
  { facts, pin, launches }: SubjectReport,
): (part: Unread) => string | undefined {
  const filesWithFacts = new Set(facts.map(({ at }) => at.file));
  return ({ file, line, reason }) => {
    // An entry's image, arguments and variables steer the program that was not read.
    if (file === subject.entry?.file.path) return pin.digest;
    const isOpaque = reason === 'only launches a container image' || (line === undefined && !filesWithFacts.has(file));
    if (!isOpaque) return undefined;
    const own = subject.tree.find(file);
    if (own) return `sha256:${own.sha256()}`;
    return launches.find(({ source }) => file.startsWith(`${splitSource(source).name}@`))?.pin?.digest;
  };
}

export const unreadName = ({ file, reason }: LockedUnread): string => `${file} ${reason}`;

export function snapshotOf(subject: Subject, report: SubjectReport, whereabouts: Whereabouts): Required<Snapshot> {
  const { source, locate, follow } = whereabouts;
  const evidence = new Map<string, Evidence & { reason?: string }>();
  const point = (key: string, at: Location, excerpt = '', reason?: string): void => {
    if (!evidence.has(key))
      evidence.set(key, { at: { ...at, file: locate(at.file) }, excerpt: excerpt || null, reason });
  };
  const cite = (key: string, fact: ReportedFact | undefined): void => {
    if (fact) point(key, fact.at, fact.excerpt, fact.reason);
  };

  point('subject', startOf(subject));
  for (const [name, at] of importsOf(report.unknown_packages, subject)) point(`unknown-package ${name}`, at);
  const places = placesOf(report.facts);
  for (const { kind, name, fact, facts } of places) {
    const widestFirst = facts.toSorted((a, b) => levelOf(b) - levelOf(a));
    cite(`${kind} ${name}`, fact);
    cite(
      `${kind} ${name} default`,
      widestFirst.find(({ mode }) => mode === undefined),
    );
    for (const trait of PLACE_TRAITS)
      cite(
        `${kind} ${name} ${trait}`,
        facts.find((each) => isWide(each, trait)),
      );
  }
  for (const right of RIGHTS) {
    cite(
      `level ${right}`,
      report.facts.find(({ levels }) => levels[right] === report.code[right].level),
    );
    const [, file, line] = /^(.*?)#L(\d+)/.exec(report.declared[right]?.evidence ?? '') ?? [];
    if (file !== undefined) point(`declared ${right}`, { file, line: Number(line) });
  }
  for (const { claim, value, at } of report.statements) point(`declaration ${`${claim} ${value}`.trim()}`, at);

  const dependencies = dependenciesOf(subject);
  for (const { dependency, file } of dependencies.listed) point(`dependency ${dependency.name}`, { file, line: 1 });
  const opaqueDigestOf = opaqueDigests(subject, report);
  const lockUnread = ({ file, line, reason }: Unread, digest?: string): LockedUnread => {
    const item = {
      file: file.startsWith(`${subject.root}/`) ? relativeTo(subject.root, file) : file,
      reason,
      ...(digest !== undefined && { digest }),
    };
    point(`unread ${unreadName(item)}`, { file, line: line ?? 1 });
    return item;
  };
  const unread = [
    ...report.unread.map((item) => lockUnread(item, opaqueDigestOf(item))),
    ...dependencies.faults.map((item) => lockUnread(item)),
  ];

  const locked: LockedSubject = {
    name: report.name,
    kind: report.kind,
    source,
    path: locate(report.path) || '.',
    ...(subject.entry && { entry: true }),
    ...(follow && { follow }),
    pin: report.pin,
    launches: report.launches.toSorted((a, b) => compareText(a.source, b.source)),
    declared: perRight((right) => report.declared[right]?.level ?? null),
    declarations: [...new Set(report.statements.map(({ claim, value }) => `${claim} ${value}`.trim()))].sort(),
    levels: perRight((right) => formatLevel(report.code[right].level, !report.code[right].complete)),
    places: places
      .map(lockPlace)
      .sort((a, b) => PLACE_KINDS.indexOf(a.kind) - PLACE_KINDS.indexOf(b.kind) || compareText(a.name, b.name)),
    unread: unread.sort((a, b) => compareText(unreadName(a), unreadName(b))),
    unknown_packages: report.unknown_packages,
    dependencies: dependencies.listed.map(({ dependency }) => dependency),
  };
  return { locked, evidence };
}

export const NO_EVIDENCE: Evidence = { at: null, excerpt: null };

/** The evidence under the first of the keys that has any. */
export function evidenceOf(snapshot: Snapshot | undefined, ...keys: string[]): Evidence {
  const { at, excerpt } = keys.map((key) => snapshot?.evidence?.get(key)).find(Boolean) ?? NO_EVIDENCE;
  return { at, excerpt };
}

/** `≥2` as a level that is not complete; `?` counts as `≥0`. */
export function parseLevel(text: string): { level: number; complete: boolean } {
  return { level: Number(/\d/.exec(text)?.[0] ?? 0), complete: /^\d$/.test(text) };
}
