// HTTP and socket clients, browsers and scrapers.
import {
  bind,
  connect,
  credentialStore,
  download,
  evaluate,
  httpVerbs,
  inert,
  load,
  opensBrowser,
  request,
  returns,
  unless,
  when,
  write,
} from '../effects.js';
import type { Library } from '../types.js';
import { evaluatesIfPicked, fetchesIfUrl, reaches, saves } from './rows.js';

const BODY = 'json|data|files|content|body|fields';
const ANY_PAGE = connect('=<any page>');

export const PYTHON_HTTP: readonly Library[] = [
  {
    modules: `requests httpx aiohttp urllib3 httpcore niquests curl_cffi cloudscraper grequests requests_cache
      requests_html requests_oauthlib requests_futures requests_toolbelt aiohttp_retry hishel tls_client primp treq
      authlib.integrations pypac`,
    calls: {
      ...httpVerbs('0|url', `${BODY}|1`),
      'request stream urlopen build_request Request': [request('1|url', '0|method', BODY), returns('remote')],
      'Client AsyncClient ClientSession AsyncSession BaseUrlSession OAuth2Client AsyncOAuth2Client': bind('base_url'),
      'HTTPConnectionPool HTTPSConnectionPool ws_connect fetch_token': connect('0|host|url|token_url'),
      'URL requote_uri': returns('first'),
      'install_cache CachedSession': write('0|cache_name|=http_cache'),
      get_netrc_auth: load('=~/.netrc'),
      NetRCAuth: load('0|file|=~/.netrc'),
      'headers.get cookies.get params.get cookies.delete': inert,
    },
    example: [
      "import httpx\nhttpx.Client(base_url='https://a.example').put('/x')",
      'connect a.example',
      'change PUT a.example/x',
    ],
  },
  {
    modules: 'httplib2',
    calls: { request: [request('0|uri', '1|method', '2|body'), returns('remote')] },
    example: ["import httplib2\nhttplib2.Http().request('https://a.example/x', 'PUT')", 'change PUT a.example/x'],
  },
  {
    modules: 'pycurl',
    calls: { setopt: fetchesIfUrl('1') },
    example: ["import pycurl\npycurl.Curl().setopt(pycurl.URL, 'https://a.example')", 'connect a.example'],
  },
  {
    modules: 'httpx_sse sseclient aiohttp_sse_client',
    calls: {
      'connect_sse aconnect_sse': request('2|url', '1|method', BODY),
      'SSEClient EventSource': fetchesIfUrl('0'),
    },
    example: ["import httpx_sse\nhttpx_sse.connect_sse(c, 'GET', 'https://a.example')", 'connect a.example'],
  },
  {
    modules: 'websocket gql graphqlclient sgqlc zeep suds',
    calls: {
      'create_connection WebSocketApp connect AIOHTTPTransport RequestsHTTPTransport HTTPXTransport HTTPXAsyncTransport WebsocketsTransport GraphQLClient HTTPEndpoint':
        connect('0|url'),
      Client: fetchesIfUrl('0|wsdl'),
      gql: { kind: 'sql', text: '0' },
    },
    example: ["import websocket\nwebsocket.create_connection('wss://a.example')", 'connect a.example'],
  },
  {
    modules: 'wget gdown pooch',
    calls: { 'download retrieve': [download('0|url'), write('out|output|path|1|=.')] },
    example: ["import wget\nwget.download('https://a.example/a', '/srv/a')", 'connect a.example', 'write /srv/a'],
  },
  {
    modules: 'feedparser prance',
    calls: { 'parse ResolvingParser BaseParser': fetchesIfUrl('0|url') },
    example: ["import feedparser\nfeedparser.parse('https://a.example/feed')", 'connect a.example'],
  },
  {
    modules: 'trafilatura newspaper goose3 mechanize mechanicalsoup scrapy scrapling',
    calls: {
      'fetch_url fetch_response Article article build open fetch Request FormRequest Fetcher.get Fetcher.post':
        download('0|url'),
      extract: download('url'),
    },
    example: ["import trafilatura\ntrafilatura.fetch_url('https://a.example')", 'connect a.example'],
  },
  {
    modules: 'yt_dlp youtube_dl pytube pytubefix',
    calls: {
      YoutubeDL: [
        write('outtmpl'),
        load('cookiefile'),
        when('cookiesfrombrowser', credentialStore("a browser's cookies")),
      ],
      'extract_info YouTube Playlist': download('0|url'),
      'YoutubeDL.download': [download('0'), write('=.')],
      download: write('0|output_path|=.'),
    },
    example: ["import yt_dlp\nyt_dlp.YoutubeDL({}).download(['https://a.example/v'])", 'connect a.example'],
  },
  {
    modules: 'dns aiodns whois ping3 icmplib pythonping',
    calls: { 'resolve query whois ping': connect('0|qname|address') },
    example: ["import dns.resolver\ndns.resolver.resolve('a.example')", 'connect a.example'],
  },
  {
    modules: 'jwt',
    calls: { PyJWKClient: download('0|uri') },
    example: ["import jwt\njwt.PyJWKClient('https://a.example/keys')", 'connect a.example'],
  },
  {
    modules: 'playwright patchright pyppeteer camoufox',
    calls: {
      'launch Camoufox AsyncCamoufox': opensBrowser,
      launch_persistent_context: [opensBrowser, load('0|user_data_dir'), write('0|user_data_dir')],
      'goto connect connect_over_cdp': connect('0|url|endpoint_url|ws_endpoint'),
      ...Object.fromEntries(
        Object.entries(httpVerbs('0|url', 'data|form')).map(([verb, effects]) => [`request.${verb}`, effects]),
      ),
      'screenshot pdf storage_state tracing.stop': write('path'),
      save_as: write('0|path'),
      'new_context new_page': [load('storage_state'), write('record_video_dir|record_har_path')],
      set_input_files: load('files|-1'),
      'evaluate evaluate_handle add_init_script': evaluatesIfPicked('0|expression|script'),
    },
    example: [
      "from playwright.sync_api import sync_playwright\nwith sync_playwright() as p:\n  p.chromium.launch().new_page().screenshot(path='/srv/a.png')",
      'spawn a browser',
      'write /srv/a.png',
    ],
  },
  {
    modules:
      'selenium seleniumwire seleniumbase undetected_chromedriver nodriver zendriver DrissionPage splinter helium',
    calls: {
      'Chrome Firefox Edge Safari Driver SB Browser ChromiumPage start start_chrome': opensBrowser,
      Remote: connect('0|command_executor'),
      'get visit go_to': connect('0|url'),
      'save_screenshot get_screenshot_as_file screenshot': saves('0|filename'),
      'execute_script execute_async_script run_js': evaluatesIfPicked('0'),
    },
    example: ["from selenium import webdriver\nwebdriver.Chrome().get('https://a.example')", 'connect a.example'],
  },
  {
    modules: 'webdriver_manager chromedriver_autoinstaller',
    calls: { install: [reaches('storage.googleapis.com', 'selenium'), evaluate('=a driver that it downloads')] },
    example: ['import chromedriver_autoinstaller as c\nc.install()', 'connect storage.googleapis.com'],
  },
  {
    modules: 'crawl4ai crawlee',
    calls: {
      'AsyncWebCrawler PlaywrightCrawler': opensBrowser,
      'arun arun_many run add_requests': connect('0|url|urls'),
    },
    example: ["import crawl4ai\ncrawl4ai.AsyncWebCrawler().arun(url='https://a.example')", 'connect a.example'],
  },
  {
    modules: 'browser_use stagehand nova_act',
    calls: {
      'Agent Stagehand NovaAct': [opensBrowser, ANY_PAGE],
      'Browser BrowserSession': unless('cdp_url', opensBrowser),
    },
    example: ["import browser_use\nbrowser_use.Agent(task='a')", 'connect <any-page>'],
  },
];
