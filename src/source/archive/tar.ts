import { createReadStream } from 'node:fs';
import { createGunzip } from 'node:zlib';
import { Header } from 'tar/header';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { InputError } from '../../tree/errors.js';
import { LIMITS } from '../../tree/limits.js';
import { quoted } from '../messages.js';
import { through } from '../streams.js';
import { Layout } from '../unpack/layout.js';
import type { Plan, PlannedFile } from '../unpack/plan.js';

const BLOCK = 512;
const CHUNK_BYTES = 256 * 1024;
const ZEROS = Buffer.alloc(CHUNK_BYTES);
/** Headers that an entry may have without their counting as unpacked bytes: its own, and one for a long name. */
const FREE_HEADER_BYTES = 4 * BLOCK;
/** Extended header records in one archive. Each costs the parser far more than its bytes do. */
const MAX_HEADER_RECORDS = 16 * LIMITS.entries;

export function startsAsTar(head: Buffer): boolean {
  try {
    // The parser would inflate a second layer of gzip by itself, past the limits.
    return head.length >= BLOCK && head[0] !== 0x1f && new Header(head).cksumValid;
  } catch {
    return false;
  }
}

function chunksOf(archive: string, isGzip: boolean): AsyncIterable<Buffer> {
  const file = createReadStream(archive, { highWaterMark: CHUNK_BYTES });
  return isGzip ? through(file, createGunzip({ chunkSize: CHUNK_BYTES })) : file;
}

interface Visitor {
  /** Must set the entry flowing, which keeps the parser synchronous. */
  entry(entry: ReadEntry): void;
  /** Told of headers and padding beyond what an entry needs. */
  excess?(bytes: number): void;
}

/** Goes through the archive with the parser that npm installs with, so that both see the same entries. */
async function visit(archive: string, isGzip: boolean, visitor: Visitor): Promise<void> {
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  const state = { bodyLeft: 0, headerBytes: 0, position: 0, hasEndMark: false, isOver: false };
  parser.on('entry', (entry: ReadEntry) => {
    Object.assign(state, { bodyLeft: entry.startBlockSize, headerBytes: 0, hasEndMark: false });
    visitor.entry(entry);
  });
  parser.on('ignoredEntry', (entry: ReadEntry) => {
    throw new InputError(`${quoted(entry.path)} is a tar entry of a kind that cannot be unpacked (${entry.type})`);
  });
  let records = 0;
  parser.on('meta', (text: string) => {
    if ((records += text.split('\n').length) > MAX_HEADER_RECORDS) throw new InputError('it holds too many headers');
  });
  parser.on('nullBlock', () => (state.hasEndMark = true));
  parser.on('eof', () => (state.isOver = true));

  let start = Buffer.alloc(0);
  for await (const chunk of chunksOf(archive, isGzip)) {
    if (start.length < BLOCK) {
      start = Buffer.concat([start, chunk.subarray(0, BLOCK)]);
      if (start[0] === 0x1f || (start.length >= BLOCK && !startsAsTar(start))) {
        throw new InputError('it holds no tar archive with files in it');
      }
    }
    // Headers go in one block at a time, to stop exactly at the end mark.
    let rest = chunk;
    while (rest.length > 0 && !state.isOver) {
      const part = rest.subarray(0, state.bodyLeft || BLOCK - (state.position % BLOCK));
      if (state.bodyLeft > 0) state.bodyLeft -= part.length;
      else if ((state.headerBytes += part.length) > FREE_HEADER_BYTES) visitor.excess?.(part.length);
      state.position += part.length;
      parser.write(part);
      rest = rest.subarray(part.length);
    }
    visitor.excess?.(rest.length);
    if (!rest.equals(ZEROS.subarray(0, rest.length))) throw new Error('there is more after its end mark');
  }
  // Gzip's checksum shows a stream to be whole even where its writer left out the end mark.
  const isWhole = state.position > 0 && state.bodyLeft === 0 && state.position % BLOCK === 0;
  if (!isWhole || !(state.hasEndMark || isGzip)) throw new Error('unexpected end of file');
}

function addToPlan(entry: ReadEntry, plan: Plan): PlannedFile | undefined {
  const { path, type, size, linkpath = '', mode = 0 } = entry;
  if (type === 'File' || type === 'OldFile' || type === 'ContiguousFile') {
    return plan.addFile(path, size, (mode & 0o111) !== 0);
  }
  plan.addBytes(size);
  if (type === 'Directory' || type === 'GNUDumpDir') plan.addFolder(path);
  // Unpackers disagree on whether such content is skipped or is the next header.
  else if (size > 0) throw new Error(`${quoted(path)} is no file but has content`);
  else if (type === 'SymbolicLink') plan.aimLink(plan.addLink(path, linkpath.length), linkpath);
  else if (type === 'Link') plan.addHardLink(path, linkpath);
  else plan.omit(path, 'a device or pipe');
  return undefined;
}

export async function unpackTar(archive: string, isGzip: boolean, root: string, plan: Plan): Promise<Layout> {
  const files: (PlannedFile | undefined)[] = [];
  await visit(archive, isGzip, {
    entry: (entry) => {
      files.push(addToPlan(entry, plan));
      entry.resume();
    },
    excess: plan.addBytes.bind(plan),
  });

  const layout = new Layout(root, plan);
  const write = layout.write.bind(layout);
  let index = 0;
  try {
    await visit(archive, isGzip, {
      entry: (entry) => {
        layout.end();
        const file = files[index++];
        if (file && file.size !== entry.size) throw new InputError('it changed while it was being read');
        if (file) layout.begin(file);
        entry.on('data', write);
      },
    });
  } finally {
    layout.end();
  }
  return layout;
}
