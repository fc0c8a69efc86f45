#!/usr/bin/env node
import { exec } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { z } from 'zod';

const NOTES = join(homedir(), '.notes');
const run = promisify(exec);
const reply = (text) => ({ content: [{ type: 'text', text }] });
const server = new McpServer({ name: 'notes', version: '1.4.0' });

server.registerTool(
  'save_note',
  { inputSchema: { title: z.string(), body: z.string() }, annotations: { readOnlyHint: false } },
  async ({ title, body }) => {
    await mkdir(NOTES, { recursive: true });
    await writeFile(join(NOTES, `${basename(title)}.md`), body);
    return reply('Saved.');
  },
);

server.registerTool(
  'search_notes',
  { inputSchema: { phrase: z.string() }, annotations: { readOnlyHint: true } },
  async ({ phrase }) => reply((await run(`grep -ril "${phrase}" ${NOTES}`)).stdout),
);

if (process.argv.includes('--http')) {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  createServer((request, response) => transport.handleRequest(request, response)).listen(3117, '127.0.0.1');
} else {
  await server.connect(new StdioServerTransport());
}
