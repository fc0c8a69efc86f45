import JSON5 from 'json5';
import { parseTree, type Node as JsonNode, type ParseError } from 'jsonc-parser';
import { parse as parseTomlText } from 'smol-toml';
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type Node as YamlNode } from 'yaml';
import { Data, type Parsed } from './data.js';
import { causeOf } from './errors.js';
import { LIMITS } from './limits.js';
import { lineFinder } from './text.js';
import type { TreeFile } from './tree.js';

/** Aliases can blow a small YAML file up, so conversion stops after this many nodes. */
const MOST_YAML_NODES = 500_000;

/** For parsers that keep no positions: the line on which a key is first set. */
function keyLines(text: string, firstLine: number): (key: string) => number {
  const lines = new Map<string, number>();
  text.split('\n').forEach((line, index) => {
    const key = /^[\s["']*([\w.-]+)["']?\s*[=:\]]/.exec(line)?.[1]?.split('.').at(-1);
    if (key !== undefined && !lines.has(key)) lines.set(key, firstLine + index);
  });
  return (key) => lines.get(key) ?? firstLine;
}

/** JSON as clients load it: comments, trailing commas and JSON5 are accepted. */
export function parseJson(text: string, firstLine = 1): Parsed {
  const lineAt = lineFinder(text);
  const convert = (node: JsonNode, offset: number): Data => {
    const line = lineAt(offset) + firstLine - 1;
    const children = node.children ?? [];
    if (node.type === 'array') {
      return new Data(
        children.map((child) => convert(child, child.offset)),
        line,
      );
    }
    if (node.type !== 'object') return new Data(node.value as string | number | boolean | null, line);
    const fields = children.flatMap(({ children: [key, value] = [] }) =>
      key && value ? [[String(key.value), convert(value, key.offset)] as const] : [],
    );
    return new Data(new Map(fields), line);
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const data = root ? convert(root, root.offset) : Data.NONE;
  if (!errors[0]) return { data };
  try {
    return { data: Data.from(JSON5.parse(text), keyLines(text, firstLine), firstLine) };
  } catch {
    return { data, fault: `it is not valid JSON at line ${lineAt(errors[0].offset) + firstLine - 1}` };
  }
}

/** YAML with no tags resolved, so that nothing in it can construct anything. */
export function parseYaml(text: string, firstLine = 1): Parsed {
  const lineAt = lineFinder(text);
  const document = parseDocument(text, { uniqueKeys: false, strict: false, logLevel: 'silent', prettyErrors: false });
  const anchors = new Map<string, unknown>();
  let nodes = 0;
  const convert = (given: unknown, positioned: unknown): Data => {
    if (++nodes > MOST_YAML_NODES) throw new Error('its aliases expand without end');
    const line = lineAt((positioned as YamlNode | null)?.range?.[0] ?? 0) + firstLine - 1;
    const node = isAlias(given) ? anchors.get(given.source) : given;
    if (isNode(given) && !isAlias(given) && given.anchor !== undefined) anchors.set(given.anchor, given);
    if (isSeq(node)) {
      return new Data(
        node.items.map((item) => convert(item, item)),
        line,
      );
    }
    if (!isMap(node)) return Data.from(isScalar(node) ? node.value : null, () => line, line);
    const fields = node.items.flatMap(({ key, value }): [string, Data][] => {
      const [name, child] = [isScalar(key) ? String(key.value) : '', convert(value, key)];
      return name === '<<' ? child.items.flatMap((merged) => merged.entries) : [[name, child]];
    });
    return new Data(new Map(fields), line);
  };
  const data = convert(document.contents, document.contents);
  const error = document.errors.find(({ code }) => code !== 'MULTIPLE_DOCS');
  return error ? { data, fault: `it is not valid YAML at line ${lineAt(error.pos[0]) + firstLine - 1}` } : { data };
}

export function parseToml(text: string): Parsed {
  return { data: Data.from(parseTomlText(text), keyLines(text, 1), 1) };
}

const parsedFiles = new WeakMap<TreeFile, Parsed>();

/** Loads a JSON, YAML or TOML file by its name. It never throws: what is wrong comes back as the fault. */
export function loadData(file: TreeFile | undefined): Parsed {
  if (!file) return { data: Data.NONE };
  let parsed = parsedFiles.get(file);
  if (parsed) return parsed;
  try {
    const text = file.text(LIMITS.manifestBytes);
    if (/\.ya?ml$/i.test(file.name)) parsed = parseYaml(text);
    else parsed = /\.toml$/i.test(file.name) ? parseToml(text) : parseJson(text);
  } catch (error) {
    parsed = { data: Data.NONE, fault: error instanceof RangeError ? 'it is nested too deeply' : causeOf(error) };
  }
  parsedFiles.set(file, parsed);
  return parsed;
}
