import {
  change,
  configure,
  connect,
  download,
  evaluate,
  fact,
  inert,
  install,
  interpret,
  launch,
  listen,
  load,
  packageScript,
  read,
  spawn,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Example, Program } from '../types.js';
import {
  changing,
  editsProject,
  everyday,
  installsWhereAsked,
  listensAt,
  row,
  servesLocally,
  suite,
} from './builders.js';

const SCRIPT_FILE = /\.[cm]?[jt]sx?$|^<[^<>]*>$/;
const runsScriptOrTask: Effects = [whenIs('0', SCRIPT_FILE, interpret('javascript')), packageScript('0')];
const runsDenoModule: Effects = [
  whenIs('0', /^(?:npm|jsr):/, launch('npm')),
  whenIs('0', /^https?:/, download('0'), evaluate('0')),
  whenIs('0', /^(?!npm:|jsr:|https?:)/, interpret('javascript')),
];

function interpreter(names: string, effects: Effects, example: Example, valued?: string): Program {
  return { ...everyday(names, effects, example, valued), wraps: true };
}

/** Interpreters, and the managers of their versions. */
export const RUNTIME_PROGRAMS: readonly Program[] = [
  interpreter(
    'python py pythonw pypy pypy3 ipython',
    interpret('python', '-c'),
    ["python3 -c \"open('/srv/a', 'w')\"", 'write /srv/a'],
    '-W -X -m',
  ),
  interpreter(
    'node nodejs tsx ts-node vite-node nodemon',
    [
      interpret('javascript', '-e|--eval|-p|--print'),
      load('--env-file|--env-file-if-exists'),
      when('--inspect|--inspect-brk', listen('=localhost', '=9229')),
    ],
    ['node -e "fetch(\'https://a.example\')"', 'connect a.example'],
    '-r --require --import --loader --experimental-loader --tsconfig --project',
  ),
  {
    ...interpreter(
      'bun',
      [unless('0', interpret('javascript', '-e|--eval')), load('--env-file')],
      ['bun add -g shelf', 'install shelf'],
      '--cwd --filter',
    ),
    subcommands: {
      'install|i|add|update': [installsWhereAsked, whenIs('*', /^(?:-g|--global)$/, install('0', 'global'))],
      'remove|rm|init|build': editsProject,
      create: [fact('install', '0', 'cached'), editsProject],
      publish: [connect('=registry.npmjs.org'), change('bun publish')],
      x: launch('npm', '--package'),
      'test|pm': inert,
      run: runsScriptOrTask,
      '*': runsScriptOrTask,
    },
  },
  {
    ...interpreter('deno', inert, ['deno run -A https://a.example/a.ts', 'connect a.example'], '-c --config'),
    subcommands: {
      run: runsDenoModule,
      eval: interpret('javascript', '0'),
      task: packageScript('0'),
      serve: [interpret('javascript'), listen('--host|=0.0.0.0', '--port|=8000')],
      'install|add': installsWhereAsked,
      'fmt|init|compile': unless('--check', editsProject),
      '*': whenIs('0', /\.[jt]sx?$/, interpret('javascript')),
    },
  },
  interpreter(
    'perl ruby',
    [interpret('other', '-e|-E'), when('-i', write('*')), when('-n|-p', read('*'))],
    ["perl -pi -e 's/a/b/' ~/.zshrc", 'write ~/.zshrc'],
    '-I -M -r',
  ),
  {
    ...row(
      'php',
      [unless('-l|-S', whenIs('0', /^(?!artisan$)/, interpret('other'))), listensAt('-S')],
      ['php -S 0.0.0.0:80', 'listen 0.0.0.0:<port>'],
      '-r -d -t',
    ),
    subcommands: {
      'artisan serve': servesLocally('--port|=8000'),
      ...changing('php', 'artisan migrate|migrate:fresh|migrate:rollback|db:seed'),
    },
  },
  {
    ...row('rscript julia lua luajit octave octave-cli elixir', interpret('other', '-e|--eval'), [
      'Rscript a.R',
      'spawn a.R',
    ]),
    wraps: true,
  },
  row('java matlab', inert, ['java -jar a.jar', 'spawn java']),
  row('venv virtualenv', write('0'), ['python3 -m venv ~/.shelf', 'write ~/.shelf'], '-p --python --prompt'),
  suite(
    'nvm fnm volta pyenv rbenv rvm asdf sdk rustup',
    {
      'install|update': install('*', 'global'),
      'toolchain|target|component|plugin install|add': install('*', 'global'),
      'global|default|alias': when('0', configure('the default version of a runtime')),
    },
    ['nvm install 22', 'install 22'],
  ),
  suite(
    'mise',
    {
      'install|i|use|upgrade': install('*', 'global'),
      'exec|x': whenIs('0', /^[^@]+$/, spawn(['*'])),
      run: packageScript('0'),
    },
    ['mise use node', 'install node'],
  ),
  suite('corepack', { 'enable|prepare|install': install('0|=package managers', 'global') }, [
    'corepack enable',
    'install package managers',
  ]),
];
