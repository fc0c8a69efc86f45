import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { type AddressInfo, connect } from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { folderOf } from '../../support/folder.js';

export type Answer = string | Buffer | http.RequestListener;

export interface Server {
  origin: string;
  host: string;
  /** By path; `*` answers the rest. */
  routes: Record<string, Answer>;
  requests: http.IncomingMessage[];
  listener: http.Server;
}

export const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

export function certificate(): { file: string; cert: string; key: string } {
  const cwd = folderOf({});
  const args = 'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=registry.example';
  execFileSync('openssl', [...args.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd, stdio: 'ignore' });
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => readFileSync(path.join(cwd, name), 'utf8'));
  return { file: path.join(cwd, 'cert.pem'), cert, key };
}

export function status(code: number, headers: http.OutgoingHttpHeaders = {}): http.RequestListener {
  return (_, response) => response.writeHead(code, headers).end();
}

/** A loopback server that ends with the test. */
export async function serve(routes: Server['routes'] = {}, tls?: https.ServerOptions): Promise<Server> {
  const requests: http.IncomingMessage[] = [];
  const handle: http.RequestListener = (request, response) => {
    requests.push(request);
    const answer = routes[(request.url ?? '').split('?')[0]] ?? routes['*'] ?? status(404);
    if (typeof answer === 'function') answer(request, response);
    else response.end(answer);
  };
  const listener = tls ? https.createServer(tls, handle) : http.createServer(handle);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => listener.close().closeAllConnections());
  const host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return { origin: `${tls ? 'https' : 'http'}://${host}`, host, routes, requests, listener };
}

/** A proxy that leads to one test server and nowhere else. */
export async function proxyTo(target: Server): Promise<Server> {
  const port = Number(new URL(target.origin).port);
  const proxy = await serve({
    '*': (request, response) => {
      const forwarded = { host: '127.0.0.1', port, path: new URL(request.url ?? '').pathname, agent: false };
      http.get(forwarded, (answer) => answer.pipe(response.writeHead(answer.statusCode ?? 500, answer.headers)));
    },
  });
  proxy.listener.on('connect', (request, socket) => {
    proxy.requests.push(request);
    const upstream = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket.pipe(upstream).pipe(socket);
    for (const end of [socket, upstream]) end.on('error', () => end.destroy());
  });
  return proxy;
}

export function basic(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}

export function loginsSeenBy({ requests }: Server): (string | undefined)[] {
  return requests.map(({ headers }) => headers.authorization);
}
