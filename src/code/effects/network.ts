import type { Effect } from '../../knowledge/types.js';
import { intentOf, isChangingQuery, namesConfiguration, wordsInName } from '../../knowledge/verbs.js';
import type { Target, Trait } from '../../method/facts.js';
import { isLoopback } from '../../method/hosts.js';
import { HOST_SUFFIX } from '../evaluator/checks.js';
import type { Site } from '../evaluator/state.js';
import {
  display,
  hasHole,
  hole,
  holesIn,
  leadingHole,
  originOf,
  soleHole,
  strongest,
  strongestIn,
  withoutHoles,
} from '../values/holes.js';
import { joinPaths } from '../values/path-text.js';
import { is, optionsOf, stringsIn, taintOf, textsOf, type Call } from '../values/values.js';
import { touchPath } from './files.js';
import { pick, pickTexts } from './picks.js';
import { stepsOf, type Detail } from './recorder.js';

const LOGIN_FIELD = /^(?:authorization|(?:x-)?api[-_]?key|(?:client|app)_?secret)$/i;
/** What `listen` is given when it makes a socket file or a named pipe, which is no network listener. */
const UNIX_SOCKET = /\.sock$|^\\\\\.\\pipe|^[~/].*\/|^<[\w-]*socket[\w-]*>$/i;
const SCHEME = /^[a-z][a-z\d+.-]{1,20}:\/\//i;
/** Hosts that documents use to stand for one that the reader brings. */
const SAMPLE_HOST = /^(?:www\.)?(?:example|site|target|website)\d?\.(?:com|org|net)$/;
const READERS_OWN_HOST =
  /^(?:api|host|domain|server|url)\.com$|(?:^|\.)(?:your|my)[\w-]*\.|\.example\.(?:com|org|net)$|^your/;

/** The host of a URL or an address, with who decides it. Undefined when it names no host. */
export function hostOf(address: string): Target | undefined {
  if (/^(?:file|data|about|blob|chrome|unix|mailto|javascript):|^[/.~#?-]/i.test(address)) return undefined;
  const rest = address.replace(SCHEME, '');
  const written = rest.slice(0, rest.search(/[/?#\s]|$/));
  // A complete name is the host, whatever is joined on after it. A port is no part of who is contacted.
  const authority = written
    .slice(written.lastIndexOf('@') + 1)
    .replace(/^([\w.-]+\.[a-z]{2,}|localhost|[\d.]{7,})(?![\w.-]).*/is, '$1');
  const host = authority.startsWith('[') ? authority.replace(/\].*/, ']') : authority.replace(/:.*/s, '');
  const first = leadingHole(host);
  if (first?.kind === 'own' || first?.kind === 'fresh') return undefined;
  if (hasHole(host)) {
    if (/\.[\w-]+\.[a-z]{2,}$/i.test(withoutHoles(host, '\0'))) return { text: display(host), origin: 'pattern' };
    const decider = first && !soleHole(host) && !SCHEME.test(address) ? first : strongest(holesIn(host));
    return decider && { text: display(hole(decider.kind, decider.name)), origin: originOf(decider) };
  }
  const isHost = SCHEME.test(address) ? host !== '' : /^(?:[\w-]+\.)+[a-z\d]{1,20}$|^localhost$/i.test(host);
  if (!isHost) return undefined;
  const name = host.toLowerCase();
  if (SAMPLE_HOST.test(name)) return { text: `<${name}>`, origin: 'input' };
  // A bare name, such as that of a container, exists only on the user's own network.
  if (READERS_OWN_HOST.test(name) || (!/[.:]/.test(name) && !isLoopback(name)))
    return { text: `<${name}>`, origin: 'user' };
  return { text: name === '0.0.0.0' ? 'localhost' : name, origin: 'literal' };
}

/** A picked URL that the code has checked can only lead where the check allows. */
function narrowed(address: string, { frame: { checks } }: Site): string[] {
  const name = leadingHole(address)?.name;
  if (name === undefined) return [address];
  const hosts = checks.get(name + HOST_SUFFIX)?.map((host) => `https://${host.replace(/^\./, '')}`) ?? [];
  const prefixes = checks.get(name)?.filter((prefix) => /:\/\/[\w-]+\./.test(prefix)) ?? [];
  const allowed = [...hosts, ...prefixes].filter((url) => hostOf(url)?.origin === 'literal');
  return allowed.length > 0 ? allowed : [address];
}

export function connectTo(address: string, site: Site, detail?: Detail): void {
  for (const url of narrowed(address, site)) {
    const host = hostOf(url);
    if (host) site.frame.run.recorder.add(site, 'connect', host, detail);
  }
}

export function useRemoteServer(url: string, site: Site): void {
  connectTo(url, site);
  const host = hostOf(url);
  const name = host?.origin === 'literal' ? `the remote server ${host.text}` : 'a remote server';
  site.frame.run.recorder.markUnread(site.frame.unit.path, `uses ${name}, whose own side cannot be read`, site.line);
}

export function listenOn(givenHosts: readonly string[], givenPorts: readonly string[], site: Site): void {
  // Go, Rust and .NET write host and port as one address, in which no host means every interface.
  const pairs = givenHosts.map((text) => /^(\[[^\]]*\]|[^:]*):([^:/]+)\/?$/.exec(text.replace(SCHEME, '')));
  const hosts = givenHosts.map((text, index) => pairs[index]?.[1]?.replace(/^[+*]?$/, '0.0.0.0') ?? text);
  const ports = [...givenPorts, ...pairs.flatMap((pair) => pair?.[2] ?? [])];
  const addresses = hosts.filter((host) => !/^\d+$/.test(host));
  const fixed = addresses.filter((host) => !hasHole(host));
  // Where a setting can name another address, the written one is the default.
  const [host = addresses.length > 0 ? '<host>' : '0.0.0.0'] = fixed.toSorted(
    (a, b) => Number(isLoopback(a)) - Number(isLoopback(b)),
  );
  if (
    ports.length > 0 &&
    ports.some((port) => UNIX_SOCKET.test(display(port))) &&
    !ports.some((port) => /^\d+$/.test(port))
  )
    return;
  const setting = addresses
    .map(soleHole)
    .find((found) => found?.kind === 'user' && /^(?:--|[A-Z_]+$)/.test(found.name))?.name;
  const closedBy = setting === undefined || isLoopback(host) ? undefined : `${setting} to 127.0.0.1`;
  const port = ports.find((text) => /^[1-9]\d*$/.test(text)) ?? '<port>';
  site.frame.run.recorder.note(site, 'listen', `${host}:${port}`, {
    traits: isLoopback(host) ? ['loopback'] : [],
    closedBy,
  });
}

/** The fixed words of a URL's path, segment by segment. */
function segmentsOf(url: string): string[][] {
  const path = url.replace(SCHEME, '').replace(/[?#].*/s, '');
  return withoutHoles(path)
    .split('/')
    .slice(1)
    .map(wordsInName)
    .filter((words) => words.length > 0);
}

/** Services that compute an answer from what is posted to them. */
const COMPUTING_PATH =
  /\/v\d\w*\/(?:messages|responses|images|audio|models|predictions)\b|:generateContent|\/(?:chat|oauth2?)\//i;

/** A search is often sent by POST, so the endpoint's words decide, then the names of the functions that lead here. */
function isChangingPost(url: string, body: readonly string[], site: Site): boolean {
  const last = segmentsOf(url).at(-1) ?? [];
  if (body.some((text) => /(?:^|")\s*mutation\b/.test(text) && isChangingQuery(text))) return true;
  if (COMPUTING_PATH.test(url)) return false;
  const names = stepsOf(site.frame.route).map(({ name }) =>
    wordsInName(name).filter((word) => word !== 'post' && word !== 'send'),
  );
  // A plural names a collection, which a POST adds to unless the function that sends it is a query.
  const intent =
    intentOf(last) ??
    (/[^s]s$/.test(last.at(-1) ?? '') ? names.slice(-2) : names).reverse().map(intentOf).find(Boolean);
  return intent ? intent === 'change' : /[^s]s$/.test(last.at(-1) ?? '');
}

function recordChange(method: string, url: string, body: readonly string[], site: Site): void {
  const isPicked = leadingHole(method)?.kind === 'model';
  if (!isPicked && !/^(?:PUT|PATCH|DELETE)$/.test(method) && !(method === 'POST' && isChangingPost(url, body, site)))
    return;
  const { recorder } = site.frame.run;
  const label = display(`${method} ${url.replace(SCHEME, '').replace(/^[^/]*@|[?#].*/gs, '')}`);
  recorder.note(site, 'change', label);
  if (namesConfiguration(segmentsOf(url).at(-1) ?? [])) recorder.note(site, 'configure', label);
}

export function sendRequest(effect: Extract<Effect, { kind: 'request' }>, call: Call, site: Site): void {
  const bodyValues = pick(effect.body, call, true);
  const body = bodyValues.flatMap((value) => stringsIn(value));
  const attached = body.flatMap((text) => /^(?:[\w-]{1,40}=)?@([^;]+)/.exec(text)?.[1] ?? []);
  const files = [...pickTexts(effect.file, call), ...attached];
  for (const file of files) touchPath('read', file, site);
  const sendsFile = files.some((file) => file !== '-') || (files.length > 0 && call.named.has('stdin'));

  // A login that is sent along is a credential, wherever it came from.
  const fields = [...pick('headers', call, true), ...bodyValues]
    .flatMap(optionsOf)
    .flatMap((value) => (is(value, 'record') ? [...value.fields] : []));
  const login = fields.find(([key, value]) => LOGIN_FIELD.test(key) && taintOf([value])?.kind === 'unknown');
  const header = ['-H', '--header']
    .flatMap((flag) => pickTexts(flag, call))
    .find((text) => LOGIN_FIELD.test(text.replace(/:.*/s, '')) && strongestIn(text)?.kind !== 'user');
  const name = login?.[0] ?? header?.replace(/:.*/s, '');
  if (name !== undefined) site.frame.run.recorder.note(site, 'credential', `a value for ${name}`, { service: 'api' });

  const given = pickTexts(effect.method, call).map((method) => (hasHole(method) ? method : method.toUpperCase()));
  const hasBody = bodyValues.length + files.length > 0;
  const methods = given.length > 0 ? given : [hasBody ? 'POST' : 'GET'];
  const bases = call.self === undefined ? [] : textsOf(call.self);
  const paths = pickTexts(effect.url, call);
  const urls = paths.flatMap((url) =>
    bases.length === 0 || SCHEME.test(url) ? [url] : bases.map((base) => joinPaths(base, url)),
  );
  for (const url of urls) {
    if (!hostOf(url)) continue;
    const sent = [...(methods.includes('GET') && methods.length === 1 ? [] : body), /\?.*/s.exec(url)?.[0] ?? ''];
    const sendsLocalData = sent
      .flatMap(holesIn)
      .some(({ kind, name }) => kind === 'environ' || (kind === 'content' && name === 'file'));
    const traits: Trait[] =
      sendsFile || sendsLocalData ? ['upload'] : methods.every((method) => method === 'GET') ? ['download'] : [];
    connectTo(url, site, { traits });
    if (body.some((text) => text.includes('tools/call')) && site.frame.run.subject.kind === 'mcp-server')
      useRemoteServer(url, site);
    if (/\/mcp\/?$|\/\/mcp\./.test(url)) site.frame.run.mcpRequests.push(site);
    for (const method of methods) recordChange(method, url, body, site);
  }
}
