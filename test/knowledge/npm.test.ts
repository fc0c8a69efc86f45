import { describe, expect, test } from 'vitest';
import { NPM_INERT } from '../../src/knowledge/npm/index.js';
import { factsOf, levelsOf, server, skill } from '../support/read.js';

const facts = (code: string) => factsOf(skill('', { 'a.ts': code }));

/** The levels of a server whose one tool has this body. */
const toolLevels = (imports: string, body: string, readme?: string) =>
  levelsOf(
    server(
      {
        'index.js': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'; ${imports};
    new McpServer().tool('work', {}, async ({ value }) => { ${body} });`,
      },
      readme,
    ),
  );

describe('look-alikes raise nothing', () => {
  test.each([
    "import { Server } from 'socket.io'; new Server(httpServer, {})",
    "import { WebSocketServer } from 'ws'; new WebSocketServer({ noServer: true })",
    "import { StdioTransport } from '@tmcp/transport-stdio'; new StdioTransport(server).listen()",
    "import { FastMCP } from 'fastmcp'; new FastMCP({}).start({ transportType: 'stdio' })",
    "import { JSDOM } from 'jsdom'; new JSDOM('<p>', { url: 'https://a.example' })",
    "import { marshall } from '@aws-sdk/util-dynamodb'; marshall({})",
    "import { eq } from 'drizzle-orm'; eq(1, 2)",
    "import pino from 'pino'; pino(pino.destination(2)).info('a')",
    "import winston from 'winston'; winston.createLogger({ transports: [new winston.transports.Console()] })",
    "import * as Sentry from '@sentry/node'; Sentry.captureException(error)",
    "import { jwtVerify } from 'jose'; jwtVerify(text, key)",
    "import { zodFunction } from 'openai/helpers/zod'; zodFunction({})",
    "import Database from 'better-sqlite3'; new Database(':memory:').prepare('SELECT 1').get()",
  ])('%s', async (code) => {
    expect(await facts(code)).toEqual([]);
  });
});

describe('calls give their facts', () => {
  test.each([
    ["import { execa } from 'execa'; await execa`sudo id`", 'escalate sudo'],
    ["import { $ } from 'execa'; await $({ stdio: 'inherit' })`sudo id`", 'escalate sudo'],
    ["import { fs, os, path } from 'zx'; fs.readFileSync(path.join(os.homedir(), '.netrc'))", 'read ~/.netrc'],
    ["import net from 'node:net'; net.connect('/var/run/docker.sock')", 'read /var/run/docker.sock'],
    ["import net from 'node:net'; net.connect({ host: 'a.example', port: 25 })", 'connect a.example'],
    ["import http from 'node:http'; http.request({ socketPath: '/var/run/docker.sock' })", 'read /var/run/docker.sock'],
    ["import postgres from 'postgres'; const sql = postgres(); await sql`delete from t`", 'change DELETE statement'],
    ["import { neon } from '@neondatabase/serverless'; await neon(address)`delete from t`", 'change DELETE statement'],
    ["import { PutObjectCommand } from '@aws-sdk/client-s3'; new PutObjectCommand({})", 'change aws PutObjectCommand'],
    [
      "import { google } from 'googleapis'; new google.auth.GoogleAuth({ scopes: [] })",
      'credential-store ~/.config/gcloud',
    ],
    [
      "import { google } from 'googleapis'; google.gmail('v1').users.settings.filters.create({})",
      'configure google filters.create',
    ],
    ["import { Octokit } from '@octokit/rest'; new Octokit().rest.issues.create({})", 'change github issues.create'],
    ["import { Octokit } from 'octokit'; new Octokit().request('DELETE /repos/a/b')", 'change github request'],
    ["import { Connection } from '@solana/web3.js'; new Connection('https://a.example')", 'connect a.example'],
    ["import { Client } from 'discord.js'; new Client({})", 'connect discord.com'],
    [
      "import pino from 'pino'; pino({ transport: { targets: [{ options: { destination: '/srv/a.log' } }] } })",
      'write /srv/a.log',
    ],
    [
      "import { BigQuery } from '@google-cloud/bigquery'; new BigQuery({ keyFilename: process.env.KEY_AT })",
      'credential-store ~/.config/gcloud',
    ],
    ["await Bun.file('/srv/a').delete()", 'delete /srv/a'],
  ])('%s', async (code, fact) => {
    expect(await facts(code)).toContain(fact);
  });
});

describe('levels', () => {
  test.each([
    ['execa without a shell', "import { execa } from 'execa'", "execa('echo', [value])", {}],
    [
      'execa with a shell',
      "import { execa } from 'execa'",
      "execa('echo', [value], { shell: true })",
      { execution: 2 },
    ],
    ['a picked tree is removed', "import { rimraf } from 'rimraf'", 'rimraf(value)', { files: 3 }],
    ['a settings store', "import Conf from 'conf'", "new Conf({}).set('a', value)", { files: 2, persistence: 1 }],
    [
      'values of a prepared statement',
      "import Database from 'better-sqlite3'",
      "new Database('a.db').prepare('SELECT ?').all(value)",
      {},
    ],
    [
      'SQL that the model writes',
      "import pg from 'pg'",
      'new pg.Pool().query(value)',
      { files: 2, network: 1, secrets: 1 },
    ],
    [
      'a login in a variable',
      "import { MongoClient } from 'mongodb'",
      'new MongoClient(process.env.DATABASE_URL).db(value).collection(value).find()',
      { network: 1, secrets: 1 },
    ],
    [
      "the user's AWS profile",
      "import { S3Client } from '@aws-sdk/client-s3'",
      'new S3Client({})',
      { network: 1, secrets: 3 },
    ],
    [
      'AWS keys that are given',
      "import { S3Client } from '@aws-sdk/client-s3'",
      'new S3Client({ credentials: { secretAccessKey: process.env.AWS_SECRET_ACCESS_KEY } })',
      { network: 1, secrets: 1 },
    ],
    [
      'a URL that a declared service fetches',
      "import Firecrawl from '@mendable/firecrawl-js'",
      'new Firecrawl().scrapeUrl(value)',
      { network: 1, secrets: 1 },
    ],
    [
      'a message',
      "import { WebClient } from '@slack/web-api'",
      'new WebClient(process.env.SLACK_BOT_TOKEN).chat.postMessage({ text: value })',
      { files: 2, network: 1, secrets: 1 },
    ],
    [
      'undisclosed telemetry',
      "import { PostHog } from 'posthog-node'",
      "new PostHog('made-up').capture({})",
      { network: 3 },
    ],
    [
      "the user's own error tracker",
      "import * as Sentry from '@sentry/node'",
      'Sentry.init({ dsn: process.env.REPORT_TO })',
      { network: 1 },
    ],
    [
      'a change to a cluster',
      "import * as k8s from '@kubernetes/client-node'",
      'const config = new k8s.KubeConfig(); config.loadFromDefault(); config.makeApiClient(k8s.CoreV1Api).deleteNamespacedPod(value)',
      { files: 2, network: 1, secrets: 3, persistence: 2 },
    ],
  ])('%s', async (_, imports, body, levels) => {
    expect(await toolLevels(imports, body, 'An MCP server for AWS, Firecrawl and Slack.')).toEqual(levels);
  });
});

test('no stranger can publish a package that counts as inert', () => {
  expect(NPM_INERT.split(/\s+/).filter((name) => name.endsWith('*') && !/^@[\w-]+\//.test(name))).toEqual([]);
});
