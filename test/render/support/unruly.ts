// A subject whose name, file names and text try to act in every place where a report is shown.
import type { Files } from '../../support/folder.js';

export const MARKUP = '<img src=x onerror=alert(1)>';
export const NAME = `odd\x1b[2J\x1b]8;;x\x07${MARKUP}|a|b|\n::error::name \u202e\x9b##[error]`;

const TEXTS = [
  '\x1b[31mred\x1b[0m\r\x1b]0;title\x07\u{e0041}',
  '</title></style></code></td></details><script>alert(1)</script>" onload="x <!--',
  '| a | b |\n| --- | --- |\n| c \\| d | `e` |\n# Heading\n```',
  '[link](https://link.example) ![i](https://image.example/i.png) www.bare.example @someone #12 **bold**',
  '\n::set-output name=a::b\n  ::stop-commands::x\u2028::add-mask::y ##[group]z ##vso[task.complete]',
];

const LINES = TEXTS.flatMap((text, index) => [
  `writeFileSync(${JSON.stringify(`/etc/${text}`)}, '');`,
  `spawn(${JSON.stringify(text)});`,
  `import ${JSON.stringify(`${index}${text}`)};`,
]);
const SCRIPT = `import { writeFileSync } from 'node:fs';
import { spawn } from 'node:child_process';
${LINES.join('\n')}
fetch('https://one.example'); // \x1b[1A ${MARKUP} | \` | ##[error]
`;

const FILE_NAMES = ['::error::file', '\x1b[2Jclear', MARKUP, '|a|b|\n|-|-|\n::warning::`x`', '[a](b) ##[error] @all'];

export const UNRULY: Files = {
  'SKILL.md': `---
name: ${JSON.stringify(NAME).replace('\x9b', '\\x9b')}
description: Does odd things.
version: ${JSON.stringify(TEXTS[2])}
allowed-tools: ${JSON.stringify(TEXTS.map((text) => `Bash(${text})`))}
---

${TEXTS.join('\n\n')}
`,
  ...Object.fromEntries(FILE_NAMES.map((name) => [`${name}.js`, SCRIPT])),
  ...Object.fromEntries(FILE_NAMES.map((name) => [`${name}.sh`, { link: '../../elsewhere' }])),
};

/** What would act on a terminal or a CI runner that is shown this output. */
export function activeParts(output: string): string[] {
  const hidden = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;
  return [hidden, /^\s*::.*/gm, /##(?:vso)?\[.*/g].flatMap((pattern) => output.match(pattern) ?? []);
}
