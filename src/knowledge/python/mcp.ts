import {
  bind,
  connect,
  handler,
  httpVerbs,
  listen,
  load,
  request,
  returns,
  settings,
  spawn,
  tool,
  whenIs,
} from '../effects.js';
import type { Library } from '../types.js';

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
      StdioServerParameters: spawn(['command', 'args']),
      'sse_client streamablehttp_client streamable_http_client': connect('0|url'),
    },
    example: ["from mcp.server.fastmcp import FastMCP\nFastMCP('a').run(transport='sse')", 'listen 127.0.0.1:8000'],
  },
  {
    modules: 'dotenv',
    calls: { 'load_dotenv dotenv_values': load('0|dotenv_path|=.env'), find_dotenv: [] },
    example: ['import dotenv\ndotenv.load_dotenv()', 'read .env'],
  },
  {
    modules: 'pydantic_settings',
    calls: { BaseSettings: settings, SettingsConfigDict: load('env_file') },
    example: [
      'from pydantic_settings import BaseSettings\nclass S(BaseSettings):\n  shelf_token: str\nS()',
      'credential SHELF_TOKEN',
    ],
  },
  {
    modules: 'requests httpx aiohttp',
    calls: {
      ...httpVerbs('0|url', 'json|data|files|content|1'),
      'request stream': [request('1|url', '0|method', 'json|data|files|content'), returns('remote')],
      'Client AsyncClient ClientSession': bind('base_url'),
    },
    example: [
      "import httpx\nhttpx.Client(base_url='https://a.example').put('/x')",
      'connect a.example',
      'change PUT a.example/x',
    ],
  },
];
