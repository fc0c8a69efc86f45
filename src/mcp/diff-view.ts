// What the `diff` tool shows of a comparison.
import type { Change, Diff, SubjectDiff } from '../gate/types.js';
import { formatLocation } from '../method/cells.js';
import { viewOfDiff } from '../render/gate/view.js';
import { footnoteOf } from '../render/outline.js';
import { pageOf, untrusted } from './result.js';

/** Gains come first, so that the first page holds them however many dependencies moved. */
const ORDER = ['more', 'unknown', 'less', 'same'] as const;

interface Row {
  reach: (typeof ORDER)[number];
  topic: Change['topic'] | 'subject';
}

function rowsOf({ name: subject, status, new: now, changes }: SubjectDiff): Row[] {
  const rows = changes.map(({ reach, topic, summary, at, excerpt }): Row => {
    const line = reach === 'more' ? (excerpt ?? undefined) : undefined;
    return { reach, topic, ...untrusted({ subject, summary, at: at ? formatLocation(at) : undefined, line }) };
  });
  const row = (reach: Row['reach'], topic: Row['topic'], summary: string): Row => ({
    reach,
    topic,
    ...untrusted({ subject, summary }),
  });
  if (status === 'added' || status === 'removed' || status === 'changed')
    rows.unshift(row('same', 'subject', status === 'changed' ? 'changed with the same reach' : status));
  if (now && now.unread > 0)
    rows.push(row('unknown', 'unread', `parts not read, where a change would not show: ${now.unread}`));
  return rows;
}

export function viewOfChanges(diff: Diff, offset: number): object {
  const { verdict, summary } = viewOfDiff(diff);
  const strays = diff.unread.map(({ file, reason }): Row => ({
    reach: 'more',
    topic: 'unread',
    ...untrusted({ summary: `${file} ${reason}` }),
  }));
  const rows = [...diff.subjects.flatMap(rowsOf), ...strays];
  const { items, ...paging } = pageOf(
    rows.sort((a, b) => ORDER.indexOf(a.reach) - ORDER.indexOf(b.reach)),
    offset,
  );
  return { note: footnoteOf(diff), verdict, grew: diff.grew, summary, ...paging, changes: items };
}
