// The words in which the knowledge tables are written.
import type { Action, Trait } from '../method/facts.js';
import type { Dialect, Effect, Effects, Guard, InstallScope, Intrinsic, Pick } from './types.js';

export function flatten(effects: Effects | undefined): Effect[] {
  if (effects === undefined) return [];
  return 'kind' in effects ? [effects] : effects.flatMap(flatten);
}

function guarded(guard: Guard, effects: Effects[]): Effect[] {
  return flatten(effects).map((effect) => ({ ...effect, ...guard }));
}
export const when = (pick: Pick, ...effects: Effects[]): Effect[] => guarded({ when: pick }, effects);
export const whenIs = (pick: Pick, is: RegExp, ...effects: Effects[]): Effect[] => guarded({ when: pick, is }, effects);
export const unless = (pick: Pick, ...effects: Effects[]): Effect[] => guarded({ unless: pick }, effects);

export const fact = (action: Action, target: Pick, ...traits: Trait[]): Effect => ({
  kind: 'fact',
  action,
  target,
  traits,
});
export const returns = (value: Intrinsic): Effect => ({ kind: 'returns', value });
export const gives = (...parts: Pick[]): Effect => ({ kind: 'gives', parts });
export const bind = (value: Pick): Effect => ({ kind: 'bind', value });
export const extend = (value: Pick): Effect => ({ kind: 'extend', value });

/** Reads a file; the result is local data. */
export const read = (path: Pick): Effect[] => [fact('read', path), returns('content')];
/** Loads a file into an object of the library's own, whose methods go on to be matched. */
export const load = (path: Pick): Effect => fact('read', path);
export const list = (path: Pick): Effect => fact('read', path, 'names-only');
export const write = (path: Pick): Effect => fact('write', path);
export const makeFolder = (path: Pick): Effect => fact('write', path, 'names-only');
export const remove = (path: Pick): Effect => fact('delete', path);
export const removeTree = (path: Pick): Effect => fact('delete', path, 'recursive');
export const copy = (from: Pick, to: Pick): Effect[] => [load(from), write(to), { kind: 'place', from, to }];
export const move = (from: Pick, to: Pick): Effect[] => [remove(from), write(to), { kind: 'place', from, to }];
export const open = (path: Pick, mode: Pick): Effect => ({ kind: 'open', path, mode });
/** Makes a temp file or folder; `cleansUp` when the library removes it again. */
export const temp = (cleansUp: boolean): Effect[] => [
  write('=/tmp/<random>'),
  ...(cleansUp ? [remove('=/tmp/<random>')] : []),
  returns('fresh-temp'),
];

export const connect = (address: Pick): Effect => fact('connect', address);
export const download = (address: Pick): Effect => fact('connect', address, 'download');
export const request = (url: Pick, method: Pick, body?: Pick, file?: Pick): Effect => ({
  kind: 'request',
  url,
  method,
  body,
  file,
});
/** `host` should end in the library's default, such as `host|=0.0.0.0`. */
export const listen = (host: Pick, port: Pick): Effect => ({ kind: 'listen', host, port });
export const tunnel = (name: string): Effect => fact('tunnel', `=${name}`);
export const sql = (text: Pick): Effect => ({ kind: 'sql', text });
export const change = (what: string): Effect => fact('change', `=${what}`);
export const configure = (what: string): Effect => fact('configure', `=${what}`);

export const spawn = (argv: Pick[], shell?: Pick): Effect => ({ kind: 'spawn', argv, shell });
/** A program that a library starts for the caller; it has to be named in the subject's texts. */
export const runs = (program: string): Effect => fact('spawn', `=${program}`);
/** The user's own browser, or a browser that is the library's whole point. */
export const opensBrowser: Effect = fact('spawn', '=a browser', 'everyday');
export const shell = (code: Pick): Effect => ({ kind: 'evaluate', code, dialect: 'shell' });
export const evaluate = (code: Pick, dialect: Dialect = 'other'): Effect => ({ kind: 'evaluate', code, dialect });
export const interpret = (dialect: Dialect, inline?: Pick): Effect => ({ kind: 'interpret', dialect, inline });
export const install = (packages: Pick, scope: InstallScope): Effect => ({ kind: 'install', packages, scope });
export const launch = (registry: 'npm' | 'pypi', from?: Pick): Effect => ({ kind: 'launch', registry, package: from });
export const packageScript = (name: Pick): Effect => ({ kind: 'package-script', name });
export const container = (volumes: Pick, ports: Pick): Effect => ({ kind: 'container', volumes, ports });

export const credential = (name: string, service: string): Effect => ({
  kind: 'fact',
  action: 'credential',
  target: `=${name}`,
  service,
});
export const credentialStore = (name: string): Effect => fact('credential-store', `=${name}`);
export const autostart = (what: string): Effect => fact('autostart', `=${what}`);
export const extendAgent = (what: string): Effect => fact('extend-agent', `=${what}`);

export const tool: Effect = { kind: 'handler', registersTool: true };
export const handler: Effect = { kind: 'handler', registersTool: false };
export const remoteServer = (url: Pick): Effect => ({ kind: 'remote-server', url });
export const command: Effect = { kind: 'command' };
export const option = (fallback: Pick, variable?: Pick): Effect => ({ kind: 'option', fallback, variable });
export const settings: Effect = { kind: 'settings' };
/** For a call that does nothing, where the library's default would say otherwise. */
export const inert: Effect[] = [];

/** The methods of an HTTP client that are named after the verbs. */
export function httpVerbs(url: Pick, body: Pick, spell = (verb: string): string => verb): Record<string, Effects> {
  const verbs = ['get', 'head', 'options', 'post', 'put', 'patch', 'delete'];
  return Object.fromEntries(verbs.map((verb) => [spell(verb), [request(url, `=${verb}`, body), returns('remote')]]));
}
