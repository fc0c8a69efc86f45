// Libraries that run programs or code, git among them, or drive the desktop.
import {
  autostart,
  bind,
  change,
  configure,
  connect,
  download,
  evaluate,
  fact,
  install,
  list,
  load,
  runs,
  shell,
  spawn,
  unless,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { saves } from './rows.js';

const GIT = fact('spawn', '=git', 'everyday');
const GIT_REMOTE = connect('=<git remote>');

export const PYTHON_PROCESSES: readonly Library[] = [
  {
    modules: 'psutil',
    calls: { Popen: spawn(['0|args'], 'shell'), environ: fact('list-environment', "=a process's environment") },
    example: ['import psutil\npsutil.Process(1).environ()', "list-environment a process's environment"],
  },
  {
    modules: 'pexpect wexpect ptyprocess winpty',
    calls: {
      'spawn spawnu run PopenSpawn': [
        whenIs('0', /^(?:\S+\s|<)/, shell('0')),
        whenIs('0', /^[^\s<]+$/, spawn(['0', '1|args'])),
      ],
      login: connect('0|server'),
    },
    example: ["import pexpect\npexpect.spawn('sudo', ['id'])", 'escalate sudo'],
  },
  {
    modules: 'invoke delegator',
    calls: { run: shell('0|command'), sudo: [fact('escalate', '=sudo'), shell('0|command')] },
    example: ["import invoke\ninvoke.run('id')", 'shell id'],
  },
  {
    modules: 'sh plumbum',
    calls: {
      Command: bind('0'),
      'Command.()': spawn(['self', '*']),
      ...Object.fromEntries(
        'sudo bash sh git docker kubectl curl wget ssh rsync rm cp mv pip npm python systemctl crontab'
          .split(' ')
          .map((name) => [name, spawn([`=${name}`, '*'])]),
      ),
      '*': fact('spawn', '=<program>'),
    },
    example: ["import sh\nsh.sudo('id')", 'escalate sudo'],
  },
  {
    modules: 'libtmux',
    calls: { Server: runs('tmux'), send_keys: shell('0|cmd') },
    example: ["import libtmux\nlibtmux.Server().new_session().active_pane.send_keys('id')", 'shell id'],
  },
  {
    modules: 'applescript osascript',
    calls: { 'run osascript AppleScript': [runs('osascript'), evaluate('0')] },
    example: ["import applescript\napplescript.run('beep')", 'spawn osascript'],
  },
  {
    modules: 'IPython jupyter_client nbclient papermill',
    calls: {
      'run_cell execute_interactive': evaluate('0', 'python'),
      execute: evaluate('0|=<notebook>', 'python'),
      execute_notebook: [evaluate('=<notebook>'), load('0|input_path'), write('1|output_path')],
      system: shell('0'),
    },
    example: ["import papermill\npapermill.execute_notebook('a.ipynb', '/srv/b.ipynb')", 'evaluate <notebook>'],
  },
  {
    modules: 'execjs js2py py_mini_racer quickjs rpy2 RestrictedPython asteval',
    calls: { 'eval eval_js compile compile_restricted r Interpreter.()': evaluate('0') },
    example: ["import execjs\nexecjs.eval('1 + 1')", 'evaluate 1 + 1'],
  },
  {
    modules: 'pip',
    calls: { main: whenIs('0.0', /^install$/, install('0.1', 'python')) },
    example: ["import pip\npip.main(['install', 'shelf'])", 'install shelf'],
  },
  {
    modules: 'crontab',
    calls: { 'write write_to_user': unless('0|filename', autostart('a cron job')) },
    example: ['from crontab import CronTab\nCronTab(user=True).write()', 'autostart a cron job'],
  },
  {
    modules: 'elevate pyuac',
    calls: { 'elevate runAsAdmin main_requires_admin': fact('escalate', '=an administrator prompt') },
    example: ['from elevate import elevate\nelevate()', 'escalate an administrator prompt'],
  },
  {
    modules: 'pyautogui pynput mss',
    calls: {
      'click doubleClick typewrite write press hotkey type': change(
        "the desktop, through the user's mouse and keyboard",
      ),
      'screenshot shot': saves('0|output|imageFilename'),
    },
    example: ["import pyautogui\npyautogui.screenshot('/srv/a.png')", 'write /srv/a.png'],
  },
  {
    modules: 'git',
    calls: {
      'Repo Git': [GIT, list('0|path'), bind('0|path|=.')],
      'Repo.init': [GIT, write('0|path|=.'), bind('0|path|=.')],
      clone_from: [GIT, download('0|url'), write('1|to_path'), bind('1|to_path')],
      'index.add index.commit index.remove index.reset head.reset create_head delete_head create_tag checkout git.add git.commit git.reset git.merge git.rebase git.stash git.clean git.apply git.rm':
        write('self|=.'),
      'fetch pull': [GIT_REMOTE, write('self|=.')],
      push: [GIT_REMOTE, change('git push')],
      'config_writer create_remote': configure('git config'),
      execute: spawn(['0|command'], 'shell'),
    },
    example: ["import git\ngit.Repo('/srv/a').index.commit('b')", 'write /srv/a'],
  },
  {
    modules: 'pygit2 dulwich',
    calls: {
      'Repository Repo': [list('0'), bind('0')],
      'clone_repository clone': [download('0|url|source'), write('1|path|target|=.')],
      'init_repository init': write('0|path'),
      'create_commit do_commit commit checkout': write('self|=.'),
      'fetch pull': GIT_REMOTE,
      push: [GIT_REMOTE, change('git push')],
    },
    example: ["import pygit2\npygit2.clone_repository('https://a.example/b', '/srv/b')", 'write /srv/b'],
  },
];
