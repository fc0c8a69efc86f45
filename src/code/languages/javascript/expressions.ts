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
} from '../../ir.js';
import { unescape } from '../../values/decode.js';
import type { SyntaxNode } from '../syntax.js';
import { lowerBundlerHelper } from './bundles.js';
import { keyOf, lowerClass, lowerFunction, lowerPattern } from './declarations.js';
import { lowerStatement } from './statements.js';

const OPERATORS: Readonly<Record<string, Operator | undefined>> = {
  '+': '+',
  '==': '==',
  '===': '==',
  '!=': '!=',
  '!==': '!=',
  '&&': 'and',
  '||': 'or',
  '??': 'or',
  in: 'in',
};

function lowerArguments(nodes: readonly SyntaxNode[]): Argument[] {
  return nodes.map((node) =>
    node.type === 'spread_element' ? { value: lower(node.children[0]), spread: true } : { value: lower(node) },
  );
}

function lowerTemplate(node: SyntaxNode): Expr {
  const parts = node.children.map((part) =>
    part.type === 'template_substitution' ? lower(part.children[0]) : unescape(part.text),
  );
  return { type: 'text', parts: parts.length > 0 ? parts : [''] };
}

function lowerField(node: SyntaxNode): Field {
  if (node.type === 'pair')
    return { key: keyOf(node.field('key')), value: lowerNamed(node.field('value'), node.field('key')?.text) };
  if (node.type === 'method_definition') return { key: keyOf(node.field('name')), value: lowerFunction(node) };
  if (node.type === 'spread_element') return { value: lower(node.children[0]) };
  return { key: literal(node.text), value: nameAt(node.text, node.line) };
}

/** `__toESM`, `tslib.__awaiter` and `(0, _interopRequireWildcard2.default)` all name a helper. */
function helperNameOf(callee: SyntaxNode): string {
  return callee.end - callee.start < 60
    ? (/^(?:\(0, ?)?(?:\w+\.)?(_\w+)(?:\.default)?\)?$/.exec(callee.text)?.[1] ?? '')
    : '';
}

function lowerCall(node: SyntaxNode): Expr {
  const target = node.field('function') ?? node.field('constructor');
  const list = node.field('arguments');
  const args =
    list?.type === 'template_string' ? [{ value: lowerTemplate(list) }] : lowerArguments(list?.children ?? []);
  // `module.require` and `process.mainModule.require` load a module as `require` does.
  if (target?.type === 'import' || target?.field('property')?.text === 'require')
    return { type: 'import', module: args[0]?.value ?? NOTHING, line: node.line };
  if (target?.text === 'String.raw') return args[0]?.value ?? NOTHING;
  // In a chain that spans lines, a call stands where its method is named.
  const lines = { ...node.lines, line: target?.field('property')?.line ?? node.line };
  const helper = target && lowerBundlerHelper(helperNameOf(target), args, lines);
  return helper ?? { type: 'call', callee: lower(target), args, ...lines };
}

function lowerMember(node: SyntaxNode): Expr {
  const [object, property] = [node.field('object'), node.field('property')?.text ?? ''];
  if (object?.type !== 'meta_property') return memberAt(lower(object), property, node.line);
  if (property === 'url' || property === 'filename' || property === 'path') return { type: 'own-file' };
  return property === 'env' ? memberAt(nameAt('process', node.line), 'env', node.line) : nameAt('__dirname', node.line);
}

function lowerBinary(node: SyntaxNode): Expr {
  const operator = OPERATORS[node.field('operator')?.type ?? ''];
  const [left, right] = [lower(node.field('left')), lower(node.field('right'))];
  return operator ? { type: 'binary', operator, left, right } : derived(left, right);
}

function lowerAssignment(node: SyntaxNode): Expr {
  const [left, operator] = [node.field('left'), node.field('operator')?.type ?? '='];
  const target = lowerPattern(left);
  const value = lowerNamed(node.field('right'), left?.field('property')?.text ?? left?.text);
  if (operator === '=' || operator === '+=')
    return { type: 'assign', target, value, appends: operator === '+=', line: node.line };
  const combined: Expr = /^(?:\|\||\?\?|&&)=$/.test(operator)
    ? { type: 'binary', operator: 'or', left: lower(left), right: value }
    : derived(lower(left), value);
  return { type: 'assign', target, value: combined, line: node.line };
}

function lowerUnary(node: SyntaxNode): Expr {
  const [operator, operand] = [node.field('operator')?.type, lower(node.field('argument'))];
  if (operator === '!')
    return operand.type === 'constant' ? { type: 'constant', value: !operand.value } : { type: 'not', operand };
  if (operator === '-' && operand.type === 'constant') return { type: 'constant', value: -Number(operand.value) };
  return block([operand, operator === 'void' ? NOTHING : derived()]);
}

/** Lowers a value that is being given a name, which a function then goes by in routes. */
export function lowerNamed(node: SyntaxNode | undefined, name: string | undefined): Expr {
  const expr = lower(node);
  return expr.type === 'function' && expr.name === '' && name !== undefined && name.length < 80
    ? { ...expr, name }
    : expr;
}

export function lower(node: SyntaxNode | undefined): Expr {
  if (!node) return NOTHING;
  switch (node.type) {
    case 'identifier':
    case 'this':
    case 'super':
      return nameAt(node.text, node.line);
    case 'string':
      return literal(unescape(node.text.slice(1, -1)));
    case 'template_string':
      return lowerTemplate(node);
    case 'number':
      return { type: 'constant', value: Number(node.text.replaceAll('_', '')) };
    case 'true':
    case 'false':
      return { type: 'constant', value: node.type === 'true' };
    case 'null':
    case 'undefined':
      return NOTHING;
    case 'regex':
      return { type: 'list', items: [] };
    case 'array':
      return { type: 'list', items: lowerArguments(node.children) };
    case 'object':
      return { type: 'record', fields: node.children.map(lowerField), line: node.line };
    case 'member_expression':
      return lowerMember(node);
    case 'subscript_expression':
      return { type: 'member', object: lower(node.field('object')), key: lower(node.field('index')), line: node.line };
    case 'call_expression':
    case 'new_expression':
      return lowerCall(node);
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
      return lowerFunction(node);
    case 'class':
      return lowerClass(node);
    case 'binary_expression':
      return lowerBinary(node);
    case 'unary_expression':
      return lowerUnary(node);
    case 'update_expression':
      return { type: 'assign', target: lowerPattern(node.field('argument')), value: derived(), line: node.line };
    case 'ternary_expression':
      return {
        type: 'if',
        test: lower(node.field('condition')),
        then: lower(node.field('consequence')),
        otherwise: lower(node.field('alternative')),
      };
    case 'assignment_expression':
    case 'augmented_assignment_expression':
      return lowerAssignment(node);
    case 'sequence_expression':
      return block(node.children.map(lower));
    case 'parenthesized_expression':
    case 'await_expression':
    case 'yield_expression':
    case 'as_expression':
    case 'satisfies_expression':
    case 'non_null_expression':
    case 'instantiation_expression':
    case 'expression_statement':
      return lower(node.children[0]);
    case 'type_assertion':
      return lower(node.children.at(-1));
    case 'decorator':
      return callAt(lower(node.children[0]), [], node.lines);
    default:
      return lowerStatement(node);
  }
}
