import {
  change,
  configure,
  extendAgent,
  fact,
  inert,
  install,
  listen,
  packageScript,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Program } from '../types.js';
import {
  connectsTo,
  editsProject,
  installsDependencies,
  installsWhereAsked,
  row,
  servesLocally,
  suite,
} from './builders.js';

const first = (names: string): string => names.replace(/\s.*/s, '');

/** A checker that writes the project only when asked to. */
function fixesWith(names: string, flags: string): Program {
  return row(names, when(flags, editsProject, write('-1')), [
    `${first(names)} ${flags.replace(/\|.*/, '')} a`,
    'write .',
  ]);
}

/** A tool that writes the project unless it is asked only to check. */
function writesUnless(names: string, flags: string): Program {
  return row(names, unless(flags, editsProject), [`${first(names)} a`, 'write .']);
}

const RULE_REGISTRY = /^(?:auto$|[pr]\/)/;

/** Compilers, build tools, test runners, linters and formatters. */
export const DEVELOPMENT_PROGRAMS: readonly Program[] = [
  fixesWith(
    'eslint stylelint oxlint markdownlint markdownlint-cli2 standard xo golangci-lint swiftlint knip ansible-lint tflint',
    '--fix',
  ),
  fixesWith('prettier biome', '--write|-w|--fix|--apply'),
  fixesWith('gofmt goimports gofumpt shfmt codespell typos', '-w|--write|--write-changes'),
  fixesWith('clang-format autopep8 yapf autoflake swift-format', '-i|--in-place'),
  fixesWith('rubocop standardrb', '-a|-A|--autocorrect|--fix'),
  fixesWith('jest ast-grep', '-u|-U|--updateSnapshot|--update-all'),
  fixesWith('npm-check-updates ncu', '-u|--upgrade'),
  writesUnless('black isort rustfmt swiftformat stylua lint-staged', '--check|--check-only|--diff|--lint|-c'),
  writesUnless('tsc vue-tsc tsgo', '--noEmit|-v|--showConfig'),
  writesUnless(
    'tsup rollup swc babel javac msbuild ninja meson sphinx-build doxygen typedoc protoc pyinstaller xcodegen',
    '-v|-n|--dry-run',
  ),
  suite('ruff', { format: unless('--check|--diff', editsProject), '*': when('--fix', editsProject) }, [
    'ruff format',
    'write .',
  ]),
  suite('vitest', { '*': [when('--ui', servesLocally()), when('-u|--update', editsProject)] }, [
    'vitest --ui',
    'listen localhost:<port>',
  ]),
  row(
    `pytest unittest doctest py_compile pdb tox nox coverage mocha ava rspec phpunit bats ctest cypress mypy pyright
     basedpyright pylint flake8 pycodestyle bandit vulture radon lizard shellcheck hadolint yamllint actionlint zizmor
     commitlint staticcheck gosec cppcheck clang-tidy phpstan brakeman slither checkov tfsec cfn-lint gitleaks promtool
     gdb lldb objdump readelf nm otool pkg-config kpsewhich`,
    inert,
    ['python -m pytest -q', 'spawn pytest'],
  ),
  row('pip-audit govulncheck osv-scanner trivy grype', connectsTo('advisory database'), [
    'pip-audit',
    'connect <advisory-database>',
  ]),
  row(
    'semgrep opengrep',
    [
      whenIs('--config|-c|-f', RULE_REGISTRY, {
        kind: 'fact',
        action: 'connect',
        target: '=semgrep.dev',
        service: 'semgrep',
      }),
      write('-o|--output'),
      when('--autofix', editsProject),
    ],
    ['semgrep --config auto', 'connect semgrep.dev'],
  ),
  suite(
    'codeql',
    {
      'database create': write('0'),
      'database analyze': write('-o|--output'),
      'pack download|install': fact('install', '0|=query packs', 'cached'),
    },
    ['codeql database create /srv/db', 'write /srv/db'],
  ),
  row(
    'gcc g++ cc c++ clang clang++ gfortran nvcc rustc swiftc',
    unless('-E|-v|-fsyntax-only', write('-o|=.')),
    ['gcc a.c -o /srv/a', 'write /srv/a'],
    '-I -L -D -l -W -f -m -framework',
  ),
  row('esbuild tailwindcss postcss', write('--outfile|--outdir|-o|--output'), [
    'esbuild a.ts --outfile=/srv/a.js',
    'write /srv/a.js',
  ]),
  suite('webpack rspack', { 'serve|dev': servesLocally(), '*': editsProject }, [
    'webpack serve',
    'listen localhost:<port>',
  ]),
  suite(
    'make gmake just task turbo nx',
    {
      'build|all|clean|fmt|format|generate': editsProject,
      run: packageScript('0'),
      '*': [unless('0|-n|-l|--list', editsProject), whenIs('0', /^(?:dev|serve)$/, servesLocally())],
    },
    ['make build', 'write .'],
    '-C -f -j',
  ),
  row(
    'cmake',
    [when('--install', unless('--prefix', install('=the build', 'system'))), write('--prefix|-B|--build|=.')],
    ['cmake -B /srv/b', 'write /srv/b'],
    '-S -G -D',
  ),
  row(
    'mvn mvnw gradle gradlew sbt bazel',
    [
      whenIs('*', /^(?:build|package|compile|install|verify|clean|assemble\w{0,20})$/, editsProject),
      whenIs('*', /^(?:spring-boot:run|bootRun|quarkus:dev|jetty:run)$/, listen('=0.0.0.0', '=8080')),
      whenIs('*', /^(?:deploy|publish)$/, connectsTo('package registry'), change('a published package')),
    ],
    ['./gradlew bootRun', 'listen 0.0.0.0:8080'],
  ),
  suite(
    'dotnet',
    {
      'build|publish|pack|new|format|clean': write('-o|--output|=.'),
      'restore|add': installsDependencies,
      'tool|workload install|update': installsWhereAsked,
      'ef database update|drop': [connectsTo('database'), change('the database, by a migration')],
      'nuget push': [connectsTo('package registry'), change('a published package')],
      'dev-certs': when('--trust', configure('trusted certificates')),
    },
    ['dotnet tool install -g shelf', 'install shelf'],
  ),
  suite(
    'swift flutter dart mix zig',
    {
      'build|create|new|compile|format': editsProject,
      'pub|package get|add|upgrade|resolve|update': install('*', 'project'),
      'deps.get': installsDependencies,
      'pub global activate': install('*', 'global'),
      'phx.server': servesLocally(),
    },
    ['flutter pub add shelf', 'install shelf'],
  ),
  suite('shadcn shadcn-ui', { 'init|add|create': install('*', 'project'), 'mcp init': extendAgent('an MCP server') }, [
    'npx shadcn@latest add button',
    'install button',
  ]),
  row(
    'create-next-app create-react-app create-vite create-astro create-expo-app create-cloudflare create-video degit cookiecutter',
    [installsDependencies, editsProject],
    ['npx create-next-app a', 'write .'],
  ),
];
