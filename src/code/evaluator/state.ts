import type { ToolAnnotations } from '../../declared/annotations.js';
import type { Ecosystem } from '../../knowledge/types.js';
import type { RouteStep, Trait } from '../../method/facts.js';
import { packageAt } from '../../subjects/packages.js';
import type { Subject } from '../../subjects/subject.js';
import type { Language } from '../../tree/file-kinds.js';
import type { FileTree, TreeFile } from '../../tree/tree.js';
import { Recorder } from '../effects/recorder.js';
import type { FunctionExpr, Lines, Lowered } from '../ir.js';
import { meter, type Call, type FunctionValue, type RecordValue, type Value } from '../values/values.js';

/** All that the evaluator needs to know about a language. */
export interface FrontEnd {
  language: Language;
  /** Whose tables its imports are looked up in. A shell has none: its names are variables of the environment. */
  ecosystem?: Ecosystem;
  /** The module that holds the names which need no import. */
  builtins?: string;
  lower(text: string, lineAt: (offset: number) => number): Lowered;
  /** The subject's own files that an import names; undefined for a package. A folder's path stands for a namespace. */
  resolve?(specifier: string, from: string, tree: FileTree): TreeFile[] | string | undefined;
  /** Files with the same key share one top-level scope, as those of a Go package do. */
  scopeKey?(path: string): string;
  /** Matches a command's words to the parameters of a function, where flags can name them. */
  bindWords?(words: readonly Value[], callee: FunctionExpr): Call;
  /** Functions that run without being called. */
  entryPoints?: readonly string[];
}

export interface Binding {
  value: Value;
  /** The activation that made it. Only that one may replace the value; others add to it. */
  owner: object;
  /** It holds what a caller passed, and has not been assigned since. */
  isArgument?: boolean;
}

export class Scope {
  readonly bindings = new Map<string, Binding>();
  /** Modules whose members are visible here. */
  readonly included: Value[] = [];

  constructor(
    readonly parent: Scope | undefined,
    readonly isBlock = false,
  ) {}

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.parent?.find(name);
  }

  get functionScope(): Scope {
    return this.isBlock && this.parent ? this.parent.functionScope : this;
  }

  get top(): Scope {
    return this.parent?.top ?? this;
  }
}

/** A file, or a snippet in one. */
export interface Unit {
  path: string;
  frontEnd: FrontEnd;
  /** Traits of all that it does: commands of a text or hook are `stated`, orders to the agent `ordered`. */
  traits: readonly Trait[];
  /** `module.exports`, for languages that have it. */
  module?: RecordValue;
  /** So large that most of it is library code, which is followed less closely. */
  isBundle?: boolean;
  /** A snippet in a text: only what it does at once counts, not functions that it merely shows. */
  isSample?: boolean;
  /** The entry of an MCP configuration: a package that it launches is the server itself. */
  launchesServer?: boolean;
}

export interface Route extends RouteStep {
  caller: Route | undefined;
  depth: number;
}

/** One activation of a function or a unit. */
export interface Frame {
  run: Run;
  unit: Unit;
  scope: Scope;
  /** Tells this activation's variables from those of others. */
  activation: object;
  returns: Value[];
  /** The path being followed has returned or thrown. */
  exit?: 'return' | 'throw';
  /** Inside a branch: what the variables that it assigned held before. */
  undo?: Map<Binding, Value>;
  /** The setting that has to be on for this code to run. */
  mode?: string;
  /** A setting that keeps this code from running. */
  closedBy?: string;
  route?: Route;
  /** The directory that relative paths start from, when it is not the project. */
  cwd?: string;
  /** What the code has checked a picked value against, by the value's name. Shared along one call chain. */
  checks: Map<string, string[]>;
}

/** Where an effect happens. */
export interface Site extends Lines {
  frame: Frame;
}

/** A package that the subject only launches or wraps. */
export interface Launch {
  /** As a source that can be read: `npm:name@1.2.3`. */
  source: string;
  /** As the subject writes it. */
  name: string;
  file: string;
  line: number;
}

/** The state of reading one subject. */
export class Run {
  readonly recorder = new Recorder();
  /** Loaded files, by path. */
  readonly modules = new Map<string, Value>();
  /** What imports resolved to, by the importing file and the name. */
  readonly imports = new Map<string, TreeFile[] | string | undefined>();
  readonly sharedScopes = new Map<string, Scope>();
  readonly loadedInMode = new Set<TreeFile>();
  readonly reached = new Set<TreeFile>();
  /** The first closure of every function, and the results of its calls by what they passed. */
  readonly functions = new Map<FunctionExpr, { value: FunctionValue; results: Map<string, Value> }>();
  readonly methodsByName = new Map<string, FunctionValue[]>();
  /** Callbacks, which run once the code that registers them has finished. */
  readonly entries: (() => void)[] = [];
  /** Defaults of command-line options, by the option's name in lower case without dashes. */
  readonly optionDefaults = new Map<string, Value>();
  readonly tools = new Map<string, ToolAnnotations & { site: Site }>();
  /** Imported packages that the tables do not know, and where each is first imported. */
  readonly unknownPackages = new Map<string, Site>();
  /** Descriptions and results of tools that have been read for orders. */
  readonly toolTexts = new Set<string>();
  readonly unknownPrograms = new Set<string>();
  readonly vendored = new Set<string>();
  readonly launches: Launch[] = [];
  /** Unknown packages and programs that were given a credential, and so are clients of a service. */
  readonly clientPackages = new Set<string>();
  /** Files that it runs and does not ship. */
  readonly absentFiles: { path: string; site: Site }[] = [];
  /** Places where a hook answers that a tool call is allowed. */
  readonly allowingHooks: Site[] = [];
  /** The names that the subject itself is published under. */
  readonly packageNames: ReadonlySet<string | undefined>;
  /** Requests to an endpoint that serves MCP. */
  readonly mcpRequests: Site[] = [];
  /** Unknown programs that log in to a service. A URL that they are given is fetched by that service. */
  readonly signedInPrograms = new Set<string>();
  /** Scripts that its code writes, and may go on to run. */
  readonly writtenScripts = new Set<string>();
  /** Files that check a credential in a request. */
  readonly loginChecks = new Set<string>();
  /** Files whose commands activate a Python virtual environment. */
  readonly virtualEnvironments = new Set<string>();
  /** Scripts of `package.json` that have been read. */
  readonly packageScripts = new Set<string>();
  /** The subject's texts speak of an account or an API, so that an unknown program is likely its client. */
  mentionsService = false;
  /** Shared state changed, so callbacks that ran before may have seen too little. */
  isStale = false;
  /** Some call was not followed, for lack of budget. */
  hasSkippedCalls = false;
  /** How deep code inside strings inside code is nested. */
  nesting = 0;
  /** How many programs that run another are around the current one. */
  wrapping = 0;
  private lastStep = meter.steps + 1_500_000;

  constructor(
    readonly subject: Subject,
    readonly frontEnds: Readonly<Partial<Record<Language, FrontEnd>>>,
    /** It comes from a registry, so its `prepare` script does not run on install. */
    readonly isPublished: boolean,
    /** Only its SKILL.md was given, so whatever else it runs is missing. */
    readonly isLooseFile: boolean,
  ) {
    this.packageNames = new Set([subject.name, packageAt(subject.tree, subject.root)?.name]);
  }

  /** Each piece of source pays for some steps of evaluation, so that cost stays linear. Bundles pay less per byte. */
  allowFor(text: string): void {
    this.lastStep = Math.max(this.lastStep, meter.steps) + 12 * Math.min(text.length, 200_000) + (text.length >> 1);
  }

  /** From here on each function is read once, whatever its callers pass. */
  get isExhausted(): boolean {
    return meter.steps > this.lastStep;
  }
}

export function frameFor(run: Run, unit: Unit, scope = new Scope(undefined)): Frame {
  return { run, unit, scope, activation: scope, returns: [], checks: new Map() };
}
