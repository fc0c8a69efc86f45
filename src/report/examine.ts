// Runs the readers over one subject, and grades what they find.
import type { Launch } from '../code/evaluator/state.js';
import { readCode } from '../code/read-code.js';
import { annotationStatements } from '../declared/annotations.js';
import { readDeclared } from '../declared/read-declared.js';
import type { Fact, Unread } from '../method/facts.js';
import { grade } from '../method/grade.js';
import type { Statement } from '../method/statements.js';
import type { OpenSource } from '../source/source.js';
import { digestOf } from '../subjects/digest.js';
import { installedDependencyOf, isDevelopmentOnly, isReadme } from '../subjects/layout.js';
import { isProgram, type Subject } from '../subjects/subject.js';
import { redact } from '../tree/redact.js';
import { relativeTo } from '../tree/tree.js';
import { atNamingCalls, excerptFinder } from './excerpts.js';
import { findSuppressions } from './suppressions.js';
import type { SubjectReport } from './types.js';

/** All that was found in a subject, before it is summed up in columns and advice. */
export interface Examination extends Pick<
  SubjectReport,
  | 'pin'
  | 'statements'
  | 'facts'
  | 'unread'
  | 'launches'
  | 'unknown_packages'
  | 'unknown_programs'
  | 'copied_packages'
  | 'suppressions'
> {
  /** The places in the subject that launch each package. */
  launchSites: Launch[];
  takesHostileInput: boolean;
}

const MEDIA = /\.(?:png|jpe?g|gif|webp|ico|svg|mp[34]|mov|wav|pdf|ttf|otf|woff2?)$/i;

/** Entries of the subject that are not on disk, or that the walk left out. */
function gapsOf(subject: Subject, source: OpenSource): Unread[] {
  const { root, tree, entry } = subject;
  const missing = (source.missing ?? []).filter(({ path }) => root === '' || path.startsWith(`${root}/`));
  return (entry ? [] : [...tree.skipped.filter(({ hidesContent }) => hidesContent), ...missing])
    .filter(({ path }) => !MEDIA.test(path) && installedDependencyOf(path, tree) === undefined)
    .filter(({ path }) => !isProgram(subject) || !isDevelopmentOnly(relativeTo(root, path)))
    .map(({ path, reason }) => ({ file: path, reason }));
}

/** A README's advice on modes is a statement of its author too. */
function modeStatements(facts: readonly Fact[]): Statement[] {
  return facts.flatMap(({ action, target, at }): Statement[] => {
    if (!isReadme(at.file) || (action !== 'bypass' && action !== 'auto-mode')) return [];
    return [{ claim: action === 'bypass' ? 'bypass-mode' : 'auto-mode', value: target.text, at }];
  });
}

export async function examine(subject: Subject, source: OpenSource): Promise<Examination> {
  const { statements, scope, takesHostileInput } = readDeclared(subject);
  const code = await readCode(subject, { isPublished: source.published, isLooseFile: source.onlyFile !== undefined });
  const excerptOf = excerptFinder(subject.tree);
  const version = source.pin.version ?? subject.version;
  return {
    pin: { digest: digestOf(subject, code.reached), ...source.pin, ...(version !== undefined && { version }) },
    statements: [...statements, ...annotationStatements(code.tools), ...modeStatements(code.facts)].map(
      (statement) => ({ ...statement, value: redact(statement.value) }),
    ),
    facts: grade(atNamingCalls(code.facts, subject.tree), scope).map((fact) => ({ ...fact, excerpt: excerptOf(fact) })),
    unread: [...code.unread, ...gapsOf(subject, source)],
    launches: [...new Set(code.launches.map((launch) => launch.source))].map((name) => ({ source: name, pin: null })),
    launchSites: code.launches,
    unknown_packages: code.unknownPackages,
    unknown_programs: code.unknownPrograms,
    copied_packages: code.copiedPackages,
    suppressions: findSuppressions(subject.files),
    takesHostileInput,
  };
}
