import type { Action, Trait } from '../method/facts.js';

/**
 * Picks values out of a call or a command line. Alternatives stand between bars, and the first that is present wins.
 *
 * - `0`, `-1`: an argument or operand by position; `*`, `1..`, `..-1`: several of them
 * - `path`, `--output`: a keyword argument, a field of an options object, or a flag's value
 * - `0.url`: a field of an argument
 * - `self`: the receiver of a method, or what `bind` remembered; `stdin`: what is piped into a command
 * - `=text`: the text itself, in which `<any page>` is picked by the input and `<name>` set by the user
 */
export type Pick = string;

/** A function whose result the evaluator computes itself; see `code/evaluator/intrinsics.ts`. */
export type Intrinsic =
  | 'first'
  | 'self'
  | 'text'
  | 'format'
  | 'echo'
  | 'split-words'
  | 'join-path'
  | 'resolve-path'
  | 'dirname'
  | 'basename'
  | 'home'
  | 'temp-folder'
  | 'fresh-temp'
  | 'cwd'
  | 'own-file'
  | 'url'
  | 'arguments'
  | 'input'
  | 'environment'
  | 'variable'
  | 'content'
  | 'remote'
  | 'base64'
  | 'hex'
  | 'percent'
  | 'char-codes'
  | 'parse-json'
  | 'list'
  | 'record'
  | 'assign'
  | 'keys'
  | 'values'
  | 'entries'
  | 'enumerate'
  | 'attribute'
  | 'define'
  | 'import'
  | 'importer'
  | 'call'
  | 'partial'
  | 'piped'
  | 'option'
  | 'result'
  | 'push'
  | 'promise';

/** The code languages that an interpreter can be handed. `other` is one that armspan does not read. */
export type Dialect = 'javascript' | 'python' | 'shell' | 'powershell' | 'other';
/** `python` is user-wide, unless the same file works in a virtual environment. */
export type InstallScope = 'project' | 'global' | 'system' | 'python';

export type Behaviour =
  /** A fact whose target is a picked value: a path, a host or a name, as its action needs. */
  | { kind: 'fact'; action: Action; target: Pick; traits?: Trait[]; service?: string }
  /** A copy or a move, whose destination may be a folder that the file keeps its name in. */
  | { kind: 'place'; from: Pick; to: Pick }
  /** Reads or writes a path, as a mode such as `"wb"` says. */
  | { kind: 'open'; path: Pick; mode: Pick }
  /** An HTTP request. `file` names local files that it sends. */
  | { kind: 'request'; url: Pick; method: Pick; body?: Pick; file?: Pick }
  | { kind: 'listen'; host: Pick; port: Pick }
  /** Runs the picked values, in order, as one argument list; through a shell when `shell` is set. */
  | { kind: 'spawn'; argv: Pick[]; shell?: Pick }
  /** Starts a shell, or evaluates code, and reads the code where it is known. */
  | { kind: 'evaluate'; code: Pick; dialect: Dialect }
  /** An interpreter: runs the code given in `inline`, else the file that is its first operand, else its input. */
  | { kind: 'interpret'; dialect: Dialect; inline?: Pick }
  | { kind: 'sql'; text: Pick }
  | { kind: 'install'; packages: Pick; scope: InstallScope }
  /** Fetches the package that is the first operand and runs it, as `npx` does. */
  | { kind: 'launch'; registry: 'npm' | 'pypi'; package?: Pick }
  /** Runs a script of the nearest `package.json`. */
  | { kind: 'package-script'; name: Pick }
  /** Mounts `host:container` pairs, and publishes `host:container` ports. */
  | { kind: 'container'; volumes: Pick; ports: Pick }
  /** Remembers a value on the result, for later calls to pick as `self`: a base URL, a file, a program. */
  | { kind: 'bind'; value: Pick }
  /** Adds to the list that was bound, as a builder's `arg` does. */
  | { kind: 'extend'; value: Pick }
  | { kind: 'returns'; value: Intrinsic }
  /** Returns the picked values, joined as a path. */
  | { kind: 'gives'; parts: Pick[] }
  /** The functions that it is given are called with values that the model picks. */
  | { kind: 'handler'; registersTool: boolean }
  /** The function that it is given is called with the options of the command line. */
  | { kind: 'command' }
  /** Connects to another MCP server, whose own side cannot be read. */
  | { kind: 'remote-server'; url: Pick }
  /** Declares a command-line option. */
  | { kind: 'option'; fallback: Pick; variable?: Pick }
  /** A base class that fills its fields from the environment. */
  | { kind: 'settings' };

export interface Guard {
  /** Only if this is present and not false. */
  when?: Pick;
  /** With `when`: only if its text matches. */
  is?: RegExp;
  /** Only if this is absent or false. */
  unless?: Pick;
}

export type Effect = Behaviour & Guard;
export type Effects = Effect | readonly Effects[];

/** A remote service that a library or program is a client of. Every use of it contacts the host. */
export interface Service {
  /** The word by which a README would name it. */
  name: string;
  /** Absent when the user always configures it, as for a database. */
  host?: string;
  /** Where a call gives another address. */
  address?: Pick;
  /** A credential that it finds by itself: a variable's name, or words such as "the gh login". */
  credential?: string;
  /** A credential store that it reads, unless `explicit` is given. */
  store?: string;
  explicit?: Pick;
  /** Its calls never change data there, whatever their verbs: model and search services. */
  readOnly?: boolean;
  /** It reports usage to the service. */
  telemetry?: boolean;
}

/** Code and the facts that it must give, each as `action target`; none at all for code that raises nothing. */
export type Example = readonly [code: string, ...facts: string[]];

export type Ecosystem = 'npm' | 'python' | 'go' | 'rust' | 'dotnet';

export interface Library {
  /** Import names, separated by spaces. A trailing `*` matches any ending. */
  modules: string;
  /**
   * What its calls do. A key lists names, separated by spaces, that match the end of the member chain: `get` matches
   * `client().get`, `Repo.init` only that. `()` is calling the module or a call's result. `*` is every other call.
   */
  calls?: Readonly<Record<string, Effects>>;
  /** What importing it does. */
  onImport?: Effects;
  /** Members whose value the evaluator knows. */
  values?: Readonly<Record<string, Intrinsic | `=${string}`>>;
  service?: Service;
  example: Example;
}

export interface Program {
  /** Its names, separated by spaces. */
  names: string;
  /** An everyday utility, which needs no declaration. A shell `builtin` starts no process at all. */
  standing?: 'everyday' | 'builtin';
  /** Flags that take a value, beyond those that an effect picks. */
  valued?: string;
  /** Flags end at the first operand, as for a program that runs another. */
  wraps?: boolean;
  /** What every use does. */
  effects?: Effects;
  /**
   * By leading operands: `pr create|merge`, with `_` for any word. The longest match wins, and its words leave the
   * operands. `*` is every other use.
   */
  subcommands?: Readonly<Record<string, Effects>>;
  service?: Service;
  example: Example;
}
