import { setImmediate } from 'node:timers/promises';
import { METHOD, RULINGS } from '../method/rights.js';
import type { SourceOptions } from '../source/source.js';
import { InputError } from '../tree/errors.js';
import { examine } from './examine.js';
import { follow } from './follow.js';
import { withSubjects } from './open.js';
import { ReviewFile } from './review.js';
import { summarise } from './summarise.js';
import { FORMAT, type Report } from './types.js';

export interface ReadOptions {
  /** Fetch and read the npm or PyPI package that an MCP entry or a wrapper only launches. */
  follow?: boolean;
  /** The path of a reviewer's file, whose values are checked and shown beside the computed ones. */
  review?: string;
  /** What relative paths are resolved against. Default: the process's working directory. */
  cwd?: string;
  /** Where registry, proxy and git settings come from. Default: the process's environment. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Told of each download, and of each subject when there are several. */
  onProgress?: (message: string) => void;
}

/**
 * Reads every skill, plugin, MCP server and agent in the sources, running nothing of them.
 * @throws InputError when a source cannot be read or holds no subject.
 */
export async function read(sources: string | readonly string[], options: ReadOptions = {}): Promise<Report> {
  const { cwd = process.cwd(), env = process.env, onProgress } = options;
  const sourceOptions: SourceOptions = { cwd, env, onProgress };
  const given = [sources].flat();
  if (given.length === 0 || given.includes(''))
    throw new InputError('give a folder, a SKILL.md, an archive, a repository or a package to read');
  const reviews = options.review === undefined ? undefined : new ReviewFile(options.review, cwd);
  const report: Report = { format: FORMAT, method: METHOD, rulings: RULINGS, subjects: [], strays: [] };
  for (const name of given) {
    await withSubjects(name, sourceOptions, async ({ source, label, subjects, strays }) => {
      report.strays = report.strays.concat(strays);
      for (const [index, subject] of subjects.entries()) {
        if (subjects.length > 1) onProgress?.(`reading ${index + 1}/${subjects.length} ${subject.name}`);
        // Reading never waits for anything, so this is where Ctrl-C gets its turn.
        await setImmediate();
        const found = await examine(subject, source);
        if (options.follow) await follow(found, sourceOptions);
        report.subjects.push(summarise(subject, label, found, reviews?.of(subject, found.pin.digest, source.folder)));
      }
    });
  }
  reviews?.expectUsed(report.subjects);
  return report;
}
