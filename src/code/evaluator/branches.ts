import { enumerate } from '../effects/environment.js';
import { literalText, type Expr } from '../ir.js';
import { either, itemOf, listOf, type ConditionValue, type Value } from '../values/values.js';
import { noteCheck } from './checks.js';
import { conditionOf, decidedByCaller } from './conditions.js';
import { evaluate, siteAt } from './evaluate.js';
import { Scope, type Binding, type Frame } from './state.js';
import { assign } from './variables.js';

interface Outcome {
  value: Value;
  exit: Frame['exit'];
  /** What it left in the variables that it assigned. */
  assigned: Map<Binding, Value>;
}

type Guard = Pick<Frame, 'mode' | 'closedBy'>;

/** Any setting can keep a branch from running. These are the ones that are meant to. */
const RESTRICTS =
  /read.?only|disable|safe|restrict|sandbox|offline|non.?destructive|do.not.track|opt.?out|(?:^|[-_])no[-_]/i;

/** Code also returns early when a value that it needs is missing. These settings are switches, not such values. */
const SWITCH = new RegExp(`[= ]|^[a-z]+$|enable|allow|http|sse|serve|debug|telemetry|${RESTRICTS.source}`, 'i');

/** What it takes to get into the branch for one outcome of a test, or to stay out of it. */
function guardOf(condition: ConditionValue | undefined, outcome: boolean): Guard {
  if (!condition) return {};
  if (condition.byDefault !== outcome) return { mode: condition.setting };
  return RESTRICTS.test(condition.setting) ? { closedBy: condition.setting } : {};
}

function enter(frame: Frame, { mode, closedBy }: Guard): void {
  // In the last arm of a switch, "sse" says more than "other than stdio".
  if (frame.mode === undefined || (mode !== undefined && frame.mode.includes(' other than '))) frame.mode = mode;
  frame.closedBy ??= closedBy;
}

/** Runs one branch, then puts the variables back as they were. */
function runBranch(frame: Frame, guard: Guard, body: () => Value): Outcome {
  const { undo, exit, mode, closedBy, route } = frame;
  const assigned = new Map<Binding, Value>();
  frame.undo = assigned;
  frame.exit = undefined;
  enter(frame, guard);
  const outcome = { value: body(), exit: frame.exit, assigned };
  for (const [binding, before] of assigned) {
    assigned.set(binding, binding.value);
    binding.value = before;
  }
  Object.assign(frame, { undo, exit, mode, closedBy, route });
  return outcome;
}

const SKIPPED: Outcome = { value: null, exit: undefined, assigned: new Map() };

/** After the branches, a variable holds what any of them may have left in it. */
function merge(frame: Frame, outcomes: readonly Outcome[]): Value {
  for (const binding of new Set(outcomes.flatMap(({ assigned }) => [...assigned.keys()]))) {
    if (frame.undo && !frame.undo.has(binding)) frame.undo.set(binding, binding.value);
    // A branch that leaves still counts for what it assigned: a `finally` or a callback can see that.
    const left = outcomes.flatMap(({ assigned, exit }) =>
      assigned.has(binding) ? [assigned.get(binding) ?? null] : exit ? [] : [binding.value],
    );
    binding.value = either(left);
  }
  if (outcomes.every(({ exit }) => exit)) frame.exit ??= outcomes[0]?.exit;
  return either(outcomes.map(({ value }) => value));
}

/** A branch for one tool of a dispatcher is a step of the route, under the tool's name. */
function labelRoute(test: Expr | undefined, frame: Frame): void {
  const label = test?.type === 'binary' && test.operator === '==' ? literalText(test.right) : undefined;
  if (label !== undefined && frame.route && /^[a-z]+(?:[_-][a-z\d]+)+$/i.test(label))
    frame.route = { ...frame.route, name: label };
}

export function evaluateIf({ test, then, otherwise }: Extract<Expr, { type: 'if' }>, frame: Frame): Value {
  const condition = test && conditionOf(evaluate(test, frame));
  const decided = test && decidedByCaller(test, frame);
  if (decided !== undefined) {
    const taken = decided ? then : otherwise;
    return taken ? evaluate(taken, frame) : null;
  }
  const first = runBranch(frame, guardOf(condition, true), () => {
    labelRoute(test, frame);
    return evaluate(then, frame);
  });
  const second = otherwise ? runBranch(frame, guardOf(condition, false), () => evaluate(otherwise, frame)) : SKIPPED;
  if (test && first.exit && !second.exit) {
    noteCheck(test, false, frame);
    // After `if (!enabled) return`, the rest needs the setting. After a throw it is required, and so no mode.
    if (first.exit === 'return' && SWITCH.test(condition?.setting ?? '')) enter(frame, guardOf(condition, false));
  }
  return merge(frame, [first, second]);
}

export function evaluateLogical({ operator, left, right }: Extract<Expr, { type: 'binary' }>, frame: Frame): Value {
  const first = evaluate(left, frame);
  const condition = conditionOf(first);
  const isAnd = operator === 'and';
  const branch = runBranch(frame, guardOf(condition, isAnd), () => evaluate(right, frame));
  const second = merge(frame, [branch, SKIPPED]);
  if (isAnd) return condition?.byDefault === false && isTest(right) ? condition : second;
  // `a || b` is on by default if either is.
  return condition?.byDefault ? true : either([first, second]);
}

function isTest(expr: Expr): boolean {
  return expr.type === 'not' || (expr.type === 'binary' && ['==', '!=', 'in', 'and'].includes(expr.operator));
}

/** Runs a loop's body once, for a value that stands for every item. */
export function evaluateEach({ target, items, body, line }: Extract<Expr, { type: 'each' }>, frame: Frame): Value {
  const site = siteAt(frame, line);
  const item = itemOf(enumerate(evaluate(items, frame), site));
  const { scope } = frame;
  frame.scope = new Scope(scope, true);
  const branch = runBranch(frame, {}, () => {
    assign(target, item, site, 'block');
    return evaluate(body, frame);
  });
  frame.scope = scope;
  return listOf([merge(frame, [branch, SKIPPED])]);
}
