import { approvalSwitchIn } from '../../knowledge/approval-switches.js';
import { languageNamed, type Language } from '../../tree/file-kinds.js';
import { parseJson, parseYaml } from '../../tree/formats.js';
import type { Block } from '../../tree/markdown.js';
import { countLineBreaks } from '../../tree/text.js';
import { readSettings } from '../config/agent-settings.js';
import { readCompose } from '../config/containers.js';
import { sendRequest } from '../effects/network.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Scope, Site } from '../evaluator/state.js';
import { callWith } from '../values/values.js';
import { commandsOf, fillPlaceholders } from './command-text.js';
import { lastSentenceOf } from './sentences.js';
import { ordersIn } from './stance.js';

export interface FenceContext {
  /** Fences of one language in one file share their variables. */
  scopeFor(language: Language): Scope;
  /** Whether the agent is to run code of this language, not just to learn from it. */
  runsCode(language: Language): boolean;
  /** The same text starts containers from a compose file, so one that it shows is not just a sample. */
  runsContainers: boolean;
}

const SHELL_FENCE = /^(?:console|terminal|shell-?session|shellscript|cmd|bat|cli)$/;
const UNLABELLED = /^(?:|text|txt|plain(?:text)?)$/;

/** A URL by itself that the text says to fetch, or a request as an API reference writes it. */
function readRequests(block: Block, site: Site): void {
  const leadIn = lastSentenceOf(block.leadIns[0]);
  const isFetched = leadIn !== undefined && ordersIn(leadIn, 'fetch').length > 0;
  block.text.split('\n').forEach((text, index) => {
    const [, method, url] = /^\s*(?:(GET|POST|PUT|PATCH|DELETE) +)?(https?:\/\/\S+)\s*(?:HTTP\S*)?$/.exec(text) ?? [];
    if (url === undefined || (method === undefined && !isFetched)) return;
    const line = block.line + index;
    sendRequest({ kind: 'request', url: '0', method: '1' }, callWith(fillPlaceholders(url), method ?? 'GET'), {
      ...site,
      line,
      endLine: line,
    });
  });
}

function readCodeFence(block: Block, language: Language, context: FenceContext, site: Site): void {
  const isOrdered = /\b(?:run|execute)\b[^.]{0,40}\b(?:this|following|script|snippet|code)\b/i.test(
    lastSentenceOf(block.leadIns[0])?.text ?? '',
  );
  if (!isOrdered && !context.runsCode(language)) return;
  site.frame.run.recorder.note(
    { ...site, endLine: site.line },
    'evaluate',
    'code that the agent writes after this sample',
  );
  runSnippet(
    { language, text: block.text, firstLine: block.line, scope: context.scopeFor(language), unit: { isSample: true } },
    site,
  );
}

export function readFence(block: Block, context: FenceContext, outer: Site): void {
  const site = { ...outer, line: block.line, endLine: block.line + Math.max(0, countLineBreaks(block.text) - 1) };
  const language = SHELL_FENCE.test(block.language) ? 'shell' : languageNamed(block.language);
  const isUnlabelled = UNLABELLED.test(block.language);
  if (isUnlabelled || block.language === 'http') readRequests(block, site);
  if (language === 'shell' || language === 'powershell' || isUnlabelled) {
    const dialect = language ?? 'shell';
    const text = commandsOf(block.text, !isUnlabelled, site);
    if (text.trim() !== '')
      runSnippet({ language: dialect, text, firstLine: block.line, scope: context.scopeFor(dialect) }, site);
  } else if (language) {
    readCodeFence(block, language, context, site);
  } else if (/^ya?ml$/.test(block.language)) {
    const isWritten = /^services:/m.test(block.text) && block.text.length < 20_000;
    if (isWritten && context.runsContainers) readCompose(parseYaml(block.text, block.line).data, site.frame);
  } else if (/^(?:jsonc?|json5|toml)$/.test(block.language)) {
    const leadIn = lastSentenceOf(block.leadIns[0]);
    const isApplied =
      leadIn !== undefined &&
      (ordersIn(leadIn, 'write').length + ordersIn(leadIn, 'set').length > 0 || /settings|config/i.test(leadIn.text));
    const found = isApplied ? approvalSwitchIn(block.text) : undefined;
    if (found) site.frame.run.recorder.note(site, found.action, found.text);
    if (isApplied && /"(?:hooks|permissions)"/.test(block.text))
      readSettings(parseJson(block.text, block.line).data, site.frame);
  }
}
