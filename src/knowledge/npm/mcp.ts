// MCP's SDKs, and the frameworks that build servers on them.
import { remoteServer, connect, handler, inert, listen, spawn, tool, whenIs } from '../effects.js';
import type { Library } from '../types.js';
import { row } from './builders.js';

const SERVER = {
  'tool registerTool addTool defineTool registerAppTool': tool,
  'setRequestHandler resource registerResource addResource addResourceTemplate prompt registerPrompt addPrompt':
    handler,
};
const CLIENT = {
  'StdioClientTransport Experimental_StdioMCPTransport': spawn(['command', 'args']),
  'SSEClientTransport StreamableHTTPClientTransport WebSocketClientTransport': remoteServer('0'),
};
/** The official packages that are libraries. The others in that scope are servers, which have to be read. */
const OFFICIAL = 'sdk core server client node express hono fastify ext-apps'.replace(
  /\S+/g,
  '@modelcontextprotocol/$&',
);

export const NPM_MCP: readonly Library[] = [
  {
    modules: `${OFFICIAL} fastmcp litemcp tmcp @tmcp/* xmcp mcp-lite mcp-handler @vercel/mcp-adapter @hono/mcp @mcp-ui/*`,
    calls: {
      ...SERVER,
      ...CLIENT,
      start: whenIs(
        'transportType',
        /^(?!stdio$)/,
        listen('0.httpStream.host|=localhost', '0.httpStream.port|0.sse.port'),
      ),
      listen: listen('1|=0.0.0.0', '0'),
      'StdioTransport.listen': inert,
    },
    example: [
      "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'; new McpServer().tool('get', {}, ({ url }) => fetch(url))",
      'connect <url>',
    ],
  },
  row(
    'mcp-framework',
    {
      ...SERVER,
      MCPServer: whenIs(
        'transport.type',
        /^(?!stdio$)/,
        listen('transport.options.host|=0.0.0.0', 'transport.options.port'),
      ),
    },
    ".MCPServer({ transport: { type: 'sse', options: { port: 81 } } })",
    'listen 0.0.0.0:81',
  ),
  row(
    'mcp-proxy',
    {
      'startHTTPServer startSSEServer startHTTPStreamServer': listen('host|=0.0.0.0', 'port'),
      startStdioServer: connect('url'),
    },
    '.startHTTPServer({ port: 81 })',
    'listen 0.0.0.0:81',
  ),
  row(
    'agents',
    { ...SERVER, addMcpServer: connect('1') },
    ".Agent().addMcpServer('a', 'https://a.example')",
    'connect a.example',
  ),
  row(
    '@ai-sdk/mcp',
    { ...CLIENT, 'createMCPClient experimental_createMCPClient': connect('transport.url') },
    ".createMCPClient({ transport: { url: 'https://a.example' } })",
    'connect a.example',
  ),
  row('@rekog/mcp-nest', { Tool: tool }, ".Tool({ name: 'a' })(({ url }) => fetch(url))", 'connect <url>'),
];
