import semver from 'semver';
import { InputError } from '../../tree/errors.js';
import { type Digest, strongest } from '../archive/integrity.js';
import { openArchive } from '../archive/open.js';
import { printable, quoted } from '../messages.js';
import { type Client, download, getListing, NotFoundError } from '../net/client.js';
import { tableOf, textOf, webUrl } from '../net/settings.js';
import type { SourceOptions, UnpackedSource } from '../source.js';
import type { Workspace } from '../workspace.js';
import { NpmConfig } from './config.js';

const ACCEPT = 'application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8, */*';
const NAME = /^(?:@[\w~-][\w.~-]*\/[\w.~'!()*-]+|[a-z0-9~-][\w.~'!()*-]*)$/i;
const LOOSE = { loose: true };

interface Listing {
  versions: Map<string, unknown>;
  tags: Map<string, unknown>;
  url: URL;
}

function parseSpec(spec: string): { name: string; wanted: string } {
  const at = spec.indexOf('@', 1);
  const name = at < 0 ? spec : spec.slice(0, at);
  const wanted = at < 0 ? '' : spec.slice(at + 1).trim();
  if (name.length > 214 || !NAME.test(name) || /\/\.\.?$/.test(name)) {
    throw new InputError('that is not an npm package name; write npm:name@version');
  }
  if (wanted.startsWith('npm:')) return parseSpec(wanted.slice('npm:'.length));
  if (wanted.length > 256 || /[:/\\]/.test(wanted))
    throw new InputError('give a version, a tag or a range after the @');
  return { name, wanted };
}

async function fetchListing(name: string, registry: URL, client: Client): Promise<Listing> {
  const address = new URL(registry.origin + registry.pathname + name.replace('/', '%2f'));
  const { text, url } = await getListing(address, ACCEPT, client).catch((error: unknown) => {
    throw error instanceof NotFoundError ? new InputError(`${registry.host} has no package ${name} (404)`) : error;
  });
  let document: Record<string, unknown>;
  try {
    document = tableOf(JSON.parse(text));
  } catch {
    throw new InputError(`${url.host} did not answer as an npm registry does`);
  }
  const mapOf = (table: unknown): Map<string, unknown> => new Map(Object.entries(tableOf(table)));
  return { versions: mapOf(document.versions), tags: mapOf(document['dist-tags']), url };
}

/** The version that npm would install: the default tag's if it fits, else the highest that is not deprecated. */
function pickVersion({ versions, tags }: Listing, wanted: string, defaultTag: string): string | undefined {
  const tagged = (tag: string): string | undefined => {
    const version = textOf(tags.get(tag));
    return version !== undefined && versions.has(version) ? version : undefined;
  };
  // Ranges come first, so that a tag called "1.0.0" cannot stand in for that version.
  const range = semver.validRange(wanted, LOOSE);
  if (range === null) return tagged(wanted);
  const exact = semver.clean(wanted, LOOSE);
  if (exact !== null && versions.has(exact)) return exact;
  const isCurrent = (version: string): boolean => !tableOf(versions.get(version)).deprecated;
  const usual = tagged(defaultTag);
  if (usual && isCurrent(usual) && (range === '*' || semver.satisfies(usual, range, LOOSE))) return usual;
  const all = [...versions.keys()];
  const highest = semver.maxSatisfying(all.filter(isCurrent), range, LOOSE) ?? semver.maxSatisfying(all, range, LOOSE);
  return highest ?? (range === '*' ? usual : undefined);
}

function digestsOf(dist: Record<string, unknown>): Digest[] {
  const digests = (textOf(dist.integrity) ?? '').split(/\s+/).map((item) => {
    const [, algorithm = '', value = ''] = /^(\w+)-([^?]*)/.exec(item) ?? [];
    return { algorithm, value: Buffer.from(value, 'base64') };
  });
  const shasum = textOf(dist.shasum);
  if (shasum && strongest(digests).length === 0) return [{ algorithm: 'sha1', value: Buffer.from(shasum, 'hex') }];
  return strongest(digests);
}

/** Opens `name`, `name@version`, `name@tag` or `name@range` from the user's registry. */
export async function openNpm(spec: string, workspace: Workspace, options: SourceOptions): Promise<UnpackedSource> {
  const { name, wanted } = parseSpec(spec);
  const config = new NpmConfig(options);
  const registry = config.registryFor(name);
  const client = config.clientFor(registry);
  options.onProgress?.(`Looking up ${name} on ${registry.host}`);
  const listing = await fetchListing(name, registry, client);
  const version = pickVersion(listing, wanted, config.defaultTag);
  if (version === undefined) {
    const latest = textOf(listing.tags.get('latest'));
    if (!wanted || listing.versions.size === 0) throw new InputError(`${name} has no published version`);
    throw new InputError(`no version of ${name} matches ${quoted(wanted)}${latest ? `; the latest is ${latest}` : ''}`);
  }

  const dist = tableOf(tableOf(listing.versions.get(version)).dist);
  const tarball = textOf(dist.tarball);
  if (!tarball) throw new InputError(`${registry.host} lists no download for version ${version}`);
  const url = config.tarballUrl(webUrl(tarball, 'the download that the registry lists', listing.url), registry);
  const digests = digestsOf(dist);
  const caveat = digests.length === 0 ? ' (the registry gives no digest to check it against)' : '';
  options.onProgress?.(`Downloading ${name}@${printable(version)}${caveat}`);
  const file = workspace.path('download');
  await download(url, file, client);
  const source = await openArchive(file, workspace, { fileName: 'package.tgz', digests, stripTopFolder: true });
  return { ...source, name, pin: { version, ...source.pin } };
}
