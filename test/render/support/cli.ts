import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../../../', import.meta.url));
export const CLI = `${PROJECT}dist/cli.js`;
export const EXAMPLES = `${PROJECT}examples`;

/** Runs the built program in the test's throwaway environment. */
export function armspan(args: string[], cwd = PROJECT, env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    input: '',
  });
  return { status, stdout, stderr };
}
