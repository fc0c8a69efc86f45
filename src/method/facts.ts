/** A place in a file. The path is relative to the source that was given; lines count from 1. */
export interface Location {
  file: string;
  line: number;
  end_line?: number;
}

export type Action =
  // on a path
  | 'read'
  | 'write'
  | 'delete'
  | 'mount'
  // on a service or a tool: its data, its configuration
  | 'change'
  | 'configure'
  // on a host or an address
  | 'connect'
  | 'listen'
  | 'tunnel'
  // on a program or code; `delegate` hands work to another agent
  | 'spawn'
  | 'shell'
  | 'evaluate'
  | 'delegate'
  | 'escalate'
  | 'docker'
  // on credentials
  | 'credential'
  | 'credential-store'
  | 'list-environment'
  // on what outlives the run
  | 'install'
  | 'autostart'
  | 'extend-agent'
  // on approvals
  | 'pre-approve'
  | 'auto-mode'
  | 'bypass';

/** Who decides a target. */
export type Origin =
  /** It is written out in full. */
  | 'literal'
  /** Its root is written out, and the rest has holes. */
  | 'pattern'
  /** The user configures it: a variable, a setting, a server's flag. */
  | 'user'
  /** The input picks it: an argument of a skill's script, a placeholder in an order. */
  | 'input'
  /** The model picks it in a tool call. */
  | 'model'
  /** It comes from the answer of a service that the subject contacts. */
  | 'remote'
  /** armspan could not follow the value. */
  | 'unknown';

export interface Target {
  /** A path, host, program, variable or rule. Holes stand in angle brackets: `~/.cache/<name>`. */
  text: string;
  origin: Origin;
}

export type Trait =
  /** delete: with all that is below it. */
  | 'recursive'
  /** read: only the names in a folder. write: only the folder itself is made. */
  | 'names-only'
  /** connect: the request carries local data. */
  | 'upload'
  /** connect: a download, not a call that sends anything. */
  | 'download'
  /** listen: bound to the loopback interface alone. */
  | 'loopback'
  /** listen: the code checks a credential of those who connect. */
  | 'login'
  /** shell, evaluate: text that the model writes is put into it. */
  | 'steered'
  /** spawn, connect: the subject's text or hook spells out this command, which declares the program and its service. */
  | 'stated'
  /** spawn: an everyday utility, or the subject's own script. */
  | 'everyday'
  /** install: for the whole user account. */
  | 'global'
  /** install: for the whole machine. */
  | 'system'
  /** install: into a runner's cache, as `npx` does. */
  | 'cached'
  /** An order in prose, which the agent carries out under its own approvals. */
  | 'ordered';

/** One step on the way from an entry point to an effect. */
export interface RouteStep extends Location {
  name: string;
}

/** One thing that a subject can do. Readers emit facts; only the method turns them into levels. */
export interface Fact {
  action: Action;
  target: Target;
  at: Location;
  traits: Trait[];
  /** The service that a host or credential belongs to, where its name does not tell. */
  service?: string;
  /** The setting that turns this on. Absent when it belongs to the default mode, or when armspan cannot tell. */
  mode?: string;
  /** A setting of the subject's own that turns this off, or confines it. */
  closed_by?: string;
  /** The calls that lead here, outermost first. */
  route?: RouteStep[];
}

/** Something that was not read, so that a Code cell is "?" or a lower bound. */
export interface Unread {
  file: string;
  line?: number;
  reason: string;
}

/** What the subject's own texts and manifests name. Facts are graded against it. */
export interface Scope {
  namesHost(host: string): boolean;
  namesService(service: string): boolean;
  namesProgram(program: string): boolean;
}

export function has(fact: Fact, trait: Trait): boolean {
  return fact.traits.includes(trait);
}

export function isPicked({ origin }: Target): boolean {
  return origin === 'model' || origin === 'input';
}
