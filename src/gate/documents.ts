// Loads the files that the gate trusts. Anything doubtful in them is an error, as a guess could let growth through.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { Ajv2020, type ErrorObject } from 'ajv/dist/2020.js';
import { causeOf, InputError } from '../tree/errors.js';
import { formatBytes, LIMITS } from '../tree/limits.js';
import { GATE_FORMAT } from './types.js';

/** Undefined when there is no such file. */
export function readIfThere(name: string, cwd: string): Buffer | undefined {
  const file = path.resolve(cwd, name);
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > LIMITS.fileBytes) throw new Error(`it is larger than ${formatBytes(LIMITS.fileBytes)}`);
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${causeOf(error)}`);
  }
}

export function expectKnownFormat(value: unknown, name: string): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > GATE_FORMAT)
    throw new InputError(`${name} has format ${format}, and this armspan reads format ${GATE_FORMAT}; update armspan`);
}

export interface Fault {
  /** The keys and indexes that lead to it. */
  path: string[];
  message: string;
}

function explain({ keyword, params, message = 'is not valid', parentSchema }: ErrorObject): string {
  if (keyword === 'additionalProperties') return `has the unknown key "${String(params.additionalProperty)}"`;
  if (keyword === 'required') return `lacks "${String(params.missingProperty)}"`;
  if (keyword === 'enum') return `must be one of ${(params.allowedValues as unknown[]).map(String).join(', ')}`;
  if (keyword === 'const') return `must be ${String(params.allowedValue)}`;
  const title: unknown = parentSchema?.title;
  return keyword === 'pattern' && typeof title === 'string' ? `must be ${title}` : message;
}

/** The first thing that keeps a value from fitting a published schema. */
export function faultIn(value: unknown, schema: object): Fault | undefined {
  const validate = new Ajv2020({ verbose: true, validateSchema: false, allowUnionTypes: true }).compile(schema);
  const [error] = validate(value) ? [] : (validate.errors ?? []);
  if (!error) return undefined;
  const keys = error.instancePath.split('/').slice(1);
  const unknownKey = error.keyword === 'additionalProperties' ? [String(error.params.additionalProperty)] : [];
  return { path: [...keys, ...unknownKey], message: `${keys.join('.') || 'it'} ${explain(error)}` };
}
