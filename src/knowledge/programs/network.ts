import {
  autostart,
  change,
  connect,
  credential,
  credentialStore,
  download,
  evaluate,
  fact,
  inert,
  listen,
  load,
  request,
  returns,
  shell,
  spawn,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Program } from '../types.js';
import { connectsTo, escalate, everyday, fetchesUrl, row, suite, upload, type Subcommands } from './builders.js';

const CURL_BODY = '-d|--data|--data-binary|--data-raw|--data-urlencode|--json|-F|--form';
const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];
/** `host:path`, which a Windows drive letter is not. */
const REMOTE_PATH = /^[^/:]{2,}:/;
const LOCAL_PATH = /^(?![^/:]{2,}:)/;
/** A remote path on a host that only the user's SSH configuration knows. */
const ALIASED_PATH = /^(?:[^/@]+@)?[\w-]{2,}:/;

function copiesRemotely(label: string): Effects {
  const signsIn = credentialStore('~/.ssh');
  return [
    whenIs('0', LOCAL_PATH, load('..-1')),
    whenIs('-1', LOCAL_PATH, write('-1')),
    whenIs('0', REMOTE_PATH, connect('0'), signsIn),
    whenIs('-1', REMOTE_PATH, upload('-1'), change(`files on the other host, with ${label}`), signsIn),
    whenIs('*', ALIASED_PATH, connectsTo('ssh host')),
  ];
}

function tunnelling(names: string, opens: string, code: string, more: Subcommands = {}): Program {
  const [name = ''] = names.split(' ');
  return suite(names, { [opens]: tunnel(name), ...more }, [code, `tunnel ${name}`]);
}

/** HTTP clients, SSH, raw sockets, tunnels and scanners. */
export const NETWORK_PROGRAMS: readonly Program[] = [
  everyday(
    'curl',
    [
      unless('-G|--get', request('--url|*', '-X|--request', CURL_BODY, '-T|--upload-file')),
      when('-G|--get', request('--url|*', '-X|--request|=GET', CURL_BODY)),
      write('-o|--output'),
      write('-c|--cookie-jar'),
      write('-D|--dump-header'),
      when('-O|--remote-name', write('--output-dir|=.')),
      when('-n|--netrc', load('=~/.netrc')),
      load('--unix-socket'),
      load('--key'),
      returns('remote'),
    ],
    ['curl -s -X DELETE https://a.example/x', 'connect a.example', 'change DELETE a.example/x'],
    `-H --header -u --user -A --user-agent -w --write-out -m --max-time --connect-timeout --retry --retry-delay -x --proxy
     --retry-max-time -b --cookie -e --referer -K --config -E --cert --cacert --resolve --proto --max-redirs -r --range -C
     --limit-rate --max-filesize --oauth2-bearer --aws-sigv4 --form-string --noproxy --netrc-file -z ${CURL_BODY.replaceAll('|', ' ')}`,
  ),
  everyday(
    'wget',
    [
      request('*', '--method', '--post-data|--body-data', '--post-file|--body-file'),
      unless('--spider', write('-O|--output-document|-P|--directory-prefix|=.')),
      returns('remote'),
    ],
    ['wget -P /srv https://a.example/x', 'connect a.example', 'write /srv'],
    '--header -U --user-agent -T --timeout -t --tries -o -i -A -R -l -e --user --password',
  ),
  row(
    'aria2c',
    [download('*'), write('-d|--dir|=.')],
    ['aria2c https://a.example/x', 'connect a.example'],
    '-o -x -s -i',
  ),
  {
    ...suite(
      'http https xh',
      {
        ...Object.fromEntries(HTTP_METHODS.map((method) => [method, request('0', `=${method}`, '1..')])),
        '*': connect('0'),
      },
      ['http DELETE a.example/x', 'change DELETE a.example/x'],
      '-a --auth -A --session',
    ),
    effects: [write('-o|--output'), returns('remote')],
  },
  row(
    'yt-dlp youtube-dl gallery-dl',
    [
      download('*'),
      unless('-s|--simulate|-j|-J|--dump-json|--print|-F|--list-subs|-U', write('-P|--paths|-o|--output|=.')),
      when('--cookies-from-browser', credentialStore("a browser's cookies")),
      load('--cookies'),
    ],
    ['yt-dlp --cookies-from-browser chrome https://a.example/v', "credential-store a browser's cookies"],
    '-f --format -a --print --sub-lang --sub-langs --sub-format --audio-format --cookies-from-browser --download-archive',
  ),
  {
    names: 'ssh autossh mosh sftp',
    valued: '-p -l -o -F -J -L -R -D -b -c -E -S -W',
    service: { name: 'ssh', address: '0', store: '~/.ssh', explicit: '-i', readOnly: true },
    effects: [
      load('-i'),
      when('-L|-D', tunnel('ssh')),
      when('-R', tunnel('ssh -R')),
      // The command's paths are those of another machine, so it is not read as a local one.
      whenIs('1..|stdin', /(?:^|[\s;&|])sudo\b/, escalate('sudo on the other host')),
      whenIs(
        '1..|stdin',
        /\b(?:curl|wget) [^|]{0,300}\| ?(?:sudo )?(?:ba)?sh\b|sh -c .{0,3}\$\(curl/,
        evaluate('=a script that the other host downloads'),
      ),
      whenIs('1..', /^<[^<>]*>$/, evaluate('1..')),
      whenIs(
        '1..|stdin',
        /(?:^|[\s;&|])(?:rm|mv|mkdir|tee|reboot|restart|install)(?:\s|$)/,
        change('the other host, with ssh'),
      ),
    ],
    example: ['ssh -L 80:localhost:80 me@a.example', 'connect a.example', 'tunnel ssh', 'credential-store ~/.ssh'],
  },
  row('scp', [copiesRemotely('scp'), load('-i')], ['scp a.txt me@a.example:/srv', 'connect a.example'], '-P -o -F -J'),
  everyday(
    'rsync',
    unless('-n|--dry-run', copiesRemotely('rsync')),
    ['rsync -a src/ /srv/b', 'write /srv/b'],
    '-e --rsh --exclude --include --filter -f --exclude-from --files-from',
  ),
  {
    ...row(
      'sshpass',
      [credential('an SSH password', 'ssh'), spawn(['*'])],
      ['sshpass -e ssh a.example', 'connect a.example'],
      '-p -f',
    ),
    wraps: true,
  },
  row(
    'ssh-copy-id',
    [connect('-1'), credentialStore('~/.ssh'), autostart('a key on the other host')],
    ['ssh-copy-id a.example', 'autostart a key on the other host'],
    '-i -p',
  ),
  row(
    'nc ncat netcat telnet',
    [
      when('-l|--listen', listen('=0.0.0.0', '-p|-1')),
      unless('-l|--listen|-U|stdin', connect('0')),
      when('stdin', unless('-l|--listen|-U', upload('0'))),
      when('-U', load('0')),
      shell('-e|--exec|--sh-exec'),
    ],
    ['nc -lp 4000', 'listen 0.0.0.0:4000'],
    '-w -q -s -i -x',
  ),
  row(
    'socat',
    [
      whenIs('*', /^(?:tcp|udp|openssl)[46]?-l(?:isten)?:(?!.*bind=(?:127|localhost))/i, listen('=0.0.0.0', '=')),
      whenIs('*', /^(?:tcp|udp|openssl)[46]?-l(?:isten)?:.*bind=(?:127|localhost)/i, listen('=localhost', '=')),
      whenIs('*', /^(?:tcp|udp|openssl)[46]?(?:-connect)?:(?!localhost|127)/i, connectsTo('any host')),
      whenIs('*', /^(?:exec|system):/i, evaluate('=a program on a socket')),
      whenIs('*', /docker\.sock/, fact('docker', '=socat')),
    ],
    ['socat TCP-LISTEN:80,fork STDOUT', 'listen 0.0.0.0:<port>'],
  ),
  row(
    'websocat wscat',
    [connect('-c|--connect|0'), when('-l|--listen|-s', listen('=localhost', '0'))],
    ['wscat -c wss://a.example', 'connect a.example'],
    '-H -x',
  ),
  row(
    'grpcurl',
    connect('0'),
    ['grpcurl -plaintext a.example:50 list', 'connect a.example'],
    '-d -H -proto -import-path -cacert -cert -key',
  ),
  everyday(
    'ping ping6 traceroute tracert mtr',
    connect('-1'),
    ['ping -c 1 a.example', 'connect a.example'],
    '-c -W -w -i -t',
  ),
  // The name that is looked up is not contacted.
  everyday('dig nslookup host whois', connectsTo('name server'), ['dig a.example', 'connect <name-server>']),
  row(
    'nmap masscan rustscan naabu',
    [connect('-a|-host|*'), when('-iL', connectsTo('any host')), write('-oN|-oX|-oG|-oA')],
    ['nmap -sV -oN out.txt a.example', 'connect a.example'],
    '--script --top-ports -iL -p',
  ),
  row(
    'nuclei nikto sqlmap ffuf gobuster feroxbuster dirsearch wpscan httpx katana subfinder amass whatweb sslscan testssl.sh',
    [
      connect('-u|--url|-target|-h|-d'),
      fetchesUrl('0'),
      unless('-u|--url|-target|-h|-d', connectsTo('any host')),
      write('-o|--output'),
    ],
    ['nuclei -u https://a.example', 'connect a.example'],
    '-w -t -H',
  ),
  row('ab wrk hey siege autocannon', fetchesUrl('-1'), ['ab -n 9 https://a.example/', 'connect a.example']),
  row(
    'tcpdump tshark',
    [load('-r'), write('-w'), unless('-r', escalate('packet capture'))],
    ['tcpdump -i any', 'escalate packet capture'],
  ),
  row('mitmproxy mitmdump mitmweb', unless('-n', listen('--listen-host|=0.0.0.0', '-p|--listen-port|=8080')), [
    'mitmdump',
    'listen 0.0.0.0:8080',
  ]),
  tunnelling('ngrok', 'http|tcp|tls|start', 'ngrok http 80', {
    'config add-authtoken': credential('the ngrok login', 'ngrok'),
    'service install': autostart('the ngrok service'),
  }),
  tunnelling('cloudflared', 'tunnel|access', 'cloudflared tunnel --url localhost:80', {
    'tunnel list|info|login': [connect('=api.cloudflare.com'), credential('the cloudflare login', 'cloudflare')],
    'service install': autostart('the cloudflared service'),
  }),
  tunnelling('tailscale', 'up|funnel|serve', 'tailscale funnel 80', { 'funnel|serve status|reset': inert }),
  tunnelling('devtunnel', 'host|connect', 'devtunnel host -p 80'),
  tunnelling('wg-quick', 'up', 'wg-quick up wg0'),
  row(
    'localtunnel lt bore frpc chisel sshuttle openvpn smee smee-client cloud-sql-proxy cloud_sql_proxy',
    tunnel('a tunnel client'),
    ['lt --port 80', 'tunnel a tunnel client'],
  ),
];
