// The tree-sitter grammar loses everyday commands (`--flag=1`, `$env:TEMP/a`, `param` on a function's line), because
// PowerShell's tokens depend on whether a command or an expression is being read. So it is scanned here.
import { callAt, literal, memberAt, type Expr, type Lines } from '../../ir.js';

const BLANK = /[^\S\n]+|`\r?\n|#[^\n]*/y;

export class Scanner {
  position = 0;
  faultLine: number | undefined;
  /** Variables that hold a script block, so that `& $name` starts no program. */
  readonly scriptBlocks = new Set<string>();
  /** The functions that the text defines, in lower case. */
  readonly functions: ReadonlySet<string>;

  constructor(
    readonly text: string,
    private readonly lineAt: (offset: number) => number,
  ) {
    const definitions = text.matchAll(/\b(?:function|filter)[ \t]+(?:\w+:)?([\w-]+)/gi);
    this.functions = new Set(Array.from(definitions, ([, name = '']) => name.toLowerCase()));
  }

  get line(): number {
    return this.lineAt(this.position);
  }

  get isDone(): boolean {
    return this.position >= this.text.length;
  }

  linesFrom(line: number): Lines {
    return { line, endLine: Math.max(line, this.lineAt(Math.max(0, this.position - 1))) };
  }

  /** What a sticky pattern matches right here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text)?.[0];
  }

  takeHere(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    this.position += found?.length ?? 0;
    return found;
  }

  /** Skips blanks and comments, and line ends where the syntax goes on. */
  skip(acrossLines = false): this {
    for (;;) {
      if (this.text.startsWith('<#', this.position)) this.takeUntil('#>');
      else if (!this.takeHere(BLANK) && !(acrossLines && this.takeHere(/\n/y))) return this;
    }
  }

  /** Takes the next token if it matches, and otherwise stays where it is. */
  take(pattern: RegExp, acrossLines = false): string | undefined {
    const start = this.position;
    const found = this.skip(acrossLines).takeHere(pattern);
    if (found === undefined) this.position = start;
    return found;
  }

  takeUntil(end: string): string {
    const [start, found] = [this.position, this.text.indexOf(end, this.position)];
    if (found < 0) this.fault();
    this.position = found < 0 ? this.text.length : found + end.length;
    return this.text.slice(start, found < 0 ? undefined : found);
  }

  expect(pattern: RegExp): void {
    if (this.take(pattern, true) === undefined) this.fault();
  }

  fault(): void {
    this.faultLine ??= this.line;
  }

  /** A .NET type, whose `System.` may be left out. */
  typeNamed(name: string): Expr {
    const module = name.toLowerCase().replace(/^(?!system\.|microsoft\.)/, 'system.');
    return { type: 'import', module: literal(module), line: this.line };
  }

  /** Calls one of the language's own operations, which the tables hold under `powershell`. */
  operation(name: string, ...values: Expr[]): Expr {
    const { line } = this;
    const module: Expr = { type: 'import', module: literal('powershell'), line };
    return callAt(memberAt(module, name, line), values, { line, endLine: line });
  }
}
