import { byLocation } from '../code/effects/recorder.js';
import type { Fact, Location } from '../method/facts.js';
import { LIMITS } from '../tree/limits.js';
import { redact } from '../tree/redact.js';
import type { FileTree } from '../tree/tree.js';

const WIDTH = 160;

function linesOf(path: string, tree: FileTree): string[] {
  const file = tree.find(path);
  return file && file.size <= LIMITS.fileBytes ? file.text().split('\n') : [];
}

/**
 * A request in a wrapper is best shown at the call that names its host: that is the line an update adds. The route
 * then goes on to the request itself.
 */
export function atNamingCalls(facts: readonly Fact[], tree: FileTree): Fact[] {
  const linesByPath = new Map<string, string[]>();
  const names = ({ file, line }: Location, host: string): boolean => {
    const lines = linesByPath.get(file) ?? linesOf(file, tree);
    linesByPath.set(file, lines);
    const text = lines[line - 1] ?? '';
    return text.length < 4 * WIDTH && text.includes(host);
  };
  const moved = facts.map((fact): Fact => {
    const { action, target, route, at } = fact;
    const isWrapped = action === 'connect' && target.origin === 'literal' && route && !names(at, target.text);
    const call = isWrapped ? route.findLast((step) => names(step, target.text)) : undefined;
    if (!call || !route) return fact;
    return {
      ...fact,
      at: { file: call.file, line: call.line },
      route: [...route, { name: 'the request', file: at.file, line: at.line }],
    };
  });
  return moved.sort(byLocation);
}

/** Gives the source line of a fact. Facts come sorted by file, so one file's lines are held at a time. */
export function excerptFinder(tree: FileTree): (fact: Fact) => string {
  let held = { path: '', lines: [''] };
  return ({ at, target }) => {
    if (held.path !== at.file) held = { path: at.file, lines: linesOf(at.file, tree) };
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
