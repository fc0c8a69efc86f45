// Shapes that many npm rows share.
import { change, connect, fact, listen, load, opensBrowser, whenIs } from '../effects.js';
import type { Effect, Effects, Library, Pick, Service } from '../types.js';

/** Contacts a host that a README may name by its service instead. */
export const reach = (address: Pick, service: string): Effect => ({
  kind: 'fact',
  action: 'connect',
  target: address,
  service,
});

/** Sends usage data or logs to a service. */
export const report = (address: Pick, service: string): Effect => ({
  kind: 'fact',
  action: 'connect',
  target: address,
  traits: ['upload'],
  service,
});

/** A login whose name points to no service, so that it and the variable that holds it count as one. */
export const LOGIN = fact('credential', '=the connection string');

/** Node's `server.listen(port, host)`, which binds every interface unless told otherwise. */
export const LISTEN = listen('host|hostname|1|=0.0.0.0', 'port|0');

/** An OAuth helper that opens the consent page and waits for the redirect. */
export const browserLogin = (host: string): Effect[] => [listen(`=${host}`, 'port'), opensBrowser];

/** An argument that is either a URL or a local file. A value that could be both counts as both. */
export const urlOrFile = (source: Pick): Effect[] => [
  load(source),
  ...whenIs(source, /^(?:https?:|<)/, connect(source)),
];

/** Adds the `Sync` twin of every name. */
export function withSync(calls: Record<string, Effects>): Record<string, Effects> {
  return Object.fromEntries(
    Object.entries(calls).map(([names, effects]) => [`${names} ${names.replace(/\w+/g, '$&Sync')}`, effects]),
  );
}

/** Methods that change data on a service although their names do not say so. */
export function changes(service: string, names: string): Record<string, Effects> {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, change(`${service} ${name}`)]),
  );
}

function requireFirst(modules: string): string {
  return `require('${modules.replace(/\s.*/s, '').replace('*', 'sample')}')`;
}

/** A row whose example is a use of its first module: `use` is what follows `require(...)`. */
export function row(modules: string, calls: Record<string, Effects>, use: string, ...facts: string[]): Library {
  return { modules, calls, example: [requireFirst(modules) + use, ...facts] };
}

/** A client of a service. Its methods change data there when their verbs say so. */
export function client(modules: string, service: Service, calls?: Record<string, Effects>): Library {
  const facts = [`connect ${service.host ?? `<${service.name}>`}`];
  if (service.credential) facts.push(`credential ${service.credential}`);
  if (service.store) facts.push(`credential-store ${service.store}`);
  return {
    modules,
    service: { address: 'baseURL|baseUrl|apiUrl|endpoint', ...service },
    calls,
    example: [`${requireFirst(modules)}()`, ...facts],
  };
}

/** The client of a hosted service that needs a key. `variable` is where it looks when it is given none. */
export function keyed(name: string, host: string, variable?: string): Service {
  return variable
    ? { name, host, credential: variable, explicit: 'apiKey|token|authToken|accessToken|auth' }
    : { name, host, credential: `the ${name} key` };
}
