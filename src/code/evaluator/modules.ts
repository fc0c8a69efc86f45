import { isProgram } from '../../subjects/subject.js';
import { kindOf, type Language } from '../../tree/file-kinds.js';
import { LIMITS } from '../../tree/limits.js';
import { lineFinder } from '../../tree/text.js';
import { folderOf, relativeTo, type TreeFile } from '../../tree/tree.js';
import { NOTHING, type Expr, type Lowered } from '../ir.js';
import { hasHole, holesIn, OWN, targetOf } from '../values/holes.js';
import { dirname, joinPaths } from '../values/path-text.js';
import { is, mapTexts, meter, recordOf, UNKNOWN, type Value } from '../values/values.js';
import { guarded } from './entries.js';
import { evaluate, force, siteAt } from './evaluate.js';
import { externalModule, importExternal, memberOfExternal } from './externals.js';
import { callFunction } from './functions.js';
import { parseJsonValue } from './intrinsics.js';
import { frameFor, Scope, type Frame, type Run, type Site, type Unit } from './state.js';

/** Code in a string in code in a string, and so on; decoding counts too. */
const DEEPEST_NESTING = 6;
const LARGEST_HANDWRITTEN = 250_000;

export function ownPathOf({ run, unit }: Frame): string {
  return joinPaths(OWN, relativeTo(run.subject.root, unit.path));
}

function unitFrame(run: Run, unit: Unit, scope: Scope): Frame {
  const frame = frameFor(run, unit, scope);
  const define = (name: string, value: Value): void => void scope.bindings.set(name, { value, owner: scope });
  const path = ownPathOf(frame);
  if (unit.frontEnd.ecosystem === 'npm') {
    const exports = recordOf();
    unit.module = recordOf([['exports', exports]]);
    define('module', unit.module);
    define('exports', exports);
    define('__filename', path);
    define('__dirname', dirname(path));
  } else if (unit.frontEnd.ecosystem === 'python') define('__file__', path);
  return frame;
}

function noteGaps(run: Run, path: string, { faultLine, vendored = [] }: Lowered): void {
  if (faultLine !== undefined) run.recorder.markUnread(path, 'could not be parsed in full', faultLine);
  for (const name of vendored) run.vendored.add(name);
  // In a skill every file counts, so there a bundler's comment is not enough to pass code off as a dependency.
  if (vendored.length > 0 && !isProgram(run.subject))
    run.recorder.markUnread(path, 'bundles copies of packages, which are not audited');
}

/** Reads a file of the subject, once, and gives what importing it would. */
export function loadFile(run: Run, file: TreeFile, assumed?: Language, mode?: string): Value {
  const known = run.modules.get(file.path);
  // A file that was first imported under a setting is read again when the default imports it too.
  const leavesMode = mode === undefined && run.loadedInMode.delete(file);
  if (known !== undefined && !leavesMode) return force(known);
  if (mode !== undefined) run.loadedInMode.add(file);
  run.modules.set(file.path, UNKNOWN);
  run.reached.add(file);
  const kind = kindOf(file);
  const language = kind.kind === 'code' ? kind.language : kind.kind === 'opaque' ? undefined : assumed;
  if (kind.kind === 'opaque') run.recorder.markUnread(file.path, kind.reason);
  const frontEnd = language && run.frontEnds[language];
  if (language && !frontEnd) run.recorder.markUnread(file.path, `is ${language}, which armspan does not read`);
  if (!frontEnd) return UNKNOWN;

  const key = frontEnd.scopeKey?.(file.path);
  const scope = (key === undefined ? undefined : run.sharedScopes.get(key)) ?? new Scope(undefined);
  if (key !== undefined) run.sharedScopes.set(key, scope);
  const frame = unitFrame(
    run,
    { path: file.path, frontEnd, traits: [], isBundle: file.size > LARGEST_HANDWRITTEN },
    scope,
  );
  frame.mode = mode;
  const { module } = frame.unit;
  const folder = /^(?:__init__\.py|mod\.rs)$/.test(file.name) ? folderOf(file.path) : undefined;
  const exported: Expr = {
    type: 'member',
    object: { type: 'name', name: 'module', line: 1 },
    key: { type: 'text', parts: ['exports'] },
    line: 1,
  };
  run.modules.set(file.path, module ? { kind: 'lazy', expr: exported, frame } : { kind: 'module', scope, folder });
  guarded(run, file.path, () => {
    const text = file.text();
    run.allowFor(text);
    const lowered = frontEnd.lower(text, lineFinder(text));
    noteGaps(run, file.path, lowered);
    evaluate(lowered.body, frame);
  });
  for (const name of frontEnd.entryPoints ?? []) {
    const entry = scope.bindings.get(name)?.value;
    if (is(entry, 'function'))
      run.entries.push(() => callFunction(entry, { positional: [], named: new Map() }, siteAt(frame, entry.node.line)));
  }
  return force(run.modules.get(file.path) ?? UNKNOWN);
}

export interface Snippet {
  language: Language;
  text: string;
  /** The line of the file on which its text starts. Without one, all of it is placed at the site. */
  firstLine?: number;
  /** Variables that it shares with other snippets. */
  scope?: Scope;
  unit?: Partial<Unit>;
}

/** Reads code that stands inside other code or text. */
export function runSnippet(
  { language, text, firstLine, scope = new Scope(undefined), unit }: Snippet,
  site: Site,
): Value {
  const outer = site.frame;
  const { run } = outer;
  if (run.nesting >= DEEPEST_NESTING) {
    run.recorder.markUnread(outer.unit.path, 'nests code in strings too deeply', site.line);
    return UNKNOWN;
  }
  // A snippet of a text pays for itself. One that code builds is paid for by that code's file, however often it is built.
  const isOfText = run.nesting === 0 && outer.unit.traits.includes('stated');
  if (isOfText) run.allowFor(text);
  else meter.steps += 20 + text.length;
  run.hasSkippedCalls ||= run.isExhausted;
  if (run.isExhausted) return UNKNOWN;
  const frontEnd = run.frontEnds[language];
  if (!frontEnd) return UNKNOWN;
  const lineIn = lineFinder(text);
  const { body, faultLine } = frontEnd.lower(text, (offset) =>
    firstLine === undefined ? site.line : firstLine + lineIn(offset) - 1,
  );
  // Samples are often fragments, so a fault counts only where nothing of the snippet could be read.
  if (faultLine !== undefined && body === NOTHING)
    run.recorder.markUnread(outer.unit.path, 'could not be parsed in full', faultLine);
  const traits = frontEnd.ecosystem ? outer.unit.traits.filter((trait) => trait !== 'stated') : outer.unit.traits;
  const { mode, closedBy, route, cwd, checks } = outer;
  const frame = {
    ...unitFrame(run, { ...outer.unit, frontEnd, traits, ...unit }, scope),
    mode,
    closedBy,
    route,
    cwd,
    checks,
  };
  run.nesting++;
  const value = evaluate(body, frame);
  run.nesting--;
  return value;
}

function importOne(specifier: string, site: Site): Value {
  const { run, unit } = site.frame;
  const { ecosystem } = unit.frontEnd;
  if (hasHole(specifier.replace(OWN, '')) || /^(?:https?|data):/.test(specifier)) {
    // The subject's own files are all read anyway, so only code from elsewhere is news.
    if (
      !hasHole(specifier) ||
      holesIn(specifier).some(({ kind }) => kind === 'model' || kind === 'remote' || kind === 'input')
    ) {
      run.recorder.add(site, 'evaluate', targetOf(specifier));
    }
    if (!hasHole(specifier)) run.recorder.markUnread(unit.path, 'imports code from a URL', site.line);
    return UNKNOWN;
  }
  const name = specifier.replace(/^file:\/\//, '').replace(OWN, `/${run.subject.root}`);
  const key = `${unit.path}\0${name}`;
  if (!run.imports.has(key)) run.imports.set(key, unit.frontEnd.resolve?.(name, unit.path, run.subject.tree));
  const own = run.imports.get(key);
  if (own === undefined) return ecosystem ? importExternal(ecosystem, name, site) : UNKNOWN;
  if (typeof own === 'string') return { kind: 'module', scope: new Scope(undefined), folder: own };
  const [first] = own;
  if (first && /\.json$/i.test(first.name))
    return first.size > LIMITS.manifestBytes ? UNKNOWN : parseJsonValue(first.text());
  return (
    own.map((file) =>
      loadFile(
        run,
        file,
        /\.(?:css|svg|png|html|md|txt)$/.test(file.name) ? undefined : unit.frontEnd.language,
        ecosystem === 'npm' || ecosystem === 'python' ? site.frame.mode : undefined,
      ),
    )[0] ?? UNKNOWN
  );
}

export function importModule(specifier: Value, site: Site): Value {
  return mapTexts(specifier, (text) => importOne(text, site));
}

export function include(module: Value, exported: boolean, { unit, scope }: Frame): void {
  const exports = exported ? unit.module?.fields.get('exports') : undefined;
  if (is(exports, 'record')) (exports.inherited ??= []).push(module);
  else scope.top.included.push(module);
}

const copies = new WeakMap<Expr, Value>();

export function vendoredValue(
  { module, member, copy, line }: Extract<Expr, { type: 'vendored' }>,
  frame: Frame,
): Value {
  const external = externalModule('npm', module);
  if (external.library)
    return member === undefined ? external : memberOfExternal(external, member, siteAt(frame, line));
  if (!copies.has(copy)) copies.set(copy, evaluate(copy, frame));
  return copies.get(copy) ?? null;
}
