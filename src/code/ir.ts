// The small common form that every front end lowers its language to. It has expressions only, and keeps just what
// decides which effects a program can have and what their targets are.

export interface Lines {
  line: number;
  endLine: number;
}

export interface Argument {
  value: Expr;
  /** A keyword argument. */
  name?: string;
  /** `...items`, `*args` and `**kwargs`; in shell, an unquoted expansion that splits into words. */
  spread?: boolean;
}

/** A field of a record. With no key, the value's own fields are spread into it. */
export interface Field {
  key?: Expr;
  value: Expr;
}

/** What a value can be assigned to. */
export type Pattern =
  | { type: 'name'; name: string }
  | { type: 'member'; object: Expr; key: Expr }
  /** Destructuring, by field name or index. A part with no key takes the rest. */
  | { type: 'parts'; parts: { key?: string; target: Pattern; fallback?: Expr }[] };

export interface Parameter {
  target: Pattern;
  fallback?: Expr;
  /** Its declared type, which stands in when the value cannot be followed. */
  annotation?: Expr;
  /** It takes the remaining positional arguments, or the remaining named ones. */
  rest?: 'positional' | 'named';
}

export interface FunctionExpr extends Lines {
  type: 'function';
  name: string;
  parameters: Parameter[];
  body: Expr;
  /** The name under which a method sees its receiver. */
  receiver?: string;
  /** A property getter: reading it calls it. */
  isGetter?: boolean;
  /** Library code inside a bundle, which counts only if the subject calls it. */
  isVendored?: boolean;
}

export interface ClassExpr extends Lines {
  type: 'class';
  name: string;
  bases: Expr[];
  /** Methods and fields in their order. A field that is only declared has no value. */
  members: { name: string; value?: Expr; annotation?: Expr }[];
}

export interface CallExpr extends Lines {
  type: 'call';
  callee: Expr;
  args: Argument[];
}

/** A shell command. Its value is its output. */
export interface CommandExpr extends Lines {
  type: 'command';
  words: Argument[];
  stdin?: Expr;
  /** The line on which a here-document's text starts. */
  stdinLine?: number;
  inputs: Expr[];
  outputs: Expr[];
}

export interface AssignExpr {
  type: 'assign';
  target: Pattern;
  value: Expr;
  /** Where a name is made: in this block, in this function, or nowhere, so that an outer one changes. */
  declares?: 'block' | 'function';
  /** `+=` */
  appends?: boolean;
  line: number;
}

export type Operator = '+' | '/' | '%' | '==' | '!=' | 'in' | 'and' | 'or';

export type Expr =
  | { type: 'text'; parts: (string | Expr)[] }
  | { type: 'constant'; value: boolean | number | null }
  | { type: 'name'; name: string; line: number }
  | { type: 'member'; object: Expr; key: Expr; line: number }
  | { type: 'list'; items: Argument[] }
  | { type: 'record'; fields: Field[]; line: number }
  | { type: 'binary'; operator: Operator; left: Expr; right: Expr }
  | { type: 'not'; operand: Expr }
  /** Some value computed from these parts, in a way that is not followed. */
  | { type: 'derived'; parts: Expr[] }
  /** With no test, either branch may run: a `catch`, a loop's body. */
  | { type: 'if'; test?: Expr; then: Expr; otherwise?: Expr }
  /** Runs the body for the items of a collection; its value is the list of the body's values. */
  | { type: 'each'; target: Pattern; items: Expr; body: Expr; line: number }
  /** Its value is that of its last expression. `isolated` keeps a change of directory inside, as a subshell does. */
  | { type: 'block'; body: Expr[]; scoped?: boolean; isolated?: boolean }
  | { type: 'return'; value?: Expr }
  | { type: 'throw'; value?: Expr }
  | { type: 'import'; module: Expr; line: number }
  /** Makes every member of a module visible here (`from x import *`), or to importers (`export * from`). */
  | { type: 'include'; module: Expr; exported: boolean }
  /** Evaluated each time it is read, so that imports in a circle and declarations out of order resolve. */
  | { type: 'lazy'; value: Expr }
  /** A name that a bundler copied from a package: the package's row, else the copy itself, says what it does. */
  | { type: 'vendored'; module: string; member?: string; copy: Expr; line: number }
  /** Some value of a declared type. */
  | { type: 'instance'; of: Expr }
  /** The path of the file that is being read. */
  | { type: 'own-file' }
  | FunctionExpr
  | ClassExpr
  | CallExpr
  | CommandExpr
  | AssignExpr;

/** A lowered file or snippet. */
export interface Lowered {
  body: Expr;
  /** The first line that could not be parsed. */
  faultLine?: number;
  /** Packages that a bundler copied into it. */
  vendored?: string[];
}

export const NOTHING: Expr = { type: 'constant', value: null };
export const literal = (text: string): Expr => ({ type: 'text', parts: [text] });
export const block = (body: Expr[]): Expr => ({ type: 'block', body });
export const derived = (...parts: Expr[]): Expr => ({ type: 'derived', parts });
export const nameAt = (name: string, line: number): Expr => ({ type: 'name', name, line });
export const memberAt = (object: Expr, key: string, line: number): Expr => ({
  type: 'member',
  object,
  key: literal(key),
  line,
});
export const callAt = (callee: Expr, values: Expr[], lines: Lines): Expr => ({
  type: 'call',
  callee,
  args: values.map((value) => ({ value })),
  ...lines,
});
export const declare = (name: string, value: Expr, line: number, declares: AssignExpr['declares']): Expr => ({
  type: 'assign',
  target: { type: 'name', name },
  value,
  declares,
  line,
});

/** The text of an expression that is a plain literal. */
export function literalText(expr: Expr | undefined): string | undefined {
  if (expr?.type !== 'text') return undefined;
  return expr.parts.every((part) => typeof part === 'string') ? expr.parts.join('') : undefined;
}

/** Calls `visit` for every expression below one. */
export function forEachExpr(root: object, visit: (expr: Expr) => void): void {
  const pending: unknown[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if ('type' in (node as object)) visit(node as Expr);
    for (const child of Array.isArray(node) ? (node as unknown[]) : Object.values(node as object)) {
      if (typeof child === 'object' && child !== null) pending.push(child);
    }
  }
}
