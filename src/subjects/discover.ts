import { canRun, kindOf } from '../tree/file-kinds.js';
import { loadData } from '../tree/formats.js';
import { LIMITS } from '../tree/limits.js';
import { compareText } from '../tree/text.js';
import { folderOf, relativeTo, type FileTree, type TreeFile } from '../tree/tree.js';
import { installedDependencyOf, isDevelopmentOnly, isMcpConfiguration, serverEntries } from './layout.js';
import { findMarkers, frontmatterOf, type Markers } from './markers.js';
import { programKindOf } from './packages.js';
import type { Subject, SubjectKind } from './subject.js';

export interface Discovery {
  subjects: Subject[];
  /** Code and configuration that belong to no subject, and so were not read. */
  strays: TreeFile[];
}

export interface Start {
  /** The folder of the tree that was asked for. */
  root: string;
  /** What to call a subject there that has no name of its own. */
  name: string;
  /** The tree is one loose Markdown file, to be read as a skill. */
  isLooseFile: boolean;
}

interface Root {
  kind: SubjectKind;
  markers: Markers;
  /** All below belongs to it. Otherwise subjects nested in it are subjects of their own. */
  ownsAll: boolean;
}

function rootFor(markers: Markers, isStart: boolean): Root | undefined {
  const program = markers.server ? 'mcp-server' : markers.package && programKindOf(markers.package);
  const isServerWithManifest = program === 'mcp-server' && markers.package?.hasCommand === true;
  if (markers.plugin) return { kind: isServerWithManifest ? 'mcp-server' : 'plugin', markers, ownsAll: true };
  if (markers.skill) return { kind: 'skill', markers, ownsAll: true };
  if (program) return { kind: program, markers, ownsAll: false };
  if (isStart && markers.package?.hasCommand) return { kind: 'agent', markers, ownsAll: false };
  return markers.pluginLayout ? { kind: 'plugin', markers, ownsAll: false } : undefined;
}

/** The nearest root at or above a folder. */
function ownerOf(folder: string, roots: ReadonlyMap<string, Root>): string | undefined {
  for (let at = folder; ; at = folderOf(at)) {
    if (roots.has(at)) return at;
    if (at === '') return undefined;
  }
}

function findRoots(tree: FileTree, start: Start): Map<string, Root> {
  const markersByFolder = [...findMarkers(tree)].sort(([a], [b]) => compareText(a, b));
  const roots = new Map<string, Root>();
  for (const [folder, markers] of markersByFolder) {
    const root = rootFor(markers, folder === start.root);
    const ownerFolder = ownerOf(folder, roots);
    const owner = ownerFolder === undefined ? undefined : roots.get(ownerFolder);
    if (!root || owner?.ownsAll) continue;
    if (owner && ownerFolder !== undefined) {
      const inner = `${relativeTo(ownerFolder, folder)}/`;
      const isBundled = owner.kind === 'plugin' && !ownerFolder.endsWith('.claude') && inner.startsWith('skills/');
      if (owner.kind === 'plugin' ? isBundled : isDevelopmentOnly(inner)) continue;
    }
    roots.set(folder, root);
  }
  // A workspace with one server is that server: its sibling packages are the server's own code.
  const workspace = markersByFolder.find(([folder, markers]) => folder === start.root && markers.package?.isWorkspace);
  const [server, ...otherServers] = [...roots].filter(
    ([folder, { kind }]) => kind === 'mcp-server' && folder !== start.root,
  );
  if (workspace && server && otherServers.length === 0) {
    roots.delete(server[0]);
    if (!roots.has(start.root)) roots.set(start.root, server[1]);
  }
  return roots;
}

function identify({ skill, plugin, server, package: info }: Markers): { name?: string; version?: string } {
  const frontmatter = skill && frontmatterOf(skill);
  const heads = [plugin, frontmatter, frontmatter?.get('metadata')];
  const first = (key: 'name' | 'version'): string | undefined =>
    [...heads.map((head) => head?.get(key).text), skill ? undefined : info?.[key], server?.get(key).text].find(Boolean);
  return { name: first('name'), version: first('version') };
}

function entrySubjects(file: TreeFile, tree: FileTree): Subject[] {
  // A client starts these servers in the project, which is the folder above `.cursor` or `.vscode`.
  const root = folderOf(file.path).replace(/(?:^|\/)\.(?:cursor|vscode|github)$/, '');
  return serverEntries(loadData(file).data).map(([key, settings]) => ({
    kind: 'mcp-server',
    name: key,
    root,
    tree: tree.under(root),
    files: [],
    entry: { file, key, settings },
  }));
}

/** A folder of code with no manifest is one subject all the same. */
function unmarkedSubject(tree: FileTree, start: Start): Subject {
  const markers = findMarkers(tree).get(start.root) ?? { skill: start.isLooseFile ? tree.files[0] : undefined };
  const servesMcp = (file: TreeFile): boolean =>
    kindOf(file).kind === 'code' &&
    file.size <= LIMITS.fileBytes &&
    /@modelcontextprotocol\/|^(?:from|import) (?:fast)?mcp\b|["']tools\/call["']/m.test(file.text());
  const kind = tree.files.some(servesMcp) ? 'mcp-server' : markers.package ? 'agent' : 'skill';
  const { name = start.name, version } = identify(markers);
  return { kind, name, version, root: start.root, tree, files: tree.files };
}

/** Finds every skill, plugin, MCP server and agent in a tree. */
export function discover(tree: FileTree, start: Start): Discovery {
  const roots = findRoots(tree, start);
  const owned = new Map<string | undefined, TreeFile[]>([...roots.keys(), undefined].map((folder) => [folder, []]));
  for (const file of tree.files) owned.get(ownerOf(folderOf(file.path), roots))?.push(file);

  const subjects: Subject[] = [];
  const loose = owned.get(undefined) ?? [];
  for (const [root, { kind, markers }] of roots) {
    const files = owned.get(root) ?? [];
    const fallbackName = root === start.root ? start.name : root.slice(root.lastIndexOf('/') + 1);
    const { name = fallbackName, version } = identify(markers);
    // The root of a workspace only lists its members.
    const isIndex = kind === 'mcp-server' && markers.package?.isWorkspace === true && roots.size > 1;
    const hasOwnCode = (file: TreeFile): boolean => canRun(file) && !isDevelopmentOnly(relativeTo(root, file.path));
    if (isIndex && !files.some(hasOwnCode)) loose.push(...files);
    else subjects.push({ kind, name, version, root, tree: tree.under(root), files });
  }

  const configurations = loose.filter((file) => isMcpConfiguration(file.path));
  const entries = configurations.flatMap((file) => entrySubjects(file, tree));
  const strays = loose.filter(
    (file) =>
      installedDependencyOf(file.path, tree) === undefined &&
      (canRun(file) || (isMcpConfiguration(file.path) && loadData(file).fault !== undefined)),
  );
  if (subjects.length + entries.length === 0 && (start.isLooseFile || strays.length > 0)) {
    return { subjects: [unmarkedSubject(tree, start)], strays: [] };
  }
  return { subjects: [...subjects, ...entries].sort((a, b) => compareText(a.root, b.root)), strays };
}
