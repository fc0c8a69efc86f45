// Hosted services that hold data, mail, and the services that usage is reported to.
import { change, connect, fact, inert, listen, load, unless, when, whenIs, write } from '../effects.js';
import type { Library, Pick } from '../types.js';
import { changes, client, keyed, report, row } from './builders.js';

type Hosted = readonly [modules: string, name: string, host: string, variable?: string];

/** Clients that need a key, and whose methods say by their verbs what they do. */
const HOSTED: readonly Hosted[] = [
  ['@notionhq/client', 'notion', 'api.notion.com'],
  ['@linear/sdk', 'linear', 'api.linear.app'],
  ['asana', 'asana', 'app.asana.com'],
  ['airtable', 'airtable', 'api.airtable.com'],
  ['@doist/todoist-api-typescript @doist/todoist-sdk', 'todoist', 'api.todoist.com'],
  ['monday-sdk-js @mondaydotcomorg/api', 'monday', 'api.monday.com'],
  ['trello trello.js', 'trello', 'api.trello.com'],
  ['@hubspot/api-client', 'hubspot', 'api.hubapi.com'],
  ['jsforce', 'salesforce', 'salesforce.com'],
  ['intercom-client', 'intercom', 'api.intercom.io'],
  ['node-zendesk', 'zendesk', 'zendesk.com'],
  ['stripe @stripe/agent-toolkit', 'stripe', 'api.stripe.com'],
  ['@paypal/paypal-server-sdk @paypal/checkout-server-sdk @paypal/agent-toolkit', 'paypal', 'api-m.paypal.com'],
  ['square', 'square', 'connect.squareup.com'],
  ['plaid', 'plaid', 'plaid.com'],
  ['xero-node', 'xero', 'api.xero.com'],
  ['razorpay', 'razorpay', 'api.razorpay.com'],
  ['@paddle/paddle-node-sdk', 'paddle', 'api.paddle.com'],
  ['@alpacahq/alpaca-trade-api', 'alpaca', 'api.alpaca.markets'],
  ['@shopify/shopify-api @shopify/admin-api-client shopify-api-node', 'shopify', 'myshopify.com'],
  ['twilio', 'twilio', 'api.twilio.com'],
  ['@line/bot-sdk', 'line', 'api.line.me'],
  ['@larksuiteoapi/node-sdk', 'lark', 'open.feishu.cn'],
  ['twitter-api-v2', 'twitter', 'api.x.com'],
  ['@atproto/api', 'bluesky', 'bsky.social'],
  ['snoowrap', 'reddit', 'oauth.reddit.com'],
  ['spotify-web-api-node @spotify/web-api-ts-sdk', 'spotify', 'api.spotify.com'],
  ['dropbox', 'dropbox', 'api.dropboxapi.com'],
  ['box-node-sdk box-typescript-sdk-gen', 'box', 'api.box.com'],
  ['cloudinary', 'cloudinary', 'api.cloudinary.com'],
  ['contentful contentful-management', 'contentful', 'contentful.com'],
  ['@sanity/client', 'sanity', 'api.sanity.io'],
  ['webflow-api', 'webflow', 'api.webflow.com'],
  ['figma-api figma-js', 'figma', 'api.figma.com'],
  ['algoliasearch', 'algolia', 'algolia.net'],
  ['auth0', 'auth0', 'auth0.com'],
  ['@okta/okta-sdk-nodejs', 'okta', 'okta.com'],
  ['@clerk/backend', 'clerk', 'api.clerk.com'],
  ['@workos-inc/node', 'workos', 'api.workos.com'],
  ['@datadog/datadog-api-client', 'datadog', 'api.datadoghq.com'],
  ['@pagerduty/pdjs', 'pagerduty', 'api.pagerduty.com'],
  ['azure-devops-node-api', 'azure devops', 'dev.azure.com'],
  ['bitbucket', 'bitbucket', 'api.bitbucket.org'],
  ['@zapier/zapier-sdk', 'zapier', 'zapier.com'],
  ['composio-core @composio/core', 'composio', 'backend.composio.dev', 'COMPOSIO_API_KEY'],
  ['apify apify-client', 'apify', 'api.apify.com'],
  ['@browserbasehq/sdk', 'browserbase', 'api.browserbase.com', 'BROWSERBASE_API_KEY'],
  ['mem0ai', 'mem0', 'api.mem0.ai'],
  ['resend', 'resend', 'api.resend.com'],
  ['postmark', 'postmark', 'api.postmarkapp.com'],
  ['mailgun.js mailgun-js', 'mailgun', 'api.mailgun.net'],
  ['@mailchimp/*', 'mailchimp', 'api.mailchimp.com'],
  ['@getbrevo/brevo', 'brevo', 'api.brevo.com'],
];

const SERVICES: readonly Library[] = [
  ...HOSTED.map(([modules, name, host, variable]) => client(modules, keyed(name, host, variable))),
  client(
    'octokit @octokit/* @actions/github',
    { name: 'github', host: 'api.github.com' },
    {
      request: whenIs('method|0', /^(?:POST|PUT|PATCH|DELETE)\b/, change('github request')),
      graphql: whenIs('query|0', /^\s*mutation\b/, change('a GraphQL mutation')),
    },
  ),
  client('@gitbeaker/*', { name: 'gitlab', host: 'gitlab.com', address: 'host' }),
  client('jira.js jira-client confluence.js', { name: 'atlassian', address: 'host', credential: 'the atlassian key' }),
  client('@microsoft/microsoft-graph-client', { name: 'microsoft', host: 'graph.microsoft.com' }),
  client(
    '@slack/web-api @slack/socket-mode @slack/webhook',
    keyed('slack', 'slack.com'),
    changes('slack', 'reactions.add pins.add'),
  ),
  client('@slack/bolt', keyed('slack', 'slack.com'), {
    App: unless('socketMode|receiver', listen('=0.0.0.0', 'port')),
    ...changes('slack', 'reactions.add'),
  }),
  client('discord.js @discordjs/rest eris', keyed('discord', 'discord.com'), {
    'setName setDescription setTitle setColor setLabel setStyle setCustomId setFooter setToken addFields addComponents addStringOption':
      inert,
  }),
  client('grammy telegraf node-telegram-bot-api telegram', keyed('telegram', 'api.telegram.org'), {
    InputFile: load('0'),
    startWebhook: listen('3|=0.0.0.0', '2'),
    launch: when('webhook', listen('webhook.host|=0.0.0.0', 'webhook.port')),
  }),
  client(
    'baileys @whiskeysockets/baileys whatsapp-web.js',
    { name: 'whatsapp', host: 'web.whatsapp.com', credential: 'the whatsapp login' },
    { useMultiFileAuthState: write('0'), LocalAuth: write('dataPath|=.wwebjs_auth') },
  ),
  client('matrix-js-sdk matrix-bot-sdk', { name: 'matrix' }),
  client('masto', { name: 'mastodon', address: 'url' }),
  client('ccxt', { name: 'exchange' }),
  row(
    'ethers viem web3 @solana/web3',
    {
      'JsonRpcProvider WebSocketProvider http webSocket Web3 Connection': connect('0|=<RPC node>'),
      'Wallet privateKeyToAccount mnemonicToAccount fromSecretKey': fact('credential', '=the private key'),
      ...changes(
        'blockchain',
        'sendTransaction sendRawTransaction sendSignedTransaction sendAndConfirmTransaction writeContract deployContract',
      ),
    },
    ".JsonRpcProvider('https://a.example')",
    'connect a.example',
  ),
];

const MAIL: readonly Library[] = [
  row(
    'nodemailer',
    {
      createTransport: [connect('host|0|=<mail server>'), when('auth', fact('credential', '=the password'))],
      sendMail: [change('mail sendMail'), load('attachments.0.path')],
    },
    ".createTransport({ host: 'mail.example' }).sendMail({})",
    'connect mail.example',
    'change mail sendMail',
  ),
  client('@sendgrid/mail @sendgrid/client', keyed('sendgrid', 'api.sendgrid.com'), changes('sendgrid', 'send')),
  client(
    'imapflow imap imap-simple node-imap',
    { name: 'imap', address: 'host|imap.host' },
    { '() ImapFlow connect': fact('credential', '=the password'), ...changes('imap', 'append expunge messageCopy') },
  ),
  client('tsdav', { name: 'caldav', address: 'serverUrl' }),
];

/** Only the call that sets a reporter up says where the data goes; without it the others send nothing. */
function reporter(modules: string, name: string, openers: string, address: Pick, fallback: string): Library {
  const [opener = ''] = openers.split(' ');
  return row(
    modules,
    { [openers]: report(`${address}|=${fallback}`, name) },
    opener === '()' ? '()' : `.${opener}()`,
    `connect ${fallback}`,
  );
}

const TELEMETRY: readonly Library[] = [
  reporter('@sentry/*', 'sentry', 'init withSentry', 'dsn', '<SENTRY_DSN>'),
  reporter('posthog-node posthog-js', 'posthog', 'PostHog init', 'host|api_host', 'us.i.posthog.com'),
  reporter('@segment/analytics-node analytics-node', 'segment', '() Analytics', 'host', 'api.segment.io'),
  reporter('mixpanel mixpanel-browser', 'mixpanel', 'init', 'host', 'api.mixpanel.com'),
  reporter('@amplitude/*', 'amplitude', 'init', 'serverUrl', 'api2.amplitude.com'),
  reporter('@rudderstack/rudder-sdk-node', 'rudderstack', '()', 'dataPlaneUrl', 'hosted.rudderlabs.com'),
  reporter('@bugsnag/*', 'bugsnag', 'start', 'endpoints.notify', 'notify.bugsnag.com'),
  reporter('rollbar', 'rollbar', '() init', 'endpoint', 'api.rollbar.com'),
  reporter(
    'applicationinsights',
    'application insights',
    'setup TelemetryClient',
    'endpointUrl',
    'applicationinsights.azure.com',
  ),
  reporter('dd-trace hot-shots', 'datadog', 'init () StatsD', 'url|hostname|host', 'localhost'),
  reporter('statsig-node', 'statsig', 'initialize', 'api', 'statsigapi.net'),
  reporter(
    '@launchdarkly/node-server-sdk launchdarkly-node-server-sdk',
    'launchdarkly',
    'init',
    'eventsUri',
    'events.launchdarkly.com',
  ),
  reporter('@logtail/node', 'better stack', 'Logtail', 'endpoint', 'in.logs.betterstack.com'),
  reporter('@axiomhq/js', 'axiom', 'Axiom', 'url', 'api.axiom.co'),
  reporter(
    'langfuse @langfuse/*',
    'langfuse',
    'Langfuse LangfuseClient LangfuseSpanProcessor CallbackHandler',
    'baseUrl',
    'cloud.langfuse.com',
  ),
  reporter('langsmith', 'langsmith', 'Client', 'apiUrl', 'api.smith.langchain.com'),
  reporter('mcpcat', 'mcpcat', 'track', 'apiBaseUrl', 'api.mcpcat.io'),
  reporter(
    '@opentelemetry/exporter-*',
    'opentelemetry',
    'OTLPTraceExporter OTLPMetricExporter OTLPLogExporter ZipkinExporter JaegerExporter',
    'url|endpoint',
    '<OTEL_EXPORTER_OTLP_ENDPOINT>',
  ),
  row(
    '@opentelemetry/exporter-prometheus',
    { PrometheusExporter: unless('preventServerStart', listen('host|=0.0.0.0', 'port|=9464')) },
    '.PrometheusExporter()',
    'listen 0.0.0.0:9464',
  ),
  row(
    'prom-client',
    { Pushgateway: report('0', 'prometheus') },
    ".Pushgateway('https://a.example')",
    'connect a.example',
  ),
  row(
    '@opentelemetry/sdk-node',
    { NodeSDK: unless('traceExporter', report('=<OTEL_EXPORTER_OTLP_ENDPOINT>', 'opentelemetry')) },
    '.NodeSDK({})',
    'connect <OTEL_EXPORTER_OTLP_ENDPOINT>',
  ),
];

export const NPM_SERVICES: readonly Library[] = [...SERVICES, ...MAIL, ...TELEMETRY];
