// Guards that turn a picked value away unless it has a given host or start, which narrows what the value can be.
import { literalText, type Expr } from '../ir.js';
import { hasHole, soleHole } from '../values/holes.js';
import { itemOf, optionsOf, textsOf, type Value } from '../values/values.js';
import { evaluate } from './evaluate.js';
import type { Frame } from './state.js';

/** Ends the name of a hole that stands for the host of a picked URL. */
export const HOST_SUFFIX = '.host';

/** Names and members alone, which can be evaluated a second time without any effect. */
function isPlain(expr: Expr): boolean {
  if (expr.type === 'member') return isPlain(expr.object);
  if (expr.type === 'list') return expr.items.every(({ value }) => isPlain(value));
  if (expr.type === 'call')
    return expr.args.length === 0 && expr.callee.type === 'member' && isPlain(expr.callee.object);
  return expr.type === 'name' || expr.type === 'text';
}

function remember(checked: Value, allowed: Value, suffix: string, frame: Frame): void {
  const literals = textsOf(itemOf(allowed));
  if (literals.length === 0 || literals.some(hasHole)) return;
  for (const option of optionsOf(checked)) {
    const name = typeof option === 'string' ? soleHole(option)?.name : undefined;
    if (name?.endsWith(suffix)) frame.checks.set(name, [...(frame.checks.get(name) ?? []), ...literals]);
  }
}

/** Takes note of what must hold for the code to go on, given that `test` came out as `outcome`. */
export function noteCheck(test: Expr, outcome: boolean, frame: Frame): void {
  const read = (expr: Expr | undefined): Value => (expr && isPlain(expr) ? evaluate(expr, frame) : null);
  if (test.type === 'not') {
    noteCheck(test.operand, !outcome, frame);
  } else if (test.type === 'binary' && (test.operator === 'and' || test.operator === 'or')) {
    for (const side of [test.left, test.right]) noteCheck(side, outcome, frame);
  } else if (test.type === 'binary') {
    if (outcome === (test.operator !== '!=')) remember(read(test.left), read(test.right), HOST_SUFFIX, frame);
  } else if (test.type === 'call' && test.callee.type === 'member' && outcome) {
    const [receiver, argument] = [read(test.callee.object), read(test.args[0]?.value)];
    const method = literalText(test.callee.key)?.toLowerCase().replace('_', '');
    if (method === 'includes' || method === 'has') remember(argument, receiver, HOST_SUFFIX, frame);
    else if (method === 'endswith') remember(receiver, argument, HOST_SUFFIX, frame);
    else if (method === 'startswith') remember(receiver, argument, '', frame);
  }
}
