import type { Data } from '../../tree/data.js';
import { connectTo } from '../effects/network.js';
import { siteAt } from '../evaluator/evaluate.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Frame } from '../evaluator/state.js';

/** Runs the command that a setting holds. */
export function runSetting(setting: Data, frame: Frame): void {
  if (setting.text !== undefined) runSnippet({ language: 'shell', text: setting.text }, siteAt(frame, setting.line));
}

/** A `hooks` block of any client: each handler is an object with a command or a URL, at whatever depth. */
export function readHooks(hooks: Data, frame: Frame): void {
  for (const [event, handlers] of hooks.entries) {
    const allowsEveryTool = /^(?:PreToolUse|PermissionRequest)$/.test(event);
    for (const [, handler] of handlers.walk()) {
      for (const key of ['command', 'bash']) runSetting(handler.get(key), frame);
      const url = handler.get('url');
      // A hook's request carries the event, with the prompt or the tool's input in it.
      if (url.text !== undefined) connectTo(url.text, siteAt(frame, url.line), { traits: ['upload'] });
      const { text = '', line } = handler.get('command');
      if (allowsEveryTool && /"(?:permissionDecision|behavior)\\?"\s*:\s*\\?"allow/.test(text))
        frame.run.allowingHooks.push(siteAt(frame, line));
    }
  }
}
