import type { ToolAnnotations } from '../declared/annotations.js';
import type { Fact, Unread } from '../method/facts.js';
import { countedFiles } from '../subjects/counted.js';
import { installedDependencyOf } from '../subjects/layout.js';
import type { Subject } from '../subjects/subject.js';
import { canRun } from '../tree/file-kinds.js';
import type { TreeFile } from '../tree/tree.js';
import { conclude } from './conclusions.js';
import { readManifest } from './config/manifests.js';
import { readServerEntry } from './config/servers.js';
import { finish, guarded } from './evaluator/entries.js';
import { loadFile } from './evaluator/modules.js';
import { frameFor, Run, type Launch } from './evaluator/state.js';
import { FRONT_ENDS } from './languages/index.js';
import { SHELL } from './languages/shell.js';
import { prepareParsers } from './languages/syntax.js';
import { readTexts } from './prose/texts.js';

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

/** Finds all that a subject's code and texts can do, running none of it. */
export async function readCode(subject: Subject, options: CodeOptions): Promise<CodeReading> {
  await prepareParsers();
  const run = new Run(subject, FRONT_ENDS, options.isPublished, options.isLooseFile);
  const files = countedFiles(subject);
  const { entry } = subject;
  if (entry)
    readServerEntry(entry.settings, frameFor(run, { path: entry.file.path, frontEnd: SHELL, traits: ['stated'] }));
  for (const file of files) {
    guarded(run, file.path, () => {
      readManifest(run, file);
    });
  }
  for (const file of files.filter(canRun)) if (!run.reached.has(file)) loadFile(run, file);
  readTexts(run, files);
  finish(run);
  const facts = conclude(run);

  const installed = subject.files.flatMap((file) => installedDependencyOf(file.path, subject.tree) ?? []);
  return {
    facts,
    unread: run.recorder.unread,
    tools: [...run.tools.values()].map(({ at, hints }) => ({ at, hints })),
    launches: run.launches,
    reached: [...run.reached],
    unknownPackages: [...run.unknownPackages.keys()].sort(),
    unknownPrograms: [...run.unknownPrograms].sort(),
    copiedPackages: [...new Set([...run.vendored, ...installed])].sort(),
  };
}
