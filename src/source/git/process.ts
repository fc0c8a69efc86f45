import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../tree/errors.js';
import { formatBytes, LIMITS } from '../../tree/limits.js';
import { onProcessEnd } from '../cleanup.js';
import { PATIENCE, silenceMessage, slownessMessage } from '../net/patience.js';
import type { SourceOptions } from '../source.js';
import { TRANSPORTS } from './address.js';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const KEPT_ERROR_CHARACTERS = 8192;
/** Set when armspan runs inside a git hook. They would turn git on the user's own repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|NAMESPACE|PREFIX|SHALLOW_FILE|GRAFT_FILE|DEFAULT_HASH|CONFIG|TRACE.*|CURL_VERBOSE)$/i;
const SETTINGS = [
  'core.fsmonitor=false',
  'core.bigFileThreshold=32m',
  'credential.interactive=false',
  'fetch.unpackLimit=1',
  'fetch.writeCommitGraph=false',
  'gc.auto=0',
  'maintenance.auto=false',
];

/** Git ended with an error. `output` is the end of what it wrote, and may hold credentials. */
export class GitFailure extends Error {
  constructor(readonly output: string) {
    super('git failed');
  }
}

/** The user's environment, for their logins, proxies and URL rewrites, with every kind of prompt turned off. */
function environmentFor({ env, systemSettings }: SourceOptions): NodeJS.ProcessEnv {
  const allowed = env.GIT_ALLOW_PROTOCOL?.split(':') ?? TRANSPORTS;
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
    ...(systemSettings === false && { GIT_CONFIG_NOSYSTEM: '1' }),
    GIT_ALLOW_PROTOCOL: TRANSPORTS.filter((transport) => allowed.includes(transport)).join(':'),
    GIT_TERMINAL_PROMPT: '0',
    GIT_ASKPASS: '',
    GCM_INTERACTIVE: 'never',
    SSH_ASKPASS_REQUIRE: 'never',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_NO_LAZY_FETCH: '1',
    // A few bytes of a pack can ask for any amount of memory.
    GIT_ALLOC_LIMIT: '256m',
    LC_ALL: 'C',
  };
}

/** Ends git with the helpers that it started. */
function endTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else
      spawnSync(path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe'), [
        '/pid',
        String(pid),
        '/t',
        '/f',
      ]);
  } catch {
    // It ended first.
  }
}

/** Runs git in a bare repository of armspan's own, so that no hook, attribute or setting of the subject is in reach. */
export class Git {
  readonly env: NodeJS.ProcessEnv;

  constructor(
    private readonly folder: string,
    private readonly host: string,
    private readonly options: SourceOptions,
  ) {
    this.env = { ...environmentFor(options), GIT_DIR: folder };
    mkdirSync(folder);
  }

  async text(args: readonly string[]): Promise<string> {
    const chunks: Buffer[] = [];
    let bytes = 0;
    await this.run(args, (chunk) => {
      if ((bytes += chunk.length) > MAX_OUTPUT_BYTES) throw new InputError('it has too many branches and tags');
      chunks.push(chunk);
    });
    return Buffer.concat(chunks).toString();
  }

  /** Hands standard output to `take` as it comes. If that throws, git is ended. */
  run(args: readonly string[], take: (chunk: Buffer) => void, input = ''): Promise<void> {
    const settings = [...SETTINGS, `core.hooksPath=${path.join(this.folder, 'no-hooks')}`].flatMap((item) => [
      '-c',
      item,
    ]);
    // In a session of its own, git has no terminal on which ssh could ask for a password.
    const detached = process.platform !== 'win32';
    const child = spawn('git', [...settings, ...args], {
      cwd: this.folder,
      env: this.env,
      detached,
      windowsHide: true,
    });
    let failure: Error | undefined;
    let output = '';
    const fail = (error: Error): void => {
      if (failure) return;
      failure = error;
      endTree(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const release = onProcessEnd(() => {
      endTree(child);
    });
    const watch = this.watch(args, fail);
    child.stdin.on('error', () => undefined).end(input);
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      watch.heard();
      output = (output + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    child.stdout.on('data', (chunk: Buffer) => {
      watch.heard();
      try {
        if (!failure) take(chunk);
      } catch (error) {
        fail(error as Error);
      }
    });
    return new Promise<void>((resolve, reject) => {
      child.on('error', (error: NodeJS.ErrnoException) => {
        reject(error.code === 'ENOENT' ? new InputError('git is not installed, or not on the PATH') : error);
      });
      child.on('close', (code) => {
        if (failure || code !== 0) reject(failure ?? new GitFailure(output));
        else resolve();
      });
    }).finally(() => {
      watch.stop();
      release();
    });
  }

  /** Gives up on a fetch that is silent, endless or too large. */
  private watch(args: readonly string[], fail: (error: Error) => void): { heard(): void; stop(): void } {
    const isRemote = args[0] === 'fetch' || args[0] === 'ls-remote';
    const silenceMs = isRemote ? (this.options.timeoutMs ?? PATIENCE.silenceMs) : PATIENCE.totalMs;
    const giveUp = (message: string): void => {
      fail(new InputError(message));
    };
    const silence = setTimeout(giveUp, silenceMs, silenceMessage(this.host, silenceMs));
    const deadline = setTimeout(giveUp, PATIENCE.totalMs, slownessMessage(this.host));
    let fetched = 0;
    const growth = setInterval(() => {
      const bytes = this.packBytes();
      if (bytes > LIMITS.totalBytes) giveUp(`it is larger than ${formatBytes(LIMITS.totalBytes)}`);
      if (bytes !== fetched) silence.refresh();
      fetched = bytes;
    }, 250);
    return {
      heard: () => silence.refresh(),
      stop: () => {
        [silence, deadline, growth].forEach(clearTimeout);
      },
    };
  }

  private packBytes(): number {
    const packs = path.join(this.folder, 'objects', 'pack');
    try {
      return readdirSync(packs).reduce((sum, name) => sum + statSync(path.join(packs, name)).size, 0);
    } catch {
      return 0; // Not made yet, or a pack is being renamed.
    }
  }
}
