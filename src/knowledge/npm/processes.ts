// Packages that start programs, evaluate code or drive the desktop.
import {
  autostart,
  configure,
  connect,
  copy,
  credentialStore,
  download,
  evaluate,
  fact,
  install,
  list,
  makeFolder,
  move,
  opensBrowser,
  read,
  remove,
  removeTree,
  request,
  returns,
  runs,
  shell,
  spawn,
  temp,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effect, Library } from '../types.js';
import { row } from './builders.js';

const RUN = spawn(['0', '1'], 'shell');
/** A whole command in one string, as a tagged template gives it. Only the shell's reader can split that. */
const COMMAND_OR_ARGUMENTS = [whenIs('0', /^[\w.-]+ /, shell('0')), whenIs('0', /^(?![\w.-]+ )/, RUN)];
const AS_ROOT = [fact('escalate', '=sudo'), shell('0')];
/** The desktop's own helper, such as the clipboard or the notifier. */
const helper = (name: string): Effect => fact('spawn', `=${name}`, 'everyday');

const RUNNERS: readonly Library[] = [
  row(
    'execa',
    {
      '() execa execaSync sync': COMMAND_OR_ARGUMENTS,
      '$ $.() $.sync $.s execaCommand execaCommandSync command commandSync shell shellSync': shell('0'),
      'execaNode node': spawn(['=node', '0', '1']),
      parseCommandString: returns('split-words'),
    },
    ".execa('sudo', ['id'])",
    'escalate sudo',
  ),
  row(
    'cross-spawn nano-spawn @npmcli/promise-spawn @expo/spawn-async spawn-rx await-spawn foreground-child',
    { '() spawn sync spawnPromise foregroundChild': RUN },
    "('sudo', ['id'])",
    'escalate sudo',
  ),
  row('tinyexec', { 'x exec xSync': spawn(['0', '1'], 'nodeOptions.shell') }, ".x('sudo', ['id'])", 'escalate sudo'),
  row(
    'node-pty node-pty-prebuilt-multiarch @lydell/node-pty @homebridge/node-pty-prebuilt-multiarch bun-pty',
    {
      'spawn fork': [
        whenIs('0', /(?:^|[\\/])(?:(?:ba|z|fi|pw)?sh|powershell|cmd)(?:\.exe)?$/, fact('shell', '=a terminal')),
        spawn(['0', '1']),
      ],
    },
    ".spawn('bash', [])",
    'shell a terminal',
  ),
  {
    modules: 'zx dax dax-sh',
    calls: {
      '$ () sync': shell('0'),
      fetch: [request('0', '1.method', '1.body'), returns('remote')],
      'glob globby': list('0'),
      'tmpdir tmpfile tempdir tempfile': temp(false),
      'question stdin': returns('input'),
    },
    values: { argv: 'arguments' },
    example: ["import { $ } from 'zx'; await $`sudo id`", 'escalate sudo'],
  },
  { modules: 'zx/globals', onImport: fact('shell', '=zx'), example: ["import 'zx/globals'", 'shell zx'] },
  row(
    'shelljs',
    {
      exec: shell('0'),
      cmd: spawn(['*']),
      'cat head tail': read('-1'),
      'ls find': list('-1'),
      grep: read('-1'),
      cp: copy('-2', '-1'),
      mv: move('-2', '-1'),
      rm: [
        whenIs('0', /^-f?r/i, removeTree('1..')),
        whenIs('0', /^-f$/, remove('1..')),
        whenIs('0', /^[^-]/, remove('*')),
      ],
      'mkdir chmod': makeFolder('-1'),
      'touch ln to toEnd': write('-1'),
      sed: whenIs('0', /^-i$/, write('-1')),
      tempdir: returns('temp-folder'),
    },
    ".rm('-rf', '/srv/old')",
    'delete /srv/old',
  ),
  row('@actions/exec', { 'exec getExecOutput': COMMAND_OR_ARGUMENTS }, ".exec('sudo', ['id'])", 'escalate sudo'),
  row(
    'concurrently',
    { '() concurrently': [0, 1, 2, 3].map((index) => shell(`0.${index}.command|0.${index}`)) },
    "(['sudo id'])",
    'escalate sudo',
  ),
  row('sudo-prompt @vscode/sudo-prompt @expo/sudo-prompt', { exec: AS_ROOT }, ".exec('id')", 'escalate sudo'),
  row(
    'python-shell',
    { 'PythonShell run': spawn(['=python', '0']), runString: evaluate('0', 'python') },
    ".PythonShell.runString('1')",
    'evaluate 1',
  ),
  row(
    'node-powershell',
    { 'invoke addCommand $': evaluate('0', 'powershell') },
    ".PowerShell().invoke('Get-Date')",
    'shell Get-Date',
  ),
  row(
    'run-applescript applescript node-osascript run-jxa @jxa/run',
    {
      '() runAppleScript runAppleScriptSync execString execute runJxa runJxaSync run': [
        runs('osascript'),
        evaluate('0'),
      ],
    },
    ".runAppleScript('beep')",
    'spawn osascript',
  ),
  row(
    'nypm @antfu/install-pkg',
    {
      'addDependency addDevDependency ensureDependencyInstalled installPackage installDependencies': [
        when('global', install('0', 'global')),
        unless('global', install('0', 'project')),
      ],
    },
    ".addDependency('left-pad')",
    'install left-pad',
  ),
  row(
    'pm2',
    { start: spawn(['=node', 'script|0']), startup: autostart('a pm2 start-up service') },
    '.startup()',
    'autostart a pm2 start-up service',
  ),
  row('auto-launch', { enable: autostart('a login item') }, '({}).enable()', 'autostart a login item'),
  row(
    'node-windows node-mac node-linux',
    { install: autostart('a system service'), 'elevate sudo': AS_ROOT },
    '.Service({}).install()',
    'autostart a system service',
  ),
  row('crontab', { load: runs('crontab'), save: autostart('a cron job') }, '.load().save()', 'autostart a cron job'),
];

const EVALUATORS: readonly Library[] = [
  row(
    'vm2 isolated-vm quickjs-emscripten safe-eval eval',
    {
      '() run eval evalSync evalClosure evalClosureSync evalCode evalCodeAsync compileScript compileScriptSync VMScript':
        evaluate('0'),
    },
    ".VM().run('1')",
    'evaluate 1',
  ),
  row(
    'pyodide',
    { 'runPython runPythonAsync': evaluate('0'), 'loadPackage loadPackagesFromImports': download('=cdn.jsdelivr.net') },
    ".loadPyodide().runPython('1')",
    'evaluate 1',
  ),
  row(
    'koffi ffi-napi bun:ffi',
    { 'load Library dlopen': evaluate('=native code') },
    ".load('a.so')",
    'evaluate native code',
  ),
];

const DESKTOP: readonly Library[] = [
  row(
    'open opn opener better-opn',
    { '() open': opensBrowser, openApp: spawn(['0']) },
    "('https://a.example')",
    'spawn a browser',
  ),
  row(
    'launch-editor open-editor external-editor',
    { '() edit editAsync': fact('spawn', '=<editor>') },
    "('a.txt')",
    'spawn <editor>',
  ),
  row(
    'clipboardy copy-paste',
    { 'read readSync write writeSync copy paste': helper('the clipboard') },
    '.readSync()',
    'spawn the clipboard',
  ),
  row('node-notifier', { notify: helper('the notifier') }, ".notify('done')", 'spawn the notifier'),
  row(
    'play-sound sound-play say',
    { 'play speak': helper('an audio player'), export: write('3') },
    "().play('a.mp3')",
    'spawn an audio player',
  ),
  row(
    'screenshot-desktop',
    { '() all': [helper('a screen grabber'), write('filename')] },
    "({ filename: '/srv/a.png' })",
    'write /srv/a.png',
  ),
  row(
    'tree-kill fkill kill-port ps-list ps-tree pidtree find-process pidusage',
    { '()': helper('ps') },
    '(1)',
    'spawn ps',
  ),
  row(
    'systeminformation',
    { '*': helper('system utilities'), 'inetChecksite inetLatency': connect('0') },
    ".inetChecksite('https://a.example')",
    'connect a.example',
  ),
  row(
    'robotjs @jitsi/robotjs @nut-tree/nut-js @nut-tree-fork/nut-js',
    { 'typeString keyTap mouseClick type pressKey click leftClick': evaluate('=keyboard and mouse input') },
    ".keyTap('enter')",
    'evaluate keyboard and mouse input',
  ),
  row(
    'electron',
    {
      'openExternal openPath': opensBrowser,
      loadURL: connect('0'),
      executeJavaScript: evaluate('0'),
      setLoginItemSettings: autostart('a login item'),
      'encryptString decryptString': credentialStore('the OS keychain'),
    },
    ".BrowserWindow().loadURL('https://a.example')",
    'connect a.example',
  ),
  row(
    'vscode',
    {
      sendText: shell('0'),
      openExternal: opensBrowser,
      'fs.writeFile': write('0'),
      'fs.readFile': read('0'),
      'fs.delete': remove('0'),
      'Uri.file': returns('first'),
      'getConfiguration.update': configure('editor settings'),
    },
    ".window.createTerminal().sendText('id')",
    'shell id',
  ),
];

export const NPM_PROCESSES: readonly Library[] = [...RUNNERS, ...EVALUATORS, ...DESKTOP];
