import {
  block,
  declare,
  derived,
  literal,
  nameAt,
  NOTHING,
  type AssignExpr,
  type Expr,
  type FunctionExpr,
  type Parameter,
} from '../../ir.js';
import { lowerChain, type Branch } from '../branches.js';
import type { SyntaxNode } from '../syntax.js';
import { operation } from './calls.js';
import { lower, lowerPattern } from './expressions.js';
import { isBasicType, lowerType, lowerTypeSpec, zeroValue } from './types.js';

const TOOL_REQUEST = /\b(?:CallTool(?:Request|Params\w*)|ReadResourceRequest|GetPromptRequest)\b/;
const MAKES_ERROR = /^(?:err\b|errors\.|fmt\.Errorf)/;

export const scoped = (body: Expr[]): Expr => ({ type: 'block', body, scoped: true });

function parametersIn(list: SyntaxNode | undefined): { name: string; type?: SyntaxNode; isRest: boolean }[] {
  return (list?.type === 'parameter_list' ? list.children : []).flatMap((node) => {
    const names = node.ofType('identifier').map(({ text }) => text);
    return (names.length > 0 ? names : ['_']).map((name) => ({
      name,
      type: node.field('type'),
      isRest: node.type.startsWith('variadic'),
    }));
  });
}

export function lowerFunction(node: SyntaxNode): FunctionExpr {
  const { line } = node;
  const written = parametersIn(node.field('parameters'));
  const parameters = written.map(({ name, type, isRest }): Parameter => ({
    target: { type: 'name', name },
    annotation: lowerType(type),
    rest: isRest ? 'positional' : undefined,
  }));
  // Servers hand their handlers through registries of their own, so a request is known by its type. go-sdk puts the
  // decoded arguments after it, and cobra the operands after its command.
  const given = written.flatMap(({ name, type }, index) => {
    const before = index === written.length - 1 ? (written[index - 1]?.type?.text ?? '') : '';
    const isDecoded = TOOL_REQUEST.test(before) && written[0]?.type?.text === 'context.Context' && !isBasicType(type);
    if (isDecoded || (type?.type !== 'function_type' && TOOL_REQUEST.test(type?.text ?? '')))
      return [declare(name, operation('input', node), line, 'function')];
    return before === '*cobra.Command' && type?.text === '[]string'
      ? [declare(name, operation('arguments', node), line, 'function')]
      : [];
  });
  const results = parametersIn(node.field('result')).filter(({ name, type }) => name !== '_' && type?.text !== 'error');
  const body = block([
    ...given,
    ...results.map(({ name }) => declare(name, NOTHING, line, 'function')),
    block(node.field('body')?.children.map(lower) ?? []),
    results.length > 0
      ? {
          type: 'return',
          value: resultsOf(
            results.map(({ name }) => nameAt(name, line)),
            line,
          ),
        }
      : NOTHING,
  ]);
  const receiver = parametersIn(node.field('receiver'))[0]?.name;
  return { type: 'function', name: node.field('name')?.text ?? '', parameters, body, receiver, ...node.lines };
}

/** Several results travel as a record, which the `result` operation takes apart. */
function resultsOf(values: Expr[], line: number): Expr {
  if (values.length < 2) return values[0] ?? NOTHING;
  return { type: 'record', fields: values.map((value, index) => ({ key: literal(`#${index}`), value })), line };
}

function lowerReturn(node: SyntaxNode): Expr {
  const nodes = node.children[0]?.children ?? [];
  const values = nodes.map(lower);
  const last = nodes.at(-1)?.text ?? '';
  const isError = MAKES_ERROR.test(last);
  if (isError && nodes.slice(0, -1).every(({ text }) => /^(?:nil|""|0|false|[\w.]+\{\})$/.test(text)))
    return { type: 'throw', value: values.at(-1) };
  const dropped = values.length > 1 && (isError || last === 'nil') ? values.splice(-1) : [];
  return { type: 'return', value: block([...dropped, resultsOf(values, node.line)]) };
}

export function lowerBindings(
  targets: readonly SyntaxNode[],
  values: readonly Expr[],
  declares: AssignExpr['declares'],
): Expr {
  const [only = NOTHING] = values;
  const isShared = targets.length > 1 && values.length === 1;
  const assignments = targets.map((target, index): Expr => {
    const { line } = target;
    const value = isShared
      ? operation('result', target, nameAt('#results', line), { type: 'constant', value: index })
      : (values[index] ?? derived());
    return { type: 'assign', target: lowerPattern(target), value, declares, line };
  });
  return block(isShared ? [declare('#results', only, targets[0]?.line ?? 1, 'block'), ...assignments] : assignments);
}

/** The single declarations of a `var`, `const`, `type` or `import`. */
export function specsOf(node: SyntaxNode): SyntaxNode[] {
  return node.children.flatMap((child) => (child.type.endsWith('_list') ? child.children : [child]));
}

export function valuesOfSpec(spec: SyntaxNode): Expr[] {
  return spec.field('value')?.children.map(lower) ?? spec.ofType('identifier').map(() => zeroValue(spec.field('type')));
}

function lowerAssignment(node: SyntaxNode): Expr {
  const [targets, sources] = [node.field('left')?.children ?? [], node.field('right')];
  const values = sources?.type === 'expression_list' ? sources.children.map(lower) : [lower(sources)];
  const [operator, [first], [value = NOTHING]] = [node.field('operator')?.type, targets, values];
  const isAppend =
    first !== undefined && sources?.text.startsWith(`append(${first.text},`) === true && value.type === 'binary';
  if (operator === '+=' || (operator === '=' && isAppend && first.type === 'identifier'))
    return {
      type: 'assign',
      target: lowerPattern(first),
      value: isAppend ? value.right : value,
      appends: true,
      line: node.line,
    };
  return lowerBindings(targets, values, operator === undefined ? 'block' : undefined);
}

function lowerIf(node: SyntaxNode): Expr {
  const branches: Branch[] = [];
  let clause: SyntaxNode | undefined = node;
  for (
    ;
    clause?.type === 'if_statement' && (clause === node || !clause.field('initializer'));
    clause = clause.field('alternative')
  )
    branches.push({ test: lower(clause.field('condition')), body: lower(clause.field('consequence')) });
  if (clause) branches.push({ body: lower(clause) });
  return scoped([lower(node.field('initializer')), lowerChain(branches)]);
}

function lowerFor(node: SyntaxNode): Expr {
  const [range] = node.ofType('range_clause');
  if (!range) return { type: 'if', then: scoped(node.children.map(lower)) };
  const { line } = node;
  const names = range.field('left')?.children ?? [];
  const [items, body] = [lower(range.field('right')), lower(node.field('body'))];
  if (names.length < 2 || names[0]?.text === '_') {
    const source = names.length < 2 ? items : operation('values', node, items);
    return { type: 'each', target: lowerPattern(names.at(-1)), items: source, body, line };
  }
  const parts = names.map((name, index) => ({ key: String(index), target: lowerPattern(name) }));
  return { type: 'each', target: { type: 'parts', parts }, items: operation('entries', node, items), body, line };
}

function lowerSwitch(node: SyntaxNode): Expr {
  const written = node.field('value');
  const alias = node.field('alias')?.text ?? (written?.type === 'identifier' ? undefined : '#subject');
  const left = nameAt(alias ?? written?.text ?? '', node.line);
  const branches = node.children
    .filter(({ type }) => type.endsWith('_case'))
    .map((clause): Branch => {
      const tests = (clause.field('value')?.children ?? [])
        .map(lower)
        .map((right): Expr => (written ? { type: 'binary', operator: '==', left, right } : right));
      const test =
        tests.length > 0
          ? tests.reduce((first, right) => ({ type: 'binary', operator: 'or', left: first, right }))
          : derived();
      const body = scoped([lower(clause.field('communication')), ...clause.ofType('statement_list').map(lower)]);
      return { test: clause.type === 'default_case' ? undefined : test, body };
    });
  const subject = alias === undefined ? NOTHING : declare(alias, lower(written), node.line, 'block');
  return scoped([lower(node.field('initializer')), subject, lowerChain(branches)]);
}

export function lowerStatement(node: SyntaxNode): Expr {
  switch (node.type) {
    case 'block':
      return scoped(node.children.map(lower));
    case 'var_declaration':
    case 'const_declaration':
      return block(specsOf(node).map((spec) => lowerBindings(spec.ofType('identifier'), valuesOfSpec(spec), 'block')));
    case 'type_declaration':
      return block(
        specsOf(node).map((spec) =>
          declare(spec.field('name')?.text ?? '', lowerTypeSpec(spec, new Set()), spec.line, 'block'),
        ),
      );
    case 'short_var_declaration':
    case 'assignment_statement':
    case 'receive_statement':
      return lowerAssignment(node);
    case 'send_statement':
      return {
        type: 'assign',
        target: lowerPattern(node.field('channel')),
        value: lower(node.field('value')),
        line: node.line,
      };
    case 'return_statement':
      return lowerReturn(node);
    case 'if_statement':
      return lowerIf(node);
    case 'for_statement':
      return lowerFor(node);
    case 'expression_switch_statement':
    case 'type_switch_statement':
    case 'select_statement':
      return lowerSwitch(node);
    default:
      return block(node.children.map(lower));
  }
}
