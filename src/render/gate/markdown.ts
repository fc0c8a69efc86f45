import { formatLocation } from '../../method/cells.js';
import { blocks, code, document, table, text } from '../markdown/text.js';
import { count } from '../wording.js';
import type { Item, View } from './view.js';

/** GitHub refuses a comment of more than 65,536 characters. */
const ROOM = 60_000;
const LONGEST_TEXT = 400;

const clip = (value: string): string => (value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value);

function rowOf({ label, tone, text: what, at, excerpt }: Item): string[] {
  const evidence = [at ? formatLocation(at) : '', excerpt ?? ''].filter(Boolean).map((part) => code(clip(part)));
  return [tone === 'bad' ? `**${label}**` : label, text(clip(what)), evidence.join('<br>')];
}

export function renderMarkdown({ verdict, summary, sections, notes, method }: View): string {
  let room = ROOM;
  let hidden = 0;
  const shown = sections.map(({ title, detail, items }) => {
    const heading = blocks(`#### ${text(clip(title))}`, text(clip(detail)));
    room -= heading.length + 100;
    const rows = items.map(rowOf).filter((row) => (room -= row.join(' | ').length + 5) > 0);
    hidden += items.length - rows.length;
    return room > 0 || rows.length > 0 ? blocks(heading, table(['', 'What', 'Evidence'], rows)) : '';
  });
  return document(
    `### armspan: ${verdict}`,
    text(summary),
    ...shown,
    room > 0 ? '' : `There is no room for ${count(hidden, 'more row')}; \`--json\` lists everything.`,
    ...notes.map((note) => text(clip(note))),
    `<sub>Levels show capability, not guilt. ${method}</sub>`,
  );
}
