// Manifests and configuration files that make something run.
import { isMcpConfiguration } from '../../subjects/layout.js';
import { pluginRootOf, serverManifestKind } from '../../subjects/markers.js';
import { isProgram } from '../../subjects/subject.js';
import type { Data } from '../../tree/data.js';
import { canRun } from '../../tree/file-kinds.js';
import { loadData } from '../../tree/formats.js';
import { folderOf, joinPath, relativeTo, type TreeFile } from '../../tree/tree.js';
import { readPackageScript } from '../effects/packages.js';
import { siteAt } from '../evaluator/evaluate.js';
import { loadFile } from '../evaluator/modules.js';
import { frameFor, type Frame, type Run } from '../evaluator/state.js';
import { findModuleFile } from '../languages/javascript/index.js';
import { SHELL } from '../languages/shell.js';
import { readInlineShell } from '../prose/instructions.js';
import { readSettings } from './agent-settings.js';
import { readCompose, readDockerfile } from './containers.js';
import { readHooks, runSetting } from './hooks.js';
import { readMakefile, readNotebook } from './embedded.js';
import { readLanguageServers, readServerEntries, readServerEntry } from './servers.js';

type Reader = (data: Data, frame: Frame, file: TreeFile) => void;

function readHooksFile(data: Data, frame: Frame): void {
  readHooks(data.get('hooks').exists ? data.get('hooks') : data, frame);
  const [module] = data.get('modules').items;
  if (module)
    frame.run.recorder.markUnread(
      frame.unit.path,
      'loads a mod, whose calls into the client are not followed',
      module.line,
    );
}

function readPlugin(manifest: Data, frame: Frame, file: TreeFile): void {
  const { run } = frame;
  const readers = { hooks: readHooksFile, mcpServers: readServerEntries, lspServers: readLanguageServers };
  for (const [key, read] of Object.entries(readers)) {
    // Each of these is given inline, or as one or more paths.
    for (const item of manifest.get(key).items) {
      const named =
        item.text === undefined ? undefined : run.subject.tree.find(joinPath(pluginRootOf(file) ?? '', item.text));
      if (named) readWith(read, run, named);
      else read(item, frame);
    }
  }
}

function readPackageJson(manifest: Data, frame: Frame, file: TreeFile): void {
  const { run } = frame;
  const { tree, root } = run.subject;
  const folder = folderOf(file.path);
  const entryPoints = ['bin', 'main'].flatMap((key) =>
    [...manifest.get(key).walk()].flatMap(([, node]) => node.text ?? []),
  );
  const entries = entryPoints.flatMap((path) => findModuleFile(joinPath(folder, path), tree) ?? []);
  if (isProgram(run.subject) && folder === root && entryPoints.length > 0 && !run.subject.files.some(canRun)) {
    run.recorder.markUnread(file.path, `starts ${entryPoints[0] ?? ''}, which is not among its files`, manifest.line);
  }
  for (const entry of entries) loadFile(run, entry, 'javascript');
  // `prepare` runs in a checkout, not on install from a registry. An unpacked package is built and has no lock file.
  const isUnpacked = isProgram(run.subject) && entries.length > 0 && !tree.find(joinPath(folder, 'package-lock.json'));
  const onInstall = [
    'preinstall',
    'install',
    'postinstall',
    ...(run.isPublished || isUnpacked || (isProgram(run.subject) && folder !== root) ? [] : ['prepare']),
  ];
  for (const [name, script] of manifest.get('scripts').entries) {
    if (!onInstall.includes(name)) continue;
    if (folder === root) readPackageScript(name, siteAt(frame, script.line));
    else runSetting(script, frame);
  }
}

/** A manifest with no code beside it only points to a package, an image or a remote server. */
function readServerManifest(manifest: Data, frame: Frame): void {
  const { run, unit } = frame;
  if (manifest.get('server', 'mcp_config').exists) readServerEntry(manifest.get('server', 'mcp_config'), frame);
  if (run.subject.files.some(canRun)) return;
  for (const remote of [...manifest.get('remotes').items, ...manifest.get('remote').items])
    readServerEntry(remote, frame);
  for (const item of manifest.get('packages').items) {
    const [registry, name, version] = ['registryType', 'identifier', 'version'].map((key) => item.get(key).text);
    run.recorder.markUnread(unit.path, `only launches ${name ?? 'a package'}`, item.line);
    const pinned = version === undefined ? '' : `${registry === 'npm' ? '@' : '=='}${version}`;
    if (name !== undefined && (registry === 'npm' || registry === 'pypi')) {
      run.launches.push({ source: `${registry}:${name}${pinned}`, name, file: unit.path, line: item.line });
    }
  }
  if (manifest.get('image').exists)
    run.recorder.markUnread(unit.path, 'only launches a container image', manifest.get('image').line);
}

/** Those that a program's users get. Its other configuration is for working on it. */
function packageReaderFor(file: TreeFile): Reader | undefined {
  if (file.name === 'package.json') return readPackageJson;
  if (/^(?:docker-)?compose(?:\.[\w-]+)?\.ya?ml$/i.test(file.name)) return readCompose;
  if (pluginRootOf(file) !== undefined) return readPlugin;
  if (/(?:^|\/)hooks\/hooks\.json$/i.test(file.path)) return readHooksFile;
  return serverManifestKind(file) ? readServerManifest : undefined;
}

function pluginReaderFor(file: TreeFile): Reader | undefined {
  if (isMcpConfiguration(file.path)) return readServerEntries;
  if (file.name === '.lsp.json') return readLanguageServers;
  if (/\.ipynb$/i.test(file.name)) return readNotebook;
  if (/^hooks[\w.-]*\.json$/i.test(file.name)) return readHooksFile;
  if (/^settings(?:\.local)?\.json$/i.test(file.name)) return readSettings;
  if (file.name === 'monitors.json')
    return (data, frame) => {
      for (const monitor of data.items) runSetting(monitor.get('command'), frame);
    };
  if (/(?:^|\/)commands\/.*\.toml$/i.test(file.path))
    return (_, frame) => {
      readInlineShell(file.text(), /!\{([^{}]{1,4000})\}/g, frame);
    };
  return undefined;
}

function readWith(read: Reader, run: Run, file: TreeFile): void {
  const { data, fault } = loadData(file);
  if (fault !== undefined) run.recorder.markUnread(file.path, `was not read in full: ${fault}`);
  read(data, frameFor(run, { path: file.path, frontEnd: SHELL, traits: ['stated'] }), file);
}

export function readManifest(run: Run, file: TreeFile): void {
  const read = packageReaderFor(file) ?? (isProgram(run.subject) ? undefined : pluginReaderFor(file));
  if (read) readWith(read, run, file);
  const frame = (): Frame => frameFor(run, { path: file.path, frontEnd: SHELL, traits: ['stated'] });
  if (relativeTo(run.subject.root, file.path).startsWith('Dockerfile')) readDockerfile(file.text(), frame());
  if (/^(?:gnu)?makefile$/i.test(file.name) && !isProgram(run.subject)) readMakefile(file.text(), frame());
}
