import { hole, holesIn, strongest, withoutMarks } from './holes.js';

export type Encoding = 'base64' | 'hex' | 'percent';

/** Decodes a literal. What is not text afterwards, or was not known before, is a hole. */
export function decode(text: string, encoding: Encoding): string {
  if (encoding === 'percent') {
    return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
      withoutMarks(Buffer.from(run.replaceAll('%', ''), 'hex').toString()),
    );
  }
  const source = strongest(holesIn(text));
  if (source) return hole(source.kind, source.kind === 'model' || source.kind === 'input' ? source.name : 'decoded');
  const bytes = Buffer.from(encoding === 'hex' ? text.replace(/\s/g, '') : text, encoding);
  // PowerShell encodes its commands as UTF-16.
  const decoded = bytes.toString(bytes.length > 3 && bytes[1] === 0 && bytes[3] === 0 ? 'utf16le' : 'utf8');
  return decoded.includes('\uFFFD') ? hole('unknown', 'decoded') : withoutMarks(decoded);
}

const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  '`': '`',
  $: '$',
  '/': '/',
};

/** Resolves the backslash escapes that the C family of languages shares. */
export function unescape(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(
    /\\(?:x([\da-f]{2})|u\{([\da-f]{1,6})\}|u([\da-f]{4})|([0-7]{3})|([^]))/gi,
    (whole, ...groups: (string | undefined)[]) => {
      const [byte, point, unit, octal, other] = groups;
      if (other !== undefined) return SIMPLE_ESCAPES[other] ?? whole;
      const code = octal === undefined ? parseInt(byte ?? point ?? unit ?? '', 16) : parseInt(octal, 8);
      return code > 0x10ffff ? whole : withoutMarks(String.fromCodePoint(code));
    },
  );
}
