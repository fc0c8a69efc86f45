import { folderOf, joinPath, type FileTree, type TreeFile } from '../../../tree/tree.js';
import type { FrontEnd } from '../../evaluator/state.js';
import { declare, literal, nameAt, type Expr } from '../../ir.js';
import { parseSyntax, type SyntaxNode } from '../syntax.js';
import { operation } from './calls.js';
import { lower } from './expressions.js';
import { lowerBindings, lowerFunction, scoped, specsOf, valuesOfSpec } from './statements.js';
import { fillTaggedFields, lowerTypeSpec, plainType } from './types.js';

const moduleLists = new WeakMap<FileTree, { name: string; folder: string }[]>();

/** The modules that the tree holds, the longest name first. */
function modulesIn(tree: FileTree): { name: string; folder: string }[] {
  const found =
    moduleLists.get(tree) ??
    tree.files
      .filter(({ name }) => name === 'go.mod')
      .flatMap((file) => {
        const name = /^module[ \t]+"?([^\s"]+)/m.exec(file.head(4096).toString().trimStart())?.[1];
        return name === undefined ? [] : [{ name, folder: folderOf(file.path) }];
      })
      .sort((a, b) => b.name.length - a.name.length);
  moduleLists.set(tree, found);
  return found;
}

function packageAt(folder: string, tree: FileTree): TreeFile[] {
  return tree.under(folder).files.filter(({ path }) => /(?<!_test)\.go$/.test(path) && folderOf(path) === folder);
}

function resolve(specifier: string, from: string, tree: FileTree): TreeFile[] | undefined {
  if (specifier.startsWith('.')) return packageAt(joinPath(folderOf(from), specifier), tree);
  const module = modulesIn(tree).find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
  const files = module && packageAt(joinPath(module.folder, specifier.slice(module.name.length)), tree);
  return files?.length ? files : undefined;
}

/** By custom `gopkg.in/yaml.v3`, `go-redis/v9` and `incident-go` are `yaml`, `redis` and `incident`. */
function packageName(path: string): string {
  const last =
    path
      .replace(/\/v(?:[2-9]|\d\d+)$/, '')
      .split('/')
      .at(-1) ?? '';
  return last.replace(/^go-|(?:-sdk|-client)?[-.]go(?:lang)?$|\.v\d+$/g, '').replaceAll('-', '');
}

function lowerImport(spec: SyntaxNode): Expr[] {
  const { line } = spec;
  const [path, alias] = [spec.field('path')?.text.slice(1, -1) ?? '', spec.field('name')?.text];
  const module: Expr = { type: 'import', module: literal(path), line };
  if (alias === '.') return [{ type: 'include', module, exported: false }];
  return [declare(alias ?? packageName(path), module, line, 'block')];
}

/**
 * A package's declarations have no order. So a file declares its names, loads the other files of its package, which do
 * the same, and only then attaches its methods and sets its variables. Imports stay in the file's own block.
 */
function lowerFile(root: SyntaxNode): Expr {
  const [names, methods, variables]: [Expr[], Expr[], Expr[]] = [[], [], []];
  const types = new Set<string>();
  for (const node of root.children) {
    const { line } = node;
    const name = node.field('name')?.text ?? '';
    if (node.type === 'import_declaration') names.push(...specsOf(node).flatMap(lowerImport));
    else if (node.type === 'function_declaration') {
      const value = lowerFunction(node);
      names.push(name === 'init' ? operation('init', node, value) : declare(name, value, line, 'function'));
    } else if (node.type === 'method_declaration') {
      const object = nameAt(plainType(node.field('receiver')?.children[0]?.field('type'))?.text ?? '', line);
      methods.push({
        type: 'assign',
        target: { type: 'member', object, key: literal(name) },
        value: lowerFunction(node),
        line,
      });
    } else if (node.type === 'type_declaration') {
      for (const spec of specsOf(node)) {
        const type = spec.field('name')?.text ?? '';
        names.push(declare(type, lowerTypeSpec(spec, types), spec.line, 'function'), fillTaggedFields(spec));
        types.add(type);
      }
    } else if (node.type === 'var_declaration' || node.type === 'const_declaration') {
      for (const spec of specsOf(node)) {
        const [targets, values] = [spec.ofType('identifier'), valuesOfSpec(spec)];
        if (values.length === targets.length)
          names.push(
            lowerBindings(
              targets,
              values.map((value) => ({ type: 'lazy', value })),
              'function',
            ),
          );
        variables.push(lowerBindings(targets, values, 'function'));
      }
    } else variables.push(lower(node));
  }
  return scoped([...names, { type: 'import', module: literal('.'), line: 1 }, ...methods, ...variables]);
}

export const GO: FrontEnd = {
  language: 'go',
  ecosystem: 'go',
  resolve,
  scopeKey: (path) => `go:${folderOf(path)}`,
  entryPoints: ['main'],
  lower(text, lineAt) {
    const { root, faultLine } = parseSyntax('go', text, lineAt);
    return { body: lowerFile(root), faultLine };
  },
};
