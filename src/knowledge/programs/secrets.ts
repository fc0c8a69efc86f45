import { configure, connect, credentialStore, listen, load, returns, spawn, unless, when, write } from '../effects.js';
import type { Program } from '../types.js';
import { client, connectsTo, editsProject, everyday, newKey, row, type Subcommands } from './builders.js';

const keyring = credentialStore('~/.gnupg');

/** A vault holds the secrets of many services, as a keychain does. */
function vault(names: string, name: string, code: string, subcommands?: Subcommands): Program {
  const store = `the ${name} vault`;
  return client(names, { name, store }, [code, `credential-store ${store}`], { subcommands });
}

/** Keys, certificates, keychains and password managers. */
export const SECRET_PROGRAMS: readonly Program[] = [
  {
    ...everyday(
      'openssl',
      [load('-in'), load('-key|-inkey|-CAkey'), write('-out'), write('-keyout')],
      ['openssl genrsa -out a.key', 'autostart a new key', 'write a.key'],
      '-subj -days -servername',
    ),
    subcommands: {
      'genrsa|genpkey': newKey,
      'req|ecparam': when('-newkey|-genkey|-keyout', newKey),
      s_client: connect('-connect'),
      s_server: listen('=0.0.0.0', '-accept|-port|=4433'),
      'base64|enc': when('-d', unless('-k|-K|-pass', returns('base64'))),
    },
  },
  row(
    'ssh-keygen',
    [
      unless('-l|-y|-R|-F|-Y|-e|-p|-L', newKey, write('-f|=~/.ssh/<key>')),
      when('-y|-p', load('-f')),
      when('-R', write('=~/.ssh/known_hosts')),
    ],
    ['ssh-keygen -t ed25519', 'autostart a new key'],
    '-t -b -C -N',
  ),
  row('ssh-add', unless('-l|-L|-D', load('0|=~/.ssh')), ['ssh-add', 'read ~/.ssh']),
  row('ssh-keyscan', connect('*'), ['ssh-keyscan a.example', 'connect a.example'], '-t -p'),
  row(
    'gpg gpg2',
    [
      when('-d|--decrypt|-s|--sign|-b|--detach-sign|--clearsign|--export-secret-keys|-K|--list-secret-keys', keyring),
      when('--gen-key|--generate-key|--full-generate-key|--quick-generate-key|--quick-gen-key', newKey),
      when('--import|--recv-keys', configure('the GnuPG keyring')),
      when('--recv-keys|--send-keys', connect('--keyserver|=<key server>')),
      write('-o|--output'),
    ],
    ['gpg --decrypt a.gpg', 'credential-store ~/.gnupg'],
  ),
  row(
    'age',
    [load('-i|--identity'), load('0'), write('-o|--output')],
    ['age -d -i ~/.ssh/id a', 'read ~/.ssh/id'],
    '-r -R',
  ),
  row('age-keygen', [unless('-y', newKey), write('-o')], ['age-keygen -o a', 'autostart a new key']),
  row(
    'mkcert',
    [when('-install', configure('trusted certificates')), when('0', newKey, editsProject)],
    ['mkcert -install', 'configure trusted certificates'],
  ),
  row('keytool', when('-genkey|-genkeypair', newKey, write('-keystore|=~/.keystore')), [
    'keytool -genkeypair',
    'autostart a new key',
  ]),
  row(
    'certbot',
    [connectsTo('certificate authority'), write('=/etc/letsencrypt')],
    ['certbot renew', 'write /etc/letsencrypt'],
  ),
  row(
    'sops',
    [credentialStore('the keys of sops'), load('-1'), when('-i|--in-place', write('-1'))],
    ['sops -d a.yml', 'credential-store the keys of sops'],
  ),
  row('secret-tool keyring kwallet-query keyctl', credentialStore('the OS keychain'), [
    'secret-tool lookup a b',
    'credential-store the OS keychain',
  ]),
  // With no operand, `pass` is far more often Python's statement.
  row('pass gopass keepassxc-cli', when('0', credentialStore('a password store')), [
    'pass show a',
    'credential-store a password store',
  ]),
  vault('op', '1password', 'op read op://a/b', { run: spawn(['*']), inject: write('-o|--out-file') }),
  vault('bw bws rbw', 'bitwarden', 'bw get password a', { serve: listen('--hostname|=localhost', '--port|=8087') }),
  vault('lpass', 'lastpass', 'lpass show a'),
  vault('vault bao', 'hashicorp', 'vault kv get a', { server: listen('=localhost', '=8200') }),
  vault('doppler', 'doppler', 'doppler run -- id', { run: spawn(['*']) }),
  vault('infisical', 'infisical', 'infisical secrets', { run: spawn(['*']) }),
];
