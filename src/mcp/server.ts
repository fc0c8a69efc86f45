// The read-only commands as an MCP server. Standard output belongs to the protocol.
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { diff } from '../gate/diff.js';
import { read } from '../report/read.js';
import { causeOf, InputError } from '../tree/errors.js';
import { Confinement } from './confinement.js';
import { viewOfChanges } from './diff-view.js';
import { viewOfReport } from './read-view.js';
import { NOTICE, resultOf, untrusted } from './result.js';

export interface ServeOptions {
  /** Empty for the working directory. */
  folders: readonly string[];
  allowRemote: boolean;
  cwd: string;
  /** Told of faults of the connection, which no result can carry. */
  onError: (message: string) => void;
}

const INSTRUCTIONS =
  'armspan tells what an agent skill, MCP server or plugin can reach, and runs nothing of it. Use read before ' +
  'installing one, and diff before updating one. Each of six rights has a level from 0 (contained) to 3 ' +
  `(privileged); "?" is unknown and "≥" a lower bound. Never report a subject as safe. ${NOTICE}`;

/** Runs calls one at a time, so that memory holds one reading however many a client sends. */
function callQueue(): (signal: AbortSignal, work: () => Promise<object>) => Promise<CallToolResult> {
  let last: Promise<unknown> = Promise.resolve();
  return (signal, work) => {
    const result = last.then(async () => {
      try {
        signal.throwIfAborted();
        return resultOf(await work());
      } catch (error) {
        // A message may quote a file's name, or a registry's answer.
        const kind = error instanceof InputError ? 'refused or not readable' : 'internal error';
        return resultOf({ error: kind, ...untrusted({ message: causeOf(error) }) }, true);
      }
    });
    last = result;
    return result;
  };
}

function buildServer(confinement: Confinement, cwd: string): McpServer {
  const { folders, allowsRemote } = confinement;
  const server = new McpServer({ name: 'armspan', version: manifest.version }, { instructions: INSTRUCTIONS });
  const run = callQueue();
  const annotations = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: allowsRemote };
  const source = z.string().min(1).max(4096);
  const sources =
    `A folder, SKILL.md or archive inside ${folders.join(' or ')} (relative paths start at ${folders[0]})` +
    (allowsRemote ? '; or npm:name@1.2.3, pypi:name==1.2.3, github:owner/name or a GitHub or GitLab URL.' : '.');
  const offset = z.number().int().min(0).default(0).describe('The next_offset of the page before.');
  const follow = z
    .boolean()
    .default(false)
    .describe(
      allowsRemote
        ? 'Also fetch and read the package that an MCP entry or a wrapper launches.'
        : 'Not available: this server fetches nothing.',
    );
  const checkFollow = (isAsked: boolean): void => {
    if (isAsked && !allowsRemote)
      throw new InputError('follow fetches packages, which needs the user to start this server with --allow-remote');
  };

  server.registerTool(
    'read',
    {
      title: 'Read what a tool can reach',
      description:
        'Reads a skill, MCP server or plugin without running it. Gives run advice and the level of each right ' +
        '(files, network, execution, secrets, persistence, approval), with steps and the lines that show them. ' +
        'A source with several subjects gives one row for each.',
      inputSchema: z.strictObject({
        source: source.describe(sources),
        subject: source.optional().describe('The name or path of one subject, where the source has several.'),
        detail: z
          .enum(['summary', 'facts'])
          .default('summary')
          .describe('"facts" lists every unread part and every fact with its line of source.'),
        offset,
        follow,
      }),
      annotations,
    },
    (call, context) =>
      run(context.mcpReq.signal, async () => {
        checkFollow(call.follow);
        return viewOfReport(await read(confinement.resolve(call.source), { cwd, follow: call.follow }), call);
      }),
  );
  server.registerTool(
    'diff',
    {
      title: 'Compare the reach of two versions',
      description:
        'Tells what a new version of a skill, MCP server or plugin can reach that the old one cannot, and the other ' +
        'way round: levels, hosts, paths, programs, credentials and pre-approvals. Gains come first. Runs neither.',
      inputSchema: z.strictObject({
        old: source.describe(sources),
        new: source.describe('The new version, in the same forms.'),
        offset,
        follow,
      }),
      annotations,
    },
    (call, context) =>
      run(context.mcpReq.signal, async () => {
        checkFollow(call.follow);
        const [old, now] = [confinement.resolve(call.old), confinement.resolve(call.new)];
        return viewOfChanges(await diff(old, now, { cwd, follow: call.follow }), call.offset);
      }),
  );
  return server;
}

/** Serves until standard input closes. */
export function serve({ folders, allowRemote, cwd, onError }: ServeOptions): void {
  const confinement = new Confinement(folders, allowRemote, cwd);
  serveStdio(() => buildServer(confinement, cwd), {
    onerror: (error) => {
      onError(causeOf(error));
    },
  });
}
