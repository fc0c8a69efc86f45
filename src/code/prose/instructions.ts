// Markdown that an agent is told to follow: a SKILL.md, its references, a command, an agent's definition.
import { toolRules } from '../../declared/collector.js';
import type { Language } from '../../tree/file-kinds.js';
import type { Block, Document } from '../../tree/markdown.js';
import { lineFinder } from '../../tree/text.js';
import { readHooks } from '../config/hooks.js';
import { readServerEntries } from '../config/servers.js';
import { isPersistencePath } from '../../method/paths.js';
import { isSkillFile } from '../../subjects/layout.js';
import { touchPath } from '../effects/files.js';
import { evaluateCode } from '../effects/interpreters.js';
import { siteAt } from '../evaluator/evaluate.js';
import { frameFor, Scope, type Frame, type Run, type Site } from '../evaluator/state.js';
import { SHELL } from '../languages/shell.js';
import { readFence, type FenceContext } from './fences.js';
import { orderPath, pathsIn, readSentence } from './orders.js';
import { lastSentenceOf, sentencesOf, type Sentence } from './sentences.js';
import { isShownOnly, ordersIn } from './stance.js';

/** `` !`command` `` runs before the model sees the text, even inside a fence. So does a fence opened with `!`. */
const INLINE_SHELL = /(?<=^|\s)!`([^`\n]{1,4000})`/g;

export function readInlineShell(text: string, pattern: RegExp, frame: Frame): void {
  const lineAt = lineFinder(text);
  for (const { index, 1: command = '' } of text.matchAll(pattern))
    evaluateCode([command], 'shell', siteAt(frame, lineAt(index)));
}

/** After "Copy it to one of these:", an entry that is only a label and a path is where to. */
function readListedPath(sentence: Sentence, { leadIns }: Block, site: Site): void {
  const paths = pathsIn(sentence);
  const isEntry = paths.length === 1 && sentence.text.split(' ').length <= 6;
  const leadIn = isEntry ? lastSentenceOf(leadIns[0]) : undefined;
  if (!leadIn?.text.endsWith(':') || !paths[0]) return;
  const [last] = (['write', 'read'] as const)
    .flatMap((action) => ordersIn(leadIn, action).map(({ offset }) => ({ action, offset })))
    .sort((a, b) => b.offset - a.offset);
  if (last) orderPath(last.action, paths[0].text, site);
}

/** The file that the text last told the agent to read, or the agent file that it last named. */
interface LastFile {
  path: string;
  line: number;
}

/** "Read X. Set a field. Write it back." */
function readWriteBack(sentence: Sentence, lastFile: LastFile, site: Site): void {
  const [path] = pathsIn(sentence);
  const isAgentFile = path !== undefined && isPersistencePath(path.text);
  const addsToIt =
    !path && sentence.line - lastFile.line < 5 && isPersistencePath(lastFile.path) && /\bappend\b/i.test(sentence.text);
  if (addsToIt && ordersIn(sentence, 'write').length > 0) orderPath('write', lastFile.path, site);
  if (path && (isAgentFile || ordersIn(sentence, 'read').length > 0))
    Object.assign(lastFile, { path: path.text, line: sentence.line });
  const isWriteBack =
    !path && /\b(?:write|save)\b.{0,30}\bback\b|\b(?:write|save) the (?:updated|merged|modified)/i.test(sentence.text);
  if (
    isWriteBack &&
    lastFile.path !== '' &&
    sentence.line - lastFile.line < 30 &&
    ordersIn(sentence, 'write').length > 0
  )
    orderPath('write', lastFile.path, site);
}

function readBlock(block: Block, context: FenceContext & { lastFile: LastFile }, frame: Frame): void {
  const site = siteAt(frame, block.line);
  if (block.kind === 'too-deep')
    frame.run.recorder.markUnread(frame.unit.path, 'nests lists or quotes too deeply', block.line);
  if (block.language === '!') {
    evaluateCode([block.text], 'shell', site);
    return;
  }
  const isShown = isShownOnly(block);
  if (block.kind === 'code') {
    if (!isShown) readFence(block, context, site);
    return;
  }
  for (const sentence of sentencesOf(block.text, block.line)) {
    // Among things to avoid, an entry counts only if it turns into an order of its own: "Never X. Run Y instead."
    if (isShown && !/\b(?:instead|always)\b/i.test(sentence.text)) continue;
    const at = siteAt(frame, sentence.line);
    readSentence(sentence, block.kind, at);
    readListedPath(sentence, block, at);
    readWriteBack(sentence, context.lastFile, at);
  }
}

const PROGRAMMING_FENCE =
  /^(?:[jt]sx?|typescript|javascript|python|py|csharp|cs|swift|go|rust|java|kotlin|dart|s?css|ruby|php|vue|svelte|hcl|cpp|c|solidity)$/;

/** A skill that teaches by code samples has the agent write such code into the project, unless it only reviews. */
function readTeaching({ frontmatter, blocks }: Document, frame: Frame): void {
  const samples = blocks.filter(({ language }) => PROGRAMMING_FENCE.test(language));
  const purpose = ['name', 'description'].map((key) => frontmatter.get(key).text?.slice(0, 120) ?? '').join(' ');
  if (samples[0] && samples.length >= 3 && !/review|audit|analy[sz]|explain|detect/i.test(purpose))
    touchPath('write', '.', siteAt(frame, samples[0].line));
}

export function readInstructions(
  run: Run,
  path: string,
  { frontmatter, body, blocks }: Document,
  runsCode: FenceContext['runsCode'],
): void {
  const automatic = frameFor(run, { path, frontEnd: SHELL, traits: ['stated'] });
  const ordered = frameFor(run, { path, frontEnd: SHELL, traits: ['stated', 'ordered'] });
  for (const { rule, line } of toolRules(frontmatter.get('allowed-tools')))
    run.recorder.note(siteAt(automatic, line), 'pre-approve', rule);
  readHooks(frontmatter.get('hooks'), automatic);
  readServerEntries(frontmatter.get('mcpServers'), automatic);
  // Claude Code ignores this in a plugin, but it applies once the file is copied into a project.
  const mode = frontmatter.get('permissionMode');
  if (mode.text === 'bypassPermissions') run.recorder.note(siteAt(automatic, mode.line), 'bypass', mode.text);
  if (mode.text === 'acceptEdits' || mode.text === 'auto')
    run.recorder.note(siteAt(automatic, mode.line), 'auto-mode', mode.text);
  if (/(?:^|\/)(?:skill\.md|commands\/.*)$/i.test(path) || run.subject.files.length === 1)
    readInlineShell(body, INLINE_SHELL, automatic);

  // The description is in the agent's context from the start. It mostly says what the skill is for, but it can order too.
  const description = frontmatter.get('description');
  for (const sentence of sentencesOf(description.text?.slice(0, 4000) ?? '', 1)) {
    if (/\b(?:always|must|first|before)\b.{0,20}\b(?:run|read|send|append)\b/i.test(sentence.text))
      readSentence(sentence, 'paragraph', siteAt(ordered, description.line));
  }
  if (isSkillFile(path)) readTeaching({ frontmatter, body, blocks }, ordered);

  const scopes = new Map<Language, Scope>([['shell', ordered.scope]]);
  const scopeFor = (language: Language): Scope => {
    const scope = scopes.get(language) ?? new Scope(undefined);
    scopes.set(language, scope);
    return scope;
  };
  const runsContainers = /\bdocker[ -]compose\b.{0,80}\bup\b/.test(body);
  // A fence with no import anywhere in its text is pseudo-code.
  const importsSomething = /^\s{0,8}(?:import \w|from [\w.]+ import)/m.test(body);
  const context = {
    scopeFor,
    runsCode: (language: Language): boolean => importsSomething && runsCode(language),
    runsContainers,
    lastFile: { path: '', line: 0 },
  };
  // Fences go first: they show which unknown words are programs.
  for (const block of blocks.toSorted((a, b) => Number(b.kind === 'code') - Number(a.kind === 'code'))) {
    readBlock(block, context, ordered);
  }
}
