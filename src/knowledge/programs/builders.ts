import {
  autostart,
  change,
  configure,
  connect,
  download,
  fact,
  inert,
  install,
  listen,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effect, Effects, Example, Pick, Program, Service } from '../types.js';

export type Subcommands = Readonly<Record<string, Effects>>;

/** A program whose every use has these effects. */
export function row(names: string, effects: Effects, example: Example, valued?: string): Program {
  return { names, effects, example, valued };
}

/** The same for a utility that needs no declaration. */
export function everyday(names: string, effects: Effects, example: Example, valued?: string): Program {
  return { ...row(names, effects, example, valued), standing: 'everyday' };
}

/** A program whose subcommand decides what it does. */
export function suite(names: string, subcommands: Subcommands, example: Example, valued?: string): Program {
  return { names, subcommands, example, valued };
}

export const editsProject: Effect = write('=.');
export const installsDependencies: Effect = install('=its dependencies', 'project');
export const GLOBAL = '-g|--global';
export const installsWhereAsked: Effects = [
  when(GLOBAL, install('*', 'global')),
  unless(GLOBAL, install('*', 'project')),
];
/** Contacts an address that the user's own set-up decides, such as a git remote. */
export const connectsTo = (what: string): Effect => connect(`=<${what}>`);
export const upload = (address: Pick): Effect => fact('connect', address, 'upload');
export const escalate = (how: string): Effect => fact('escalate', `=${how}`);
export const newKey: Effect = autostart('a new key');

/** Contacts an operand only if it is a URL, where it may as well be a file. */
export function fetchesUrl(...positions: Pick[]): Effects {
  const url = /^(?:(?:https?|ftp|wss?|rt[ms]p):\/\/|<[^<>]{0,40}(?:url|uri|link)>$)/i;
  return positions.map((position) => whenIs(position, url, download(position)));
}

export const servesLocally = (port: Pick = '-p|--port'): Effect => listen('--host|=localhost', port);

/** Listens on an address that is written as one word, such as `127.0.0.1:80`. */
export function listensAt(address: Pick, fallback?: string): Effects {
  return [
    whenIs(address, /^(?:tcp:\/\/)?(?:localhost|127\.|\[::1\]|\d+$)/, listen('=localhost', address)),
    whenIs(address, /^(?!(?:tcp:\/\/)?(?:localhost|127\.|\[::1\]|\d+$|unix:))/, listen('=0.0.0.0', address)),
    fallback === undefined ? [] : unless(address, listen(`=${fallback}`, address)),
  ];
}

/** One subcommand for each last word of `verbs`, so that a fact can name the one that was used. */
function eachVerb(verbs: string, effectsOf: (words: string) => Effects): Subcommands {
  const words = verbs.split(' ');
  const keys = (words.pop() ?? '').split('|').map((verb) => [...words, verb].join(' '));
  return Object.fromEntries(keys.map((key) => [key, effectsOf(key.replace(/(?:_ )+/, '… '))]));
}

/** Subcommands that change data on a service, although their words do not say so. */
export function changing(program: string, verbs: string, ...more: Effects[]): Subcommands {
  return eachVerb(verbs, (words) => [change(`${program} ${words}`), more]);
}

/** Subcommands that change a target's standing configuration. */
export function configuring(program: string, verbs: string): Subcommands {
  return eachVerb(verbs, (words) => [change(`${program} ${words}`), configure(`${program} ${words}`)]);
}

interface ClientParts {
  /** Subcommands of one word that work without the service. */
  local?: Subcommands;
  subcommands?: Subcommands;
  effects?: Effects;
  valued?: string;
}

/** The command-line client of a service. Subcommands that it does not list are judged by their verbs. */
export function client(names: string, service: Service, example: Example, parts: ClientParts = {}): Program {
  const local = Object.entries({ ...parts.local, 'help|version|completion|completions': inert });
  return {
    names,
    service,
    example,
    valued: parts.valued,
    // Only an inert subcommand skips the service, so what a local one does hangs on the first operand instead.
    effects: [parts.effects ?? [], local.map(([words, effects]) => onFirstOperand(words, effects))],
    subcommands: { ...Object.fromEntries(local.map(([words]) => [words, inert])), ...parts.subcommands },
  };
}

function onFirstOperand(words: string, effects: Effects): Effects {
  return whenIs('0', new RegExp(`^(?:${words})$`), effects);
}

/** A service for which the program keeps one login. Without a host, the user sets the address. */
export function login(name: string, host?: string): Service {
  return { name, host, credential: `the ${name} login` };
}
