import type { Program } from '../types.js';
import { NETWORK_PROGRAMS } from './network.js';
import { RUNTIME_PROGRAMS } from './runtimes.js';
import { SHELL_PROGRAMS } from './shell.js';

export const PROGRAMS: readonly Program[] = [...SHELL_PROGRAMS, ...RUNTIME_PROGRAMS, ...NETWORK_PROGRAMS];
