import {
  block,
  callAt,
  literal,
  literalText,
  nameAt,
  NOTHING,
  type Argument,
  type CommandExpr,
  type Expr,
  type Lines,
} from '../../ir.js';
import { listOf, readPostfix, valuesOf } from './expressions.js';
import type { Scanner } from './scanner.js';
import { callMethod, readBareWord, STRING_START, variableName } from './strings.js';

/** Names that mean another program in other shells. */
const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'Remove-Item': 'rm rmdir del erase rd',
    'Copy-Item': 'cp copy',
    'Move-Item': 'mv move ren',
    'Get-ChildItem': 'ls dir',
    'Get-Content': 'cat type',
    'Write-Output': 'echo write',
    'Start-Process': 'start',
    'Select-Object': 'select sort group',
    'Select-String': 'sls',
    'Tee-Object': 'tee',
    'ForEach-Object': '% foreach',
    'Where-Object': '? where',
    mkdir: 'md',
    cd: 'sl chdir push-location',
    popd: 'pop-location',
  }).flatMap(([name, aliases]) => aliases.split(' ').map((alias) => [alias, name] as const)),
);
/** Parameters of every cmdlet, whose value is no operand. */
const COMMON_PARAMETER =
  /^-(?:(?:error|warning|information|progress)action|(?:error|out|warning)variable|ea|encoding)$/i;
/** Modules with thousands of cmdlets, such as `New-AzVM`. One row stands for each. */
const MODULE_CMDLET = /^([A-Z][a-z]+)-(Az|Mg)([A-Z]\w*)$/;
const COMMAND_END = /[\n;|)}]|&|$/y;

const linesOf = ({ line, endLine }: Lines): Lines => ({ line, endLine });

function readOperand(scanner: Scanner): Expr {
  if (scanner.peek(/@?[({]/y) ?? scanner.peek(STRING_START)) return readPostfix(scanner);
  return readBareWord(scanner, scanner.peek(/\$[\w{(]/y) ? readPostfix(scanner) : undefined);
}

export function readRedirection(scanner: Scanner, outputs: Expr[]): boolean {
  const operator = scanner.take(/[\d*]?>(?:&\d|>)?/y);
  if (operator && !operator.includes('&')) outputs.push(readOperand(scanner.skip()));
  return operator !== undefined;
}

function readArguments(scanner: Scanner, outputs: Expr[]): Argument[] {
  const words: Argument[] = [];
  while (scanner.skip().peek(COMMAND_END) === undefined) {
    if (readRedirection(scanner, outputs)) continue;
    const splat = scanner.takeHere(/@\w+/y);
    // A switch that is given a value may be on.
    const flag = scanner.takeHere(/-[a-z]\w*:(?:\$(?:true|false)\b)?/iy);
    if (splat) words.push({ value: nameAt(variableName(splat), scanner.line), spread: true });
    else if (flag) words.push(...(/false$/i.test(flag) ? [] : [{ value: literal(flag.replace(/:.*/, '')) }]));
    else {
      const values = [readOperand(scanner)];
      while (scanner.take(/,/y)) values.push(readOperand(scanner.skip(true)));
      words.push({ value: values.length > 1 ? listOf(values) : (values[0] ?? NOTHING) });
    }
  }
  return words;
}

const isFlag = (word: Argument | undefined): boolean =>
  word?.value.type === 'text' && /^-[a-z-]/i.test(literalText(word.value) ?? '');

function withoutCommonParameters(words: Argument[]): Argument[] {
  const isCommon = (word: Argument | undefined): boolean => COMMON_PARAMETER.test(literalText(word?.value) ?? '');
  return words.filter((word, index) => !isCommon(word) && !isCommon(words[index - 1]));
}

/** Cmdlets that are part of the language: they loop, make objects or load code. */
function lowerLanguageCmdlet(name: string, command: CommandExpr, scanner: Scanner): Expr | undefined {
  const { line, words, stdin = NOTHING } = command;
  const operands = words.filter((word) => !isFlag(word)).map(({ value }) => value);
  const [first = NOTHING, second] = operands;
  const text = literalText(first) ?? '';
  if (name === 'foreach-object' || name === 'where-object') {
    const body = block(
      operands.map((value) => (value.type === 'function' ? callAt(value, [], linesOf(command)) : value)),
    );
    const item = name === 'where-object' || first.type !== 'function' ? block([body, nameAt('_', line)]) : body;
    return { type: 'each', target: { type: 'name', name: '_' }, items: stdin, body: item, line };
  }
  if (name === 'new-object') {
    if (/^(?:ps(?:custom)?object|hashtable)$/i.test(text)) return second ?? { type: 'record', fields: [], line };
    const type = scanner.typeNamed(text.replace(/\[.*/s, ''));
    return callMethod(type, 'new', second ? valuesOf(second) : [], line);
  }
  if (name === 'import-module' && !/^[\w.]+$/.test(text.replace(/\.ps[md]?1$/i, '/')))
    return { ...command, words: [{ value: literal('.') }, { value: first }] };
  return undefined;
}

function lowerCommand(head: Expr, given: CommandExpr, scanner: Scanner): Expr {
  const written = literalText(head) ?? '';
  const isOwn = scanner.functions.has(written.toLowerCase());
  const name = isOwn ? written.toLowerCase() : (ALIASES.get(written.toLowerCase()) ?? written);
  const isWebAlias =
    /^(?:curl|wget)$/i.test(name) &&
    given.words.some(({ value }) => /^-(?:uri|outfile|method)$/i.test(literalText(value) ?? ''));
  const isCmdlet = isOwn || isWebAlias || /^(?:[a-z]+-[a-z]\w*|iex|irm|iwr)$/i.test(name);
  const command = { ...given, words: isCmdlet ? withoutCommonParameters(given.words) : given.words };
  const special = isOwn ? undefined : lowerLanguageCmdlet(name.toLowerCase(), command, scanner);
  if (special) return special;

  const words = command.words.map(({ value, spread }, index, all): Argument => {
    if (value.type === 'function' && !isOwn) return { value: callAt(value, [], linesOf(command)) };
    const before = all[index - 1];
    const isArgumentList = isFlag(before)
      ? /^-arg/i.test(literalText(before?.value) ?? '')
      : index === 1 && !isFlag(all[1]);
    if (/^start-process$/i.test(name) && isArgumentList) return { value: scanner.operation('words', value) };
    // A program gets each item of an array as one argument.
    return { value, spread: spread ?? (!isCmdlet && name !== '.' && value.type !== 'text' && !isFlag(before)) };
  });
  const [, verb, module, noun] = (isOwn ? undefined : MODULE_CMDLET.exec(name)) ?? [];
  const heads =
    verb && module && noun
      ? [`${module}-Cmdlet`, verb.toLowerCase().replace(/^new$/, 'create'), noun.toLowerCase()].map(literal)
      : [written === '' ? head : literal(isWebAlias ? 'Invoke-WebRequest' : name)];
  return { ...command, words: [...heads.map((value) => ({ value })), ...words] };
}

export function readCommand(scanner: Scanner, stdin: Expr | undefined): Expr {
  const { line } = scanner.skip();
  const operator = scanner.takeHere(/&|\.(?=[\s$"'({])/y);
  const head = operator ? readOperand(scanner.skip()) : readBareWord(scanner);
  const outputs: Expr[] = [];
  const words = readArguments(scanner, outputs);
  const command: CommandExpr = { type: 'command', words, stdin, inputs: [], outputs, ...scanner.linesFrom(line) };
  const isBlock = head.type === 'function' || (head.type === 'name' && scanner.scriptBlocks.has(head.name));
  const isCreated = head.type === 'call' && head.callee.type === 'member' && literalText(head.callee.key) === 'create';
  if (isBlock || isCreated) {
    const values = words.filter((word) => !isFlag(word)).map(({ value }) => value);
    return block([{ ...command, words: [] }, callAt(head, values, linesOf(command))]);
  }
  if (operator === '.') return lowerCommand(literal('.'), { ...command, words: [{ value: head }, ...words] }, scanner);
  return lowerCommand(head, command, scanner);
}
