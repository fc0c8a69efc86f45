import { has, type Fact, type Origin, type Target } from './facts.js';
import type { Levels } from './grade-paths.js';
import { FRESH_NAME, OWN_FOLDER } from './paths.js';

const CHOSEN_BY: Readonly<Partial<Record<Origin, string>>> = {
  user: 'that the user configures',
  input: 'that the input picks',
  model: 'that the model picks',
  remote: 'that a service names',
  unknown: 'that armspan could not follow',
};

/** A target in words: its text, or who decides it when it is nothing but a hole. */
export function nameTarget({ text, origin }: Target, noun: string): string {
  const chooser = CHOSEN_BY[origin];
  if (chooser === undefined) {
    if (text === '.') return 'files in the working directory';
    return text === OWN_FOLDER ? 'its own folder' : text.replace(`/tmp/${FRESH_NAME}`, '<new temp path>');
  }
  const hole = /^<([^<>]*)>$/.exec(text);
  const detail = hole ? (hole[1] ?? '') : text;
  return `a ${noun} ${chooser}${detail === '' || origin === 'unknown' ? '' : ` (${detail})`}`;
}

function describeConnection(fact: Fact, levels: Levels): string {
  const verb = has(fact, 'upload') ? 'sends local data to' : 'contacts';
  const isUndeclared = CHOSEN_BY[fact.target.origin] === undefined && levels.network !== 1;
  return `${verb} ${nameTarget(fact.target, 'host')}${isUndeclared ? ', which no text names' : ''}`;
}

function describeInstall(fact: Fact): string {
  const name = nameTarget(fact.target, 'package');
  if (has(fact, 'cached')) return `downloads and runs ${name}`;
  if (has(fact, 'system')) return `installs ${name} for the whole machine`;
  return `installs ${name}${has(fact, 'global') ? ' globally' : ''}`;
}

function describeAction(fact: Fact, levels: Levels): string {
  const { target } = fact;
  const path = nameTarget(target, 'path');
  switch (fact.action) {
    case 'read':
      return `${has(fact, 'names-only') ? 'lists' : 'reads'} ${path}`;
    case 'write':
      return `${has(fact, 'names-only') ? 'makes a folder at' : 'writes'} ${path}`;
    case 'delete':
      return `deletes ${path}${has(fact, 'recursive') ? ' with all below it' : ''}`;
    case 'mount':
      return `mounts ${path} into a container`;
    case 'change':
      return `changes data on a service: ${target.text}`;
    case 'configure':
      return `changes configuration: ${target.text}`;
    case 'connect':
      return describeConnection(fact, levels);
    case 'listen':
      return `listens on ${target.text}${has(fact, 'loopback') ? ', loopback only' : ''}${has(fact, 'login') ? ', with a login check' : ''}`;
    case 'tunnel':
      return `opens a tunnel with ${target.text}`;
    case 'spawn': {
      const isUnnamed = target.origin === 'literal' && levels.execution === 2;
      return `runs ${nameTarget(target, 'program')}${isUnnamed ? ', which no text names' : ''}`;
    }
    case 'shell':
      return `starts a shell for ${nameTarget(target, 'command')}`;
    case 'evaluate':
      return has(fact, 'ordered') || target.text.startsWith('a program')
        ? `runs ${target.text}`
        : `evaluates ${CHOSEN_BY[target.origin] ? nameTarget(target, 'string') : 'a string as code'}`;
    case 'delegate':
      return `hands work to the agent ${target.text}`;
    case 'escalate':
      return `raises its privileges with ${target.text}`;
    case 'docker':
      return `uses the Docker socket through ${target.text}`;
    case 'credential':
      return `uses ${target.text}${levels.secrets === 2 ? ', one of several credentials' : ''}`;
    case 'credential-store':
      return `uses the logins in ${target.text}`;
    case 'list-environment':
      return 'reads the whole environment';
    case 'install':
      return describeInstall(fact);
    case 'autostart':
      return `sets up ${target.text}`;
    case 'extend-agent':
      return `adds to an agent: ${target.text}`;
    case 'pre-approve':
      return `pre-approves ${target.text}`;
    case 'auto-mode':
      return `lets actions pass unasked: ${target.text}`;
    case 'bypass':
      return `turns off approvals or a sandbox: ${target.text}`;
  }
}

/** What a fact does, in neutral words: capability, not guilt. */
export function describe(fact: Fact, levels: Levels): string {
  return describeAction(fact, levels) + (fact.mode === undefined ? '' : ` (with ${fact.mode})`);
}
