import { connect, handler, list, makeFolder, move, open, read, remove, returns, tool, write } from '../effects.js';
import type { Library } from '../types.js';
import { PYTHON_MCP } from './mcp.js';
import { PYTHON_STANDARD } from './standard.js';

export const PYTHON_LIBRARIES: readonly Library[] = [...PYTHON_STANDARD, ...PYTHON_MCP];

export const PYTHON_INERT = `__future__ abc ast collections contextlib csv dataclasses datetime decimal difflib enum hashlib
  html inspect itertools math mimetypes platform random re signal stat string struct threading time traceback types
  typing unicodedata uuid warnings xml zoneinfo pydantic yaml`;

export const PYTHON_ANY_RECEIVER = {
  'tool add_tool': tool,
  call_tool: handler,
  // The methods of `pathlib.Path`, which the evaluator holds as text.
  'read_text read_bytes': read('self'),
  'write_text write_bytes touch symlink_to': write('self'),
  'mkdir chmod': makeFolder('self'),
  'unlink rmdir': remove('self'),
  rename: move('self', '0'),
  open: open('self', '0|mode'),
  'iterdir glob rglob': [list('self'), returns('self')],
  'to_csv to_excel savefig': write('0'),
  goto: connect('0'),
};
