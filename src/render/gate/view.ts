// What the terminal and Markdown both show of a diff, a check or a lock.
import { unpinnedMessage } from '../../gate/drift.js';
import type { Approval } from '../../gate/lock.js';
import { isLocal } from '../../gate/pair.js';
import type { Change, Check, CheckFinding, Diff, DiffSide, Evidence, Lock, SubjectDiff } from '../../gate/types.js';
import { RIGHTS, titleOf, type PerRight } from '../../method/rights.js';
import { count, KIND_NAMES, methodOf } from '../wording.js';

export type Tone = 'bad' | 'good' | 'caution' | 'plain';

export interface Item extends Partial<Evidence> {
  /** armspan's own word. */
  label: string;
  tone: Tone;
  text: string;
}

export interface Section {
  title: string;
  detail: string;
  items: Item[];
}

export interface View {
  verdict: string;
  tone: Tone;
  summary: string;
  sections: Section[];
  notes: string[];
  method: string;
}

const SHOWN_DEPENDENCIES = 8;
const LABELS = { more: ['more', 'bad'], less: ['less', 'good'], same: ['note', 'plain'] } as const;

/** An update of a lock file moves hundreds of dependencies, which must not bury the rest. */
function itemsOf(changes: readonly Change[]): Item[] {
  const routine = changes.filter(({ topic, from, to }) => topic === 'dependency' && from !== to);
  const hidden = new Set(
    routine.toSorted((a, b) => Number(b.from === null) - Number(a.from === null)).slice(SHOWN_DEPENDENCIES),
  );
  const items = changes
    .filter((change) => !hidden.has(change))
    .map(({ reach, summary, at, excerpt }): Item => {
      const [label, tone] = LABELS[reach];
      return { label, tone, text: summary, at, excerpt: reach === 'more' ? excerpt : null };
    });
  const rest = `--json lists ${count(hidden.size, 'more dependency change')}`;
  return hidden.size > 0 ? [...items, { label: 'note', tone: 'plain', text: rest }] : items;
}

const STATUS_WORDS: Readonly<Record<SubjectDiff['status'], string>> = {
  added: 'added',
  removed: 'removed',
  grew: 'with more reach',
  shrank: 'with less reach',
  changed: 'changed with the same reach',
  unchanged: 'unchanged',
};

function tally(words: readonly string[]): string {
  const counts = [...new Set(words)].map((word) => `${words.filter((each) => each === word).length} ${word}`);
  return words.length === 1
    ? `1 subject ${words.join('')}`
    : [count(words.length, 'subject'), counts.join(', ')].filter(Boolean).join(': ');
}

function levelsIn(levels: PerRight<string>): string {
  const raised = RIGHTS.filter((right) => levels[right] !== '0').map((right) => `${titleOf(right)} ${levels[right]}`);
  return raised.join(', ') || 'no reach found';
}

function pinOf({ pin }: DiffSide): string {
  return pin.commit?.slice(0, 7) ?? pin.version ?? pin.digest.slice(0, 15);
}

function diffSection({ name, kind, status, old, new: now, changes }: SubjectDiff): Section {
  const pins = new Set([old, now].flatMap((side) => (side ? pinOf(side) : [])));
  const items = itemsOf(changes.filter((change) => change.topic !== 'version' || change.name !== name));
  if (old && now && now.unread > 0)
    items.push({
      label: 'note',
      tone: 'caution',
      text: `${count(now.unread, 'part')} not read, where a change would not show`,
    });
  return { title: name, detail: [KIND_NAMES[kind], [...pins].join(' → '), STATUS_WORDS[status]].join(' · '), items };
}

export function viewOfDiff(diff: Diff): View {
  const changed = diff.subjects.filter(({ status }) => status !== 'unchanged');
  const unread = diff.unread.map(({ file, reason }): Item => ({
    label: 'more',
    tone: 'bad',
    text: `not read: ${file} ${reason}`,
  }));
  const hasLoss = changed.some(({ changes }) => changes.some(({ reach, at }) => reach === 'less' && at));
  return {
    verdict: diff.grew ? 'Reach grew' : changed.length > 0 ? 'No more reach' : 'No change',
    tone: diff.grew ? 'bad' : 'good',
    summary: tally(diff.subjects.map(({ status }) => STATUS_WORDS[status])),
    sections: [
      ...changed.map(diffSection),
      ...(unread.length > 0 ? [{ title: 'Elsewhere', detail: '', items: unread }] : []),
    ],
    notes: [`From ${diff.old} to ${diff.new}.${hasLoss ? ' Lines of what is gone are those of the old source.' : ''}`],
    method: methodOf(diff),
  };
}

function findingItem({ rule, fails, exemption, message, at, excerpt }: CheckFinding): Item {
  if (exemption !== null) return { label: 'exempt', tone: 'plain', text: `${message}; exempt: ${exemption}`, at };
  if (fails) return { label: 'fail', tone: 'bad', text: message, at, excerpt };
  const isRoutine = rule === 'content-changed' || rule === 'removed';
  return {
    label: isRoutine ? 'note' : 'warn',
    tone: isRoutine ? 'plain' : 'caution',
    text: message,
    at: isRoutine ? null : at,
  };
}

const POLICY_RULES: readonly string[] = ['ceiling', 'host-not-allowed', 'unknown-reach'];

function whereIs({ kind, source, path }: Pick<Approval['subject'], 'kind' | 'source' | 'path'>): string {
  return [KIND_NAMES[kind], ...(isLocal(source) ? [path] : path === '.' ? [source] : [source, path])].join(' · ');
}

function nextSteps({ subjects, findings, base }: Check): string[] {
  const all = [...subjects.flatMap((subject) => subject.findings), ...findings];
  const failed = all.filter(({ fails }) => fails);
  const steps: string[] = [];
  if (failed.some(({ rule }) => !POLICY_RULES.includes(rule))) {
    steps.push(
      base === null
        ? 'If this is what you want, approve it with armspan lock.'
        : 'A change cannot approve itself: a maintainer merges it with the new lock, or first exempts its digest in the base.',
    );
  } else if (base === null && all.some(({ rule }) => ['content-changed', 'reading-changed', 'removed'].includes(rule)))
    steps.push('armspan lock brings the lock up to date.');
  if (failed.some(({ rule }) => POLICY_RULES.includes(rule)))
    steps.push('The lock does not lift the policy; an exemption for the digest does.');
  return steps;
}

export function viewOfCheck(check: Check): View {
  const { passed, subjects, findings, base, policy } = check;
  const sections = subjects
    .filter((subject) => subject.findings.length + subject.changes.length > 0)
    .sort((a, b) => Number(a.passed) - Number(b.passed))
    .map((subject): Section => {
      const needsDigest = subject.findings.some(
        ({ fails, rule }) => fails && (base !== null || POLICY_RULES.includes(rule)),
      );
      const digest: Item[] = needsDigest ? [{ label: 'digest', tone: 'plain', text: subject.digest }] : [];
      const items = [...subject.findings.map(findingItem), ...itemsOf(subject.changes), ...digest];
      return { title: subject.name, detail: whereIs(subject), items };
    });
  const against = `Against armspan.lock${policy === null ? '' : ` and ${policy}`}${base === null ? '' : ` at ${base.slice(0, 7)}`}.`;
  const isRemoved = (subject: Check['subjects'][number]): boolean => subject.findings[0]?.rule === 'removed';
  return {
    verdict: passed ? 'Check passed' : 'Check failed',
    tone: passed ? 'good' : 'bad',
    summary: tally(subjects.map((subject) => (isRemoved(subject) ? 'removed' : subject.passed ? 'passed' : 'failed'))),
    sections: [
      ...sections,
      ...(findings.length > 0 ? [{ title: 'Project', detail: '', items: findings.map(findingItem) }] : []),
    ],
    notes: [against, ...nextSteps(check)],
    method: methodOf(check),
  };
}

function approvalSection({ subject, status, changes, unpinned }: Approval): Section {
  const { levels, unread, launches, follow } = subject;
  const warn = (text: string): Item => ({ label: 'warn', tone: 'caution', text });
  const items: Item[] = [
    { label: status, tone: 'plain', text: levelsIn(levels) },
    ...itemsOf(changes),
    ...unpinned.map(({ name, at }) => ({ ...warn(unpinnedMessage(name)), at })),
    ...(status === 'added' ? unread.slice(0, 3).map(({ file, reason }) => warn(`not read: ${file} ${reason}`)) : []),
    ...(status === 'added' && launches.length > 0 && !follow ? [warn('lock --follow reads what it launches')] : []),
  ];
  return { title: subject.name, detail: whereIs(subject), items };
}

export function viewOfLock(lock: Lock, approvals: readonly Approval[]): View {
  const shown = approvals.filter(({ status, unpinned }) => status !== 'unchanged' || unpinned.length > 0);
  const unread = lock.unread.map(({ file, reason }): Item => ({
    label: 'warn',
    tone: 'caution',
    text: `not read: ${file} ${reason}`,
  }));
  return {
    verdict: 'Locked',
    tone: 'good',
    summary: tally(approvals.map(({ status }) => status)),
    sections: [
      ...shown.map(approvalSection),
      ...(unread.length > 0 ? [{ title: 'Project', detail: '', items: unread }] : []),
    ],
    notes: [
      `armspan.lock holds ${count(lock.subjects.length, 'subject')}. Review it and commit it; armspan check gates on it.`,
    ],
    method: methodOf(lock),
  };
}
