import type { Data } from '../tree/data.js';
import type { FileTree, TreeFile } from '../tree/tree.js';

export type SubjectKind = 'skill' | 'mcp-server' | 'plugin' | 'agent';

/** One thing that a user installs. */
export interface Subject {
  kind: SubjectKind;
  name: string;
  version?: string;
  /** Its folder in the source; empty for the source's root. */
  root: string;
  /** All that lies in that folder. */
  tree: FileTree;
  /** The files that are its own: those of `tree`, less other subjects nested in it. */
  files: readonly TreeFile[];
  /** Set for a server that is one entry of an MCP configuration file. */
  entry?: { file: TreeFile; key: string; settings: Data };
}

/** Whether the subject is a program of its own, not text and scripts that steer an agent. */
export function isProgram({ kind }: Subject): boolean {
  return kind === 'mcp-server' || kind === 'agent';
}
