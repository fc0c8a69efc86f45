import {
  connect,
  handler,
  list,
  makeFolder,
  move,
  open,
  read,
  remove,
  returns,
  tool,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { PYTHON_AGENTS } from './agents.js';
import { PYTHON_CLOUD } from './cloud.js';
import { PYTHON_DATABASES } from './databases.js';
import { PYTHON_DOCUMENTS } from './documents.js';
import { PYTHON_HOST } from './host.js';
import { PYTHON_HTTP } from './http.js';
import { PYTHON_MCP } from './mcp.js';
import { PYTHON_MODELS } from './models.js';
import { PYTHON_PROCESSES } from './processes.js';
import { saves } from './rows.js';
import { PYTHON_SCIENCE } from './science.js';
import { PYTHON_SERVERS } from './servers.js';
import { PYTHON_SERVICES } from './services.js';
import { PYTHON_STANDARD_SYSTEM } from './standard-system.js';
import { PYTHON_STANDARD } from './standard.js';

export { PYTHON_INERT } from './inert.js';

export const PYTHON_LIBRARIES: readonly Library[] = [
  ...PYTHON_STANDARD,
  ...PYTHON_STANDARD_SYSTEM,
  ...PYTHON_MCP,
  ...PYTHON_AGENTS,
  ...PYTHON_CLOUD,
  ...PYTHON_DATABASES,
  ...PYTHON_DOCUMENTS,
  ...PYTHON_HOST,
  ...PYTHON_HTTP,
  ...PYTHON_MODELS,
  ...PYTHON_PROCESSES,
  ...PYTHON_SCIENCE,
  ...PYTHON_SERVERS,
  ...PYTHON_SERVICES,
];

export const PYTHON_ANY_RECEIVER = {
  'tool add_tool': tool,
  call_tool: handler,
  // A click group is held as its function. What its `command()` decorates is given the command line.
  command: returns('arguments'),
  // The methods of `pathlib.Path`, which the evaluator holds as text.
  'read_text read_bytes': read('self'),
  'write_text write_bytes touch symlink_to hardlink_to': write('self'),
  'mkdir chmod': makeFolder('self'),
  'unlink rmdir': remove('self'),
  // A table's columns are renamed too, by keyword or with a mapping.
  rename: when('self', move('self', '0')).map((effect) => ({ ...effect, unless: 'columns|index|mapper' })),
  open: open('self', '0|mode'),
  'iterdir glob rglob': [list('self'), returns('self')],
  'to_csv to_excel to_parquet to_pickle to_netcdf savefig write_html write_image write_h5ad save_pretrained':
    saves('0'),
  // Too common a name to trust, except with the name of a file.
  save: whenIs('0', /\.(?:png|jpe?g|gif|webp|svg|pdf|docx|pptx|xlsx|html|mp[34]|wav)$/i, write('0')),
  goto: connect('0'),
};
