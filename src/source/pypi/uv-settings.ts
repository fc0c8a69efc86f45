import { existsSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'smol-toml';
import { InputError } from '../../tree/errors.js';
import { homeOf, listOf, readSettingsFile, settingPath, tableOf, textOf } from '../net/settings.js';
import type { SourceOptions } from '../source.js';

export interface IndexSetting {
  url: string;
  /** Names the `UV_INDEX_<NAME>_USERNAME` and `_PASSWORD` variables. */
  name?: string | undefined;
  /** Takes the place of PyPI. */
  isDefault: boolean;
}

export function wordsOf(text: string | undefined): string[] {
  return (text ?? '').split(/\s+/).filter(Boolean);
}

/** As for `uvx`, a project's `uv.toml` and `pyproject.toml` are left out. Earlier files win. */
function configFiles({ env, cwd, systemSettings }: SourceOptions): string[] {
  if (env.UV_CONFIG_FILE) return [settingPath(env.UV_CONFIG_FILE, env, cwd)];
  if (/^(?:1|true|yes|on)$/i.test(env.UV_NO_CONFIG ?? '')) return [];
  const isWindows = process.platform === 'win32';
  const inFolder = (folder: string): string => path.join(folder, 'uv', 'uv.toml');
  const user = isWindows
    ? (env.APPDATA ?? path.join(homeOf(env), 'AppData', 'Roaming'))
    : env.XDG_CONFIG_HOME || path.join(homeOf(env), '.config');
  if (systemSettings === false) return [inFolder(user)];
  const system = isWindows
    ? [env.ProgramData ?? 'C:\\ProgramData']
    : [...(env.XDG_CONFIG_DIRS || '/etc/xdg').split(':'), '/etc'];
  const systemFiles = system.map(inFolder).filter((file) => existsSync(file));
  return [inFolder(user), ...systemFiles.slice(0, 1)];
}

function indexesInFile(file: string): IndexSetting[] {
  const text = readSettingsFile(file) ?? '';
  let settings: Record<string, unknown>;
  try {
    settings = parse(text);
  } catch {
    // The parser's message quotes the line, which may hold a password.
    throw new InputError(`${file} is not valid TOML`);
  }
  const tables = [settings, tableOf(settings.pip)].flatMap((table) => [
    ...listOf(table.index).map(tableOf),
    ...listOf(table['extra-index-url']).map((url) => ({ url })),
    { url: table['index-url'], default: true },
  ]) as Record<string, unknown>[];
  return tables.flatMap((table) => {
    const url = textOf(table.url);
    return url && table.explicit !== true ? [{ url, name: textOf(table.name), isDefault: table.default === true }] : [];
  });
}

export function uvIndexesInFiles(options: SourceOptions): IndexSetting[] {
  return configFiles(options).flatMap(indexesInFile);
}

export function uvIndexesInEnvironment(env: NodeJS.ProcessEnv): IndexSetting[] {
  const variables = { UV_INDEX: false, UV_EXTRA_INDEX_URL: false, UV_DEFAULT_INDEX: true, UV_INDEX_URL: true };
  return Object.entries(variables).flatMap(([variable, isDefault]) =>
    wordsOf(env[variable]).map((word) => {
      const [, name, url = word] = /^([\w.-]+)=(.*)$/.exec(word) ?? [];
      return { url, name, isDefault };
    }),
  );
}
