import { createWriteStream } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { causeOf, InputError } from '../../tree/errors.js';
import { formatBytes, LIMITS } from '../../tree/limits.js';
import { PATIENCE, pauseBefore, silenceMessage, slownessMessage } from './patience.js';
import { through } from '../streams.js';
import { request, type Route } from './request.js';
import { webUrl } from './settings.js';

const MAX_REDIRECTS = 10;
const MAX_LISTING_BYTES = 64 * 1024 * 1024;
/** A parsed value takes far more memory than its text, so their number has a limit of its own. */
const MAX_LISTING_VALUES = 4_000_000;
const VALUE_STARTS = [...Buffer.from(',{[')];
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);

export interface Client {
  routeTo(url: URL): Route;
  timeoutMs?: number | undefined;
}

export class NotFoundError extends InputError {}

/** A failure that another attempt may not meet. */
class PassingError extends InputError {
  constructor(
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

type Consumer<T> = (body: AsyncIterable<Buffer>, response: IncomingMessage, url: URL) => Promise<T>;

function retryAfterMs(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

/** Messages name hosts only: paths, queries and response bodies may all hold tokens. */
function statusError({ statusCode: status = 0, headers }: IncomingMessage, { host }: URL, route: Route): InputError {
  if (status === 404 || status === 410) return new NotFoundError(`${host} does not have it (${status})`);
  if (status === 401 || status === 403) {
    const cause = route.authorization
      ? 'refused your credentials'
      : 'refused access, and your settings have no login for it';
    return new InputError(`${host} ${cause} (${status})`);
  }
  if (status === 407) return new InputError(`the proxy ${route.proxy?.host ?? host} needs a valid login (407)`);
  const message = status === 429 ? `${host} is limiting requests (429); try again later` : `${host} answered ${status}`;
  if (!PASSING_STATUSES.has(status)) return new InputError(message);
  return new PassingError(message, retryAfterMs(headers['retry-after']));
}

function networkError(error: unknown, { host }: URL, { proxy }: Route, hasAnswered: boolean): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  const peer = proxy ? `the proxy ${proxy.host}` : host;
  if (error instanceof InputError) return error;
  if (code === 'ECONNRESET' || code === 'EPIPE' || code === 'Z_BUF_ERROR') {
    return new PassingError(hasAnswered ? `the download from ${host} was cut short` : `${peer} closed the connection`);
  }
  if (hasAnswered) return syscall ? error : new InputError(`${host} sent a damaged answer (${causeOf(error)})`);
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return new InputError(`cannot find ${peer} (no such host, or offline)`);
  if (code === 'ECONNREFUSED') return new InputError(`${peer} refused the connection`);
  if (/CERT|_SIGNATURE|ISSUER/.test(code)) {
    return new InputError(`the certificate of ${host} is not trusted (${causeOf(error)})`);
  }
  return new InputError(`cannot connect to ${peer} (${code || causeOf(error)})`);
}

function redirectTarget(location: string, from: URL): URL {
  const url = webUrl(location, `the redirect from ${from.host}`, from);
  if (from.protocol === 'https:' && url.protocol === 'http:') {
    throw new InputError(`${from.host} redirects from https to plain http`);
  }
  return url;
}

/** One request with its body, under a watch for silence. Returns the result, or where to go next. */
async function exchange<T>(
  url: URL,
  headers: OutgoingHttpHeaders,
  client: Client,
  consume: Consumer<T>,
): Promise<{ result: T } | URL> {
  const route = client.routeTo(url);
  const { timeoutMs = PATIENCE.silenceMs } = client;
  const controller = new AbortController();
  let timeout: InputError | undefined;
  const giveUp = (message: string): void => {
    timeout = new InputError(message);
    controller.abort();
  };
  const silence = setTimeout(giveUp, timeoutMs, silenceMessage(url.host, timeoutMs));
  const deadline = setTimeout(giveUp, PATIENCE.totalMs, slownessMessage(url.host));
  async function* watched(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of body) {
      silence.refresh();
      yield chunk;
    }
  }
  let response: IncomingMessage | undefined;
  try {
    response = await request(url, route, headers, controller.signal);
    const { location } = response.headers;
    if (location && REDIRECTS.has(response.statusCode ?? 0)) return redirectTarget(location, url);
    if (response.statusCode !== 200) throw statusError(response, url, route);
    const result = await consume(watched(response), response, url);
    // A body without a stated length just ends when it is aborted.
    if (timeout) throw timeout;
    return { result };
  } catch (error) {
    throw timeout ?? networkError(error, url, route, response !== undefined);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    response?.destroy();
  }
}

async function get<T>(start: URL, headers: OutgoingHttpHeaders, client: Client, consume: Consumer<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      for (let url = start, redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const outcome = await exchange(url, headers, client, consume);
        if (!(outcome instanceof URL)) return outcome.result;
        url = outcome;
      }
      throw new InputError(`${start.host} redirects more than ${MAX_REDIRECTS} times`);
    } catch (error) {
      if (!(error instanceof PassingError) || attempt === PATIENCE.attempts) throw error;
      const pause = error.retryAfterMs ?? pauseBefore(attempt);
      if (pause > PATIENCE.retryAfterMs) throw error;
      await sleep(pause);
    }
  }
}

function tooLarge(url: URL, maxBytes: number): InputError {
  return new InputError(`the answer from ${url.host} is larger than ${formatBytes(maxBytes)}`);
}

async function* atMost(maxBytes: number, body: AsyncIterable<Buffer>, url: URL): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of body) {
    if ((bytes += chunk.length) > maxBytes) throw tooLarge(url, maxBytes);
    yield chunk;
  }
}

/** Fetches a registry's page about a package. `url` in the result is where it was found, after redirects. */
export function getListing(start: URL, accept: string, client: Client): Promise<{ text: string; url: URL }> {
  return get(start, { accept, 'accept-encoding': 'gzip' }, client, async (body, response, url) => {
    const chunks: Buffer[] = [];
    const collect = async (plain: AsyncIterable<Buffer>): Promise<void> => {
      let values = 0;
      for await (const chunk of atMost(MAX_LISTING_BYTES, plain, url)) {
        for (const byte of VALUE_STARTS) for (let at = -1; (at = chunk.indexOf(byte, at + 1)) >= 0;) values++;
        if (values > MAX_LISTING_VALUES) throw new InputError(`the answer from ${url.host} holds too many values`);
        chunks.push(chunk);
      }
    };
    if (response.headers['content-encoding'] !== 'gzip') await collect(body);
    else await collect(through(body, createGunzip()));
    return { text: new TextDecoder().decode(Buffer.concat(chunks)), url };
  });
}

/** Saves a file byte for byte: some servers call a `.tgz` gzip-encoded, and its digest is of the packed bytes. */
export function download(start: URL, file: string, client: Client): Promise<void> {
  return get(start, { accept: '*/*', 'accept-encoding': 'identity' }, client, async (body, response, url) => {
    if (Number(response.headers['content-length']) > LIMITS.totalBytes) throw tooLarge(url, LIMITS.totalBytes);
    await pipeline(atMost(LIMITS.totalBytes, body, url), createWriteStream(file));
  });
}
