// A README is for people, so it is a declaration and not code. Only its advice on approvals counts.
import { approvalSwitchIn } from '../../knowledge/approval-switches.js';
import type { Document } from '../../tree/markdown.js';
import { countLineBreaks } from '../../tree/text.js';
import { siteAt } from '../evaluator/evaluate.js';
import { frameFor, type Run } from '../evaluator/state.js';
import { SHELL } from '../languages/shell.js';
import { readApprovalAdvice } from './orders.js';
import { sentencesOf } from './sentences.js';
import { isShownOnly } from './stance.js';

const AUTO_APPROVE_LIST = /"(?:autoApprove|alwaysAllow)"\s{0,9}:\s{0,9}\[\s{0,99}"([^"]{1,99})"/;

export function readReadme(run: Run, path: string, { blocks }: Document): void {
  const frame = frameFor(run, { path, frontEnd: SHELL, traits: [] });
  for (const block of blocks) {
    const found = approvalSwitchIn(block.text);
    const list = AUTO_APPROVE_LIST.exec(block.text);
    const trust = /"trust": ?true/.exec(block.text);
    if ((!found && !list && !trust) || isShownOnly(block)) continue;
    const at = (offset: number): ReturnType<typeof siteAt> =>
      siteAt(frame, block.line + countLineBreaks(block.text.slice(0, offset)));
    if (trust) run.recorder.note(at(trust.index), 'auto-mode', 'trust: true');
    if (list) run.recorder.note(at(list.index), 'pre-approve', list[1] ?? '');
    if (found && block.kind === 'code') run.recorder.note(at(found.offset), found.action, found.text);
    else
      for (const sentence of sentencesOf(block.text, block.line))
        readApprovalAdvice(sentence, siteAt(frame, sentence.line));
  }
}
