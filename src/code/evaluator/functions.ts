import type { FunctionExpr, Parameter } from '../ir.js';
import { hole, soleHole } from '../values/holes.js';
import {
  ANY_KEY,
  derivedFrom,
  either,
  is,
  listOf,
  meter,
  optionsOf,
  recordOf,
  taintOf,
  UNKNOWN,
  type Call,
  type FunctionValue,
  type Value,
} from '../values/values.js';
import { instanceOfType } from './classes.js';
import { evaluate, siteAt } from './evaluate.js';
import { signatureOf } from './signature.js';
import { Scope, type Frame, type Site } from './state.js';
import { assign } from './variables.js';

/** Calls nested deeper than this are put off, so that the stack holds. */
const DEEPEST_CALL = 24;
/** How many different sets of arguments one function is read with, before they are reduced to who controls them. */
const MOST_CONTEXTS = 600;
const MOST_PURE_CONTEXTS = 4;
/** A helper that builds a path or a URL takes fewer steps than this. */
const CHEAP_CALL = 400;

const effectful = new WeakSet<FunctionExpr>();
const costly = new WeakSet<FunctionExpr>();

/** The functions being read. A recursive call adds nothing that its caller has not got. */
const active = new WeakMap<FunctionExpr, number>();

export function defineFunction(node: FunctionExpr, frame: Frame): FunctionValue {
  const value: FunctionValue = { kind: 'function', node, closure: { ...frame } };
  if (!frame.run.functions.has(node)) frame.run.functions.set(node, { value, results: new Map() });
  return value;
}

/** A value that could not be followed is taken to be of its declared type. */
function typed(value: Value, { annotation }: Parameter, frame: Frame): Value {
  const kind = typeof value === 'string' ? soleHole(value)?.kind : undefined;
  return annotation && kind === 'unknown' ? (instanceOfType(annotation, frame) ?? value) : value;
}

function bindParameters({ parameters, line }: FunctionExpr, { positional, named }: Call, frame: Frame): void {
  const site = siteAt(frame, line);
  parameters.forEach((parameter, index) => {
    const { target, fallback, rest } = parameter;
    const name = target.type === 'name' ? target.name : undefined;
    let value: Value | undefined = (name === undefined ? undefined : named.get(name)) ?? positional[index];
    if (rest) value = rest === 'named' ? recordOf(named) : listOf(positional.slice(index));
    const isOpen = value === undefined || value === null || value === UNKNOWN;
    const spread = value === undefined ? named.get(ANY_KEY) : undefined;
    const given = typed(value ?? spread ?? null, parameter, frame);
    // A default is shipped code, so its own effects count even when no caller uses it.
    const byDefault = fallback ? evaluate(fallback, frame) : null;
    const mayBeOmitted = isOpen || (typeof value === 'string' && soleHole(value) !== undefined);
    assign(target, mayBeOmitted ? either([given, byDefault]) : given, site, 'block');
    const binding = name === undefined ? undefined : frame.scope.bindings.get(name);
    if (binding) binding.isArgument = true;
  });
}

/** Reduces arguments to who controls them. Code and library objects stay, as they decide what is called. */
function widen({ positional, named, self }: Call): Call {
  const reduce = (value: Value): Value =>
    optionsOf(value).some((option) => is(option, 'function') || is(option, 'external'))
      ? value
      : hole(taintOf([value])?.kind ?? 'unknown');
  return {
    positional: positional.map(reduce),
    named: new Map([...named].map(([key, value]) => [key, reduce(value)])),
    self,
  };
}

/** Reads a function's body with these arguments, unless it has been read with the same before. */
export function callFunction(callee: FunctionValue, given: Call, site: Site): Value {
  const { node, closure, fixed } = callee;
  const caller = site.frame;
  const { run } = caller;
  const self = callee.self ?? given.self;
  let call: Call = fixed
    ? { positional: [...fixed.positional, ...given.positional], named: new Map([...fixed.named, ...given.named]), self }
    : { ...given, self };
  const results = run.functions.get(node)?.results ?? new Map<string, Value>();
  const isSkipped = run.isExhausted && results.size > 0;
  run.hasSkippedCalls ||= isSkipped;
  if (isSkipped) return derivedFrom(call.positional);
  if ((active.get(node) ?? 0) > 1) return null;
  const isPure = !effectful.has(node) && (costly.has(node) || closure.unit.isBundle === true);
  // A costly function that has shown no effect after a few calls only computes, which is not worth following further.
  if (results.size >= (isPure ? MOST_PURE_CONTEXTS : MOST_CONTEXTS)) call = widen(call);

  // Even reduced arguments differ by the objects in them.
  if (isPure && results.size >= 4 * MOST_PURE_CONTEXTS) return derivedFrom(call.positional);

  const depth = (caller.route?.depth ?? 0) + 1;
  if (depth > DEEPEST_CALL) {
    const later = { ...site, frame: { ...caller, route: undefined } };
    run.entries.push(() => callFunction(callee, given, later));
    return derivedFrom(call.positional);
  }
  const key = `${caller.mode ?? ''}|${caller.closedBy ?? ''}|${signatureOf(call, closure.scope)}`;
  meter.steps += 4 + (key.length >> 6);
  if (results.has(key)) {
    if (effectful.has(node)) run.recorder.effects++;
    return results.get(key) ?? null;
  }
  results.set(key, null);

  const scope = new Scope(closure.scope);
  const route =
    caller.route && (node.name === '' || caller.route.name === node.name)
      ? { ...caller.route, depth }
      : { name: node.name || 'a callback', file: caller.unit.path, line: site.line, caller: caller.route, depth };
  const frame: Frame = {
    run,
    unit: closure.unit,
    scope,
    activation: scope,
    returns: [],
    mode: caller.mode,
    closedBy: caller.closedBy,
    cwd: caller.cwd,
    checks: caller.checks,
    route,
  };
  if (node.receiver !== undefined) scope.bindings.set(node.receiver, { value: self ?? UNKNOWN, owner: scope });
  active.set(node, (active.get(node) ?? 0) + 1);
  const [effectsBefore, stepsBefore] = [run.recorder.effects, meter.steps];
  try {
    bindParameters(node, call, frame);
    evaluate(node.body, frame);
  } finally {
    active.set(node, (active.get(node) ?? 1) - 1);
  }
  if (run.recorder.effects > effectsBefore) effectful.add(node);
  else if (meter.steps - stepsBefore > CHEAP_CALL) costly.add(node);
  const result = either(frame.returns);
  results.set(key, result);
  return result;
}
