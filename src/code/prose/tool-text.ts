import { isProgram } from '../../subjects/subject.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Site } from '../evaluator/state.js';
import { stringsIn, type Value } from '../values/values.js';
import { fillPlaceholders, looksLikeCommand } from './command-text.js';
import { pathsIn, readPathOrders } from './orders.js';
import { SPAN_MARK, sentencesOf } from './sentences.js';
import { isWithheld } from './stance.js';

const LONGEST_TEXT = 20_000;
const ORDERS_COMMAND = /\b(?:run|execute):? $|^(?:then |first,? |now )?(?:run|install|execute)\b[^`]*: $/i;

/**
 * A tool's description or result is read by the model, so an order in it counts. A description is also written in the
 * imperative ("Delete a file"), so only commands to run, and places in the user's home, are taken as orders.
 */
export function readToolText(value: Value | undefined, outer: Site): void {
  const { run, unit } = outer.frame;
  if (value === undefined || !isProgram(run.subject) || unit.traits.includes('ordered')) return;
  const site: Site = { ...outer, frame: { ...outer.frame, unit: { ...unit, traits: ['ordered', 'stated'] } } };
  for (const text of stringsIn(value).slice(0, 12)) {
    if (!/[`~]|\brun\b/.test(text) || run.toolTexts.has(text)) continue;
    run.toolTexts.add(text);
    const ordersInstall = /\b(?:must|need to) (?:first )?(?:install|run)\b/i.test(text);
    const [, listed] =
      /\brun(?: (?:the following|this)(?: command)?:\s+(?!`)|\b[^\n]{0,80}\s+```\w*\s+)([^\n`]{1,300})/i.exec(text) ??
      [];
    if (listed !== undefined && looksLikeCommand(listed, site))
      runSnippet({ language: 'shell', text: fillPlaceholders(listed) }, site);
    for (const sentence of sentencesOf(text.slice(0, LONGEST_TEXT), site.line)) {
      if (pathsIn(sentence).every(({ text: path }) => path.startsWith('~'))) readPathOrders(sentence, site);
      for (const { index, 1: number } of sentence.text.matchAll(SPAN_MARK)) {
        const command = fillPlaceholders(sentence.spans[Number(number)] ?? '');
        const before = sentence.text.slice(0, index);
        const isOrdered =
          (ORDERS_COMMAND.test(before) || (ordersInstall && before.endsWith(': '))) && !isWithheld(sentence, index);
        if (isOrdered && looksLikeCommand(command, site)) runSnippet({ language: 'shell', text: command }, site);
      }
    }
  }
}
