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

/** The name of a picked value, with the hosts or starts that it may have. */
type Check = readonly [name: string, allowed: string[]];

function checksOn(checked: Value, allowed: Value, suffix: string): Check[] {
  const literals = textsOf(itemOf(allowed));
  if (literals.length === 0 || literals.some(hasHole)) return [];
  const names = optionsOf(checked).flatMap((option) =>
    typeof option === 'string' ? (soleHole(option)?.name ?? []) : [],
  );
  return names.filter((name) => name.endsWith(suffix)).map((name) => [name, literals]);
}

/** What must hold, given that `test` came out as `outcome`. */
function checksOf(test: Expr, outcome: boolean, frame: Frame): Check[] {
  const read = (expr: Expr | undefined): Value => (expr && isPlain(expr) ? evaluate(expr, frame) : null);
  if (test.type === 'not') return checksOf(test.operand, !outcome, frame);
  if (test.type === 'binary' && (test.operator === 'and' || test.operator === 'or')) {
    const sides = [test.left, test.right].map((side) => checksOf(side, outcome, frame));
    // Where one side alone may hold, nothing is known unless each of them is a check.
    const bothHold = (test.operator === 'and') === outcome;
    return bothHold || sides.every((side) => side.length > 0) ? sides.flat() : [];
  }
  if (test.type === 'binary')
    return outcome === (test.operator !== '!=') ? checksOn(read(test.left), read(test.right), HOST_SUFFIX) : [];
  if (test.type !== 'call' || test.callee.type !== 'member' || !outcome) return [];
  const method = literalText(test.callee.key)?.toLowerCase().replace('_', '') ?? '';
  if (!/^(?:includes|has|endswith|startswith)$/.test(method)) return [];
  const [receiver, argument] = [read(test.callee.object), read(test.args[0]?.value)];
  if (method === 'includes' || method === 'has') return checksOn(argument, receiver, HOST_SUFFIX);
  return checksOn(receiver, argument, method === 'endswith' ? HOST_SUFFIX : '');
}

export function noteCheck(test: Expr, outcome: boolean, frame: Frame): void {
  for (const [name, allowed] of checksOf(test, outcome, frame)) {
    frame.checks.set(name, [...new Set([...(frame.checks.get(name) ?? []), ...allowed])].slice(0, 64));
  }
}
