import { NPM_ANY_RECEIVER, NPM_INERT, NPM_LIBRARIES } from './npm/index.js';
import { PYTHON_ANY_RECEIVER, PYTHON_INERT, PYTHON_LIBRARIES } from './python/index.js';
import type { Ecosystem, Effects, Library } from './types.js';

export { PROGRAMS } from './programs/index.js';

export const LIBRARIES: Readonly<Record<Ecosystem, readonly Library[]>> = {
  npm: NPM_LIBRARIES,
  python: PYTHON_LIBRARIES,
  go: [],
  rust: [],
  dotnet: [],
};

/** Packages that reach nothing by themselves, separated by white space. */
export const INERT_MODULES: Readonly<Record<Ecosystem, string>> = {
  npm: NPM_INERT,
  python: PYTHON_INERT,
  go: '',
  rust: '',
  dotnet: '',
};

/** Methods whose name alone tells what they do, for receivers that could not be followed. */
export const ANY_RECEIVER: Readonly<Record<Ecosystem, Readonly<Record<string, Effects>>>> = {
  npm: NPM_ANY_RECEIVER,
  python: PYTHON_ANY_RECEIVER,
  go: {},
  rust: {},
  dotnet: {},
};
