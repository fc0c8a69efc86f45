import { block, derived, literal, literalText, memberAt, NOTHING, type Expr, type Field } from '../../ir.js';
import type { Scanner } from './scanner.js';
import { readScriptBlock, readStatement, readStatements } from './statements.js';
import { callMethod, lowerVariable, readString, STRING_START, VARIABLE } from './strings.js';

/** Binary operators, from the loosest to the tightest. */
const LEVELS = [
  /-(?:and|or|xor)\b|\?\?(?!=)/iy,
  /-(?:[ci]?(?:eq|ne|[gl][te]|(?:not)?(?:like|match|contains|in)|replace|split)|is(?:not)?|as|join|b(?:and|x?or)|sh[lr])\b/iy,
  /[+-](?![=a-z+-])/iy,
  /[*/%](?![=>])|-f\b|\.\./iy,
];
/** The evaluator's names for methods of strings and lists. */
const METHODS: Readonly<Record<string, string>> = {
  tostring: 'toString',
  tolower: 'lower',
  toupper: 'upper',
  startswith: 'startsWith',
  contains: 'includes',
  addrange: 'extend',
};
/** Properties of a file's or a command's object that give its path, which is how the evaluator holds it. */
const PATH_PROPERTY = /^(?:fullname|providerpath|mycommand|definition|source)$/;

export const listOf = (values: Expr[]): Expr => ({ type: 'list', items: values.map((value) => ({ value })) });
export const valuesOf = (expr: Expr): Expr[] => (expr.type === 'list' ? expr.items.map(({ value }) => value) : [expr]);

/** Reads a type or an attribute from after its `[`, and gives its name. */
export function readTypeName(scanner: Scanner): string {
  const name = scanner.take(/[\w.+`]+/y) ?? '';
  for (let depth = 1; depth > 0 && !scanner.skip(true).isDone;) {
    if (scanner.peek(STRING_START)) readString(scanner);
    else if (scanner.peek(/\{/y)) readScriptBlock(scanner);
    else depth += { '[': 1, ']': -1 }[scanner.takeHere(/[^]/y) ?? ''] ?? 0;
  }
  return name.toLowerCase();
}

function readHashtable(scanner: Scanner): Expr {
  const { line } = scanner;
  const fields: Field[] = [];
  while (!scanner.take(/\}/y, true)) {
    if (scanner.take(/;/y, true)) continue;
    const written = scanner.take(/[\w.-]+/y, true);
    const key = written === undefined ? readUnary(scanner.skip(true)) : literal(written);
    if (!scanner.take(/=/y)) {
      scanner.fault();
      break;
    }
    const name = literalText(key)?.toLowerCase();
    fields.push({ key: name === undefined ? key : literal(name), value: readStatement(scanner.skip(true)) });
  }
  return { type: 'record', fields, line };
}

function readPrimary(scanner: Scanner): Expr {
  if (scanner.peek(STRING_START)) return readString(scanner);
  if (scanner.takeHere(/@\{/y)) return readHashtable(scanner);
  if (scanner.peek(/\{/y)) return readScriptBlock(scanner);
  const bracket = scanner.takeHere(/[$@]?\(/y);
  if (bracket) {
    const { body } = readStatements(scanner, /\)/y);
    if (bracket === '@(')
      return { type: 'list', items: body.map((value) => ({ value, spread: value.type !== 'text' })) };
    return body.length === 1 ? (body[0] ?? NOTHING) : block(body);
  }
  const variable = scanner.takeHere(VARIABLE);
  if (variable) return lowerVariable(variable, scanner);
  const number = scanner.takeHere(/0x[\da-f]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e\d+|[kmgt]b|[dl])?/iy);
  if (number === undefined) scanner.fault();
  return Number.isNaN(Number(number)) ? derived() : { type: 'constant', value: Number(number) };
}

function readCallArguments(scanner: Scanner): Expr[] {
  const values: Expr[] = [];
  if (scanner.take(/\)/y, true)) return values;
  do values.push(readExpression(scanner.skip(true), false));
  while (scanner.take(/,/y, true));
  scanner.expect(/\)/y);
  return values;
}

/** A value with the members, calls and indexes that follow it. */
export function readPostfix(scanner: Scanner, start = readPrimary(scanner)): Expr {
  for (let object = start; ;) {
    const { line } = scanner;
    if (scanner.takeHere(/\??\[/y)) {
      const key = readExpression(scanner.skip(true));
      const name = literalText(key)?.toLowerCase();
      object = { type: 'member', object, key: name === undefined ? key : literal(name), line };
      scanner.expect(/\]/y);
    } else if (scanner.takeHere(/(?:\??\.|::)(?=[\w$"'(])|\.\r?\n\s*/y)) {
      const written = scanner.takeHere(/\w+/y);
      const key = written === undefined ? readPrimary(scanner) : literal(written);
      const name = literalText(key)?.toLowerCase();
      if (name === undefined) object = { type: 'member', object, key, line };
      else if (scanner.peek(/\{/y)) object = callMethod(object, name, [readScriptBlock(scanner)], line);
      else if (scanner.takeHere(/\(/y))
        object = callMethod(
          object,
          Object.hasOwn(METHODS, name) ? (METHODS[name] ?? name) : name,
          readCallArguments(scanner),
          line,
        );
      else if (!PATH_PROPERTY.test(name) && !(name === 'path' && object.type !== 'name'))
        object = memberAt(object, name.replace(/^directory(?:name)?$/, 'parent'), line);
    } else {
      scanner.takeHere(/\+\+|--/y);
      return object;
    }
  }
}

function readUnary(scanner: Scanner): Expr {
  const { line } = scanner.skip();
  const operator = scanner.takeHere(/-(?:not|bnot|join|split)\b|\+\+|--|[!,+-]/iy)?.toLowerCase();
  if (operator !== undefined) {
    const operand = readUnary(scanner.skip(true));
    if (operator === '-join') return callMethod(operand, 'join', [literal('')], line);
    if (operator === '-' && operand.type === 'constant') return { type: 'constant', value: -Number(operand.value) };
    return operator === '!' || operator === '-not' ? { type: 'not', operand } : operand;
  }
  if (!scanner.takeHere(/\[/y)) return readPostfix(scanner);
  const type = readTypeName(scanner);
  if (!scanner.skip().peek(/[$@(["'\d{]/y)) return readPostfix(scanner, scanner.typeNamed(type));
  const operand = readUnary(scanner);
  return type === 'char' && operand.type === 'constant' ? scanner.operation('character', operand) : operand;
}

function lowerOperator(operator: string, left: Expr, right: Expr, line: number): Expr {
  const name = operator.toLowerCase().replace(/^-(?:c(?!ontains)|i(?![ns]$|snot))?/, '');
  switch (name) {
    case 'eq':
    case 'ne': {
      // Comparing with nothing asks whether a setting is absent.
      const other = left === NOTHING ? right : right === NOTHING || literalText(right) === '' ? left : undefined;
      if (other) return name === 'eq' ? { type: 'not', operand: other } : other;
      return { type: 'binary', operator: name === 'eq' ? '==' : '!=', left, right };
    }
    case '+':
    case 'and':
    case 'or':
    case 'in':
      return { type: 'binary', operator: name, left, right };
    case '??':
      return { type: 'binary', operator: 'or', left, right };
    case 'contains':
      return { type: 'binary', operator: 'in', left: right, right: left };
    case 'f':
      return callMethod(left, 'format', valuesOf(right), line);
    case 'join':
    case 'split':
    case 'replace':
      return callMethod(left, name, valuesOf(right), line);
    case 'as':
      return left;
    default:
      return derived(left, right);
  }
}

function readBinary(scanner: Scanner, level: number, takesCommas: boolean): Expr {
  const operators = LEVELS[level];
  if (!operators) {
    const values = [readUnary(scanner)];
    while (takesCommas && scanner.take(/,/y)) values.push(readUnary(scanner.skip(true)));
    return values.length > 1 ? listOf(values) : (values[0] ?? NOTHING);
  }
  let left = readBinary(scanner, level + 1, takesCommas);
  for (let operator; (operator = scanner.take(operators));)
    left = lowerOperator(operator, left, readBinary(scanner.skip(true), level + 1, takesCommas), scanner.line);
  return left;
}

/** @param takesCommas False where a comma separates arguments, and makes no array. */
export function readExpression(scanner: Scanner, takesCommas = true): Expr {
  const test = readBinary(scanner, 0, takesCommas);
  if (!scanner.take(/\?(?=\s)/y)) return test;
  const then = readExpression(scanner.skip(true), false);
  scanner.expect(/:/y);
  return { type: 'if', test, then, otherwise: readExpression(scanner.skip(true), false) };
}
