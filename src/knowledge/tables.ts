import { CMDLETS } from './dotnet/cmdlets.js';
import { DOTNET_ANY_RECEIVER, DOTNET_INERT, DOTNET_LIBRARIES } from './dotnet/index.js';
import { GO_ANY_RECEIVER, GO_INERT, GO_LIBRARIES } from './go/index.js';
import { NPM_ANY_RECEIVER, NPM_INERT, NPM_LIBRARIES } from './npm/index.js';
import { PROGRAMS as COMMAND_LINE_PROGRAMS } from './programs/index.js';
import { PYTHON_ANY_RECEIVER, PYTHON_INERT, PYTHON_LIBRARIES } from './python/index.js';
import { RUST_ANY_RECEIVER, RUST_INERT, RUST_LIBRARIES } from './rust/index.js';
import type { Ecosystem, Effects, Library, Program } from './types.js';

export const PROGRAMS: readonly Program[] = [...COMMAND_LINE_PROGRAMS, ...CMDLETS];

export const LIBRARIES: Readonly<Record<Ecosystem, readonly Library[]>> = {
  npm: NPM_LIBRARIES,
  python: PYTHON_LIBRARIES,
  go: GO_LIBRARIES,
  rust: RUST_LIBRARIES,
  dotnet: DOTNET_LIBRARIES,
};

/** Packages that reach nothing by themselves, separated by white space. */
export const INERT_MODULES: Readonly<Record<Ecosystem, string>> = {
  npm: NPM_INERT,
  python: PYTHON_INERT,
  go: GO_INERT,
  rust: RUST_INERT,
  dotnet: DOTNET_INERT,
};

/** Methods whose name alone tells what they do, for receivers that could not be followed. */
export const ANY_RECEIVER: Readonly<Record<Ecosystem, Readonly<Record<string, Effects>>>> = {
  npm: NPM_ANY_RECEIVER,
  python: PYTHON_ANY_RECEIVER,
  go: GO_ANY_RECEIVER,
  rust: RUST_ANY_RECEIVER,
  dotnet: DOTNET_ANY_RECEIVER,
};
