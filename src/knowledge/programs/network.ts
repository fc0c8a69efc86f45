import { change, configure, container, download, fact, request, returns, when, write } from '../effects.js';
import type { Program } from '../types.js';

export const NETWORK_PROGRAMS: readonly Program[] = [
  {
    names: 'curl',
    standing: 'everyday',
    valued: '-H --header -u --user -A -w --write-out -m --max-time --connect-timeout --retry -b -c -e',
    effects: [
      request(
        '--url|*',
        '-X|--request',
        '-d|--data|--data-binary|--data-raw|--data-urlencode|--json|-F|--form',
        '-T|--upload-file',
      ),
      write('-o|--output'),
      when('-O', write('=.')),
      returns('remote'),
    ],
    example: ['curl -s -X DELETE https://a.example/x', 'connect a.example', 'change DELETE a.example/x'],
  },
  {
    names: 'git',
    standing: 'everyday',
    valued: '-C -c -b -m --depth --branch',
    subcommands: {
      clone: [download('0'), write('1|=.')],
      push: change('git push'),
      config: when('1', configure('git config')),
      'add|commit|checkout|merge|rebase|reset': write('-C|=.'),
    },
    example: ['git clone https://a.example/r.git', 'connect a.example'],
  },
  {
    names: 'gh',
    service: { name: 'github', host: 'api.github.com', credential: 'the gh login' },
    example: ['gh issue create', 'change gh issue create'],
  },
  {
    names: 'docker',
    effects: fact('docker', '=docker'),
    subcommands: { run: container('-v|--volume', '-p|--publish') },
    example: ['docker run -v /:/host shelf', 'docker docker', 'mount /'],
  },
];
