import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openSource } from '../../../src/source/open.js';
import type { OpenSource, SourceOptions } from '../../../src/source/source.js';
import { InputError } from '../../../src/tree/errors.js';
import { type Files, folderOf } from '../../support/folder.js';

/** Options with a home of their own that holds `home`, and no settings of this machine. */
export function optionsWith(env: NodeJS.ProcessEnv = {}, home: Files = {}): SourceOptions {
  const folder = folderOf(home);
  return { env: { ...process.env, HOME: folder, USERPROFILE: folder, ...env }, cwd: folder, systemSettings: false };
}

export async function opened(given: string, options = optionsWith()): Promise<OpenSource> {
  const source = await openSource(given, options);
  onTestFinished(() => source.close());
  return source;
}

export function workspaces(): string[] {
  return readdirSync(tmpdir()).filter((name) => name.startsWith('armspan-'));
}

/** The message of a refusal, which must be one line and leave nothing on disk. */
export async function refusal(given: string, options = optionsWith()): Promise<string> {
  const before = workspaces();
  const error = await opened(given, options).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(workspaces()).toEqual(before);
  const { message } = error as InputError;
  expect(message).not.toMatch(/\p{Cc}/u);
  return message;
}

export function saved(name: string, bytes: Buffer | string): string {
  return path.join(folderOf({ [name]: bytes }), name);
}

/** Every file's text and every link's target, by path. */
export function contentsOf(folder: string, prefix = ''): Record<string, string> {
  const pairs = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const [place, name] = [path.join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) return Object.entries(contentsOf(place, `${name}/`));
    return [[name, entry.isSymbolicLink() ? `-> ${readlinkSync(place)}` : readFileSync(place, 'utf8')]];
  });
  return Object.fromEntries(pairs);
}

export function digestOf(algorithm: string, bytes: Buffer, encoding: 'hex' | 'base64' = 'hex'): string {
  return createHash(algorithm).update(bytes).digest(encoding);
}

export function integrityOf(bytes: Buffer): string {
  return `sha512-${digestOf('sha512', bytes, 'base64')}`;
}
