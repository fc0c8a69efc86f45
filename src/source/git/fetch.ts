import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../tree/errors.js';
import { quoted } from '../messages.js';
import { PATIENCE, pauseBefore } from '../net/patience.js';
import { type GitAddress, isRefName, subfolderOf } from './address.js';
import { isPassing } from './failure.js';
import { type Git, GitFailure } from './process.js';

const FULL_COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
const SHORT_COMMIT = /^[\da-f]{7,64}$/i;
const FETCH = ['fetch', '--progress', '--no-tags', '--no-recurse-submodules'];
const WANTED = 'refs/armspan/wanted';

/** A ref's full name or a commit's id, with the path inside it that was asked for. */
type Target = ({ ref: string } | { commit: string }) & { path: string | undefined };

async function remote(git: Git, args: readonly string[]): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await git.text(args);
    } catch (error) {
      if (!(error instanceof GitFailure) || !isPassing(error) || attempt === PATIENCE.attempts) throw error;
      await sleep(pauseBefore(attempt));
    }
  }
}

/** Each way to read the address as a ref and a path, the longest ref first. */
function readingsOf({ ref = 'HEAD', subfolder, refAndPath }: GitAddress): { ref: string; path: string | undefined }[] {
  if (!refAndPath) return [{ ref, path: subfolder }];
  return refAndPath
    .slice(0, FULL_COMMIT.test(refAndPath[0] ?? '') ? 1 : 16)
    .map((_, last) => ({ ref: refAndPath.slice(0, last + 1).join('/'), path: subfolderOf(refAndPath.slice(last + 1)) }))
    .filter((reading) => isRefName(reading.ref))
    .reverse();
}

function fullNamesOf(ref: string): string[] {
  // A branch that is named like a commit must not stand in for that commit.
  if (FULL_COMMIT.test(ref)) return [];
  return ref === 'HEAD' || ref.startsWith('refs/') ? [ref] : [`refs/heads/${ref}`, `refs/tags/${ref}`];
}

async function findTarget(git: Git, address: GitAddress): Promise<{ target: Target; isSha256: boolean }> {
  const readings = readingsOf(address);
  const patterns = readings.flatMap(({ ref }) => fullNamesOf(ref)).flatMap((name) => [name, `${name}^{}`]);
  const listed = await remote(git, ['ls-remote', '--', address.url, 'HEAD', ...patterns]);
  const ids = new Map(listed.split('\n').map((line) => line.split('\t').reverse() as [string, string | undefined]));
  const isSha256 = /^[\da-f]{64}\t/.test(listed);
  for (const { ref, path } of readings) {
    const names = fullNamesOf(ref).filter((name) => ids.has(name));
    if (new Set(names.map((name) => ids.get(`${name}^{}`) ?? ids.get(name))).size > 1) {
      throw new InputError(`${quoted(ref)} is both a branch and a tag; write ${names.join(' or ')}`);
    }
    if (names[0]) return { target: { ref: names[0], path }, isSha256 };
  }
  const { ref = '', path } = readings.at(-1) ?? {};
  if (SHORT_COMMIT.test(ref)) return { target: { commit: ref.toLowerCase(), path }, isSha256 };
  if (ref === 'HEAD') throw new InputError('the repository is empty or has no default branch');
  throw new InputError(`the repository has no branch or tag ${quoted(ref)}`);
}

async function fetchOne(git: Git, url: string, name: string): Promise<void> {
  try {
    await remote(git, [...FETCH, '--depth=1', '--', url, `+${name}:${WANTED}`]);
  } catch (error) {
    if (!(error instanceof GitFailure) || !/does not support shallow/.test(error.output)) throw error;
    await remote(git, [...FETCH, '--', url, `+${name}:${WANTED}`]);
  }
}

/** A short id, or one that the server will not give out alone, is looked for in the whole history. */
async function fetchById(git: Git, url: string, id: string): Promise<void> {
  if (FULL_COMMIT.test(id)) {
    try {
      await fetchOne(git, url, id);
      return;
    } catch (error) {
      const isDeclined = error instanceof GitFailure && /not our ref|unadvertised|remote ref/.test(error.output);
      if (!isDeclined) throw error;
    }
  }
  const everything = ['+refs/heads/*:refs/armspan/heads/*', '+refs/tags/*:refs/armspan/tags/*'];
  await remote(git, [...FETCH, '--update-shallow', '--', url, ...everything]);
}

/** On Windows no session keeps ssh from the console, so it is told not to ask, unless the user has their own command. */
async function silenceSsh(git: Git): Promise<void> {
  if (process.platform !== 'win32' || git.env.GIT_SSH || git.env.GIT_SSH_COMMAND) return;
  const own = await git.text(['config', '--default=', '--get', 'core.sshCommand']);
  if (own.trim() === '') git.env.GIT_SSH_COMMAND = 'ssh -o BatchMode=yes';
}

/** Fetches the commit that the address names, without its history where the server allows. */
export async function fetchCommit(git: Git, address: GitAddress): Promise<{ commit: string; path?: string }> {
  await silenceSsh(git);
  const { target, isSha256 } = await findTarget(git, address);
  await git.text(['init', '--quiet', '--bare', '--template=', ...(isSha256 ? ['--object-format=sha256'] : [])]);
  await ('ref' in target ? fetchOne(git, address.url, target.ref) : fetchById(git, address.url, target.commit));
  const name = 'ref' in target ? WANTED : target.commit;
  const commit = await git.text(['rev-parse', '--verify', '--quiet', `${name}^{commit}`]).catch((error: unknown) => {
    if (!(error instanceof GitFailure)) throw error;
    throw new InputError(`the repository has no commit ${quoted('ref' in target ? target.ref : name)}`);
  });
  return { commit: commit.trim(), path: target.path };
}
