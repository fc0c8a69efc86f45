import {
  block,
  callAt,
  derived,
  literal,
  memberAt,
  nameAt,
  NOTHING,
  type Argument,
  type Expr,
  type Field,
  type Operator,
  type Pattern,
} from '../../ir.js';
import { unescape } from '../../values/decode.js';
import type { SyntaxNode } from '../syntax.js';
import { lowerFunction, lowerStatement } from './statements.js';

const OPERATORS: Readonly<Record<string, Operator | undefined>> = {
  '+': '+',
  '/': '/',
  '%': '%',
  '==': '==',
  is: '==',
  '!=': '!=',
  'is not': '!=',
  in: 'in',
  and: 'and',
  or: 'or',
};

export function lowerPattern(node: SyntaxNode | undefined): Pattern {
  if (node && /^(?:pattern_list|tuple_pattern|list_pattern|tuple|list)$/.test(node.type)) {
    const parts = node.children.map((child, index) =>
      child.type === 'list_splat_pattern'
        ? { target: lowerPattern(child.children[0]) }
        : { key: String(index), target: lowerPattern(child) },
    );
    return { type: 'parts', parts };
  }
  const expr = lower(node?.type === 'as_pattern_target' ? node.children[0] : node);
  return expr.type === 'member' || expr.type === 'name' ? expr : { type: 'parts', parts: [] };
}

function lowerString(node: SyntaxNode): Expr {
  const prefix = node.children[0]?.text.toLowerCase() ?? '';
  const parts = node.children.slice(1, -1).map((part) => {
    if (part.type === 'interpolation') return lower(part.field('expression'));
    const text = prefix.includes('r') ? part.text : unescape(part.text);
    return prefix.includes('f') ? text.replace(/([{}])\1/g, '$1') : text;
  });
  return { type: 'text', parts: parts.length > 0 ? parts : [''] };
}

export function lowerArguments(nodes: readonly SyntaxNode[]): Argument[] {
  return nodes.map((node) => {
    if (node.type === 'keyword_argument') return { name: node.field('name')?.text, value: lower(node.field('value')) };
    if (node.type === 'dictionary_splat') return { name: '**', value: lower(node.children[0]), spread: true };
    return node.type === 'list_splat' ? { value: lower(node.children[0]), spread: true } : { value: lower(node) };
  });
}

function lowerCall(node: SyntaxNode): Expr {
  const [target, list] = [node.field('function'), node.field('arguments')];
  if (target?.text === 'super') return nameAt('super', node.line);
  const args = list?.type === 'argument_list' ? lowerArguments(list.children) : [{ value: lower(list) }];
  return {
    type: 'call',
    callee: lower(target),
    args,
    ...node.lines,
    line: target?.field('attribute')?.line ?? node.line,
  };
}

function lowerField(node: SyntaxNode): Field {
  return node.type === 'pair'
    ? { key: lower(node.field('key')), value: lower(node.field('value')) }
    : { value: lower(node.children[0]) };
}

function lowerComprehension(node: SyntaxNode): Expr {
  const written = node.field('body');
  const { key = NOTHING, value } = written?.type === 'pair' ? lowerField(written) : { value: lower(written) };
  const item: Expr = written?.type === 'pair' ? { type: 'list', items: [{ value: key }, { value }] } : value;
  const items = node.ofType('for_in_clause', 'if_clause').reduceRight<Expr>((body, clause) => {
    if (clause.type === 'if_clause') return block([lower(clause.children[0]), body]);
    return {
      type: 'each',
      target: lowerPattern(clause.field('left')),
      items: lower(clause.field('right')),
      body,
      line: clause.line,
    };
  }, item);
  return written?.type === 'pair' ? callAt(nameAt('dict', node.line), [items], node.lines) : items;
}

function lowerOperator(node: SyntaxNode): Expr {
  const written = (node.field('operator') ?? node.field('operators'))?.type ?? '';
  const [left = NOTHING, right = NOTHING, ...more] = node.children
    .filter(({ role }) => !role?.startsWith('operator'))
    .map(lower);
  if (written === 'not in') return { type: 'not', operand: { type: 'binary', operator: 'in', left, right } };
  // `x is None` asks whether a setting is absent.
  if (written.startsWith('is') && right === NOTHING) return written === 'is' ? { type: 'not', operand: left } : left;
  if (written === '|') return { type: 'record', fields: [{ value: left }, { value: right }], line: node.line };
  const operator = OPERATORS[written];
  return operator && more.length === 0 ? { type: 'binary', operator, left, right } : derived(left, right, ...more);
}

function lowerSubscript(node: SyntaxNode): Expr {
  const [object, key] = [lower(node.field('value')), node.field('subscript')];
  if (key?.type !== 'slice') return { type: 'member', object, key: lower(key), line: node.line };
  if (key.text.replace(/\s/g, '') === '::-1') return callAt(memberAt(object, 'reverse', node.line), [], node.lines);
  return callAt(
    memberAt(object, 'slice', node.line),
    [/^\d+:$/.test(key.text) ? lower(key.children[0]) : derived(...key.children.map(lower))],
    node.lines,
  );
}

export function lower(node: SyntaxNode | undefined): Expr {
  if (!node) return NOTHING;
  switch (node.type) {
    case 'identifier':
      return node.text === '__name__' ? literal('__main__') : nameAt(node.text, node.line);
    case 'string':
      return lowerString(node);
    case 'concatenated_string':
      return { type: 'text', parts: node.children.map(lower) };
    case 'integer':
    case 'float':
      return { type: 'constant', value: Number(node.text.replaceAll('_', '')) };
    case 'true':
    case 'false':
      return { type: 'constant', value: node.type === 'true' };
    case 'none':
      return NOTHING;
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
      return { type: 'list', items: lowerArguments(node.children) };
    case 'dictionary':
      return { type: 'record', fields: node.children.map(lowerField), line: node.line };
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return lowerComprehension(node);
    case 'attribute':
      return memberAt(lower(node.field('object')), node.field('attribute')?.text ?? '', node.line);
    case 'subscript':
      return lowerSubscript(node);
    case 'call':
      return lowerCall(node);
    case 'lambda':
      return lowerFunction(node, false);
    case 'binary_operator':
    case 'boolean_operator':
    case 'comparison_operator':
      return lowerOperator(node);
    case 'not_operator':
      return { type: 'not', operand: lower(node.field('argument')) };
    case 'unary_operator':
      return /^-\d+$/.test(node.text)
        ? { type: 'constant', value: Number(node.text) }
        : derived(lower(node.field('argument')));
    case 'conditional_expression': {
      const [then = NOTHING, test, otherwise] = node.children.map(lower);
      return { type: 'if', test, then, otherwise };
    }
    case 'named_expression':
      return {
        type: 'assign',
        target: lowerPattern(node.field('name')),
        value: lower(node.field('value')),
        declares: 'function',
        line: node.line,
      };
    case 'yield':
      // To its caller a generator is its items, and to `with` its one value.
      return { type: 'if', then: { type: 'return', value: lower(node.children[0]) } };
    case 'await':
    case 'parenthesized_expression':
    case 'type':
      return lower(node.children[0]);
    default:
      return lowerStatement(node);
  }
}
