// What differs between two readings of a subject. `diff` and `check` both rest on it.
import { RIGHTS, titleOf } from '../method/rights.js';
import { comparePlaces } from './compare-places.js';
import { evidenceOf, NO_EVIDENCE, parseLevel, unreadName, type Snapshot } from './snapshot.js';
import type { Change, Dependency, LockedSubject, LockedUnread } from './types.js';
import { isEarlier, splitSource, versionOf } from './versions.js';

/** Undefined stands for the side on which the subject does not exist. */
type Side = Snapshot | undefined;

/** The items that `others` has no match for. Each of the others matches once. */
export function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(keyOf(other), (left.get(keyOf(other)) ?? 0) + 1);
  return items.filter((item) => {
    const matches = left.get(keyOf(item)) ?? 0;
    left.set(keyOf(item), matches - 1);
    return matches <= 0;
  });
}

function compareLevels(old: Side, now: Side): Change[] {
  return RIGHTS.flatMap((right): Change[] => {
    const [from, to] = [old?.locked.levels[right] ?? '0', now?.locked.levels[right] ?? '0'];
    if (from === to) return [];
    const [was, is] = [parseLevel(from), parseLevel(to)];
    const isHigher = is.level > was.level;
    const isVaguer = was.complete && !is.complete && was.level < 3;
    const isLess = is.level < was.level || is.complete;
    const key = `level ${right}`;
    const [firstUnread] = now?.locked.unread ?? [];
    const doubt = firstUnread ? [`unread ${unreadName(firstUnread)}`] : [];
    const reason = isHigher ? now?.evidence?.get(key)?.reason : undefined;
    const why = reason ?? (isVaguer ? 'it is no longer fully known' : undefined);
    return [
      {
        topic: 'level',
        name: right,
        from,
        to,
        reach: isHigher || isVaguer ? 'more' : isLess ? 'less' : 'same',
        summary: `${titleOf(right)} ${from} → ${to}${why === undefined ? '' : `: ${why}`}`,
        ...(isHigher ? evidenceOf(now, key) : isVaguer ? evidenceOf(now, ...doubt, key) : evidenceOf(old, key)),
      },
    ];
  });
}

function compareDeclared(old: Snapshot, now: Snapshot): Change[] {
  return RIGHTS.flatMap((right): Change[] => {
    const [was, is] = [old.locked.declared[right], now.locked.declared[right]];
    if (was === is) return [];
    // Owning up to what the code always did adds nothing. A first statement narrows, unless the code cannot show it.
    const code = parseLevel(old.locked.levels[right]);
    const isMore = (is ?? 0) > Math.max(was ?? (code.complete ? 3 : 1), code.level);
    return [
      {
        topic: 'declared',
        name: right,
        from: was === null ? null : String(was),
        to: is === null ? null : String(is),
        reach: isMore ? 'more' : 'same',
        summary: `declared ${titleOf(right)} ${was ?? 'nothing'} → ${is ?? 'nothing'}`,
        ...evidenceOf(now, `declared ${right}`),
      },
    ];
  });
}

/** Where the code cannot be read, these statements are all that tells of a new place. */
const ASKS_FOR_MORE = /^(?:host|serves-http|(?:reads|writes|mounts)-path|requires-program|privileged|secret-input) /;

function compareDeclarations(old: Snapshot, now: Snapshot): Change[] {
  const [before, after] = [old.locked.declarations, now.locked.declarations];
  const change = (name: string, isNew: boolean): Change => ({
    topic: 'declaration',
    name,
    from: isNew ? null : name,
    to: isNew ? name : null,
    reach: isNew && now.locked.unread.length > 0 && ASKS_FOR_MORE.test(name) ? 'more' : 'same',
    summary: `${isNew ? 'now' : 'no longer'} declares: ${name}`,
    ...evidenceOf(isNew ? now : old, `declaration ${name}`),
  });
  return [
    ...without(after, before, String).map((name) => change(name, true)),
    ...without(before, after, String).map((name) => change(name, false)),
  ];
}

/** An unread file may move or be renamed. One more of its kind, or other bytes in it, may do anything. */
function compareUnread(old: Side, now: Side): Change[] {
  const unmatched = (items: readonly LockedUnread[], others: readonly LockedUnread[]): LockedUnread[] => {
    const content = ({ reason, digest = '' }: LockedUnread): string => `${reason}\0${digest}`;
    const inPlace = (item: LockedUnread): string => `${item.file}\0${content(item)}`;
    return without(without(items, others, inPlace), without(others, items, inPlace), content);
  };
  const [before, after] = [old?.locked.unread ?? [], now?.locked.unread ?? []];
  const [gained, lost] = [unmatched(after, before), unmatched(before, after)].map((items) => items.map(unreadName));
  const replaced = new Set(lost);
  return [
    ...(gained ?? []).map((name): Change => {
      const summary = `${replaced.has(name) ? 'changed, and not read' : 'not read'}: ${name}`;
      const from = replaced.has(name) ? 'unread' : null;
      return {
        topic: 'unread',
        name,
        from,
        to: 'unread',
        reach: 'more',
        summary,
        ...evidenceOf(now, `unread ${name}`),
      };
    }),
    ...without(lost ?? [], gained ?? [], String).map((name): Change => {
      const [summary, evidence] = [`unread part gone: ${name}`, evidenceOf(old, `unread ${name}`)];
      return { topic: 'unread', name, from: 'unread', to: null, reach: 'less', summary, ...evidence };
    }),
  ];
}

function compareUnknownPackages(old: Side, now: Side): Change[] {
  const [before, after] = [old?.locked.unknown_packages ?? [], now?.locked.unknown_packages ?? []];
  const change = (name: string, isNew: boolean): Change => ({
    topic: 'unknown-package',
    name,
    from: isNew ? null : 'unknown',
    to: isNew ? 'unknown' : null,
    reach: isNew ? 'more' : 'less',
    summary: isNew ? `new import that armspan does not know: ${name}` : `unknown import gone: ${name}`,
    ...evidenceOf(isNew ? now : old, `unknown-package ${name}`, `dependency npm:${name}`, `dependency pypi:${name}`),
  });
  return [
    ...without(after, before, String).map((name) => change(name, true)),
    ...without(before, after, String).map((name) => change(name, false)),
  ];
}

function byName(dependencies: readonly Dependency[]): Map<string, Dependency[]> {
  const groups = new Map<string, Dependency[]>();
  for (const dependency of dependencies) {
    if (!groups.has(dependency.name)) groups.set(dependency.name, []);
    groups.get(dependency.name)?.push(dependency);
  }
  return groups;
}

function compareDependencies(old: Snapshot, now: Snapshot): Change[] {
  const [before, after] = [byName(old.locked.dependencies), byName(now.locked.dependencies)];
  const versions = (group?: Dependency[]): string | null =>
    group?.map(({ version }) => version || 'any version').join(', ') ?? null;
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((name): Change[] => {
    const [was, is] = [before.get(name), after.get(name)];
    if (JSON.stringify(was) === JSON.stringify(is)) return [];
    const [from, to] = [versions(was), versions(is)];
    let summary = `dependency ${name} ${from ?? ''} → ${to ?? ''}`;
    if (from === null) summary = `new dependency: ${name} ${to ?? ''}`;
    else if (to === null) summary = `dependency gone: ${name}`;
    else if (from === to) summary = `dependency ${name} ${to} has other digests at the same version`;
    return [{ topic: 'dependency', name, from, to, reach: 'same', summary, ...NO_EVIDENCE }];
  });
}

function compareVersions(old: LockedSubject, now: LockedSubject): Change[] {
  const launched = ({ launches }: LockedSubject): Map<string, string> =>
    new Map(launches.map((item) => [splitSource(item.source).name, versionOf(item)]));
  const before = launched(old);
  const pairs = [
    [now.name, old.pin.version, now.pin.version],
    ...[...launched(now)].map(([name, version]) => [name, before.get(name), version]),
  ];
  return pairs.flatMap(([name = '', from, to]): Change[] => {
    if (from === undefined || to === undefined || from === to) return [];
    const summary = `${name} ${isEarlier(to, from) ? `went back from ${from} to ${to}` : `${from} → ${to}`}`;
    return [{ topic: 'version', name, from, to, reach: 'same', summary, ...NO_EVIDENCE }];
  });
}

export function wentBack({ topic, from, to }: Change): boolean {
  return topic === 'version' && isEarlier(to ?? '', from ?? '');
}

const ORDER: readonly Change['reach'][] = ['more', 'less', 'same'];

/** Every difference, those that add reach first. */
export function compare(old: Side, now: Side): Change[] {
  return [
    ...comparePlaces(old, now),
    ...compareUnread(old, now),
    ...compareUnknownPackages(old, now),
    ...compareLevels(old, now),
    ...(old && now
      ? [
          ...compareVersions(old.locked, now.locked),
          ...compareDeclared(old, now),
          ...compareDeclarations(old, now),
          ...compareDependencies(old, now),
        ]
      : []),
  ].sort((a, b) => ORDER.indexOf(a.reach) - ORDER.indexOf(b.reach));
}
