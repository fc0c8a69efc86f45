// What attributes generate: the tools of rmcp and rust-mcp-sdk, and the command line of clap.
import { block, derived, literal, memberAt, nameAt, NOTHING, type Expr, type Field } from '../../ir.js';
import { unescape } from '../../values/decode.js';
import type { SyntaxNode } from '../syntax.js';
import { kebabCase, lowerPath, operation } from './paths.js';

export interface Attributed {
  node: SyntaxNode;
  /** The text of its attributes. */
  attributes: string;
}

const TEST_ONLY = /#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?(?:test|bench)\b)/;
const SETTING = /\b(\w+)\s*=\s*(?:"((?:[^"\\]|\\[^])*)"|([\w:]+))/g;

/** Pairs nodes with the attributes before them, and leaves out what only tests compile. */
export function withAttributes(nodes: readonly SyntaxNode[]): Attributed[] {
  const found: Attributed[] = [];
  let attributes = '';
  for (const node of nodes) {
    if (node.type === 'inner_attribute_item' && /^#!\[cfg\(test\)\]/.test(node.text)) return [];
    if (node.type.endsWith('attribute_item')) attributes += node.text;
    else {
      if (!TEST_ONLY.test(attributes)) found.push({ node, attributes });
      attributes = '';
    }
  }
  return found;
}

function settingsIn(attributes: string, line: number): Map<string, Expr> {
  const valueOf = (word: string): Expr => {
    if (word === 'true' || word === 'false') return { type: 'constant', value: word === 'true' };
    const variant = /::([A-Z][a-z]\w*)$/.exec(word)?.[1];
    if (variant !== undefined) return literal(kebabCase(variant));
    return /^\d/.test(word) ? literal(word) : lowerPath(word.split('::'), line);
  };
  return new Map(
    Array.from(attributes.matchAll(SETTING), ([, key = '', text, word = '']) => [
      key,
      text === undefined ? valueOf(word) : literal(unescape(text)),
    ]),
  );
}

export const isTool = (attributes: string): boolean => /#\[(?:\w+::)*(?:mcp_)?tool\s*[(\]]/.test(attributes);

export function describeTool({ node, attributes }: Attributed): Expr {
  const defaults = { name: literal(node.field('name')?.text ?? ''), description: literal(''), input_schema: derived() };
  const fields = [...Object.entries(defaults), ...settingsIn(attributes, node.line)].map(([key, value]): Field => ({
    key: literal(key),
    value,
  }));
  return { type: 'record', fields, line: node.line };
}

function fieldsOf(node: SyntaxNode): Attributed[] {
  return withAttributes(node.field('body')?.children ?? []).flatMap((item) =>
    item.node.type === 'enum_variant' ? fieldsOf(item.node) : [item],
  );
}

function declareOptions(node: SyntaxNode): Expr[] {
  return fieldsOf(node).map(({ node: field, attributes }) => {
    const settings = settingsIn(attributes, field.line);
    const name = field.field('name')?.text ?? '';
    // Some subcommand is always given, so that is no mode.
    const implied = /\bsubcommand\b/.test(attributes) ? literal('subcommand') : NOTHING;
    const fallback = settings.get('default_value') ?? settings.get('default_value_t') ?? implied;
    const variable =
      settings.get('env') ?? (/[(,]\s*env\s*[,)]/.test(attributes) ? literal(name.toUpperCase()) : NOTHING);
    const isSwitch = field.field('type')?.text === 'bool' && fallback === NOTHING;
    return isSwitch ? NOTHING : operation('option', field, literal(`--${kebabCase(name)}`), fallback, variable);
  });
}

/** What a struct's or an enum's attributes add, once it is declared. */
export function lowerDerives(item: Attributed): Expr {
  const { node, attributes } = item;
  const { line } = node;
  const name = node.field('name')?.text ?? '';
  const type = nameAt(name, line);
  const derives = (pattern: RegExp): boolean =>
    (attributes.match(/derive\([^)]*/g) ?? []).some((list) => pattern.test(list));
  const body: Expr[] = isTool(attributes) ? [describeTool(item)] : [];
  if (derives(/\b(?:Parser|Args|Subcommand|StructOpt)\b/)) {
    const value: Expr = {
      type: 'function',
      name: '',
      parameters: [],
      body: { type: 'return', value: operation('arguments', node) },
      ...node.lines,
    };
    const parsers = ['parse', 'try_parse', 'parse_from', 'from_args'];
    body.push(
      ...declareOptions(node),
      ...parsers.map((key): Expr => ({
        type: 'assign',
        target: { type: 'member', object: type, key: literal(key) },
        value,
        line,
      })),
    );
  }
  // What has a schema and is read from JSON is a tool's input, however macros or traits hand it on.
  if (
    node.type === 'struct_item' &&
    derives(/JsonSchema/) &&
    derives(/Deserialize/) &&
    !/Config|Settings|Result|Output|Response/.test(name)
  ) {
    const names = fieldsOf(node).flatMap((field) => field.node.field('name')?.text ?? []);
    const args = names.map((key) => ({ name: key, value: memberAt(operation('input', node), key, line) }));
    body.push({ type: 'call', callee: type, args, ...node.lines });
  }
  return block(body);
}
