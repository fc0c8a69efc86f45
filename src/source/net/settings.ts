import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { causeOf, InputError } from '../../tree/errors.js';

const MAX_URL_LENGTH = 16_384;

export function homeOf(env: NodeJS.ProcessEnv): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
}

/** Resolves a path from a setting, which may start with `~`. */
export function settingPath(value: string, env: NodeJS.ProcessEnv, cwd: string): string {
  return /^~[/\\]/.test(value) ? path.join(homeOf(env), value.slice(2)) : path.resolve(cwd, value);
}

/** The text of a settings file, or nothing if there is none. One that cannot be read is an error, not a default. */
export function readSettingsFile(file: string): string | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new InputError(`cannot read ${file}: ${causeOf(error)}`);
  }
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

export function readCertificateFile(file: string): string {
  const text = readSettingsFile(file);
  if (text === undefined) throw new InputError(`the certificate file ${file} that your settings name does not exist`);
  return text;
}

/** Parses a web address. The error names `what` it is and not its text, which may hold a password. */
export function webUrl(text: string, what: string, base?: URL): URL {
  if (text.length > MAX_URL_LENGTH) throw new InputError(`${what} is too long`);
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') throw new InputError(`${what} is not an http(s) URL`);
  return url;
}

/** Narrows parsed JSON or TOML to a table; anything else is an empty one. */
export function tableOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
