import { decodeText, looksBinary } from './text.js';
import type { TreeFile } from './tree.js';

export type Language = 'javascript' | 'typescript' | 'tsx' | 'python' | 'shell' | 'go' | 'rust' | 'powershell';

export type FileKind =
  | { kind: 'code'; language: Language }
  | { kind: 'markdown' }
  /** It can run, and armspan cannot read it. */
  | { kind: 'opaque'; reason: string }
  | { kind: 'data' };

function byWord<T>(table: readonly (readonly [T, string])[]): ReadonlyMap<string, T> {
  return new Map(table.flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)));
}

/** File endings, fence names and interpreters alike. */
const LANGUAGES = byWord<Language>([
  ['javascript', 'js mjs cjs jsx javascript node nodejs zx'],
  ['typescript', 'ts mts cts typescript deno bun ts-node'],
  ['tsx', 'tsx'],
  ['python', 'py pyw pth python uv pypy'],
  ['shell', 'sh bash zsh ksh dash ash shell command bats'],
  ['go', 'go golang'],
  ['rust', 'rs rust'],
  ['powershell', 'ps1 psm1 pwsh powershell'],
]);

const OTHER_LANGUAGES = byWord([
  ['Ruby', 'rb ruby'],
  ['Perl', 'pl pm perl'],
  ['PHP', 'php'],
  ['Java', 'java'],
  ['Kotlin', 'kt kts'],
  ['Scala', 'scala'],
  ['Groovy', 'groovy'],
  ['Clojure', 'clj bb'],
  ['C#', 'cs csx'],
  ['F#', 'fs fsx'],
  ['C or C++', 'c cc cpp cxx'],
  ['Objective-C or MATLAB', 'm mm'],
  ['Swift', 'swift'],
  ['Dart', 'dart'],
  ['Lua', 'lua'],
  ['R', 'r rscript'],
  ['Julia', 'jl'],
  ['Elixir', 'ex exs'],
  ['Haskell', 'hs'],
  ['Zig', 'zig'],
  ['Tcl', 'tcl expect'],
  ['fish', 'fish'],
  ['Nushell', 'nu'],
  ['Windows batch', 'bat cmd'],
  ['VBScript', 'vbs'],
  ['AppleScript', 'applescript scpt osascript'],
]);

const COMPILED = /\.(?:exe|dll|so|dylib|node|wasm|pyc|pyo|pyd|class|jar|msi|jsc)$/i;
const ARCHIVE = /\.(?:zip|tar|tgz|t?bz2|xz|7z|rar|whl|mcpb|dxt|skill|pyz|tar\.gz|asar|deb|rpm|dmg|pkg)$/i;
/** ELF, Mach-O in its four forms, PE and WebAssembly. */
const EXECUTABLE_MAGIC = /^(?:7f454c46|c[ef]faedfe|feedfac[ef]|cafebabe|4d5a|0061736d)/;

/** The language of a file ending, a fence or an interpreter: `py`, `python3.12`. */
export function languageNamed(name: string): Language | undefined {
  return LANGUAGES.get(name) ?? LANGUAGES.get(name.replace(/[\d.]{1,6}$/, ''));
}

function kindNamed(name: string): FileKind | undefined {
  const language = languageNamed(name);
  if (language) return { kind: 'code', language };
  const other = OTHER_LANGUAGES.get(name);
  return other === undefined ? undefined : { kind: 'opaque', reason: `is ${other}, which armspan does not read` };
}

function kindByShebang(firstLine: string): FileKind {
  const words = firstLine.slice(2).trim().split(/\s+/);
  const programs = words.map((word) => word.slice(word.lastIndexOf('/') + 1).toLowerCase());
  const interpreter = programs.find((word) => !/^(?:env|npx|busybox|-.*|\w+=.*)$/.test(word)) ?? '';
  return (
    kindNamed(interpreter) ?? { kind: 'opaque', reason: `is a script for ${interpreter}, which armspan does not read` }
  );
}

function classify(file: TreeFile): FileKind {
  const head = file.head(1024);
  const isBinary = looksBinary(head);
  if (COMPILED.test(file.name) || (isBinary && EXECUTABLE_MAGIC.test(head.toString('hex', 0, 4)))) {
    return { kind: 'opaque', reason: 'is compiled code' };
  }
  if (isBinary && ARCHIVE.test(file.name)) return { kind: 'opaque', reason: 'is an archive; read it by itself' };
  const ending = /\.([^.]+)$/.exec(file.name)?.[1]?.toLowerCase() ?? '';
  if (/^(?:md|mdx|mdc|markdown)$/.test(ending)) return { kind: 'markdown' };
  const byEnding = kindNamed(ending);
  const shebang = /^#![^[].*/.exec(decodeText(head.subarray(0, 256)))?.[0];
  if (shebang !== undefined && (byEnding?.kind !== 'code' || byEnding.language === 'shell'))
    return kindByShebang(shebang);
  // Saved model weights share their ending with Python's start-up files.
  if (/\.d\.[cm]?ts$/i.test(file.name) || (ending === 'pth' && isBinary)) return { kind: 'data' };
  return byEnding ?? { kind: 'data' };
}

const kinds = new WeakMap<TreeFile, FileKind>();

/** What a file is, by its first bytes and its name. */
export function kindOf(file: TreeFile): FileKind {
  const kind = kinds.get(file) ?? classify(file);
  kinds.set(file, kind);
  return kind;
}

export function canRun(file: TreeFile): boolean {
  return ['code', 'opaque'].includes(kindOf(file).kind);
}
