import { OWN, soleHole } from './holes.js';

export function isAnchored(path: string): boolean {
  return /^(?:[/~]|[a-z]:[\\/]|[a-z]+:\/\/)/i.test(path) || path.startsWith(OWN);
}

export function joinPaths(left: string, right: string): string {
  if (left === '' || left === '.') return right;
  return right === '' ? left : `${left.replace(/\/$/, '')}/${right.replace(/^\//, '')}`;
}

/** Joins as `path.resolve` and `pathlib` do: an absolute part starts over. */
export function resolvePaths(left: string, right: string): string {
  return isAnchored(right) ? right : joinPaths(left, right);
}

export function dirname(path: string): string {
  const trimmed = path.replace(/(?<=.)\/$/, '');
  if (trimmed === OWN || trimmed.endsWith('/..')) return `${trimmed}/..`;
  const slash = trimmed.lastIndexOf('/');
  // Whoever picks a path picks its folder too.
  if (slash < 0) return soleHole(trimmed) ? trimmed : '.';
  return trimmed.slice(0, slash) || '/';
}

export function basename(path: string): string {
  const trimmed = path.replace(/(?<=.)[\\/]$/, '');
  return trimmed.slice(Math.max(trimmed.lastIndexOf('/'), trimmed.lastIndexOf('\\')) + 1);
}
