import { plain, withoutRunnerCommands } from '../render/plain.js';
import { styleOf, type Style } from '../render/terminal/style.js';

const WIDEST = 100;

/** Follows no-color.org and force-color.org. */
export function terminalStyle(): Style {
  const { stdout, env } = process;
  const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== '0';
  const colour = !env.NO_COLOR && (isForced || (stdout.isTTY && env.TERM !== 'dumb'));
  return styleOf({
    colour,
    width: stdout.isTTY && stdout.columns > 0 ? Math.max(40, Math.min(stdout.columns, WIDEST)) : 80,
  });
}

export function warn(message: string): void {
  process.stderr.write(withoutRunnerCommands(`armspan: ${plain(message)}\n`));
}

const QUIET_MILLISECONDS = 2000;

/** Runs a task with progress on standard error: one line that rewrites itself, or in a log a line every few seconds. */
export async function withProgress<T>(task: (onProgress: (message: string) => void) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const clear = stderr.isTTY ? '\r\x1b[K' : '';
  let shownAt: number | undefined;
  try {
    return await task((message) => {
      if (stderr.isTTY) stderr.write(clear + plain(message).slice(0, Math.max(20, stderr.columns / 2)));
      else if (shownAt === undefined || Date.now() - shownAt > QUIET_MILLISECONDS) warn(message);
      else return;
      shownAt = Date.now();
    });
  } finally {
    if (shownAt !== undefined) stderr.write(clear);
  }
}
