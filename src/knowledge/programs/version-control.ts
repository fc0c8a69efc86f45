import {
  autostart,
  change,
  configure,
  credentialStore,
  download,
  extendAgent,
  fact,
  inert,
  install,
  listen,
  load,
  remove,
  returns,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Program } from '../types.js';
import {
  changing,
  client,
  connectsTo,
  editsProject,
  fetchesUrl,
  login,
  newKey,
  row,
  suite,
  upload,
  type Subcommands,
} from './builders.js';

const editsRepository = write('-C|=.');
const remote = connectsTo('git remote');
const gitConfig = configure('git config');
const gitHooks = configure('git hooks');
const LISTS_REFS = '-l|--list|--contains|--merged|--no-merged|--points-at|-v';
const FIELDS = ['-f', '-F', '--field', '--raw-field'];

/** `gh api` and `glab api` send a POST as soon as they are given a field. */
function rawApi(program: string): Subcommands {
  const changes = change(`${program} api`);
  return {
    api: [
      whenIs('-X|--method', /^(?:POST|PUT|PATCH|DELETE|<.*)$/i, changes),
      when([...FIELDS, '--input'].join('|'), unless('-X|--method', changes)),
      returns('remote'),
    ],
    'api graphql': FIELDS.map((flag) =>
      whenIs(flag, /^query=\s*mutation\b/, change(`${program} api graphql mutation`)),
    ),
  };
}

/** Git, the clients of its hosts, and the managers of its hooks. */
export const VERSION_CONTROL_PROGRAMS: readonly Program[] = [
  {
    names: 'git',
    standing: 'everyday',
    valued:
      '-c -b -B -m --message --depth --branch --git-dir --work-tree --filter --origin --reference --file --sort --format',
    subcommands: {
      clone: [download('0'), write('1|=.')],
      'fetch|ls-remote': [remote, fetchesUrl('0')],
      pull: [remote, fetchesUrl('0'), editsRepository],
      push: [remote, whenIs('0', /:\/\/|@.*:/, upload('0')), unless('-n|--dry-run', change('git push'))],
      'send-email': [connectsTo('mail server'), change('git send-email')],
      'submodule add': [download('0'), editsRepository],
      'submodule update': [remote, editsRepository],
      'remote add|set-url|remove|rm|rename': gitConfig,
      'remote update|prune': remote,
      config: [
        when('1', unless('--get|--get-all|--get-regexp', gitConfig)),
        when('--unset|--unset-all|--edit|--remove-section', gitConfig),
      ],
      'config get|list': inert,
      init: write('0|-C|=.'),
      'add|commit|checkout|switch|restore|merge|rebase|reset|revert|cherry-pick|am|mv|rm|stash|gc|bisect|update-ref|sparse-checkout|filter-branch|filter-repo':
        unless('--dry-run', editsRepository),
      apply: unless('--check|--stat', editsRepository),
      clean: unless('-n|--dry-run', remove('-C|=.')),
      'stash list|show': inert,
      'branch|tag': when('0', unless(LISTS_REFS, editsRepository)),
      'worktree add': write('0'),
      'worktree remove': remove('0'),
      'archive|format-patch|diff': write('-o|--output'),
      'bundle create': write('0'),
      'lfs install': gitHooks,
      'lfs pull|fetch': [remote, editsRepository],
      'credential fill': credentialStore("git's credential helper"),
      'maintenance start': autostart('git maintenance'),
      daemon: listen('--listen|=0.0.0.0', '--port|=9418'),
    },
    example: ['git clone https://a.example/r.git', 'connect a.example'],
  },
  client(
    'gh',
    { name: 'github', host: 'api.github.com', credential: 'the gh login' },
    ['gh issue create', 'change gh issue create'],
    {
      valued: '-R --repo -q --jq --json -H --header -t --title -b --body --input --hostname',
      subcommands: {
        ...rawApi('gh'),
        ...changing('gh', 'pr review|ready|lock|revert'),
        ...changing('gh', 'issue lock|develop'),
        ...changing('gh', 'workflow run'),
        ...changing('gh', 'repo sync'),
        ...changing('gh', 'gist create', load('*')),
        'repo clone': write('1|=.'),
        'pr checkout': editsProject,
        'release|run download': write('-D|--dir|-O|--output|=.'),
        'auth setup-git': gitConfig,
        'repo set-default': gitConfig,
        'config|alias set': configure('gh config'),
        'config|alias|extension get|list': inert,
        'extension|ext install|upgrade': install('*', 'global'),
        'skill|skills install|add|update': extendAgent('gh skill install'),
        'ssh-key|gpg-key add': [change('gh key add'), newKey],
        'repo deploy-key add': [change('gh key add'), newKey],
        'codespace|cs ports forward': tunnel('gh codespace'),
        'agent-task create': [change('gh agent-task create'), fact('delegate', '=gh agent-task')],
      },
    },
  ),
  client('glab', login('gitlab', 'gitlab.com'), ['glab mr note 1', 'change glab mr note'], {
    valued: '-R --repo -H --header --input',
    subcommands: {
      ...rawApi('glab'),
      ...changing('glab', 'mr note|rebase'),
      ...changing('glab', 'issue note'),
      ...changing('glab', 'ci run|retry'),
      'repo clone': write('1|=.'),
      'mr checkout': editsProject,
      'config set': configure('glab config'),
    },
  }),
  suite(
    'hg svn jj',
    {
      'clone|checkout|co': [fetchesUrl('0'), write('1|=.')],
      'pull|update|up': [connectsTo('repository'), editsProject],
      push: [connectsTo('repository'), change('a push')],
      'git push': [remote, change('git push')],
      'git fetch': remote,
      'add|commit|new|describe|squash|rebase|revert': editsProject,
    },
    ['hg clone https://a.example/r', 'connect a.example'],
    '-m -r',
  ),
  suite(
    'pre-commit prek lefthook',
    { 'install|uninstall|init-templatedir': gitHooks, 'run|autoupdate': editsProject },
    ['pre-commit install', 'configure git hooks'],
  ),
  row('husky husky-init simple-git-hooks', gitHooks, ['npx husky init', 'configure git hooks']),
];
