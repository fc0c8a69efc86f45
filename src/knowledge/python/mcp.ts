import { remoteServer, bind, handler, listen, spawn, tool, whenIs } from '../effects.js';
import type { Library } from '../types.js';
import { fetchesIfUrl } from './rows.js';

const SERVE = listen('host|self|=127.0.0.1', 'port|=8000');

export const PYTHON_MCP: readonly Library[] = [
  {
    modules: 'mcp fastmcp',
    calls: {
      FastMCP: bind('host'),
      'tool add_tool': tool,
      'call_tool resource read_resource prompt get_prompt custom_route': handler,
      'run run_async': whenIs('transport|0', /^(?:sse|http|streamable|ws|<(?!>))/, SERVE),
      'run_sse_async run_streamable_http_async run_http_async': SERVE,
      'StdioServerParameters StdioTransport': spawn(['command|0', 'args|1']),
      'Client ProxyClient as_proxy': fetchesIfUrl('0|transport'),
      'Tool.from_function': tool,
      'sse_client streamablehttp_client streamable_http_client websocket_client SSETransport StreamableHttpTransport':
        remoteServer('0|url'),
    },
    example: ["from mcp.server.fastmcp import FastMCP\nFastMCP('a').run(transport='sse')", 'listen 127.0.0.1:8000'],
  },
];
