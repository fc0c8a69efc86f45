import {
  block,
  declare,
  derived,
  literal,
  NOTHING,
  type Expr,
  type FunctionExpr,
  type Parameter,
  type Pattern,
} from '../../ir.js';
import { lowerChain, type Branch } from '../branches.js';
import { readCommand, readRedirection } from './commands.js';
import { readExpression, readPostfix, readTypeName } from './expressions.js';
import type { Scanner } from './scanner.js';
import { readBareWord, VARIABLE, variableName } from './strings.js';

const KEYWORD =
  /(?:if|foreach(?=\s*[(-])|for|while|until|do|switch|try|catch|finally|trap|begin|process|end|clean|dynamicparam|function|filter|class|enum|return|throw|exit|break|continue|using|param)(?![\w.:\\/-])/iy;
const EXPRESSION_START = /[$@(["'“‘{!,+-]|\d[\d.]*(?:x[\da-f]+|[kmgt]b)?(?![\w\\/])/iy;
/** The fallback of a `[switch]`, which takes no value. */
export const SWITCH_OFF: Expr = { type: 'constant', value: false };

/** Reads up to a closing bracket, or to the end of the text. */
export function readStatements(scanner: Scanner, closing?: RegExp): { type: 'block'; body: Expr[] } {
  const body: Expr[] = [];
  while (!scanner.skip(true).isDone) {
    if (closing && scanner.takeHere(closing)) return { type: 'block', body };
    if (scanner.takeHere(/[;&]?;|&(?=[^\S\n]*\n)|:\w+/y)) continue;
    const start = scanner.position;
    body.push(readStatement(scanner));
    if (scanner.position > start) continue;
    scanner.fault();
    scanner.position++;
  }
  if (closing) scanner.fault();
  return { type: 'block', body };
}

function readBraces(scanner: Scanner): Expr {
  scanner.expect(/\{/y);
  return readStatements(scanner, /\}/y);
}

function readParentheses(scanner: Scanner): Expr {
  scanner.expect(/\(/y);
  const statements = readStatements(scanner, /\)/y);
  return statements.body.length === 1 ? (statements.body[0] ?? NOTHING) : statements;
}

/** Reads from after the `(`. */
function readParameters(scanner: Scanner): (Parameter & { written: string })[] {
  const parameters = [];
  do {
    const types: string[] = [];
    while (scanner.take(/\[/y, true)) types.push(readTypeName(scanner));
    const written = scanner.take(VARIABLE, true);
    if (written === undefined) break;
    const name = variableName(written);
    if (types.includes('scriptblock')) scanner.scriptBlocks.add(name);
    const given = scanner.take(/=/y, true) ? readExpression(scanner.skip(true), false) : undefined;
    const fallback = types.includes('switch') ? SWITCH_OFF : given;
    parameters.push({ target: { type: 'name', name } as const, fallback, written: written.slice(1) });
  } while (scanner.take(/,/y, true));
  scanner.expect(/\)/y);
  return parameters;
}

/** Reads a `param` block with its attributes, if one comes next. */
function readParamBlock(scanner: Scanner): Parameter[] {
  while (scanner.take(/\[(?=(?:CmdletBinding|OutputType|Alias|[\w.]*SuppressMessage\w*)\s*\()/iy, true))
    readTypeName(scanner);
  return scanner.take(/param\s*\(/iy, true) ? readParameters(scanner) : [];
}

export function readScriptBlock(scanner: Scanner, name = '', declared: Parameter[] = []): FunctionExpr {
  const { line } = scanner;
  scanner.expect(/\{/y);
  const parameters = [...declared, ...readParamBlock(scanner)];
  if (parameters.length === 0) parameters.push({ target: { type: 'name', name: 'args' }, rest: 'positional' });
  const body: Expr = { type: 'return', value: readStatements(scanner, /\}/y) };
  return { type: 'function', name, parameters, body, ...scanner.linesFrom(line) };
}

function readFunction(scanner: Scanner): Expr {
  const name = scanner.take(/[^\s({]+/y)?.replace(/^\w+:/, '') ?? '';
  const value = readScriptBlock(scanner, name, scanner.take(/\(/y, true) ? readParameters(scanner) : []);
  // A file that dot-sources this one calls it as it is written.
  const held = declare(`${name.toLowerCase()}()`, value, value.line, undefined);
  return block([declare(`${name}()`, held, value.line, undefined), NOTHING]);
}

function readClass(scanner: Scanner): Expr {
  const { line } = scanner;
  const name = /\w+/.exec(scanner.takeUntil('{'))?.[0] ?? '';
  const members: { name: string; value?: Expr }[] = [];
  while (!scanner.take(/\}/y, true)) {
    if (scanner.take(/;|(?:static|hidden)\b/iy, true)) continue;
    const member = scanner.take(/\[|\$?\w+/y, true)?.toLowerCase();
    if (member === undefined) {
      scanner.fault();
      break;
    }
    if (member === '[') readTypeName(scanner);
    else if (member.startsWith('$'))
      members.push({ name: member.slice(1), value: scanner.take(/=/y) ? readStatement(scanner) : undefined });
    else {
      const parameters = scanner.take(/\(/y) ? readParameters(scanner) : [];
      if (scanner.take(/:\s*base/iy)) readParentheses(scanner);
      members.push({ name: member, value: { ...readScriptBlock(scanner, member, parameters), receiver: 'this' } });
    }
  }
  return { type: 'class', name, bases: [], members, ...scanner.linesFrom(line) };
}

function readIf(scanner: Scanner): Expr {
  const branches: Branch[] = [];
  do branches.push({ test: readParentheses(scanner), body: readBraces(scanner) });
  while (scanner.take(/elseif\b/iy, true));
  if (scanner.take(/else\b/iy, true)) branches.push({ body: readBraces(scanner) });
  return lowerChain(branches);
}

function readSwitch(scanner: Scanner): Expr {
  const { line } = scanner;
  let isExact = true;
  while (scanner.take(/-\w+/y)) isExact = false;
  const left = scanner.skip(true).peek(/\(/y) ? readParentheses(scanner) : readBareWord(scanner);
  const branches: Branch[] = [];
  scanner.expect(/\{/y);
  while (scanner.faultLine === undefined && !scanner.take(/\}/y, true)) {
    const right = scanner.skip(true).peek(/[{("']/y) ? readPostfix(scanner) : readBareWord(scanner);
    const isCompared = isExact && left.type === 'name' && right.type === 'text' && right.parts[0] !== 'default';
    const test: Expr = isCompared ? { type: 'binary', operator: '==', left, right } : block([right, derived()]);
    branches.push({ test, body: readBraces(scanner) });
    scanner.take(/;/y);
  }
  return block([declare('_', left, line, 'function'), lowerChain(branches)]);
}

function readForEach(scanner: Scanner): Expr {
  const { line } = scanner;
  scanner.take(/-\w+/y);
  scanner.expect(/\(/y);
  const name = variableName(scanner.take(VARIABLE, true) ?? '');
  scanner.expect(/in\b/iy);
  const items = readStatements(scanner, /\)/y);
  return { type: 'each', target: { type: 'name', name }, items, body: readBraces(scanner), line };
}

function readKeywordStatement(keyword: string, scanner: Scanner): Expr {
  const { line } = scanner;
  switch (keyword) {
    case 'if':
      return readIf(scanner);
    case 'switch':
      return readSwitch(scanner);
    case 'foreach':
      return readForEach(scanner);
    case 'for':
    case 'while':
    case 'until':
      return block([
        readParentheses(scanner),
        scanner.skip(true).peek(/\{/y) ? { type: 'if', then: readBraces(scanner) } : NOTHING,
      ]);
    case 'try': {
      const branches: Branch[] = [{ body: readBraces(scanner) }];
      while (scanner.take(/catch\b[^{]{0,500}/iy, true)) branches.push({ body: readBraces(scanner) });
      return lowerChain(branches);
    }
    case 'trap':
    case 'catch':
      scanner.take(/[^{]{0,500}/y);
      return { type: 'if', then: readBraces(scanner) };
    case 'function':
    case 'filter':
      return readFunction(scanner);
    case 'class':
      return readClass(scanner);
    case 'enum':
      scanner.takeUntil('}');
      return NOTHING;
    case 'using':
    case 'break':
    case 'continue':
      scanner.take(/[^\n;})]*/y);
      return NOTHING;
    case 'param':
      // A script's parameters are its command line.
      scanner.expect(/\(/y);
      return block(
        readParameters(scanner).map(({ written, fallback = NOTHING }) => {
          const operation = fallback === SWITCH_OFF ? 'switch' : 'parameter';
          return declare(
            written.toLowerCase(),
            scanner.operation(operation, literal(written), fallback),
            line,
            'function',
          );
        }),
      );
    case 'return':
    case 'throw':
    case 'exit': {
      const value = scanner.skip().peek(/[\n;})]|$/y) === undefined ? readStatement(scanner) : NOTHING;
      const fails = keyword === 'throw' || (keyword === 'exit' && !(value.type === 'constant' && !value.value));
      return { type: fails ? 'throw' : 'return', value };
    }
    default:
      return readBraces(scanner);
  }
}

function patternOf(expr: Expr): Pattern {
  if (expr.type === 'name' || expr.type === 'member') return expr;
  const items = expr.type === 'list' ? expr.items : [];
  return { type: 'parts', parts: items.map(({ value }, index) => ({ key: String(index), target: patternOf(value) })) };
}

function readExpressionStatement(scanner: Scanner): Expr {
  const { line } = scanner;
  const isOuter = scanner.peek(/\$(?:script|global):/iy) !== undefined;
  const left = readExpression(scanner);
  const operator = scanner.take(/(?:[-+*/%]|\?\?)?=/y);
  if (operator === undefined) {
    const outputs: Expr[] = [];
    while (readRedirection(scanner, outputs));
    if (outputs.length === 0) return left;
    return { type: 'command', words: [], stdin: left, inputs: [], outputs, ...scanner.linesFrom(line) };
  }
  const right = readStatement(scanner.skip(true));
  if (right.type === 'function' && left.type === 'name') scanner.scriptBlocks.add(left.name);
  const appends = operator === '+=';
  const value: Expr = operator === '=' || appends ? right : { type: 'binary', operator: 'or', left, right };
  return { type: 'assign', target: patternOf(left), value, appends, declares: isOuter ? undefined : 'function', line };
}

function readPipeline(scanner: Scanner): Expr {
  let value = scanner.skip().peek(EXPRESSION_START)
    ? readExpressionStatement(scanner)
    : readCommand(scanner, undefined);
  while (scanner.take(/\|(?!\|)/y, true)) value = readCommand(scanner.skip(true), value);
  return value;
}

export function readStatement(scanner: Scanner): Expr {
  const keyword = scanner.take(KEYWORD);
  if (keyword) return readKeywordStatement(keyword.toLowerCase(), scanner);
  const chain = [readPipeline(scanner)];
  while (scanner.take(/&&|\|\|/y)) chain.push({ type: 'if', then: readPipeline(scanner.skip(true)) });
  return chain.length > 1 ? block(chain) : (chain[0] ?? NOTHING);
}
