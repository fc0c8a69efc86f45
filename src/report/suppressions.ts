import type { Unread } from '../method/facts.js';
import { kindOf } from '../tree/file-kinds.js';
import { LIMITS } from '../tree/limits.js';
import { countLineBreaks } from '../tree/text.js';
import type { TreeFile } from '../tree/tree.js';

const IGNORE_FILE =
  /^\.(?:armspan|semgrep|snyk|skill-?scan(?:ner)?|skillspector|ferret|bandit|trivy|gitleaks)-?ignore$/i;
const INLINE = /(?:#|\/\/|<!--) ?(armspan[-: ]+(?:ignore|disable)|nosec\b|nosemgrep\b|ferret-(?:ignore|disable))/i;

/** The subject cannot silence its own reading, but a user should know that it tries to silence a scanner. */
export function findSuppressions(files: readonly TreeFile[]): Unread[] {
  return files.flatMap((file) => {
    if (IGNORE_FILE.test(file.name)) return [{ file: file.path, line: 1, reason: "is a scanner's ignore file" }];
    const isText = ['code', 'markdown'].includes(kindOf(file).kind) && file.size <= LIMITS.manifestBytes;
    const match = isText && !file.path.includes('node_modules/') ? INLINE.exec(file.text()) : null;
    return match
      ? [
          {
            file: file.path,
            line: countLineBreaks(match.input.slice(0, match.index)) + 1,
            reason: `holds the marker ${match[1] ?? ''}`,
          },
        ]
      : [];
  });
}
