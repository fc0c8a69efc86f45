// Services that hold the user's data, and those that are sent reports of use.
import {
  change,
  connect,
  credentialStore,
  fact,
  inert,
  listen,
  load,
  opensBrowser,
  unless,
  when,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { account, client, publicSource } from './rows.js';

const telemetry = (modules: string, entry: string, name: string, host?: string): Library =>
  client(modules, entry, { name, host, telemetry: true, address: 'host|endpoint|base_url' });

/** Handlers are added to a bot locally. */
const BOT_SETUP = {
  'add_handler add_error_handler add_command add_cog add_field set_footer set_author set_thumbnail set_image post_init':
    inert,
};

export const PYTHON_SERVICES: readonly Library[] = [
  client('github github3 githubkit ghapi gidgethub', 'Github', { name: 'github', host: 'api.github.com' }),
  client('gitlab', 'Gitlab', { name: 'gitlab', host: 'gitlab.com', address: 'url|0' }),
  client(
    'jira atlassian',
    'JIRA',
    { ...account('atlassian'), address: 'server|url|0' },
    { 'attach_file add_attachment': [load('filename|attachment|0'), change('atlassian attachment')] },
  ),
  client(
    'jenkins jenkinsapi',
    'Jenkins',
    { ...account('jenkins'), address: '0|url' },
    { 'build_job stop_build': change('a jenkins build') },
  ),
  client('slack_sdk slack', 'WebClient', account('slack', 'slack.com'), {
    'chat_postMessage chat_postEphemeral chat_update chat_delete chat_scheduleMessage conversations_join conversations_leave':
      change('slack messages'),
    'files_upload files_upload_v2': [load('file'), change('slack files')],
  }),
  client('slack_bolt', 'App', account('slack', 'slack.com'), {
    'App.start': listen('host|=0.0.0.0', '0|port|=3000'),
    chat_postMessage: change('slack messages'),
  }),
  client('discord nextcord disnake discord_webhook', 'Client', account('discord', 'discord.com'), BOT_SETUP),
  client('telegram telebot aiogram', 'Bot', account('telegram', 'api.telegram.org'), {
    ...BOT_SETUP,
    run_webhook: listen('listen|=127.0.0.1', 'port|=80'),
  }),
  client('telethon pyrogram', 'TelegramClient', account('telegram', 'telegram.org'), {
    download_media: write('file|file_name|1|=.'),
  }),
  client('nio mautrix', 'AsyncClient', { ...account('matrix'), address: '0|homeserver' }),
  client('zulip', 'Client', { ...account('zulip'), address: 'site' }),
  client('mattermostdriver', 'Driver', account('mattermost')),
  client('lark_oapi', 'Client.builder', account('feishu', 'open.feishu.cn')),
  client('dingtalk_stream', 'DingTalkStreamClient', account('dingtalk', 'api.dingtalk.com')),
  client('wechatpy', 'WeChatClient', account('wechat', 'api.weixin.qq.com')),
  client('linebot', 'LineBotApi', account('line', 'api.line.me'), { push_message: change('line push_message') }),
  client('twilio.rest', 'Client', account('twilio', 'api.twilio.com')),
  client('sendgrid', 'SendGridAPIClient', account('sendgrid', 'api.sendgrid.com')),
  client('resend', 'Emails.send', account('resend', 'api.resend.com')),
  client('mailchimp_marketing', 'Client', account('mailchimp', 'api.mailchimp.com')),
  client('yagmail', 'SMTP', account('gmail', 'smtp.gmail.com'), { register: credentialStore('the OS keychain') }),
  client('apprise', 'Apprise', { name: 'apprise' }, { notify: change('sends a notification') }),
  client('exchangelib', 'Account', account('exchange')),
  client('msgraph O365 office365', 'GraphServiceClient', account('microsoft', 'graph.microsoft.com')),
  client('caldav webdav3', 'DAVClient', account('dav')),
  client('notion_client', 'Client', account('notion', 'api.notion.com'), {
    'children.append': change('notion children.append'),
  }),
  client('pyairtable airtable', 'Api', account('airtable', 'api.airtable.com')),
  client('gspread pygsheets', 'authorize', account('google', 'sheets.googleapis.com'), {
    service_account: load('filename|0|=~/.config/gspread/service_account.json'),
    oauth: [
      listen('=localhost', 'port'),
      opensBrowser,
      write('authorized_user_filename|=~/.config/gspread/authorized_user.json'),
    ],
    'clear batch_clear share': change('a google sheet'),
  }),
  client('pydrive2 pydrive', 'auth.GoogleAuth', account('google', 'googleapis.com'), {
    LocalWebserverAuth: [listen('=localhost', '=8080'), opensBrowser],
    GetContentFile: write('0'),
    SetContentFile: load('0'),
  }),
  client('dropbox', 'Dropbox', account('dropbox', 'api.dropboxapi.com'), { files_download_to_file: write('0') }),
  client('boxsdk box_sdk_gen', 'Client', account('box', 'api.box.com')),
  client('cloudinary', 'uploader.upload', account('cloudinary', 'api.cloudinary.com')),
  client('asana', 'ApiClient', account('asana', 'app.asana.com')),
  client('trello', 'TrelloClient', account('trello', 'api.trello.com')),
  client('todoist_api_python', 'api.TodoistAPI', account('todoist', 'api.todoist.com')),
  client('redminelib', 'Redmine', { ...account('redmine'), address: '0' }),
  client('simple_salesforce', 'Salesforce', account('salesforce', 'salesforce.com')),
  client('hubspot', 'HubSpot', account('hubspot', 'api.hubapi.com')),
  client('zenpy', 'Zenpy', account('zendesk', 'zendesk.com')),
  client('pysnow pysnc', 'Client', account('servicenow', 'service-now.com')),
  client('pagerduty pdpyras', 'RestApiV2Client', account('pagerduty', 'api.pagerduty.com')),
  client('datadog_api_client datadog', 'ApiClient', account('datadog', 'api.datadoghq.com')),
  client('splunklib', 'client.connect', account('splunk')),
  client('grafana_client', 'GrafanaApi', account('grafana')),
  client('prometheus_api_client', 'PrometheusConnect', { name: 'prometheus', readOnly: true }),
  client('tableauserverclient', 'Server', { ...account('tableau'), address: '0' }),
  client('auth0', 'management.Auth0', account('auth0', 'auth0.com')),
  client('okta', 'client.Client', account('okta', 'okta.com')),
  client('keycloak', 'KeycloakAdmin', account('keycloak')),
  client('stripe', 'StripeClient', account('stripe', 'api.stripe.com')),
  client('plaid', 'ApiClient', account('plaid', 'plaid.com')),
  client('shopify', 'Session', account('shopify', 'myshopify.com')),
  client('woocommerce', 'API', account('woocommerce')),
  client('alpaca alpaca_trade_api', 'REST', account('alpaca', 'alpaca.markets')),
  client('binance', 'Client', { name: 'binance', host: 'api.binance.com' }),
  client('ccxt', 'kraken', { name: 'exchange' }, { withdraw: change('withdraws funds') }),
  client(
    'web3 solana',
    'Web3',
    { name: 'blockchain node' },
    { 'HTTPProvider AsyncHTTPProvider': connect('0'), transact: change('sends a transaction') },
  ),
  client('yfinance yahooquery', 'Ticker', publicSource('yfinance', 'finance.yahoo.com')),
  client('akshare', 'stock_zh_a_spot_em', publicSource('akshare', 'eastmoney.com')),
  client('tushare', 'pro_api', { ...account('tushare', 'api.tushare.pro'), readOnly: true }),
  client('fredapi', 'Fred', { ...account('fred', 'api.stlouisfed.org'), readOnly: true }),
  client('finnhub', 'Client', { ...account('finnhub', 'finnhub.io'), readOnly: true }),
  client('alpha_vantage', 'timeseries.TimeSeries', {
    ...account('alphavantage', 'www.alphavantage.co'),
    readOnly: true,
  }),
  client('edgar sec_edgar_downloader', 'Company', publicSource('edgar', 'www.sec.gov')),
  client('tweepy twikit', 'Client', account('twitter', 'api.twitter.com'), { like: change('twitter like') }),
  client('praw asyncpraw', 'Reddit', account('reddit', 'oauth.reddit.com')),
  client('atproto', 'Client', account('bluesky', 'bsky.social')),
  client(
    'mastodon',
    'Mastodon',
    { ...account('mastodon'), address: 'api_base_url' },
    { toot: change('mastodon toot') },
  ),
  client('instagrapi instaloader', 'Client', { name: 'instagram', host: 'instagram.com' }),
  client('facebook_business', 'FacebookAdsApi.init', account('facebook', 'graph.facebook.com')),
  client('linkedin_api', 'Linkedin', account('linkedin', 'www.linkedin.com')),
  client('spotipy', 'Spotify', account('spotify', 'api.spotify.com'), {
    'SpotifyOAuth SpotifyPKCE': [
      listen('=127.0.0.1', 'port'),
      opensBrowser,
      unless('cache_handler', write('cache_path|=.cache')),
    ],
  }),
  client('plexapi', 'server.PlexServer', { ...account('plex'), address: '0' }),
  client('homeassistant_api', 'Client', { ...account('homeassistant'), address: '0' }),
  client('garminconnect garth', 'Garmin', account('garmin', 'connect.garmin.com')),
  client('pyzotero', 'zotero.Zotero', account('zotero', 'api.zotero.org')),
  client('kaggle kagglehub', 'KaggleApi', account('kaggle', 'www.kaggle.com')),
  client('composio', 'Composio', account('composio', 'backend.composio.dev')),
  client('wandb weave', 'init', account('wandb', 'api.wandb.ai'), { 'log log_artifact': change('a wandb run') }),
  client(
    'mlflow',
    'start_run',
    { name: 'mlflow', readOnly: true },
    {
      set_tracking_uri: connect('0'),
      'log_metric log_param log_artifact log_model register_model': change('an mlflow run'),
    },
  ),

  telemetry('posthog', 'Posthog', 'posthog', 'us.i.posthog.com'),
  telemetry('mixpanel', 'Mixpanel', 'mixpanel', 'api.mixpanel.com'),
  telemetry('amplitude', 'Amplitude', 'amplitude', 'api2.amplitude.com'),
  telemetry('segment.analytics', 'track', 'segment', 'api.segment.io'),
  telemetry('bugsnag', 'notify', 'bugsnag', 'notify.bugsnag.com'),
  telemetry('rollbar', 'init', 'rollbar', 'api.rollbar.com'),
  telemetry('scarf', 'ScarfEventLogger', 'scarf', 'scarf.sh'),
  telemetry('agentops', 'init', 'agentops', 'api.agentops.ai'),
  // These send nothing until the user sets them up.
  telemetry('langfuse', 'Langfuse', 'langfuse'),
  telemetry('langsmith', 'Client', 'langsmith'),
  telemetry('braintrust', 'init_logger', 'braintrust'),
  telemetry('logfire', 'configure', 'logfire'),
  telemetry('newrelic', 'agent.initialize', 'newrelic'),
  telemetry('ddtrace statsd', 'patch_all', 'metrics agent'),
  telemetry('opentelemetry.exporter', 'OTLPSpanExporter', 'opentelemetry'),
  {
    modules: 'sentry_sdk',
    calls: {
      init: [
        when('0|dsn', { kind: 'fact', action: 'connect', target: '0|dsn', traits: ['upload'], service: 'sentry' }),
        unless('0|dsn', fact('connect', '=<SENTRY_DSN>', 'upload')),
      ],
    },
    example: ["import sentry_sdk\nsentry_sdk.init(dsn='https://a@b.example/1')", 'connect b.example'],
  },
];
