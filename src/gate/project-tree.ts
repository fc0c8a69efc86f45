// Lists a project's files without its installed dependencies, which are often many times its size.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isSkillFile, PLUGIN_MANIFESTS } from '../subjects/layout.js';
import { causeOf, InputError } from '../tree/errors.js';
import { LIMITS } from '../tree/limits.js';
import { compareText } from '../tree/text.js';
import { FileTree, joinPath } from '../tree/tree.js';
import { walkFolder } from '../tree/walk.js';

const CLIENTS = 'agents|claude|codex|copilot|cursor|gemini|github|opencode|vscode|windsurf';
/** A client's folder for skills, plugins, commands or hooks. All that is in it is loaded, whatever it is called. */
export const CLIENT_SHELF = new RegExp(
  `(?:^|/)\\.(?:${CLIENTS})/(?:skills?|plugins|extensions|commands|agents|hooks)(?:/|$)`,
  'i',
);
export const CLIENT_FOLDER = new RegExp(`(?:^|/)\\.(?:${CLIENTS})$`, 'i');
const NOT_THE_PROJECTS = /(?:^|\/)(?:\.git|node_modules|__pycache__|\.claude\/worktrees)$/;

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** Lists `root`, which is a real path. The folders of skills and plugins are listed whole; `home` is never entered. */
export function listProject(root: string, home: string): FileTree {
  const trees: FileTree[] = [];
  let count = 0;
  const take = (name: string): void => {
    const tree = walkFolder(root, { subfolder: name });
    trees.push(tree);
    if ((count += tree.files.length) > LIMITS.entries)
      throw new InputError(`the project holds more than ${LIMITS.entries} files; name the sources to lock`);
  };
  const visit = (folder: string, depth: number): void => {
    const onDisk = path.join(root, folder);
    const entries = readdirSync(onDisk, { withFileTypes: true });
    const names = new Set(entries.map(({ name }) => name.toLowerCase()));
    const isManifest = (name: string): boolean =>
      names.has(name.replace(/\/.*/, '')) && existsSync(path.join(onDisk, name));
    const isSubject = [...names].some(isSkillFile) || PLUGIN_MANIFESTS.some(isManifest);
    if (isSubject || CLIENT_SHELF.test(folder) || depth > LIMITS.folderDepth) {
      if (isInside(onDisk, home))
        throw new InputError('the home folder lies inside a subject; name the sources to lock');
      take(folder);
      return;
    }
    for (const entry of entries) {
      const [name, file] = [joinPath(folder, entry.name), path.join(onDisk, entry.name)];
      if (NOT_THE_PROJECTS.test(name) || file === home) continue;
      if (!entry.isDirectory()) {
        const target = entry.isSymbolicLink() && existsSync(file) ? realpathSync(file) : undefined;
        const leadsBack = target !== undefined && isInside(root, target) && isInside(target, onDisk);
        if (!leadsBack && !(target !== undefined && isInside(root, home) && isInside(home, target))) take(name);
      } else if (!existsSync(path.join(file, 'pyvenv.cfg')) || CLIENT_FOLDER.test(name) || CLIENT_SHELF.test(name)) {
        try {
          visit(name, depth + 1);
        } catch (error) {
          if (error instanceof InputError) throw error;
          trees.push(
            new FileTree([], [{ path: name, reason: `cannot be read: ${causeOf(error)}`, hidesContent: true }]),
          );
        }
      }
    }
  };
  visit('', 0);
  const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);
  return new FileTree(
    trees.flatMap(({ files }) => files).sort(byPath),
    trees.flatMap(({ skipped }) => skipped).sort(byPath),
  );
}
