import { runCommand } from '../effects/commands.js';
import { noticeRecord } from '../effects/tools.js';
import type { Argument, Expr, Field } from '../ir.js';
import { hasHole, soleHole } from '../values/holes.js';
import { resolvePaths } from '../values/path-text.js';
import {
  ANY_KEY,
  combine,
  derivedFrom,
  either,
  is,
  joinTexts,
  listOf,
  meter,
  optionsOf,
  recordOf,
  textsOf,
  UNKNOWN,
  type Value,
} from '../values/values.js';
import { evaluateEach, evaluateIf, evaluateLogical } from './branches.js';
import { evaluateCall } from './calls.js';
import { defineClass, instanceOfType } from './classes.js';
import { compare, negate } from './conditions.js';
import { defineFunction } from './functions.js';
import { getMember } from './members.js';
import { importModule, include, ownPathOf, vendoredValue } from './modules.js';
import { Scope, type Frame, type Site } from './state.js';
import { formatPercent } from './text-methods.js';
import { evaluateAssign, lookUp } from './variables.js';

/** How many different lists one list expression may turn into, and how long one may grow. */
const MOST_LISTS = 16;
export const MOST_ITEMS = 2000;

export function siteAt(frame: Frame, line: number, endLine = line): Site {
  return { frame, line, endLine };
}

/** Resolves a value that is evaluated when read. */
export function force(value: Value): Value {
  if (is(value, 'either') && value.options.some((option) => is(option, 'lazy')))
    return either(value.options.map(force));
  if (!is(value, 'lazy')) return value;
  if (value.isBusy) return UNKNOWN;
  value.isBusy = true;
  try {
    return evaluate(value.expr, value.frame);
  } finally {
    value.isBusy = false;
  }
}

/** The lists that items may form: spreading one of several lists gives several. */
export function evaluateItems(
  items: readonly Argument[],
  frame: Frame,
  split: (value: Value) => Value = (value) => value,
): Value[][] {
  let lists: Value[][] = [[]];
  const most = frame.run.isExhausted ? MOST_LISTS : MOST_ITEMS;
  for (const item of items) {
    const value = evaluate(item.value, frame);
    const options = item.spread ? optionsOf(split(value)) : [value];
    const tails = options.map((option) => (item.spread && is(option, 'list') ? option.items.slice(0, most) : [option]));
    if (tails.length > 1 && lists.length * tails.length <= MOST_LISTS) {
      lists = lists.flatMap((list) => tails.map((tail) => [...list, ...tail]));
    } else
      for (const list of lists) list.push(...(tails.length === 1 ? (tails[0] ?? []) : tails.flat().slice(0, most)));
    if (item.spread) meter.steps += lists.length * (tails[0]?.length ?? 0);
    frame.run.hasSkippedCalls ||= most < MOST_ITEMS && tails[0]?.length === most;
  }
  return lists;
}

/** The key under which a record holds a field. */
export function keysOf(key: Value): string[] {
  return textsOf(key).map((text) => (hasHole(text) ? ANY_KEY : text));
}

function evaluateRecord(fields: readonly Field[], site: Site): Value {
  const record = recordOf();
  const add = (key: string, value: Value): void => {
    record.fields.set(key, either([record.fields.get(key) ?? null, value]));
  };
  for (const field of fields) {
    const value = evaluate(field.value, site.frame);
    if (field.key) {
      for (const key of keysOf(evaluate(field.key, site.frame))) record.fields.set(key, value);
      continue;
    }
    const isConditional = field.value.type === 'if' || field.value.type === 'binary';
    for (const source of optionsOf(value)) {
      if (is(source, 'record') && (isConditional || source.optional))
        record.optional = new Set([
          ...(record.optional ?? []),
          ...((isConditional ? source.fields.keys() : source.optional) ?? []),
        ]);
      if (is(source, 'record')) for (const [key, item] of [...source.fields].slice(0, MOST_ITEMS)) add(key, item);
      else if (is(source, 'environment') || is(source, 'external') || typeof source === 'string')
        (record.inherited ??= []).push(source);
    }
  }
  noticeRecord(record, site);
  return record;
}

export function add(left: Value, right: Value): Value {
  if (typeof left === 'number' && typeof right === 'number') return left + right;
  // A number that is added to a number or a setting is counting, not joining.
  const counts =
    typeof right === 'number' &&
    optionsOf(left).every((option) => typeof option !== 'string' || /^\d+$/.test(option) || soleHole(option));
  if (counts) return derivedFrom([left]);
  const lists = optionsOf(left).filter((option) => is(option, 'list'));
  if (lists.length === 0) return joinTexts([left, right]);
  const tail = optionsOf(right).flatMap((option) => (is(option, 'list') ? option.items : [option]));
  return either(lists.slice(0, MOST_LISTS).map((list) => listOf([...list.items, ...tail].slice(0, MOST_ITEMS))));
}

function evaluateBinary(expr: Extract<Expr, { type: 'binary' }>, frame: Frame): Value {
  const { operator } = expr;
  if (operator === 'and' || operator === 'or') return evaluateLogical(expr, frame);
  const [left, right] = [evaluate(expr.left, frame), evaluate(expr.right, frame)];
  switch (operator) {
    case '+':
      return add(left, right);
    case '/':
      return typeof left === 'number' || typeof right === 'number'
        ? derivedFrom([left, right])
        : combine([left, right], resolvePaths);
    case '%':
      return formatPercent(left, is(right, 'list') ? right.items : [right]);
    default:
      return compare(operator, left, right);
  }
}

function evaluateBlock({ body, scoped, isolated }: Extract<Expr, { type: 'block' }>, frame: Frame): Value {
  const { scope, cwd, exit } = frame;
  if (scoped) frame.scope = new Scope(scope, true);
  let value: Value = null;
  for (const expr of body) value = evaluate(expr, frame);
  frame.scope = scope;
  if (isolated) Object.assign(frame, { cwd, exit });
  return value;
}

/** Runs an expression on what is known of its values, recording the effects that it can have. */
export function evaluate(expr: Expr, frame: Frame): Value {
  meter.steps++;
  switch (expr.type) {
    case 'text': {
      const [only] = expr.parts;
      if (expr.parts.length === 1 && typeof only === 'string') return only;
      return joinTexts(expr.parts.map((part) => (typeof part === 'string' ? part : evaluate(part, frame))));
    }
    case 'constant':
      return expr.value;
    case 'name':
      return lookUp(expr.name, frame, expr.line);
    case 'member':
      return getMember(evaluate(expr.object, frame), evaluate(expr.key, frame), siteAt(frame, expr.line));
    case 'list':
      return either(evaluateItems(expr.items, frame).map(listOf));
    case 'record':
      return evaluateRecord(expr.fields, siteAt(frame, expr.line));
    case 'binary':
      return evaluateBinary(expr, frame);
    case 'not':
      return negate(evaluate(expr.operand, frame));
    case 'derived':
      return derivedFrom(expr.parts.map((part) => evaluate(part, frame)));
    case 'if':
      return evaluateIf(expr, frame);
    case 'each':
      return evaluateEach(expr, frame);
    case 'block':
      return evaluateBlock(expr, frame);
    case 'return':
    case 'throw': {
      const value = expr.value ? evaluate(expr.value, frame) : null;
      if (expr.type === 'return') frame.returns.push(value);
      frame.exit ??= expr.type;
      return null;
    }
    case 'import':
      return importModule(evaluate(expr.module, frame), siteAt(frame, expr.line));
    case 'include':
      include(evaluate(expr.module, frame), expr.exported, frame);
      return null;
    case 'lazy':
      return { kind: 'lazy', expr: expr.value, frame: { ...frame, undo: undefined } };
    case 'vendored':
      return vendoredValue(expr, frame);
    case 'instance':
      return instanceOfType(expr.of, frame) ?? UNKNOWN;
    case 'own-file':
      return ownPathOf(frame);
    case 'function':
      return defineFunction(expr, frame);
    case 'class':
      return defineClass(expr, frame);
    case 'call':
      return evaluateCall(expr, frame);
    case 'command':
      return runCommand(expr, frame);
    case 'assign':
      return evaluateAssign(expr, frame);
  }
}
