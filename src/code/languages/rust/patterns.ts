import { derived, literal, type Expr, type Pattern } from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { lower } from './expressions.js';
import { kebabCase, segmentsOf } from './paths.js';

const IGNORED: Pattern = { type: 'parts', parts: [] };

export function lowerPattern(node: SyntaxNode | undefined): Pattern {
  const inner = node?.children.filter(({ role, type }) => role !== 'type' && type !== 'mutable_specifier') ?? [];
  switch (node?.type) {
    case 'identifier':
    case 'metavariable':
    case 'shorthand_field_identifier':
      return /^[A-Z][a-z]/.test(node.text) ? IGNORED : { type: 'name', name: node.text };
    case 'struct_pattern': {
      const parts = node.ofType('field_pattern').map((field) => ({
        key: field.field('name')?.text ?? '',
        target: lowerPattern(field.field('pattern') ?? field.field('name')),
      }));
      return { type: 'parts', parts };
    }
    case 'tuple_struct_pattern':
    case 'tuple_pattern':
    case 'slice_pattern': {
      // `_` is no node, so a place is told by the commas before it.
      const [only] = inner;
      const parts = inner.map((child, index) => {
        const skipped =
          node
            .textBefore(child)
            .slice(0, 200)
            .match(/(?<=[(,[]\s{0,20})_\s{0,20},/g)?.length ?? 0;
        return { key: String(index + skipped), target: lowerPattern(child) };
      });
      const holdsOne = node.type === 'tuple_struct_pattern' && inner.length === 1 && parts[0]?.key === '0';
      return holdsOne && only ? (parts[0]?.target ?? IGNORED) : { type: 'parts', parts };
    }
    case 'field_expression':
    case 'index_expression': {
      const expr = lower(node);
      return expr.type === 'member' ? expr : IGNORED;
    }
    case 'match_pattern':
    case 'or_pattern':
    case 'captured_pattern':
    case 'ref_pattern':
    case 'mut_pattern':
    case 'reference_pattern':
    case 'unary_expression':
      return lowerPattern(inner[0]);
    default:
      return IGNORED;
  }
}

/** The test that a pattern makes, where a setting or a caller could decide it. */
export function testOf(node: SyntaxNode | undefined, left: Expr): Expr {
  const equals = (right: Expr): Expr => ({ type: 'binary', operator: '==', left, right });
  switch (node?.type) {
    case 'string_literal':
      return equals(lower(node));
    case 'scoped_identifier': {
      // clap spells a variant so. Some subcommand is always given, so that is no mode.
      const [variant = '', owner = ''] = segmentsOf(node).toReversed();
      return /Command|Cmd|^Self$/.test(owner) ? derived() : equals(literal(kebabCase(variant)));
    }
    case 'or_pattern':
      return {
        type: 'binary',
        operator: 'or',
        left: testOf(node.children[0], left),
        right: testOf(node.children[1], left),
      };
    case 'tuple_struct_pattern': {
      const inner = node.children[1];
      if (!/^(?:Some|Ok)$/.test(node.field('type')?.text ?? '')) return derived();
      return inner && inner.type !== 'identifier' ? testOf(inner, left) : left;
    }
    default:
      return derived();
  }
}
