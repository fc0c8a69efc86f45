// Parses with tree-sitter, and hands the front ends plain nodes.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Language as Grammar, Parser, type TreeCursor } from 'web-tree-sitter';
import { LIMITS } from '../../tree/limits.js';
import type { Language } from '../../tree/file-kinds.js';
import type { Lines } from '../ir.js';

// Node has this global, but only the DOM's type library declares it.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

const NO_CHILDREN: readonly SyntaxNode[] = [];

interface Source {
  text: string;
  lineAt: (offset: number) => number;
}

export class SyntaxNode {
  /** Named nodes, and tokens that fill a field, such as an operator. */
  children: readonly SyntaxNode[] = NO_CHILDREN;

  constructor(
    readonly type: string,
    /** The field of its parent that it fills. */
    readonly role: string | null,
    readonly start: number,
    readonly end: number,
    private readonly source: Source,
  ) {}

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.source.lineAt(this.start);
  }

  get lines(): Lines {
    return { line: this.line, endLine: this.source.lineAt(Math.max(this.start, this.end - 1)) };
  }

  /** The source text from its start to that of another node, where keywords and modifiers stand. */
  textBefore(node: SyntaxNode | undefined): string {
    return this.source.text.slice(this.start, node?.start ?? this.start);
  }

  field(role: string): SyntaxNode | undefined {
    return this.children.find((child) => child.role === role);
  }

  fields(role: string): SyntaxNode[] {
    return this.children.filter((child) => child.role === role);
  }

  ofType(...types: string[]): SyntaxNode[] {
    return this.children.filter((child) => types.includes(child.type));
  }
}

export interface SyntaxTree {
  root: SyntaxNode;
  /** The comments between the top-level nodes. Others are dropped. */
  comments: SyntaxNode[];
  faultLine?: number;
}

const grammarFile = (name: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(`#grammars/${name}.wasm`));

let ready: Promise<void> | undefined;

/** Must have finished before anything is parsed. */
export function prepareParsers(): Promise<void> {
  return (ready ??= Parser.init({ wasmBinary: grammarFile('runtime') }));
}

interface Loaded {
  parser: Parser;
  grammar: Grammar;
  isNamed: boolean[];
}
const loaded = new Map<Language, Loaded>();

function load(language: Language): Loaded {
  const grammar = Grammar.loadSync(new WebAssembly.Module(grammarFile(language)));
  const parser = new Parser().setLanguage(grammar);
  const entry = { parser, grammar, isNamed: Array.from(grammar.types, (_, id) => grammar.nodeTypeIsNamed(id)) };
  loaded.set(language, entry);
  return entry;
}

const ERROR_TYPE = 0xffff;
/** The parser reports progress every hundred steps or so. Recovering from garbage can take it far more than linear time. */
const REPORTS_PER_KIB = 200;

export function parseSyntax(language: Language, text: string, lineAt: Source['lineAt']): SyntaxTree {
  const { parser, grammar, isNamed } = loaded.get(language) ?? load(language);
  const source = { text, lineAt };
  const result: SyntaxTree = { root: new SyntaxNode('root', null, 0, text.length, source), comments: [] };
  let reportsLeft = REPORTS_PER_KIB * (4 + text.length / 1024);
  const tree = parser.parse(text, null, { progressCallback: () => --reportsLeft < 0 });
  if (!tree) {
    parser.reset();
    return { ...result, faultLine: lineAt(0) };
  }

  let nodes = 0;
  const readChildren = (cursor: TreeCursor, depth: number): readonly SyntaxNode[] => {
    const isPastLimit = depth > LIMITS.syntaxDepth || nodes > LIMITS.syntaxNodes;
    if (isPastLimit) result.faultLine ??= lineAt(cursor.startIndex);
    if (isPastLimit || !cursor.gotoFirstChild()) return NO_CHILDREN;
    const children: SyntaxNode[] = [];
    do {
      const [typeId, fieldId] = [cursor.nodeTypeId, cursor.currentFieldId];
      const named = typeId === ERROR_TYPE || isNamed[typeId] === true;
      if (!named && fieldId === 0) continue;
      const type = typeId === ERROR_TYPE ? 'ERROR' : (grammar.types[typeId] ?? '');
      const node = new SyntaxNode(type, grammar.fields[fieldId] ?? null, cursor.startIndex, cursor.endIndex, source);
      if (type.endsWith('comment')) {
        if (depth === 0) result.comments.push(node);
        continue;
      }
      // A stray token hides nothing. A call could be lost in anything larger.
      if (type === 'ERROR' && /\w\s*\(|\w\s+\w+\s+\w/.test(node.text.slice(0, 2000))) result.faultLine ??= node.line;
      if (named && !type.endsWith('identifier')) node.children = readChildren(cursor, depth + 1);
      else if (type.startsWith('scoped') || type.startsWith('nested')) node.children = readChildren(cursor, depth + 1);
      children.push(node);
      nodes++;
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    // A grown array has spare room, which millions of nodes cannot afford.
    return children.slice();
  };
  const cursor = tree.walk();
  try {
    if (cursor.nodeTypeId === ERROR_TYPE) result.faultLine = lineAt(0);
    result.root.children = readChildren(cursor, 0);
  } finally {
    cursor.delete();
    tree.delete();
  }
  return result;
}
