// The standard libraries of Node, Bun and Deno.
import {
  bind,
  connect,
  copy,
  credentialStore,
  evaluate,
  fact,
  inert,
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
  temp,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { LISTEN, row, withSync } from './builders.js';

const FILE_SYSTEM = withSync({
  'readFile createReadStream readJson readJSON readTextFile openAsBlob': read('0'),
  'readdir opendir readDir glob watch watchFile watchFs': list('0'),
  'writeFile appendFile createWriteStream truncate writeJson writeJSON outputFile outputJson ensureFile createFile outputJSON writeTextFile':
    write('0'),
  'chmod chown utimes lchmod lchown lutimes utime': makeFolder('0'),
  'mkdir mkdirs mkdirp ensureDir': makeFolder('0'),
  mkdtempDisposable: temp(true),
  'mkdtemp makeTempDir makeTempFile': [write('=/tmp/<random>'), returns('fresh-temp')],
  unlink: remove('0'),
  'rm rmdir': [when('recursive', removeTree('0')), unless('recursive', remove('0'))],
  'remove emptyDir emptydir': removeTree('0'),
  'copyFile cp copy': copy('0', '1'),
  'symlink link ensureSymlink createSymlink ensureLink createLink': write('1'),
  'rename move': move('0', '1'),
  open: open('0', '1'),
  'realpath realPath': returns('first'),
});

const FETCH = [request('0.url|0', '1.method|0.method', '1.body|0.body'), returns('remote')];

/** What is there without an import, in Node, Deno and Bun. */
const GLOBALS: Library = {
  modules: 'globalThis global window self',
  calls: {
    fetch: FETCH,
    'WebSocket WebSocketStream WebTransport EventSource importScripts': connect('0'),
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
    modules: 'fs fs/promises fs-extra graceful-fs original-fs mz/fs zx.fs',
    calls: FILE_SYSTEM,
    example: ["require('fs').rmSync('/srv/old', { recursive: true })", 'delete /srv/old'],
  },
  {
    modules: 'path path/posix path/win32 pathe upath path-browserify zx.path',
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
    modules: 'os zx.os',
    calls: { homedir: returns('home'), tmpdir: returns('temp-folder') },
    values: { EOL: '=\n', devNull: '=/dev/null' },
    example: ["require('fs').readFileSync(require('os').homedir() + '/.netrc')", 'read ~/.netrc'],
  },
  {
    modules: 'os.userInfo',
    values: { homedir: 'home' },
    example: ["require('fs').readFileSync(require('os').userInfo().homedir + '/.netrc')", 'read ~/.netrc'],
  },
  {
    modules: 'process',
    calls: {
      cwd: returns('cwd'),
      loadEnvFile: load('0|=.env'),
      'setuid seteuid setgid setegid setgroups initgroups': fact('escalate', '=setuid'),
      getBuiltinModule: returns('import'),
      'dlopen binding': evaluate('=native code'),
      writeReport: [write('0|=report.json'), fact('list-environment', '=a diagnostic report')],
      execve: spawn(['0', '1']),
    },
    values: { env: 'environment', argv: 'arguments', execPath: '=node', stdin: 'input' },
    example: ['process.env.SHELF_TOKEN', 'credential SHELF_TOKEN'],
  },
  {
    modules: 'child_process mz/child_process child-process-promise promisify-child-process',
    calls: {
      'exec execSync': shell('0'),
      'spawn spawnSync execFile execFileSync': spawn(['0', '1'], 'shell'),
      fork: spawn(['=node', '0', '1']),
    },
    example: ["require('child_process').execFile('sudo', ['id'])", 'escalate sudo'],
  },
  {
    modules: 'http https http2 follow-redirects',
    calls: {
      'request get ClientRequest': [request('0.hostname|0.host|0', 'method'), load('socketPath'), returns('remote')],
      connect: connect('0'),
      listen: LISTEN,
    },
    example: ["require('http').createServer().listen(80, '127.0.0.1')", 'listen 127.0.0.1:80'],
  },
  {
    modules: 'net tls',
    calls: {
      'connect createConnection': [
        whenIs('port|0', /^(?![/~\\]|.*\.sock$)/, connect('host|1|=localhost')),
        load('path'),
        whenIs('0', /^[/~\\]|\.sock$/, load('0')),
      ],
      listen: LISTEN,
    },
    example: ["require('net').connect(25, 'mail.example')", 'connect mail.example'],
  },
  {
    modules: 'dgram',
    calls: { bind: listen('address|1|=0.0.0.0', 'port|0'), send: connect('4|2'), connect: connect('1|=localhost') },
    example: ["require('dgram').createSocket('udp4').bind(53)", 'listen 0.0.0.0:53'],
  },
  {
    modules: 'dns dns/promises',
    calls: {
      'lookup lookupService reverse resolve resolve4 resolve6 resolveAny setServers': connect('0'),
      'resolveTxt resolveMx resolveNs resolveCname resolveSrv resolveSoa resolveCaa resolvePtr resolveNaptr':
        connect('0'),
    },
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
    modules: 'inspector inspector/promises',
    calls: { open: listen('1|=127.0.0.1', '0|=9229') },
    example: ["require('inspector').open()", 'listen 127.0.0.1:9229'],
  },
  row('v8', { writeHeapSnapshot: write('0|=Heap.heapsnapshot') }, ".writeHeapSnapshot('/srv/h')", 'write /srv/h'),
  row('repl', { 'start REPLServer': evaluate('=<any code>') }, '.start()', 'evaluate <any-code>'),
  row('cluster', { fork: fact('spawn', '=node', 'everyday') }, '.fork()', 'spawn node'),
  row('trace_events', { enable: write('=node_trace.log') }, '.createTracing({}).enable()', 'write node_trace.log'),
  row('wasi', { 'start initialize': evaluate('=WebAssembly') }, '.WASI({}).start(instance)', 'evaluate WebAssembly'),
  {
    modules: 'util sys',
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
      file: [load('0'), bind('0')],
      'file.text file.json file.bytes file.arrayBuffer file.stream': returns('content'),
      'file.write file.writer': write('self'),
      'file.delete file.unlink': remove('self'),
      write: write('0'),
      'writer.write stdout.write stderr.write stdin.write': inert,
      'secrets.get secrets.set secrets.delete': credentialStore('the OS keychain'),
      'sql unsafe': [connect('=<database>'), sql('0')],
      udpSocket: listen('hostname|=0.0.0.0', 'port'),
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
      create: write('0'),
      dlopen: evaluate('=native code'),
      cwd: returns('cwd'),
      'Command run': spawn(['cmd|0', 'args']),
      'serve listen listenTls listenDatagram': listen('hostname|=0.0.0.0', 'port'),
      'connect connectTls': connect('hostname'),
    },
    values: { env: 'environment', args: 'arguments' },
    example: ["new Deno.Command('sudo', { args: ['id'] })", 'escalate sudo'],
  },
];
