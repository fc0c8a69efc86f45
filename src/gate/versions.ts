import pep440 from '@renovatebot/pep440';
import semver from 'semver';
import type { Launched } from '../report/types.js';

/** False for versions that cannot be ordered. */
export function isEarlier(version: string, than: string): boolean {
  if (semver.valid(version) && semver.valid(than)) return semver.lt(version, than);
  return Boolean(pep440.valid(version) && pep440.valid(than)) && pep440.compare(version, than) < 0;
}

/** `npm:name@1.2.3` as `npm:name` and `1.2.3`. A repository's version is its ref. */
export function splitSource(source: string): { name: string; wanted: string } {
  const match =
    /^(npm:@?[^@]+)@(.*)$/is.exec(source) ??
    /^(pypi:[\w.-]+)(?:\[[^\]]*\])?(?:==|@)?(.*)$/is.exec(source) ??
    /^((?:github|gitlab|bitbucket):[^@#]+)@(.*)$/is.exec(source) ??
    /^([^.#][^#]*)#(.*)$/s.exec(source);
  return { name: match?.[1] ?? source, wanted: match?.[2] ?? '' };
}

/** Whether a package or repository is named so that it gives the same content tomorrow. */
export function isPinned(source: string): boolean {
  const { wanted } = splitSource(source);
  if (/\b[\da-f]{40}\b/.test(source)) return true;
  if (/^npm:/i.test(source)) return semver.valid(wanted) !== null;
  return /^pypi:/i.test(source) && pep440.valid(wanted) !== null;
}

/** The version that was read, or else the one that is asked for. */
export function versionOf({ source, pin }: Launched): string {
  return pin?.version ?? (splitSource(source).wanted || 'latest');
}
