import { callAt, literal, memberAt, nameAt, NOTHING, type Expr } from '../../ir.js';
import type { Scanner } from './scanner.js';
import { readStatements } from './statements.js';

export const VARIABLE = /\$(?:\{[^}\n]{1,200}\}|(?:[a-z]+:(?=\w))?[\p{L}\w]+|[?$^])/iuy;
export const STRING_START = /@["'][^\S\n]*\n|["'“”‘’]/y;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\n': '' };

/** Names have no letter case, and their scope is not told apart. */
export function variableName(written: string): string {
  return written
    .replace(/^[$@]\{?|\}$/g, '')
    .toLowerCase()
    .replace(/^(?:script|global|local|private|using):/, '')
    .replace(/^psitem$/, '_');
}

export function lowerVariable(written: string, scanner: Scanner): Expr {
  const name = variableName(written);
  const fromEnvironment = (variable: string): Expr => scanner.operation('variable', literal(variable));
  if (name.startsWith('env:')) return fromEnvironment(name.slice('env:'.length).toUpperCase());
  switch (name) {
    case 'true':
    case 'false':
      return { type: 'constant', value: name === 'true' };
    case 'null':
      return NOTHING;
    case 'home':
    case 'pwd':
      return fromEnvironment(name.toUpperCase());
    case 'psscriptroot':
      return scanner.operation('dirname', { type: 'own-file' });
    case 'pscommandpath':
    case 'myinvocation':
      return { type: 'own-file' };
    case 'profile':
      return literal('~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1');
    default:
      return nameAt(name, scanner.line);
  }
}

/** A backslash separates folders, unless the text is code. */
function textOf(parts: (string | Expr)[]): Expr {
  const isCode = parts.some((part) => typeof part === 'string' && /[\n"';]/.test(part));
  const plain = parts.map((part) => (typeof part === 'string' && !isCode ? part.replaceAll('\\', '/') : part));
  return { type: 'text', parts: plain.length > 0 ? plain : [''] };
}

/** Reads an escape, a variable or a subexpression; else one character. */
function readExpansion(scanner: Scanner): string | Expr {
  const escaped = scanner.takeHere(/`[^]/y)?.slice(1);
  if (escaped !== undefined) return ESCAPES[escaped] ?? escaped;
  if (scanner.takeHere(/\$\(/y)) return readStatements(scanner, /\)/y);
  const variable = scanner.takeHere(VARIABLE);
  return variable === undefined ? (scanner.takeHere(/[^]/y) ?? '') : lowerVariable(variable, scanner);
}

export function readString(scanner: Scanner): Expr {
  const opening = scanner.takeHere(STRING_START) ?? '';
  if (opening.startsWith("@'")) return literal(scanner.takeUntil("\n'@"));
  const isVerbatim = /^['‘’]/.test(opening);
  const [plain, doubled, closing] = opening.startsWith('@')
    ? [/[^`$\n]+/y, undefined, /\n?(?<=\n)"@/y]
    : isVerbatim
      ? [/[^'‘’]+/y, /['‘’]{2}/y, /['‘’]/y]
      : [/[^`$"“”]+/y, /["“”]{2}/y, /["“”]/y];
  const parts: (string | Expr)[] = [];
  while (!scanner.isDone) {
    const quote = doubled && scanner.takeHere(doubled);
    if (!quote && scanner.takeHere(closing)) return textOf(parts);
    parts.push(quote?.slice(1) ?? scanner.takeHere(plain) ?? readExpansion(scanner));
  }
  scanner.fault();
  return textOf(parts);
}

/** An argument without quotes around it, such as `$env:TEMP\a` or `--name="b"`. */
export function readBareWord(scanner: Scanner, start?: Expr): Expr {
  const parts: (string | Expr)[] = start ? [start] : [];
  while (scanner.peek(/(?!`\r?\n)[^\s;|&(){},]/y)) {
    if (scanner.peek(STRING_START)) parts.push(readString(scanner));
    else parts.push(scanner.takeHere(/[^\s;|&(){},`$"'“”‘’]+/y) ?? readExpansion(scanner));
  }
  return start && parts.length === 1 ? start : textOf(parts);
}

export function callMethod(object: Expr, name: string, values: Expr[], line: number): Expr {
  return callAt(memberAt(object, name, line), values, { line, endLine: line });
}
