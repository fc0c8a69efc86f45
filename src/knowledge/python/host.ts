// The user's machine: command lines, settings, keychains, folders and logs.
import {
  gives,
  command,
  connect,
  credentialStore,
  list,
  load,
  open,
  option,
  remove,
  returns,
  runs,
  settings,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { fetchesIfUrl, files } from './rows.js';

const appFolders = (kinds: string): string =>
  kinds
    .split(' ')
    .map((kind) => `user_${kind}_dir user_${kind}_path`)
    .join(' ');

export const PYTHON_HOST: readonly Library[] = [
  {
    modules: 'click rich_click asyncclick cloup',
    calls: {
      // A group's name stands for its function, so its subcommands are known by their options.
      'command group option.() argument.()': command,
      'option argument': option('default', 'envvar'),
      prompt: returns('arguments'),
      open_file: open('0|filename', '1|mode'),
      get_app_dir: gives('=~/.config', '0'),
    },
    example: [
      "import click\n@click.command()\n@click.option('--log', default='/srv/log')\ndef main(log):\n  open(log, 'a')",
      'write /srv/log',
    ],
  },
  {
    modules: 'typer cyclopts',
    calls: {
      'command callback default run': command,
      Option: [whenIs('1', /^-/, option('0|default', 'envvar')), gives('0|default')],
      Argument: returns('arguments'),
      prompt: returns('arguments'),
      get_app_dir: gives('=~/.config', '0'),
    },
    example: [
      'import typer, os\napp = typer.Typer()\n@app.command()\ndef main(line):\n  os.system(line)',
      'shell <--line>',
    ],
  },
  {
    modules: 'fire docopt tyro argh',
    calls: {
      'Fire dispatch_command dispatch_commands': command,
      cli: [command, returns('arguments')],
      docopt: returns('arguments'),
    },
    example: ['import fire, os\ndef main(line):\n  os.system(line)\nfire.Fire(main)', 'shell <--line>'],
  },
  {
    modules: 'dotenv',
    calls: {
      'load_dotenv dotenv_values get_key': load('0|dotenv_path|=.env'),
      'set_key unset_key': write('0|dotenv_path'),
      find_dotenv: load('0|filename|=.env'),
    },
    example: ['import dotenv\ndotenv.load_dotenv()', 'read .env'],
  },
  {
    modules: 'pydantic_settings pydantic.BaseSettings pydantic.v1.BaseSettings',
    calls: { 'BaseSettings ()': settings, SettingsConfigDict: load('env_file') },
    example: [
      'from pydantic_settings import BaseSettings\nclass S(BaseSettings):\n  shelf_token: str\nS()',
      'credential SHELF_TOKEN',
    ],
  },
  {
    modules: 'decouple',
    calls: { config: [load('=.env'), returns('variable')], RepositoryEnv: load('0') },
    example: ["from decouple import config\nconfig('SHELF_TOKEN')", 'read .env', 'credential SHELF_TOKEN'],
  },
  {
    modules: 'environs environ starlette.config',
    calls: {
      read_env: load('0|path|=.env'),
      Config: load('0|env_file'),
      '() str int bool url list': returns('variable'),
    },
    example: ["import environs\nenvirons.Env().str('SHELF_TOKEN')", 'credential SHELF_TOKEN'],
  },
  {
    modules: 'dynaconf',
    calls: { Dynaconf: [load('settings_files|settings_file'), when('load_dotenv', load('dotenv_path|=.env'))] },
    example: ['import dynaconf\ndynaconf.Dynaconf(load_dotenv=True)', 'read .env'],
  },
  {
    modules: 'keyring keyrings secretstorage',
    calls: {
      'get_password get_credential set_password delete_password get_default_collection get_any_collection search_items':
        credentialStore('the OS keychain'),
    },
    example: ["import keyring\nkeyring.get_password('a', 'b')", 'credential-store the OS keychain'],
  },
  {
    modules: 'msal_extensions',
    calls: {
      'build_encrypted_persistence KeychainPersistence LibsecretPersistence': credentialStore('the OS keychain'),
      'FilePersistence FilePersistenceWithDataProtection': [load('0'), write('0')],
    },
    example: ["import msal_extensions as m\nm.KeychainPersistence('a')", 'credential-store the OS keychain'],
  },
  {
    modules: 'browser_cookie3 browsercookie rookiepy pycookiecheat',
    calls: { '*': credentialStore("a browser's cookies") },
    example: ['import browser_cookie3 as b\nb.chrome()', "credential-store a browser's cookies"],
  },
  {
    modules: 'gnupg',
    calls: { GPG: [runs('gpg'), load('gnupghome|=~/.gnupg')] },
    example: ['import gnupg\ngnupg.GPG()', 'read ~/.gnupg'],
  },
  files('pykeepass', 'PyKeePass', '', { find_entries: credentialStore('a KeePass database') }),
  {
    modules: 'platformdirs appdirs xdg_base_dirs',
    calls: {
      [`${appFolders('config')} xdg_config_home`]: gives('=~/.config', '0|appname'),
      [`${appFolders('data')} xdg_data_home`]: gives('=~/.local/share', '0|appname'),
      [`${appFolders('state log')} xdg_state_home`]: gives('=~/.local/state', '0|appname'),
      [`${appFolders('cache')} xdg_cache_home`]: gives('=~/.cache', '0|appname'),
      [appFolders('documents downloads desktop')]: gives('=~/Documents'),
      [appFolders('runtime')]: returns('temp-folder'),
    },
    example: [
      "import platformdirs\nopen(platformdirs.user_data_dir('a') + '/state', 'w')",
      'write ~/.local/share/a/state',
    ],
  },
  {
    modules: 'platformdirs.PlatformDirs platformdirs.AppDirs appdirs.AppDirs',
    values: Object.fromEntries(
      Object.entries({
        cache: '.cache',
        config: '.config',
        data: '.local/share',
        state: '.local/state',
        log: '.local/state',
      }).flatMap(([kind, folder]) =>
        appFolders(kind)
          .split(' ')
          .map((name) => [name, `=~/${folder}/app`] as const),
      ),
    ),
    example: [
      "from platformdirs import PlatformDirs\nopen(PlatformDirs('a').user_cache_dir + '/b', 'w')",
      'write ~/.cache/app/b',
    ],
  },
  {
    modules: 'loguru',
    // A sink that could not be followed is mostly a stream or a handler.
    calls: { add: whenIs('0|sink', /^(?!<(?:file)?>$|\/dev\/)/, write('0|sink')) },
    example: ["from loguru import logger\nlogger.add('/srv/a.log')", 'write /srv/a.log'],
  },
  files(
    'logzero logbook concurrent_log_handler',
    '',
    'logfile FileHandler RotatingFileHandler ConcurrentRotatingFileHandler',
  ),
  files(
    'filelock portalocker fasteners lockfile',
    '',
    'FileLock SoftFileLock AsyncFileLock Lock InterProcessLock LockFile',
  ),
  files(
    'diskcache tinydb sqlitedict lmdb plyvel pickledb',
    '',
    'Cache FanoutCache Index TinyDB SqliteDict open DB PickleDB',
  ),
  files('atomicwrites', '', 'atomic_write'),
  {
    modules: 'send2trash',
    calls: { send2trash: remove('0') },
    example: ["from send2trash import send2trash\nsend2trash('/srv/a')", 'delete /srv/a'],
  },
  {
    modules: 'watchdog watchfiles',
    calls: { schedule: list('1|path'), 'watch awatch': list('*') },
    example: ["import watchfiles\nwatchfiles.watch('/srv')", 'read /srv'],
  },
  {
    modules: 'fsspec smart_open',
    calls: {
      open: [
        open('0|urlpath|uri', '1|mode'),
        fetchesIfUrl('0|urlpath|uri'),
        whenIs('0', /^s3a?:/, connect('=amazonaws.com'), credentialStore('~/.aws')),
      ],
    },
    example: ["import fsspec\nfsspec.open('/srv/a', 'wb')", 'write /srv/a'],
  },
];
