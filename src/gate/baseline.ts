// The lock and the policy in force: those of the working directory, or those of a commit.
import path from 'node:path';
import type { SourceOptions } from '../source/source.js';
import { InputError } from '../tree/errors.js';
import { decodeText } from '../tree/text.js';
import { readIfThere } from './documents.js';
import { repositoryPrefix, type Base } from './git.js';
import { parseLock } from './lock-file.js';
import { EMPTY_LOCK, sourcesOf } from './lock.js';
import { isLocal } from './pair.js';
import { parsePolicy, type Policy } from './policy-file.js';
import { withSlashes } from './survey.js';
import { LOCK_FILE, POLICY_FILES, PROJECT, type Lock } from './types.js';
import { splitSource } from './versions.js';

export interface Baseline {
  lock: Lock;
  policy?: Policy;
  /** The policy is the base commit's, so no edit of the working tree has touched it. */
  isPolicyFromBase: boolean;
  /** The sources to read. */
  sources: string[];
  /** Sources that only the working tree's lock names, and that it is not trusted to send armspan to. */
  refused: string[];
  /** Files of the working tree that differ from the base's, and so do not count. */
  overruled: { file: string; isNew: boolean }[];
}

type Load = (file: string) => Buffer | undefined;

function findPolicy(given: string | undefined, load: Load, suffix: string): Policy | undefined {
  const found = (given === undefined ? POLICY_FILES : [given]).flatMap((file) => {
    const bytes = load(file);
    return bytes ? [parsePolicy(bytes, file, file + suffix)] : [];
  });
  if (found.length > 1)
    throw new InputError(`there are several policies${suffix}: ${found.map(({ file }) => file).join(', ')}; keep one`);
  if (given !== undefined && !found[0]) throw new InputError(`cannot read ${given}${suffix}: no such file`);
  return found[0];
}

/** A pull request may add a folder of the project or a package of the registry, but no other path or host. */
function mayBeProposed(source: string): boolean {
  if (isLocal(source)) return source === PROJECT || (/^\.(?:\/|$)/.test(source) && !/\.\.(?:[/\\]|$)/.test(source));
  return /^(?:npm|pypi):/.test(source);
}

export function loadBaseline(policyFile: string | undefined, base: Base | undefined, where: SourceOptions): Baseline {
  const { cwd } = where;
  const fromDisk: Load = (file) => readIfThere(file, cwd);
  const given = policyFile === undefined ? undefined : withSlashes(path.relative(cwd, path.resolve(cwd, policyFile)));
  const working = fromDisk(LOCK_FILE);
  if (!base) {
    if (!working) throw new InputError(`there is no ${LOCK_FILE} here; run armspan lock first`);
    const lock = parseLock(working);
    const policy = findPolicy(given, fromDisk, '');
    return { lock, policy, isPolicyFromBase: false, sources: sourcesOf(lock), refused: [], overruled: [] };
  }

  const suffix = ` at ${base.ref}`;
  const fromBase: Load = (file) => base.read(file);
  const bytes = fromBase(LOCK_FILE);
  const lock = bytes ? parseLock(bytes, LOCK_FILE + suffix) : { ...EMPTY_LOCK, project: true };
  // A policy outside the repository is beyond a pull request's reach already.
  const isOutside =
    given !== undefined &&
    (path.isAbsolute(given) || path.posix.join(repositoryPrefix(where), given).startsWith('../'));
  const policy = isOutside ? findPolicy(given, fromDisk, '') : findPolicy(given, fromBase, suffix);
  const overruled = [LOCK_FILE, ...(isOutside ? [] : given === undefined ? POLICY_FILES : [given])].flatMap((file) => {
    const [was, is] = [fromBase(file), fromDisk(file)].map((content) => content && decodeText(content));
    return was === is ? [] : [{ file, isNew: was === undefined }];
  });

  const approved = sourcesOf(lock);
  const current = working ? sourcesOf(parseLock(working)) : [];
  const names = new Set(approved.map((source) => splitSource(source).name));
  const proposed = current.filter((source) => !approved.includes(source));
  const isRead = (source: string): boolean => mayBeProposed(source) || names.has(splitSource(source).name);
  // Another version of a package or repository takes the place of the approved one.
  const updated = new Set(proposed.map((source) => splitSource(source).name));
  const kept = approved.filter((source) => current.includes(source) || !updated.has(splitSource(source).name));
  return {
    lock,
    policy,
    isPolicyFromBase: !isOutside,
    sources: [...kept, ...proposed.filter(isRead)],
    refused: proposed.filter((source) => !isRead(source)),
    overruled,
  };
}
