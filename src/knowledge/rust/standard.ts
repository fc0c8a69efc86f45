import {
  bind,
  connect,
  copy,
  extend,
  fact,
  list,
  listen,
  load,
  makeFolder,
  move,
  open,
  option,
  read,
  remove,
  removeTree,
  returns,
  spawn,
  sql,
  tool,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Example, Library } from '../types.js';

/** An example whose statements stand in `main`. */
export const inMain = (statements: string, ...facts: string[]): Example => [`fn main() { ${statements}; }\n`, ...facts];

/** The asynchronous runtimes copy the standard library's modules. */
const everywhere = (module: string): string =>
  ['std', 'tokio', 'async_std', 'smol'].map((crate) => `${crate}::${module}`).join(' ');

export const RUST_STANDARD: readonly Library[] = [
  {
    // What the front end lowers the language's own syntax to.
    modules: 'prelude',
    calls: {
      identity: returns('first'),
      push: returns('push'),
      enumerate: returns('enumerate'),
      show: returns('list'),
      input: returns('input'),
      arguments: returns('arguments'),
      option: option('1', '2'),
      query: [sql('0'), sql('1')],
      tool,
    },
    example: inMain('let mut p = PathBuf::from("/srv"); p.push("a"); std::fs::remove_file(p)', 'delete /srv/a'),
  },
  {
    modules: `${everywhere('fs')} std::os fs_err async_fs`,
    calls: {
      'read_to_string File.open': read('0'),
      // `read` and `write` are also switches of `OpenOptions`.
      read: whenIs('0', /^(?!true$|false$)/, read('0')),
      write: [when('1', write('0')), whenIs('0', /^true$/, bind('=w'))],
      'append create create_new truncate': when('0', bind('=w')),
      'File.create File.create_new': write('0'),
      open: open('0', 'self|=r'),
      'create_dir create_dir_all set_permissions DirBuilder.new.create recursive.create': makeFolder('0'),
      read_dir: [list('0'), returns('first')],
      'canonicalize read_link': returns('first'),
      'remove_file remove_dir': remove('0'),
      remove_dir_all: removeTree('0'),
      copy: copy('0', '1'),
      rename: move('0', '1'),
      'hard_link symlink symlink_file symlink_dir': write('1'),
    },
    example: inMain('std::fs::OpenOptions::new().append(true).open("/srv/a")', 'write /srv/a'),
  },
  {
    modules: `${everywhere('process')} async_process`,
    calls: {
      'Command.new arg args raw_arg': extend('0'),
      'spawn output status exec #made': spawn(['self']),
      'uid gid': fact('escalate', '=setuid'),
    },
    example: inMain('let mut c = std::process::Command::new("sh"); c.arg("-c"); c.args(["id"]).output()', 'shell id'),
  },
  {
    modules: 'std::env',
    calls: {
      'var var_os': returns('variable'),
      'vars vars_os': returns('environment'),
      'args args_os': returns('arguments'),
      home_dir: returns('home'),
      temp_dir: returns('temp-folder'),
      current_dir: returns('cwd'),
      current_exe: returns('own-file'),
    },
    example: inMain('for (name, _) in std::env::vars() { println!("{name}") }', 'list-environment the environment'),
  },
  {
    modules: `${everywhere('io')} std::path std::mem std::iter std::str`,
    calls: { stdin: returns('input'), 'read_to_string absolute take once from_utf8': returns('first') },
    example: inMain('for line in std::io::stdin().lines() { std::fs::remove_file(line) }', 'delete <input>'),
  },
  {
    modules: everywhere('net'),
    calls: {
      'TcpStream.connect connect_timeout connect lookup_host': connect('0'),
      send_to: connect('1'),
      'UnixStream.connect': whenIs('0', /docker\.sock/, fact('docker', '=the Docker socket')),
      'TcpListener.bind UdpSocket.bind': listen('0', '0'),
    },
    values: { LOCALHOST: '=127.0.0.1', UNSPECIFIED: '=0.0.0.0' },
    example: inMain('std::net::TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 81)))', 'listen 127.0.0.1:81'),
  },
  {
    modules: 'tokio futures',
    calls: { 'spawn_blocking block_in_place': returns('call'), 'block_on join_all try_join_all': returns('first') },
    example: inMain('std::fs::remove_file(tokio::task::spawn_blocking(|| "/srv/a").await?)', 'delete /srv/a'),
  },
  {
    modules: 'libc nix libloading',
    calls: {
      'setuid seteuid setgid chroot': fact('escalate', '=setuid'),
      'execv execvp execve system': spawn(['0']),
      'Library.new': [load('0'), fact('evaluate', '=a native library')],
    },
    example: inMain('libc::setuid(0)', 'escalate setuid'),
  },
];

export const RUST_STANDARD_INERT =
  'std core alloc async_std smol char bool u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 str';
