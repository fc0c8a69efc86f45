import {
  autostart,
  change,
  configure,
  connect,
  copy,
  credentialStore,
  evaluate,
  inert,
  install,
  load,
  spawn,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Program } from '../types.js';
import { changing, client, escalate, everyday, fetchesUrl, login, row, suite } from './builders.js';

const keychain = credentialStore('the macOS keychain');
const registry = configure('the Windows registry');
const simulatorApp = configure('apps on a simulator');

/** Tools of macOS and Windows, and those that drive phones and their simulators. */
export const PLATFORM_PROGRAMS: readonly Program[] = [
  row(
    'osascript',
    [
      whenIs('-e|stdin', /\bdo (?:shell script|script|JavaScript)\b|doShellScript|^<[^<>]*>$/i, evaluate('-e|stdin')),
      whenIs('-e|stdin', /with administrator privileges/i, escalate('administrator privileges')),
      whenIs('-e|stdin', /make (?:new )?login item/i, autostart('a login item')),
      whenIs(
        '-e|stdin',
        /\bmake new (?:note|reminder|event|outgoing message|person)\b|^\s*(?:send|delete) | to (?:send|delete) /im,
        change('data of an app, with AppleScript'),
      ),
    ],
    ['osascript -e \'do shell script "id" with administrator privileges\'', 'escalate administrator privileges'],
    '-l',
  ),
  suite('defaults', { 'write|delete|import': [configure('macOS defaults'), write('=~/Library/Preferences')] }, [
    'defaults write a b c',
    'configure macOS defaults',
  ]),
  suite(
    'security',
    {
      'find-generic-password|find-internet-password|dump-keychain|export|unlock-keychain': keychain,
      'add-generic-password|add-internet-password|delete-generic-password|delete-internet-password|import': [
        keychain,
        write('=~/Library/Keychains'),
      ],
      'add-trusted-cert': configure('trusted certificates'),
    },
    ['security find-generic-password -s a -w', 'credential-store the macOS keychain'],
  ),
  suite(
    'launchctl',
    {
      'load|bootstrap|enable|submit': autostart('a launchd job'),
      'unload|bootout|disable|remove|setenv': configure('launchd'),
    },
    ['launchctl load a.plist', 'autostart a launchd job'],
  ),
  row(
    'plutil',
    [load('-1'), when('-replace|-insert|-remove', write('-1'))],
    ['plutil -replace a -string b /srv/a', 'write /srv/a'],
  ),
  row(
    'plistbuddy',
    [load('-1'), whenIs('-c', /^(?:Set|Add|Delete|Merge)\b/i, write('-1'))],
    ['PlistBuddy -c "Set a b" /srv/a', 'write /srv/a'],
  ),
  row('dscl sysadminctl', when('-create|-addUser|-passwd', autostart('a new user or group')), [
    'dscl . -create /Users/a',
    'autostart a new user or group',
  ]),
  row('spctl', when('--master-disable|--global-disable|--add', configure('Gatekeeper')), [
    'spctl --master-disable',
    'configure Gatekeeper',
  ]),
  suite('tccutil', { reset: configure('privacy permissions') }, ['tccutil reset All', 'configure privacy permissions']),
  row('codesign', when('-s|--sign', write('-1')), ['codesign --sign - a.app', 'write a.app']),
  row('installer', install('-pkg', 'system'), ['installer -pkg a.pkg -target /', 'install a.pkg']),
  row(
    'xcode-select',
    [
      when('--install', install('=the command line tools', 'system')),
      when('-s|--switch', configure('the Xcode in use')),
    ],
    ['xcode-select --install', 'install the command line tools'],
  ),
  row(
    'xcodebuild',
    unless('-list|-version|-showsdks|-showBuildSettings|-showdestinations', write('-derivedDataPath|=.')),
    ['xcodebuild build', 'write .'],
  ),
  {
    ...everyday(
      'xcrun',
      unless('-f|--find', spawn(['*'])),
      ['xcrun simctl openurl booted https://a.example', 'connect a.example'],
      '--sdk -sdk',
    ),
    wraps: true,
  },
  {
    ...suite(
      'simctl',
      {
        'install|uninstall': simulatorApp,
        openurl: whenIs('1', /^https?:|^</, connect('1')),
        'io _ screenshot|recordVideo': write('-1'),
        ...changing('simctl', 'create|delete|erase|addmedia'),
        privacy: configure('permissions on a simulator'),
      },
      ['xcrun simctl install booted a.app', 'configure apps on a simulator'],
    ),
    // It is only ever reached through `xcrun`.
    standing: 'everyday',
  },
  client('notarytool altool', login('apple', 'appstoreconnect.apple.com'), [
    'notarytool submit a.zip',
    'change notarytool submit',
  ]),
  suite(
    'adb',
    {
      'install|uninstall': configure('apps on a device'),
      push: [load('0'), change('files on a device')],
      pull: write('1|=.'),
      connect: connect('0'),
      'forward|reverse': tunnel('adb'),
      root: escalate('root on a device'),
      shell: whenIs('0', /^<[^<>]*>$/, evaluate('0')),
    },
    ['adb -s a install a.apk', 'configure apps on a device'],
    '-s',
  ),
  suite(
    'idb',
    { 'install|uninstall': simulatorApp, open: connect('0'), screenshot: write('0') },
    ['idb install a.app', 'configure apps on a simulator'],
    '--udid',
  ),
  suite(
    'reg',
    {
      'add|ADD|Add': [registry, whenIs('0', /CurrentVersion.{0,2}Run/i, autostart('a Run key'))],
      'delete|DELETE|import|IMPORT': registry,
    },
    ['reg add HKCU/Software/A /v a', 'configure the Windows registry'],
  ),
  row('schtasks', whenIs('*', /^\/(?:create|change)$/i, autostart('a scheduled task')), [
    'schtasks /Create /tn a',
    'autostart a scheduled task',
  ]),
  row('sc nssm', whenIs('0', /^(?:create|config|install)$/i, autostart('a Windows service')), [
    'sc create a',
    'autostart a Windows service',
  ]),
  row('net', whenIs('*', /^\/add$/i, autostart('a new user or group')), [
    'net user a /add',
    'autostart a new user or group',
  ]),
  row(
    'netsh',
    [
      whenIs('*', /^(?:add|set|delete)$/i, configure('network settings')),
      whenIs('*', /^key=clear$/i, credentialStore('Wi-Fi keys')),
    ],
    ['netsh advfirewall set a', 'configure network settings'],
  ),
  row('setx', configure("the user's environment"), ['setx A b', "configure the user's environment"]),
  row('runas', escalate('runas'), ['runas /user:a cmd', 'escalate runas']),
  row('cmdkey vaultcmd', credentialStore('the Windows credential manager'), [
    'cmdkey /list',
    'credential-store the Windows credential manager',
  ]),
  row('msiexec', whenIs('0', /^\/i$/i, install('1', 'system')), ['msiexec /i a.msi', 'install a.msi']),
  row(
    'certutil bitsadmin',
    [fetchesUrl('0', '1', '2'), when('-urlcache', write('-1')), when('-addstore', configure('trusted certificates'))],
    ['certutil -urlcache -f https://a.example/a b', 'connect a.example'],
  ),
  everyday('xcopy robocopy', copy('0', '1'), ['xcopy a /srv/b /E', 'write /srv/b']),
  everyday('icacls attrib xattr dscacheutil', inert, ['icacls a', 'spawn icacls']),
];
