import {
  bind,
  connect,
  evaluate,
  handler,
  httpVerbs,
  listen,
  opensBrowser,
  request,
  returns,
  when,
  write,
} from '../effects.js';
import type { Library } from '../types.js';

export const NPM_WEB: readonly Library[] = [
  {
    modules: 'axios redaxios',
    calls: {
      ...httpVerbs('0', '1'),
      '() request': [request('url|0', 'method', 'data'), returns('remote')],
      create: bind('baseURL'),
    },
    example: [
      "require('axios').create({ baseURL: 'https://a.example' }).delete('/x')",
      'connect a.example',
      'change DELETE a.example/x',
    ],
  },
  {
    modules: 'node-fetch cross-fetch isomorphic-fetch undici ofetch',
    calls: { '() fetch request ofetch $fetch': [request('0', '1.method', '1.body'), returns('remote')] },
    example: ["require('node-fetch')('https://a.example')", 'connect a.example'],
  },
  {
    modules: 'express fastify koa polka restify',
    calls: { listen: listen('host|1|=0.0.0.0', 'port|0'), 'get post put patch delete all use': handler },
    example: ["require('express')().listen(3000)", 'listen 0.0.0.0:3000'],
  },
  {
    modules: 'ws',
    calls: { '() WebSocket': connect('0'), 'WebSocketServer Server': when('port', listen('host|=0.0.0.0', 'port')) },
    example: ["new (require('ws').WebSocketServer)({ port: 81 })", 'listen 0.0.0.0:81'],
  },
  {
    modules: 'playwright playwright-core puppeteer puppeteer-core',
    calls: {
      'launch launchPersistentContext': opensBrowser,
      goto: connect('0'),
      'connect connectOverCDP': connect('browserURL|browserWSEndpoint|0'),
      'screenshot pdf': write('path'),
      'evaluate evaluateHandle': evaluate('0'),
    },
    example: ["require('playwright').chromium.launch().newPage().goto('https://a.example')", 'connect a.example'],
  },
];
