import { InputError } from '../../tree/errors.js';
import { decoded, withoutCredentials } from '../messages.js';
import type { GitAddress } from './address.js';
import type { GitFailure } from './process.js';

/** What git or its transport says, and the cause in plain words. The first match wins. */
const CAUSES: readonly [RegExp, (host: string) => string][] = [
  [/(?:error:|HTTP) 429/, (host) => `${host} is limiting requests (429); try again later`],
  [
    /Host key verification failed/,
    (host) => `ssh does not know or trust the key of ${host}; connect once with ssh first`,
  ],
  [
    /could not read (?:Username|Password)|unable to get password|Authentication failed|Permission denied \(|error: 40[13]/,
    (host) => `the repository does not exist on ${host}, or needs a login that git does not have`,
  ],
  [
    /repository (?:'[^']*' )?not found|does not appear to be a git repository|not exported|is this a git repository/i,
    (host) => `there is no such git repository on ${host}`,
  ],
  [/Could not resolve host/, (host) => `cannot find ${host} (no such host, or offline)`],
  [/attempting to allocate/, () => 'it holds an object too large to unpack'],
  [/No space left/, () => 'the disk is full'],
  [/bad object|unable to read|repository corruption/, () => 'the repository is damaged or lacks some of its objects'],
  [
    /early EOF|unexpected disconnect|transfer closed|bytes of body are still expected/,
    (host) => `the download from ${host} was cut short`,
  ],
];

/** Whether another attempt may succeed. */
export function isPassing({ output }: GitFailure): boolean {
  return /(?:error:|HTTP) (?:429|50[0234])|transfer closed|Connection reset/.test(output);
}

function scrubbed(line: string, url: string): string {
  const { username = '', password = '' } = /^https?:/.test(url) ? new URL(url) : {};
  const secrets = [password, decoded(password), username, decoded(username)].filter(Boolean);
  // Git may also name a URL that the user's `insteadOf` setting put a token into.
  const plain = line.replace(/[a-z]{3,5}:\/\/[^\s']*/gi, withoutCredentials);
  return secrets.reduce((text, secret) => text.replaceAll(secret, '***'), plain);
}

export function explain({ output }: GitFailure, { url, host }: GitAddress): InputError {
  const known = CAUSES.find(([pattern]) => pattern.test(output));
  if (known) return new InputError(known[1](host));
  // Lines from the server are left out: it may echo what it was sent.
  const lines = output
    .split(/[\r\n]+/)
    .filter((line) => /^(?:fatal|error|ssh):/.test(line) && !/remote error/.test(line));
  const line = (lines[0] ?? 'it gave no reason').replace(/^(?:fatal|error): (?:unable to access '[^']*': )?/, '');
  return new InputError(`git could not fetch from ${host}: ${scrubbed(line, url)}`);
}
