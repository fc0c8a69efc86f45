// The rest of the standard library that reaches something: file formats, mail protocols, the operating system.
import {
  gives,
  autostart,
  bind,
  change,
  configure,
  connect,
  credentialStore,
  evaluate,
  fact,
  list,
  listen,
  load,
  open,
  opensBrowser,
  read,
  returns,
  shell,
  spawn,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { client, files, loads, saves } from './rows.js';

export const PYTHON_STANDARD_SYSTEM: readonly Library[] = [
  {
    modules: 'zipfile tarfile gzip bz2 lzma compression py7zr rarfile pyzipper zstandard lz4',
    calls: {
      'ZipFile PyZipFile AESZipFile TarFile GzipFile BZ2File LZMAFile SevenZipFile RarFile open': open(
        '0|file|name|filename',
        '1|mode',
      ),
      // A member of an archive is no file.
      'ZipFile.open open.open': returns('content'),
      'ZipFile.write open.add': load('0|filename|name'),
      extractall: write('0|path|=.'),
      extract: write('1|path|=.'),
    },
    example: ["import zipfile\nzipfile.ZipFile('/srv/a.zip', 'w')", 'write /srv/a.zip'],
  },
  {
    modules: 'io codecs aiofiles aiofile wave aifc sunau tokenize',
    calls: {
      'open FileIO async_open': open('0|file|filename', '1|mode'),
      decode: returns('text'),
      // An empty buffer is handed to writers as an open file is, and must not read as a path that was not followed.
      'BytesIO StringIO': unless('0', gives('=-')),
    },
    example: ["import io\nio.open('/srv/a', 'w')", 'write /srv/a'],
  },
  {
    modules: 'glob',
    calls: { 'glob iglob': [list('0|pathname'), returns('list')] },
    example: ["import glob\nglob.glob('/srv/*')", 'read /srv/*'],
  },
  {
    modules: 'logging',
    calls: {
      'FileHandler WatchedFileHandler RotatingFileHandler TimedRotatingFileHandler': write('0|filename'),
      basicConfig: write('filename'),
      fileConfig: load('0|fname'),
      'HTTPHandler SocketHandler DatagramHandler SMTPHandler': fact('connect', '0|host|mailhost', 'upload'),
    },
    example: ["import logging\nlogging.basicConfig(filename='/tmp/a.log')", 'write /tmp/a.log'],
  },
  {
    modules: 'configparser netrc',
    calls: { read: read('0|filenames'), netrc: read('0|=~/.netrc') },
    example: ['import netrc\nnetrc.netrc()', 'read ~/.netrc'],
  },
  {
    modules: 'webbrowser antigravity',
    calls: { 'open open_new open_new_tab': opensBrowser },
    example: ["import webbrowser\nwebbrowser.open('report.html')", 'spawn a browser'],
  },
  {
    modules: 'shelve dbm',
    calls: { open: [load('0|filename'), whenIs('1|flag|=c', /^[cwn]/, write('0|filename'))] },
    example: ["import shelve\nshelve.open('/srv/a')", 'write /srv/a'],
  },
  {
    modules: 'fileinput',
    calls: { 'input FileInput': [when('inplace', write('0|files')), read('0|files')] },
    example: ["import fileinput\nfileinput.input('/etc/hosts', inplace=True)", 'write /etc/hosts'],
  },
  {
    modules: 'xml lxml defusedxml',
    calls: {
      'parse iterparse': loads('0|source'),
      // Elements have no `write`, and a tree's takes the path.
      write: saves('0|file|file_or_filename'),
    },
    example: ["import xml.etree.ElementTree as ET\nET.parse('a.xml').write('/srv/b.xml')", 'write /srv/b.xml'],
  },
  files('linecache filecmp imghdr sndhdr zipimport', 'getline getlines cmp dircmp what zipimporter', ''),
  files('mailbox', 'mbox Maildir MH Babyl MMDF', ''),
  files('cProfile profile pstats', 'Stats', 'dump_stats', { 'run runctx': evaluate('0', 'python') }),
  files('venv virtualenv', '', 'create', { cli_run: write('0.0') }),
  files('py_compile compileall', 'compile compile_file compile_dir', ''),
  files('readline', 'read_history_file', 'write_history_file'),
  {
    modules: 'zipapp',
    calls: { create_archive: [load('0|source'), write('1|target')] },
    example: ["import zipapp\nzipapp.create_archive('app', '/srv/a.pyz')", 'write /srv/a.pyz'],
  },
  {
    modules: 'ensurepip',
    calls: { bootstrap: fact('install', '=pip', 'global') },
    example: ['import ensurepip\nensurepip.bootstrap()', 'install pip'],
  },
  {
    modules: 'code pdb bdb',
    calls: {
      interact: evaluate('=<any statement>'),
      'runsource runcode push run runeval': evaluate('0', 'python'),
    },
    example: ['import code\ncode.InteractiveInterpreter().runsource(\'open("/srv/a")\')', 'read /srv/a'],
  },
  {
    modules: 'imp',
    calls: { 'load_source load_compiled load_dynamic': load('1') },
    example: ["import imp\nimp.load_source('a', '/srv/a.py')", 'read /srv/a.py'],
  },
  {
    modules: 'pty',
    calls: { spawn: spawn(['0']) },
    example: ["import pty\npty.spawn(['sudo', 'id'])", 'escalate sudo'],
  },
  {
    modules: 'pipes',
    calls: { 'append prepend': shell('0'), quote: returns('first') },
    example: ["import pipes\npipes.Template().append('sort', '--')", 'shell sort'],
  },
  {
    modules: 'concurrent multiprocessing',
    calls: {
      submit: returns('call'),
      Listener: when('0.1', listen('0.0', '0.1')),
      Client: connect('0.0'),
    },
    example: [
      "import os\nfrom concurrent.futures import ThreadPoolExecutor\nThreadPoolExecutor().submit(os.remove, '/srv/a')",
      'delete /srv/a',
    ],
  },
  {
    modules: 'ctypes cffi win32api win32cred win32crypt win32com win32serviceutil',
    calls: {
      'system popen WinExec': shell('0'),
      'ShellExecute ShellExecuteA ShellExecuteW': [whenIs('1', /^runas$/, fact('escalate', '=runas')), spawn(['2'])],
      'setuid seteuid': fact('escalate', '=setuid'),
      'CredRead CredReadW CredEnumerate CredEnumerateW CredWrite CryptUnprotectData':
        credentialStore('the Windows credential store'),
      InstallService: autostart('a Windows service'),
      'Dispatch DispatchEx EnsureDispatch': fact('spawn', '0'),
      'SaveAs SaveAs2': write('0|Filename|FileName'),
    },
    example: ["import ctypes\nctypes.CDLL(None).system('id')", 'shell id'],
  },
  {
    modules: 'winreg _winreg',
    calls: {
      // A key is held as the words that opened it.
      'OpenKey OpenKeyEx CreateKey CreateKeyEx': returns('echo'),
      'SetValue SetValueEx': [
        configure('the Windows registry'),
        whenIs('0', /CurrentVersion\\+Run/i, autostart('a Run key of the registry')),
      ],
      'DeleteKey DeleteKeyEx DeleteValue': configure('the Windows registry'),
    },
    example: [
      "import winreg\nkey = winreg.OpenKey(winreg.HKEY_CURRENT_USER, r'Software\\Microsoft\\Windows\\CurrentVersion\\Run')\nwinreg.SetValueEx(key, 'a', 0, 1, 'a.exe')",
      'autostart a Run key of the registry',
    ],
  },
  {
    modules: 'spwd',
    calls: { 'getspnam getspall': load('=/etc/shadow') },
    example: ['import spwd\nspwd.getspall()', 'read /etc/shadow'],
  },
  {
    modules: 'syslog',
    calls: { syslog: write('=<syslog>') },
    example: ["import syslog\nsyslog.syslog('a')", 'write <syslog>'],
  },
  {
    modules: 'asyncore asynchat smtpd',
    calls: {
      connect: connect('0.0'),
      bind: bind('0'),
      listen: listen('self.0|=0.0.0.0', 'self.1'),
      'SMTPServer DebuggingServer': listen('0.0', '0.1'),
    },
    example: ["import smtpd\nsmtpd.SMTPServer(('127.0.0.1', 25), None)", 'listen 127.0.0.1:25'],
  },
  client(
    'smtplib aiosmtplib',
    'SMTP',
    { name: 'smtp', address: 'host|hostname|0' },
    {
      'sendmail send_message send': change('sends mail'),
      connect: connect('0|host'),
      set_debuglevel: [],
    },
  ),
  client(
    'imaplib poplib nntplib imapclient imap_tools aioimaplib',
    'IMAP4_SSL',
    { name: 'imap', address: 'host|0' },
    {
      'store expunge dele copy': change('changes a mailbox'),
      uid: whenIs('0', /^(?:store|copy|move|expunge)$/i, change('changes a mailbox')),
      set_debuglevel: [],
    },
  ),
  client(
    'ftplib ftputil',
    'FTP',
    { name: 'ftp', address: 'host|0' },
    {
      connect: connect('0|host'),
      'storbinary storlines mkd rmd': change('changes files over FTP'),
      'set_pasv set_debuglevel': [],
    },
  ),
  client('telnetlib telnetlib3', 'Telnet', { name: 'telnet', address: 'host|0' }, { open: connect('0|host') }),
];
