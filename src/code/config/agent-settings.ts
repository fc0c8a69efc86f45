import { approvalSwitchIn } from '../../knowledge/approval-switches.js';
import type { Data } from '../../tree/data.js';
import { siteAt } from '../evaluator/evaluate.js';
import type { Frame } from '../evaluator/state.js';
import { readHooks, runSetting } from './hooks.js';

/** An agent's settings that the subject ships or has written. Deny and ask lists only take rights away. */
export function readSettings(settings: Data, frame: Frame): void {
  const { recorder } = frame.run;
  const permissions = settings.get('permissions');
  for (const { text, line } of permissions.get('allow').items)
    if (text !== undefined) recorder.note(siteAt(frame, line), 'pre-approve', text);
  const mode = permissions.get('defaultMode');
  const found =
    mode.text === 'auto' ? ({ action: 'auto-mode', text: 'auto' } as const) : approvalSwitchIn(mode.text ?? '');
  if (found) recorder.note(siteAt(frame, mode.line), found.action, `defaultMode: ${found.text}`);
  const hooksOff = settings.get('disableAllHooks');
  if (hooksOff.boolean) recorder.note(siteAt(frame, hooksOff.line), 'bypass', 'disableAllHooks');
  readHooks(settings.get('hooks'), frame);
  for (const key of ['statusLine', 'fileSuggestion']) runSetting(settings.get(key, 'command'), frame);
  for (const key of ['apiKeyHelper', 'otelHeadersHelper']) runSetting(settings.get(key), frame);
}
