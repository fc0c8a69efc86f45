import {
  block,
  callAt,
  declare,
  derived,
  forEachExpr,
  literal,
  memberAt,
  nameAt,
  NOTHING,
  type ClassExpr,
  type Expr,
  type FunctionExpr,
  type Parameter,
} from '../../ir.js';
import { lowerChain, type Branch } from '../branches.js';
import type { SyntaxNode } from '../syntax.js';
import { lower, lowerArguments, lowerPattern } from './expressions.js';

/** The type that an annotation names, out of `Optional[T]` and `T | None`. */
function lowerType(node: SyntaxNode | undefined): Expr | undefined {
  const path = /^["']?(?:Optional\[)?([\w.]+)/.exec(node?.text ?? '')?.[1]?.split('.');
  if (!node || path?.[0] === undefined) return undefined;
  return path.slice(1).reduce((object, key) => memberAt(object, key, node.line), nameAt(path[0], node.line));
}

function lowerParameter(node: SyntaxNode): Parameter[] {
  const named = node.field('name') ?? (node.type === 'typed_parameter' ? node.children[0] : node);
  if (!named || named.type.endsWith('separator')) return [];
  if (named.type.endsWith('splat_pattern'))
    return [{ target: lowerPattern(named.children[0]), rest: named.type.startsWith('list') ? 'positional' : 'named' }];
  const fallback = node.field('value');
  return [
    { target: lowerPattern(named), fallback: fallback && lower(fallback), annotation: lowerType(node.field('type')) },
  ];
}

function outerNames(node: SyntaxNode | undefined): string[] {
  if (node?.type === 'global_statement' || node?.type === 'nonlocal_statement')
    return node.children.map(({ text }) => text);
  return node && /block|statement|clause/.test(node.type) && node.type !== 'expression_statement'
    ? node.children.flatMap(outerNames)
    : [];
}

export function lowerFunction(node: SyntaxNode, isMethod: boolean): FunctionExpr {
  const parameters = (node.field('parameters')?.children ?? []).flatMap(lowerParameter);
  const receiver = isMethod && !parameters[0]?.rest ? parameters.shift()?.target : undefined;
  const body: Expr =
    node.type === 'lambda' ? { type: 'return', value: lower(node.field('body')) } : lower(node.field('body'));
  const outer = outerNames(node.field('body'));
  if (outer.length > 0) {
    forEachExpr(body, (expr) => {
      if (expr.type === 'assign' && expr.target.type === 'name' && outer.includes(expr.target.name))
        expr.declares = undefined;
    });
  }
  return {
    type: 'function',
    name: node.field('name')?.text ?? '',
    parameters,
    body,
    receiver: receiver?.type === 'name' ? receiver.name : undefined,
    ...node.lines,
  };
}

/** A decorator is called for its effects, such as registering a tool. The name goes on standing for the function. */
function decorate(node: SyntaxNode, value: Expr): Expr {
  const decorators = node.ofType('decorator');
  if (decorators.length === 0) return value;
  const held = nameAt('decorated', node.line);
  const calls = decorators.map((decorator) => callAt(lower(decorator.children[0]), [held], decorator.lines));
  return { type: 'block', scoped: true, body: [declare('decorated', value, node.line, 'block'), ...calls, held] };
}

function lowerMember(statement: SyntaxNode): ClassExpr['members'] {
  const node = statement.field('definition') ?? statement;
  const name = node.field('name')?.text ?? '';
  if (node.type === 'class_definition') return [{ name, value: lowerClass(node) }];
  if (node.type === 'function_definition') {
    const decorators = statement
      .ofType('decorator')
      .map(({ text }) => text)
      .join();
    if (/\.setter/.test(decorators)) return [{ name: `set ${name}`, value: lowerFunction(node, true) }];
    const method = {
      ...lowerFunction(node, !decorators.includes('staticmethod')),
      isGetter: decorators.includes('property'),
    };
    return [{ name, value: decorate(statement, method) }];
  }
  const [assignment] = node.ofType('assignment');
  if (!assignment) return [{ name: '', value: block([lower(node), NOTHING]) }];
  return [
    {
      name: assignment.field('left')?.text ?? '',
      value: lower(assignment.field('right')),
      annotation: lowerType(assignment.field('type')),
    },
  ];
}

function lowerClass(node: SyntaxNode): ClassExpr {
  const bases = lowerArguments(node.field('superclasses')?.children ?? []).flatMap(({ name, value }) =>
    name === undefined ? [value] : [],
  );
  const statements = (node.field('body')?.children ?? []).filter(
    ({ type, children }) => type !== 'pass_statement' && children[0]?.type !== 'string',
  );
  return {
    type: 'class',
    name: node.field('name')?.text ?? '',
    bases,
    members: statements.flatMap(lowerMember),
    ...node.lines,
  };
}

function lowerImport(node: SyntaxNode): Expr {
  const { line } = node;
  const importOf = (name: string): Expr => ({ type: 'import', module: literal(name), line });
  const from = node.field('module_name')?.text;
  if (from !== undefined && node.ofType('wildcard_import').length > 0)
    return { type: 'include', module: importOf(from), exported: false };
  const bindings = node.fields('name').flatMap((item) => {
    const [name, alias] = [(item.field('name') ?? item).text, item.field('alias')?.text];
    const top = name.split('.', 1).join('');
    const value =
      from === undefined ? importOf(alias === undefined ? top : name) : memberAt(importOf(from), name, line);
    // Reading it once now runs the imported module's own code in its turn.
    return [
      declare(alias ?? top, { type: 'lazy', value }, line, 'function'),
      from === undefined ? importOf(name) : value,
    ];
  });
  return block(bindings);
}

function lowerAssignment(node: SyntaxNode): Expr {
  const [target, right, operator] = [
    lowerPattern(node.field('left')),
    node.field('right'),
    node.field('operator')?.type,
  ];
  if (!right) return { type: 'assign', target, value: NOTHING, declares: 'function', line: node.line };
  let value = lower(right);
  if (operator === '/=') value = { type: 'binary', operator: '/', left: lower(node.field('left')), right: value };
  else if (operator !== undefined && operator !== '+=') value = derived(lower(node.field('left')), value);
  return { type: 'assign', target, value, declares: 'function', appends: operator === '+=', line: node.line };
}

function lowerIf(node: SyntaxNode): Expr {
  return lowerChain(
    [node, ...node.fields('alternative')].map((clause): Branch => {
      const test = clause.field('condition');
      return { test: test && lower(test), body: lower(clause.field('consequence') ?? clause.field('body')) };
    }),
  );
}

function lowerMatch(node: SyntaxNode): Expr {
  const subject = lower(node.field('subject'));
  const branches = (node.field('body')?.children ?? []).map((clause): Branch => {
    const label = clause.ofType('case_pattern')[0]?.children[0];
    const test: Expr =
      label?.type === 'string' && subject.type === 'name'
        ? { type: 'binary', operator: '==', left: subject, right: lower(label) }
        : derived();
    return { test, body: lower(clause.field('consequence')) };
  });
  return block([subject, lowerChain(branches)]);
}

/** `value as name`, in a `with` or an `except`. */
function lowerAlias(node: SyntaxNode): Expr {
  return {
    type: 'assign',
    target: lowerPattern(node.field('alias')),
    value: lower(node.children[0]),
    declares: 'function',
    line: node.line,
  };
}

export function lowerStatement(node: SyntaxNode): Expr {
  const { line } = node;
  switch (node.type) {
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition': {
      const definition = node.field('definition') ?? node;
      const value = definition.type === 'class_definition' ? lowerClass(definition) : lowerFunction(definition, false);
      return declare(value.name, decorate(node, value), line, 'function');
    }
    case 'import_statement':
    case 'import_from_statement':
      return lowerImport(node);
    case 'assignment':
    case 'augmented_assignment':
      return lowerAssignment(node);
    case 'as_pattern':
      return lowerAlias(node);
    case 'if_statement':
      return lowerIf(node);
    case 'match_statement':
      return lowerMatch(node);
    case 'for_statement': {
      const loop: Expr = {
        type: 'each',
        target: lowerPattern(node.field('left')),
        items: lower(node.field('right')),
        body: lower(node.field('body')),
        line,
      };
      return block([loop, lower(node.field('alternative'))]);
    }
    case 'while_statement':
    case 'except_clause':
      return { type: 'if', then: block(node.children.map(lower)) };
    case 'return_statement':
      return { type: 'return', value: lower(node.children[0]) };
    case 'raise_statement':
      return { type: 'throw', value: lower(node.children[0]) };
    case 'future_import_statement':
    case 'global_statement':
    case 'nonlocal_statement':
    case 'type_alias_statement':
      return NOTHING;
    default:
      return block(node.children.map(lower));
  }
}
