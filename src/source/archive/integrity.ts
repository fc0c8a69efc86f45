import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { InputError } from '../../tree/errors.js';

/** Strongest first. */
const ALGORITHMS = ['sha512', 'sha384', 'sha256', 'sha224', 'sha1', 'md5'];

export interface Digest {
  algorithm: string;
  value: Buffer;
}

/** Those of a registry's digests that use its strongest known algorithm. A file must match one of them. */
export function strongest(digests: readonly Digest[]): Digest[] {
  const best = ALGORITHMS.find((name) => digests.some(({ algorithm }) => algorithm === name));
  return digests.filter(({ algorithm }) => algorithm === best);
}

/** Checks a file against the digests, if there are any, and returns its own in Subresource Integrity form. */
export async function checkedIntegrity(file: string, digests: readonly Digest[] = []): Promise<string> {
  const expected = strongest(digests);
  const algorithm = expected[0]?.algorithm ?? 'sha512';
  const pinned = createHash('sha512');
  const other = algorithm === 'sha512' ? undefined : createHash(algorithm);
  for await (const chunk of createReadStream(file, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Buffer>) {
    pinned.update(chunk);
    other?.update(chunk);
  }
  const pin = pinned.digest();
  const actual = other?.digest() ?? pin;
  if (expected.length > 0 && !expected.some(({ value }) => value.equals(actual))) {
    throw new InputError(`the download does not match the ${algorithm} digest that the registry gives for it`);
  }
  return `sha512-${pin.toString('base64')}`;
}
