// Holds a subject against its entry in the lock.
import { RIGHTS, titleOf } from '../method/rights.js';
import { compare, wentBack } from './compare.js';
import { isLocal } from './pair.js';
import type { Draft } from './policy.js';
import { contentDigest, NO_EVIDENCE, type Snapshot } from './snapshot.js';
import type { Surveyed } from './survey.js';
import type { Change, CheckRule, Evidence, LockedSubject } from './types.js';
import { isPinned } from './versions.js';

export interface Drift {
  findings: Draft[];
  /** The differences that are no finding. */
  changes: Change[];
}

function finding(rule: CheckRule, fails: boolean, name: string, message: string, { at, excerpt }: Evidence): Draft {
  return { rule, name, message, fails, at, excerpt, waiver: 'lock' };
}

const findingOf = (rule: CheckRule, fails: boolean, change: Change): Draft =>
  finding(rule, fails, `${change.topic} ${change.name}`, change.summary, change);

export function unpinnedMessage(name: string): string {
  return `unpinned: ${name} can change with no edit here; name an exact version or digest`;
}

export function unpinnedFindings({ locked: { source, pin }, unpinned }: Surveyed): Draft[] {
  const isFloating =
    !isLocal(source) && !isPinned(source) && (pin.commit !== undefined || /^(?:npm|pypi):/i.test(source));
  return [
    ...unpinned.map(({ name, at }) => finding('unpinned', false, name, unpinnedMessage(name), { at, excerpt: null })),
    ...(isFloating ? [finding('unpinned', false, source, unpinnedMessage(source), NO_EVIDENCE)] : []),
  ];
}

function unlocked(now: Surveyed): Drift {
  const { levels } = now.locked;
  const raised = RIGHTS.filter((right) => levels[right] !== '0').map((right) => `${titleOf(right)} ${levels[right]}`);
  const message = `it is not in the lock (${raised.join(', ') || 'no reach found'})`;
  const reach = compare(undefined, now).filter(({ topic }) => topic !== 'level');
  return {
    findings: [
      finding('unlocked', true, 'subject', message, now.evidence.get('subject') ?? NO_EVIDENCE),
      ...reach.map((change) => findingOf('unlocked', true, change)),
    ],
    changes: [],
  };
}

function contentMessage(was: LockedSubject, is: LockedSubject): string {
  if (is.unread.length > 0) return 'its content changed; what armspan can read of it reaches no further';
  const isRepublished =
    is.pin.integrity !== undefined && is.pin.version !== undefined && is.pin.version === was.pin.version;
  return `its content changed${isRepublished ? ' under the same version' : ''}, and reaches no further`;
}

export function driftOf(old: Snapshot | undefined, now: Surveyed, strict: boolean): Drift {
  if (!old) return unlocked(now);
  const all = compare(old, now);
  const start = now.evidence.get('subject') ?? NO_EVIDENCE;
  const [more, back] = [all.filter(({ reach }) => reach === 'more'), all.filter(wentBack)];
  const changes = all.filter((change) => change.reach !== 'more' && !wentBack(change));
  const findings = back.map((change) => findingOf('version-back', true, { ...change, ...start }));
  if (contentDigest(old.locked) !== contentDigest(now.locked)) {
    findings.push(...more.map((change) => findingOf('reach-grew', true, change)));
    if (findings.length === 0)
      findings.push(finding('content-changed', strict, 'content', contentMessage(old.locked, now.locked), start));
  } else if (all.some(({ topic }) => topic !== 'version')) {
    const message = "its bytes are the same; only armspan's reading of them has changed since it was locked";
    findings.push(
      finding('reading-changed', strict && more.length > 0, 'reading', message, start),
      ...more.map((change) => findingOf('reading-changed', strict, change)),
    );
  }
  return { findings, changes };
}
