import {
  block,
  declare,
  literal,
  memberAt,
  nameAt,
  NOTHING,
  type ClassExpr,
  type Expr,
  type FunctionExpr,
  type Parameter,
} from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { describeTool, isTool, lowerDerives, withAttributes, type Attributed } from './attributes.js';
import { lower, scoped } from './expressions.js';
import { lowerMacroRules } from './macros.js';
import {
  declareItem,
  importAt,
  lowerPath,
  lowerType,
  lowerUse,
  MODULE_SUFFIX,
  operation,
  segmentsOf,
} from './paths.js';
import { lowerPattern } from './patterns.js';

const TOOL_INPUT = /\b(?:Parameters\s*<|CallToolRequest|ReadResourceRequest|GetPromptRequest)/;

export function lowerFunction(node: SyntaxNode): FunctionExpr {
  const written = node.field('parameters')?.children ?? [];
  const given: Expr[] = [];
  const parameters = written
    .filter(({ type }) => type !== 'self_parameter' && type !== 'attribute_item')
    .map((parameter): Parameter => {
      const target = lowerPattern(parameter.field('pattern') ?? parameter);
      // Macros and traits call a handler, so its input is known by its type.
      if (TOOL_INPUT.test(parameter.field('type')?.text ?? ''))
        given.push({ type: 'assign', target, value: operation('input', node), declares: 'block', line: node.line });
      const annotation = lowerType(parameter.field('type'));
      // A trait's generic code passes on whatever it decoded, and only the associated type tells whose methods it has.
      if (annotation && target.type === 'name' && parameter.field('type')?.text.startsWith('Self::')) {
        const left = nameAt(target.name, node.line);
        const value: Expr = { type: 'binary', operator: 'or', left, right: { type: 'instance', of: annotation } };
        given.push(declare(target.name, value, node.line, 'block'));
      }
      return { target, annotation };
    });
  return {
    type: 'function',
    name: node.field('name')?.text ?? '',
    parameters,
    body: block([...given, { type: 'return', value: lower(node.field('body')) }]),
    receiver: written[0]?.type === 'self_parameter' ? 'self' : undefined,
    ...node.lines,
  };
}

function lowerClass(node: SyntaxNode): ClassExpr {
  const fields = node.type === 'struct_item' ? (node.field('body')?.ofType('field_declaration') ?? []) : [];
  const members = fields.map((field) => ({
    name: field.field('name')?.text ?? '',
    annotation: lowerType(field.field('type')),
  }));
  return { type: 'class', name: node.field('name')?.text ?? '', bases: [], members, ...node.lines };
}

/** Attaches the methods of an `impl` or a trait to their type. */
function lowerMethods(node: SyntaxNode): Expr {
  const { line } = node;
  const owner = nameAt('Self', line);
  const members = withAttributes(node.field('body')?.children ?? []).map((item): Expr => {
    const key = item.node.field('name')?.text ?? '';
    if (!/^(?:function|const|type)_item$/.test(item.node.type)) return block(lowerItems([item.node]));
    const value: Expr =
      item.node.type === 'function_item'
        ? lowerFunction(item.node)
        : {
            type: 'lazy',
            value:
              item.node.type === 'type_item'
                ? (lowerType(item.node.field('type')) ?? NOTHING)
                : lower(item.node.field('value')),
          };
    return block([
      { type: 'assign', target: { type: 'member', object: owner, key: literal(key) }, value, line },
      isTool(item.attributes) ? operation('tool', item.node, describeTool(item), memberAt(owner, key, line)) : NOTHING,
    ]);
  });
  return scoped([
    declareItem('Self', lowerPath(segmentsOf(node.field('type') ?? node.field('name')), line), line),
    ...members,
  ]);
}

/** An item as what it declares, and what it does once every item is declared. Undefined for a statement. */
function lowerItem(item: Attributed): { first: Expr[]; then?: Expr[] } | undefined {
  const { node, attributes } = item;
  const { line } = node;
  const name = node.field('name')?.text ?? '';
  const asModule = (value: Expr, alias = name): Expr[] =>
    [alias, alias + MODULE_SUFFIX].map((key) => declareItem(key, value, line));
  switch (node.type) {
    case 'use_declaration': {
      const first = lowerUse(node.field('argument'));
      // A wildcard loads its module, which may refer to the items here.
      return node.text.includes('*') ? { first: [], then: [first] } : { first: [first] };
    }
    case 'extern_crate_declaration':
      return { first: asModule(importAt(name, line), node.field('alias')?.text) };
    case 'mod_item': {
      const body = node.field('body');
      const path = /\bpath\s*=\s*"([^"]+)"/.exec(attributes)?.[1];
      if (!body) return { first: asModule(importAt(path === undefined ? `./${name}` : `../${path}`, line)) };
      // An inline module shares the names of its file.
      return {
        first: asModule(importAt('self', line)),
        then: lowerItems(body.children.filter(({ text }) => !/^use super::[\w*{]/.test(text.slice(0, 20)))),
      };
    }
    case 'function_item': {
      const first = [declare(name, lowerFunction(node), line, 'block')];
      return {
        first,
        then: isTool(attributes) ? [operation('tool', node, describeTool(item), nameAt(name, line))] : [],
      };
    }
    case 'struct_item':
    case 'enum_item':
      return { first: [declare(name, lowerClass(node), line, 'block')], then: [lowerDerives(item)] };
    case 'trait_item':
      return { first: [declare(name, lowerClass(node), line, 'block')], then: [lowerMethods(node)] };
    case 'impl_item':
      return { first: [], then: [lowerMethods(node)] };
    case 'type_item':
      return { first: [declareItem(name, lowerType(node.field('type')) ?? NOTHING, line)] };
    case 'const_item':
    case 'static_item':
      return { first: [declareItem(name, lower(node.field('value')), line)], then: [nameAt(name, line)] };
    case 'macro_definition':
      return { first: [lowerMacroRules(node)] };
    default:
      return undefined;
  }
}

/** Items have no order, so they go before the statements. The value is that of a last expression with no `;`. */
export function lowerItems(nodes: readonly SyntaxNode[]): Expr[] {
  const [first, then, statements]: [Expr[], Expr[], Expr[]] = [[], [], []];
  for (const item of withAttributes(nodes)) {
    const lowered = lowerItem(item);
    first.push(...(lowered?.first ?? []));
    then.push(...(lowered?.then ?? []));
    if (!lowered) statements.push(lower(item.node));
  }
  return [...first, ...then, ...statements, ...(nodes.at(-1)?.text.endsWith(';') ? [NOTHING] : [])];
}
