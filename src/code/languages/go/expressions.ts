import {
  block,
  callAt,
  derived,
  literal,
  literalText,
  memberAt,
  nameAt,
  NOTHING,
  type Expr,
  type Operator,
  type Pattern,
} from '../../ir.js';
import { unescape } from '../../values/decode.js';
import type { SyntaxNode } from '../syntax.js';
import { lowerCall } from './calls.js';
import { lowerFunction, lowerStatement } from './statements.js';
import { lowerComposite, lowerType } from './types.js';

const OPERATORS: Readonly<Record<string, Operator | undefined>> = {
  '+': '+',
  '==': '==',
  '!=': '!=',
  '&&': 'and',
  '||': 'or',
};

export function lowerPattern(node: SyntaxNode | undefined): Pattern {
  const expr = lower(node);
  return expr.type === 'member' || (expr.type === 'name' && expr.name !== '_') ? expr : { type: 'parts', parts: [] };
}

function lowerBinary(node: SyntaxNode): Expr {
  const [left, right] = [lower(node.field('left')), lower(node.field('right'))];
  const operator = OPERATORS[node.field('operator')?.type ?? ''];
  // Of flags that are joined, the first says how a file is opened.
  if (node.field('operator')?.type === '|' && node.text.includes('O_RDONLY')) return block([right, left]);
  // `x != ""` asks whether a setting is there.
  if (literalText(right) === '' && operator === '!=') return left;
  if (literalText(right) === '' && operator === '==') return { type: 'not', operand: left };
  return operator ? { type: 'binary', operator, left, right } : block([left, right, derived()]);
}

export function lower(node: SyntaxNode | undefined): Expr {
  if (!node) return NOTHING;
  const { line } = node;
  switch (node.type) {
    case 'identifier':
      return nameAt(node.text, line);
    case 'interpreted_string_literal':
    case 'rune_literal':
      return literal(unescape(node.text.slice(1, -1)));
    case 'raw_string_literal':
      return literal(node.text.slice(1, -1));
    case 'int_literal':
    case 'float_literal':
      return { type: 'constant', value: Number(node.text.replaceAll('_', '')) };
    case 'true':
    case 'false':
      return { type: 'constant', value: node.type === 'true' };
    case 'nil':
      return NOTHING;
    case 'selector_expression':
      return memberAt(lower(node.field('operand')), node.field('field')?.text ?? '', line);
    case 'index_expression':
      return { type: 'member', object: lower(node.field('operand')), key: lower(node.field('index')), line };
    case 'slice_expression': {
      const start = node.field('start');
      return callAt(
        memberAt(lower(node.field('operand')), 'slice', line),
        [start && !node.field('end') ? lower(start) : derived()],
        node.lines,
      );
    }
    case 'call_expression':
      return lowerCall(node);
    case 'type_conversion_expression': {
      // A call of a generic function with one argument is parsed as a conversion.
      const callee = node.field('type')?.type === 'generic_type' ? lowerType(node.field('type')) : undefined;
      return callee ? callAt(callee, [lower(node.field('operand'))], node.lines) : lower(node.field('operand'));
    }
    case 'type_instantiation_expression':
      return lowerType(node.field('type')) ?? derived();
    case 'composite_literal':
      return lowerComposite(node.field('type'), node.field('body') ?? node);
    case 'func_literal':
      return lowerFunction(node);
    case 'binary_expression':
      return lowerBinary(node);
    case 'unary_expression': {
      const operand = lower(node.field('operand'));
      return node.field('operator')?.type === '!' ? { type: 'not', operand } : operand;
    }
    case 'type_assertion_expression':
    case 'parenthesized_expression':
      return lower(node.children[0]);
    default:
      return lowerStatement(node);
  }
}
