import { derived, literal, memberAt, nameAt, NOTHING, type Expr, type Field } from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { operation } from './calls.js';
import { lower } from './expressions.js';

const BASIC_TYPE = /^(?:string|bool|byte|rune|error|any|u?int\d*|float\d+)$/;
/** The MCP SDKs' descriptions of a tool. */
const TOOL_TYPE = /^\w+\.Tool(?:Annotations?)?$/;

export const isBasicType = (node: SyntaxNode | undefined): boolean => BASIC_TYPE.test(node?.text ?? '');
export const lowerFirst = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);

/** A type without its pointer and its type arguments. */
export function plainType(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node && /^(?:pointer|generic|parenthesized)_type$/.test(node.type) ? plainType(node.children[0]) : node;
}

/** The declared type that a node names, if it is not one of the language's own. */
export function lowerType(written: SyntaxNode | undefined): Expr | undefined {
  const node = plainType(written);
  if (node?.type === 'type_identifier' && !isBasicType(node)) return nameAt(node.text, node.line);
  if (node?.type !== 'qualified_type') return undefined;
  return memberAt(nameAt(node.field('package')?.text ?? '', node.line), node.field('name')?.text ?? '', node.line);
}

export function zeroValue(node: SyntaxNode | undefined): Expr {
  if (!node || node.type === 'pointer_type') return NOTHING;
  if (/^(?:string|strings\.Builder)$/.test(node.text)) return literal('');
  if (node.type === 'slice_type') return { type: 'list', items: [] };
  if (/^(?:map|struct)_type$/.test(node.type)) return { type: 'record', fields: [], line: node.line };
  const of = lowerType(node);
  return of ? { type: 'instance', of } : NOTHING;
}

/** A composite literal. Inside another, its type may be left out. */
export function lowerComposite(written: SyntaxNode | undefined, body: SyntaxNode): Expr {
  const type = plainType(written);
  const itemType = type?.field('element') ?? type?.field('value');
  const elements = body.children.map((element) => {
    const [inner] = (element.field('value') ?? element).children;
    const value = inner?.type === 'literal_value' ? lowerComposite(itemType, inner) : lower(inner);
    return { key: element.field('key')?.children[0], value };
  });
  const isKeyed = elements.some(({ key }) => key);
  if (type?.field('element') ?? (!isKeyed && elements.length > 0 && type?.type !== 'type_identifier'))
    return { type: 'list', items: elements.map(({ value }) => ({ value })) };

  const callee = lowerType(type);
  const isTool = TOOL_TYPE.test(type?.text ?? '');
  const hasNames = type?.type !== 'map_type' && elements.every(({ key }) => !key || key.type === 'identifier');
  if (callee && hasNames && !isTool)
    return {
      type: 'call',
      callee,
      args: elements.map(({ key, value }) => ({ name: key?.text, value })),
      ...body.lines,
    };
  const fields = elements.flatMap(({ key, value }): Field[] => {
    if (!hasNames || !key) return [{ key: lower(key), value }];
    return [{ key: literal(isTool ? lowerFirst(key.text) : key.text), value }];
  });
  // go-sdk infers a schema that is left out, and the evaluator knows a tool by its schema.
  if (isTool) fields.unshift({ key: literal('inputSchema'), value: derived() });
  return { type: 'record', fields, line: body.line };
}

/** @param earlier The types that are already declared, which alone can be a base. */
export function lowerTypeSpec(node: SyntaxNode, earlier: ReadonlySet<string>): Expr {
  const [name, type, { line }] = [node.field('name')?.text ?? '', node.field('type'), node];
  if (node.type === 'type_alias') return { type: 'lazy', value: lowerType(type) ?? NOTHING };
  // Any other named type only converts.
  if (type?.type !== 'struct_type' && type?.type !== 'interface_type') {
    const body: Expr = { type: 'return', value: nameAt('value', line) };
    return { type: 'function', name, parameters: [{ target: { type: 'name', name: 'value' } }], body, ...node.lines };
  }
  const fields = type.ofType('field_declaration_list')[0]?.children ?? [];
  const embedded = fields
    .filter((field) => !field.field('name'))
    .flatMap((field) => plainType(field.field('type')) ?? []);
  const members = fields.flatMap((field) => {
    const own = plainType(field.field('type'));
    const names = field.field('name') ? field.ofType('field_identifier') : [own?.field('name') ?? own];
    return names.map((named) => ({ name: named?.text ?? '', annotation: lowerType(own) }));
  });
  const bases = embedded.flatMap((base) =>
    base.type === 'qualified_type' || earlier.has(base.text) ? (lowerType(base) ?? []) : [],
  );
  return { type: 'class', name, bases, members, ...node.lines };
}

/** Tags tell where the fields of a struct come from: a tool's schema, or the environment. */
export function fillTaggedFields(node: SyntaxNode): Expr {
  const fields = node.field('type')?.ofType('field_declaration_list')[0]?.children ?? [];
  const name = node.field('name')?.text ?? '';
  const isInput = !/Config|Result|Output|Response/.test(name);
  const args = fields.flatMap((field) => {
    const [tag, key] = [field.field('tag')?.text ?? '', field.field('name')?.text];
    const [variable, fallback] = [/\benv(?:config)?:"(\w+)/.exec(tag)?.[1], /[dD]efault:"([^"]*)/.exec(tag)?.[1]];
    if (key === undefined) return [];
    if (variable !== undefined)
      return [
        {
          name: key,
          value: operation('variable', field, literal(variable), fallback === undefined ? NOTHING : literal(fallback)),
        },
      ];
    const isPicked = isInput && /\bjsonschema\w*:"/.test(tag);
    return isPicked ? [{ name: key, value: memberAt(operation('input', field), lowerFirst(key), field.line) }] : [];
  });
  return args.length > 0 ? { type: 'call', callee: nameAt(name, node.line), args, ...node.lines } : NOTHING;
}
