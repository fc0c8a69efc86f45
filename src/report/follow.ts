// Reads the package that a subject only launches or wraps, as a part of that subject.
import type { Location } from '../method/facts.js';
import type { SourceOptions } from '../source/source.js';
import { InputError } from '../tree/errors.js';
import { examine, type Examination } from './examine.js';
import { withSubjects } from './open.js';

/** A wrapper around a wrapper around a server. */
const DEEPEST_FOLLOW = 3;

const union = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])].sort();

/** Adds a package's findings to the subject's, with the package's name in front of each path. */
function absorb(outer: Examination, inner: Examination, prefix: string): void {
  const move = <T extends Pick<Location, 'file'>>(place: T): T => ({ ...place, file: `${prefix}/${place.file}` });
  outer.facts = outer.facts.concat(
    inner.facts.map((fact) => ({ ...fact, at: move(fact.at), ...(fact.route && { route: fact.route.map(move) }) })),
  );
  outer.statements = outer.statements.concat(
    inner.statements.map((statement) => ({ ...statement, at: move(statement.at) })),
  );
  outer.unread = outer.unread.concat(inner.unread.map(move));
  outer.suppressions = outer.suppressions.concat(inner.suppressions.map(move));
  outer.launches = outer.launches.concat(inner.launches);
  for (const key of ['unknown_packages', 'unknown_programs', 'copied_packages'] as const)
    outer[key] = union(outer[key], inner[key]);
  outer.takesHostileInput ||= inner.takesHostileInput;
}

export async function follow(found: Examination, options: SourceOptions, depth = 1): Promise<void> {
  for (const launched of [...found.launches]) {
    const sites = found.launchSites.filter(({ source }) => source === launched.source);
    const own = found.unread.filter(({ file, line, reason }) =>
      sites.some((site) => site.file === file && site.line === line && reason.endsWith(site.name)),
    );
    try {
      await withSubjects(launched.source, options, async ({ subjects, source }) => {
        const name = launched.source.replace(/(?<=[^:])(?:@|==)[^/]*$/, '');
        for (const subject of subjects) {
          const inner = await examine(subject, source);
          if (depth < DEEPEST_FOLLOW) await follow(inner, options, depth + 1);
          absorb(found, inner, `${name}@${source.pin.version ?? ''}`);
          launched.pin ??= inner.pin;
        }
        found.unknown_packages = found.unknown_packages.filter((unknown) => unknown !== name.replace(/^\w+:/, ''));
      });
      found.unread = found.unread.filter((item) => !own.includes(item));
    } catch (error) {
      // The subject is still reported, with the package unread.
      if (!(error instanceof InputError)) throw error;
      for (const item of own) item.reason += ` (${error.message})`;
    }
  }
}
