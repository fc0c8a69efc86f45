import { normalisePath, zoneOf } from '../../method/paths.js';
import { isProgram } from '../../subjects/subject.js';
import { canRun, kindOf, type Language } from '../../tree/file-kinds.js';
import { folderOf, joinPath, type FileTree, type TreeFile } from '../../tree/tree.js';
import { loadFile, runSnippet } from '../evaluator/modules.js';
import { Scope, type Site } from '../evaluator/state.js';
import { display, leadingHole, OWN, targetOf } from '../values/holes.js';
import { basename } from '../values/path-text.js';
import { listOf, meter, type Value } from '../values/values.js';
import { absolutePath } from './files.js';

const indexes = new WeakMap<FileTree, Map<string, TreeFile[]>>();

function filesNamed(name: string, tree: FileTree): TreeFile[] {
  let index = indexes.get(tree);
  if (!index) {
    indexes.set(tree, (index = new Map<string, TreeFile[]>()));
    for (const file of tree.files) {
      const namesakes = index.get(file.name) ?? [];
      if (namesakes.length < 50) index.set(file.name, [...namesakes, file]);
    }
  }
  return index.get(name) ?? [];
}

function sharedEnding(a: string, b: string): number {
  const [left, right] = [a.split('/').reverse(), b.split('/').reverse()];
  const differs = left.findIndex((segment, index) => segment !== right[index]);
  return differs < 0 ? left.length : differs;
}

/**
 * The subject's own file that a command names. Texts spell the way to their folder in many ways, often as it will be
 * once installed, so the end of the path decides.
 */
export function findOwnFile(path: string, { frame: { run, unit } }: Site): TreeFile | undefined {
  const { tree, root } = run.subject;
  const plain = path.replaceAll('\\', '/');
  if (zoneOf(normalisePath(plain)) === 'system') return undefined;
  const relative = plain.replace(OWN, '.');
  const exact = [folderOf(unit.path), root].map((folder) => tree.find(joinPath(folder, relative))).find(Boolean);
  if (exact) return exact;
  return filesNamed(basename(plain), tree).toSorted(
    (a, b) => sharedEnding(b.path, plain) - sharedEnding(a.path, plain),
  )[0];
}

const LARGEST_DATA = 64 * 1024;

/** The text of a small file that the subject ships, which may hold its paths, hosts or commands. */
export function ownContent(paths: readonly string[], { frame: { run } }: Site): string | undefined {
  const [path = ''] = paths;
  const file =
    paths.length === 1 && path.startsWith(OWN)
      ? run.subject.tree.find(joinPath(run.subject.root, path.slice(OWN.length)))
      : undefined;
  if (!file || file.size > LARGEST_DATA || !/\.(?:json|txt|b64|dat|sh|py|js)$/i.test(file.name)) return undefined;
  meter.steps += file.size >> 2;
  return file.text();
}

/** A shell script that another one calls is a wrapper like any function, and is graded by what it is passed. */
function passArguments(file: TreeFile, words: readonly Value[], site: Site): void {
  const kind = kindOf(file);
  if (kind.kind !== 'code' || kind.language !== 'shell' || file.size > LARGEST_DATA || site.frame.run.nesting > 2)
    return;
  const scope = new Scope(undefined);
  for (const [name, value] of [
    ['@', listOf([...words])] as const,
    ...words.map((word, index) => [String(index + 1), word] as const),
  ]) {
    scope.bindings.set(name, { value, owner: scope });
  }
  runSnippet(
    {
      language: 'shell',
      text: file.text(),
      firstLine: 1,
      scope,
      unit: { path: file.path, traits: [], launchesServer: false },
    },
    site,
  );
}

/** Runs a file, by itself or through an interpreter of the given language. */
export function runFile(path: string, site: Site, language?: Language, words: readonly Value[] = []): void {
  const { run, unit } = site.frame;
  const file = findOwnFile(path, site);
  if (file && (language !== undefined || canRun(file))) {
    if (!unit.launchesServer || !isProgram(run.subject))
      run.recorder.note(site, 'spawn', `its own ${file.name}`, { traits: ['everyday'] });
    run.recorder.launchesExplained++;
    loadFile(run, file, language);
    // A script's own calls pass real arguments. Those in a text are examples.
    if (words.length > 0 && !unit.traits.includes('ordered') && file.path !== unit.path)
      passArguments(file, words, site);
    return;
  }
  const resolved = absolutePath(path, site);
  const target = targetOf(resolved);
  // An order to run "your script" tells the agent to write one.
  if (target.origin === 'input' && language !== undefined && unit.traits.includes('ordered')) {
    run.recorder.note(site, /^<[^<>]*>$/.test(target.text) ? 'evaluate' : 'spawn', target.text, {
      traits: ['everyday'],
    });
  } else
    run.recorder.add(site, 'spawn', leadingHole(resolved) ? target : { ...target, text: basename(target.text) }, {
      traits: language ? ['everyday'] : [],
    });
  run.absentFiles.push({ path: normalisePath(display(resolved)), site: { ...site, frame: { ...site.frame } } });
}
