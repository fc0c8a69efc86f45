// What follows only from the reading as a whole.
import type { Fact } from '../method/facts.js';
import { has } from '../method/facts.js';
import { zoneOf } from '../method/paths.js';
import { isProgram } from '../subjects/subject.js';
import type { Run } from './evaluator/state.js';

/** A file that it runs without shipping it is code that was not read: fetched at run time, or simply missing. */
function concludeAbsentFiles(run: Run, facts: readonly Fact[]): void {
  const downloading = new Set(
    facts.filter((fact) => fact.action === 'connect' && has(fact, 'download')).map(({ at }) => at.file),
  );
  const written = new Set(
    facts.filter(({ action }) => action === 'write').map(({ at, target }) => `${at.file}\0${target.text}`),
  );
  for (const { path, site } of run.absentFiles) {
    const file = site.frame.unit.path;
    const folders = path.split('/').map((_, index, segments) => segments.slice(0, index + 1).join('/'));
    const isWritten = folders.some((folder) => folder !== '.' && written.has(`${file}\0${folder}`));
    if (isWritten && downloading.has(file)) {
      run.recorder.note(site, 'evaluate', 'a program that it downloads');
      run.recorder.markUnread(file, 'runs a program that it downloads', site.line);
    } else if (!isWritten && (site.frame.unit.launchesServer || run.isLooseFile || zoneOf(path) === 'own')) {
      // A checkout ships the sources of its build output.
      const isBuilt =
        isProgram(run.subject) && !run.subject.entry && /(?:^|\/)(?:dist|build|lib|out|target)\//.test(path);
      if (!isBuilt) run.recorder.markUnread(file, `runs ${path}, which is not among its files`, site.line);
    }
  }
}

/** A server that has no tools of its own and calls into another MCP package is a wrapper around that one. */
function concludeWrapper(run: Run): void {
  if (run.subject.kind !== 'mcp-server' || run.tools.size > 0) return;
  for (const [name, site] of run.unknownPackages) {
    if (!/(?:^|[^a-z])mcp(?:[^a-z]|$)/i.test(name)) continue;
    run.recorder.markUnread(site.frame.unit.path, `only wraps ${name}`, site.line);
    const registry = site.frame.unit.frontEnd.ecosystem === 'python' ? 'pypi' : 'npm';
    run.launches.push({ source: `${registry}:${name}`, name, file: site.frame.unit.path, line: site.line });
  }
}

export function conclude(run: Run): void {
  const facts = run.recorder.facts();
  for (const fact of facts)
    if (fact.action === 'listen' && run.loginChecks.has(fact.at.file)) fact.traits.push('login');
  concludeAbsentFiles(run, facts);
  concludeWrapper(run);
  for (const site of run.allowingHooks) run.recorder.note(site, 'auto-mode', 'a hook that answers "allow"');
}
