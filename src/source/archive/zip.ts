import { isUtf8 } from 'node:buffer';
import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import { InputError } from '../../tree/errors.js';
import { quoted } from '../messages.js';
import { through } from '../streams.js';
import { Layout } from '../unpack/layout.js';
import { MAX_PATH_LENGTH, type Plan, type PlannedFile, refuseEntryCount } from '../unpack/plan.js';

const STORED = 0;
const DEFLATED = 8;
const UTF8_FLAG = 0x800;
const LOCAL_HEADER = Buffer.from('PK\x03\x04', 'latin1');
/** Where the next header may start after an entry's data: at once, or after one of the forms of data descriptor. */
const DESCRIPTOR_LENGTHS = [0, 12, 16, 20, 24];
const TYPE = { mask: 0o170000, none: 0, file: 0o100000, folder: 0o040000, link: 0o120000 };
/** Entries up to this size are inflated in one call, which is several times faster than a stream. */
const SMALL_BYTES = 1024 * 1024;

/** Where an entry's bytes are, and what they must come to. */
interface Member {
  name: string;
  start: number;
  packedSize: number;
  size: number;
  crc: number;
  isDeflated: boolean;
}

/** Reads without the thread pool, whose round trips would dominate with many small entries. */
class ZipReader extends yauzl.RandomAccessReader {
  readonly descriptor: number;

  constructor(readonly file: string) {
    super();
    this.descriptor = openSync(file, 'r');
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (e: Error | null) => void,
  ): void {
    const isWhole = this.bytes(position, length).copy(buffer, offset) === length;
    setImmediate(done, isWhole ? null : new Error('unexpected end of file'));
  }

  bytes(position: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    const isInRange = Number.isSafeInteger(position + length);
    return buffer.subarray(0, isInRange ? readSync(this.descriptor, buffer, 0, length, position) : 0);
  }

  /** Hands over an entry's content, and stops as soon as it outgrows the size that was counted against the limits. */
  async content(member: Member, take: (chunk: Buffer) => void): Promise<void> {
    const { start, packedSize } = member;
    const mismatch = (): Error => new Error(`${quoted(member.name)} does not match its size or checksum`);
    let size = 0;
    let crc = 0;
    const accept = (chunk: Buffer): void => {
      if ((size += chunk.length) > member.size) throw mismatch();
      if (chunk.length > 0) crc = crc32(chunk, crc);
      take(chunk);
    };
    if (packedSize === 0 || Math.max(packedSize, member.size) <= SMALL_BYTES) {
      const packed = this.bytes(start, packedSize);
      try {
        const isPacked = member.isDeflated && packedSize > 0;
        accept(isPacked ? inflateRawSync(packed, { maxOutputLength: member.size + 1 }) : packed);
      } catch (error) {
        throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? mismatch() : error;
      }
    } else {
      const packed: AsyncIterable<Buffer> = createReadStream(this.file, { start, end: start + packedSize - 1 });
      for await (const chunk of member.isDeflated ? through(packed, createInflateRaw()) : packed) accept(chunk);
    }
    if (size !== member.size || crc !== member.crc) throw mismatch();
  }
}

function nameOf(entry: yauzl.Entry): string {
  // Archivers on macOS and Linux write UTF-8 without setting the flag for it.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
}

async function locate(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Member> {
  const name = nameOf(entry);
  if (entry.isEncrypted()) throw new InputError(`the archive is encrypted (${quoted(name)} needs a password)`);
  const method = entry.compressionMethod;
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(`${quoted(name)} is packed with zip method ${method}; unpack the archive and give the folder`);
  }
  const header = await zip.readLocalFileHeaderPromise(entry);
  const spelling = (raw: Buffer): string => raw.toString('latin1').replaceAll('\\', '/');
  if (spelling(header.fileName) !== spelling(entry.fileNameRaw)) throw new Error(`${quoted(name)} has two names`);
  const { compressedSize: packedSize, uncompressedSize: size, crc32: crc } = entry;
  return { name, start: header.fileDataStart, packedSize, size, crc, isDeflated: method === DEFLATED };
}

/** An unpacker that streams goes from header to header, and so would find entries that the directory leaves out. */
function refuseUnlistedOrShared(reader: ZipReader, spans: { from: number; to: number }[]): void {
  let end = 0;
  for (const { from, to } of [...spans.sort((a, b) => a.from - b.from), { from: Infinity, to: Infinity }]) {
    if (from < end) throw new Error('two entries overlap');
    const gap = reader.bytes(end, Math.min(from - end, 32));
    if (DESCRIPTOR_LENGTHS.some((at) => LOCAL_HEADER.equals(gap.subarray(at, at + LOCAL_HEADER.length)))) {
      throw new InputError('it holds an entry that its directory does not list; unpack it and give the folder');
    }
    end = to;
  }
}

async function list(reader: ZipReader, plan: Plan): Promise<Map<PlannedFile, Member>> {
  const options = { decodeStrings: false, autoClose: false };
  const zip = await yauzl
    .fromRandomAccessReaderPromise(reader, fstatSync(reader.descriptor).size, options)
    .catch(() => {
      throw new Error('its directory is missing or unreadable');
    });
  refuseEntryCount(zip.entryCount);
  const files = new Map<PlannedFile, Member>();
  const spans = [];
  for await (const entry of zip.eachEntry()) {
    const member = await locate(zip, entry);
    const { name, size } = member;
    spans.push({ from: entry.relativeOffsetOfLocalHeader, to: member.start + member.packedSize });
    const mode = entry.externalFileAttributes >>> 16;
    const type = mode & TYPE.mask;
    if (size === 0 && (name.endsWith('/') || type === TYPE.folder)) {
      plan.addFolder(name);
    } else if (type === TYPE.link && size <= MAX_PATH_LENGTH) {
      const chunks: Buffer[] = [];
      await reader.content(member, (chunk) => chunks.push(chunk));
      plan.aimLink(plan.addLink(name, size), Buffer.concat(chunks).toString());
    } else if (size === 0 && type !== TYPE.none && type !== TYPE.file) {
      plan.omit(name, 'a device or pipe');
    } else {
      // Unpackers write whatever has content as a file, whatever its mode claims.
      const file = plan.addFile(name, size, (mode & 0o111) !== 0);
      if (file) files.set(file, member);
    }
  }
  refuseUnlistedOrShared(reader, spans);
  return files;
}

export async function unpackZip(archive: string, root: string, plan: Plan): Promise<Layout> {
  const reader = new ZipReader(archive);
  let layout: Layout | undefined;
  try {
    const files = await list(reader, plan);
    layout = new Layout(root, plan);
    const write = layout.write.bind(layout);
    for (const [file, member] of files) {
      layout.begin(file);
      await reader.content(member, write);
      layout.end();
      await nextTurn(); // Lets Ctrl-C through.
    }
    return layout;
  } finally {
    layout?.end();
    closeSync(reader.descriptor);
  }
}
