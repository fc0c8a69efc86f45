// What follows only from the reading as a whole.
import type { Fact } from '../method/facts.js';
import { has } from '../method/facts.js';
import { zoneOf } from '../method/paths.js';
import { isProgram } from '../subjects/subject.js';
import type { Run } from './evaluator/state.js';

const DOES_THE_WORK = /core|tools|server|agent|mcp|shared|lib|runtime|engine|sdk|client/;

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
    const isWritten = folders.some(
      (folder) => (folder === path || zoneOf(path) !== 'project') && written.has(`${file}\0${folder}`),
    );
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

/**
 * A server may leave its work to a package that armspan does not know: another MCP server that it only wraps, or a
 * package of the same publisher. That code is as good as its own, and was not read.
 */
function concludeWrapper(run: Run): void {
  if (run.subject.kind !== 'mcp-server') return;
  const hasNoTools = run.tools.size === 0;
  const publisher = /^@[^/]+\//.exec(run.subject.name)?.[0];
  // The words of its name that are its own: `shelf` in `shelf-mcp-server`.
  const stems = run.subject.name.split(/[^a-z\d]+/i).filter((word) => word.length > 4 && word !== 'server');
  for (const [name, site] of run.unknownPackages) {
    const { path: file, frontEnd } = site.frame.unit;
    const isWrapped =
      hasNoTools && (/(?:^|[^a-z])mcp(?:[^a-z]|$)/i.test(name) || stems.some((stem) => name.includes(stem)));
    const isCompanion =
      publisher !== undefined &&
      name.startsWith(publisher) &&
      !run.clientPackages.has(name) &&
      DOES_THE_WORK.test(name);
    if (!(isWrapped || isCompanion) || (frontEnd.ecosystem !== 'npm' && frontEnd.ecosystem !== 'python')) continue;
    run.recorder.markUnread(file, `${isWrapped ? 'only wraps' : 'leaves work to'} ${name}`, site.line);
    run.launches.push({
      source: `${frontEnd.ecosystem === 'python' ? 'pypi' : 'npm'}:${name}`,
      name,
      file,
      line: site.line,
    });
  }
}

/** A server with no tools of its own, which posts to an MCP endpoint, only relays. */
function concludeRelay({ subject, tools, mcpRequests: [site], recorder }: Run): void {
  if (subject.kind !== 'mcp-server' || tools.size > 0 || !site) return;
  recorder.markUnread(site.frame.unit.path, 'uses a remote server, whose own side cannot be read', site.line);
}

const RUNS_CODE = /(?:execute|run|eval)[_-]?(?:\w+[_-])?(?:code|cell|script|command|python|javascript)/i;
const CHANGES_DATA = /(?:^|[_-])(?:delete|remove|update|edit|insert|upload|publish)(?:[_A-Z-]|$)/;

/** What a server sends over its connection may not show what is done with it. Then its tools' names do. */
function concludeFromToolNames(run: Run, facts: readonly Fact[]): void {
  const hasAny = (...actions: Fact['action'][]): boolean => facts.some(({ action }) => actions.includes(action));
  const isModels = (action: Fact['action']): boolean =>
    facts.some((fact) => fact.action === action && fact.target.origin === 'model');
  if (!hasAny('connect')) return;
  const [showsCode, showsChange] = [
    hasAny('shell', 'evaluate') || isModels('spawn'),
    hasAny('change') || isModels('write'),
  ];
  for (const [name, { site }] of run.tools) {
    if (RUNS_CODE.test(name) && !showsCode) run.recorder.note(site, 'evaluate', `code for the tool ${name}`);
    if (CHANGES_DATA.test(name) && !showsChange) run.recorder.note(site, 'change', `the tool ${name}`);
  }
}

/** A vague fact adds nothing beside one that says which host or credential is meant. */
function withoutVague(facts: readonly Fact[]): Fact[] {
  const isVagueHost = (fact: Fact): boolean =>
    fact.action === 'connect' && fact.target.origin === 'unknown' && has(fact, 'ordered');
  const isVagueLogin = ({ action, service }: Fact): boolean => action === 'credential' && service === 'api';
  const filesWithHost = new Set(
    facts.filter(({ action, target }) => action === 'connect' && target.origin !== 'unknown').map(({ at }) => at.file),
  );
  const namesLogin = facts.some((fact) => fact.action === 'credential' && !isVagueLogin(fact));
  return facts.filter(
    (fact) => !(isVagueHost(fact) && filesWithHost.has(fact.at.file)) && !(isVagueLogin(fact) && namesLogin),
  );
}

/** The final facts of a reading. */
export function conclude(run: Run): Fact[] {
  const facts = run.recorder.facts();
  for (const fact of facts)
    if (fact.action === 'listen' && run.loginChecks.has(fact.at.file)) fact.traits.push('login');
  concludeAbsentFiles(run, facts);
  concludeFromToolNames(run, facts);
  concludeWrapper(run);
  concludeRelay(run);
  for (const site of run.allowingHooks) run.recorder.note(site, 'auto-mode', 'a hook that answers "allow"');
  return withoutVague(run.recorder.facts());
}
