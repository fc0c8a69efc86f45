// The MCP servers that a project configures for its clients.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { serverEntries } from '../subjects/layout.js';
import type { Subject } from '../subjects/subject.js';
import { loadData } from '../tree/formats.js';
import { countLineBreaks } from '../tree/text.js';
import { TreeFile, type FileTree } from '../tree/tree.js';

const OPENCODE = /(?:^|\/)(?:\.opencode\/)?opencode\.jsonc?$/i;
const CONFIGURATIONS = [
  /(?:^|\/)\.mcp\.json$/i,
  /(?:^|\/)\.(?:cursor|vscode|github)\/mcp\.json$/i,
  /(?:^|\/)\.gemini\/settings\.json$/i,
  /(?:^|\/)\.codex\/config\.toml$/i,
  OPENCODE,
];

/** The folder that a configuration file sets servers up for. Undefined for any other file. */
export function configuredFolderOf(file: string): string | undefined {
  const match = CONFIGURATIONS.map((pattern) => pattern.exec(file)).find(Boolean);
  return match ? file.slice(0, match.index) : undefined;
}

/** OpenCode's servers under the keys that other clients use, each on the line where it stands. */
class OpenCodeServers extends TreeFile {
  constructor(private readonly original: TreeFile) {
    super(original.path, Buffer.alloc(0), original.size);
  }

  override text(limit?: number): string {
    const text = this.original.text(limit);
    const root = parseTree(text);
    const node = root && findNodeAtLocation(root, ['mcp']);
    if (!node) return '{}';
    const servers = text.slice(node.offset, node.offset + node.length).replace(/"environment"(?=\s*:)/g, '"env"');
    return '\n'.repeat(countLineBreaks(text.slice(0, node.offset))) + servers;
  }
}

export function serversIn(configuration: TreeFile, root: string, tree: FileTree): Subject[] {
  const file = OPENCODE.test(configuration.path) ? new OpenCodeServers(configuration) : configuration;
  const own = tree.under(root);
  return serverEntries(loadData(file).data).map(([key, settings]) => ({
    kind: 'mcp-server',
    name: key,
    root,
    tree: own,
    files: [],
    entry: { file, key, settings },
  }));
}
