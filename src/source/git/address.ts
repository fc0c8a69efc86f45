import { InputError } from '../../tree/errors.js';
import { decoded, quoted } from '../messages.js';

export const TRANSPORTS = ['https', 'http', 'ssh', 'git', 'file'];
const FORGES: Readonly<Record<string, string>> = {
  github: 'github.com',
  gitlab: 'gitlab.com',
  bitbucket: 'bitbucket.org',
};
const SCP_LIKE = /^((?:\w[\w.-]*@)?\w[\w.-]*):(?![-:])(.+)$/;

export interface GitAddress {
  /** What git is given. It may hold credentials. */
  url: string;
  /** For messages. */
  host: string;
  name: string;
  ref?: string;
  subfolder?: string;
  /** From a pasted page: a ref and then a path, where only the repository's refs tell which slash parts them. */
  refAndPath?: string[];
}

type Selection = Pick<GitAddress, 'ref' | 'subfolder' | 'refAndPath'>;

function splitOnce(text: string, separator: string): [string, string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + separator.length)];
}

/** `ref`, `ref:subfolder`, npm's `ref::path:subfolder` or pip's `subdirectory=subfolder`. */
function parseFragment(fragment: string): Selection {
  if (/^(?:subdirectory|egg)=/.test(fragment)) {
    return { subfolder: new URLSearchParams(fragment).get('subdirectory') ?? undefined };
  }
  if (/(?:^|::)semver:/.test(fragment)) throw new InputError('give a branch, tag or commit in place of a semver range');
  const [ref, subfolder] = splitOnce(decoded(fragment).replace(/(?:^|::)path:/, ':'), ':');
  return { ref, subfolder };
}

function parseShorthand(forge: string, rest: string): { url: string } & Selection {
  const [, owner, name, tail = ''] = /^(\w[\w.-]*)\/([\w.-]+)([/@].*)?$/.exec(rest) ?? [];
  if (!owner || !name || /^\.+$/.test(name)) throw new InputError(`write ${forge}:owner/name`);
  const url = `https://${FORGES[forge] ?? ''}/${owner}/${name.replace(/\.git$/, '')}.git`;
  // An @ that starts a folder's name belongs to the name.
  const at = tail.search(/(?<!\/)@/);
  return at < 0 ? { url, subfolder: tail } : { url, subfolder: tail.slice(0, at), ref: tail.slice(at + 1) };
}

/** A page of GitHub or GitLab, as copied from the browser. */
function parsePage(url: URL): ({ url: string } & Selection) | undefined {
  const segments = url.pathname.split('/').filter(Boolean);
  const isRaw = url.host === 'raw.githubusercontent.com';
  const isGitHub = isRaw || /^(?:www\.)?github\.com$/.test(url.host);
  const dash = isGitHub ? -1 : segments.indexOf('-', 2);
  const repository = segments.slice(0, dash < 0 ? 2 : dash).join('/');
  const [view, ...rest] = isRaw ? ['raw', ...segments.slice(2)] : segments.slice(dash < 0 ? 2 : dash + 1);
  const place = rest.flatMap((segment) => decoded(segment).split('/'));

  const clone = new URL(url);
  if (isGitHub) clone.host = 'github.com';
  Object.assign(clone, { pathname: `${repository.replace(/\.git$/, '')}.git`, search: '', hash: '' });
  if (view && place.length > 0) {
    if (/^(?:tree|blob)$/.test(view)) return { url: clone.href, refAndPath: place };
    if (!isGitHub && dash < 0) return undefined;
    if (/^(?:raw|blame|commits?)$/.test(view)) return { url: clone.href, refAndPath: place };
    if (view === 'pull') return { url: clone.href, ref: `refs/pull/${place[0] ?? ''}/head` };
    if (view === 'releases' && place[0] === 'tag')
      return { url: clone.href, ref: `refs/tags/${place.slice(1).join('/')}` };
  }
  if (isGitHub && (view || segments.length < 2)) throw new InputError('give the page of a repository, folder or file');
  return undefined;
}

/** pip and uv write the ref as `repository@ref`. */
function splitPathAndRef(path: string, isPipForm: boolean): [string, string | undefined] {
  const at = isPipForm ? path.search(/(?<!\/)@/) : path.search(/(?<=\.git)@/);
  return at < 0 ? [path, undefined] : [path.slice(0, at), decoded(path.slice(at + 1))];
}

function parseLocation(text: string): { url: string } & Selection {
  const [scheme, rest = ''] = splitOnce(text, ':');
  if (Object.hasOwn(FORGES, scheme.toLowerCase())) return parseShorthand(scheme.toLowerCase(), rest);
  const isPipForm = /^git\+/i.test(text);
  const bare = text
    .replace(/^git\+/i, '')
    .replace(/^(?=(?:www\.)?git(?:hub|lab)\.com\/)/i, 'https://')
    // npm writes the scp-like form after ssh:// too.
    .replace(/^ssh:\/\/(?=[\w.@-]+:(?!\d*(?:\/|$))[^@]*$)/i, '');

  if (!bare.includes('://')) {
    const [, login, path] = SCP_LIKE.exec(bare) ?? [];
    if (!login || !path || !/[@.]/.test(login)) {
      throw new InputError('no such file or folder, and not an npm:, pypi:, github: or git address');
    }
    const [repository, ref] = splitPathAndRef(path, isPipForm);
    if (repository.split('/', 1).join('').includes('@')) throw new InputError('start the URL with https://');
    return { url: `${login}:${repository}`, ref };
  }

  if (!URL.canParse(bare)) throw new InputError('that is not a valid URL');
  const url = new URL(bare);
  const transport = url.protocol.slice(0, -1);
  if (!TRANSPORTS.includes(transport)) throw new InputError(`git is used only over ${TRANSPORTS.join(', ')}`);
  const isWeb = transport.startsWith('http');
  if (!isWeb && [url.hostname, url.username].some((part) => decoded(part).startsWith('-'))) {
    throw new InputError('that is not a valid host');
  }
  const page = isWeb && !isPipForm ? parsePage(url) : undefined;
  if (page) return page;
  const [repository, ref] = splitPathAndRef(url.pathname, isPipForm);
  Object.assign(url, { pathname: repository, search: '' });
  return { url: url.href, ref };
}

export function isRefName(ref: string): boolean {
  return !/^[-+/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|[/.]$/u.test(ref);
}

export function subfolderOf(segments: readonly string[]): string | undefined {
  const names = segments.flatMap((segment) => segment.split(/[/\\]/)).filter((name) => name !== '' && name !== '.');
  if (names.includes('..')) throw new InputError('the subfolder leads outside the repository');
  return names.join('/') || undefined;
}

/** Takes apart every way of naming a repository. Neither the URL nor the ref can pass for an option of git or ssh. */
export function parseGitAddress(given: string): GitAddress {
  if (/\p{Cc}/u.test(given)) throw new InputError('the address holds a control character');
  const [location, fragment = ''] = splitOnce(given.trim(), '#');
  const { url, refAndPath, ...inLocation } = parseLocation(location);
  // On a pasted page the fragment is a line or a heading.
  const isAnchor = refAndPath !== undefined || (fragment === 'readme' && /^https?:/i.test(given));
  const inFragment = isAnchor ? {} : parseFragment(fragment);
  const ref = inFragment.ref || inLocation.ref;
  if (ref && !isRefName(ref)) throw new InputError(`${quoted(ref)} is not the name of a branch, tag or commit`);
  const subfolder = subfolderOf([inLocation.subfolder ?? '', inFragment.subfolder ?? '']);

  const host = url.includes('://') ? new URL(url).host : url.replace(/^[^@:]*@|:.*$/g, '');
  const names = url.split(/[/:@]/).filter((part) => part !== '' && part !== '.git');
  const name = decoded(names.at(-1) ?? '').replace(/\.git$/, '');
  return {
    url,
    host: host || 'this machine',
    name,
    ...(ref && { ref }),
    ...(subfolder && { subfolder }),
    ...(refAndPath && { refAndPath }),
  };
}
