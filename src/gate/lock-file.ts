import { chmodSync, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { causeOf, InputError } from '../tree/errors.js';
import { decodeText } from '../tree/text.js';
import { expectKnownFormat, faultIn } from './documents.js';
import { exactly } from './pair.js';
import { isInside } from './project-tree.js';
import { LOCK_SCHEMA } from './schemas.js';
import { LOCK_FILE, type Lock } from './types.js';

/** @throws InputError when the lock is damaged, or of a newer format. */
export function parseLock(bytes: Uint8Array, name: string = LOCK_FILE): Lock {
  const damaged = (why: string): InputError =>
    new InputError(`${name} is damaged: ${why}; restore it, or delete it and run armspan lock`);
  const text = decodeText(bytes);
  if (/^<{7}/m.test(text)) throw damaged('it holds a merge conflict');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw damaged(text.trim() === '' ? 'it is empty' : 'it is not valid JSON');
  }
  expectKnownFormat(value, name);
  const fault = faultIn(value, LOCK_SCHEMA);
  if (fault) throw damaged(fault.message);
  const lock = value as Lock;
  const seen = new Set<string>();
  for (const subject of lock.subjects) {
    if (seen.has(exactly(subject))) throw damaged(`it lists ${subject.name} twice`);
    seen.add(exactly(subject));
  }
  return lock;
}

/** What would hide or reorder text in a review. JSON has escaped the other controls already. */
const INVISIBLE = /[\p{Cf}\p{Zl}\p{Zp}\x7f-\x9f]/gu;

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${fieldsOf(value, inline).join(', ')} }`;
}

function fieldsOf(value: object, format: (item: unknown, key: string) => string): string[] {
  return Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : `"${key}": ${format(item, key)}`));
}

/** JSON with one place, statement or dependency to a line, so that a change of reach is a line of the diff. */
export function formatLock(lock: Lock): string {
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length === 0 ? open + close : `${open}\n${lines.join(',\n').replace(/^/gm, '  ')}\n${close}`;
  const field = (value: unknown, key: string): string => {
    if (!Array.isArray(value)) return escape(inline(value));
    const items = value.map((item: object) => (key === 'subjects' ? record(item) : escape(inline(item))));
    return block('[', items, ']');
  };
  const record = (value: object): string => block('{', fieldsOf(value, field), '}');
  return `${record(lock)}\n`;
}

function escape(json: string): string {
  return json.replace(INVISIBLE, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

/** Replaces the lock in one step, so that it is never half written. */
export function writeLock(text: string, cwd: string): void {
  const named = path.join(realpathSync(cwd), LOCK_FILE);
  const file = existsSync(named) ? realpathSync(named) : named;
  if (!isInside(path.dirname(named), file))
    throw new InputError(`${LOCK_FILE} is a link that leads outside the project`);
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true });
    if (existsSync(file)) chmodSync(draft, statSync(file).mode);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new InputError(`cannot write ${LOCK_FILE}: ${causeOf(error)}`);
  }
}
