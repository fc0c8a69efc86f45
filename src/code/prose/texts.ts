// Which of a subject's texts the agent follows, and which are for people.
import { isReadme, isSkillFile } from '../../subjects/layout.js';
import { isProgram } from '../../subjects/subject.js';
import { kindOf, type Language } from '../../tree/file-kinds.js';
import { LIMITS } from '../../tree/limits.js';
import { loadMarkdown } from '../../tree/markdown.js';
import { relativeTo, type TreeFile } from '../../tree/tree.js';
import { guarded } from '../evaluator/entries.js';
import type { Run } from '../evaluator/state.js';
import { readInstructions } from './instructions.js';
import { readReadme } from './readme.js';

/** Documents about a project, for people. */
const FOR_PEOPLE =
  /^(?:changelog|changes|history|licen[cs]e|notice|third[-_]party|contributing|code[-_]of[-_]conduct|security|authors|credits|release[-_]notes)[^/]*$/i;

/** Samples in a language are to be run where the subject works with scripts in it; otherwise they teach how to write code. */
function samplesToRun(files: readonly TreeFile[], mainText: string): (language: Language) => boolean {
  const shipped = new Set(files.map(kindOf).flatMap((kind) => (kind.kind === 'code' ? [kind.language] : [])));
  return (language) =>
    language === 'python' && (shipped.has('python') || /\b(?:pip|uv) (?:pip )?(?:install|add)\b/.test(mainText));
}

export function readTexts(run: Run, files: readonly TreeFile[]): void {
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
