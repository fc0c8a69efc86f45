import type { FrontEnd } from '../../evaluator/state.js';
import { block, declare, type FunctionExpr } from '../../ir.js';
import type { Call, Value } from '../../values/values.js';
import { Scanner } from './scanner.js';
import { readStatements, SWITCH_OFF } from './statements.js';

/** `-Name value` goes to the parameter that starts so, and the other words fill the rest in order. */
function bindWords(words: readonly Value[], { parameters }: FunctionExpr): Call {
  const names = parameters.map(({ target, rest }) => (target.type === 'name' && !rest ? target.name : ''));
  const named = new Map<string, Value>();
  const operands: Value[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? null;
    const flag = typeof word === 'string' && /^-\w+$/.test(word) ? word.slice(1).toLowerCase() : undefined;
    const name = flag && (names.includes(flag) ? flag : names.find((known) => known.startsWith(flag)));
    if (!name) operands.push(word);
    else named.set(name, parameters[names.indexOf(name)]?.fallback === SWITCH_OFF || (words[++index] ?? null));
  }
  const positional = parameters.flatMap(({ fallback, rest }, index) => {
    if (rest) return operands;
    return [named.has(names[index] ?? '') || fallback === SWITCH_OFF ? null : (operands.shift() ?? null)];
  });
  return { positional, named };
}

export const POWERSHELL: FrontEnd = {
  language: 'powershell',
  ecosystem: 'dotnet',
  bindWords,
  lower(text, lineAt) {
    const scanner = new Scanner(text, lineAt);
    const given = [
      declare('args', scanner.operation('arguments'), 1, 'function'),
      declare('input', scanner.operation('input'), 1, 'function'),
    ];
    return { body: block([...given, readStatements(scanner)]), faultLine: scanner.faultLine };
  },
};
