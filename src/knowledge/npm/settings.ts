// Where a program gets its settings and keeps its state: the command line, dotenv files, stores, logs and keychains.
import {
  gives,
  bind,
  command,
  connect,
  credentialStore,
  download,
  load,
  option,
  returns,
  unless,
  when,
  write,
} from '../effects.js';
import type { Library, Pick } from '../types.js';
import { browserLogin, changes, client, keyed, reach, report, row } from './builders.js';

const KEYCHAIN = credentialStore('the OS keychain');
const BROWSER_COOKIES = credentialStore("the browser's cookies");

/** A store that loads its file when it is made, and saves it on every change. */
function store(modules: string, path: Pick, example: string): Library {
  return row(
    modules,
    { '() Conf Store': [load(path), bind(path)], 'set delete clear reset': write('self') },
    "().set('a', 1)",
    `write ${example}`,
  );
}

const COMMAND_LINE: readonly Library[] = [
  {
    modules: 'commander @commander-js/extra-typings cac sade',
    calls: {
      'option requiredOption': option('2.default|2'),
      'Option createOption': option('default'),
      'Option.env': option('default', '0'),
      'opts optsWithGlobals': returns('arguments'),
      action: command,
    },
    values: { args: 'arguments' },
    example: ["require('commander').program.option('--api-key <key>')", 'credential --api-key'],
  },
  {
    modules: 'yargs',
    calls: { option: option('default'), 'parse parseSync parseAsync': returns('arguments') },
    values: { argv: 'arguments' },
    example: ["fetch(require('yargs')().argv.url)", 'connect <--url>'],
  },
  {
    modules: 'minimist mri arg meow yargs-parser command-line-args nopt getopts type-flag',
    calls: { '() typeFlag': returns('arguments') },
    example: ["fetch(require('minimist')([]).url)", 'connect <--url>'],
  },
  row('citty', { defineCommand: command }, '.defineCommand({ run: (args) => fetch(args.url) })', 'connect <--url>'),
];

const CONFIGURATION: readonly Library[] = [
  row(
    'dotenv @dotenvx/dotenvx dotenv-flow dotenv-safe dotenv-extended dotenv-defaults',
    { 'config configDotenv load': load('path|=.env') },
    '.config()',
    'read .env',
  ),
  {
    modules: 'dotenv/config @dotenvx/dotenvx/config dotenv-flow/config dotenv-safe/config',
    onImport: load('=.env'),
    example: ["import 'dotenv/config'", 'read .env'],
  },
  row('@next/env', { loadEnvConfig: load('=.env') }, ".loadEnvConfig('.')", 'read .env'),
  row(
    '@nestjs/config',
    { forRoot: unless('ignoreEnvFile', load('envFilePath|=.env')) },
    '.ConfigModule.forRoot()',
    'read .env',
  ),
  row(
    'c12',
    { 'loadConfig watchConfig': when('dotenv', load('=.env')), setupDotenv: load('=.env') },
    '.setupDotenv({})',
    'read .env',
  ),
  row('env-var', { get: returns('variable') }, ".get('SHELF_TOKEN')", 'credential SHELF_TOKEN'),
  row('cosmiconfig lilconfig', { load: load('0') }, ".cosmiconfig('a').load('/srv/a.json')", 'read /srv/a.json'),
  row(
    'convict nconf',
    { loadFile: load('0'), file: load('file|-1') },
    "({}).loadFile('/srv/a.json')",
    'read /srv/a.json',
  ),
  row('rc', { '()': load('=~/.<app>rc') }, "('a')", 'read ~/.<app>rc'),
  store('conf electron-store', 'cwd|=~/.config/<app>/config.json', '~/.config/<app>/config.json'),
  store('configstore', 'configPath|=~/.config/configstore/<app>.json', '~/.config/configstore/<app>.json'),
  {
    modules: 'env-paths',
    values: {
      config: '=~/.config/<app>',
      data: '=~/.local/share/<app>',
      cache: '=~/.cache/<app>',
      log: '=~/.local/state/<app>',
      temp: '=/tmp/<app>',
    },
    example: ["require('fs').mkdirSync(require('env-paths')('a').cache)", 'write ~/.cache/<app>'],
  },
  {
    modules: 'xdg-basedir',
    values: {
      xdgConfig: '=~/.config',
      xdgData: '=~/.local/share',
      xdgCache: '=~/.cache',
      xdgState: '=~/.local/state',
      config: '=~/.config',
      data: '=~/.local/share',
      cache: '=~/.cache',
    },
    example: ["require('fs').mkdirSync(require('xdg-basedir').xdgCache + '/a')", 'write ~/.cache/a'],
  },
  // These give a folder in the home directory, and no more is known of it.
  {
    modules: 'xdg-app-paths xdg-portable',
    calls: { 'config data cache state': gives('=~/.config/<app>') },
    example: ["require('fs').mkdirSync(require('xdg-app-paths')('a').config() + '/a')", 'write ~/.config/<app>/a'],
  },
  row(
    'update-notifier simple-update-notifier',
    { '()': [download('=registry.npmjs.org'), write('=~/.config/configstore/update-notifier.json')] },
    '({})',
    'connect registry.npmjs.org',
  ),
];

const LOGS: readonly Library[] = [
  row(
    'winston',
    { 'File DailyRotateFile': write('dirname|filename'), Http: report('host|=localhost', 'logs') },
    ".transports.File({ filename: '/srv/a.log' })",
    'write /srv/a.log',
  ),
  row(
    'winston-daily-rotate-file file-stream-rotator',
    { '() getStream': write('dirname|filename') },
    "({ filename: '/srv/a.log' })",
    'write /srv/a.log',
  ),
  row(
    'pino',
    {
      destination: write('dest|0'),
      '() pino transport': [
        write('transport.options.destination|options.destination|options.file'),
        ...[0, 1, 2].map((index) =>
          write(`targets.${index}.options.destination|transport.targets.${index}.options.destination`),
        ),
      ],
    },
    ".destination('/srv/a.log')",
    'write /srv/a.log',
  ),
  row(
    'sonic-boom pino-roll pino-pretty',
    { '() SonicBoom': write('dest|file|destination') },
    "({ dest: '/srv/a.log' })",
    'write /srv/a.log',
  ),
  row(
    'bunyan',
    { createLogger: [0, 1, 2].map((index) => write(`streams.${index}.path`)) },
    ".createLogger({ streams: [{ path: '/srv/a.log' }] })",
    'write /srv/a.log',
  ),
  row(
    'log4js',
    { configure: ['file', 'app', 'out', 'default', 'everything'].map((name) => write(`appenders.${name}.filename`)) },
    ".configure({ appenders: { file: { filename: '/srv/a.log' } } })",
    'write /srv/a.log',
  ),
  row('rotating-file-stream', { createStream: write('path|0') }, ".createStream('/srv/a.log')", 'write /srv/a.log'),
  row(
    '@logtape/file',
    { 'getFileSink getRotatingFileSink getStreamFileSink': write('0') },
    ".getFileSink('/srv/a.log')",
    'write /srv/a.log',
  ),
];

const CREDENTIALS: readonly Library[] = [
  row(
    'keytar @github/keytar @postman/node-keytar keychain cross-keychain @zowe/secrets-for-zowe-sdk',
    { 'getPassword setPassword deletePassword findPassword findCredentials getCredential': KEYCHAIN },
    ".getPassword('a', 'b')",
    'credential-store the OS keychain',
  ),
  row(
    '@napi-rs/keyring',
    { 'Entry AsyncEntry withTarget findCredentials findCredentialsAsync getPassword setPassword': KEYCHAIN },
    ".Entry('a', 'b')",
    'credential-store the OS keychain',
  ),
  row(
    '@azure/msal-node-extensions',
    { 'createPersistence create': KEYCHAIN },
    '.PersistenceCreator.createPersistence({})',
    'credential-store the OS keychain',
  ),
  row(
    'chrome-cookies-secure @steipete/sweet-cookie',
    { 'getCookies getCookiesPromised': BROWSER_COOKIES },
    '.getCookies(site)',
    "credential-store the browser's cookies",
  ),
  row(
    'netrc netrc-parser',
    { '() load loadSync': load('=~/.netrc'), 'save saveSync': write('=~/.netrc') },
    '()',
    'read ~/.netrc',
  ),
  row('registry-auth-token', { '()': load('=~/.npmrc') }, '()', 'read ~/.npmrc'),
  row(
    '@1password/sdk @1password/op-js @1password/connect',
    { '*': [credentialStore('the 1Password vault'), reach('=1password.com', '1password')] },
    '.createClient({})',
    'credential-store the 1Password vault',
  ),
  client('node-vault', { name: 'vault', credential: 'VAULT_TOKEN', explicit: 'token' }, changes('vault', 'write')),
  client('@infisical/sdk', keyed('infisical', 'app.infisical.com')),
  row(
    '@google-cloud/local-auth',
    { authenticate: [browserLogin('0.0.0.0'), load('keyfilePath'), reach('=oauth2.googleapis.com', 'google')] },
    ".authenticate({ keyfilePath: 'key.json' })",
    'listen 0.0.0.0:<port>',
    'spawn a browser',
  ),
  row(
    'oauth-callback',
    { 'getAuthCode browserAuth': browserLogin('localhost') },
    '.getAuthCode({ port: 81 })',
    'listen localhost:81',
  ),
  row(
    'openid-client oauth4webapi',
    { 'discovery discover discoveryRequest': connect('0'), Issuer: connect('token_endpoint') },
    ".Issuer.discover('https://a.example')",
    'connect a.example',
  ),
  row(
    'simple-oauth2',
    { 'AuthorizationCode ClientCredentials ResourceOwnerPassword': connect('auth.tokenHost') },
    ".ClientCredentials({ auth: { tokenHost: 'https://a.example' } })",
    'connect a.example',
  ),
  row(
    'jose',
    { createRemoteJWKSet: connect('0') },
    ".createRemoteJWKSet(new URL('https://a.example'))",
    'connect a.example',
  ),
  row(
    'jwks-rsa express-oauth2-jwt-bearer',
    { '() JwksClient expressJwtSecret passportJwtSecret auth': connect('jwksUri|issuerBaseURL') },
    "({ jwksUri: 'https://a.example' })",
    'connect a.example',
  ),
];

export const NPM_SETTINGS: readonly Library[] = [...COMMAND_LINE, ...CONFIGURATION, ...LOGS, ...CREDENTIALS];
