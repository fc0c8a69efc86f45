// Decides what a model may have the server open. The user sets the bounds when starting it; no tool call widens them.
import { lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { causeOf, InputError } from '../tree/errors.js';

/** A scheme (longer than a drive letter), `user@host:path`, or a forge pasted without `https://`. */
const ADDRESS = /^(?:[a-z][a-z0-9+.-]+:|[\w.-]+@[\w.-]+:|(?:www\.)?git(?:hub|lab)\.com\/)/i;
/** The model names a package or a repository, never a host: that keeps `file:` and the local network out of reach. */
const FETCHABLE = /^(?:(?:npm|pypi|github|gitlab):(?!\/)|https:\/\/git(?:hub|lab)\.com\/)/;

function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

function orUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function realFolder(given: string, cwd: string): string {
  try {
    const real = realpathSync.native(path.resolve(cwd, given));
    if (!statSync(real).isDirectory()) throw new Error('it is not a folder');
    return real;
  } catch (error) {
    throw new InputError(`cannot serve ${given}: ${causeOf(error)}`);
  }
}

/** Clients often start a server in the home or the root folder, which nobody chose to open up. */
function workingFolder(cwd: string): string {
  const real = realFolder('.', cwd);
  const home = orUndefined(() => realpathSync.native(homedir()));
  if (real === path.parse(real).root || (home !== undefined && isInside(real, home)))
    throw new InputError(`give the folders that the server may read; it does not take ${real} by default`);
  return real;
}

export class Confinement {
  /** Real paths. Relative sources are resolved against the first. */
  readonly folders: readonly [string, ...string[]];

  constructor(
    given: readonly string[],
    readonly allowsRemote: boolean,
    cwd: string,
  ) {
    const [first, ...rest] = given.map((folder) => realFolder(folder, cwd));
    this.folders = [first ?? workingFolder(cwd), ...rest];
  }

  /** The source as it may be opened: an allowed address, or a real path inside the folders. */
  resolve(source: string): string {
    if (/\p{Cc}/u.test(source)) throw new InputError('the source holds a control character');
    return ADDRESS.test(source) ? this.address(source) : this.local(source);
  }

  private address(source: string): string {
    if (!this.allowsRemote)
      throw new InputError('this server reads no remote source, unless the user starts it with --allow-remote');
    if (!FETCHABLE.test(source))
      throw new InputError('give npm:, pypi:, github:, gitlab:, https://github.com/ or https://gitlab.com/');
    return source;
  }

  private local(source: string): string {
    const wanted = path.resolve(this.folders[0], source);
    const refusal = new InputError(`${source} lies outside the folders that may be read: ${this.folders.join(', ')}`);
    // On Windows, even looking at a network path contacts its host.
    if (wanted.startsWith('\\\\') && !this.holds(wanted)) throw refusal;
    // Judged by the part that exists, so that the answer does not tell which files there are outside.
    let existing = wanted;
    while (!orUndefined(() => lstatSync(existing)) && existing !== path.dirname(existing))
      existing = path.dirname(existing);
    const real = orUndefined(() => realpathSync.native(existing));
    if (real === undefined || !this.holds(real)) throw refusal;
    if (existing !== wanted) throw new InputError(`cannot read ${source}: no such file or folder`);
    return real;
  }

  private holds(file: string): boolean {
    return this.folders.some((folder) => isInside(folder, file));
  }
}
