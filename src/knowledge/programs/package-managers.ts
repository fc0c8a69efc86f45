import {
  autostart,
  change,
  configure,
  credential,
  download,
  fact,
  install,
  launch,
  load,
  packageScript,
  remove,
  spawn,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effect, Effects, Program } from '../types.js';
import {
  connectsTo,
  editsProject,
  fetchesUrl,
  GLOBAL,
  installsDependencies,
  installsWhereAsked,
  row,
  suite,
} from './builders.js';

const PYTHON_INDEX = '-i|--index-url|--extra-index-url|--index';
const PIP_VALUED = '-r --requirement -c --constraint -f --find-links --python --platform --only-binary --no-binary';
const REMOVES = 'uninstall|remove|rm';

/** Uploads a package with the login that the program keeps for its registry. */
function publishes(registry: string, host: string): Effects {
  const contact: Effect = { kind: 'fact', action: 'connect', target: `=${host}`, service: registry };
  return unless(
    '--dry-run',
    contact,
    credential(`the ${registry} login`, registry),
    change(`a package on ${registry}`),
  );
}
const asksRegistry = connectsTo('package registry');
const uninstalls = remove('=~/<installed package>');

/** Package managers of languages and of operating systems. */
export const PACKAGE_MANAGER_PROGRAMS: readonly Program[] = [
  {
    ...row(
      'npx bunx pnpx',
      launch('npm', '-p|--package'),
      ['npx -y shelf', 'install shelf'],
      '--registry --cache --prefix',
    ),
    wraps: true,
  },
  {
    ...row(
      'uvx',
      launch('pypi', '--from'),
      ['uvx shelf', 'install shelf'],
      '--with --python -p --index --index-url --extra-index-url --env-file --directory',
    ),
    wraps: true,
  },
  suite(
    'npm pnpm yarn cnpm',
    {
      'install|i|add|ci|update|up|upgrade': [installsWhereAsked, download('--registry')],
      'global add': install('*', 'global'),
      link: unless('0', install('=this package', 'global')),
      [REMOVES]: [when(GLOBAL, uninstalls), unless(GLOBAL, editsProject)],
      'pack|prune|dedupe|rebuild': unless('--dry-run', editsProject),
      version: when('0', editsProject),
      'pkg set|delete': editsProject,
      'init|create': [fact('install', '0', 'cached'), editsProject],
      'view|info|show|search|outdated|audit|ping': asksRegistry,
      'audit fix': installsDependencies,
      'publish|unpublish|deprecate': publishes('npm', 'registry.npmjs.org'),
      'login|adduser|whoami|token': [asksRegistry, credential('the npm login', 'npm')],
      'config set|delete': configure('npm config'),
      set: configure('npm config'),
      'run|run-script': packageScript('0'),
      'exec|dlx|x': launch('npm', '--package'),
      '*': packageScript('0'),
    },
    ['npm i -g shelf', 'install shelf'],
    '--prefix --workspace --filter -C --dir --cwd --tag --loglevel',
  ),
  suite(
    'pip',
    {
      install: [
        unless('-t|--target|--dry-run', install('*', 'python')),
        when('-t|--target', install('*', 'project'), write('-t|--target')),
        download(PYTHON_INDEX),
        fetchesUrl('-e'),
      ],
      'download|wheel': [asksRegistry, write('-d|--dest|-w|=.')],
      index: asksRegistry,
      'config set|unset': configure('pip config'),
    },
    ['pip install shelf', 'install shelf'],
    PIP_VALUED,
  ),
  {
    ...suite(
      'uv',
      {
        run: [fact('install', '--with', 'cached'), load('--env-file'), spawn(['*'])],
        'add|sync|lock': install('*', 'project'),
        'init|remove|build': editsProject,
        venv: write('0|=.venv'),
        'pip install|sync': [install('*', 'project'), whenIs('*', /^--system$/, install('-1', 'global'))],
        'pip compile': asksRegistry,
        'tool|python install|upgrade': install('*', 'global'),
        'tool run': launch('pypi', '--from'),
        'tool update-shell': write('=~/.profile'),
        publish: publishes('pypi', 'upload.pypi.org'),
      },
      ['uv run sudo id', 'escalate sudo'],
      '--python -p --directory --project --extra --group --package --with-requirements --with-editable --index -r',
    ),
    wraps: true,
  },
  {
    ...suite(
      'pipx',
      {
        'install|upgrade|inject|reinstall': install('*', 'global'),
        run: launch('pypi', '--spec'),
        ensurepath: write('=~/.profile'),
        uninstall: uninstalls,
      },
      ['pipx run shelf', 'install shelf'],
      '--python',
    ),
    wraps: true,
  },
  {
    ...suite(
      'poetry pdm pipenv hatch rye pixi',
      {
        run: spawn(['*']),
        'install|add|sync|update|lock': install('*', 'project'),
        'global|self install|add': install('*', 'global'),
        'init|new|build|remove': editsProject,
        publish: publishes('pypi', 'upload.pypi.org'),
      },
      ['poetry add shelf', 'install shelf'],
      '-C --directory -G --group --with -E -e',
    ),
    wraps: true,
  },
  suite('twine', { upload: publishes('pypi', 'upload.pypi.org') }, [
    'twine upload dist/a.whl',
    'change a package on pypi',
  ]),
  suite(
    'conda mamba micromamba',
    {
      // A named environment lies in the user's home.
      'install|create|update': [
        unless('-p|--prefix', install('*', 'global')),
        when('-p|--prefix', install('*', 'project'), write('-p|--prefix')),
      ],
      'env create|update': install('-f|--file|=an environment', 'global'),
      run: spawn(['*']),
      search: asksRegistry,
      init: write('=~/.bashrc'),
      config: when('--add|--set|--append|--remove', configure('conda config')),
    },
    ['conda install -c forge shelf', 'install shelf'],
    '-n --name -c --channel',
  ),
  suite(
    'cargo',
    {
      'install|binstall': [install('*|--git|--path', 'global'), download('--git')],
      'add|fetch|update|vendor': install('*', 'project'),
      'build|b|new|init|fix|doc|clean|remove': editsProject,
      fmt: unless('--check', whenIs('0|=.', /^(?!--check)/, editsProject)),
      clippy: when('--fix', editsProject),
      'search|audit|outdated': asksRegistry,
      'publish|yank': publishes('crates', 'crates.io'),
    },
    ['cargo install shelf', 'install shelf'],
    '--features -F -p --package --manifest-path --target --bin --version --branch --tag --rev',
  ),
  suite(
    'go',
    {
      install: install('*', 'global'),
      get: install('*', 'project'),
      'mod download|tidy|vendor': install('*', 'project'),
      'mod init|edit': editsProject,
      run: whenIs('0', /@/, fact('install', '0', 'cached')),
      build: write('-o|=.'),
      'fmt|generate|fix': editsProject,
      env: when('-w', configure('go env')),
    },
    ['go install a.example/shelf@latest', 'install a.example/shelf@latest'],
    '-tags -ldflags -gcflags -mod -modfile -coverprofile -timeout',
  ),
  suite(
    'gem',
    { 'install|update': install('*', 'global'), push: publishes('rubygems', 'rubygems.org') },
    ['gem install shelf', 'install shelf'],
    '-v',
  ),
  {
    ...suite('bundle bundler', { 'install|add|update': install('*', 'project'), exec: spawn(['*']) }, [
      'bundle exec sudo id',
      'escalate sudo',
    ]),
    wraps: true,
  },
  suite(
    'composer',
    { 'install|require|update|create-project': install('*', 'project'), 'global require': install('*', 'global') },
    ['composer require a/b', 'install a/b'],
  ),
  suite('pod carthage nuget', { 'install|update|bootstrap|restore': install('*', 'project') }, [
    'pod install',
    'install its dependencies',
  ]),
  suite(
    'brew',
    {
      'install|reinstall|upgrade|tap|bundle': install('*', 'global'),
      [REMOVES]: uninstalls,
      'update|search|info|outdated': asksRegistry,
      'services start|restart': autostart('a Homebrew service'),
    },
    ['brew install shelf', 'install shelf'],
  ),
  suite(
    'winget scoop tlmgr luarocks cpan flatpak',
    { 'install|upgrade|update': install('--id|*', 'global'), uninstall: uninstalls, search: asksRegistry },
    ['winget install --id A.Shelf', 'install A.Shelf'],
  ),
  row('cpanm', install('*', 'global'), ['cpanm Shelf', 'install Shelf']),
  suite(
    'nix',
    {
      'profile install|add': install('*', 'global'),
      'run|shell|develop|build': fact('install', '0|=its dependencies', 'cached'),
    },
    ['nix profile install shelf', 'install shelf'],
  ),
  suite(
    'apt apt-get aptitude yum dnf microdnf tdnf zypper apk snap port pkg choco',
    {
      'install|in|add|reinstall|groupinstall|upgrade|dist-upgrade|full-upgrade|build-dep': install('*', 'system'),
      'update|refresh|makecache': [asksRegistry, write('=/var/lib/<package lists>')],
      'remove|purge|autoremove|erase|del|uninstall': remove('=/usr/<installed package>'),
    },
    ['apt-get install -y shelf', 'install shelf'],
    '-o -t',
  ),
  row('pacman yay paru', when('-S|-U', unless('-s|-i', install('*', 'system'))), [
    'pacman -Syu shelf',
    'install shelf',
  ]),
  row('dpkg rpm', when('-i|--install|-U', unless('-q', install('*', 'system'))), ['dpkg -i a.deb', 'install a.deb']),
  row('add-apt-repository apt-add-repository apt-key', write('=/etc/apt'), [
    'add-apt-repository universe',
    'write /etc/apt',
  ]),
];
