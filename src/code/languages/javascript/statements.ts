import { block, declare, derived, literal, memberAt, nameAt, NOTHING, type Expr } from '../../ir.js';
import { lowerChain, type Branch } from '../branches.js';
import type { SyntaxNode } from '../syntax.js';
import { keyOf, lowerClass, lowerFunction, lowerPattern } from './declarations.js';
import { lower, lowerNamed } from './expressions.js';

const lazy = (value: Expr): Expr => ({ type: 'lazy', value });
const nameOf = (node: SyntaxNode | undefined): string => node?.text.replace(/^["']|["']$/g, '') ?? '';

function isHoisted(node: SyntaxNode): boolean {
  return node.type === 'import_statement' || (node.field('declaration') ?? node).type.endsWith('function_declaration');
}

/** Functions and imports are there before the first statement runs. */
export function lowerBody(nodes: readonly SyntaxNode[], lowerOne: (node: SyntaxNode) => Expr = lower): Expr[] {
  const hoisted = nodes
    .filter(isHoisted)
    .sort((a, b) => Number(a.type === 'import_statement') - Number(b.type === 'import_statement'));
  return [...hoisted, ...nodes.filter((node) => !isHoisted(node))].map(lowerOne);
}

function lowerImport(node: SyntaxNode): Expr {
  const { line } = node;
  const [required] = node.ofType('import_require_clause');
  const module: Expr = { type: 'import', module: lower((required ?? node).field('source')), line };
  const bindings = (required ?? node.ofType('import_clause')[0])?.children.flatMap((part): Expr[] => {
    if (part.type === 'identifier') return [declare(part.text, lazy(memberAt(module, 'default', line)), line, 'block')];
    if (part.type === 'namespace_import') return [declare(nameOf(part.children[0]), lazy(module), line, 'block')];
    return part.ofType('import_specifier').map((specifier) => {
      const name = specifier.field('name');
      return declare(
        nameOf(specifier.field('alias') ?? name),
        lazy(memberAt(module, nameOf(name), line)),
        line,
        'block',
      );
    });
  });
  return block([...(bindings ?? []), module]);
}

function namesIn(pattern: SyntaxNode | undefined): string[] {
  if (!pattern) return [];
  return /identifier(?:_pattern)?$/.test(pattern.type) && pattern.role !== 'key'
    ? [pattern.text]
    : pattern.children.flatMap(namesIn);
}

function lowerExport(node: SyntaxNode): Expr {
  const { line } = node;
  const exportAs = (name: string, value: Expr): Expr => ({
    type: 'assign',
    target: { type: 'member', object: nameAt('exports', line), key: literal(name) },
    value,
    line,
  });
  const [source, declaration] = [node.field('source'), node.field('declaration')];
  const module: Expr | undefined = source && { type: 'import', module: lower(source), line };
  if (declaration) {
    const names = [declaration, ...declaration.ofType('variable_declarator')].flatMap((part) =>
      namesIn(part.field('name')),
    );
    const isDefault = /\bdefault\b/.test(node.textBefore(declaration).slice(-20));
    return block([
      lower(declaration),
      ...names.map((name) => exportAs(isDefault ? 'default' : name, lazy(nameAt(name, line)))),
    ]);
  }
  const [clause] = node.ofType('export_clause');
  if (clause) {
    const specifiers = clause.children.map((specifier) => {
      const name = nameOf(specifier.field('name'));
      return exportAs(
        nameOf(specifier.field('alias')) || name,
        lazy(module ? memberAt(module, name, line) : nameAt(name, line)),
      );
    });
    return block([...specifiers, module ?? NOTHING]);
  }
  if (!module) return exportAs('default', lower(node.field('value') ?? node.children[0]));
  const [namespace] = node.ofType('namespace_export');
  return namespace ? exportAs(nameOf(namespace.children[0]), module) : { type: 'include', module, exported: true };
}

function lowerSwitch(node: SyntaxNode): Expr {
  const subject = nameAt('switch value', node.line);
  const value = lower(node.field('value'));
  const tested = value.type === 'name' ? value : subject;
  const branches: Branch[] = [];
  let tests: Expr[] = [];
  for (const clause of node.field('body')?.children ?? []) {
    const label = clause.field('value');
    tests.push(label ? { type: 'binary', operator: '==', left: tested, right: lower(label) } : derived());
    const body = clause.fields('body');
    // A case with no statements shares those of the next.
    if (body.length === 0) continue;
    const isDefault = !label && tests.length === 1;
    const test = tests.reduce((left, right) => ({ type: 'binary', operator: 'or', left, right }));
    branches.push({ test: isDefault ? undefined : test, body: block(lowerBody(body)) });
    tests = [];
  }
  return {
    type: 'block',
    scoped: true,
    body: [declare('switch value', value, node.line, 'block'), lowerChain(branches)],
  };
}

function lowerLoop(node: SyntaxNode): Expr {
  const items = lower(node.field('right'));
  return {
    type: 'each',
    target: lowerPattern(node.field('left')),
    items,
    body: lower(node.field('body')),
    line: node.line,
  };
}

function lowerTry(node: SyntaxNode): Expr {
  const handler = node.field('handler');
  const caught: Expr = {
    type: 'assign',
    target: lowerPattern(handler?.field('parameter')),
    value: derived(),
    declares: 'block',
    line: node.line,
  };
  const recovery: Expr = { type: 'block', scoped: true, body: [caught, lower(handler?.field('body'))] };
  return block([
    lower(node.field('body')),
    { type: 'if', then: recovery },
    lower(node.field('finalizer')?.field('body')),
  ]);
}

export function lowerStatement(node: SyntaxNode): Expr {
  const { line } = node;
  const part = (role: string): Expr => lower(node.field(role));
  switch (node.type) {
    case 'statement_block':
      return { type: 'block', scoped: true, body: lowerBody(node.children) };
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration':
      return block(
        node.ofType('variable_declarator').map((declarator) => ({
          type: 'assign',
          target: lowerPattern(declarator.field('name')),
          value: lowerNamed(declarator.field('value'), declarator.field('name')?.text),
          declares: node.type === 'variable_declaration' ? 'function' : 'block',
          line: declarator.line,
        })),
      );
    case 'function_declaration':
    case 'generator_function_declaration':
      return declare(nameOf(node.field('name')), lowerFunction(node), line, 'function');
    case 'class_declaration':
    case 'abstract_class_declaration':
      return declare(nameOf(node.field('name')), lowerClass(node), line, 'block');
    case 'enum_declaration': {
      const fields = (node.field('body')?.ofType('enum_assignment') ?? []).map((member) => ({
        key: keyOf(member.field('name')),
        value: lower(member.field('value')),
      }));
      return declare(nameOf(node.field('name')), { type: 'record', fields, line }, line, 'block');
    }
    case 'import_statement':
      return lowerImport(node);
    case 'export_statement':
      return lowerExport(node);
    case 'if_statement':
      return {
        type: 'if',
        test: part('condition'),
        then: part('consequence'),
        otherwise: node.field('alternative') && lower(node.field('alternative')?.children[0]),
      };
    case 'switch_statement':
      return lowerSwitch(node);
    case 'for_in_statement':
      return lowerLoop(node);
    case 'for_statement':
    case 'while_statement':
    case 'do_statement':
      return {
        type: 'block',
        scoped: true,
        body: [part('initializer'), part('condition'), { type: 'if', then: block([part('increment'), part('body')]) }],
      };
    case 'try_statement':
      return lowerTry(node);
    case 'return_statement':
      return { type: 'return', value: lower(node.children[0]) };
    case 'throw_statement':
      return { type: 'throw', value: lower(node.children[0]) };
    case 'interface_declaration':
    case 'type_alias_declaration':
    case 'ambient_declaration':
    case 'function_signature':
      return NOTHING;
    default:
      // Markup, labels and whatever else may hold expressions.
      return derived(...node.children.slice(0, 50_000).map(lower));
  }
}
