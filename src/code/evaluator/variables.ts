import { readVariable } from '../effects/environment.js';
import type { AssignExpr, Pattern } from '../ir.js';
import { either, is, listOf, mapOptions, type Value } from '../values/values.js';
import { add, evaluate, force, siteAt } from './evaluate.js';
import { globalNamed } from './externals.js';
import { findMember, getMember, setMember } from './members.js';
import type { Frame, Scope, Site } from './state.js';

export function lookUp(name: string, frame: Frame, line: number): Value {
  const binding = frame.scope.find(name);
  if (binding) return force(binding.value);
  const site = siteAt(frame, line);
  const { included } = frame.scope.top;
  for (const module of included) {
    const found = is(module, 'external') ? undefined : findMember(module, name, site);
    if (found !== undefined) return found;
  }
  if (!frame.unit.frontEnd.ecosystem) return readVariable(name, site);
  return either([
    globalNamed(name, site),
    ...included.filter((module) => is(module, 'external')).map((module) => getMember(module, name, site)),
  ]);
}

function assignName(name: string, given: Value, frame: Frame, declares: AssignExpr['declares']): void {
  // A flag that is raised under a setting stands for that setting.
  const value: Value =
    given === true && frame.mode !== undefined ? { kind: 'condition', setting: frame.mode, byDefault: false } : given;
  const scope: Scope = declares === 'block' ? frame.scope : declares ? frame.scope.functionScope : frame.scope.top;
  const binding = declares ? scope.bindings.get(name) : frame.scope.find(name);
  if (!binding) {
    const made = { value, owner: scope.isBlock || declares ? frame.activation : scope };
    scope.bindings.set(name, made);
    if (!scope.isBlock) frame.undo?.set(made, null);
    return;
  }
  binding.isArgument = false;
  if (binding.owner === frame.activation) {
    if (frame.undo && !frame.undo.has(binding)) frame.undo.set(binding, binding.value);
    binding.value = value;
  } else {
    // Nothing says when another function runs, so the old value may still be seen.
    frame.run.isStale ||= binding.value === null && value !== null;
    binding.value = either([binding.value, value]);
  }
}

export function assign(target: Pattern, value: Value, site: Site, declares: AssignExpr['declares']): void {
  const { frame } = site;
  if (target.type === 'name') assignName(target.name, value, frame, declares);
  else if (target.type === 'member')
    setMember(evaluate(target.object, frame), evaluate(target.key, frame), value, site);
  else {
    target.parts.forEach(({ key, target: inner, fallback }, index) => {
      const rest = (): Value =>
        mapOptions(value, (option) => (is(option, 'list') ? listOf(option.items.slice(index)) : option));
      const part = key === undefined ? rest() : getMember(value, key, site);
      assign(inner, fallback ? either([part, evaluate(fallback, frame)]) : part, site, declares);
    });
  }
}

export function evaluateAssign({ target, value: expr, declares, appends, line }: AssignExpr, frame: Frame): Value {
  const site = siteAt(frame, line);
  let value = evaluate(expr, frame);
  if (appends && target.type !== 'parts') {
    value = add(evaluate({ ...target, line }, frame), value);
    // What a branch appends is kept: the longer command or list can do all that the shorter one can.
    const binding = target.type === 'name' ? frame.scope.find(target.name) : undefined;
    if (binding) return Object.assign(binding, { value, isArgument: false }).value;
  }
  assign(target, value, site, declares);
  return value;
}
