// What compilers and bundlers add to JavaScript: their helpers, and copies of packages.
import {
  block,
  callAt,
  declare,
  forEachExpr,
  literal,
  NOTHING,
  type Argument,
  type Expr,
  type Lines,
} from '../../ir.js';
import type { SyntaxNode } from '../syntax.js';
import { countBefore } from '../../../tree/sorted.js';

/** The meaning of a helper of TypeScript, Babel or esbuild, whose own code is too indirect to follow. */
export function lowerBundlerHelper(name: string, args: readonly Argument[], lines: Lines): Expr | undefined {
  const [first = NOTHING, second] = args.map(({ value }) => value);
  switch (name.replace(/\$?\d+$/, '')) {
    case '__toESM':
    case '__toCommonJS':
    case '__importDefault':
    case '__importStar':
    case '_interopRequireDefault':
    case '_interopRequireWildcard':
    case '_interopDefault':
    case '_interopNamespace':
      return first;
    case '__assign':
    case '__spreadValues':
    case '__spreadProps':
    case '_objectSpread':
    case '_extends':
      return { type: 'record', fields: args.map(({ value }) => ({ value })), line: lines.line };
    case '__rest':
    case '__objRest':
    case '__values':
    case '__read':
    case '__await':
      return first;
    case '__spreadArray':
      return { type: 'list', items: args.slice(0, 2).map(({ value }) => ({ value, spread: true })) };
    case '__publicField':
    case '_defineProperty':
      return {
        type: 'assign',
        target: { type: 'member', object: first, key: second ?? NOTHING },
        value: args[2]?.value ?? NOTHING,
        line: lines.line,
      };
    case '__require':
      return { type: 'import', module: first, line: lines.line };
    case '__exportStar':
      return { type: 'include', module: first, exported: true };
    case '__awaiter':
    case '__async':
      return callAt(
        { type: 'member', object: args.at(-1)?.value ?? NOTHING, key: literal('call'), line: lines.line },
        [first],
        lines,
      );
    case '__export':
      if (second?.type !== 'record') return undefined;
      return block(
        second.fields.map(({ key = NOTHING, value }) => ({
          type: 'assign',
          target: { type: 'member', object: first, key },
          value: { type: 'lazy', value: callAt(value, [], lines) },
          line: lines.line,
        })),
      );
    case '__esm':
      return first.type === 'record' ? first.fields[0]?.value : first;
    default:
      return undefined;
  }
}

/** The comments by which esbuild, Bun and Rolldown say which file the code below came from. */
const ORIGIN_COMMENT = /^\/\/(?: |#region )(\S+\.(?:[cm]?[jt]sx?|json))$/;
/** Only a real bundle is believed about what is not its own code. */
const SMALLEST_BUNDLE = 50_000;

/** Tells, for an offset in a bundle, the package that the code there was copied from. */
export function packageFinder(comments: readonly SyntaxNode[], size: number): (offset: number) => string | undefined {
  const regions = (size < SMALLEST_BUNDLE ? [] : comments).flatMap((comment) => {
    const file = ORIGIN_COMMENT.exec(comment.text.slice(0, 400))?.[1];
    return file === undefined
      ? []
      : [{ start: comment.start, name: /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] }];
  });
  return (offset) => regions[countBefore(regions, ({ start }) => start <= offset) - 1]?.name;
}

/** Turns the declarations of a copied package into names that stand for the package. Its other statements are dropped. */
export function asVendored(statement: Expr, module: string): Expr {
  forEachExpr(statement, (expr) => {
    if (expr.type === 'function') expr.isVendored = true;
  });
  const declarations = (statement.type === 'block' ? statement.body : [statement]).flatMap((expr) => {
    if (expr.type !== 'assign' || expr.target.type !== 'name' || !expr.declares) return [];
    const { name } = expr.target;
    // `import_fs` is the package's import of another, which the bundler may let the subject's code share.
    if (expr.value.type === 'lazy' || expr.value.type === 'import') return [expr];
    const member = /^(?:require|import|init)_|_(?:default|exports)\d*$/.test(name)
      ? undefined
      : name.replace(/\$?\d+$/, '');
    const value: Expr = { type: 'vendored', module, member, copy: expr.value, line: expr.line };
    const loader: Expr = {
      type: 'function',
      name,
      parameters: [],
      body: { type: 'return', value },
      isVendored: true,
      line: expr.line,
      endLine: expr.line,
    };
    return [declare(name, /^(?:require|init)_/.test(name) ? loader : { type: 'lazy', value }, expr.line, 'function')];
  });
  return block(declarations);
}
