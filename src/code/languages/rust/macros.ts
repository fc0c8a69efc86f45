// A macro's arguments are only tokens to the grammar, so they are parsed again as the code that they mostly are.
import { lineFinder } from '../../../tree/text.js';
import {
  block,
  callAt,
  declare,
  derived,
  literal,
  literalText,
  nameAt,
  NOTHING,
  type Expr,
  type Field,
} from '../../ir.js';
import { parseSyntax, type SyntaxNode } from '../syntax.js';
import { listOf, lower } from './expressions.js';
import { lowerItems } from './items.js';
import { operation } from './paths.js';
import { lowerPattern } from './patterns.js';

/** Each level parses its text once more, so this keeps the cost linear. */
const DEEPEST_MACRO = 12;
const FAILS = /^(?:bail|panic|unreachable|unimplemented|todo)$/;
const PRINTS = /^(?:e?print(?:ln)?|dbg|trace|debug|info|warn|error)$/;

let depth = 0;

/** Parses text as the body of a function, and lowers its statements. */
function reparse<T>(text: string, line: number, convert: (nodes: readonly SyntaxNode[]) => T): T {
  if (depth >= DEEPEST_MACRO) throw new RangeError('macros are nested too deeply');
  const code = `fn f(){${text}}`;
  const lineIn = lineFinder(code);
  const [first, ...rest] = parseSyntax('rust', code, (offset) => line + lineIn(offset) - 1).root.children;
  depth++;
  try {
    return convert([...(first?.field('body')?.children ?? (first ? [first] : [])), ...rest]);
  } finally {
    depth--;
  }
}

/** The items of `json!`'s object or array, whose leaves are expressions. */
function lowerJson(tree: SyntaxNode): Expr {
  const { text } = tree;
  const items: { start: number; colon?: number; end: number }[] = [{ start: 1, end: text.length - 1 }];
  let position = 1;
  for (const next of [...tree.children, undefined]) {
    const gap = text.slice(position, next ? next.start - tree.start : -1);
    for (const { 0: mark, index } of gap.matchAll(/\/\/.*|::|[,:]/g)) {
      const item = items.at(-1);
      if (item && mark === ':') item.colon ??= position + index;
      if (!item || mark !== ',') continue;
      item.end = position + index;
      items.push({ start: item.end + 1, end: text.length - 1 });
    }
    position = (next?.end ?? 0) - tree.start;
  }
  let cursor = 0;
  const part = (start: number, end: number): Expr => {
    const from = cursor;
    while ((tree.children[cursor]?.start ?? Infinity) - tree.start < end) cursor++;
    const [only] = tree.children.slice(from, cursor);
    if (!only) return NOTHING;
    if (cursor - from > 1 || only.text.startsWith('('))
      return reparse(text.slice(start, end), only.line, (nodes) => lower(nodes[0]));
    return only.type === 'token_tree' ? lowerJson(only) : lower(only);
  };
  const fields = items.map(({ start, colon, end }): Field =>
    colon === undefined ? { value: part(start, end) } : { key: part(start, colon), value: part(colon + 1, end) },
  );
  if (text.startsWith('{')) return { type: 'record', fields: fields.filter(({ key }) => key), line: tree.line };
  return text.startsWith('[') ? listOf(fields.map(({ value }) => value)) : (fields[0]?.value ?? NOTHING);
}

function lowerFormat([template, ...rest]: readonly SyntaxNode[]): Expr {
  const text = literalText(lower(template));
  if (!template || text === undefined) return derived(lower(template), ...rest.map(lower));
  const named = new Map(
    rest.flatMap((node) =>
      node.type === 'assignment_expression' ? [[node.field('left')?.text, node.field('right')]] : [],
    ),
  );
  let next = 0;
  const parts = text.split(/(\{\{|\}\}|\{[^{}]{0,60}\})/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece === '{{' || piece === '}}') return piece.slice(1);
    const name = /\w*/.exec(piece.slice(1))?.[0] ?? '';
    if (/^\d*$/.test(name)) return lower(rest[name === '' ? next++ : Number(name)]);
    return named.has(name) ? lower(named.get(name)) : nameAt(name, template.line);
  });
  return { type: 'text', parts };
}

function lowerWithArguments(name: string, node: SyntaxNode, given: readonly SyntaxNode[]): Expr {
  if (name === 'format' || name === 'format_args') return lowerFormat(given);
  if (name === 'write' || name === 'writeln')
    return {
      type: 'assign',
      target: lowerPattern(given[0]),
      value: lowerFormat(given.slice(1)),
      appends: true,
      line: node.line,
    };
  const values = given.map(lower);
  if (name === 'vec' || name.endsWith('join')) return listOf(values);
  if (name === 'concat') return { type: 'text', parts: values };
  if (name === 'env' || name === 'option_env')
    return given[0]?.text.includes('MANIFEST_DIR') ? literal('.') : derived();
  if (name === 'query' || name === 'query_as' || name === 'query_scalar') return operation('query', node, ...values);
  if (FAILS.test(name)) return { type: 'throw', value: block(values) };
  if (PRINTS.test(name)) return block([...values.map((value) => operation('show', node, value)), NOTHING]);
  return callAt(nameAt(`${name}!`, node.line), values, node.lines);
}

export function lowerMacro(node: SyntaxNode): Expr {
  const name = node.field('macro')?.text.split('::').at(-1) ?? '';
  const [tree] = node.ofType('token_tree');
  if (!tree || name === 'quote' || name === 'cfg') return derived();
  if (name === 'json') return lowerJson(tree);
  const text = tree.text.slice(1, -1);
  if (tree.text.startsWith('{') || name === 'select') {
    // `select!` has arms of the form `pattern = future => body`.
    const statements = text
      .replace(/\bstatic ref\b/g, 'static')
      .replace(/=>/g, (arrow) => (name === 'select' ? ';' : arrow));
    return reparse(statements, tree.line, (nodes) => block(lowerItems(nodes)));
  }
  return reparse(`[${text}]`, tree.line, (nodes) => {
    const [array] = nodes;
    return array?.type === 'array_expression'
      ? lowerWithArguments(name, node, array.children)
      : derived(...nodes.map(lower));
  });
}

/** `macro_rules!` is read as a function of its first rule's variables, with the bodies of all its rules. */
export function lowerMacroRules(node: SyntaxNode): Expr {
  const name = `${node.field('name')?.text ?? ''}!`;
  const rules = node.ofType('macro_rule');
  const names = rules[0]?.field('left')?.text.match(/\$\w+(?=\s*:)/g) ?? [];
  const bodies = rules.map((rule): Expr => {
    const text = (rule.field('right')?.text ?? '')
      .replace(/\$\(/g, '(')
      .replace(/\)[,;]?[*+]/g, ')')
      .replaceAll('$crate', 'crate');
    const value = reparse(text.slice(1, -1), rule.field('right')?.line ?? rule.line, (nodes) =>
      block(lowerItems(nodes)),
    );
    return { type: 'if', then: { type: 'return', value } };
  });
  const parameters = names.map((variable) => ({ target: { type: 'name', name: variable } as const }));
  return declare(name, { type: 'function', name, parameters, body: block(bodies), ...node.lines }, node.line, 'block');
}
