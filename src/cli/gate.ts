import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { check } from '../gate/check.js';
import { diff } from '../gate/diff.js';
import { repositoryPrefix } from '../gate/git.js';
import { approve } from '../gate/lock.js';
import { withSlashes } from '../gate/survey.js';
import { renderMarkdown } from '../render/gate/markdown.js';
import { sarifOfCheck, sarifOfDiff, type Locate } from '../render/gate/sarif.js';
import { renderTerminal } from '../render/gate/terminal.js';
import { viewOfCheck, viewOfDiff, viewOfLock, type View } from '../render/gate/view.js';
import { toJson } from '../render/plain.js';
import { terminalStyle, withProgress } from './terminal.js';

interface FormatFlags {
  json?: boolean;
  format?: 'text' | 'json' | 'markdown' | 'sarif';
}

export interface DiffFlags extends FormatFlags {
  follow?: boolean;
}

export interface LockFlags {
  json?: boolean;
  reason?: string;
  follow?: boolean;
}

export interface CheckFlags extends FormatFlags {
  base?: string;
  policy?: string;
  strict?: boolean;
}

function print(
  { json, format = json ? 'json' : 'text' }: FormatFlags,
  result: object,
  view: View,
  sarif: () => object,
): void {
  if (format === 'json' || format === 'sarif') process.stdout.write(toJson(format === 'json' ? result : sarif()));
  else process.stdout.write(format === 'markdown' ? renderMarkdown(view) : renderTerminal(view, terminalStyle()));
}

const prefixHere = (): string => repositoryPrefix({ cwd: process.cwd(), env: process.env });

/** Finds the files of a folder in the repository, by their real paths, as code scanning wants them. */
function locatorIn(folder: string, prefix: string): Locate {
  return (file) => {
    const onDisk = path.resolve(folder, file);
    if (!existsSync(onDisk) || !statSync(onDisk).isFile()) return undefined;
    const inRepository = path.posix.join(prefix, withSlashes(path.relative(process.cwd(), realpathSync(onDisk))));
    return inRepository.startsWith('../') ? undefined : inRepository;
  };
}

export async function runDiff(old: string, now: string, flags: DiffFlags): Promise<void> {
  const result = await withProgress((onProgress) => diff(old, now, { follow: flags.follow, onProgress }));
  const folder = /\.md$/i.test(now) ? path.dirname(now) : now;
  print(flags, result, viewOfDiff(result), () => sarifOfDiff(result, locatorIn(folder, prefixHere())));
}

export async function runLock(sources: string[], { json, reason, follow }: LockFlags): Promise<void> {
  const { lock, approvals } = await withProgress((onProgress) => approve(sources, { reason, follow, onProgress }));
  process.stdout.write(json ? toJson(lock) : renderTerminal(viewOfLock(lock, approvals), terminalStyle()));
}

export async function runCheck(sources: string[], flags: CheckFlags): Promise<void> {
  const { base, policy, strict } = flags;
  const result = await withProgress((onProgress) => check(sources, { base, policy, strict, onProgress }));
  if (!result.passed) process.exitCode = 1;
  print(flags, result, viewOfCheck(result), () => {
    const prefix = prefixHere();
    return sarifOfCheck(result, locatorIn('.', prefix), prefix);
  });
}
