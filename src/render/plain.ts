// A subject's text is data in every output. Nothing of it may act on a terminal or a CI runner.

/** Controls, direction overrides, invisible tags and line separators. Joiners stay, as emoji and many scripts need them. */
const ACTIVE =
  /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e01ef}]/gu;

/** Others' text as one inert line, with what is hidden in it spelled out. */
export function plain(text: string): string {
  return text
    .replace(/[\t\n]/g, ' ')
    .replace(ACTIVE, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}

/** CI runners obey `::name` at the start of a line, and `##[name]` or `##vso[name]` anywhere in one. */
export function withoutRunnerCommands(output: string): string {
  // eslint-disable-next-line no-control-regex -- our own colour codes may stand before the colons
  return output.replace(/^((?:[^\S\n]|\x1b\[\d+m)*):(?=:)/gm, '$1: ').replace(/##(?=(?:vso|teamcity)?\[)/g, '## ');
}

/** JSON that parses to the same value, and is inert when printed. */
export function toJson(value: unknown): string {
  const escape = (text: string): string =>
    text
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join('');
  const json = JSON.stringify(value, undefined, 2).replace(ACTIVE, (character) =>
    character === '\n' ? character : escape(character),
  );
  return `${json.replace(/#(?=(?:vso|teamcity)?\[)/g, escape)}\n`;
}
