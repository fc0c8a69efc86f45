// Finds the skills, plugins and MCP servers that a project gives its agents. The home is never looked at.
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Opened } from '../report/open.js';
import type { SourceOptions } from '../source/source.js';
import { discover } from '../subjects/discover.js';
import { installedDependencyOf, isSkillFile } from '../subjects/layout.js';
import { pluginRootOf } from '../subjects/markers.js';
import { InputError } from '../tree/errors.js';
import { loadData } from '../tree/formats.js';
import { FileTree, folderOf, joinPath, type TreeFile } from '../tree/tree.js';
import { isIgnored } from './git.js';
import { configuredFolderOf, serversIn } from './project-servers.js';
import { CLIENT_FOLDER, CLIENT_SHELF, listProject } from './project-tree.js';
import { PROJECT } from './types.js';

const SAMPLES = /(?:^|\/)(?:tests?|__tests__|testdata|fixtures|__fixtures__|examples?|samples?)\//i;
const MARKETPLACE = /(?:^|\/)(?:\.claude-plugin|\.agents\/plugins)\/marketplace\.json$/i;
const CLAUDE_PARTS = /(?:^|\/)\.claude(?=\/(?:settings(?:\.local)?\.json|(?:commands|agents)\/.+\.md)$)/i;

/** Tests and examples are not loaded by any client, but a skill may well be called `test`. */
function isSample(folder: string): boolean {
  const shelf = CLIENT_SHELF.exec(folder);
  return SAMPLES.test(`${shelf ? folder.slice(0, shelf.index) : folderOf(folder)}/`);
}

/** The folders of the project that a marketplace file lists as plugins. */
function listedBy(file: TreeFile): string[] {
  const { data } = loadData(file);
  const base = file.path.replace(MARKETPLACE, '');
  return data.get('plugins').items.flatMap((plugin) => {
    const source = plugin.get('source').text ?? plugin.get('source', 'path').text;
    if (source === undefined || plugin.get('source', 'url').exists) return [];
    return joinPath(base, source.startsWith('.') ? '' : (data.get('metadata', 'pluginRoot').text ?? ''), source);
  });
}

function rootsOf(file: TreeFile): string[] {
  const claude = CLAUDE_PARTS.exec(file.path);
  if (claude) return [file.path.slice(0, claude.index + claude[0].length)];
  return [isSkillFile(file.path) ? folderOf(file.path) : pluginRootOf(file)].flatMap((root) => root ?? []);
}

function isUnder(file: string, folders: ReadonlySet<string>): boolean {
  return file !== '' && (folders.has(folderOf(file)) || isUnder(folderOf(file), folders));
}

/** Plugins that the project's settings turn on. They are installed in the home, so they cannot be read from here. */
function enabledPlugins(file: TreeFile): string[] {
  if (!CLAUDE_PARTS.test(file.path) || !/\.json$/i.test(file.path)) return [];
  return loadData(file)
    .data.get('enabledPlugins')
    .entries.filter(([, value]) => value.boolean !== false)
    .map(([name]) => `enables the plugin ${name}, which is installed outside the project`);
}

function realHome({ env }: SourceOptions): string {
  const home = env.HOME ?? env.USERPROFILE ?? homedir();
  return existsSync(home) ? realpathSync(home) : home;
}

export function discoverProject(options: SourceOptions): Opened {
  const [folder, home] = [realpathSync(options.cwd), realHome(options)];
  if (folder === home) throw new InputError('this is the home folder, not a project; name the sources to lock');
  const listed = listProject(folder, home);
  // A person's own settings are no part of the project unless they are committed.
  const tree = new FileTree(
    listed.files.filter(({ name, path: file }) => name !== 'settings.local.json' || !isIgnored(file, options)),
    listed.skipped,
  );
  const files = tree.files.filter((file) => installedDependencyOf(file.path, tree) === undefined);
  const roots = new Set([
    ...files.flatMap(rootsOf).filter((root) => !isSample(root)),
    ...files.filter((file) => MARKETPLACE.test(file.path) && !SAMPLES.test(file.path)).flatMap(listedBy),
  ]);
  const subjects = [...roots]
    .filter((root) => !isUnder(root, roots))
    .flatMap(
      (root) => discover(tree.under(root), { root, name: path.basename(root || folder), isLooseFile: false }).subjects,
    );
  const owners = new Set(subjects.flatMap(({ root, entry }) => (entry ? [] : root)));
  // A plugin's `.mcp.json` is read as part of the plugin; a client's configuration beside a server's code is not.
  const bundles = new Set(subjects.flatMap(({ root, kind }) => (kind === 'plugin' || kind === 'skill' ? root : [])));
  const found = new Set(subjects.map(({ entry }) => entry?.file));

  const gaps = tree.skipped
    .filter(({ path: file, hidesContent }) => hidesContent && !isUnder(file, owners) && !isSample(file))
    .filter(
      ({ path: file }) =>
        CLIENT_FOLDER.test(file) ||
        CLIENT_SHELF.test(file) ||
        /(?:^|\/)(?:\.claude\/|(?:skills|plugins)(?:\/|$))/i.test(file) ||
        isSkillFile(file) ||
        configuredFolderOf(file) !== undefined,
    )
    .map(({ path: file, reason }) => ({ file, reason }));
  for (const file of files.filter(({ path: name }) => !isSample(name))) {
    gaps.push(...enabledPlugins(file).map((reason) => ({ file: file.path, reason })));
    const root = configuredFolderOf(file.path);
    if (root === undefined || found.has(file) || (/\bmcp\.json$/i.test(file.name) && isUnder(file.path, bundles)))
      continue;
    const { fault } = loadData(file);
    if (fault !== undefined) gaps.push({ file: file.path, reason: `was not read in full: ${fault}` });
    subjects.push(...serversIn(file, root, tree));
  }
  return {
    source: { folder, name: path.basename(folder), published: false, pin: {}, close: () => undefined },
    label: PROJECT,
    subjects,
    strays: gaps.map((gap) => ({ source: PROJECT, ...gap })),
  };
}
