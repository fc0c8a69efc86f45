// The .NET types that PowerShell scripts use. PowerShell has no letter case, so all names are in lower case.
import {
  bind,
  configure,
  connect,
  copy,
  credentialStore,
  evaluate,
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
  request,
  returns,
  spawn,
  sql,
  temp,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Library } from '../types.js';

export const DOTNET_LIBRARIES: readonly Library[] = [
  {
    // What the front end lowers the language's own syntax to.
    modules: 'powershell',
    calls: {
      variable: returns('variable'),
      parameter: [option('1'), returns('option')],
      switch: returns('option'),
      arguments: returns('arguments'),
      input: returns('input'),
      dirname: returns('dirname'),
      character: returns('char-codes'),
      words: returns('split-words'),
    },
    example: ['$env:SHELF_TOKEN', 'credential SHELF_TOKEN'],
  },
  {
    modules: 'system.io.file system.file',
    calls: {
      'readalltext readallbytes readalllines readlines openread opentext': read('0'),
      'writealltext writeallbytes writealllines appendalltext appendalllines appendtext create createtext openwrite':
        write('0'),
      open: open('0', '2|=w'),
      delete: remove('0'),
      copy: copy('0', '1'),
      'move replace': move('0', '1'),
    },
    example: ["[IO.File]::WriteAllText('/srv/a', 'b')", 'write /srv/a'],
  },
  {
    modules: 'system.io.directory system.directory',
    calls: {
      createdirectory: makeFolder('0'),
      delete: [when('1', removeTree('0')), unless('1', remove('0'))],
      move: move('0', '1'),
      'getfiles getdirectories enumeratefiles enumeratedirectories': [list('0'), returns('first')],
      getcurrentdirectory: returns('cwd'),
    },
    example: ["[IO.Directory]::Delete('/srv/a', $true)", 'delete /srv/a'],
  },
  {
    modules: 'system.io.path system.path',
    calls: {
      'combine join': returns('join-path'),
      'getfullpath changeextension': returns('first'),
      getdirectoryname: returns('dirname'),
      'getfilename getfilenamewithoutextension': returns('basename'),
      gettemppath: returns('temp-folder'),
      gettempfilename: temp(false),
    },
    example: ["rm ([IO.Path]::Combine($HOME, 'a'))", 'delete ~/a'],
  },
  {
    modules: 'system.io',
    calls: {
      'streamreader.new': read('0'),
      'streamwriter.new': write('0'),
      'filestream.new': open('0', '2|=w'),
      'extracttodirectory createfromdirectory': copy('0', '1'),
      'zipfile.openread': load('0'),
    },
    example: ["New-Object IO.StreamWriter '/srv/a'", 'write /srv/a'],
  },
  {
    modules: 'system.environment',
    calls: {
      getenvironmentvariable: returns('variable'),
      getenvironmentvariables: [fact('list-environment', '=the environment'), returns('content')],
      setenvironmentvariable: whenIs('2', /^(?!process)/i, configure('lasting environment variables')),
      getfolderpath: returns('home'),
      expandenvironmentvariables: returns('first'),
    },
    example: ["[Environment]::SetEnvironmentVariable('A', 'b', 'User')", 'configure lasting environment variables'],
  },
  {
    modules: 'system.convert system.text system.uri system.string system.console system.collections',
    calls: {
      frombase64string: returns('base64'),
      fromhexstring: returns('hex'),
      unescapedatastring: returns('percent'),
      'getstring getbytes escapedatastring': returns('first'),
      'list.new arraylist.new': returns('list'),
      'readline readtoend': returns('input'),
    },
    example: ["iex ([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('cm0gL3Nydi9h')))", 'delete /srv/a'],
  },
  {
    modules: 'system.net system.webclient system.httpclient',
    calls: {
      'downloadstring downloaddata openread getasync getstringasync getbytearrayasync getstreamasync webrequest.create httpwebrequest.create':
        [request('0', '=GET'), returns('remote')],
      'downloadfile downloadfileasync downloadfiletaskasync': [request('0', '=GET'), write('1')],
      'uploadstring uploaddata uploadvalues postasync': [request('0', '=POST', '-1'), returns('remote')],
      uploadfile: request('0', '=POST', undefined, '-1'),
      'putasync patchasync': request('0', '=PUT', '1'),
      deleteasync: request('0', '=DELETE'),
      'httprequestmessage.new': request('1', '0'),
      'tcpclient.new udpclient.new smtpclient.new connect connectasync beginconnect gethostaddresses gethostentry':
        connect('0'),
      'tcplistener.new': listen('0', '-1'),
      'prefixes.add': listen('0', '0'),
    },
    values: { loopback: '=127.0.0.1', any: '=0.0.0.0' },
    example: [
      "(New-Object Net.WebClient).DownloadFile('https://a.example/x', '/srv/x')",
      'connect a.example',
      'write /srv/x',
    ],
  },
  {
    modules: 'system.diagnostics',
    calls: {
      'process.start': spawn(['*']),
      'processstartinfo.new': [bind('0'), spawn(['*'])],
      'process.new.start': spawn(['=<program>']),
    },
    example: ["[Diagnostics.Process]::Start('sudo', 'id')", 'escalate sudo'],
  },
  {
    modules: 'system.scriptblock system.management.automation',
    calls: { 'create addscript': evaluate('0', 'powershell') },
    example: ["& ([scriptblock]::Create('rm /srv/a'))", 'delete /srv/a'],
  },
  {
    modules: 'system.reflection',
    calls: { 'load loadfile loadfrom': evaluate('=a .NET assembly') },
    example: ['[Reflection.Assembly]::Load($bytes)', 'evaluate a .NET assembly'],
  },
  {
    modules: 'system.wscript system.shell',
    calls: {
      'run exec shellexecute': evaluate('0', 'shell'),
      createshortcut: write('0'),
      regwrite: configure('the registry'),
    },
    example: ["(New-Object -ComObject WScript.Shell).Run('id')", 'shell id'],
  },
  {
    modules: 'microsoft.win32',
    calls: { 'setvalue createsubkey deletevalue deletesubkey deletesubkeytree': configure('the registry') },
    example: ["[Microsoft.Win32.Registry]::SetValue('a', 'b', 'c')", 'configure the registry'],
  },
  {
    modules: 'system.security system.windows.security',
    calls: { 'unprotect passwordvault.new': credentialStore('the Windows credential store') },
    example: [
      '[Security.Cryptography.ProtectedData]::Unprotect($a, $null, 0)',
      'credential-store the Windows credential store',
    ],
  },
  {
    modules: 'system.data.sqlclient microsoft.data.sqlclient',
    service: { name: 'sql server' },
    calls: { 'sqlcommand.new': sql('0') },
    example: ["New-Object Data.SqlClient.SqlCommand 'DROP TABLE a'", 'change DROP statement'],
  },
];

export const DOTNET_INERT = 'system microsoft.powershell microsoft.visualbasic';

export const DOTNET_ANY_RECEIVER = {
  downloadstring: [request('0', '=GET'), returns('remote')],
  downloadfile: [request('0', '=GET'), write('1')],
};
