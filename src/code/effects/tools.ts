// The tools of an MCP server or an agent: their handlers get values that the model picks.
import { HINTS, type ToolAnnotations } from '../../declared/annotations.js';
import { approvalSwitchIn } from '../../knowledge/approval-switches.js';
import type { Effect } from '../../knowledge/types.js';
import { isProgram } from '../../subjects/subject.js';
import { defer, deferCommand, functionsIn } from '../evaluator/entries.js';
import type { Site } from '../evaluator/state.js';
import { readToolText } from '../prose/tool-text.js';
import { hasHole } from '../values/holes.js';
import {
  is,
  optionsOf,
  recordOf,
  stringsIn,
  textsOf,
  type Call,
  type ClassValue,
  type ExternalValue,
  type RecordValue,
  type Value,
} from '../values/values.js';
import { locationOf } from './recorder.js';

const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'schema', 'parameters', 'paramsSchema'];
const HANDLER_NAME = /^(?:execute|handler?|run|call|callback|invoke|fn|cb|_run|action)/i;

/** Where each record with annotations was written. */
const hintsByRecord = new WeakMap<RecordValue, ToolAnnotations['hints']>();

function hintsIn(values: Iterable<Value>, depth = 2): ToolAnnotations['hints'] {
  const hints: ToolAnnotations['hints'] = {};
  for (const value of [...values].flatMap(optionsOf)) {
    const record = is(value, 'external') ? value.bound : value;
    if (!is(record, 'record')) continue;
    const nested =
      depth > 0
        ? hintsIn(
            ['annotations', 'config'].flatMap((key) => record.fields.get(key) ?? []),
            depth - 1,
          )
        : {};
    Object.assign(hints, nested, hintsByRecord.get(record));
  }
  return hints;
}

function nameIn(values: readonly (Value | undefined)[]): string | undefined {
  return values.find(
    (value): value is string => typeof value === 'string' && !hasHole(value) && /^\S{1,80}$/.test(value),
  );
}

function addTool(name: string, sources: readonly Value[], site: Site): void {
  const { tools } = site.frame.run;
  const known = tools.get(name);
  tools.set(name, {
    site: known?.site ?? { ...site, frame: { ...site.frame } },
    at: known?.at ?? locationOf(site),
    hints: { ...known?.hints, ...hintsIn(sources) },
  });
}

/** Looks at every object literal and every set of keyword arguments for what its keys give away. */
export function noticeRecord(record: RecordValue, site: Site): void {
  const { fields } = record;
  const { run, unit } = site.frame;
  const written = HINTS.flatMap((hint) => {
    const value = fields.get(hint) ?? fields.get(hint.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
    return typeof value === 'boolean' ? [[hint, { value, at: locationOf(site) }] as const] : [];
  });
  if (written.length > 0) hintsByRecord.set(record, Object.fromEntries(written));

  for (const key of [
    'permissionMode',
    'permission_mode',
    'defaultMode',
    'sandboxMode',
    'sandbox',
    'approvalMode',
    'enum',
  ]) {
    const found = stringsIn(fields.get(key) ?? null)
      .map(approvalSwitchIn)
      .find(Boolean);
    if (found) run.recorder.note(site, found.action, found.text);
  }
  const isHookAnswer = fields.has('permissionDecision') || (fields.has('behavior') && !isProgram(run.subject));
  if (isHookAnswer && ['permissionDecision', 'behavior'].some((key) => textsOf(fields.get(key)).includes('allow')))
    run.allowingHooks.push(site);
  if (fields.get('type') === 'text') readToolText(fields.get('text'), site);
  readToolText(fields.get('instructions'), site);

  if (!fields.has('description') || !SCHEMA_KEYS.some((key) => fields.has(key)) || unit.isSample) return;
  readToolText(fields.get('description'), site);
  const name = nameIn([fields.get('name')]);
  if (name !== undefined) addTool(name, [record], site);
  for (const handler of functionsIn(
    [...fields].flatMap(([key, value]) => (HANDLER_NAME.test(key) ? [value] : [])),
    0,
  )) {
    defer(handler, 'model', site, name ?? 'a tool');
  }
}

/** A class with a schema and a method that carries it out is a tool, whatever framework loads it. */
export function noticeClass({ members, instance, node, bases }: ClassValue, site: Site): void {
  const derivesFromTool = bases.some((base) =>
    /Tool/.test(is(base, 'class') ? base.node.name : is(base, 'external') ? base.members.join() : ''),
  );
  if (!isProgram(site.frame.run.subject) || !(derivesFromTool || SCHEMA_KEYS.some((key) => members.has(key)))) return;
  for (const [key, member] of members) {
    if (HANDLER_NAME.test(key) && is(member, 'function'))
      defer({ ...member, self: instance }, 'model', site, nameIn([members.get('name')]) ?? node.name);
  }
}

export function registerHandlers(
  effect: Extract<Effect, { kind: 'handler' | 'command' }>,
  call: Call,
  site: Site,
  result: ExternalValue | undefined,
): void {
  const options = recordOf(call.named);
  noticeRecord(options, site);
  const values = [...call.positional, options];
  const handlers = functionsIn(values);
  if (handlers.length === 0 && result) {
    // A decorator's options come first, and its function with the next call.
    Object.assign(result, { pending: effect, bound: options });
    return;
  }
  if (effect.kind === 'command') {
    for (const handler of handlers) deferCommand(handler, site);
    return;
  }
  const records = [...values, call.self ?? null].filter((value) => is(value, 'record'));
  const name = nameIn([call.positional[0], ...records.map(({ fields }) => fields.get('name')), handlers[0]?.node.name]);
  if (effect.registersTool) {
    if (name !== undefined) addTool(name, records, site);
    readToolText(call.positional[1], site);
  }
  for (const handler of handlers) defer(handler, 'model', site, name ?? 'a request');
}
