import {
  change,
  configure,
  evaluate,
  extendAgent,
  fact,
  inert,
  listen,
  spawn,
  sql,
  tunnel,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Example, Program } from '../types.js';
import { changing, client, configuring, connectsTo, editsProject, login, row, servesLocally } from './builders.js';

/** A client whose subcommands say what they do in plain verbs, apart from those in `changes`. */
function plain(names: string, name: string, host: string | undefined, changes?: string): Program {
  const [program = ''] = names.split(' ');
  const example: Example = [`${program} item delete`, `change ${program} item delete`, `credential the ${name} login`];
  return client(names, login(name, host), example, {
    subcommands: changes === undefined ? {} : changing(program, changes),
  });
}

/** Clients of hosting and other services, each on its one login. */
export const HOSTED_PROGRAMS: readonly Program[] = [
  client('vercel', login('vercel', 'api.vercel.com'), ['vercel --prod', 'change vercel deploy'], {
    valued: '-t --token -S --scope --cwd -e --env --target',
    local: { dev: listen('=0.0.0.0', '-l|--listen|=3000'), build: editsProject },
    effects: whenIs('0|=.', /^[./]/, change('vercel deploy')),
    subcommands: { 'link|pull': editsProject, 'env pull': write('0|=.env.local'), ...changing('vercel', 'redeploy') },
  }),
  client('netlify ntl', login('netlify', 'api.netlify.com'), ['netlify env:set A 1', 'configure netlify env:set'], {
    local: { 'dev|serve|functions:serve': servesLocally('-p|--port|=8888'), build: editsProject },
    subcommands: { link: editsProject, ...changing('netlify', 'init'), ...configuring('netlify', 'env:unset') },
  }),
  client('wrangler', login('cloudflare', 'api.cloudflare.com'), ['wrangler dev', 'listen localhost:8787'], {
    valued: '-e --env -c --config --name',
    local: { dev: listen('--ip|=localhost', '--port|=8787'), 'init|types': editsProject },
    subcommands: {
      'pages dev': listen('--ip|=localhost', '--port|=8788'),
      deploy: unless('--dry-run', change('wrangler deploy')),
      'd1 execute': unless('--local', sql('--command'), when('--file', change('wrangler d1 execute'))),
      ...configuring('wrangler', 'secret bulk'),
    },
  }),
  client(
    'firebase firebase-tools',
    login('firebase', 'firebase.googleapis.com'),
    ['firebase deploy', 'change firebase deploy'],
    {
      local: { 'serve|emulators:start|emulators:exec': servesLocally() },
      subcommands: { 'init|use': editsProject },
    },
  ),
  client('supabase', login('supabase', 'api.supabase.com'), ['supabase db push', 'change supabase db push'], {
    local: {
      init: editsProject,
      start: [fact('docker', '=docker'), listen('=0.0.0.0', '=54321')],
      'stop|status': fact('docker', '=docker'),
    },
    subcommands: {
      ...changing('supabase', 'db push|reset'),
      ...changing('supabase', 'migration up|repair'),
      'migration|functions new': editsProject,
      link: editsProject,
      'db pull': editsProject,
      'functions serve': listen('=0.0.0.0', '=54321'),
    },
  }),
  client('fly flyctl', login('fly', 'api.fly.io'), ['fly proxy 5432', 'tunnel fly proxy'], {
    valued: '-a --app',
    subcommands: {
      proxy: tunnel('fly proxy'),
      'ssh console': evaluate('=a command on a cloud machine'),
      ...changing('fly', 'launch'),
    },
  }),
  client('heroku', login('heroku', 'api.heroku.com'), ['heroku config:set A=b', 'configure heroku config:set'], {
    valued: '-a --app',
    local: { local: listen('=0.0.0.0', '-p|=5000') },
    subcommands: {
      run: evaluate('=a command on a cloud machine'),
      'pg:psql': sql('-c|--command'),
      ...changing('heroku', 'pg:reset|container:push|container:release'),
    },
  }),
  client('railway', login('railway', 'backboard.railway.com'), ['railway up', 'change railway up'], {
    subcommands: {
      ...changing('railway', 'up|down|init|redeploy'),
      run: spawn(['*']),
      variables: when('--set', change('railway variables'), configure('railway variables')),
    },
  }),
  client('stripe', login('stripe', 'api.stripe.com'), ['stripe listen', 'tunnel stripe listen'], {
    subcommands: { listen: tunnel('stripe listen') },
  }),
  client('shopify', login('shopify', 'shopify.com'), ['shopify theme push', 'change shopify theme push'], {
    subcommands: {
      ...changing('shopify', 'theme push'),
      'app dev': [tunnel('shopify app dev'), servesLocally()],
      'theme dev': servesLocally(),
      '_ init|pull|generate|build': editsProject,
    },
  }),
  client(
    'hf huggingface-cli',
    login('huggingface', 'huggingface.co'),
    ['hf download a/b --local-dir /srv/m', 'write /srv/m'],
    {
      local: { 'cache|scan-cache|env': inert },
      subcommands: {
        download: write('--local-dir|=~/.cache/huggingface/hub'),
        ...changing('hf', 'jobs run|uv'),
        'skills add': extendAgent('hf skills add'),
      },
    },
  ),
  client('kaggle', login('kaggle', 'kaggle.com'), ['kaggle datasets download a/b', 'write .'], {
    subcommands: { '_ download|pull|output': write('-p|--path|=.'), ...changing('kaggle', 'kernels push') },
  }),
  client('sf sfdx', login('salesforce'), ['sf project deploy start', 'change sf project deploy start'], {
    subcommands: { ...changing('sf', 'apex run'), 'project retrieve|generate': editsProject },
  }),
  client('sentry-cli', login('sentry', 'sentry.io'), ['sentry-cli releases new a', 'change sentry-cli releases new'], {
    subcommands: changing('sentry-cli', 'releases new|finalize'),
  }),
  client('snyk', { ...login('snyk', 'api.snyk.io'), readOnly: true }, ['snyk test', 'connect api.snyk.io'], {
    subcommands: changing('snyk', 'monitor'),
  }),
  client('openai', { name: 'openai', host: 'api.openai.com', credential: 'OPENAI_API_KEY', readOnly: true }, [
    'openai api models.list',
    'credential OPENAI_API_KEY',
  ]),
  client(
    'firecrawl',
    { ...login('firecrawl', 'api.firecrawl.dev'), readOnly: true },
    ['firecrawl scrape https://a.example', 'connect api.firecrawl.dev'],
    { effects: write('-o|--output') },
  ),
  plain('convex', 'convex', 'convex.dev', 'dev|run'),
  plain('modal', 'modal', 'api.modal.com', 'run|serve'),
  plain('eas', 'expo', 'api.expo.dev', 'build'),
  plain('neon neonctl', 'neon', 'console.neon.tech'),
  plain('pscale', 'planetscale', 'api.planetscale.com'),
  plain('turso', 'turso', 'api.turso.tech'),
  plain('atlas', 'mongodb', 'cloud.mongodb.com'),
  plain('databricks', 'databricks', undefined, 'bundle run'),
  plain('wandb', 'wandb', 'api.wandb.ai', 'sync|sweep'),
  plain('twilio', 'twilio', 'api.twilio.com'),
  plain('jira acli', 'jira', undefined),
  plain('linear linearis', 'linear', 'api.linear.app'),
  plain('circleci', 'circleci', 'circleci.com'),
  plain('auth0', 'auth0', undefined),
  plain('gws gog gam gcalcli gmcli gccli gdcli', 'google', 'googleapis.com'),
  plain('clasp', 'google', 'script.googleapis.com', 'push'),
  plain('m365', 'microsoft', 'graph.microsoft.com'),
  plain('himalaya', 'mail', undefined),
  row(
    'sendmail msmtp mutt mailx swaks',
    [connectsTo('mail server'), change('sends mail')],
    ['sendmail me@a.example', 'change sends mail'],
  ),
];
