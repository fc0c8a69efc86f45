import type { Trait } from '../../method/facts.js';
import { isPersistencePath, normalisePath } from '../../method/paths.js';
import type { Site } from '../evaluator/state.js';
import { hole, holesIn, leadingHole, strongestIn, targetOf, withoutHoles } from '../values/holes.js';
import { basename, isAnchored, joinPaths } from '../values/path-text.js';

/** Code that expands `~` or resolves against a root leaves a path in the hands of whoever gave it. */
function asGiven(path: string): string {
  const given = strongestIn(path);
  const isGiven =
    given !== undefined &&
    (given.kind === 'model' || (given.kind === 'input' && path.startsWith('~')) || holesIn(path).length > 1);
  return isGiven && /^[~/\\]/.test(path) && /^\W*(?:\.tmp)?$/.test(withoutHoles(path))
    ? hole(given.kind, given.name)
    : path;
}

/** A path as it resolves from the directory that the code has changed to. */
export function absolutePath(path: string, { frame: { cwd } }: Site): string {
  const plain = asGiven(path.replace(/^file:\/\//, ''));
  return cwd === undefined || isAnchored(plain) || leadingHole(plain) ? plain : joinPaths(cwd, plain);
}

export function touchPath(
  action: 'read' | 'write' | 'delete' | 'mount',
  path: string,
  site: Site,
  traits: readonly Trait[] = [],
): void {
  // A number is a file descriptor; a URL or `:memory:` is no file either.
  if (/^(?:\d+|-)$|^:memory:$|^(?!file:)[a-z][a-z\d]+:\/\//i.test(path) || path.includes('\n')) return;
  if (action === 'write' && /\.(?:py|sh|[cm]?js)$/.test(path) && site.frame.route)
    site.frame.run.writtenScripts.add(path);
  const { text, origin } = targetOf(absolutePath(path, site));
  site.frame.run.recorder.add(site, action, { text: normalisePath(text), origin }, { traits });
}

/** A file that is put into a folder matters by its own name where that makes it a start-up or agent file. */
export function placeFiles(sources: readonly string[], destinations: readonly string[], site: Site): void {
  for (const folder of destinations.filter((path) => /\/$|^[.~]$/.test(path))) {
    const placed = sources.map((source) => joinPaths(folder, basename(source)));
    for (const path of placed) if (isPersistencePath(normalisePath(path))) touchPath('write', path, site);
  }
}

/** Opens paths in a mode such as `"r"`, `"wb"` or `O_WRONLY`. A mode that is not known may write. */
export function openFile(paths: readonly string[], modes: readonly string[], site: Site): void {
  const writes = (mode: string): boolean => !/^r(?:[bt]?|[:|].*)$|O_RDONLY|^0$/.test(mode);
  for (const path of paths) {
    if (modes.some(writes)) touchPath('write', path, site);
    if (modes.length === 0 || modes.some((mode) => !writes(mode) || mode.startsWith('r')))
      touchPath('read', path, site);
  }
}
