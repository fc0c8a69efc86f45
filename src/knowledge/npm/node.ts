import {
  connect,
  copy,
  evaluate,
  fact,
  list,
  listen,
  load,
  makeFolder,
  move,
  open,
  read,
  remove,
  removeTree,
  request,
  returns,
  shell,
  spawn,
  sql,
  bind,
  unless,
  when,
  write,
} from '../effects.js';
import type { Effects, Library } from '../types.js';

/** Adds the `Sync` twin of every name. */
function withSync(calls: Record<string, Effects>): Record<string, Effects> {
  return Object.fromEntries(
    Object.entries(calls).map(([names, effects]) => [`${names} ${names.replace(/\w+/g, '$&Sync')}`, effects]),
  );
}

const FILE_SYSTEM = withSync({
  'readFile createReadStream readJson readJSON readTextFile openAsBlob': read('0'),
  'readdir opendir readDir glob watch': list('0'),
  'writeFile appendFile createWriteStream truncate writeJson writeJSON outputFile outputJson ensureFile writeTextFile':
    write('0'),
  'chmod chown utimes': makeFolder('0'),
  'mkdir mkdirs mkdirp ensureDir': makeFolder('0'),
  mkdtemp: [write('=/tmp/<random>'), returns('fresh-temp')],
  unlink: remove('0'),
  'rm rmdir': [when('recursive', removeTree('0')), unless('recursive', remove('0'))],
  'remove emptyDir': removeTree('0'),
  'copyFile cp copy': copy('0', '1'),
  'symlink link ensureSymlink': write('1'),
  'rename move': move('0', '1'),
  open: open('0', '1'),
  realpath: returns('first'),
});

const LISTEN = listen('host|hostname|1|=0.0.0.0', 'port|0');
const FETCH = [request('0.url|0', '1.method|0.method', '1.body|0.body'), returns('remote')];

/** What is there without an import, in Node, Deno and Bun. */
const GLOBALS: Library = {
  modules: 'globalThis global window self',
  calls: {
    fetch: FETCH,
    'WebSocket EventSource': connect('0'),
    'XMLHttpRequest.open': request('1', '0'),
    sendBeacon: request('0', '=POST', '1'),
    Request: returns('record'),
    eval: evaluate('0', 'javascript'),
    'Function AsyncFunction': evaluate('-1', 'javascript'),
    require: returns('import'),
    URL: returns('url'),
    'String encodeURI encodeURIComponent structuredClone Object.freeze Promise.resolve Promise.all Promise.race':
      returns('first'),
    'decodeURI decodeURIComponent unescape': returns('percent'),
    atob: returns('base64'),
    'Buffer.from': returns('text'),
    'String.fromCharCode String.fromCodePoint': returns('char-codes'),
    'JSON.parse': returns('parse-json'),
    'Object.keys Object.getOwnPropertyNames': returns('keys'),
    'Object.values': returns('values'),
    'Object.entries': returns('entries'),
    'Object.assign': returns('assign'),
    'Object.defineProperty': returns('define'),
    'Object.fromEntries Object.create Map WeakMap': returns('record'),
    'Array.from Set FormData': returns('list'),
    'Reflect.get': returns('attribute'),
    'Reflect.apply': returns('call'),
    Promise: returns('promise'),
    'Number parseInt parseFloat Boolean': returns('first'),
  },
  example: ["fetch('https://a.example/x')", 'connect a.example'],
};

export const NODE: readonly Library[] = [
  GLOBALS,
  {
    modules: 'fs fs/promises fs-extra graceful-fs',
    calls: FILE_SYSTEM,
    example: ["require('fs').rmSync('/srv/old', { recursive: true })", 'delete /srv/old'],
  },
  {
    modules: 'path path/posix path/win32 pathe',
    calls: {
      join: returns('join-path'),
      resolve: returns('resolve-path'),
      'normalize toNamespacedPath': returns('first'),
      dirname: returns('dirname'),
      'basename extname': returns('basename'),
    },
    values: { sep: '=/' },
    example: ["require('fs').readFileSync(require('path').join('/etc', 'hosts'))", 'read /etc/hosts'],
  },
  {
    modules: 'os',
    calls: { homedir: returns('home'), tmpdir: returns('temp-folder') },
    values: { EOL: '=\n', devNull: '=/dev/null' },
    example: ["require('fs').readFileSync(require('os').homedir() + '/.netrc')", 'read ~/.netrc'],
  },
  {
    modules: 'process',
    calls: {
      cwd: returns('cwd'),
      loadEnvFile: load('0|=.env'),
      'setuid seteuid setgid': fact('escalate', '=setuid'),
      getBuiltinModule: returns('import'),
      'dlopen binding': evaluate('=native code'),
      execve: spawn(['0', '1']),
    },
    values: { env: 'environment', argv: 'arguments', execPath: '=node', stdin: 'input' },
    example: ['process.env.SHELF_TOKEN', 'credential SHELF_TOKEN'],
  },
  {
    modules: 'child_process',
    calls: {
      'exec execSync': shell('0'),
      'spawn spawnSync execFile execFileSync': spawn(['0', '1'], 'shell'),
      fork: spawn(['=node', '0', '1']),
    },
    example: ["require('child_process').execFile('sudo', ['id'])", 'escalate sudo'],
  },
  {
    modules: 'http https http2',
    calls: {
      'request get': [request('0.hostname|0.host|0', 'method'), returns('remote')],
      connect: connect('0'),
      listen: LISTEN,
    },
    example: ["require('http').createServer().listen(80, '127.0.0.1')", 'listen 127.0.0.1:80'],
  },
  {
    modules: 'net tls',
    calls: {
      'connect createConnection': [unless('path', connect('host|1|=localhost')), when('path', load('path'))],
      listen: LISTEN,
    },
    example: ["require('net').connect(25, 'mail.example')", 'connect mail.example'],
  },
  {
    modules: 'dgram',
    calls: { bind: listen('address|1|=0.0.0.0', 'port|0'), send: connect('4|2') },
    example: ["require('dgram').createSocket('udp4').bind(53)", 'listen 0.0.0.0:53'],
  },
  {
    modules: 'dns dns/promises',
    calls: { 'lookup resolve resolve4 resolve6 resolveTxt resolveMx resolveNs resolveCname resolveAny': connect('0') },
    example: ["require('dns').resolveTxt('zone.example')", 'connect zone.example'],
  },
  {
    modules: 'vm',
    calls: {
      'Script SourceTextModule compileFunction runInContext runInNewContext runInThisContext': evaluate(
        '0',
        'javascript',
      ),
    },
    example: ["require('vm').runInNewContext('1')", 'evaluate 1'],
  },
  {
    modules: 'worker_threads',
    calls: { Worker: when('eval', evaluate('0', 'javascript')) },
    example: ["new (require('worker_threads').Worker)('1', { eval: true })", 'evaluate 1'],
  },
  {
    modules: 'inspector',
    calls: { open: listen('1|=127.0.0.1', '0|=9229') },
    example: ["require('inspector').open()", 'listen 127.0.0.1:9229'],
  },
  {
    modules: 'sqlite bun:sqlite better-sqlite3 sqlite3',
    calls: { '() Database DatabaseSync': [load('0'), bind('0')], 'exec prepare run all query': sql('0') },
    example: ["new (require('better-sqlite3'))('/srv/a.db').exec('DROP TABLE t')", 'write /srv/a.db'],
  },
  {
    modules: 'util',
    calls: {
      'promisify callbackify deprecate': returns('first'),
      format: returns('format'),
      parseArgs: returns('arguments'),
    },
    example: ["require('util').promisify(require('child_process').exec)('id')", 'shell id'],
  },
  {
    modules: 'url',
    calls: { 'URL parse': returns('url'), 'fileURLToPath pathToFileURL format': returns('first') },
    example: ["fetch(new (require('url').URL)('/x', 'https://a.example'))", 'connect a.example'],
  },
  {
    modules: 'module',
    calls: { createRequire: returns('importer') },
    example: ["require('module').createRequire(__filename)('fs').unlinkSync('a')", 'delete a'],
  },
  {
    modules: 'readline readline/promises',
    calls: { 'createInterface question': returns('input') },
    example: ["require('readline').createInterface().on('line', (line) => fetch(line))", 'connect <input>'],
  },
  {
    modules: 'Bun bun',
    calls: {
      file: read('0'),
      write: write('0'),
      'spawn spawnSync': spawn(['cmd|0']),
      $: shell('0'),
      'serve listen': listen('hostname|=0.0.0.0', 'port'),
      connect: connect('hostname'),
    },
    values: { env: 'environment', argv: 'arguments' },
    example: ["Bun.write('/srv/a', '')", 'write /srv/a'],
  },
  {
    modules: 'Deno',
    calls: {
      ...FILE_SYSTEM,
      'remove removeSync': [when('recursive', removeTree('0')), unless('recursive', remove('0'))],
      'Command run': spawn(['cmd|0', 'args']),
      'serve listen': listen('hostname|=0.0.0.0', 'port'),
      connect: connect('hostname'),
    },
    values: { env: 'environment', args: 'arguments' },
    example: ["new Deno.Command('sudo', { args: ['id'] })", 'escalate sudo'],
  },
];
