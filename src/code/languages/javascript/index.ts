import { installedDependencyOf } from '../../../subjects/layout.js';
import { libraryCovering, libraryNamed } from '../../../knowledge/lookup.js';
import type { Language } from '../../../tree/file-kinds.js';
import { loadData } from '../../../tree/formats.js';
import { folderOf, joinPath, type FileTree, type TreeFile } from '../../../tree/tree.js';
import type { FrontEnd } from '../../evaluator/state.js';
import { block } from '../../ir.js';
import { parseSyntax } from '../syntax.js';
import { asVendored, packageFinder } from './bundles.js';
import { lower } from './expressions.js';
import { lowerBody } from './statements.js';

const ENDINGS = [
  '',
  '.js',
  '.ts',
  '.mjs',
  '.cjs',
  '.tsx',
  '.jsx',
  '.mts',
  '.json',
  '/index.js',
  '/index.ts',
  '/index.tsx',
];

export function findModuleFile(path: string, tree: FileTree): TreeFile | undefined {
  const candidates = [
    ...ENDINGS.map((ending) => joinPath(path + ending)),
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    path.replace(/\.jsx?$/, '.tsx'),
  ];
  return candidates.map((candidate) => tree.find(candidate)).find(Boolean);
}

const workspaces = new WeakMap<FileTree, Map<string, string>>();

/** The folders of the packages that the subject itself holds, by their names. */
function workspacePackages(tree: FileTree): Map<string, string> {
  const manifests = (): TreeFile[] =>
    tree.files.filter((file) => file.name === 'package.json' && installedDependencyOf(file.path, tree) === undefined);
  const found =
    workspaces.get(tree) ??
    new Map(manifests().map((file) => [loadData(file).data.get('name').text ?? '', folderOf(file.path)]));
  workspaces.set(tree, found);
  return found;
}

function resolve(specifier: string, from: string, tree: FileTree): TreeFile[] | undefined {
  const find = (...parts: string[]): TreeFile[] => [findModuleFile(joinPath(...parts), tree) ?? []].flat();
  if (/^[./]/.test(specifier)) return find(specifier.startsWith('/') ? '' : folderOf(from), specifier);
  const [, name = '', inner = ''] = /^((?:@[^/]*\/)?[^/]*)(.*)$/s.exec(specifier) ?? [];
  if (libraryNamed('npm', name.replace(/^node:/, '')) ?? libraryCovering('npm', specifier)) return undefined;
  const isAlias = /^(?:[@~#]\/|#|src\/)/.test(specifier);
  const member = workspacePackages(tree).get(name);
  for (let folder = folderOf(from); ; folder = folderOf(folder)) {
    const shipped = member ?? joinPath(folder, 'node_modules', name);
    const main = loadData(tree.find(joinPath(shipped, 'package.json'))).data.get('main').text ?? 'index';
    const found = isAlias
      ? ['src', ''].flatMap((base) => find(folder, base, specifier.replace(/^[@~#]\/?/, '')))
      : [inner || main, `src/${inner || 'index'}`].flatMap((path) => find(shipped, path));
    if (found.length > 0 || folder === '') return found.length > 0 || isAlias ? found.slice(0, 1) : undefined;
  }
}

export function javascriptFrontEnd(language: Language): FrontEnd {
  return {
    language,
    ecosystem: 'npm',
    builtins: 'globalThis',
    resolve,
    lower(text, lineAt) {
      const { root, comments, faultLine } = parseSyntax(language, text, lineAt);
      const packageAt = packageFinder(comments, text.length);
      const vendored = new Set<string>();
      const body = lowerBody(root.children, (node) => {
        const name = node.type === 'export_statement' ? undefined : packageAt(node.start);
        if (name !== undefined) vendored.add(name);
        return name === undefined ? lower(node) : asVendored(lower(node), name);
      });
      return { body: block(body), faultLine, vendored: [...vendored] };
    },
  };
}
