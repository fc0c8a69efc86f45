import { libraryNamed } from '../../../knowledge/lookup.js';
import { installedDependencyOf } from '../../../subjects/layout.js';
import { folderOf, joinPath, type FileTree, type TreeFile } from '../../../tree/tree.js';
import type { FrontEnd } from '../../evaluator/state.js';
import { block } from '../../ir.js';
import { parseSyntax } from '../syntax.js';
import { lower } from './expressions.js';

/** A module, a package, or a folder with Python in it, which is a package too. */
function moduleAt(path: string, tree: FileTree): TreeFile[] | string | undefined {
  const file = tree.find(joinPath(path, '__init__.py')) ?? tree.find(`${path}.py`);
  if (file?.path.startsWith(path)) return [file];
  return tree.under(path).files.some(({ name }) => name.endsWith('.py')) ? path : undefined;
}

const folderLists = new WeakMap<FileTree, string[]>();

/** Folders that a script may have put on its import path. */
function pythonFolders(tree: FileTree): string[] {
  const folders = (): string[] =>
    tree.files
      .filter(({ path }) => path.endsWith('.py') && !installedDependencyOf(path, tree))
      .map(({ path }) => folderOf(path));
  const found =
    folderLists.get(tree) ?? [...new Set(folders().flatMap((folder) => [folder, folderOf(folder)]))].slice(0, 200);
  folderLists.set(tree, found);
  return found;
}

function resolve(specifier: string, from: string, tree: FileTree): TreeFile[] | string | undefined {
  if (specifier.startsWith('/')) return moduleAt(joinPath(specifier), tree) ?? [];
  const [, dots = '', name = ''] = /^(\.*)(.*)$/s.exec(specifier) ?? [];
  const path = name.replaceAll('.', '/');
  if (dots !== '') return moduleAt(joinPath(folderOf(from), '../'.repeat(dots.length - 1), path), tree) ?? [];
  // A known package is meant even where the subject has a file of that name; that file is read by itself anyway.
  if (libraryNamed('python', name.split('.', 1).join(''))) return undefined;
  const above: string[] = [];
  for (let folder = folderOf(from); above.at(-1) !== ''; folder = folderOf(folder)) above.push(folder);
  for (const folder of [...above, ...pythonFolders(tree)]) {
    const found = moduleAt(joinPath(folder, path), tree);
    if (found !== undefined && (typeof found === 'string' || found[0]?.path !== from)) return found;
  }
  return undefined;
}

export const PYTHON: FrontEnd = {
  language: 'python',
  ecosystem: 'python',
  builtins: 'builtins',
  resolve,
  lower(text, lineAt) {
    const { root, faultLine } = parseSyntax('python', text, lineAt);
    return { body: block(root.children.map(lower)), faultLine };
  },
};
