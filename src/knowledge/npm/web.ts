// HTTP and socket clients, servers and tunnels.
import {
  bind,
  change,
  connect,
  download,
  evaluate,
  handler,
  httpVerbs,
  listen,
  load,
  opensBrowser,
  request,
  returns,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Library, Pick } from '../types.js';
import { changes, client, LISTEN, row } from './builders.js';

const SITE = "('https://a.example')";
const REACHED = 'connect a.example';
const fetches = (url: Pick, method: Pick, body: Pick): Effects => [request(url, method, body), returns('remote')];
const FETCH = fetches('0.url|0', 'method', 'body');
const ROUTES = { 'get post put patch delete all use route': handler };
const OPTIONS_BODY = '1.json|1.body|1.form';

const CLIENTS: readonly Library[] = [
  row(
    'axios redaxios gaxios xior',
    {
      ...httpVerbs('0', '1'),
      '() request': [load('socketPath'), fetches('0.url|0', 'method', 'data')],
      postForm: fetches('0', '=post', '1'),
      putForm: fetches('0', '=put', '1'),
      patchForm: fetches('0', '=patch', '1'),
      'create Axios Gaxios': [load('socketPath'), bind('baseURL')],
    },
    ".create({ baseURL: 'https://a.example' }).delete('/x')",
    REACHED,
    'change DELETE a.example/x',
  ),
  row(
    'node-fetch cross-fetch isomorphic-fetch isomorphic-unfetch unfetch node-fetch-native make-fetch-happen minipass-fetch',
    { '() fetch': FETCH },
    SITE,
    REACHED,
  ),
  row('ofetch', { '() ofetch $fetch fetch raw': FETCH, create: bind('baseURL') }, `.ofetch${SITE}`, REACHED),
  row(
    'undici',
    {
      'fetch request stream pipeline': fetches('0.path|0.url|0', 'method', 'body'),
      'Client Pool': [load('socketPath'), bind('0')],
      Agent: load('connect.socketPath'),
      'WebSocket EventSource': connect('0'),
    },
    ".Pool('https://a.example').request({ path: '/x' })",
    REACHED,
  ),
  row(
    'got got-scraping ky ky-universal',
    {
      ...httpVerbs('0.url|0', OPTIONS_BODY),
      '() got gotScraping stream paginate': fetches('0.url|0', 'method', OPTIONS_BODY),
      'extend create': bind('prefixUrl'),
    },
    ".extend({ prefixUrl: 'https://a.example' }).put('x')",
    'change PUT a.example/x',
  ),
  row(
    'superagent',
    {
      ...httpVerbs('0', '1'),
      '()': [when('1', request('1', '0')), unless('1', request('0', '=get'))],
      del: request('0', '=delete'),
      attach: load('1'),
    },
    `.get${SITE}`,
    REACHED,
  ),
  row(
    'request request-promise request-promise-native postman-request @cypress/request phin simple-get urllib',
    {
      ...httpVerbs('url|uri|0', 'body|json|form|formData'),
      '() request': fetches('url|uri|0', 'method', 'body|form|formData|data'),
      defaults: bind('baseUrl'),
    },
    SITE,
    REACHED,
  ),
  row(
    'needle',
    { ...httpVerbs('0', '1'), '() request': fetches('1', '0', '2') },
    "('get', 'https://a.example')",
    REACHED,
  ),
  row('wretch', { '()': [connect('0'), bind('0')], ...changes('HTTP', 'put patch delete') }, SITE, REACHED),
  row(
    'openapi-fetch',
    { '()': bind('baseUrl'), ...httpVerbs('0', '1.body', (verb) => verb.toUpperCase()) },
    "({ baseUrl: 'https://a.example' }).GET('/x')",
    REACHED,
  ),
  client('openapi-client-axios swagger-client', { name: 'openapi', address: 'axiosConfigDefaults.baseURL|url' }),
  row(
    'graphql-request',
    {
      GraphQLClient: connect('0'),
      'request rawRequest': [
        connect('url'),
        whenIs('0', /^https?:/, connect('0')),
        whenIs('document|*', /^\s*mutation\b/, change('a GraphQL mutation')),
      ],
      gql: returns('first'),
    },
    `.GraphQLClient${SITE}`,
    REACHED,
  ),
  row(
    '@apollo/client @urql/core urql graphql-ws',
    {
      'ApolloClient HttpLink createHttpLink createClient Client': connect('uri|url'),
      'mutate mutation': change('a GraphQL mutation'),
    },
    ".ApolloClient({ uri: 'https://a.example' })",
    REACHED,
  ),
  row(
    '@trpc/client @connectrpc/connect-node @connectrpc/connect-web',
    {
      'httpLink httpBatchLink createConnectTransport createGrpcTransport': connect('url|baseUrl'),
      mutate: change('a tRPC mutation'),
    },
    ".httpLink({ url: 'https://a.example' })",
    REACHED,
  ),
  row('soap', { 'createClient createClientAsync': connect('0') }, `.createClient${SITE}`, REACHED),
  row(
    'eventsource socket.io-client reconnecting-websocket @microsoft/fetch-event-source sockjs-client',
    { '() EventSource io connect Manager fetchEventSource': connect('0') },
    SITE,
    REACHED,
  ),
  row(
    'tus-js-client',
    { Upload: request('endpoint|uploadUrl', '=PATCH', '0') },
    ".Upload(file, { endpoint: 'https://a.example' })",
    REACHED,
  ),
  row(
    'download nodejs-file-downloader node-downloader-helper',
    { '() Downloader DownloaderHelper': [download('url|0'), write('directory|1')] },
    SITE,
    REACHED,
  ),
  row(
    'rss-parser @extractus/article-extractor @extractus/feed-extractor @postlight/parser open-graph-scraper link-preview-js unfurl.js',
    { '() parseURL extract parse getLinkPreview unfurl': connect('url|0') },
    `().parseURL${SITE}`,
    REACHED,
  ),
  row(
    'jsdom cheerio',
    {
      fromURL: connect('0'),
      fromFile: load('0'),
      JSDOM: whenIs('runScripts', /dangerously/, evaluate("=a page's scripts")),
    },
    `.JSDOM.fromURL${SITE}`,
    REACHED,
  ),
  row(
    'ping whois whoiser whois-json ssl-checker is-reachable',
    { '() probe lookup domain whoisDomain': connect('0') },
    ".promise.probe('a.example')",
    REACHED,
  ),
  row(
    'pacote npm-registry-fetch package-json latest-version',
    {
      '() json manifest packument tarball': download('registry|=registry.npmjs.org'),
      extract: [download('registry|=registry.npmjs.org'), write('1')],
    },
    ".manifest('a')",
    'connect registry.npmjs.org',
  ),
];

const SERVERS: readonly Library[] = [
  row(
    'express koa polka restify connect @tinyhttp/app elysia hyper-express @nestjs/core',
    { listen: LISTEN, ...ROUTES },
    '().listen(3000)',
    'listen 0.0.0.0:3000',
  ),
  row(
    'fastify',
    { listen: listen('host|1|=localhost', 'port|0'), ...ROUTES },
    '().listen({ port: 3000 })',
    'listen localhost:3000',
  ),
  row('hono @koa/router koa-router itty-router', ROUTES, ".Hono().get('/', ({ url }) => fetch(url))", 'connect <url>'),
  row(
    '@hono/node-server srvx',
    { serve: listen('hostname|=0.0.0.0', 'port'), listen: LISTEN },
    '.serve({ port: 81 })',
    'listen 0.0.0.0:81',
  ),
  row(
    '@hapi/hapi',
    { 'server Server': listen('address|host|=0.0.0.0', 'port'), route: handler },
    '.server({ port: 81 })',
    'listen 0.0.0.0:81',
  ),
  row(
    '@apollo/server',
    { startStandaloneServer: listen('listen.host|=0.0.0.0', 'listen.port|=4000') },
    '.startStandaloneServer(server)',
    'listen 0.0.0.0:4000',
  ),
  row(
    'http-server http-proxy',
    { listen: LISTEN, 'createProxyServer createProxy web ws': connect('target') },
    '.createServer().listen(81)',
    'listen 0.0.0.0:81',
  ),
  row(
    'http-proxy-middleware',
    { createProxyMiddleware: connect('target') },
    ".createProxyMiddleware({ target: 'https://a.example' })",
    REACHED,
  ),
  row(
    'live-server browser-sync',
    { 'start init': [listen('host|=0.0.0.0', 'port'), opensBrowser] },
    '.start({ port: 81 })',
    'listen 0.0.0.0:81',
  ),
  row(
    'ws isomorphic-ws',
    { '() WebSocket': connect('0'), 'WebSocketServer Server': when('port', listen('host|=0.0.0.0', 'port')) },
    '.WebSocketServer({ port: 81 })',
    'listen 0.0.0.0:81',
  ),
  row(
    'socket.io',
    { '() Server listen attach': whenIs('0', /^\d+$|^<[^<>]*port>$/i, listen('=0.0.0.0', '0')) },
    '.Server(81)',
    'listen 0.0.0.0:81',
  ),
  row(
    '@grpc/grpc-js',
    { 'bind bindAsync': listen('=0.0.0.0', 'port'), 'createInsecure createSsl': connect('=<grpc>') },
    '.Server().bindAsync(address)',
    'listen 0.0.0.0:<port>',
  ),
  row(
    'bonjour bonjour-service multicast-dns',
    { '() Bonjour': listen('=0.0.0.0', '=5353') },
    '()',
    'listen 0.0.0.0:5353',
  ),
  row(
    '@ngrok/ngrok ngrok',
    { 'connect forward listen listenAndForward': tunnel('ngrok') },
    '.forward({ addr: 80 })',
    'tunnel ngrok',
  ),
  row('localtunnel', { '()': tunnel('localtunnel') }, '({ port: 80 })', 'tunnel localtunnel'),
  row(
    'cloudflared untun',
    { 'tunnel quick withToken startTunnel': tunnel('cloudflared') },
    '.tunnel({})',
    'tunnel cloudflared',
  ),
  row('tunnelmole', { '() tunnelmole': tunnel('tunnelmole') }, '.tunnelmole({})', 'tunnel tunnelmole'),
  row('smee-client', { start: tunnel('smee') }, '({}).start()', 'tunnel smee'),
];

export const NPM_WEB: readonly Library[] = [...CLIENTS, ...SERVERS];
