import { countBefore } from './sorted.js';

const SNIFFED_BYTES = 4096;

/** Which half of each pair is zero in UTF-16 text that was saved without a byte-order mark. */
function bareUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (sample.length < 4 || Math.min(even, odd) > 0 || Math.max(even, odd) < sample.length / 3) return undefined;
  return odd > 0 ? 'utf-16le' : 'utf-16be';
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return (bytes.subarray(0, SNIFFED_BYTES).includes(0) ? bareUtf16(bytes) : undefined) ?? 'utf-8';
}

/** Text as a clean file would hold it: no byte-order mark, `\n` line ends, stray bytes replaced. */
export function decodeText(bytes: Uint8Array): string {
  return (
    new TextDecoder(encodingOf(bytes))
      .decode(bytes)
      .replace(/\r\n?/g, '\n')
      // Shells skip NUL bytes, so `su\0do` runs.
      .replaceAll('\0', '')
      // Noncharacters mark holes in the evaluator's strings, so a subject may not bring its own.
      .replace(/[\uFDD0-\uFDEF]/g, '\uFFFD')
  );
}

export function looksBinary(bytes: Uint8Array): boolean {
  if (encodingOf(bytes) !== 'utf-8') return false;
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 27)).length;
  return controls > Math.max(2, sample.length / 50);
}

/** Turns offsets of a text into line numbers, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    if (!starts) {
      starts = [0];
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    }
    return Math.max(
      1,
      countBefore(starts, (start) => start <= offset),
    );
  };
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Orders text by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
