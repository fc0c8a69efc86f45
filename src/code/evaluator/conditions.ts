// Tests: which branch a caller's arguments rule out, and which setting a branch hangs on.
import { isCredentialName } from '../../method/credentials.js';
import { literalText, type Expr, type Operator } from '../ir.js';
import { hasHole, soleHole } from '../values/holes.js';
import { derivedFrom, is, itemOf, optionsOf, textsOf, type ConditionValue, type Value } from '../values/values.js';
import type { Frame } from './state.js';

/** The name of the holes that stand for a command line. */
export const ARGUMENT = 'argument';

/** A variable or a flag. The default of a field in some configuration file is not known. */
const SETTING_NAME = /^(?:[A-Z][A-Z\d_]+|--[\w-]+|argument)$/;

interface Setting {
  name: string;
  defaults: Value[];
}

/** The variable or option that a value comes from, with what it is when the user sets nothing. */
function settingOf(value: Value): Setting | undefined {
  const options = optionsOf(value);
  const open = options.filter(
    (option) => typeof option === 'object' || (typeof option === 'string' && hasHole(option)),
  );
  const holes = open.map((option) => (typeof option === 'string' ? soleHole(option) : undefined));
  const isSetting = holes.every(
    (found) => found && (found.kind === 'user' || found.kind === 'input') && SETTING_NAME.test(found.name),
  );
  const name = isSetting ? holes[0]?.name : undefined;
  // A credential is set in every working set-up, so it is no switch.
  if (!name || isCredentialName(name)) return undefined;
  return { name, defaults: options.filter((option) => !open.includes(option)) };
}

/** A value as a test that a setting decides. */
export function conditionOf(value: Value): ConditionValue | undefined {
  const set = optionsOf(value).filter((option) => option !== false);
  if (set.length > 0 && set.every((option) => is(option, 'condition'))) {
    return set.every((option) => option.byDefault === set[0]?.byDefault) ? set[0] : undefined;
  }
  const setting = settingOf(value);
  if (!setting || setting.name === ARGUMENT || setting.defaults.some(Boolean)) return undefined;
  return { kind: 'condition', setting: setting.name, byDefault: false };
}

export function negate(value: Value): Value {
  const condition = conditionOf(value);
  return condition ? { ...condition, byDefault: !condition.byDefault } : derivedFrom([]);
}

function literalsOf(value: Value): string[] | undefined {
  const options = optionsOf(value);
  const areLiteral = options.every((option) => typeof option !== 'object' && !hasHole(String(option)));
  return areLiteral ? textsOf(value) : undefined;
}

function equalsSetting(value: Value, other: Value): ConditionValue | undefined {
  const [setting, literals] = [settingOf(value), literalsOf(other)];
  if (!setting || literals?.[0] === undefined || !/^[\w.-]+$/.test(literals[0])) return undefined;
  const byDefault = setting.defaults.some((option) => literals.includes(textsOf(option)[0] ?? ''));
  if (byDefault) return { kind: 'condition', setting: `${setting.name} other than ${literals[0]}`, byDefault };
  const separator = setting.name.startsWith('--') ? ' ' : '=';
  return {
    kind: 'condition',
    setting: setting.name === ARGUMENT ? literals[0] : setting.name + separator + literals[0],
    byDefault,
  };
}

/** `collection.includes(item)`, as a test of a setting where it is one. */
export function contains(collection: Value, item: Value): Value {
  const items = itemOf(collection);
  return equalsSetting(items, item) ?? equalsSetting(item, items) ?? derivedFrom([]);
}

export function compare(operator: Operator, left: Value, right: Value): Value {
  if (operator === 'in') return contains(right, left);
  const condition = equalsSetting(left, right) ?? equalsSetting(right, left);
  if (!condition) return derivedFrom([]);
  return operator === '==' ? condition : negate(condition);
}

/**
 * The outcome of comparing a function's argument with a literal, when the caller passed literals. No other test is
 * decided: a variable may change in ways that are not followed, and a branch wrongly ruled out would hide its effects.
 */
export function decidedByCaller(test: Expr, frame: Frame): boolean | undefined {
  if (test.type !== 'binary' || (test.operator !== '==' && test.operator !== '!=')) return undefined;
  const { left, right } = test;
  const method = left.type === 'call' && left.callee.type === 'member' ? left.callee : undefined;
  const foldsCase =
    method !== undefined && /^(?:upper|lower|to(?:Upper|Lower)Case)$/.test(literalText(method.key) ?? '');
  const named = foldsCase ? method.object : left;
  const binding = named.type === 'name' ? frame.scope.find(named.name) : undefined;
  const expected = literalText(right);
  const passed = binding?.isArgument && binding.owner === frame.activation ? literalsOf(binding.value) : undefined;
  if (expected === undefined || !passed?.length) return undefined;
  const matches = passed.map((text) => (foldsCase ? text.toLowerCase() === expected.toLowerCase() : text === expected));
  return new Set(matches).size > 1 ? undefined : matches[0] === (test.operator === '==');
}
