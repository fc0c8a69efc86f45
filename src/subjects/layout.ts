import type { Data } from '../tree/data.js';
import { folderOf, type FileTree } from '../tree/tree.js';

export const PLUGIN_MANIFESTS = [
  '.claude-plugin/plugin.json',
  '.codex-plugin/plugin.json',
  '.cursor-plugin/plugin.json',
  'gemini-extension.json',
  'openclaw.plugin.json',
] as const;

/** The keys under which clients write the address of a remote server. */
export const SERVER_URL_KEYS = ['url', 'serverUrl', 'httpUrl'] as const;

export function isSkillFile(path: string): boolean {
  return /(?:^|\/)skill\.md$/i.test(path);
}

export function isReadme(path: string): boolean {
  return /(?:^|\/)readme(?:[._-][\w-]+)?(?:\.(?:md|markdown|rst|txt))?$/i.test(path) && !/\.(?:js|py|sh)$/i.test(path);
}

/** A command or an agent definition: Markdown that a client loads by its place. */
export function isPromptFile(path: string): boolean {
  return /(?:^|\/)(?:commands|agents)\/.*\.md$/i.test(path) && !isReadme(path);
}

export function isMcpConfiguration(path: string): boolean {
  return /(?:^|\/)(?:\.?mcp|mcp[-_]config|claude_desktop_config|cline_mcp_settings)\.jsonc?$/i.test(path);
}

/** The servers of an MCP configuration, under whichever key this client keeps them, or under none. */
export function serverEntries(configuration: Data): [string, Data][] {
  const servers = [configuration.get('mcpServers'), configuration.get('servers')].find((node) => node.exists);
  return (servers ?? configuration).entries.filter(([, entry]) =>
    ['command', ...SERVER_URL_KEYS].some((key) => entry.get(key).exists),
  );
}

const DEVELOPMENT_FOLDER =
  /(?:^|\/)(?:tests?|test[-_](?:support|utils?|helpers?)|testutils?|__tests__|__mocks__|specs?|e2e|evals?|testdata|fixtures|examples?|samples?|demos?|bench(?:es|marks?)?|docs?|website|coverage|\.[^/]+)\//i;
const TOOLING_FOLDER = /^(?:scripts?|hack|ci|xtask|openspec|target)\/(?!install\.(?:sh|ps1)$)/i;
const DEVELOPMENT_FILE =
  /(?:^|\/)(?:tests?(?:[-_.][^/]*)?|[^/]*[._-](?:test|spec|bench)\.\w+|conftest\.py|noxfile\.py|\.[^/]+|(?:vite|vitest|jest|eslint|prettier|rollup|webpack|tsup|tsdown|babel|esbuild|build|commitlint|playwright|release)\.config\.\w+)$|^(?:[\w-]{0,20}(?:build|release|publish|deploy|push|bump|tests)[\w-]{0,20}|gulpfile)\.(?:[cm]?[jt]s|sh)$/i;

/** Tests, examples and release tooling, by a path relative to the package. In a program they count only when reached. */
export function isDevelopmentOnly(path: string): boolean {
  return DEVELOPMENT_FOLDER.test(path) || TOOLING_FOLDER.test(path) || DEVELOPMENT_FILE.test(path);
}

/** The folder of the installed package that a file belongs to. A dependency's source is not audited. */
export function installedDependencyOf(path: string, tree: FileTree): string | undefined {
  const npm = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+(?=\/)/.exec(path)?.[0];
  if (npm !== undefined) {
    const holder = path.slice(0, path.indexOf('node_modules/') + 'node_modules'.length);
    const isManagers = path.startsWith(`${holder}/.`) && /\/\.(?:bin|pnpm)\//.test(path);
    if (isManagers || tree.find(`${npm}/package.json`)) return holder;
  }
  if (!/(?:^|\/)(?:site-packages|bin|Scripts)\//.test(path)) return undefined;
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
    if (tree.find(`${folder}/pyvenv.cfg`)) return folder;
  }
  return undefined;
}
