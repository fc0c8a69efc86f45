import type { Data } from '../tree/data.js';
import { loadData } from '../tree/formats.js';
import { splitFrontmatter } from '../tree/frontmatter.js';
import { LIMITS } from '../tree/limits.js';
import { folderOf, type FileTree, type TreeFile } from '../tree/tree.js';
import { installedDependencyOf, isReadme, isSkillFile, PLUGIN_MANIFESTS } from './layout.js';
import { PACKAGE_MANIFESTS, packageAt, type PackageInfo } from './packages.js';

/** The signs in one folder that it is the root of a subject. */
export interface Markers {
  skill?: TreeFile;
  plugin?: Data;
  /** Hooks, commands or agents stand where a client looks for them. */
  pluginLayout?: boolean;
  /** A registry, bundle or Docker manifest of a server. */
  server?: Data;
  package?: PackageInfo;
}

export type ServerManifestKind = 'registry' | 'bundle' | 'docker';

/** These file names are common, so the content decides. */
export function serverManifestKind(file: TreeFile): ServerManifestKind | undefined {
  const hasAny = (...keys: string[]): boolean => keys.some((key) => loadData(file).data.get(key).exists);
  switch (file.name.toLowerCase()) {
    case 'server.json':
      return hasAny('packages', 'remotes') ? 'registry' : undefined;
    case 'manifest.json':
      return hasAny('server') && hasAny('manifest_version', 'dxt_version', 'mcpb_version') ? 'bundle' : undefined;
    case 'server.yaml':
    case 'server.yml':
      return hasAny('name') && hasAny('image', 'remote', 'about', 'run', 'source') ? 'docker' : undefined;
    default:
      return undefined;
  }
}

export function frontmatterOf(file: TreeFile): Data | undefined {
  return file.size > LIMITS.fileBytes ? undefined : splitFrontmatter(file.text()).frontmatter;
}

/** The folder that a plugin manifest describes. */
export function pluginRootOf(file: TreeFile): string | undefined {
  const path = `/${file.path.toLowerCase()}`;
  const manifest = PLUGIN_MANIFESTS.find((name) => path.endsWith(`/${name}`));
  if (manifest !== undefined) return file.path.slice(0, Math.max(0, file.path.length - manifest.length - 1));
  const isCrossVendor =
    path.endsWith('/plugin.json') && loadData(file).data.get('$schema').text?.includes('agent-plugins');
  return isCrossVendor ? folderOf(file.path) : undefined;
}

function layoutRootOf(file: TreeFile): string | undefined {
  if (/(?:^|\/)\.claude\/settings(?:\.local)?\.json$/.test(file.path)) return folderOf(file.path);
  const [, root = '', part] = /^(?:(.*)\/)?(hooks\/hooks\.json|(?:commands|agents)\/[^/]+\.md)$/i.exec(file.path) ?? [];
  if (part === undefined || isReadme(part) || /(?:^|\/)(?:docs?|website|content)(?:\/|$)/i.test(root)) return undefined;
  const isLoaded = part.endsWith('.json') || root.endsWith('.claude') || frontmatterOf(file)?.get('description').exists;
  return isLoaded ? root : undefined;
}

export function findMarkers(tree: FileTree): Map<string, Markers> {
  const byFolder = new Map<string, Markers>();
  const at = (folder: string): Markers => {
    const markers = byFolder.get(folder) ?? {};
    byFolder.set(folder, markers);
    return markers;
  };
  for (const file of tree.files) {
    if (installedDependencyOf(file.path, tree) !== undefined) continue;
    const folder = folderOf(file.path);
    const pluginRoot = pluginRootOf(file);
    const layoutRoot = layoutRootOf(file);
    if (layoutRoot !== undefined) at(layoutRoot).pluginLayout = true;
    else if (isSkillFile(file.path)) at(folder).skill = file;
    else if (pluginRoot !== undefined) at(pluginRoot).plugin ??= loadData(file).data;
    else if (serverManifestKind(file)) at(folder).server ??= loadData(file).data;
    else if (PACKAGE_MANIFESTS.includes(file.name)) at(folder).package ??= packageAt(tree, folder);
  }
  return byFolder;
}
