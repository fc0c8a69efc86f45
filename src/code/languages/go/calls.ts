// Calls, and the idioms of Go that are written as calls.
import { block, callAt, derived, literal, memberAt, NOTHING, type Argument, type Expr, type Field } from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { lower, lowerPattern } from './expressions.js';
import { isBasicType, lowerFirst, lowerType, zeroValue } from './types.js';

/** Functions of `strings`, as the evaluator's methods of text. */
const TEXT_METHODS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Split: 'split',
    SplitN: 'split',
    Replace: 'replace',
    ReplaceAll: 'replace',
    HasPrefix: 'startsWith',
    HasSuffix: 'endsWith',
    Contains: 'includes',
    ToLower: 'lower',
    ToUpper: 'upper',
  }),
);
/** These fill what their last argument points to. */
const DECODES = /^(?:Unmarshal|(?:Weak)?Decode|(?:Should)?Bind|Scan|Fscan|ReadJSON)/;

/** Calls one of the language's own operations, which the tables hold under `builtin`. */
export function operation(name: string, node: SyntaxNode, ...values: Expr[]): Expr {
  const module: Expr = { type: 'import', module: literal('builtin'), line: node.line };
  return callAt(memberAt(module, name, node.line), values, node.lines);
}

function store(target: SyntaxNode | undefined, value: Expr, appends = false): Expr {
  return { type: 'assign', target: lowerPattern(target), value, appends, line: target?.line ?? 1 };
}

/** mcp-go describes a tool by options, such as `mcp.WithReadOnlyHintAnnotation(true)`. */
function lowerNewTool(node: SyntaxNode, [name, ...options]: readonly SyntaxNode[]): Expr {
  const fields = options.map((option, index): Field => {
    const key = /\.With(Description|\w+Hint|Tool)(?:Annotation)?$/.exec(option.field('function')?.text ?? '')?.[1];
    if (key === undefined) return { key: literal(String(index)), value: lower(option) };
    return {
      key: literal(key === 'Tool' ? 'annotations' : lowerFirst(key)),
      value: lower(option.field('arguments')?.children[0]),
    };
  });
  const always = Object.entries({ name: lower(name), description: literal(''), inputSchema: derived() });
  return {
    type: 'record',
    fields: [...always.map(([key, value]) => ({ key: literal(key), value })), ...fields],
    line: node.line,
  };
}

function lowerArgument(node: SyntaxNode): Argument {
  return node.type === 'variadic_argument' ? { value: lower(node.children[0]), spread: true } : { value: lower(node) };
}

function lowerBuiltin(name: string, node: SyntaxNode, given: readonly SyntaxNode[]): Expr | undefined {
  const [first, second, ...rest] = given;
  switch (name) {
    case 'append':
      return {
        type: 'binary',
        operator: '+',
        left: operation('list', node, lower(first)),
        right: { type: 'list', items: given.slice(1).map(lowerArgument) },
      };
    case 'make':
      return zeroValue(first);
    case 'new':
      return first?.type.endsWith('_type') || lowerType(first)
        ? zeroValue(first)
        : { type: 'instance', of: lower(first) };
    case 'len':
      return derived(lower(first));
    case 'panic':
    case 'os.Exit':
    case 'log.Fatal':
    case 'log.Fatalf':
    case 'log.Fatalln':
      return { type: 'throw', value: block(given.map(lower)) };
    case 'strings.Join':
      return callAt(memberAt(operation('list', node, lower(first)), 'join', node.line), [lower(second)], node.lines);
    case 'slices.Contains':
      return { type: 'binary', operator: 'in', left: lower(second), right: lower(first) };
    case 'strings.EqualFold':
      return {
        type: 'binary',
        operator: '==',
        left: callAt(memberAt(lower(first), 'lower', node.line), [], node.lines),
        right: lower(second),
      };
    case 'net.JoinHostPort':
      return { type: 'text', parts: [lower(first), ':', lower(second)] };
    case 'cmp.Or':
      return given.map(lower).reduce((left, right) => ({ type: 'binary', operator: 'or', left, right }), NOTHING);
    case 'fmt.Fprintf':
      return first?.text.startsWith('&')
        ? store(first, operation('format', node, lower(second), ...rest.map(lower)), true)
        : undefined;
    // The callback's paths are below the root, so whoever picks that picks them.
    case 'filepath.Walk':
    case 'filepath.WalkDir':
      return callAt(
        lower(second),
        [callAt(lower(node.field('function')), [lower(first)], node.lines), derived(), derived()],
        node.lines,
      );
    case 'mcp.NewTool':
      return lowerNewTool(node, given);
    default:
      return undefined;
  }
}

function lowerMethod(
  name: string,
  receiver: SyntaxNode,
  node: SyntaxNode,
  given: readonly SyntaxNode[],
): Expr | undefined {
  const [first, second] = given;
  const { line } = node;
  const call = (object: Expr, method: string, nodes: readonly SyntaxNode[]): Expr =>
    callAt(memberAt(object, method, line), nodes.map(lower), node.lines);
  const textMethod = receiver.text === 'strings' ? TEXT_METHODS.get(name) : undefined;
  if (textMethod !== undefined) return call(lower(first), textMethod, given.slice(1));
  if (given.length === 0 && /^(?:String|Bytes|GetArguments)$/.test(name)) return lower(receiver);
  if (given.length === 0 && name === 'Hostname' && receiver.text !== 'os')
    return memberAt(lower(receiver), 'hostname', line);
  if (name === 'WriteString' && given.length === 1 && receiver.type === 'identifier')
    return store(receiver, lower(first), true);
  // `flag.StringVar(&x, ...)` is `x = flag.String(...)`.
  if (/.VarP?$/.test(name) && first?.text.startsWith('&'))
    return store(first, call(lower(receiver), name.replace('Var', ''), given.slice(1)));
  if (DECODES.test(name) && given.at(-1)?.text.startsWith('&'))
    return block([store(given.at(-1), derived(call(lower(receiver), name, given.slice(0, -1)))), NOTHING]);

  const isArgument =
    /^Require(?:String|Int|Float|Bool)/.test(name) ||
    (/^Get(?:String|Int|Float|Bool)/.test(name) && given.length === 2);
  if (!isArgument && !(name === 'Get' && receiver.field('field')?.text === 'Header')) return undefined;
  const left: Expr = { type: 'member', object: lower(receiver), key: lower(first), line };
  return second ? { type: 'binary', operator: 'or', left, right: lower(second) } : left;
}

export function lowerCall(node: SyntaxNode): Expr {
  const written = node.field('function');
  // `f[T](x)` cannot be told from calling an item of a table, except by the look of a type.
  const isGeneric =
    written?.type === 'index_expression' &&
    /^[*[\]]*(?:[A-Z]\w*|string|bool|int\d*|float64|any)$/.test(written.field('index')?.text ?? '');
  const target = isGeneric ? written.field('operand') : written;
  const given = node.field('arguments')?.children ?? [];
  if (target?.type === 'identifier' && isBasicType(target)) return lower(given[0]);
  const [receiver, method] = [target?.field('operand'), target?.field('field')];
  const idiom =
    (target && target.end - target.start < 20 ? lowerBuiltin(target.text, node, given) : undefined) ??
    (receiver && method && lowerMethod(method.text, receiver, node, given));
  return (
    idiom ?? {
      type: 'call',
      callee: lower(target),
      args: given.map(lowerArgument),
      ...node.lines,
      line: method?.line ?? node.line,
    }
  );
}
