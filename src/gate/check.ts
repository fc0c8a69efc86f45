import path from 'node:path';
import { METHOD, RULINGS } from '../method/rights.js';
import { InputError } from '../tree/errors.js';
import { loadBaseline, type Baseline } from './baseline.js';
import { without } from './compare.js';
import { driftOf, unpinnedFindings } from './drift.js';
import { Base } from './git.js';
import { followsIn } from './lock.js';
import { LOCK_KEYS, pair } from './pair.js';
import type { Exemption, Policy } from './policy-file.js';
import { breachesOf, type Draft } from './policy.js';
import { isInside } from './project-tree.js';
import { contentDigest, NO_EVIDENCE } from './snapshot.js';
import { canonicalSource, isGone, settingsOf, strayKey, survey, type GateOptions, type Surveyed } from './survey.js';
import {
  GATE_FORMAT,
  LOCK_FILE,
  type Change,
  type Check,
  type CheckFinding,
  type CheckRule,
  type LockedSubject,
  type SubjectCheck,
} from './types.js';

export interface CheckOptions extends GateOptions {
  /** Take the lock and the policy from this git ref, so that a change cannot approve itself. */
  base?: string;
  /** The policy file. Default: `armspan.policy.yaml`, `.yml` or `.json`, if there is one. */
  policy?: string;
  /** Also fail on content that changed without more reach, and on reach that a newer armspan finds. */
  strict?: boolean;
}

function general(rule: CheckRule, fails: boolean, name: string, message: string, file: string, line = 1): CheckFinding {
  return { rule, name, message, fails, at: { file, line }, excerpt: null, exemption: null };
}

function resultOf(locked: LockedSubject, findings: CheckFinding[], changes: Change[]): SubjectCheck {
  const { name, kind, source, path: where } = locked;
  const passed = !findings.some(({ fails }) => fails);
  return { name, kind, source, path: where, digest: contentDigest(locked), passed, findings, changes };
}

/** A subject's own files may not excuse it. A project that is itself the subject has nowhere else for a policy. */
function mayBeExempted({ folder, locked }: Surveyed, { policy, isPolicyFromBase }: Baseline, cwd: string): boolean {
  if (!policy || isPolicyFromBase || folder === undefined || !isInside(folder, path.resolve(cwd, policy.file)))
    return true;
  if (folder === cwd) return false;
  throw new InputError(`the policy ${policy.file} lies inside ${locked.name}, which could rewrite it; move it outside`);
}

function staleExemptions(
  policy: Policy,
  used: ReadonlySet<Exemption>,
  subjects: readonly SubjectCheck[],
): CheckFinding[] {
  const digests = new Set(subjects.map(({ digest }) => digest));
  return policy.exemptions
    .filter((exemption) => !used.has(exemption))
    .map(({ digest, subject = digest.slice(0, 19), reason, line }) => {
      const why = digests.has(digest) ? 'nothing that it waives would fail' : 'no subject has its digest';
      return general(
        'stale-exemption',
        false,
        digest,
        `the exemption for ${subject} is stale: ${why} (${reason})`,
        policy.file,
        line,
      );
    });
}

function baselineFindings({ refused, overruled }: Baseline, ref: string): CheckFinding[] {
  return [
    ...refused.map((source) =>
      general('unlocked', true, source, `${source} is not in the lock at ${ref}, and was not read`, LOCK_FILE),
    ),
    ...overruled.map(({ file, isNew }) => {
      const message = isNew
        ? `${file} is not at ${ref}, so it counts only once it is merged`
        : `${file} differs from the one at ${ref}, which is the one that counts`;
      return general('not-in-force', false, file, message, file);
    }),
  ];
}

/**
 * Holds what is there now against `armspan.lock` and the policy. With sources, only those are read, so that an update
 * can be tried before it is installed.
 * @throws InputError when a source cannot be read, or the lock or the policy is missing, damaged or of a newer format.
 */
export async function check(sources: string | readonly string[] = [], options: CheckOptions = {}): Promise<Check> {
  const settings = settingsOf(options);
  const { cwd } = settings;
  const { strict = false } = options;
  const base = options.base === undefined ? undefined : new Base(options.base, settings);
  const baseline = loadBaseline(options.policy, base, settings);
  const { lock, policy } = baseline;
  const given = [sources].flat();
  const isAll = given.length === 0;
  const toRead = new Map(
    isAll
      ? baseline.sources.filter((source) => !isGone(source, cwd)).map((source) => [source, source])
      : given.map((address) => [canonicalSource(address, cwd), address]),
  );
  const found = await survey({ sources: toRead, follows: followsIn(lock.subjects) }, settings);
  const old = lock.subjects.map((locked) => ({ locked }));
  const { pairs, gone } = pair(old, found.subjects, LOCK_KEYS);

  const used = new Set<Exemption>();
  const subjects = pairs.map(([was, now]) => {
    const drift = driftOf(was, now, strict);
    const drafts: Draft[] = [...drift.findings, ...(policy ? breachesOf(now, policy) : []), ...unpinnedFindings(now)];
    const digest = contentDigest(now.locked);
    const own = policy?.exemptions.filter((exemption) => exemption.digest === digest) ?? [];
    const isObeyed = mayBeExempted(now, baseline, cwd);
    const findings = drafts.map(({ waiver, ...draft }): CheckFinding => {
      const exemption =
        isObeyed && draft.fails ? own.find(({ waives }) => waiver && waives.includes(waiver)) : undefined;
      if (exemption) used.add(exemption);
      return { ...draft, fails: draft.fails && !exemption, exemption: exemption?.reason ?? null };
    });
    for (const exemption of isObeyed ? [] : own) {
      used.add(exemption);
      const message = 'its exemption lies in its own folder, so it counts only when --base takes it from git';
      findings.push(general('not-in-force', false, 'exemption', message, policy?.file ?? '', exemption.line));
    }
    return resultOf(now.locked, findings, drift.changes);
  });

  const findings = without(found.unread, lock.unread, strayKey).map((stray) =>
    general('unlocked', true, strayKey(stray), `not in the lock, and not read: ${strayKey(stray)}`, stray.file),
  );
  if (isAll) {
    if (policy) findings.push(...staleExemptions(policy, used, subjects));
    if (base) findings.push(...baselineFindings(baseline, base.ref));
    const message = 'it is in the lock, and no longer there';
    const removed: CheckFinding = {
      rule: 'removed',
      name: 'subject',
      message,
      fails: false,
      ...NO_EVIDENCE,
      exemption: null,
    };
    subjects.push(...gone.map(({ locked }) => resultOf(locked, [removed], [])));
  }
  return {
    format: GATE_FORMAT,
    method: METHOD,
    rulings: RULINGS,
    passed: subjects.every(({ passed }) => passed) && !findings.some(({ fails }) => fails),
    strict,
    base: base?.commit ?? null,
    policy: policy?.file ?? null,
    subjects,
    findings,
  };
}
