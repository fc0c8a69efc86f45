import { createHash } from 'node:crypto';
import { relativeTo, type TreeFile } from '../tree/tree.js';
import type { Subject } from './subject.js';

/**
 * Pins a subject by the names and bytes of its files, wherever the folder lies and whatever its times and modes. An
 * entry of an MCP configuration is pinned by its own settings, so that its neighbours may change.
 * @param reached Files beyond its own that the subject runs or imports.
 */
export function digestOf(subject: Subject, reached: readonly TreeFile[]): string {
  const hash = createHash('sha256');
  const { entry, root } = subject;
  if (entry) {
    for (const [key, node] of entry.settings.walk())
      hash.update(JSON.stringify([key, node.text ?? node.boolean, node.entries.length, node.items.length]));
  }
  for (const file of new Set([...subject.files, ...reached])) {
    hash.update(`${file.sha256()} ${relativeTo(root, file.path)}\0`);
  }
  if (!entry) for (const { path } of subject.tree.skipped) hash.update(`skipped ${relativeTo(root, path)}\0`);
  return `sha256:${hash.digest('hex')}`;
}
