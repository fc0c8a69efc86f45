import {
  forEachChild,
  parse,
  type Assignment,
  type Command,
  type ParsedScript,
  type Redirection,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash';
import { LIMITS } from '../../tree/limits.js';
import type { FrontEnd } from '../evaluator/state.js';
import {
  block,
  declare,
  derived,
  literal,
  memberAt,
  nameAt,
  NOTHING,
  type Argument,
  type CommandExpr,
  type Expr,
  type Lines,
  type Parameter,
} from '../ir.js';
import { withoutMarks } from '../values/holes.js';
import { lowerChain } from './branches.js';

/** A test of Bats is a function in all but its first line. */
const BATS_TEST = /^@test .{1,300} \{$/gm;
const POSITIONS = [0, 1, 2, 3, 4, 5];
const DECLARING = /^(?:local|declare|typeset|readonly|export)$/;

class Lowering {
  faultLine: number | undefined;

  constructor(private lineAt: (offset: number) => number) {}

  private lines({ pos, end }: { pos: number; end: number }): Lines {
    return { line: this.lineAt(pos), endLine: this.lineAt(Math.max(pos, end - 1)) };
  }

  script(script: ParsedScript | undefined, at: number): Expr {
    if (!script) return derived();
    const { lineAt } = this;
    // Inside escaped backticks, positions count in a decoded copy.
    if (script.source !== undefined) this.lineAt = () => lineAt(at);
    if (script.errors?.[0]) this.faultLine ??= this.lineAt(script.errors[0].pos);
    const body = script.commands.map((statement) => this.node(statement));
    this.lineAt = lineAt;
    return { type: 'block', body, isolated: true };
  }

  private part(part: WordPart): string | Expr {
    const line = this.lineAt(part.pos);
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'Glob':
        return part.value;
      case 'AnsiCQuoted':
        return withoutMarks(part.value);
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.text(part.parts);
      case 'SimpleExpansion':
        return nameAt(part.text.slice(1), line);
      case 'ParameterExpansion': {
        const { parameter, operation, index, prefix } = part;
        const variable = nameAt(parameter, line);
        if (prefix !== undefined) return derived(variable);
        const value: Expr =
          index && !/^[@*]$/.test(index.value)
            ? { type: 'member', object: variable, key: this.word(index), line }
            : variable;
        if (operation?.type === 'Remove' && operation.operand.text === '/*')
          return this.command([literal('dirname'), value], part);
        if (operation?.type !== 'Default' || operation.operator.endsWith('?')) return value;
        const fallback = this.word(operation.operand);
        if (operation.operator.endsWith('+')) return block([value, fallback]);
        const result: Expr = { type: 'binary', operator: 'or', left: value, right: fallback };
        return operation.operator.endsWith('=') ? declare(parameter, result, line, undefined) : result;
      }
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return this.script(part.script, part.pos);
      case 'BraceExpansion': {
        const choices = part.parts || !part.text.includes(',') ? [part.text] : part.text.slice(1, -1).split(',', 16);
        return choices.map(literal).reduce((otherwise, then) => ({ type: 'if', then, otherwise }));
      }
      case 'ArithmeticExpansion':
        return derived(this.children(part));
      default:
        return part.text;
    }
  }

  private text(parts: readonly WordPart[]): Expr {
    const lowered = parts.map((part) => this.part(part));
    const [only] = lowered;
    // By itself an expansion keeps its value, which may be an array.
    return lowered.length === 1 && typeof only === 'object'
      ? only
      : { type: 'text', parts: lowered.length > 0 ? lowered : [''] };
  }

  private word(word: Word): Expr {
    return word.parts ? this.text(word.parts) : literal(word.value);
  }

  private argument(word: Word): Argument {
    const isBare = word.parts?.length === 1 && word.parts[0]?.type.endsWith('Expansion') === true;
    return { value: this.word(word), spread: isBare || /^"\$(?:@|\{@[^}]*\}|\{\w+\[@\]\})"$/.test(word.text) };
  }

  private command(words: Expr[], node: { pos: number; end: number }): CommandExpr {
    return { type: 'command', words: words.map((value) => ({ value })), inputs: [], outputs: [], ...this.lines(node) };
  }

  private assignment({ name, value, append, index, pos }: Assignment, isLocal: boolean): Expr {
    const lowered: Expr =
      value.type === 'Word'
        ? this.word(value)
        : { type: 'list', items: value.elements.map((word) => this.argument(word)) };
    const line = this.lineAt(pos);
    if (index)
      return {
        type: 'assign',
        target: { type: 'member', object: nameAt(name, line), key: this.word(index) },
        value: lowered,
        line,
      };
    return {
      type: 'assign',
      target: { type: 'name', name },
      value: lowered,
      appends: append,
      declares: isLocal ? 'function' : undefined,
      line,
    };
  }

  private redirect(command: CommandExpr, redirects: readonly Redirection[]): CommandExpr {
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') {
        const { parts, text, pos } = redirect.body;
        Object.assign(command, { stdin: parts ? this.text(parts) : literal(text), stdinLine: this.lineAt(pos) });
      } else if (redirect.target) {
        const target = this.word(redirect.target);
        const isProcess = redirect.target.parts?.[0]?.type === 'ProcessSubstitution';
        if (redirect.type === 'HereString' || isProcess) command.stdin = target;
        else (redirect.operator === '<' ? command.inputs : command.outputs).push(target);
      }
    }
    return command;
  }

  private simple(node: Command, stdin: Expr | undefined): Expr {
    const name = node.name?.value ?? '';
    const words = node.args.filter((argument) => argument.type === 'Word');
    const assignments = [...node.prefix, ...node.args].filter((item) => item.type === 'Assignment');
    const before = assignments.map((assignment) =>
      this.assignment(assignment, /^(?:local|declare|typeset)$/.test(name)),
    );
    const command = this.redirect({ ...this.command([], node), stdin }, node.redirects);
    const { line } = command;
    if (name === 'read') {
      const source =
        command.stdin ?? this.command([literal('echo'), nameAt(command.inputs.length > 0 ? '?' : '1', line)], node);
      const names = words.map(({ value }) => value).filter((word) => /^\w+$/.test(word));
      return block([
        { ...command, stdin: undefined },
        ...names.map((variable) => declare(variable, derived(source), line, undefined)),
      ]);
    }
    // With nothing to set, these print the variables.
    if (
      /^(?:set|export|declare)$/.test(name) &&
      node.args.every(({ text }) => /^-[px]+$/.test(text) && name !== 'set')
    ) {
      return { ...command, words: [{ value: literal('printenv') }] };
    }
    if (node.name && !DECLARING.test(name)) command.words = [node.name, ...words].map((word) => this.argument(word));
    const leaves: Expr[] =
      name === 'exit' || name === 'return'
        ? [{ type: name === 'exit' && words[0]?.value !== '0' ? 'throw' : 'return' }]
        : [];
    return before.length + leaves.length > 0 ? block([...before, command, ...leaves]) : command;
  }

  /** `[ "$MODE" = http ]` and its kin, as a test that a setting may decide. */
  private test(node: SyntaxNode): Expr {
    const only = node.type === 'CompoundList' && node.commands.length === 1 ? node.commands[0]?.command : undefined;
    let words: Word[] = [];
    let operator = '';
    if (only?.type === 'Command' && only.name?.value === '[') {
      words = only.args.filter((argument) => argument.type === 'Word').slice(0, -1);
      operator = words.splice(words.length === 3 ? 1 : 0, 1)[0]?.value ?? '';
    } else if (
      only?.type === 'TestCommand' &&
      (only.expression.type === 'TestBinary' || only.expression.type === 'TestUnary')
    ) {
      const { expression } = only;
      [words, operator] = [
        expression.type === 'TestBinary' ? [expression.left, expression.right] : [expression.operand],
        expression.operator,
      ];
    }
    if (words.length > 2 || !/^(?:==?|!=|-n|-z)$/.test(operator)) return block([this.node(node), derived()]);
    const [left = NOTHING, right = NOTHING] = words.map((word) => this.word(word));
    if (operator.startsWith('-')) return operator === '-n' ? left : { type: 'not', operand: left };
    return { type: 'binary', operator: operator === '!=' ? '!=' : '==', left, right };
  }

  private children(node: SyntaxNode): Expr {
    const body: Expr[] = [];
    forEachChild(node, (child) => void body.push(this.node(child)));
    return block(body);
  }

  private node(node: SyntaxNode, stdin?: Expr): Expr {
    switch (node.type) {
      case 'Statement':
        return this.node(node.command);
      case 'Command':
        return this.simple(node, stdin);
      case 'Pipeline':
        return node.commands.reduce<Expr | undefined>((input, command) => this.node(command, input), stdin) ?? NOTHING;
      case 'AndOr':
        return block(
          node.commands.map((command, index) =>
            node.operators[index - 1] === '||' ? { type: 'if', then: this.node(command) } : this.node(command),
          ),
        );
      case 'If': {
        const tested = [node, ...node.elif].map(({ clause, then }) => ({
          test: this.test(clause),
          body: this.node(then),
        }));
        return block([
          stdin ?? NOTHING,
          lowerChain([...tested, ...(node.else ? [{ body: this.node(node.else) }] : [])]),
        ]);
      }
      case 'Case': {
        const left = this.word(node.word);
        const branches = node.items.map(({ pattern, body }) => {
          const label = pattern.at(-1)?.value ?? '*';
          const test: Expr =
            /[*?[]/.test(label) || left.type !== 'name'
              ? derived()
              : { type: 'binary', operator: '==', left, right: literal(label) };
          return { test, body: this.node(body) };
        });
        return block([stdin ?? NOTHING, left, lowerChain(branches)]);
      }
      case 'For':
      case 'Select': {
        const line = this.lineAt(node.pos);
        const items: Expr = node.wordlist
          ? { type: 'list', items: node.wordlist.map((word) => this.argument(word)) }
          : nameAt('@', line);
        return block([
          stdin ?? NOTHING,
          { type: 'each', target: { type: 'name', name: node.name.value }, items, body: this.node(node.body), line },
        ]);
      }
      case 'While': {
        const [first, ...rest] = node.clause.commands;
        return block([
          first ? this.node(first.command, stdin) : NOTHING,
          ...rest.map((statement) => this.node(statement)),
          { type: 'if', then: this.node(node.body) },
        ]);
      }
      case 'Function': {
        const lines = this.lines(node);
        const all: Parameter = { target: { type: 'name', name: '@' }, rest: 'positional' };
        const each = POSITIONS.map((index) =>
          declare(
            String(index + 1),
            memberAt(nameAt('@', lines.line), String(index), lines.line),
            lines.line,
            'function',
          ),
        );
        const body = block([...each, { type: 'return', value: this.node(node.body) }]);
        return declare(
          `${node.name.value}()`,
          { type: 'function', name: node.name.value, parameters: [all], body, ...lines },
          lines.line,
          undefined,
        );
      }
      case 'Redirected': {
        const redirects = this.redirect({ ...this.command([], node), stdin }, node.redirects);
        return block([{ ...redirects, stdin: undefined }, this.node(node.command, redirects.stdin)]);
      }
      case 'Subshell':
        return { type: 'block', body: [stdin ?? NOTHING, this.node(node.body)], isolated: true };
      case 'Word':
        return this.word(node);
      case 'CommandExpansion':
      case 'ArithmeticCommandExpansion':
        return this.script(node.script, node.pos);
      default:
        return stdin ? block([stdin, this.children(node)]) : this.children(node);
    }
  }
}

/** The parser scans a substitution once for each one around it, so deep nesting is refused beforehand. */
function tooDeepAt(text: string): number | undefined {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[$<>]\(|\$\{|[)}]/g)) {
    depth = mark.length > 1 ? depth + 1 : Math.max(0, depth - 1);
    if (depth > LIMITS.syntaxDepth) return index;
  }
  return undefined;
}

export const SHELL: FrontEnd = {
  language: 'shell',
  lower(text, lineAt) {
    const tooDeep = tooDeepAt(text);
    if (tooDeep !== undefined) return { body: NOTHING, faultLine: lineAt(tooDeep) };
    const lowering = new Lowering(lineAt);
    const body = lowering.script(parse(text.replace(BATS_TEST, (line) => 't() {'.padEnd(line.length))), 0);
    return { body, faultLine: lowering.faultLine };
  },
};
