import {
  block,
  literal,
  literalText,
  memberAt,
  nameAt,
  NOTHING,
  type ClassExpr,
  type Expr,
  type FunctionExpr,
  type Parameter,
  type Pattern,
} from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { lower, lowerNamed } from './expressions.js';

export function keyOf(node: SyntaxNode | undefined): Expr {
  if (node?.type === 'computed_property_name') return lower(node.children[0]);
  return node?.type === 'string' ? lower(node) : literal(node?.text ?? '');
}

function lowerPart(node: SyntaxNode, key: string | undefined): Extract<Pattern, { type: 'parts' }>['parts'][number] {
  if (node.type === 'rest_pattern') return { target: lowerPattern(node.children[0]) };
  if (node.type === 'pair_pattern')
    return lowerPart(node.field('value') ?? node, literalText(keyOf(node.field('key'))) ?? '');
  const bound = node.type.endsWith('assignment_pattern') ? node.field('left') : node;
  const fallback = bound === node ? undefined : lower(node.field('right'));
  return { key: key ?? bound?.text, target: lowerPattern(bound), fallback };
}

export function lowerPattern(node: SyntaxNode | undefined): Pattern {
  switch (node?.type) {
    case 'object_pattern':
      return { type: 'parts', parts: node.children.map((child) => lowerPart(child, undefined)) };
    case 'array_pattern': {
      // Commas with nothing between them skip items.
      const skipped = (node.textBefore(node.children[0]).match(/,/g) ?? []).length;
      return { type: 'parts', parts: node.children.map((child, index) => lowerPart(child, String(index + skipped))) };
    }
    case 'identifier':
    case 'shorthand_property_identifier_pattern':
      return { type: 'name', name: node.text };
    default: {
      const expr = lower(node);
      return expr.type === 'member' || expr.type === 'name' ? expr : { type: 'parts', parts: [] };
    }
  }
}

/** The class or library type that an annotation names. */
function lowerType(node: SyntaxNode | undefined): Expr | undefined {
  if (node?.type === 'type_identifier') return nameAt(node.text, node.line);
  if (node?.type === 'nested_type_identifier')
    return memberAt(nameAt(node.field('module')?.text ?? '', node.line), node.field('name')?.text ?? '', node.line);
  return node && /^(?:type_annotation|generic_type|union_type)$/.test(node.type)
    ? lowerType(node.children[0])
    : undefined;
}

function lowerParameter(node: SyntaxNode): Parameter {
  const pattern =
    node.field('pattern') ?? (node.type === 'assignment_pattern' ? node.field('left') : undefined) ?? node;
  const fallback = pattern === node ? undefined : (node.field('value') ?? node.field('right'));
  if (pattern.type === 'rest_pattern') return { target: lowerPattern(pattern.children[0]), rest: 'positional' };
  return {
    target: lowerPattern(pattern),
    fallback: fallback && lower(fallback),
    annotation: lowerType(node.field('type')),
  };
}

export function lowerFunction(node: SyntaxNode): FunctionExpr {
  const single = node.field('parameter');
  const written = (single ? [single] : (node.field('parameters')?.children ?? [])).filter(
    (parameter) => parameter.field('pattern')?.type !== 'this',
  );
  const body = node.field('body');
  // `constructor(private client)` stores its parameter.
  const stored = written.flatMap((parameter): Expr[] => {
    const name = parameter.field('pattern');
    if (!name || !/\b(?:private|public|protected|readonly)\b/.test(parameter.textBefore(name))) return [];
    const target: Pattern = { type: 'member', object: nameAt('this', name.line), key: literal(name.text) };
    return [{ type: 'assign', target, value: nameAt(name.text, name.line), line: name.line }];
  });
  const lowered: Expr = body?.type === 'statement_block' ? lower(body) : { type: 'return', value: lower(body) };
  return {
    type: 'function',
    name: node.field('name')?.text.slice(0, 80) ?? '',
    parameters: written.map(lowerParameter),
    body: stored.length > 0 ? block([...stored, lowered]) : lowered,
    receiver: node.type === 'arrow_function' ? undefined : 'this',
    isGetter: node.type === 'method_definition' && /\bget\s+$/.test(node.textBefore(node.field('name')).slice(-20)),
    ...node.lines,
  };
}

export function lowerClass(node: SyntaxNode): ClassExpr {
  const [heritage] = node.ofType('class_heritage');
  const base =
    heritage?.ofType('extends_clause')[0]?.children[0] ??
    heritage?.children.find(({ type }) => type !== 'implements_clause');
  const members = (node.field('body')?.children ?? []).flatMap((member): ClassExpr['members'] => {
    const name = literalText(keyOf(member.field('name') ?? member.field('property'))) ?? '';
    if (member.type === 'method_definition') return [{ name, value: lowerFunction(member) }];
    if (member.type === 'class_static_block') return [{ name, value: block([lower(member.field('body')), NOTHING]) }];
    if (!member.type.endsWith('field_definition')) return [];
    return [{ name, value: lowerNamed(member.field('value'), name), annotation: lowerType(member.field('type')) }];
  });
  return {
    type: 'class',
    name: node.field('name')?.text ?? '',
    bases: base ? [lower(base)] : [],
    members,
    ...node.lines,
  };
}
