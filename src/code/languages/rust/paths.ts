// Paths, types and `use`. A module and a variable may share a name, so a module's is held with `::` after it.
import { block, callAt, declare, literal, memberAt, nameAt, NOTHING, type Expr } from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';

export const MODULE_SUFFIX = '::';
/** Types that only hold another. */
export const WRAPPER =
  /^(?:Arc|Rc|Box|Option|Result|Mutex|RwLock|RefCell|Cell|Cow|Pin|Lazy|LazyLock|OnceLock|OnceCell|Parameters|Json|State)$/;

export const importAt = (module: string, line: number): Expr => ({ type: 'import', module: literal(module), line });

/** Calls one of the language's own operations, which the tables hold under `prelude`. */
export function operation(name: string, node: SyntaxNode, ...values: Expr[]): Expr {
  return callAt(memberAt(importAt('prelude', node.line), name, node.line), values, node.lines);
}

export function segmentsOf(node: SyntaxNode | undefined): string[] {
  if (!node) return [];
  if (node.type.startsWith('scoped_')) return [...segmentsOf(node.field('path')), ...segmentsOf(node.field('name'))];
  return node.children.length > 0 ? segmentsOf(node.children[0]) : [node.text.replace(/^r#/, '')];
}

export function lowerPath(segments: readonly string[], line: number, isModule = false): Expr {
  const ups = segments.findLastIndex((segment) => segment === 'super');
  const [head = '', ...rest] = ups > 0 ? ['super/'.repeat(ups + 1), ...segments.slice(ups + 1)] : segments;
  const startsAtModule = (isModule || rest.length > 0) && !/^[A-Z$]/.test(head);
  const start = ups > 0 ? importAt(head, line) : nameAt(startsAtModule ? head + MODULE_SUFFIX : head, line);
  return rest.reduce((object, key) => memberAt(object, key, line), start);
}

/** The type that an annotation names, out of references and wrappers. */
export function lowerType(node: SyntaxNode | undefined): Expr | undefined {
  if (node?.type === 'reference_type' || node?.type === 'dynamic_type' || node?.type === 'abstract_type')
    return lowerType(node.children.at(-1));
  if (!node || !/^(?:generic_type|(?:scoped_)?type_identifier)$/.test(node.type)) return undefined;
  const segments = segmentsOf(node);
  const name = segments.at(-1) ?? '';
  if (WRAPPER.test(name))
    return lowerType(node.field('type_arguments')?.children.find(({ type }) => type !== 'lifetime'));
  return /^(?:String|Path|PathBuf|Vec|Value|Url)$/.test(name) ? undefined : lowerPath(segments, node.line);
}

export function declareItem(name: string, value: Expr, line: number): Expr {
  return declare(name, { type: 'lazy', value }, line, 'block');
}

export function lowerUse(node: SyntaxNode | undefined, prefix: readonly string[] = []): Expr {
  if (!node) return NOTHING;
  const { line } = node;
  if (node.type === 'use_list') return block(node.children.map((child) => lowerUse(child, prefix)));
  if (node.type === 'scoped_use_list')
    return lowerUse(node.field('list'), [...prefix, ...segmentsOf(node.field('path'))]);
  if (node.type === 'use_wildcard') {
    const module = lowerPath([...prefix, ...segmentsOf(node.children[0])], line, true);
    return { type: 'include', module, exported: false };
  }
  const written = segmentsOf(node.type === 'use_as_clause' ? node.field('path') : node);
  const path = [...prefix, ...(prefix.length > 0 && written[0] === 'self' ? [] : written)];
  const name = node.field('alias')?.text ?? path.at(-1) ?? '';
  const value = lowerPath(path, line, true);
  // After `use glob::glob`, `glob::` is still the crate.
  const namesModule = /^[a-z]/.test(name) && name !== path[0];
  return block([
    declareItem(name, value, line),
    namesModule ? declareItem(name + MODULE_SUFFIX, value, line) : NOTHING,
  ]);
}

export function kebabCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-').toLowerCase();
}
