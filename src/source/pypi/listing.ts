import { InputError } from '../../tree/errors.js';
import type { Digest } from '../archive/integrity.js';
import { decoded } from '../messages.js';
import { listOf, tableOf, textOf } from '../net/settings.js';

export const ACCEPT =
  'application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.01';
const MAX_LINKS = 200_000;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** One file on a project's page of the simple repository API. */
export interface ListedFile {
  fileName: string;
  /** As listed, and so maybe relative to the page. */
  href: string;
  digests: Digest[];
  isYanked: boolean;
}

function digestsOf(pairs: [string, unknown][]): Digest[] {
  return pairs.map(([name, hex]) => ({ algorithm: name.toLowerCase(), value: Buffer.from(textOf(hex) ?? '', 'hex') }));
}

function fragmentDigests(href: string): Digest[] {
  return digestsOf([...new URLSearchParams(href.split('#')[1])]);
}

function fromJson(text: string, page: URL): ListedFile[] {
  let document: Record<string, unknown>;
  try {
    document = tableOf(JSON.parse(text));
  } catch {
    throw new InputError(`${page.host} did not answer as a Python package index does`);
  }
  return listOf(document.files).flatMap((item) => {
    const file = tableOf(item);
    const [fileName, href] = [textOf(file.filename), textOf(file.url)];
    if (!fileName || !href) return [];
    const digests = [...digestsOf(Object.entries(tableOf(file.hashes))), ...fragmentDigests(href)];
    return [{ fileName, href, digests, isYanked: Boolean(file.yanked) }];
  });
}

function unescaped(text: string): string {
  return text.replace(
    /&(?:#(\d{1,5})|#x([\da-f]{1,4})|(\w{2,4}));/gi,
    (whole, decimal?: string, hex?: string, name?: string) =>
      name ? (ENTITIES[name] ?? whole) : String.fromCharCode(hex ? parseInt(hex, 16) : Number(decimal)),
  );
}

/** The `a` and `base` tags of a page, in one pass. A quoted value may hold a bare `>`, as `data-requires-python` does. */
function* tagsOf(html: string): Generator<{ tag: string; attributes: Map<string, string> }> {
  const opening = /<!--|<(a|base)(?=\s)/gi;
  const attribute = /[\s/]*([^\s=>/]+)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?/y;
  for (let found; (found = opening.exec(html));) {
    if (found[1] === undefined) {
      const end = html.indexOf('-->', opening.lastIndex);
      if (end < 0) return;
      opening.lastIndex = end;
      continue;
    }
    const attributes = new Map<string, string>();
    attribute.lastIndex = opening.lastIndex;
    for (let match; (match = attribute.exec(html)); opening.lastIndex = attribute.lastIndex) {
      attributes.set((match[1] ?? '').toLowerCase(), unescaped(match[2] ?? match[3] ?? match[4] ?? ''));
    }
    yield { tag: found[1].toLowerCase(), attributes };
  }
}

function fromHtml(html: string, page: URL): { files: ListedFile[]; base: URL } {
  const files: ListedFile[] = [];
  let base: URL | undefined;
  for (const { tag, attributes } of tagsOf(html)) {
    const href = attributes.get('href');
    if (!href) continue;
    if (tag === 'a') {
      if (files.length === MAX_LINKS) throw new InputError(`the page from ${page.host} holds too many links`);
      const place = href.split(/[?#]/, 1).join('');
      const fileName = decoded(place.slice(place.lastIndexOf('/') + 1));
      files.push({ fileName, href, digests: fragmentDigests(href), isYanked: attributes.has('data-yanked') });
    } else if (URL.canParse(href, page.href)) {
      base ??= new URL(href, page);
    }
  }
  return { files, base: base ?? page };
}

/** Reads a project's page in either form. Mirrors often get the content type wrong, so the text decides. */
export function parseListing(text: string, page: URL): { files: ListedFile[]; base: URL } {
  return text.trimStart().startsWith('{') ? { files: fromJson(text, page), base: page } : fromHtml(text, page);
}
