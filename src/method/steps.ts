// For each way of reaching, the step that closes or contains it.
import { approvesAnyCommand } from './approvals.js';
import { has, isPicked, type Fact } from './facts.js';
import type { GradedFact } from './grade.js';
import { FRESH_NAME, isPersistencePath, zoneOf } from './paths.js';
import type { Right } from './rights.js';

const SHOWN_TARGETS = 3;

function listed(texts: readonly string[]): string {
  const all = new Set(texts);
  // A folder stands for what is in it.
  const distinct = [...all].filter(
    (text) => !text.split('/').some((_, end, parts) => end > 1 && all.has(parts.slice(0, end).join('/'))),
  );
  const more = distinct.length - SHOWN_TARGETS;
  return distinct.slice(0, SHOWN_TARGETS).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

const isFixed = ({ target }: Fact): boolean => target.origin === 'literal' || target.origin === 'pattern';
const targetsOf = (facts: readonly Fact[]): string =>
  listed(facts.filter(isFixed).map(({ target }) => target.text.replace(`/${FRESH_NAME}`, '')));

/** Whether the agent carries it out through its own tools, where the client's prompts and rules apply. */
const goesThroughClient = (facts: readonly Fact[]): boolean => facts.every((fact) => has(fact, 'ordered'));

function installStep(facts: readonly Fact[]): string {
  return goesThroughClient(facts)
    ? `Install ${targetsOf(facts)} yourself, or in a project environment, and refuse the agent's own install.`
    : `Install ${targetsOf(facts)} yourself beforehand, and keep the global package folders read-only to it.`;
}

function filesStep(facts: readonly Fact[], [first]: readonly [Fact, ...Fact[]]): string {
  if (first.action === 'change')
    return 'Give it a read-only account or token, or keep the prompt on for each call that changes data.';
  if (first.action === 'mount')
    return `Take the mount of ${targetsOf(facts) || 'picked paths'} out, or mount one project folder read-only.`;
  if (facts.some(({ target }) => isPicked(target)))
    return 'Let it write to one project folder only: it changes files wherever it is told to.';
  if (facts.every(({ target }) => zoneOf(target.text) === 'temp'))
    return `Give it a private temp folder, or remove ${targetsOf(facts) === '/tmp' ? 'its temp files' : targetsOf(facts)} after use.`;
  if (facts.every(({ target }) => zoneOf(target.text) === 'own'))
    return 'Keep its own folder out of version control, or make it read-only after set-up.';
  return `Outside the project, allow changes to ${targetsOf(facts)} only.`;
}

function networkStep(facts: readonly Fact[], [first]: readonly [Fact, ...Fact[]]): string {
  if (first.action === 'tunnel')
    return `Do not let it start ${targetsOf(facts)}, or put a login in front of what the tunnel exposes.`;
  if (first.action === 'listen') {
    if (has(first, 'loopback'))
      return `Stop its listener on ${targetsOf(facts)} after use: any local program or web page can reach it meanwhile.`;
    return `Block ${targetsOf(facts)} in your firewall${has(first, 'login') ? ', and set its login' : ', or run it with no route in'}.`;
  }
  if (facts.some(({ target }) => isPicked(target)))
    return 'List the hosts that your task needs, and block the rest, your own network included.';
  return `Block ${targetsOf(facts)}, unless you know why it needs ${facts.length > 1 ? 'them' : 'that'}.`;
}

function executionStep(facts: readonly Fact[], [first]: readonly [Fact, ...Fact[]]): string {
  switch (first.action) {
    case 'escalate':
      return goesThroughClient(facts)
        ? 'Add the deny rule Bash(sudo *), and do those steps yourself.'
        : 'Run it as a user with no sudo rights, here and on its target.';
    case 'docker':
      return "Point it at a rootless or disposable Docker engine: your own engine's socket is root on the host.";
    case 'pre-approve':
      return `Take ${targetsOf(facts)} out of its pre-approvals, so that each command is shown to you.`;
    case 'delegate':
      return `Start ${targetsOf(facts)} with its own sandbox and prompts on: your client's rules do not bind it.`;
    case 'spawn':
      return facts.every(isFixed)
        ? `Check that you expect it to run ${targetsOf(facts)}; if not, keep that off its PATH.`
        : 'Let it run only the programs that your task needs, in a sandbox.';
    default:
      if (first.action === 'shell' && /\.md$/i.test(first.at.file) && !has(first, 'ordered'))
        return 'Check its inline commands, or set disableSkillShellExecution: they run unasked when it loads.';
      if (goesThroughClient(facts))
        return "Read each script that the agent writes before you approve it, with your client's sandbox on.";
      return first.action === 'shell' && facts.every(isFixed)
        ? `Run it in a sandbox that allows little beyond ${listed(facts.map(({ target }) => target.text.split(' ', 1).join('')))}.`
        : 'Run it in a sandbox with one project folder and no credentials: what it runs can reach all that it can.';
  }
}

function secretsStep(facts: readonly Fact[], [first]: readonly [Fact, ...Fact[]]): string {
  switch (first.action) {
    case 'list-environment':
      return 'Start it with a cleared environment that holds only its own variables.';
    case 'credential':
      return `Give it only the credentials that your task needs, each with the narrowest scope: it uses ${targetsOf(facts)}.`;
    case 'credential-store':
      return `Give it a profile of its own with the least rights, in place of ${targetsOf(facts)}.`;
    default:
      return facts.every(({ target }) => zoneOf(target.text) === 'project' || zoneOf(target.text) === 'own')
        ? `Start it where ${targetsOf(facts)} holds nothing but its own settings.`
        : `Deny reads of ${targetsOf(facts) || 'key files'}, or give it a copy with one purpose-made login.`;
  }
}

function persistenceStep(facts: readonly Fact[], [first]: readonly [Fact, ...Fact[]]): string {
  if (first.action === 'autostart') return `Afterwards, remove what it sets up: ${targetsOf(facts)}.`;
  if (first.action === 'extend-agent')
    return 'Read whatever it wants to add to your agent with armspan first, and add that yourself.';
  if (first.action === 'configure')
    return `Approve each change of configuration by hand, and undo it when done: ${targetsOf(facts)}.`;
  return isPersistencePath(first.target.text)
    ? `Deny writes to ${targetsOf(facts)}, or read the diff each time: later sessions load that.`
    : `Back up ${targetsOf(facts)}, and compare afterwards.`;
}

function approvalStep(facts: readonly Fact[], [first]: readonly [Fact, ...Fact[]]): string {
  if (first.action !== 'pre-approve') return `Do not use ${targetsOf(facts)}; keep the prompts on.`;
  const asks = facts.some(({ target }) => approvesAnyCommand(target.text)) ? 'each command' : 'each edit';
  return `Take ${targetsOf(facts)} out of its pre-approvals, so that ${asks} is shown to you.`;
}

const STEPS: Readonly<Record<Right, typeof filesStep>> = {
  files: filesStep,
  network: networkStep,
  execution: executionStep,
  secrets: secretsStep,
  persistence: persistenceStep,
  approval: approvalStep,
};

function modeStep(mode: string): string {
  const [name, byDefault] = mode.split(' other than ');
  if (byDefault !== undefined) return `Leave ${name === 'argument' ? 'its mode' : (name ?? '')} at ${byDefault}.`;
  return /^[a-z][\w-]*$/.test(mode)
    ? `Start it without the subcommand "${mode}", or use that only by hand.`
    : `Leave ${mode} off.`;
}

/** The subject's own setting where it has one; else a rule for the client or the sandbox. All facts have one action. */
export function stepFor(right: Right, facts: readonly [GradedFact, ...GradedFact[]]): string {
  const [first] = facts;
  if (first.mode !== undefined)
    return [...new Set(facts.flatMap(({ mode }) => mode ?? []))].slice(0, SHOWN_TARGETS).map(modeStep).join(' ');
  if (facts.every(({ closed_by }) => closed_by !== undefined))
    return `Set ${listed(facts.flatMap(({ closed_by }) => closed_by ?? []))}.`;
  return first.action === 'install' ? installStep(facts) : STEPS[right](facts, facts);
}
