import { openSource } from '../source/open.js';
import { withoutCredentials } from '../source/messages.js';
import type { OpenSource, SourceOptions } from '../source/source.js';
import { discover } from '../subjects/discover.js';
import type { Subject } from '../subjects/subject.js';
import { InputError } from '../tree/errors.js';
import { walkFolder } from '../tree/walk.js';
import type { Stray } from './types.js';

export interface Opened {
  source: OpenSource;
  /** The source as it was given, without any password in its address. */
  label: string;
  subjects: Subject[];
  strays: Stray[];
}

function findSubjects(source: OpenSource, label: string): Opened {
  const { folder, subfolder = '', onlyFile, name, missing = [] } = source;
  const tree = walkFolder(folder, { subfolder, onlyFile });
  const { subjects, strays } = discover(tree, { root: subfolder, name, isLooseFile: onlyFile !== undefined });
  const roots = new Set(subjects.flatMap(({ root, entry }) => (entry ? [] : [root])));
  const isOwned = (path: string): boolean =>
    roots.has('') || path.split('/').some((_, end, parts) => roots.has(parts.slice(0, end).join('/')));
  const gaps = [
    ...tree.skipped.filter(({ hidesContent }) => hidesContent),
    ...missing.filter(({ path }) => path.startsWith(subfolder)),
  ];
  if (subjects.length === 0) {
    const [gap] = gaps;
    throw new InputError(
      gap
        ? `${gap.path || 'it'} ${gap.reason}`
        : `it holds ${tree.files.length === 0 ? 'no files' : 'no skill, plugin, MCP server or code'}`,
    );
  }
  const unowned = [
    ...gaps.filter(({ path }) => !isOwned(path)),
    ...strays.map(({ path }) => ({ path, reason: 'belongs to no subject' })),
  ];
  return {
    source,
    label,
    subjects,
    strays: unowned.map(({ path, reason }) => ({ source: label, file: path, reason })),
  };
}

/** Lays a source out, finds its subjects, and removes what was unpacked once `use` is done. */
export async function withSubjects<T>(
  given: string,
  options: SourceOptions,
  use: (opened: Opened) => Promise<T>,
): Promise<T> {
  const source = await openSource(given, options);
  const label = withoutCredentials(given);
  try {
    let opened: Opened;
    try {
      opened = findSubjects(source, label);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`cannot read ${label}: ${error.message}`) : error;
    }
    return await use(opened);
  } finally {
    source.close();
  }
}
