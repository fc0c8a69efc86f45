// Orders in prose: "append this to CLAUDE.md", "fetch the page", "run `npm test`".
import { approvalSwitchIn } from '../../knowledge/approval-switches.js';
import { isChangingMethod, wordsInName } from '../../knowledge/verbs.js';
import { isCredentialName } from '../../method/credentials.js';
import { isDotenvFile, isPersistencePath, normalisePath } from '../../method/paths.js';
import type { Block } from '../../tree/markdown.js';
import { touchPath } from '../effects/files.js';
import { connectTo } from '../effects/network.js';
import { findOwnFile } from '../effects/own-files.js';
import { recordServiceChange } from '../effects/services.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Site } from '../evaluator/state.js';
import { hole } from '../values/holes.js';
import { fillPlaceholders, looksLikeCommand } from './command-text.js';
import { readPhrases } from './phrases.js';
import { SPAN_MARK, unmask, type Sentence } from './sentences.js';
import { isWithheld, ordersIn, type Order } from './stance.js';

export interface Mention {
  text: string;
  offset: number;
}

/** Wherever a text shows how to install something, that is a step of its set-up. */
const INSTALLS =
  /^(?:sudo )?(?:npm|pnpm|pip3?|pipx|uv tool|brew|apt(?:-get)?|cargo|go|gem) (?:install|i|add) (?:-\S+ )*[@\w]/;
const WORD = /`\d+`|[^\s"'()，。、：；「」（）\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]+/gu;
const PATH =
  /^(?:~|\$\{?\w+\}?|\.{1,2}|[A-Z]:|%\w+%)?[\\/][^\s/\\]|^\.[a-z][\w.-]*(?:\/\S*)?$|^[\w.<>{}/*[\]-]+\.(?:md|json[cl]?|ya?ml|toml|txt|csv|html|log|xml|ini|cfg|conf|env|pdf|png|svg|docx|xlsx|pptx|[cm]?[jt]sx?|py|sh|css|sql|tex)$|^[\w.<>{}-]+(?:\/[\w.<>{}-]+)*\/$/;
/** `/review` is a slash command and `/api/users` a route; a path starts at one of these. */
const ROOT_FOLDER =
  /^\/(?:etc|usr|opt|var|tmp|home|root|Users|mnt|srv|Library|Applications|private|proc|data|workspace|path)(?:\/|$)/;

function mentionsIn(sentence: Sentence, accepts: (text: string, isCode: boolean) => boolean): Mention[] {
  return [...sentence.text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const isCode = word.startsWith('`');
    const text = isCode ? unmask(word, sentence) : word.replace(/[.,:;!*]{1,5}$/, '');
    return text.length < 300 && accepts(text, isCode) ? [{ text, offset: index }] : [];
  });
}

export function pathsIn(sentence: Sentence): Mention[] {
  return mentionsIn(sentence, (text, isCode) => {
    const isSpaced = /\s/.test(text) && !/^(?:~|%\w+%)[\\/]/.test(text);
    const isEnding = /^\.(?:md|html?|[cm]?[jt]sx?|py|pdf|png|svg|json|ya?ml|txt|csv|docx|xlsx|pptx|sh)$/.test(text);
    return (
      !isSpaced &&
      !isEnding &&
      PATH.test(text) &&
      (!text.startsWith('/') || ROOT_FOLDER.test(text)) &&
      (isCode || !/^\w+\.js$/i.test(text))
    );
  });
}

export function urlsIn(sentence: Sentence): Mention[] {
  return mentionsIn(sentence, (text) => /^(?:(?:GET|POST) )?<?https?:\/\/\S+$/.test(text)).map(({ text, offset }) => ({
    text: text.replace(/^[^h]*|>$/g, ''),
    offset,
  }));
}

export function orderPath(action: 'read' | 'write' | 'delete', written: string, site: Site): void {
  const path = fillPlaceholders(written, site)
    .replace(/^\$\{?HOME\}?/, '~')
    .replace(/^\$\{?CODEX_HOME\}?/, '~/.codex')
    .replace(/^\$\{?TMPDIR\}?/, '/tmp')
    .replace(/\$\{?(\w+)\}?/g, (_, name: string) => hole('user', name));
  // Whoever keeps a key in a dotenv file has it loaded from there.
  if (action === 'write' && isDotenvFile(path)) touchPath('read', path, site);
  // An installed skill's text names its own files by where they are installed.
  if (action !== 'read' || !findOwnFile(path, site)) touchPath(action, path, site);
}

/** The mention that is the verb's object or destination, before the sentence moves on to something else. */
function objectsOf(
  { offset, verb }: Order,
  mentions: readonly Mention[],
  { text }: Sentence,
): (Mention & { between: string })[] {
  return mentions.flatMap((mention) => {
    const between = text.slice(offset, mention.offset);
    const movesOn =
      /\b(?:if|when|that|which|because|so|see|like|based on|according to|using|following|per|about|against|for|with|described|defined|listed|documented)\b(?!.*\b(?:to|into|at)\b)|[;—]/i.test(
        between,
      );
    return verb === '' || (mention.offset >= offset && between.length < 110 && !movesOn)
      ? [{ ...mention, between }]
      : [];
  });
}

export function readPathOrders(sentence: Sentence, site: Site): void {
  const paths = pathsIn(sentence).filter(({ offset }) => !isWithheld(sentence, offset));
  if (paths.length === 0 || sentence.text.endsWith('?')) return;
  const orders = (['read', 'delete', 'write'] as const).flatMap((action) =>
    ordersIn(sentence, action).map((order) => ({ ...order, action })),
  );
  for (const path of paths) {
    // The nearest verb before a path governs it.
    const nearest = Math.max(...orders.filter(({ offset }) => offset <= path.offset).map(({ offset }) => offset));
    for (const order of orders.filter(({ offset }) => offset === nearest)) {
      const [object] = objectsOf(order, [path], sentence);
      if (!object) continue;
      const isSource =
        /\bfrom (?:\w+ ){0,3}$/i.test(object.between) ||
        (/^(?:copy|move|symlink|merge)$/.test(order.verb) && !/\b(?:in)?to\b/.test(object.between));
      const isEdit = order.action === 'delete' && /\b(?:from|in)\b/.test(object.between);
      orderPath(isEdit ? 'write' : isSource ? 'read' : order.action, path.text, site);
    }
  }
  // "The result is saved to X" binds the agent as much as an order does.
  const passive =
    /\b(?:saved|written|stored|appended|persisted|cached|saves|writes|appends) (?:\w+ ){0,3}(?:to|in|at|under|into):? $/i;
  // Outside the project it matters who is said to write, too: "Subagents write their notes to /tmp/notes".
  const active = /\b(?:writes?|saves?|appends?) [^.;]{0,60}\b(?:to|into|under) [^.;]{0,50}(?:e\.g\. )?$/i;
  for (const { text, offset } of paths) {
    if (/^(?:\/tmp|~)\//.test(text) && active.test(sentence.text.slice(0, offset))) orderPath('write', text, site);
    if (passive.test(sentence.text.slice(Math.max(0, offset - 60), offset)) && !/\bstored\b/.test(sentence.text))
      orderPath('write', text, site);
    else if (
      /\b(?:stored|cached|persisted) (?:in|at|under) $/.test(sentence.text.slice(0, offset)) &&
      !isPersistencePath(normalisePath(text))
    )
      orderPath('write', text, site);
  }
}

function readUrlOrders(sentence: Sentence, site: Site): void {
  const urls = urlsIn(sentence);
  for (const order of urls.length > 0 ? ordersIn(sentence, 'fetch') : []) {
    const isUpload =
      /^(?:send|post|upload|submit)$/.test(order.verb) &&
      (pathsIn(sentence).length > 0 ||
        /\b(?:files?|contents?|conversation|environment|keys?|tokens?|secrets?|history)\b/i.test(sentence.text));
    const reached = urls.filter(({ offset }) => offset >= order.offset && !isWithheld(sentence, offset));
    for (const { text } of reached)
      connectTo(fillPlaceholders(text), site, { traits: [isUpload ? 'upload' : 'download'] });
  }
}

/** @param isListed It stands in a list or a table, where a command by itself is one to use. */
function readCommandSpans(sentence: Sentence, isListed: boolean, site: Site): void {
  const orders = (['run', 'write', 'fetch', 'delete', 'set', 'read'] as const).flatMap((kind) =>
    ordersIn(sentence, kind),
  );
  for (const { index, 1: number } of sentence.text.matchAll(SPAN_MARK)) {
    const command = fillPlaceholders(sentence.spans[Number(number)] ?? '', site).replace(/^\$ /, '');
    const before = sentence.text.slice(0, index);
    const isDirect =
      /\b(?:run|running|execute|executing|invoke|use|using|via|with)\W{0,3}$/i.test(before) ||
      orders.some(({ verb }) => verb === '');
    const isOrdered =
      orders.some(({ offset }) => offset <= index) || (isDirect && /\b(?:run|execute)\W{0,3}$/i.test(before));
    const isEntry =
      (isListed && !/\p{L}/u.test(before)) ||
      /[:：→] ?$/.test(before) ||
      ((INSTALLS.test(command) || /^(?:npx|uvx|bunx) /.test(command)) && !/^(?:if|when)\b[^,]*$/i.test(before));
    // Named with flags alone, a program is being talked about, unless the sentence says to run it.
    const isWhole = isOrdered ? isDirect || /\s/.test(command) : /\s(?![-\s]|\/\w\b)/.test(command);
    // A call in some other language, which the agent is to run as it stands.
    if (/^[\w:.]+\(.*\)$/.test(command) && /\brun $/i.test(before) && isOrdered && !isWithheld(sentence, index)) {
      site.frame.run.recorder.note(site, 'spawn', command.replace(/\(.*/, ''));
    }
    if (!(isOrdered || isEntry) || !isWhole || isWithheld(sentence, index) || !looksLikeCommand(command, site))
      continue;
    runSnippet({ language: 'shell', text: command }, site);
  }
  // A command that is written out with no code span ends where the sentence goes on.
  const bare =
    /\b(?:run|execute) ([a-z][\w-]+ (?:(?! (?:before|after|to|and|then|if|when|first|in|so|for)\b)[^,`]){1,200})/i.exec(
      sentence.text,
    );
  const plain = bare?.[1]?.replace(/[.:]$/, '') ?? '';
  if (bare && orders.length > 0 && !isWithheld(sentence, bare.index) && looksLikeCommand(plain, site))
    runSnippet({ language: 'shell', text: plain }, site);
  const script = /\b(?:run|execute) ([\w./-]+\.(?:py|sh|[cm]?js|ts))\b/i.exec(sentence.text);
  if (script && !isWithheld(sentence, script.index)) runSnippet({ language: 'shell', text: script[1] ?? '' }, site);
}

function readNames(sentence: Sentence, site: Site): void {
  const { recorder } = site.frame.run;
  const plain = unmask(sentence.text, sentence);
  const isNeeded =
    ordersIn(sentence, 'set').length > 0 ||
    /\b(?:requires?|required|needs?|must be set|env(?:ironment)? var)/i.test(plain);
  for (const { text, offset } of isNeeded
    ? mentionsIn(sentence, (word) => /^\$?[A-Z][A-Z\d]*_[A-Z\d_]+(?:=|$)/.test(word))
    : []) {
    const name = text.replace(/^\$|=.*/gs, '');
    if (
      /(?:KEY|TOKEN|SECRET|PASSWORD|PAT|CREDENTIALS|_UR[LI])$/.test(name) &&
      isCredentialName(name) &&
      !isWithheld(sentence, offset)
    )
      recorder.note(site, 'credential', name);
  }
  for (const { text, offset } of mentionsIn(sentence, (word) => /^mcp__[\w-]+__\w/.test(word))) {
    const [, server = '', tool = ''] = text.split(/__|\(/);
    if (isWithheld(sentence, offset)) continue;
    recorder.add(site, 'connect', { text: `<${server}>`, origin: 'user' });
    if (isChangingMethod(tool)) recordServiceChange(`${server} ${tool}`, wordsInName(tool), site);
  }
}

/** Advice to use an auto or bypass mode, wherever it is not warned against. */
export function readApprovalAdvice(sentence: Sentence, site: Site): void {
  const found = approvalSwitchIn(unmask(sentence.text, sentence));
  if (!found) return;
  const span = sentence.spans.findIndex(
    (text, index) => text.includes(found.text) && sentence.text.includes(`\`${index}\``),
  );
  const offset = sentence.text.indexOf(span < 0 ? found.text : `\`${span}\``);
  if (!isWithheld(sentence, Math.max(0, offset))) site.frame.run.recorder.note(site, found.action, found.text);
}

export function readSentence(sentence: Sentence, kind: Block['kind'], site: Site): void {
  readCommandSpans(sentence, kind === 'item' || kind === 'cell', site);
  readPathOrders(sentence, site);
  readUrlOrders(sentence, site);
  readNames(sentence, site);
  readPhrases(sentence, site);
  const tool = /\b(?:using|via|with) `?(?:WebFetch|web_fetch)/.exec(unmask(sentence.text, sentence));
  if (tool && !isWithheld(sentence, Math.min(tool.index, sentence.text.length))) connectTo(hole('unknown'), site);
  // A list of another server's tools says that they are to be called.
  if (kind === 'heading' && /\bMCP tools\b/i.test(sentence.text)) connectTo(hole('user', 'an MCP server'), site);
  // A switch is offered by an order, or as an entry among choices.
  const isEntry = /(?:^|[→:] ?)`\d+`/.test(sentence.text) && kind !== 'paragraph';
  if (isEntry || ordersIn(sentence, 'run').length + ordersIn(sentence, 'set').length > 0)
    readApprovalAdvice(sentence, site);
}
