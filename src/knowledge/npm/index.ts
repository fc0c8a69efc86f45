import { connect, handler, listen, tool } from '../effects.js';
import type { Library } from '../types.js';
import { NPM_BROWSERS } from './browsers.js';
import { NPM_CLOUD } from './cloud.js';
import { NPM_DATABASES } from './databases.js';
import { NPM_DOCUMENTS } from './documents.js';
import { NPM_FILES } from './files.js';
import { NPM_MCP } from './mcp.js';
import { NPM_MODELS } from './models.js';
import { NODE } from './node.js';
import { NPM_PROCESSES } from './processes.js';
import { NPM_SERVICES } from './services.js';
import { NPM_SETTINGS } from './settings.js';
import { NPM_WEB } from './web.js';

export { NPM_INERT } from './inert.js';

export const NPM_LIBRARIES: readonly Library[] = [
  ...NODE,
  ...NPM_MCP,
  ...NPM_SETTINGS,
  ...NPM_PROCESSES,
  ...NPM_FILES,
  ...NPM_DOCUMENTS,
  ...NPM_WEB,
  ...NPM_BROWSERS,
  ...NPM_DATABASES,
  ...NPM_CLOUD,
  ...NPM_SERVICES,
  ...NPM_MODELS,
];

export const NPM_ANY_RECEIVER = {
  'tool registerTool addTool': tool,
  setRequestHandler: handler,
  listen: listen('host|1|=0.0.0.0', 'port|0'),
  goto: connect('0'),
};
