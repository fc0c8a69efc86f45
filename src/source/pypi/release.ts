import pep440 from '@renovatebot/pep440';
import { InputError } from '../../tree/errors.js';
import { quoted } from '../messages.js';
import type { ListedFile } from './listing.js';

const SYSTEM_TAGS: Partial<Record<string, RegExp>> = { linux: /linux/, darwin: /macosx/, win32: /^win/ };
const PROCESSOR_TAGS: Partial<Record<string, RegExp>> = {
  x64: /x86_64|amd64|universal2/,
  arm64: /aarch64|arm64|universal2/,
};

export interface Requirement {
  /** Normalised, as indexes spell it. */
  name: string;
  /** PEP 440 specifiers; empty for the latest release. */
  specifier: string;
}

export interface Release extends ListedFile {
  version: string;
  /** Among the files of one version, the lowest is read. */
  rank: number;
}

function normalised(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** Reads `name`, `name==1.0`, `name[extra]>=1,<2`, or uvx's `name@1.0` and `name@latest`. */
export function parseRequirement(text: string): Requirement {
  const [, name, rest = ''] = /^([a-z0-9](?:[\w.-]*[a-z0-9])?)\s*(?:\[[\w\s,.-]*\])?(.*)$/is.exec(text) ?? [];
  const wanted = rest.split(';', 1).join('').trim();
  const specifier = /^(?:@|==)latest$/.test(wanted) ? '' : wanted.replace(/^@/, '==');
  if (name === undefined || specifier.length > 256 || !pep440.validRange(specifier)) {
    throw new InputError('that is not a Python requirement; write pypi:name==version');
  }
  return { name: normalised(name), specifier };
}

/** A wheel is what gets installed, so it comes before the source distribution: portable, this machine's, any other. */
function wheelRank(python: string, platform: string): number {
  const isOurs = SYSTEM_TAGS[process.platform]?.test(platform) && PROCESSOR_TAGS[process.arch]?.test(platform);
  if (!/(?:py|cp|pp)3/.test(python)) return 4;
  return platform === 'any' ? 0 : isOurs ? 1 : 2;
}

function releaseOf(file: ListedFile, name: string): Release | undefined {
  const [, stem, extension] = /^(.{1,250})\.(whl|tar\.gz|tgz|zip|tar)$/i.exec(file.fileName) ?? [];
  if (stem === undefined) return undefined;
  const parts = stem.split('-');
  // The name may itself hold hyphens in older files.
  const leading = parts.slice(0, name.split('-').length);
  const nameEnd = leading.findIndex((_, last) => normalised(parts.slice(0, last + 1).join('-')) === name) + 1;
  const rest = parts.slice(nameEnd);
  const isWheel = extension === 'whl';
  if (nameEnd === 0 || (isWheel && rest.length < 4)) return undefined;
  const version = pep440.clean(isWheel ? (rest[0] ?? '') : rest.join('-'));
  const rank = isWheel ? wheelRank(rest.at(-3) ?? '', rest.at(-1) ?? '') : 3;
  return version ? { ...file, version, rank } : undefined;
}

/** The file to read: of the highest version that fits, with pre-releases and yanked files only where pip takes them. */
export function pickRelease(files: readonly ListedFile[], { name, specifier }: Requirement): Release {
  const releases = files.flatMap((file) => releaseOf(file, name) ?? []);
  const current = releases.filter(({ isYanked }) => !isYanked);
  const highest = (among: Release[], range: string): string | null =>
    pep440.maxSatisfying([...new Set(among.map(({ version }) => version))], range);
  const isExact = /^===?[^*,]+$/.test(specifier);
  for (const among of isExact ? [current, releases] : [current]) {
    const version = highest(among, specifier);
    // On a tie the last name wins, which is the highest build number.
    const [best] = among
      .filter((release) => version !== null && pep440.compare(release.version, version) === 0)
      .sort((a, b) => a.rank - b.rank || b.fileName.localeCompare(a.fileName, 'en', { numeric: true }));
    if (best) return best;
  }
  const latest = highest(current, '');
  if (latest === null) throw new InputError(`the index lists no current wheel or source distribution of ${name}`);
  throw new InputError(`no version of ${name} matches ${quoted(specifier)}; the latest is ${latest}`);
}
