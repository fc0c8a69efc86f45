import { read, RIGHTS } from '../../src/index.js';
import { folderOf, type Files } from './folder.js';

export const skillText = (body = '', fields = '') =>
  `---\nname: sample\ndescription: A sample.\n${fields}---\n\n${body}\n`;

/** A skill whose SKILL.md has this body. */
export const skill = (body: string, files: Files = {}): Files => ({ 'SKILL.md': skillText(body), ...files });

/** An MCP server package with these files. */
export const server = (files: Files, readme = 'An MCP server.'): Files => ({
  'package.json': JSON.stringify({ name: 'sample-mcp', version: '1.0.0' }),
  'README.md': readme,
  ...files,
});

export async function readOne(files: Files, options = {}) {
  const { subjects } = await read(folderOf(files), options);
  if (subjects.length !== 1) throw new Error(`expected one subject, found ${subjects.length}`);
  return subjects[0];
}

/** The Code levels that are not 0, with `null` for "?". */
export async function levelsOf(files: Files) {
  const { code } = await readOne(files);
  return Object.fromEntries(
    RIGHTS.filter((right) => code[right].level !== 0).map((right) => [right, code[right].level]),
  );
}

/** Every fact as `action target`. */
export async function factsOf(files: Files) {
  return (await readOne(files)).facts.map(({ action, target }) => `${action} ${target.text}`);
}
