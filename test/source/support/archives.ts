// Writes archives byte by byte, so that tests can hold entries that no archiver would agree to pack.
import { crc32, deflateRawSync, gzipSync } from 'node:zlib';

export interface ZipEntry {
  name: string | Buffer;
  content?: string | Buffer;
  mode?: number;
  flags?: number;
  method?: number;
  /** Overrides, for entries that lie. */
  size?: number;
  crc?: number;
  localName?: string;
  isUnlisted?: boolean;
}

function fields(...pairs: [bytes: number, value: number][]): Buffer {
  const buffer = Buffer.alloc(pairs.reduce((sum, [bytes]) => sum + bytes, 0));
  pairs.reduce((at, [bytes, value]) => buffer.writeUIntLE(value, at, bytes), 0);
  return buffer;
}

export function zipOf(entries: ZipEntry[]): Buffer {
  const body: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { content = '', mode = 0o100644, flags = 0, method = 8 } = entry;
    const [name, localName, plain] = [entry.name, entry.localName ?? entry.name, content].map((x) => Buffer.from(x));
    const packed = method === 8 ? deflateRawSync(plain) : plain;
    const [crc, size] = [entry.crc ?? crc32(Buffer.from(content)), entry.size ?? plain.length];
    const common = fields([2, 20], [2, flags], [2, method], [4, 0], [4, crc], [4, packed.length], [4, size]);
    const local = Buffer.concat([fields([4, 0x04034b50]), common, fields([4, localName.length]), localName, packed]);
    const tail = fields([4, name.length], [6, 0], [4, mode * 0x10000], [4, offset]);
    if (!entry.isUnlisted) directory.push(Buffer.concat([fields([4, 0x02014b50], [2, 0x314]), common, tail, name]));
    body.push(local);
    offset += local.length;
  }
  const listed = Buffer.concat(directory);
  const count = directory.length;
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listed.length], [4, offset], [2, 0]);
  return Buffer.concat([...body, listed, end]);
}

/** The end records of a ZIP64 archive that claims to hold `count` entries. */
export function zipClaiming(count: number): Buffer {
  const start = fields([4, 0x04034b50]);
  const wide = (value: number): Buffer => fields([6, value], [2, 0]);
  const record = [fields([4, 0x06064b50]), wide(44), Buffer.alloc(12), wide(count), wide(count), wide(0), wide(0)];
  const locator = [fields([4, 0x07064b50], [4, 0]), wide(start.length), fields([4, 1])];
  const end = [fields([4, 0x06054b50], [4, 0]), Buffer.alloc(12, 0xff), fields([2, 0])];
  return Buffer.concat([start, ...record, ...locator, ...end]);
}

const TAR_TYPES = { file: '0', hard: '1', link: '2', device: '3', folder: '5', pipe: '6', pax: 'x', sparse: 'S' };

export interface TarEntry {
  name: string;
  content?: string | Buffer;
  type?: keyof typeof TAR_TYPES;
  target?: string;
  mode?: number;
  size?: number;
}

export function tarBlocks({ name, content = '', type = 'file', target = '', mode = 0o644, size }: TarEntry): Buffer {
  const body = Buffer.from(content);
  if (Buffer.byteLength(name) > 100) {
    const record = ` path=${name}\n`;
    const length = Buffer.byteLength(record) + String(Buffer.byteLength(record) + 3).length;
    const header = tarBlocks({ name: 'pax', type: 'pax', content: `${length}${record}` });
    return Buffer.concat([header, tarBlocks({ name: 'long', content, type, target, mode })]);
  }
  const header = Buffer.alloc(512);
  header.write(name);
  header.write(mode.toString(8).padStart(7, '0'), 100);
  header.write((size ?? body.length).toString(8).padStart(11, '0'), 124);
  header.write(`        ${TAR_TYPES[type]}${target}`, 148);
  header.write('ustar\x0000', 257);
  const sum = header.reduce((total, byte) => total + byte);
  header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
  return Buffer.concat([header, body, Buffer.alloc(-body.length & 511)]);
}

export function tarOf(entries: TarEntry[]): Buffer {
  return Buffer.concat([...entries.map(tarBlocks), Buffer.alloc(1024)]);
}

export function entriesOf(files: Record<string, string>): { name: string; content: string }[] {
  return Object.entries(files).map(([name, content]) => ({ name, content }));
}

export function tgzOf(files: Record<string, string>): Buffer {
  return gzipSync(tarOf(entriesOf(files)));
}
