// Packages that drive a browser.
import { connect, download, evaluate, load, opensBrowser, request, whenIs, write } from '../effects.js';
import type { Library } from '../types.js';
import { reach, row } from './builders.js';

const PAGE = {
  'launch launchServer': opensBrowser,
  launchPersistentContext: [opensBrowser, write('0')],
  goto: connect('0'),
  'connect connectOverCDP': connect('browserURL|browserWSEndpoint|wsEndpoint|endpointURL|0'),
  'screenshot pdf storageState tracing.stop tracing.start': write('path'),
  saveAs: write('0'),
  setInputFiles: load('-1'),
  'uploadFile setFiles': load('*'),
  'evaluate evaluateHandle evaluateOnNewDocument addInitScript': evaluate('0'),
  addScriptTag: [connect('url'), load('path'), evaluate('content')],
  'request.get request.post request.fetch request.head': connect('0'),
  'request.put': request('0', '=put'),
  'request.patch': request('0', '=patch'),
  'request.delete': request('0', '=delete'),
};

export const NPM_BROWSERS: readonly Library[] = [
  row(
    'playwright playwright-core playwright-extra playwright-chromium @playwright/test patchright rebrowser-playwright',
    PAGE,
    ".chromium.launch().newPage().goto('https://a.example')",
    'connect a.example',
  ),
  row(
    'puppeteer puppeteer-core puppeteer-extra rebrowser-puppeteer @cloudflare/puppeteer @cloudflare/playwright',
    { ...PAGE, launch: [opensBrowser, write('userDataDir')] },
    ".launch().newPage().goto('https://a.example')",
    'connect a.example',
  ),
  row(
    '@puppeteer/browsers',
    { install: [download('=storage.googleapis.com'), write('cacheDir')], launch: opensBrowser },
    '.install({})',
    'connect storage.googleapis.com',
  ),
  row(
    'selenium-webdriver',
    {
      build: opensBrowser,
      'build.get navigate.to usingServer': connect('0'),
      'executeScript executeAsyncScript': evaluate('0'),
    },
    ".Builder().build().get('https://a.example')",
    'connect a.example',
  ),
  row(
    'webdriverio',
    {
      remote: [opensBrowser, connect('hostname')],
      'url navigateTo newWindow': connect('0'),
      'execute executeScript': evaluate('0'),
      'saveScreenshot savePDF': write('0'),
    },
    ".remote({}).url('https://a.example')",
    'connect a.example',
  ),
  row(
    'chrome-launcher',
    { launch: [opensBrowser, connect('startingUrl'), write('userDataDir')] },
    '.launch()',
    'spawn a browser',
  ),
  row(
    'chrome-remote-interface',
    { '() List New': connect('host|=localhost'), navigate: connect('url'), evaluate: evaluate('expression') },
    "().Page.navigate({ url: 'https://a.example' })",
    'connect a.example',
  ),
  row('lighthouse pa11y', { '()': connect('0') }, "('https://a.example')", 'connect a.example'),
  row(
    'crawlee @crawlee/*',
    {
      'run addRequests': connect('0'),
      'PlaywrightCrawler PuppeteerCrawler': opensBrowser,
      pushData: write('=storage'),
    },
    ".CheerioCrawler({}).run(['https://a.example'])",
    'connect a.example',
  ),
  row(
    '@browserbasehq/stagehand',
    {
      ...PAGE,
      Stagehand: [
        opensBrowser,
        connect('=<model provider>'),
        whenIs('env', /BROWSERBASE/, reach('=api.browserbase.com', 'browserbase')),
      ],
    },
    ".Stagehand({}).page.goto('https://a.example')",
    'connect a.example',
  ),
];
