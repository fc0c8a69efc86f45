import { connect, handler, listen, tool } from '../effects.js';
import type { Library } from '../types.js';
import { NPM_MCP } from './mcp.js';
import { NODE } from './node.js';
import { NPM_SERVICES } from './services.js';
import { NPM_WEB } from './web.js';

export const NPM_LIBRARIES: readonly Library[] = [...NODE, ...NPM_MCP, ...NPM_WEB, ...NPM_SERVICES];

export const NPM_INERT = `assert async_hooks buffer console constants crypto diagnostics_channel events perf_hooks punycode
  querystring stream string_decoder test timers tty v8 zlib zod zod-to-json-schema ajv chalk yaml js-yaml lodash uuid cors`;

export const NPM_ANY_RECEIVER = {
  'tool registerTool addTool': tool,
  setRequestHandler: handler,
  listen: listen('host|1|=0.0.0.0', 'port|0'),
  goto: connect('0'),
};
