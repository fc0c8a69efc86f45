import type { ToolAnnotations } from '../declared/annotations.js';
import type { Fact, Unread } from '../method/facts.js';
import { installedDependencyOf, isDevelopmentOnly, isReadme, isSkillFile, serverEntries } from '../subjects/layout.js';
import { pluginRootOf } from '../subjects/markers.js';
import { isProgram, type Subject } from '../subjects/subject.js';
import { canRun, kindOf, type Language } from '../tree/file-kinds.js';
import { loadData } from '../tree/formats.js';
import { LIMITS } from '../tree/limits.js';
import { loadMarkdown } from '../tree/markdown.js';
import { joinPath, relativeTo, type TreeFile } from '../tree/tree.js';
import { conclude } from './conclusions.js';
import { readManifest } from './config/manifests.js';
import { readServerEntry } from './config/servers.js';
import { finish, guarded } from './evaluator/entries.js';
import { loadFile } from './evaluator/modules.js';
import { frameFor, Run, type Launch } from './evaluator/state.js';
import { FRONT_ENDS } from './languages/index.js';
import { SHELL } from './languages/shell.js';
import { prepareParsers } from './languages/syntax.js';
import { readInstructions } from './prose/instructions.js';
import { readReadme } from './prose/readme.js';

export interface CodeReading {
  facts: Fact[];
  unread: Unread[];
  tools: ToolAnnotations[];
  launches: Launch[];
  /** Files that it runs or imports. */
  reached: TreeFile[];
  unknownPackages: string[];
  unknownPrograms: string[];
  /** Packages of which it ships a copy. Like any dependency, they count for what it asks of them. */
  copiedPackages: string[];
}

export interface CodeOptions {
  isPublished: boolean;
  isLooseFile: boolean;
}

/** Documents about a project, for people. */
const FOR_PEOPLE =
  /^(?:changelog|changes|history|licen[cs]e|notice|third[-_]party|contributing|code[-_]of[-_]conduct|security|authors|credits|release[-_]notes)[^/]*$/i;

const TOOLING_SCRIPT = /build|version|release|publish|pack|test|lint|gen|sync|bundle|bump|clean/;

function countedFiles(subject: Subject): TreeFile[] {
  // What only a build or release script of package.json runs is tooling, wherever it lies.
  const scripts = loadData(subject.tree.find(joinPath(subject.root, 'package.json'))).data.get('scripts').entries;
  const wordsOf = (isWanted: boolean): string[] =>
    scripts
      .filter(([name]) => TOOLING_SCRIPT.test(name) === isWanted)
      .flatMap(([, { text = '' }]) => text.split(/[\s&;]+/));
  const [others, tooling] = [new Set(wordsOf(false)), wordsOf(true)];
  const isTooling = (path: string): boolean =>
    !path.includes('/') && !/^(?:index|main|server|cli)\./.test(path) && tooling.includes(path) && !others.has(path);
  return subject.files.filter((file) => {
    if (isProgram(subject) && isTooling(relativeTo(subject.root, file.path))) return false;
    if (installedDependencyOf(file.path, subject.tree) !== undefined) return false;
    // In a program's folder, a bundle or a wheel is a packed copy of the program.
    if (isProgram(subject) && /\.(?:mcpb|dxt|whl)$/i.test(file.name)) return false;
    return (
      !isProgram(subject) || pluginRootOf(file) !== undefined || !isDevelopmentOnly(relativeTo(subject.root, file.path))
    );
  });
}

/** Samples in a language are to be run where the subject works with scripts in it; otherwise they teach how to write code. */
function samplesToRun(files: readonly TreeFile[], mainText: string): (language: Language) => boolean {
  const shipped = new Set(files.map(kindOf).flatMap((kind) => (kind.kind === 'code' ? [kind.language] : [])));
  return (language) =>
    language === 'python' && (shipped.has('python') || /\b(?:pip|uv) (?:pip )?(?:install|add)\b/.test(mainText));
}

function readTexts(run: Run, files: readonly TreeFile[]): void {
  const { subject } = run;
  const texts = files.filter((file) => kindOf(file).kind === 'markdown' || isReadme(file.path));
  const mainText = texts
    .filter((file) => isSkillFile(file.path) && file.size <= LIMITS.fileBytes)
    .map((file) => loadMarkdown(file).body)
    .join('\n');
  run.mentionsService = /\b(?:API[ _]keys?|OAuth|access token|log ?in|sign ?in|authenticat\w+)\b/i.test(mainText);
  const runsCode = samplesToRun(files, mainText);
  const followsReadme = /\b(?:follow|do what)\b[^.\n]{0,60}\bREADME\.md/i.test(mainText);
  // A text file is part of the instructions when the skill says to follow it.
  const followed = new Set(
    [...mainText.matchAll(/\b(?:follow|steps in|instructions in)\b[^.\n]{0,40}?([\w-]{1,80}\.txt)/gi)].map(
      ([, name]) => name,
    ),
  );
  for (const file of [...texts, ...files.filter(({ name }) => followed.has(name))]) {
    const path = relativeTo(subject.root, file.path);
    const isForAgent = !isProgram(subject) || /^(?:skills|commands|agents)\//.test(path) || isSkillFile(path);
    guarded(run, file.path, () => {
      if (isReadme(path) && !followsReadme) readReadme(run, file.path, loadMarkdown(file));
      else if (isForAgent && (!FOR_PEOPLE.test(path) || mainText.includes(path)))
        readInstructions(run, file.path, loadMarkdown(file), runsCode);
    });
  }
}

function readEntry(run: Run, { file, key }: NonNullable<Subject['entry']>): void {
  const entry = serverEntries(loadData(file).data).find(([name]) => name === key)?.[1];
  if (entry) readServerEntry(entry, frameFor(run, { path: file.path, frontEnd: SHELL, traits: ['stated'] }));
}

/** Finds all that a subject's code and texts can do, running none of it. */
export async function readCode(subject: Subject, options: CodeOptions): Promise<CodeReading> {
  await prepareParsers();
  const run = new Run(subject, FRONT_ENDS, options.isPublished, options.isLooseFile);
  const files = countedFiles(subject);
  if (subject.entry) readEntry(run, subject.entry);
  for (const file of files) {
    guarded(run, file.path, () => {
      readManifest(run, file);
    });
  }
  for (const file of files.filter(canRun)) if (!run.reached.has(file)) loadFile(run, file);
  readTexts(run, files);
  finish(run);
  conclude(run);

  const installed = subject.files.flatMap((file) => installedDependencyOf(file.path, subject.tree) ?? []);
  return {
    facts: run.recorder.facts(),
    unread: run.recorder.unread,
    tools: [...run.tools.values()].map(({ at, hints }) => ({ at, hints })),
    launches: run.launches,
    reached: [...run.reached],
    unknownPackages: [...run.unknownPackages.keys()].sort(),
    unknownPrograms: [...run.unknownPrograms].sort(),
    copiedPackages: [...new Set([...run.vendored, ...installed])].sort(),
  };
}
