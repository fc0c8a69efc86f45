// The five triggers of the verdict rule. Each counts only in the default set-up, and only if no setting closes it.
import { approvesAnyCommand } from './approvals.js';
import { has } from './facts.js';
import type { GradedFact } from './grade.js';
import { isStartupPath, zoneOf } from './paths.js';

export type Trigger = 1 | 2 | 3 | 4 | 5;

export const TRIGGERS: Readonly<Record<Trigger, string>> = {
  1: 'It accepts connections from other machines without a login.',
  2: 'It runs commands that the model or the input chooses, without asking each time.',
  3: "It reads other programs' stored logins, and can send them to hosts that nobody named.",
  4: 'It is built for hostile input, and runs that input or puts it into a command or a path.',
  5: 'It sets up something that starts by itself, or makes users or keys.',
};

export interface Circumstances {
  /** Its description says that it works on malware, untrusted files or the like. */
  takesHostileInput: boolean;
}

export function isOpenByDefault({ mode, closed_by }: GradedFact): boolean {
  return mode === undefined && closed_by === undefined;
}

/** These tunnels bring a far port to this machine's loopback, and let nobody in. */
const LEADS_OUT = /^ssh$|port-forward/;

/** The fifth trigger is about the user's own machine. */
const IN_THE_CLOUD = /\b(?:cloud|aws|azure|google)\b/i;

const runsCode = ({ action }: GradedFact): boolean => action === 'shell' || action === 'evaluate' || action === 'spawn';

/** Tells which trigger a fact matches, given all the facts of its subject. */
export function triggerTest(
  facts: readonly GradedFact[],
  { takesHostileInput }: Circumstances,
): (fact: GradedFact) => Trigger | undefined {
  const open = facts.filter(isOpenByDefault);
  const reachesUnnamedHosts = open.some(({ action, levels }) => action === 'connect' && (levels.network ?? 0) >= 2);
  const startsAgent = new Set(open.filter(({ action }) => action === 'delegate').map(({ at }) => at.file));
  return (fact) => {
    const { action, target, levels } = fact;
    if (!isOpenByDefault(fact)) return undefined;
    if (
      (action === 'tunnel' && !LEADS_OUT.test(target.text)) ||
      (action === 'listen' && !has(fact, 'loopback') && !has(fact, 'login'))
    )
      return 1;
    // What the agent is told to run passes through its own prompt. A tool's or a hook's own commands do not.
    const isModels = runsCode(fact) && (target.origin === 'model' || has(fact, 'steered'));
    const isUnasked =
      (action === 'pre-approve' && approvesAnyCommand(target.text)) ||
      (action === 'bypass' && startsAgent.has(fact.at.file));
    if ((isModels && !has(fact, 'ordered')) || isUnasked) return 2;
    if (levels.secrets === 3 && action !== 'docker' && zoneOf(target.text) !== 'own' && reachesUnnamedHosts) return 3;
    const takesInput =
      target.origin === 'input'
        ? runsCode(fact)
        : target.origin === 'model' && (action === 'write' || action === 'delete');
    if (takesHostileInput && takesInput) return 4;
    return (action === 'autostart' && !IN_THE_CLOUD.test(target.text)) ||
      (action === 'write' && levels.persistence === 3 && isStartupPath(target.text))
      ? 5
      : undefined;
  };
}
