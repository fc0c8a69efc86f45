import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import path from 'node:path';
import { homeOf, readSettingsFile, settingPath } from '../net/settings.js';
import type { SourceOptions } from '../source.js';

type Sections = Map<string, Map<string, string>>;

/** Python's configparser format, which differs from npm's INI in `key: value` and in indented continuation lines. */
function parseInto(sections: Sections, text: string): void {
  let section: Map<string, string> | undefined;
  let last: { key: string; indent: number } | undefined;
  for (const raw of text.split(/\r?\n/)) {
    const line = raw.trim();
    if (line === '' || /^[#;]/.test(line)) continue;
    const indent = raw.length - raw.trimStart().length;
    const split = line.search(/[=:]/);
    if (section && last && indent > last.indent) {
      section.set(last.key, `${section.get(last.key) ?? ''}\n${line}`.trim());
    } else if (line.startsWith('[')) {
      const name = line.slice(1, line.indexOf(']'));
      section = sections.get(name) ?? new Map<string, string>();
      sections.set(name, section);
      last = undefined;
    } else if (section && split > 0) {
      last = { key: keyOf(line.slice(0, split).trim()), indent };
      section.set(last.key, line.slice(split + 1).trim());
    }
  }
}

function keyOf(name: string): string {
  return name.toLowerCase().replaceAll('_', '-').replace(/^--/, '');
}

function systemFolders(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === 'win32') return [path.join(env.ProgramData ?? 'C:\\ProgramData', 'pip')];
  if (process.platform === 'darwin') return ['/Library/Application Support/pip'];
  return [...(env.XDG_CONFIG_DIRS || '/etc/xdg').split(':').map((folder) => path.join(folder, 'pip')), '/etc'];
}

function userFolders(env: NodeJS.ProcessEnv): string[] {
  const home = homeOf(env);
  if (process.platform === 'win32') {
    return [path.join(home, 'pip'), path.join(env.APPDATA ?? path.join(home, 'AppData', 'Roaming'), 'pip')];
  }
  const macFolder = path.join(home, 'Library', 'Application Support', 'pip');
  const isMac = process.platform === 'darwin' && existsSync(macFolder);
  return [
    path.join(home, '.pip'),
    isMac ? macFolder : path.join(env.XDG_CONFIG_HOME || path.join(home, '.config'), 'pip'),
  ];
}

/** Later files win. */
function configFiles({ env, cwd, systemSettings }: SourceOptions): string[] {
  if (env.PIP_CONFIG_FILE === devNull || env.PIP_CONFIG_FILE === 'nul') return [];
  const named = env.PIP_CONFIG_FILE ? [settingPath(env.PIP_CONFIG_FILE, env, cwd)] : [];
  const folders = [
    ...(systemSettings === false ? [] : systemFolders(env)),
    ...(named.some((file) => existsSync(file)) ? [] : userFolders(env)),
    ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []),
  ];
  const fileName = process.platform === 'win32' ? 'pip.ini' : 'pip.conf';
  return [...folders.map((folder) => path.join(folder, fileName)), ...named];
}

/** What `pip install` would be set to, by option name: its files, with `PIP_*` variables on top. */
export function readPipSettings(options: SourceOptions): Map<string, string> {
  const sections: Sections = new Map();
  for (const file of configFiles(options)) parseInto(sections, readSettingsFile(file) ?? '');
  const settings = new Map([...(sections.get('global') ?? []), ...(sections.get('install') ?? [])]);
  for (const [name, value] of Object.entries(options.env)) {
    if (name.startsWith('PIP_') && value) settings.set(keyOf(name.slice('PIP_'.length)), value);
  }
  return settings;
}
