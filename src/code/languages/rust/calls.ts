// Calls. An `Option`, a `Result`, a smart pointer and a future all stand for the value that they hold.
import {
  block,
  callAt,
  declare,
  derived,
  literal,
  literalText,
  memberAt,
  nameAt,
  NOTHING,
  type Expr,
} from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { listOf, lower, scoped } from './expressions.js';
import { lowerPattern } from './patterns.js';
import { lowerPath, operation, segmentsOf, WRAPPER } from './paths.js';

/** Without arguments, these leave a value what it was. */
const KEEPS_VALUE =
  /^(?:unwrap(?:_or_default)?|clone|cloned|copied|ok|(?:try_)?into|(?:to|as|into)_(?:str|string(?:_lossy)?|owned|ref|mut|deref(?:_mut)?|path(?:_buf)?|os_str(?:ing)?|bytes|vec|slice|array|object|bool|[uif]\d+|inner|iter|lowercase|ascii_lowercase)|(?:par_)?iter(?:_mut)?|collect|display|lock|read|write|borrow(?:_mut)?|parse|canonicalize|path|take|flatten|transpose|peekable|rev|is_some|is_ok|get|join)$/;
/** These do too, whatever they are given. */
const ADDS_CONTEXT =
  /^(?:expect|context|with_context|wrap_err\w*|map_err|ok_or(?:_else)?|inspect(?:_err)?|with_extension|strip_(?:pre|suf)fix|trim\w*|skip|take|instrument)$/;
const MAPS =
  /^(?:map|and_then|filter_map|flat_map|find_map|for_each|try_for_each|is_some_and|is_ok_and|any|all|filter|find)$/;
const MAKES_ITERATOR =
  /^(?:\w*iter(?:_mut)?|lines|split\w*|chars|values|keys|args|vars(?:_os)?|enumerate|flatten|filter_map|flat_map|chain|zip)$/;
const CONVERTS = /^(?:String|Path|PathBuf|OsStr|OsString|Vec|HashMap|BufReader|BufWriter|SocketAddr|IpAddr|Url|str)$/;
const METHODS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    contains: 'includes',
    starts_with: 'startsWith',
    ends_with: 'endsWith',
    split_whitespace: 'split',
    with_file_name: 'with_name',
    extend_from_slice: 'extend',
    next: 'shift',
    first: 'shift',
    last: 'pop',
    nth: 'get',
  }),
);

const calleeOf = (node: SyntaxNode): SyntaxNode | undefined => {
  const callee = node.field('function');
  return callee?.type === 'generic_function' ? callee.field('function') : callee;
};

/** The name of the nearest call in a chain that makes an iterator. */
function iteratorIn(node: SyntaxNode | undefined): string | undefined {
  const callee = node?.type === 'call_expression' ? calleeOf(node) : undefined;
  const name = (callee?.field('field') ?? callee?.field('name') ?? callee)?.text ?? '';
  if (!callee || /^(?:next|first|last|find|nth)$/.test(name)) return undefined;
  return MAKES_ITERATOR.test(name) ? name : iteratorIn(callee.field('value'));
}

function lowerMapping(
  name: string,
  node: SyntaxNode,
  written: SyntaxNode | undefined,
  receiver: Expr,
  callback: Expr,
): Expr {
  const { line } = node;
  const item = nameAt('#item', line);
  const target = { type: 'name', name: '#item' } as const;
  const called = callAt(callback, [item], node.lines);
  const body = name === 'filter' || name === 'find' ? block([called, item]) : called;
  if (iteratorIn(written) === undefined)
    return {
      type: 'block',
      scoped: true,
      body: [{ type: 'assign', target, value: receiver, declares: 'block', line }, body],
    };
  const results: Expr = { type: 'each', target, items: receiver, body, line };
  return /^(?:find|find_map|any|all)$/.test(name) ? memberAt(results, '0', line) : results;
}

function lowerMethod(node: SyntaxNode, callee: SyntaxNode, given: readonly SyntaxNode[]): Expr {
  const [name, written, line] = [callee.field('field')?.text ?? '', callee.field('value'), callee.lines.endLine];
  const [receiver, values] = [lower(written), given.map(lower)];
  const [first = NOTHING, second = NOTHING] = values;
  const call = (method: string): Expr => callAt(memberAt(receiver, method, line), values, { ...node.lines, line });
  const store = (target: SyntaxNode | undefined, value: Expr, appends = false): Expr => ({
    type: 'assign',
    target: lowerPattern(target),
    value,
    appends,
    line,
  });
  const or = (left: Expr, right: Expr): Expr => ({ type: 'binary', operator: 'or', left, right });
  const resultOf = (callback: Expr): Expr => callAt(callback, [], node.lines);

  if (given.length === 0 && KEEPS_VALUE.test(name)) return receiver;
  if (ADDS_CONTEXT.test(name)) return block([...values, receiver]);
  if (given.length === 1 && MAPS.test(name) && first.type !== 'text' && first.type !== 'call')
    return lowerMapping(name, node, written, receiver, first);
  switch (name) {
    case 'unwrap_or':
    case 'or':
      return or(receiver, first);
    case 'unwrap_or_else':
    case 'or_else':
    case 'get_or_init':
    case 'get_or_try_init':
    case 'get_or_insert_with':
      return or(receiver, resultOf(first));
    case 'map_or':
    case 'map_or_else':
      return or(callAt(second, [receiver], node.lines), name === 'map_or' ? first : resultOf(first));
    case 'is_none':
    case 'is_err':
    case 'is_empty':
      return { type: 'not', operand: receiver };
    case 'eq':
    case 'eq_ignore_ascii_case':
      return { type: 'binary', operator: '==', left: receiver, right: first };
    case 'parent':
      return memberAt(receiver, 'parent', line);
    case 'host_str':
      return memberAt(receiver, 'hostname', line);
    case 'enumerate':
      return operation('enumerate', node, receiver);
    case 'chain':
      return { type: 'binary', operator: '+', left: receiver, right: first };
    case 'join':
      // A list is joined by a separator, and a path by a name.
      return /^(?:[^\w.]*|\s.*)$/s.test(literalText(first) ?? 'a')
        ? call('join')
        : { type: 'binary', operator: '/', left: receiver, right: first };
    case 'push_str':
      return store(written, first, true);
    case 'push':
      if (written?.type !== 'identifier') return call(name);
      if (given[0]?.type === 'char_literal') return store(written, first, true);
      return store(written, operation('push', node, receiver, first));
    default:
      if (/^read_(?:line|to_string|to_end|exact|until)$/.test(name) && given.at(-1)?.type === 'reference_expression')
        return block([store(given.at(-1)?.field('value'), derived(receiver)), derived()]);
      return call(METHODS.get(name) ?? name);
  }
}

/** `([127, 0, 0, 1], 80)` and `[0, 0, 0, 0]`, as they are written in text. */
function lowerAddress(value: Expr): Expr {
  if (value.type !== 'list') return value;
  const separator = value.items.length === 4 ? '.' : ':';
  return { type: 'text', parts: value.items.flatMap((item) => [separator, lowerAddress(item.value)]).slice(1) };
}

export function lowerCall(node: SyntaxNode): Expr {
  const callee = calleeOf(node);
  const given = node.field('arguments')?.children.filter(({ type }) => type !== 'attribute_item') ?? [];
  if (callee?.type === 'field_expression') return lowerMethod(node, callee, given);
  const values = given.map(lower);
  if (!callee?.type.endsWith('identifier')) return callAt(lower(callee), values, node.lines);
  const segments = segmentsOf(callee);
  const [name = '', owner = ''] = segments.toReversed();
  const [first = NOTHING] = values;
  if (name === 'Err') return block([first, NOTHING]);
  if (name === 'exit' && owner === 'process') return { type: 'throw', value: first };
  const isVariant = /^[A-Z]/.test(name) && /^[A-Z]/.test(owner);
  if (isVariant || /^(?:Some|Ok)$/.test(name) || WRAPPER.test(name)) return values.length > 1 ? listOf(values) : first;
  if (/^(?:SocketAddr(?:V4)?|Ip(?:v4)?Addr)$/.test(owner))
    return lowerAddress(values.length > 1 ? listOf(values) : first);
  if (/^(?:new|with_capacity|default)$/.test(name) && (values.length === 0 || name !== 'new')) {
    if (/^(?:Vec|VecDeque|HashSet)$/.test(owner)) return listOf([]);
    if (/^(?:String|PathBuf)$/.test(owner)) return literal('');
    if (/^(?:Hash|BTree)?Map$/.test(owner)) return { type: 'record', fields: [], line: node.line };
  }
  if (owner.startsWith('Lazy')) return callAt(first, [], node.lines);
  if (WRAPPER.test(owner) || CONVERTS.test(owner)) return first;
  const call = callAt(lowerPath(segments, node.line), values, node.lines);
  if (owner !== 'Command' || name !== 'new') return call;
  // A command's program counts at once, in case it is run where it is not followed.
  const command = nameAt('#command', node.line);
  const made = callAt(memberAt(command, '#made', node.line), [], node.lines);
  return scoped([declare('#command', call, node.line, 'block'), made, command]);
}
