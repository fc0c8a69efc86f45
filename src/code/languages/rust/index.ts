import { libraryNamed } from '../../../knowledge/lookup.js';
import { loadData } from '../../../tree/formats.js';
import { folderOf, joinPath, type FileTree, type TreeFile } from '../../../tree/tree.js';
import type { FrontEnd } from '../../evaluator/state.js';
import { block, forEachExpr, type Expr } from '../../ir.js';
import { parseSyntax } from '../syntax.js';
import { lowerItems } from './items.js';
import { declareItem, importAt, MODULE_SUFFIX } from './paths.js';

const crateLists = new WeakMap<FileTree, Map<string, TreeFile>>();

/** The library crates that the tree holds, by the name that code uses. */
function cratesIn(tree: FileTree): Map<string, TreeFile> {
  const manifests = (): TreeFile[] => tree.files.filter(({ name }) => name === 'Cargo.toml');
  const found =
    crateLists.get(tree) ??
    new Map(
      manifests().flatMap((manifest) => {
        const { data } = loadData(manifest);
        const name = data.get('lib', 'name').text ?? data.get('package', 'name').text;
        const root = tree.find(joinPath(folderOf(manifest.path), data.get('lib', 'path').text ?? 'src/lib.rs'));
        return name !== undefined && root ? [[name.replaceAll('-', '_'), root] as const] : [];
      }),
    );
  crateLists.set(tree, found);
  return found;
}

/** The folder that holds a file's child modules. */
const childFolder = (path: string): string =>
  /(?:^|\/)(?:mod|lib|main|build)\.rs$/.test(path) ? folderOf(path) : path.slice(0, -'.rs'.length);

function firstOf(tree: FileTree, paths: string[]): TreeFile[] {
  return paths.flatMap((path) => tree.find(path) ?? []).slice(0, 1);
}

function moduleAt(folder: string, tree: FileTree): TreeFile[] {
  return firstOf(tree, [`${folder}.rs`, ...['mod', 'lib', 'main'].map((name) => joinPath(folder, `${name}.rs`))]);
}

function resolve(specifier: string, from: string, tree: FileTree): TreeFile[] | undefined {
  if (specifier === 'self') return firstOf(tree, [from]);
  if (specifier.startsWith('/')) return moduleAt(joinPath(specifier), tree);
  if (specifier.startsWith('../')) return firstOf(tree, [joinPath(from, specifier)]);
  if (specifier.startsWith('./'))
    return [childFolder(from), folderOf(from)]
      .flatMap((folder) => moduleAt(joinPath(folder, specifier), tree))
      .slice(0, 1);
  if (/^super\b/.test(specifier))
    return moduleAt(joinPath(childFolder(from), specifier.replaceAll('super', '..')), tree);
  if (specifier !== 'crate') {
    const crate = cratesIn(tree).get(specifier);
    return crate && [crate];
  }
  if (/(?:^|\/)main\.rs$/.test(from)) return firstOf(tree, [from]);
  for (let folder = folderOf(from); ; folder = folderOf(folder)) {
    // Beside a library, the program may be the one that declares this module.
    const top = /^\/?(\w+)/.exec(from.slice(folder.length))?.[1] ?? '';
    const roots = ['lib.rs', 'main.rs'].flatMap((name) => tree.find(joinPath(folder, name)) ?? []);
    const root = roots.length > 1 ? (roots.find((file) => file.text().includes(`mod ${top};`)) ?? roots[0]) : roots[0];
    if (root || folder === '') return root ? [root] : [];
  }
}

/** A path that starts with a name which the file does not declare starts at a crate. */
function declareCrates(body: Expr): Expr[] {
  const [used, declared] = [new Map<string, number>(), new Set<string>()];
  const wildcards: Expr[] = [];
  forEachExpr(body, (expr) => {
    if (expr.type === 'name' && expr.name.endsWith(MODULE_SUFFIX)) used.set(expr.name, expr.line);
    else if (expr.type === 'assign' && expr.target.type === 'name') declared.add(expr.target.name);
    else if (expr.type === 'include' && expr.module.type === 'name' && expr.module.name === 'super::')
      wildcards.push(expr);
  });
  const crates = [...used].filter(([name]) => {
    const crate = name.slice(0, -MODULE_SUFFIX.length);
    // `use super::*` brings the parent's modules along.
    return (
      !declared.has(name) &&
      (wildcards.length === 0 || /^(?:crate|super|self)$/.test(crate) || libraryNamed('rust', crate))
    );
  });
  return crates.map(([name, line]) => declareItem(name, importAt(name.slice(0, -MODULE_SUFFIX.length), line), line));
}

export const RUST: FrontEnd = {
  language: 'rust',
  ecosystem: 'rust',
  builtins: 'core',
  resolve,
  entryPoints: ['main'],
  lower(text, lineAt) {
    const { root, faultLine } = parseSyntax('rust', text, lineAt);
    const items = block(lowerItems(root.children));
    return { body: block([...declareCrates(items), items]), faultLine };
  },
};
