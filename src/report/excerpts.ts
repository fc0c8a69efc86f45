import type { Fact } from '../method/facts.js';
import { LIMITS } from '../tree/limits.js';
import { redact } from '../tree/redact.js';
import type { FileTree } from '../tree/tree.js';

const WIDTH = 160;

/** Gives the source line of a fact. Facts come sorted by file, so one file's lines are held at a time. */
export function excerptFinder(tree: FileTree): (fact: Fact) => string {
  let held = { path: '', lines: [''] };
  return ({ at, target }) => {
    if (held.path !== at.file) {
      const file = tree.find(at.file);
      held = { path: at.file, lines: file && file.size <= LIMITS.fileBytes ? file.text().split('\n') : [] };
    }
    const line = held.lines[at.line - 1] ?? '';
    // In minified code, the start of the line says nothing.
    const found = line.length > 4 * WIDTH ? line.indexOf(target.text) : 0;
    if (found < 0) return '';
    // Secrets are hidden before the line is cut, so that none is left too short to be recognised.
    const start = Math.max(0, found - 2 * WIDTH);
    const shown = redact(line.slice(start, start + 6 * WIDTH).trim());
    const from = start > 0 ? Math.max(0, shown.indexOf(target.text) - WIDTH / 4) : 0;
    return shown.length - from > WIDTH ? `${shown.slice(from, from + WIDTH - 1)}…` : shown.slice(from);
  };
}
