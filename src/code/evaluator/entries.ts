// Code that nothing at the top level calls: callbacks, tool handlers, and functions that no call was followed to.
import { isProgram } from '../../subjects/subject.js';
import { causeOf, InputError } from '../../tree/errors.js';
import { forEachExpr, literalText, type FunctionExpr } from '../ir.js';
import { hole, type HoleKind } from '../values/holes.js';
import { callWith, is, meter, taintOf, UNKNOWN, type Call, type FunctionValue, type Value } from '../values/values.js';
import { instanceOfType } from './classes.js';
import { evaluate } from './evaluate.js';
import { callFunction } from './functions.js';
import { optionKey } from './members.js';
import type { Run, Site } from './state.js';

/** Parameters that a framework fills with its own objects, not with the caller's values. */
const FRAMEWORK_PARAMETER = /^_?(?:ctx|context|extra|self|res|reply|next|w)$/;

function argumentsFor({ node, closure }: FunctionValue, kind: HoleKind, inheritedName = ''): Call {
  return callWith(
    ...node.parameters.map(({ target, annotation }) => {
      const name = target.type === 'name' ? target.name : '';
      if (kind === 'unknown' || FRAMEWORK_PARAMETER.test(name)) return UNKNOWN;
      // A handler may be given a client beside the model's arguments.
      const typed = annotation && instanceOfType(annotation, closure);
      return is(typed, 'external') && typed.library?.service ? typed : hole(kind, inheritedName || name);
    }),
  );
}

/** The functions in the arguments of a call, options objects included. */
export function functionsIn(values: Iterable<Value>, depth = 2, found: FunctionValue[] = []): FunctionValue[] {
  for (const value of values) {
    meter.steps++;
    if (is(value, 'function')) found.push(value);
    else if (is(value, 'either')) functionsIn(value.options.slice(0, 16), depth - 1, found);
    else if (depth > 0 && is(value, 'list')) functionsIn(value.items.slice(0, 200), depth - 1, found);
    else if (depth > 0 && is(value, 'record') && !value.of && value.fields.size < 40)
      functionsIn(value.fields.values(), depth - 1, found);
  }
  return found;
}

/** Reads a function later, once the variables that it uses are set, with arguments from the given origin. */
export function defer(
  callback: FunctionValue,
  kind: HoleKind,
  site: Site,
  name?: string,
  inheritedName?: string,
): void {
  const { frame } = site;
  const { run, route: from } = frame;
  const route =
    name === undefined
      ? from && { ...from, depth: 0 }
      : { name, file: frame.unit.path, line: site.line, caller: undefined, depth: 0 };
  const caller = { ...frame, route, undo: undefined };
  run.entries.push(() => {
    const checks = name === undefined ? frame.checks : new Map<string, string[]>();
    callFunction(callback, argumentsFor(callback, kind, inheritedName), { ...site, frame: { ...caller, checks } });
  });
}

/** Whatever is handed a function may call it, with values of its own. */
export function deferCallbacks({ positional, named }: Call, site: Site, receiver: Value): void {
  const callbacks = functionsIn([...positional, ...named.values()], 1);
  if (callbacks.length === 0) return;
  const taint = taintOf([receiver]);
  // Without a source to pass on, a callback that has been read gains nothing from being read again.
  const isNews = (callback: FunctionValue): boolean =>
    (taint && taint.kind !== 'unknown') === true || site.frame.run.functions.get(callback.node)?.results.size === 0;
  for (const callback of callbacks.filter(isNews))
    defer(callback, taint?.kind ?? 'unknown', site, undefined, taint?.name);
}

/** A function that a command-line framework calls, with one option for each parameter. */
export function deferCommand(callback: FunctionValue, site: Site): void {
  const { run } = site.frame;
  const kind = isProgram(run.subject) ? 'user' : 'input';
  run.entries.push(() => {
    const values = callback.node.parameters.map(({ target, fallback }): Value => {
      const name = target.type === 'name' ? target.name : 'argument';
      if (/^(?:argument|opts|options|argv|args)$/.test(name)) return hole(kind, 'argument');
      return {
        kind: 'either',
        options: [
          hole(kind, `--${name.replaceAll('_', '-')}`),
          run.optionDefaults.get(optionKey(name)) ?? (fallback ? evaluate(fallback, callback.closure) : null),
        ],
      };
    });
    callFunction(callback, callWith(...values), site);
  });
}

/** Runs one piece of reading. A file that is too large, or code that overflows the stack, costs only that piece. */
export function guarded(run: Run, file: string, read: () => void): void {
  const { nesting, wrapping } = run;
  try {
    read();
  } catch (error) {
    const isFileFault = error instanceof InputError || (error instanceof Error && 'syscall' in error);
    if (!isFileFault && !(error instanceof RangeError)) throw error;
    Object.assign(run, { nesting, wrapping });
    run.recorder.markUnread(file, isFileFault ? `was not read: ${causeOf(error)}` : 'is nested too deeply to follow');
  }
}

function drain(run: Run, from: number): number {
  for (let next = from; next < run.entries.length; next++) {
    guarded(run, run.subject.root || '.', run.entries[next] ?? (() => undefined));
  }
  return run.entries.length;
}

/** The names that these functions refer to, their own aside. */
function namesUsedBy(functions: readonly FunctionExpr[]): Set<string> {
  const used = new Set<string>();
  for (const node of functions) {
    forEachExpr(node.body, (expr) => {
      const name = expr.type === 'name' ? expr.name : expr.type === 'member' ? literalText(expr.key) : undefined;
      if (name !== undefined && name !== node.name) used.add(name);
    });
  }
  return used;
}

/** Every shipped mode counts, so a function that no call was followed to is read too, with arguments that are not known. */
function sweep(run: Run, drained: number): void {
  const seen = new Set<FunctionExpr>();
  for (let done = drained; ;) {
    const left = [...run.functions].filter(
      ([node, { value, results }]) =>
        results.size === 0 && !seen.has(node) && !node.isVendored && !value.closure.unit.isSample,
    );
    if (left.length === 0) return;
    // Callers go first, so that their helpers get real arguments.
    const used = namesUsedBy(left.map(([node]) => node));
    for (const [node, { value, results }] of left.sort(
      ([a], [b]) => Number(used.has(a.name)) - Number(used.has(b.name)),
    )) {
      seen.add(node);
      if (results.size > 0) continue;
      const frame = { ...value.closure, route: undefined, checks: new Map<string, string[]>() };
      guarded(run, frame.unit.path, () =>
        callFunction(value, argumentsFor(value, 'unknown'), { frame, line: node.line, endLine: node.line }),
      );
      done = drain(run, done);
    }
  }
}

/** Reads all that the top levels left for later. */
export function finish(run: Run): void {
  const [registered, before] = [run.entries.length, run.recorder.size];
  run.isStale = false;
  const drained = drain(run, 0);
  const after = run.recorder.size;
  sweep(run, drained);
  // A handler may use a client that other code sets up, so the handlers are read again once that state is known.
  if ((run.isStale as boolean) && !run.isExhausted) {
    run.entries.length = registered;
    run.recorder.forgetUnfollowed(before, after);
    for (const { results } of run.functions.values()) {
      if (results.size === 0) continue;
      results.clear();
      results.set('', null);
    }
    sweep(run, drain(run, 0));
  }
  if (run.hasSkippedCalls) run.recorder.markUnread(run.subject.root || '.', 'has more call paths than armspan follows');
}
