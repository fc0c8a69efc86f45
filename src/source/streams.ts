import { pipeline, type Transform } from 'node:stream';

/** The output of `transform`. The loop that reads it sees an error from either side, and leaving it closes both. */
export function through(input: AsyncIterable<Buffer>, transform: Transform): AsyncIterable<Buffer> {
  return pipeline(input, transform, () => undefined);
}
