import { effectsOfMethod } from '../../knowledge/lookup.js';
import { applyEffects } from '../effects/apply.js';
import { callEnvironmentMethod, enumerate } from '../effects/environment.js';
import { touchPath } from '../effects/files.js';
import { evaluateCode } from '../effects/interpreters.js';
import { changesByModel } from '../effects/services.js';
import type { CallExpr } from '../ir.js';
import { soleHole } from '../values/holes.js';
import {
  ANY_KEY,
  callWith,
  derivedFrom,
  either,
  is,
  itemOf,
  mapOptions,
  optionsOf,
  textsOf,
  UNKNOWN,
  type Call,
  type FunctionValue,
  type Value,
} from '../values/values.js';
import { instantiate } from './classes.js';
import { callCollectionMethod } from './collection-methods.js';
import { deferCallbacks } from './entries.js';
import { evaluate, evaluateItems, siteAt } from './evaluate.js';
import { callExternal, effectsOf, memberOfExternal } from './externals.js';
import { callFunction } from './functions.js';
import { findMember } from './members.js';
import type { Frame, Site } from './state.js';
import { callTextMethod } from './text-methods.js';

/** A method on a receiver that was not followed is looked for among the subject's classes, if few have it. */
const MOST_NAMESAKES = 6;
const MAP_METHODS = /^(?:get|set|has|delete|clear|pop|keys|values|entries|items|forEach|update|setdefault)$/;
const EVERYDAY_METHODS =
  /^(?:get|set|add|has|delete|close|update|push|pop|read|write|on|log|info|warn|error|debug|test|parse|find|next|clear|toString|toJSON|constructor|__\w+__)$/;

function evaluateArguments({ args }: CallExpr, frame: Frame): Call {
  const positional =
    evaluateItems(
      args.filter(({ name }) => name === undefined),
      frame,
    )[0] ?? [];
  const named = new Map<string, Value>();
  for (const { name, value: expr, spread } of args) {
    if (name === undefined) continue;
    const value = evaluate(expr, frame);
    if (!spread) named.set(name, value);
    for (const source of spread ? optionsOf(value) : []) {
      if (!is(source, 'record')) named.set(ANY_KEY, source);
      else {
        for (const [key, field] of source.fields) named.set(key, either([named.get(key) ?? null, field]));
        if (source.inherited) named.set(ANY_KEY, either(source.inherited));
      }
    }
  }
  return { positional, named };
}

export function callValue(callee: Value, call: Call, site: Site): Value {
  return mapOptions(callee, (option) => {
    if (is(option, 'function')) return callFunction(option, call, site);
    if (is(option, 'class')) return instantiate(option, call, site);
    if (is(option, 'external')) return callExternal(option, call, site);
    if (is(option, 'collector')) return option.into.push(call.positional[0] ?? null);
    deferCallbacks(call, site, option);
    return derivedFrom([option, ...call.positional, ...call.named.values()]);
  });
}

/** `call`, `apply` and `bind`. */
function callFunctionMethod(
  target: Value,
  name: string,
  { positional: [self, ...rest] }: Call,
  site: Site,
): Value | undefined {
  if (name === 'call') return callValue(target, { ...callWith(...rest), self }, site);
  if (name === 'apply')
    return callValue(
      target,
      { ...callWith(...(is(rest[0], 'list') ? rest[0].items : [itemOf(rest[0] ?? null)])), self },
      site,
    );
  if (name !== 'bind') return undefined;
  return is(target, 'function') ? { ...target, self: target.self ?? self, fixed: callWith(...rest) } : target;
}

function namesakesOf(receiver: Value, name: string, site: Site): FunctionValue[] {
  const isOpen =
    typeof receiver === 'string' ? soleHole(receiver) !== undefined : receiver === null || is(receiver, 'record');
  const found = isOpen && !EVERYDAY_METHODS.test(name) ? (site.frame.run.methodsByName.get(name) ?? []) : [];
  return found.length <= MOST_NAMESAKES ? found : [];
}

function callMethod(receiver: Value, name: string, call: Call, site: Site): Value {
  const { ecosystem } = site.frame.unit.frontEnd;
  const isRebinding =
    ecosystem === 'npm' && (is(receiver, 'function') || (is(receiver, 'external') && !receiver.wasCalled));
  const rebound = isRebinding ? callFunctionMethod(receiver, name, call, site) : undefined;
  if (rebound !== undefined) return rebound;
  // `import('fs').then(...)` hands over the module, and a function's constructor is `Function`.
  if (name === 'then' && is(receiver, 'external') && !receiver.isResult)
    return callValue(call.positional[0] ?? null, callWith(receiver), site);
  if (name === 'constructor' && is(receiver, 'function'))
    return evaluateCode(call.positional.slice(-1), 'javascript', site) ?? null;
  if (is(receiver, 'environment')) return callEnvironmentMethod(name, call, site);

  if (is(receiver, 'external')) {
    const member = memberOfExternal(receiver, name, site);
    // A row may list a function that gives a fixed place, such as a cache folder, among its values.
    if (typeof member === 'string' && call.positional.length === 0) return member;
    const isData = receiver.isResult && is(member, 'external') && !effectsOf(member)?.length;
    const isQuery =
      receiver.library?.service !== undefined && !/^(?:then|catch|finally|map|forEach|filter|toString)$/.test(name);
    return (
      (isData && !isQuery ? callCollectionMethod(receiver, name, call, site) : undefined) ??
      callValue(member, call, site)
    );
  }
  // What a map holds under keys that are not known is no method of it.
  const isMap =
    is(receiver, 'record') &&
    !receiver.of &&
    !receiver.inherited &&
    !receiver.fields.has(name) &&
    MAP_METHODS.test(name);
  const hasMembers = (is(receiver, 'record') && !isMap) || is(receiver, 'class') || is(receiver, 'module');
  const member = hasMembers ? findMember(receiver, name, site) : undefined;
  const isCallable =
    member !== undefined && optionsOf(member).some((option) => typeof option === 'object' && option !== null);
  if (isCallable) return callValue(member, { ...call, self: receiver }, site);
  if (is(receiver, 'class'))
    return instantiate(
      receiver,
      name === '__init__' ? call : { positional: [], named: new Map([[ANY_KEY, derivedFrom(call.positional)]]) },
      site,
    );

  const builtin =
    (typeof receiver === 'string' ? callTextMethod(receiver, name, call) : undefined) ??
    callCollectionMethod(receiver, name, call, site);
  if (builtin !== undefined) return builtin;
  const namesakes = namesakesOf(receiver, name, site);
  const effects = ecosystem && namesakes.length === 0 ? effectsOfMethod(ecosystem, name) : undefined;
  if (effects) return applyEffects(effects, { ...call, self: receiver }, site) ?? derivedFrom([receiver]);
  // An object that was not followed is asked to change something, so Files is at least open.
  if (receiver === UNKNOWN && namesakes.length === 0 && changesByModel(name, call)) touchPath('write', UNKNOWN, site);
  return callValue(namesakes.length > 0 ? either(namesakes) : derivedFrom([receiver]), call, site);
}

/** Printing or serialising the environment lists it. */
const SHOWS_ITS_ARGUMENT = /^(?:print|pprint|log|error|info|debug|stringify|dumps?|str|repr|inspect)$/;

export function evaluateCall(expr: CallExpr, frame: Frame): Value {
  const site = siteAt(frame, expr.line, expr.endLine);
  const { callee } = expr;
  const target = evaluate(callee.type === 'member' ? callee.object : callee, frame);
  const names = callee.type === 'member' ? textsOf(evaluate(callee.key, frame)).slice(0, 32) : [];
  const call = evaluateArguments(expr, frame);
  if (SHOWS_ITS_ARGUMENT.test(callee.type === 'name' ? callee.name : (names[0] ?? ''))) {
    call.positional = call.positional.map((value) => enumerate(value, site));
  }
  if (callee.type !== 'member') return callValue(target, call, site);
  return mapOptions(target, (receiver) => either(names.map((name) => callMethod(receiver, name, call, site))));
}
