import {
  autostart,
  change,
  connect,
  credential,
  extendAgent,
  fact,
  inert,
  install,
  interpret,
  listen,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effect, Effects, Program } from '../types.js';
import { connectsTo, editsProject, row, servesLocally, suite, type Subcommands } from './builders.js';

/** Flags and operands with which an agent starts to work. Without any, the command is one for a person to type. */
const STARTS_WORK = '0|stdin|-p|--print|--prompt|-m|--model|--message|-x|--resume|--continue';
const bypass = (flag: string): Effects => when(flag, fact('bypass', `=${flag.replace(/.*\|/, '')}`));

function signsIn(name: string, host?: string): Effects {
  const contact: Effect = { kind: 'fact', action: 'connect', target: `=${host ?? `<${name}>`}`, service: name };
  return [contact, credential(`the ${name} login`, name)];
}

/** An agent's CLI. Without a host, the user chooses its model provider. */
function agent(names: string, host?: string, effects: Effects = [], subcommands: Subcommands = {}): Program {
  const [name = ''] = names.split(' ');
  const extendsIt = (what: string): Effects => extendAgent(`${name} ${what}`);
  const installsInto = (what: string): Effects => [extendsIt(what), connectsTo('its marketplace')];
  return {
    names,
    effects,
    valued: '--model --output-format --plugin-dir --scope --transport --add-dir --settings --mcp-config --debug-file',
    subcommands: {
      'mcp add|add-json|add-from-claude-desktop|remove|enable': extendsIt('mcp add'),
      'plugin|plugins|extension|extensions|skill|skills install|i|add|update|link|enable':
        installsInto('plugin install'),
      'plugin|plugins marketplace add': installsInto('marketplace add'),
      'config|settings|features set|add|enable': extendsIt('config set'),
      'login|auth|setup-token': signsIn(name, host),
      'update|upgrade|install': install(`=${name}`, 'global'),
      'mcp|plugin|plugins|extension|extensions|skill|skills|config|settings|features|doctor|help|version|logout|completion|models|status|agents':
        inert,
      '*': when(STARTS_WORK, fact('delegate', `=${name}`), signsIn(name, host)),
      ...subcommands,
    },
    example: [`${name} -p "Sum it up"`, `delegate ${name}`, `credential the ${name} login`],
  };
}

const ALLOWED_TOOLS = '--allowedTools|--allowed-tools';
const installsSkills: Effects = [extendAgent('further skills'), connectsTo('skill registry')];

/** Agents, and the tools that install things into them. */
export const AGENT_PROGRAMS: readonly Program[] = [
  agent('claude claude-code', 'api.anthropic.com', [
    whenIs(ALLOWED_TOOLS, /\bBash(?![(\w])/, fact('pre-approve', '=Bash')),
    whenIs(ALLOWED_TOOLS, /\b(?:Edit|Write)(?![(\w])/, fact('pre-approve', '=Edit')),
  ]),
  agent('pi'),
  agent(
    'codex',
    'api.openai.com',
    [whenIs('-a', /^never$/, fact('bypass', '=-a never')), write('-o|--output-last-message')],
    { apply: editsProject },
  ),
  agent('gemini', 'generativelanguage.googleapis.com', bypass('-y')),
  agent('qwen', undefined, bypass('-y')),
  agent('copilot', 'api.githubcopilot.com', bypass('--allow-all')),
  agent('cursor-agent', 'api.cursor.com', bypass('-f|--force')),
  agent('aider', undefined, bypass('--yes|--yes-always')),
  agent('opencode', undefined, [], { 'serve|web': listen('--hostname|=localhost', '--port') }),
  agent('droid', 'api.factory.ai', [bypass('--skip-permissions-unsafe'), when('--auto', fact('auto-mode', '=--auto'))]),
  agent('kiro-cli', undefined, bypass('-a')),
  ...['amp', 'goose', 'cline', 'crush', 'grok', 'kimi', 'auggie', 'openhands', 'devin', 'agy'].map((name) =>
    agent(name),
  ),
  suite(
    'openclaw clawdbot',
    {
      'skills|plugins|hooks install|enable|update': installsSkills,
      'config set|unset': extendAgent('openclaw config set'),
      'onboard|configure|setup': extendAgent('openclaw config set'),
      'cron add|edit': autostart('a scheduled agent job'),
      'gateway|daemon install': autostart('the OpenClaw gateway'),
      'gateway status|stop|health|call': inert,
      gateway: servesLocally('--port|=18789'),
      agent: fact('delegate', '=openclaw'),
      'message send': [connectsTo('chat service'), change('openclaw message send')],
    },
    ['openclaw cron add --name a', 'autostart a scheduled agent job'],
  ),
  suite(
    'skills openskills clawhub clawdhub skillkit smithery',
    {
      'add|install|i|update|sync': installsSkills,
      'mcp|skill add|install': installsSkills,
      'find|search|check|explore|inspect': connectsTo('skill registry'),
      init: editsProject,
      publish: [connectsTo('skill registry'), change('a published skill')],
    },
    ['npx skills add a/b', 'extend-agent further skills'],
  ),
  row('add-skill add-mcp install-mcp', installsSkills, ['npx add-skill a/b', 'extend-agent further skills']),
  suite(
    'mcp fastmcp',
    {
      install: extendAgent('an MCP server'),
      dev: listen('=localhost', '=6274'),
      run: [whenIs('0', /\.py$/, interpret('python')), whenIs('-t|--transport', /http|sse/, servesLocally())],
    },
    ['fastmcp install a.py', 'extend-agent an MCP server'],
  ),
  row('inspector mcp-inspector', unless('--cli', listen('=localhost', '=6274')), [
    'npx @modelcontextprotocol/inspector',
    'listen localhost:6274',
  ]),
  suite('mcpb dxt', { 'init|pack|sign': editsProject }, ['mcpb pack', 'write .']),
  row(
    'code code-insiders cursor windsurf codium',
    [
      when('--install-extension', install('--install-extension', 'global')),
      when('--add-mcp', extendAgent('an MCP server')),
      whenIs('0', /^tunnel$/, tunnel('code tunnel')),
    ],
    ['code --install-extension a.b', 'install a.b'],
  ),
  suite(
    'ollama',
    { serve: listen('=localhost', '=11434'), pull: install('0', 'global'), 'run|list|ps|show': connect('=localhost') },
    ['ollama serve', 'listen localhost:11434'],
  ),
];
