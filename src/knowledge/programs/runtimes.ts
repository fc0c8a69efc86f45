import { install, interpret, launch, packageScript, spawn, unless, when } from '../effects.js';
import type { Program } from '../types.js';

const GLOBAL = '-g|--global';

/** Interpreters and package managers. */
export const RUNTIME_PROGRAMS: readonly Program[] = [
  {
    names: 'python py',
    standing: 'everyday',
    wraps: true,
    valued: '-W -X -m',
    effects: interpret('python', '-c'),
    example: ["python3 -c \"open('/srv/a', 'w')\"", 'write /srv/a'],
  },
  {
    names: 'node nodejs tsx ts-node',
    standing: 'everyday',
    wraps: true,
    valued: '-r --require --import --loader',
    effects: interpret('javascript', '-e|--eval|-p|--print'),
    example: ['node -e "fetch(\'https://a.example\')"', 'connect a.example'],
  },
  {
    names: 'npx bunx pnpx',
    wraps: true,
    effects: launch('npm', '-p|--package'),
    example: ['npx -y shelf', 'install shelf'],
  },
  {
    names: 'uvx',
    wraps: true,
    valued: '--with --python',
    effects: launch('pypi', '--from'),
    example: ['uvx shelf', 'install shelf'],
  },
  {
    names: 'npm pnpm yarn',
    valued: '--prefix -w --filter',
    subcommands: {
      'install|i|add|ci|update': [when(GLOBAL, install('*', 'global')), unless(GLOBAL, install('*', 'project'))],
      'run|run-script': packageScript('0'),
      'exec|dlx': launch('npm'),
      '*': packageScript('0'),
    },
    example: ['npm i -g shelf', 'install shelf'],
  },
  {
    names: 'pip',
    valued: '-r -e',
    subcommands: { install: install('*', 'python') },
    example: ['pip install shelf', 'install shelf'],
  },
  {
    names: 'uv',
    wraps: true,
    valued: '--with --python --directory --project',
    subcommands: {
      run: spawn(['*']),
      'add|sync': install('*', 'project'),
      'pip install': install('*', 'project'),
      'tool install': install('*', 'global'),
    },
    example: ['uv run sudo id', 'escalate sudo'],
  },
  {
    names: 'brew',
    subcommands: { 'install|upgrade': install('*', 'global') },
    example: ['brew install shelf', 'install shelf'],
  },
  {
    names: 'apt apt-get',
    subcommands: { install: install('*', 'system') },
    example: ['apt-get install -y shelf', 'install shelf'],
  },
];
