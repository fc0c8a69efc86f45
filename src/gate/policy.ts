// Holds a subject against a policy's ceilings and hosts.
import { RIGHTS, titleOf } from '../method/rights.js';
import type { Policy, Waiver } from './policy-file.js';
import { evidenceOf, parseLevel, unreadName, type Snapshot } from './snapshot.js';
import type { CheckFinding, CheckRule, Evidence } from './types.js';

/** A finding before the exemptions are applied. */
export type Draft = Omit<CheckFinding, 'exemption'> & { waiver?: Waiver };

/** `*.example.com` allows every name below that one. A host that is picked at run time is never on a list. */
function isAllowed(host: string, allowed: readonly string[]): boolean {
  return (
    !host.includes(' ') &&
    allowed.some((entry) => (entry.startsWith('*.') ? host.endsWith(entry.slice(1)) : host === entry))
  );
}

export function breachesOf(subject: Snapshot, { ceilings, allowed_hosts }: Policy): Draft[] {
  const { levels, places, unread } = subject.locked;
  const breaches: Draft[] = [];
  const breach = (rule: CheckRule, waiver: Waiver, name: string, message: string, evidence: Evidence): void => {
    breaches.push({ rule, name, message, fails: true, waiver, ...evidence });
  };
  const doubts: string[] = [];
  for (const right of RIGHTS) {
    const { level, complete } = parseLevel(levels[right]);
    const ceiling = ceilings[right] ?? 3;
    const [key, stated] = [`level ${right}`, `${titleOf(right)} ${levels[right]}`];
    const why = subject.evidence?.get(key)?.reason ?? '';
    if (level > ceiling)
      breach('ceiling', right, right, `${stated} is above the ceiling of ${ceiling}: ${why}`, evidenceOf(subject, key));
    else if (!complete && (ceiling < 3 || (right === 'network' && allowed_hosts))) doubts.push(stated);
  }
  for (const { kind, name } of places) {
    const host = name.replace(/ \(uploads\)$/, '');
    if (kind === 'hosts' && allowed_hosts && !isAllowed(host, allowed_hosts))
      breach(
        'host-not-allowed',
        'hosts',
        name,
        `not among the allowed hosts: ${host}`,
        evidenceOf(subject, `hosts ${name}`),
      );
  }
  if (doubts.length > 0) {
    const why = unread[0] ? unreadName(unread[0]) : 'a target could not be followed';
    const keys = [
      `unread ${why}`,
      ...RIGHTS.filter((right) => !parseLevel(levels[right]).complete).map((right) => `level ${right}`),
    ];
    const message = `it cannot be shown to keep to the policy (${doubts.join(', ')}): ${why}`;
    breach('unknown-reach', 'unknown', 'unknown', message, evidenceOf(subject, ...keys));
  }
  return breaches;
}
