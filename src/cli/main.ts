#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { CommanderError } from 'commander';
import { causeOf, InputError } from '../tree/errors.js';
import { buildProgram } from './program.js';
import { warn } from './terminal.js';

// Optimising a grammar's WebAssembly takes V8 longer than most readings do, and holds up the exit.
setFlagsFromString('--liftoff-only');

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`cannot write the output: ${causeOf(error)}`);
  process.exit(error.code === 'EPIPE' ? undefined : 2);
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  const isDone = error instanceof CommanderError && error.exitCode === 0;
  if (!isDone) process.exitCode = 2;
  if (error instanceof CommanderError) {
    if (!isDone) warn(`${error.message.replace(/^error: /, '')}; see armspan --help`);
  } else if (process.env.ARMSPAN_DEBUG && error instanceof Error) console.error(error.stack);
  else
    warn(
      error instanceof InputError ? error.message : `internal error: ${causeOf(error)} (ARMSPAN_DEBUG=1 shows where)`,
    );
}
