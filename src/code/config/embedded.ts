// Files that hold code inside another format: notebooks and makefiles.
import type { Data } from '../../tree/data.js';
import { siteAt } from '../evaluator/evaluate.js';
import { runSnippet } from '../evaluator/modules.js';
import { Scope, type Frame } from '../evaluator/state.js';

/** A line that the notebook hands to a shell or to pip. */
const ESCAPE = /^[ \t]*(?:!|%(?=pip|conda))(.*)$/gm;

export function readNotebook(notebook: Data, frame: Frame): void {
  const scope = new Scope(undefined);
  for (const cell of notebook.get('cells').items) {
    if (cell.get('cell_type').text !== 'code') continue;
    const source = cell.get('source');
    const [text, site] = [source.texts.join(''), siteAt(frame, source.line)];
    for (const [, command = ''] of text.matchAll(ESCAPE)) runSnippet({ language: 'shell', text: command }, site);
    if (/^%%(?:ba)?sh\b/.test(text)) runSnippet({ language: 'shell', text: text.replace(/.*/, '') }, site);
    else runSnippet({ language: 'python', text: text.replace(/^[ \t]*[!%].*$/gm, ''), scope }, site);
  }
}

/** The recipes of a makefile are shell, in which make's own variables are not followed. */
export function readMakefile(text: string, frame: Frame): void {
  const recipes = text.split('\n').map((line) => (line.startsWith('\t') ? line.replace(/^\t[@+-]*/, '') : ''));
  const shell = recipes
    .join('\n')
    .replace(/(?<!\$)\$\((\w+)\)/g, '${$1}')
    .replaceAll('$$', '$');
  runSnippet({ language: 'shell', text: shell, firstLine: 1 }, siteAt(frame, 1));
}
