import { command, connect, handler, listen, load, option, returns, spawn, tool, whenIs } from '../effects.js';
import type { Library } from '../types.js';

export const NPM_MCP: readonly Library[] = [
  {
    modules: '@modelcontextprotocol/* fastmcp litemcp mcp-framework',
    calls: {
      'tool registerTool addTool': tool,
      'setRequestHandler resource registerResource addResource addResourceTemplate prompt registerPrompt addPrompt':
        handler,
      StdioClientTransport: spawn(['command', 'args']),
      'SSEClientTransport StreamableHTTPClientTransport WebSocketClientTransport': connect('0'),
      start: whenIs(
        'transportType',
        /^(?!stdio$)/,
        listen('0.httpStream.host|=localhost', '0.httpStream.port|0.sse.port'),
      ),
      listen: listen('1|=0.0.0.0', '0'),
    },
    example: [
      "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'; new McpServer().tool('get', {}, ({ url }) => fetch(url))",
      'connect <url>',
    ],
  },
  {
    modules: 'dotenv @dotenvx/dotenvx dotenv-flow dotenv-safe',
    calls: { 'config configDotenv load': load('path|=.env') },
    example: ["require('dotenv').config()", 'read .env'],
  },
  { modules: 'dotenv/config', onImport: load('=.env'), example: ["import 'dotenv/config'", 'read .env'] },
  {
    modules: 'commander cac',
    calls: {
      'option requiredOption': option('2.default|2'),
      'opts optsWithGlobals': returns('arguments'),
      action: command,
    },
    values: { args: 'arguments' },
    example: ["require('commander').program.option('--api-key <key>')", 'credential --api-key'],
  },
  {
    modules: 'yargs',
    calls: { option: option('default'), 'parse parseSync parseAsync': returns('arguments') },
    values: { argv: 'arguments' },
    example: ["fetch(require('yargs')().argv.url)", 'connect <--url>'],
  },
  {
    modules: 'minimist mri arg meow yargs-parser',
    calls: { '()': returns('arguments') },
    example: ["fetch(require('minimist')([]).url)", 'connect <--url>'],
  },
];
