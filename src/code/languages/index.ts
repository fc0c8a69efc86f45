import type { Language } from '../../tree/file-kinds.js';
import type { FrontEnd } from '../evaluator/state.js';
import { javascriptFrontEnd } from './javascript/index.js';
import { PYTHON } from './python/index.js';
import { SHELL } from './shell.js';

export const FRONT_ENDS: Readonly<Partial<Record<Language, FrontEnd>>> = {
  javascript: javascriptFrontEnd('javascript'),
  typescript: javascriptFrontEnd('typescript'),
  tsx: javascriptFrontEnd('tsx'),
  python: PYTHON,
  shell: SHELL,
};
