import type { Claim, Statement } from '../method/statements.js';
import { normalisePath } from '../method/paths.js';
import type { Data } from '../tree/data.js';

/** Takes the statements of one manifest. */
export class Collector {
  constructor(
    private readonly file: string,
    private readonly statements: Statement[],
  ) {}

  add(claim: Claim, value: string, { line }: { line: number }): void {
    this.statements.push({ claim, value, at: { file: this.file, line } });
  }

  /** One statement for each text of a list. */
  addEach(claim: Claim, list: Data, convert: (text: string) => string = (text) => text): void {
    for (const item of list.items) if (item.text) this.add(claim, convert(item.text), item);
  }

  addUrl(url: Data): void {
    const host = /^[a-z]+:\/\/(?:[^/@]*@)?([^/?#]+)/i.exec(url.text ?? '')?.[1];
    if (host !== undefined) this.add('host', host, url);
  }
}

/** A path of a manifest, in which a template stands for what the user sets. */
export function declaredPath(text: string): string {
  const path = text.replace(/^\$\{?HOME\}?/, '~').replace(/\$?\{\{?([^{}|]*)[^{}]*\}\}?/g, '<$1>');
  return normalisePath(path);
}

/** The rules of an `allowed-tools` value: a list, or a string split at commas and spaces outside parentheses. */
export function toolRules(value: Data): { rule: string; line: number }[] {
  return value.items.flatMap(({ text = '', line }) => {
    const rules: string[] = [''];
    let depth = 0;
    for (const character of text) {
      if (character === '(') depth++;
      if (character === ')') depth = Math.max(0, depth - 1);
      rules.push(depth === 0 && /[\s,[\]"']/.test(character) ? '' : `${rules.pop() ?? ''}${character}`);
    }
    return rules.filter((rule) => rule !== '' && rule !== '-').map((rule) => ({ rule, line }));
  });
}
