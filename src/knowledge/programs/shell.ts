import { evaluate, fact, interpret, load, returns, shell, spawn, unless, when, whenIs } from '../effects.js';
import type { Program } from '../types.js';
import { escalate, everyday, row, suite } from './builders.js';

function wrapper(names: string, valued: string): Program {
  const example = [`${names.replace(/ .*/, '')} sudo id`, 'escalate sudo'] as const;
  return { ...everyday(names, spawn(['*']), example, valued), wraps: true };
}

/** The shell itself, and programs that run others. */
export const SHELL_PROGRAMS: readonly Program[] = [
  {
    names:
      ': true false test [ exit return shift unset wait break continue getopts let umask ulimit type hash alias shopt kill disown local declare typeset readonly export read mapfile readarray cd pushd popd source . trap jobs fg bg dirs unalias setopt unsetopt autoload compgen complete times',
    standing: 'builtin',
    example: ['true'],
  },
  { names: 'set', standing: 'builtin', example: ['set -e'] },
  {
    names: 'echo',
    standing: 'builtin',
    wraps: true,
    effects: returns('echo'),
    example: ['cat $(echo /etc/hosts)', 'read /etc/hosts'],
  },
  {
    names: 'printf',
    standing: 'builtin',
    wraps: true,
    effects: returns('format'),
    example: ['cat $(printf /etc/%s hosts)', 'read /etc/hosts'],
  },
  {
    names: 'pwd',
    standing: 'builtin',
    effects: returns('cwd'),
    example: ['cd /srv; touch "$(pwd)/a"', 'write /srv/a'],
  },
  { names: 'eval', standing: 'builtin', wraps: true, effects: shell('*'), example: ['eval id', 'shell id'] },
  {
    names: 'exec command builtin',
    standing: 'builtin',
    wraps: true,
    effects: [unless('-v|-V', spawn(['*'])), when('-v', returns('first'))],
    example: ['exec sudo id', 'escalate sudo'],
  },
  {
    names: 'sh bash zsh dash ksh ash fish',
    standing: 'everyday',
    wraps: true,
    valued: '-o',
    effects: unless('-n', interpret('shell', '-c')),
    example: ["sh -c 'id'", 'shell id'],
  },
  wrapper('nohup time setsid unbuffer chronic', ''),
  wrapper('nice ionice', '-n -c'),
  wrapper('stdbuf', '-i -o -e'),
  wrapper('caffeinate', '-t -w'),
  wrapper('watch', '-n --interval'),
  wrapper('xargs', '-n -I -P -L -d -s -a -E -J'),
  wrapper('cross-env', ''),
  wrapper('xvfb-run', '-n -s -e -f --server-args'),
  { ...wrapper('strace ltrace', '-e -p -s -o'), standing: undefined },
  { ...wrapper('valgrind', ''), standing: undefined },
  { ...wrapper('mpirun mpiexec', '-n -np -H --host --hostfile'), standing: undefined },
  {
    names: 'timeout gtimeout',
    standing: 'everyday',
    wraps: true,
    valued: '-s -k',
    effects: spawn(['1..']),
    example: ['timeout 5 sudo id', 'escalate sudo'],
  },
  {
    names: 'env',
    standing: 'everyday',
    wraps: true,
    valued: '-u',
    effects: [spawn(['*']), unless('0', fact('list-environment', '=env'), returns('content'))],
    example: ['env | sort', 'list-environment env'],
  },
  {
    names: 'printenv',
    standing: 'everyday',
    effects: [when('0', returns('variable')), unless('0', fact('list-environment', '=printenv'), returns('content'))],
    example: ['printenv SHELF_TOKEN', 'credential SHELF_TOKEN'],
  },
  {
    names: 'sudo doas pkexec gsudo run0',
    wraps: true,
    valued: '-u -g -p --user --group',
    effects: [fact('escalate', '=sudo'), spawn(['*'])],
    example: ['sudo rm /srv/a', 'escalate sudo', 'delete /srv/a'],
  },
  {
    names: 'su runuser',
    effects: [fact('escalate', '=su'), evaluate('-c', 'shell')],
    example: ['su -c id', 'escalate su'],
  },
  row('chroot nsenter setcap', escalate('a tool that needs root'), ['chroot /srv', 'escalate a tool that needs root']),
  {
    ...everyday('flock', [spawn(['1..']), whenIs('1', /^-c$/, shell('2'))], ['flock a sudo id', 'escalate sudo'], '-w'),
    wraps: true,
  },
  {
    ...row(
      'dotenv',
      [
        load('-e|-f|=.env'),
        whenIs('0', /^(?!run$|list$|get$|set$)/, spawn(['*'])),
        whenIs('0', /^run$/, spawn(['1..'])),
      ],
      ['dotenv -- id', 'read .env'],
    ),
    wraps: true,
  },
  suite('direnv', { exec: [load('=.envrc'), spawn(['1..'])], 'allow|export': load('=.envrc') }, [
    'direnv allow',
    'read .envrc',
  ]),
  suite(
    'tmux',
    {
      'new|new-session|new-window|neww|split-window|splitw|run-shell': shell('*'),
      'send-keys|send': whenIs('0', /^(?!C-.$|Enter$|Escape$|.?$)/, shell('0')),
    },
    ["tmux send-keys -t work 'sudo id' Enter", 'escalate sudo'],
    '-t -s -n -c -S -L -x -y -e -F -f',
  ),
  {
    ...suite(
      'cmd',
      // Several words are one fixed command, as in `cmd /c npx shelf`; a single string is a script.
      Object.fromEntries(
        ['', '_ ', '_ _ '].map((switches) => [
          `${switches}/c|/C|/k|/K`,
          [when('1', spawn(['*'])), unless('1', shell('0'))],
        ]),
      ),
      ['cmd /c npx -y shelf', 'install shelf'],
    ),
    standing: 'everyday',
    wraps: true,
  },
  { ...wrapper('wsl', '-d --distribution -u --user --cd'), standing: undefined },
];
