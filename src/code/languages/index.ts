import type { Language } from '../../tree/file-kinds.js';
import type { FrontEnd } from '../evaluator/state.js';
import { GO } from './go/index.js';
import { javascriptFrontEnd } from './javascript/index.js';
import { POWERSHELL } from './powershell/index.js';
import { PYTHON } from './python/index.js';
import { RUST } from './rust/index.js';
import { SHELL } from './shell.js';

export const FRONT_ENDS: Readonly<Partial<Record<Language, FrontEnd>>> = {
  javascript: javascriptFrontEnd('javascript'),
  typescript: javascriptFrontEnd('typescript'),
  tsx: javascriptFrontEnd('tsx'),
  python: PYTHON,
  shell: SHELL,
  go: GO,
  rust: RUST,
  powershell: POWERSHELL,
};
