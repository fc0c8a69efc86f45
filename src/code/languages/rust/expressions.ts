import {
  block,
  declare,
  derived,
  literal,
  memberAt,
  nameAt,
  NOTHING,
  type Argument,
  type Expr,
  type Operator,
} from '../../ir.js';
import { unescape } from '../../values/decode.js';
import { lowerChain, type Branch } from '../branches.js';
import type { SyntaxNode } from '../syntax.js';
import { lowerCall } from './calls.js';
import { lowerFunction, lowerItems } from './items.js';
import { lowerMacro } from './macros.js';
import { lowerPath, segmentsOf } from './paths.js';
import { lowerPattern, testOf } from './patterns.js';

const OPERATORS: Readonly<Record<string, Operator | undefined>> = {
  '+': '+',
  '==': '==',
  '!=': '!=',
  '&&': 'and',
  '||': 'or',
};

export const listOf = (values: Expr[]): Expr => ({ type: 'list', items: values.map((value) => ({ value })) });
export const scoped = (body: Expr[]): Expr => ({ type: 'block', body, scoped: true });

function bindPattern(pattern: SyntaxNode | undefined, value: Expr, line: number): Expr {
  return { type: 'assign', target: lowerPattern(pattern), value, declares: 'block', line };
}

function lowerStruct(node: SyntaxNode): Expr {
  const segments = segmentsOf(node.field('name'));
  const args = (node.field('body')?.children ?? []).flatMap((field): Argument[] => {
    if (field.type === 'attribute_item') return [];
    const value = lower(field.field('value') ?? field.children.at(-1));
    if (field.type === 'base_field_initializer') return [{ name: '..', value, spread: true }];
    return [{ name: (field.field('field') ?? field.children.at(-1))?.text, value }];
  });
  const isVariant = /^[A-Z]/.test(segments.at(-2) ?? '');
  if (!isVariant && !/^Tool(?:Definition|Annotations)?$/.test(segments.at(-1) ?? ''))
    return { type: 'call', callee: lowerPath(segments, node.line), args, ...node.lines };
  const fields = args.map(({ name = '', value, spread }) => ({ key: spread ? undefined : literal(name), value }));
  return { type: 'record', fields, line: node.line };
}

function lowerIf(node: SyntaxNode): Expr {
  const branches: Branch[] = [];
  let clause: SyntaxNode | undefined = node;
  for (; clause?.type === 'if_expression'; clause = clause.field('alternative')?.children[0])
    branches.push({ test: lower(clause.field('condition')), body: lower(clause.field('consequence')) });
  return scoped([lowerChain([...branches, ...(clause ? [{ body: lower(clause) }] : [])])]);
}

function lowerMatch(node: SyntaxNode): Expr {
  const value = lower(node.field('value'));
  const subject = value.type === 'name' ? value : nameAt('#subject', node.line);
  const arms = node.field('body')?.ofType('match_arm') ?? [];
  const branches = arms.map((arm, index): Branch => {
    const [pattern, guard] = [arm.field('pattern'), arm.field('pattern')?.field('condition')];
    const bound = pattern?.text.startsWith('Err(') ? derived() : subject;
    const body = scoped([
      bindPattern(pattern?.children[0] === guard ? undefined : pattern, bound, arm.line),
      lower(guard),
      lower(arm.field('value')),
    ]);
    const test = guard ? derived() : testOf(pattern?.children[0], subject);
    // A match is exhaustive, but its last arm may still tell which setting it needs.
    return { test: index === arms.length - 1 && test.type === 'derived' ? undefined : test, body };
  });
  return scoped([declare('#subject', value, node.line, 'block'), lowerChain(branches)]);
}

function lowerBinary(node: SyntaxNode): Expr {
  const [left, written] = [lower(node.field('left')), node.field('right')];
  const operator = OPERATORS[node.field('operator')?.type ?? ''];
  const isVariant = written?.type === 'scoped_identifier' && /::[A-Z][a-z]\w*$/.test(written.text);
  if (isVariant && operator === '==') return testOf(written, left);
  return operator
    ? { type: 'binary', operator, left, right: lower(written) }
    : block([left, lower(written), derived()]);
}

export function lower(node: SyntaxNode | undefined): Expr {
  if (!node) return NOTHING;
  const { line } = node;
  switch (node.type) {
    case 'identifier':
    case 'self':
    case 'metavariable':
      return node.text === 'None' ? NOTHING : nameAt(node.text, line);
    case 'scoped_identifier':
      // As a callback, a conversion such as `PathBuf::from` hands its argument on.
      return /^(?:String|PathBuf|Path|str|Value|Into|ToString|ToOwned|Result)$/.test(segmentsOf(node).at(-2) ?? '')
        ? memberAt({ type: 'import', module: literal('prelude'), line }, 'identity', line)
        : lowerPath(segmentsOf(node), line);
    case 'string_literal':
    case 'char_literal':
      return literal(unescape(node.text.replace(/^[bc]?["']|["']$/g, '').replace(/\\\r?\n\s*/g, '')));
    case 'raw_string_literal':
      return literal(node.children[0]?.text ?? '');
    case 'integer_literal':
      return { type: 'constant', value: Number(node.text.replace(/_|[ui](?:\d+|size)$/g, '')) };
    case 'boolean_literal':
      return { type: 'constant', value: node.text === 'true' };
    case 'array_expression':
    case 'tuple_expression':
      return listOf(node.children.filter(({ type }) => type !== 'attribute_item').map(lower));
    case 'struct_expression':
      return lowerStruct(node);
    case 'field_expression':
      return memberAt(lower(node.field('value')), node.field('field')?.text ?? '', line);
    case 'index_expression': {
      const [object, key] = [lower(node.children[0]), node.children[1]];
      return key?.type === 'range_expression' ? object : { type: 'member', object, key: lower(key), line };
    }
    case 'call_expression':
      return lowerCall(node);
    case 'macro_invocation':
      return lowerMacro(node);
    case 'closure_expression':
      return lowerFunction(node);
    case 'binary_expression':
      return lowerBinary(node);
    case 'unary_expression':
      return node.text.startsWith('!') ? { type: 'not', operand: lower(node.children[0]) } : lower(node.children[0]);
    case 'reference_expression':
    case 'type_cast_expression':
      return lower(node.field('value'));
    case 'try_expression':
    case 'await_expression':
    case 'parenthesized_expression':
    case 'generic_function':
    case 'expression_statement':
      return lower(node.children[0]);
    case 'assignment_expression':
    case 'compound_assignment_expr': {
      const appends = node.field('operator')?.type === '+=';
      return block([
        { type: 'assign', target: lowerPattern(node.field('left')), value: lower(node.field('right')), appends, line },
        NOTHING,
      ]);
    }
    case 'let_declaration': {
      const otherwise = node.field('alternative');
      return block([
        bindPattern(node.field('pattern'), lower(node.field('value')), line),
        otherwise ? { type: 'if', then: lower(otherwise) } : NOTHING,
        NOTHING,
      ]);
    }
    case 'let_condition': {
      const subject = nameAt('#subject', line);
      const held = declare('#subject', lower(node.field('value')), line, 'block');
      return block([held, bindPattern(node.field('pattern'), subject, line), testOf(node.field('pattern'), subject)]);
    }
    case 'let_chain':
      return node.children.map(lower).reduce((left, right) => ({ type: 'binary', operator: 'and', left, right }));
    case 'if_expression':
      return lowerIf(node);
    case 'match_expression':
      return lowerMatch(node);
    case 'for_expression':
      return {
        type: 'each',
        target: lowerPattern(node.field('pattern')),
        items: lower(node.field('value')),
        body: lower(node.field('body')),
        line,
      };
    case 'while_expression':
    case 'loop_expression':
      return { type: 'if', then: scoped(node.children.map(lower)) };
    case 'return_expression':
      return { type: /^return\s+Err\b/.test(node.text) ? 'throw' : 'return', value: lower(node.children[0]) };
    case 'block':
      return scoped(lowerItems(node.children));
    default:
      return block(node.children.map(lower));
  }
}
