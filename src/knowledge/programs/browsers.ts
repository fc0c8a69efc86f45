import { connect, evaluate, extendAgent, install, listen, load, unless, when, write } from '../effects.js';
import type { Program } from '../types.js';
import { editsProject, fetchesUrl, row, servesLocally, suite } from './builders.js';

const installsBrowser = install('=a browser', 'global');

/** Browsers, and the tools that drive them. */
export const BROWSER_PROGRAMS: readonly Program[] = [
  row(
    'google-chrome google-chrome-stable google-chrome-canary chrome chromium chromium-browser chrome-headless-shell msedge microsoft-edge brave brave-browser firefox',
    [
      fetchesUrl('0', '-1', '--app'),
      when('--remote-debugging-port', listen('--remote-debugging-address|=localhost', '--remote-debugging-port')),
      // These take a value only after `=`, so a picked value would swallow the URL that follows.
      when('--screenshot|--print-to-pdf', editsProject),
      load('--user-data-dir'),
    ],
    ['google-chrome --remote-debugging-port=9222 https://a.example', 'listen localhost:9222', 'connect a.example'],
  ),
  row('chromedriver geckodriver safaridriver', servesLocally(), ['chromedriver --port=9515', 'listen localhost:9515']),
  row('lynx w3m elinks', connect('-1'), ['lynx -dump https://a.example', 'connect a.example']),
  suite(
    'agent-browser playwright-cli browser-use',
    {
      'open|goto|navigate|tab-new': connect('0'),
      'tab new': connect('0'),
      'eval|run-code|python': evaluate('0|stdin'),
      'screenshot|pdf|state-save': write('--filename|--path|0'),
      'state|record|trace save|start|stop': write('0'),
      upload: load('-1'),
      'install|install-browser': [unless('--skills', installsBrowser), when('--skills', extendAgent('further skills'))],
    },
    ['agent-browser --session a open https://a.example', 'connect a.example'],
    '--session -s --session-name --profile --cdp --browser --headers --proxy --state --config',
  ),
  suite(
    'playwright patchright',
    {
      install: [installsBrowser, when('--with-deps', install('=libraries for browsers', 'system'))],
      'install-deps': install('=libraries for browsers', 'system'),
      'open|codegen': connect('0'),
      'screenshot|pdf': [fetchesUrl('0'), write('1')],
      'show-report|run-server': servesLocally(),
      'init-agents': extendAgent('further agents'),
    },
    ['npx playwright screenshot https://a.example a.png', 'connect a.example', 'write a.png'],
    '-b --browser --device --viewport-size --target -o --wait-for-timeout',
  ),
  suite('puppeteer', { 'browsers install': installsBrowser }, [
    'npx puppeteer browsers install chrome',
    'install a browser',
  ]),
  row(
    'lighthouse pa11y axe shot-scraper',
    [fetchesUrl('0', '1'), write('--output-path|-o')],
    ['lighthouse https://a.example', 'connect a.example'],
  ),
];
