// Questions to the git repository that the working directory is in.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import type { SourceOptions } from '../source/source.js';
import { causeOf, InputError } from '../tree/errors.js';
import { LIMITS } from '../tree/limits.js';

type Where = Pick<SourceOptions, 'cwd' | 'env'>;

function git(args: readonly string[], { cwd, env }: Where): SpawnSyncReturns<Buffer> {
  return spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: { ...env, LC_ALL: 'C', GIT_NO_REPLACE_OBJECTS: '1', GIT_TERMINAL_PROMPT: '0' },
    maxBuffer: LIMITS.fileBytes,
    windowsHide: true,
  });
}

/** False for a file that is committed, and outside a repository. */
export function isIgnored(file: string, where: Where): boolean {
  return git(['check-ignore', '--quiet', '--', `./${file}`], where).status === 0;
}

/** The way from the repository's root to the working directory, ending in a slash. Empty outside a repository. */
export function repositoryPrefix(where: Where): string {
  const { status, stdout } = git(['rev-parse', '--show-prefix'], where);
  return status === 0 ? stdout.toString().replace(/\r?\n$/, '') : '';
}

/** The commit that `--base` names. */
export class Base {
  readonly commit: string;

  constructor(
    readonly ref: string,
    private readonly where: Where,
  ) {
    if (ref === '' || ref.startsWith('-')) throw new InputError('--base takes a branch, a tag or a commit');
    this.commit = this.ask(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`])
      .toString()
      .trim();
  }

  /** A file's content at the commit, by its path from the working directory. Undefined when it is not there. */
  read(file: string): Buffer | undefined {
    const listing = this.ask(['--literal-pathspecs', 'ls-tree', this.commit, '--', file]).toString();
    if (listing === '') return undefined;
    const object = /^100\d+ blob ([\da-f]+)/.exec(listing)?.[1];
    if (object === undefined) throw new InputError(`${file} at ${this.ref} is not a regular file`);
    return this.ask(['cat-file', 'blob', object]);
  }

  private ask(args: readonly string[]): Buffer {
    const { error, status, stdout, stderr } = git(args, this.where);
    if (status === 0 && !error) return stdout;
    const isMissing = error !== undefined && 'code' in error && error.code === 'ENOENT';
    const cause = error
      ? causeOf(error)
      : (/^(?:fatal: )?(.+)/.exec(stderr.toString())?.[1] ?? 'git knows no such commit; fetch it first');
    throw new InputError(`cannot use --base ${this.ref}: ${isMissing ? 'git is not on the PATH' : cause}`);
  }
}
