// Shapes that many of Python's rows share.
import { credential, download, evaluate, load, whenIs, write } from '../effects.js';
import type { Effect, Effects, Library, Pick, Service } from '../types.js';

/** Most readers and writers take an open file as well as a path. Opening it has been counted already. */
const NOT_AN_OPEN_FILE = /^(?!<file>$)/;
const WEB_ADDRESS = /^(?:https?|ftps?):\/\//i;

export const saves = (path: Pick): Effect[] => whenIs(path, NOT_AN_OPEN_FILE, write(path));
export const loads = (path: Pick): Effect[] => whenIs(path, NOT_AN_OPEN_FILE, load(path));

/** For an argument that may be a URL or a path: `data.csv` looks like a host, too. */
export const fetchesIfUrl = (source: Pick): Effect[] =>
  whenIs(source, /^(?:(?:https?|ftps?):\/\/|<[^<>]{0,40}(?:url|uri|link)s?>)/i, download(source));
export const loadsOrFetches = (source: Pick): Effects => [loads(source), fetchesIfUrl(source)];
/** For an argument that is the text of a document, unless it is written as a URL. */
export const fetchesIfWritten = (source: Pick): Effect[] => whenIs(source, WEB_ADDRESS, download(source));

/** Contacts a fixed host, which a text declares by naming the host or the service. */
export const reaches = (host: string, service: string): Effect => ({
  kind: 'fact',
  action: 'connect',
  target: `=${host}`,
  traits: ['download'],
  service,
});

/** A script for a page or a server is evaluation only where someone else writes all of it. */
export const evaluatesIfPicked = (code: Pick): Effect[] => whenIs(code, /^<(?!file>)[^<>]+>$/, evaluate(code));

export const databaseLogin: Effect = credential('the database login', 'database');

/** The keywords by which Python's clients are commonly pointed at another address. */
export const ADDRESS = 'base_url|api_url|api_base|endpoint_url|endpoint|server_url|url|host';

/** A client of a service. Its example makes the call `entry` on the first of the modules. */
export function client(modules: string, entry: string, service: Service, calls?: Library['calls']): Library {
  const [module] = modules.split(/\s/);
  return {
    modules,
    service: { address: ADDRESS, ...service },
    ...(calls && { calls }),
    example: [
      `import ${module}\n${module}.${entry}()`,
      `connect ${service.host ?? `<${service.name}>`}`,
      ...(service.credential === undefined ? [] : [`credential ${service.credential}`]),
      ...(service.store === undefined ? [] : [`credential-store ${service.store}`]),
    ],
  };
}

/** A service that only answers, and whose client looks for its key in `variable` unless it is given one. */
export function keyed(name: string, host: string | undefined, variable: string): Service {
  return { name, host, credential: variable, explicit: 'api_key|token|api_token|auth_token', readOnly: true };
}

/** A service that holds the user's data, and always needs a login. */
export function account(name: string, host?: string): Service {
  return { name, host, credential: `the ${name} login` };
}

/** A service that anyone can query. */
export function publicSource(name: string, host: string): Service {
  return { name, host, readOnly: true };
}

/** A library that reads and writes files at the path that comes first. Its example uses the first name listed. */
export function files(modules: string, readers: string, writers: string, calls?: Library['calls']): Library {
  const [module] = modules.split(/\s/);
  const [name] = (writers || readers).split(/\s/);
  const path = '0|path|filename|file|fname|fp|filepath|file_path';
  return {
    modules,
    calls: { ...(readers && { [readers]: loads(path) }), ...(writers && { [writers]: saves(path) }), ...calls },
    example: [`import ${module}\n${module}.${name}('/srv/a')`, `${writers ? 'write' : 'read'} /srv/a`],
  };
}
