import http from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import tls from 'node:tls';
import { InputError } from '../../tree/errors.js';
import { decoded } from '../messages.js';
import { hostnameOf, portOf } from './proxy.js';

/** How to reach one URL. It is worked out anew after each redirect, so credentials stay with their host. */
export interface Route {
  proxy?: URL;
  authorization?: string;
  tls?: Pick<tls.ConnectionOptions, 'ca' | 'cert' | 'key' | 'rejectUnauthorized'>;
}

export function basicAuthorization(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}

export function authorizationInUrl({ username, password }: URL): string | undefined {
  return username || password ? basicAuthorization(decoded(username), decoded(password)) : undefined;
}

function serverName(url: URL): string {
  return isIP(hostnameOf(url)) ? '' : url.hostname;
}

function send(to: URL, options: https.RequestOptions): http.ClientRequest {
  const peer = { host: hostnameOf(to), port: portOf(to), servername: serverName(to) };
  // Without an agent of its own a request would keep its socket, and with it the process, alive.
  const agent = options.createConnection ? undefined : false;
  return (to.protocol === 'https:' ? https : http).request({ ...peer, agent, ...options }).end();
}

function proxyHeaders(proxy: URL): http.OutgoingHttpHeaders {
  const authorization = authorizationInUrl(proxy);
  return authorization ? { 'proxy-authorization': authorization } : {};
}

function tunnel(url: URL, proxy: URL, trust: Route['tls'], signal: AbortSignal): Promise<Socket> {
  const authority = `${url.hostname}:${portOf(url)}`;
  const headers = { host: authority, ...proxyHeaders(proxy) };
  return new Promise((resolve, reject) => {
    send(proxy, { ...trust, method: 'CONNECT', path: authority, headers, signal })
      .on('error', reject)
      .on('connect', ({ statusCode = 0 }, socket) => {
        if (statusCode === 200) {
          resolve(socket);
          return;
        }
        socket.destroy();
        reject(new InputError(`the proxy ${proxy.host} refused to connect to ${url.host} (${statusCode})`));
      });
  });
}

/** Sends one GET. Aborting `signal` ends the connection at whatever stage it is. */
export async function request(
  url: URL,
  route: Route,
  wanted: http.OutgoingHttpHeaders,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  const { proxy, authorization } = route;
  const headers = { ...wanted, host: url.host, 'user-agent': 'armspan', ...(authorization && { authorization }) };
  const options: https.RequestOptions = { ...route.tls, path: url.pathname + url.search, headers, signal };
  const proxyTrust = { ca: route.tls?.ca };
  let sent: http.ClientRequest;
  if (!proxy) {
    sent = send(url, options);
  } else if (url.protocol === 'http:') {
    const path = url.origin + url.pathname + url.search;
    sent = send(proxy, { ...proxyTrust, path, headers: { ...headers, ...proxyHeaders(proxy) }, signal });
  } else {
    const socket = await tunnel(url, proxy, proxyTrust, signal);
    const secure = { ...route.tls, socket, host: hostnameOf(url), servername: serverName(url) };
    sent = send(url, { ...options, createConnection: () => tls.connect(secure) });
  }
  return new Promise((resolve, reject) => {
    sent.on('error', reject).on('response', resolve);
  });
}
