// Evidence paths are relative to their source. GitHub wants them relative to the repository, and free of links.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Location } from '../../method/facts.js';
import { openLocal } from '../../source/local.js';
import { LIMITS } from '../../tree/limits.js';
import { decodeText } from '../../tree/text.js';
import type { SarifLocation } from './log.js';

/** Where what has no file of its own is shown, such as the code of a package that `--follow` fetched. */
const ANCHORS = [
  '',
  'SKILL.md',
  '.mcp.json',
  'package.json',
  'pyproject.toml',
  '.claude-plugin/plugin.json',
  'README.md',
];

export interface Located {
  at: SarifLocation;
  /** False when `at` stands in for a file that the repository does not hold, so the message has to name that. */
  isExact: boolean;
}

/** `owner` is the subject's path in its source. */
export type Locate = (at: Location, owner: string) => Located;

function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return folder;
  return path.dirname(folder) === folder ? undefined : repositoryOf(path.dirname(folder));
}

/** The repository that one works in comes first, since that is where the log is uploaded. */
function baseOf(folder: string, cwd: string): string {
  const candidates = [repositoryOf(cwd), repositoryOf(folder), cwd];
  return candidates.find((base) => base !== undefined && isInside(base, folder)) ?? folder;
}

function realPathOf(file: string): string | undefined {
  try {
    return realpathSync(file);
  } catch {
    return undefined;
  }
}

const slashed = (base: string, file: string): string => path.relative(base, file).replaceAll(path.sep, '/');

function inFolder(folder: string, base: string): Locate {
  const lengths = new Map<string, number[]>();
  const lengthsOf = (file: string): number[] => {
    if (statSync(file).size > LIMITS.fileBytes) return [];
    return decodeText(readFileSync(file))
      .split('\n')
      .map((line) => line.length);
  };
  const fileAt = (...names: string[]): string | undefined => {
    const real = realPathOf(path.join(folder, ...names));
    return real !== undefined && isInside(folder, real) && statSync(real).isFile() ? real : undefined;
  };
  const locationIn = (file: string, { line, end_line }: Omit<Location, 'file'>): SarifLocation => {
    try {
      if (!lengths.has(file)) lengths.set(file, lengthsOf(file));
    } catch {
      // A file that cannot be opened is a result too, and has no columns.
    }
    const length = lengths.get(file)?.[(end_line ?? line) - 1] ?? 0;
    return { file: slashed(base, file), line, end_line, end_column: length + 1 };
  };
  const anchors = new Map<string, string | undefined>();
  const anchorOf = (owner: string): string | undefined => {
    const firstOf = (names: readonly string[]): string | undefined => {
      const name = names.find((each) => fileAt(owner, each) !== undefined);
      return name === undefined ? undefined : fileAt(owner, name);
    };
    const own = path.join(folder, owner);
    if (!anchors.has(owner))
      anchors.set(owner, firstOf(ANCHORS) ?? firstOf(existsSync(own) ? readdirSync(own).sort() : []));
    return anchors.get(owner);
  };
  return (at, owner) => {
    const file = fileAt(at.file);
    if (file !== undefined) return { at: locationIn(file, at), isExact: true };
    const anchor = anchorOf(owner);
    if (anchor !== undefined) return { at: locationIn(anchor, { line: 1 }), isExact: false };
    return { at: { file: slashed(base, path.join(folder, at.file)) || '.', line: 1 }, isExact: false };
  };
}

/** Places the evidence of one source. That of a fetched source is relative to its repository or package already. */
export function locatorFor(source: string, workingFolder: string): Locate {
  const cwd = realpathSync(workingFolder);
  const real = realPathOf(path.resolve(cwd, source));
  if (real === undefined) return (at) => ({ at: { ...at, file: at.file || '.' }, isExact: true });
  if (statSync(real).isFile() && !/\.md$/i.test(real)) {
    const archive = { file: slashed(baseOf(path.dirname(real), cwd), real), line: 1 };
    return () => ({ at: archive, isExact: false });
  }
  const { folder } = openLocal(real, cwd);
  return inFolder(folder, baseOf(folder, cwd));
}
