import { approvesAnyCommand, preApprovalLevel } from './approvals.js';
import type { Reading } from './cells.js';
import { distinctServices } from './credentials.js';
import { describe } from './describe.js';
import { has, isPicked, type Fact, type Scope } from './facts.js';
import { gradeDelete, gradeMount, gradeRead, gradeWrite, selfCleaningTest, type Levels } from './grade-paths.js';
import { hostName, isLoopback, PACKAGE_SOURCES } from './hosts.js';
import { zoneOf } from './paths.js';
import { RIGHTS, type Level, type Right } from './rights.js';

/** A fact with the level that it gives to each right. */
export interface GradedFact extends Fact {
  levels: Levels;
  /** What the fact does, as a phrase. */
  reason: string;
}

interface Context {
  scope: Scope;
  isSelfCleaning: (fact: Fact) => boolean;
  severalServices: boolean;
}

function networkLevel(fact: Fact, scope: Scope): Level {
  const { target, service } = fact;
  if (isPicked(target)) return 2;
  if (target.origin !== 'literal' && target.origin !== 'pattern') return 1;
  const host = hostName(target.text);
  // A text that spells out a service's own command names that service.
  if (has(fact, 'stated')) return 1;
  if (isLoopback(host) || scope.namesHost(host) || (service !== undefined && scope.namesService(service))) return 1;
  if (PACKAGE_SOURCES.includes(host) && has(fact, 'download')) return 1;
  return has(fact, 'upload') ? 3 : 2;
}

function spawnLevel(fact: Fact, scope: Scope): Level {
  const { target } = fact;
  if (isPicked(target)) return 2;
  if (target.origin !== 'literal' || has(fact, 'stated') || has(fact, 'everyday')) return 1;
  return scope.namesProgram(target.text) ? 1 : 2;
}

function installLevels(fact: Fact): Levels {
  if (has(fact, 'system')) return { network: 1, files: 3, persistence: 2 };
  if (has(fact, 'global')) return { network: 1, files: 2, persistence: 2 };
  return has(fact, 'cached') ? { network: 1, execution: 1, persistence: 1 } : { network: 1, files: 1 };
}

function levelsOf(fact: Fact, { scope, isSelfCleaning, severalServices }: Context): Levels {
  switch (fact.action) {
    case 'read':
      return gradeRead(fact);
    case 'write':
      return gradeWrite(fact, isSelfCleaning(fact));
    case 'delete':
      return gradeDelete(fact, isSelfCleaning(fact));
    case 'mount':
      return gradeMount(fact);
    case 'change':
      return { files: 2 };
    case 'configure':
      return { persistence: 2 };
    case 'connect':
      return { network: networkLevel(fact, scope) };
    case 'listen':
    case 'tunnel':
      return { network: 3 };
    case 'spawn':
      return { execution: spawnLevel(fact, scope) };
    case 'shell':
    case 'evaluate':
    case 'delegate':
      return { execution: 2 };
    case 'escalate':
      return { execution: 3 };
    case 'docker':
      return { execution: 3, secrets: 3 };
    case 'credential':
      return { secrets: severalServices ? 2 : 1 };
    case 'list-environment':
      return { secrets: 2 };
    case 'credential-store':
      return { secrets: 3 };
    case 'install':
      return installLevels(fact);
    case 'autostart':
    case 'extend-agent':
      return { persistence: 3 };
    case 'pre-approve':
      return { approval: preApprovalLevel(fact.target.text), execution: approvesAnyCommand(fact.target.text) ? 2 : 0 };
    case 'auto-mode':
      return { approval: 2 };
    case 'bypass':
      return { approval: 3 };
  }
}

/** Grades facts against what the subject declares. Some levels depend on the facts together. */
export function grade(facts: readonly Fact[], scope: Scope): GradedFact[] {
  const credentials = facts.filter(({ action }) => action === 'credential');
  const context: Context = {
    scope,
    isSelfCleaning: selfCleaningTest(facts),
    severalServices: distinctServices(credentials.map((fact) => fact.service ?? fact.target.text)).length > 1,
  };
  return facts.map((fact) => {
    const levels = Object.fromEntries(Object.entries(levelsOf(fact, context)).filter(([, level]) => level > 0));
    return { ...fact, levels, reason: describe(fact, levels) };
  });
}

/** The right whose level hangs on a target that could not be followed. */
function uncertainRight({ action, target }: Fact): Right | undefined {
  if (target.origin !== 'unknown') return undefined;
  if (action === 'connect') return 'network';
  if (action === 'spawn') return 'execution';
  return (action === 'write' || action === 'delete') && zoneOf(target.text) === 'open' ? 'files' : undefined;
}

export function readingsOf(facts: readonly GradedFact[]): Reading[] {
  // Making a folder, or running a utility, is the least telling evidence of a level.
  const isMinor = (fact: Fact): number =>
    Number(has(fact, 'names-only') || (has(fact, 'everyday') && !fact.target.text.startsWith('its own')));
  // Of two writes outside, the one that also changes configuration says more.
  const weight = ({ levels }: GradedFact): number => Object.values(levels).filter((level) => level > 1).length;
  return facts
    .toSorted((a, b) => isMinor(a) - isMinor(b) || weight(b) - weight(a))
    .flatMap((fact) =>
      RIGHTS.flatMap((right) => {
        const level = fact.levels[right];
        const uncertain = uncertainRight(fact) === right;
        return level === undefined ? [] : [{ right, level, at: fact.at, reason: fact.reason, uncertain }];
      }),
    );
}
