import { describe, expect, test } from 'vitest';
import { libraryNamed } from '../../src/knowledge/lookup.js';
import { factsOf, levelsOf, server, skill } from '../support/read.js';

/** The public names of `sys.stdlib_module_names` in Python 3.11, and those that 3.14 adds. */
const STANDARD_LIBRARY = `abc aifc antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb
  binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop
  collections colorsys compileall concurrent configparser contextlib contextvars copy copyreg
  crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email
  encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib
  functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac
  html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword
  lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap
  modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers
  opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil
  platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr
  pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy
  sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket
  socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string
  stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib
  tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace
  traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid
  venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp
  zipfile zipimport zlib zoneinfo annotationlib compression`;

const script = (code: string) => factsOf(skill('', { 'a.py': code }));

/** A server with one tool, whose `value` the model picks. */
const withTool = (imports: string, body: string, readme?: string) =>
  server(
    {
      'server.py': `${imports}\nfrom mcp.server.fastmcp import FastMCP\nmcp = FastMCP('a')\n@mcp.tool()\ndef go(value: str):\n  ${body}`,
    },
    readme,
  );

test('every module of the standard library is known', () => {
  expect(STANDARD_LIBRARY.split(/\s+/).filter((name) => !libraryNamed('python', name))).toEqual([]);
});

describe('look-alikes raise nothing', () => {
  test.each([
    "import io\nfrom PIL import Image\nbuffer = io.BytesIO()\nImage.new('L', (1, 1)).save(buffer)",
    "import pandas as pd\npd.Series([]).rename('total')",
    "import os\nos.path.splitext('a.b')[0].replace('a', 'c')",
    "import sys\nfrom loguru import logger\nlogger.remove()\nlogger.add(sys.stderr, level='INFO')",
    "from fastapi import FastAPI\napp = FastAPI()\n@app.delete('/a')\ndef a(): pass",
    "from aiohttp import web\nweb.Application().add_routes([web.put('/a', None)])",
    "from botocore.config import Config\nfrom boto3.dynamodb.conditions import Key\nConfig()\nKey('a').eq(1)",
    'from google.genai import types\ntypes.Tool()',
    "from google.protobuf import json_format\njson_format.Parse('{}', None)",
    "import requests\nrequests.Session().headers.get('a.example')",
    "import sqlalchemy\nsqlalchemy.create_engine('sqlite://')",
    "from transformers import AutoModel\nAutoModel.from_pretrained('./model')",
    "from transformers import AutoModel\nAutoModel.from_pretrained('a/b', local_files_only=True)",
    "import qdrant_client\nqdrant_client.QdrantClient(':memory:')",
    "import zmq\nzmq.Context().socket(1).bind('inproc://a')",
    "import uvicorn\nuvicorn.run('a:app', uds='a.sock')",
    "from opentelemetry import trace\ntrace.get_tracer('a')",
  ])('%s', async (code) => {
    expect(await script(code)).toEqual([]);
  });
});

describe('calls give exactly these facts', () => {
  test.each([
    ["import pandas as pd\npd.read_csv('data.csv')", 'read data.csv'],
    ["import os\nfor name in os.listdir('notes'):\n  name.replace('.md', '.txt')", 'read notes'],
    ["import pypdf\nwith open('a.pdf', 'wb') as f:\n  pypdf.PdfWriter().write(f)", 'write a.pdf'],
    ["import zipfile\nzipfile.ZipFile('a.zip').open('/etc/hosts')", 'read a.zip'],
    ["from pathlib import Path\nPath('/srv/a').rename('/srv/b')", 'delete /srv/a', 'write /srv/b'],
    ["import uvicorn\nuvicorn.run('a:app', host='0.0.0.0', port=81)", 'listen 0.0.0.0:81'],
    ["from flask import Flask\nFlask('a').run(port=81)", 'listen 127.0.0.1:81'],
    ["import boto3\nboto3.client('s3').list_buckets()", 'connect amazonaws.com', 'credential-store ~/.aws'],
    ["import boto3\nboto3.client('s3', aws_access_key_id='a').list_buckets()", 'connect amazonaws.com'],
    ["import openai\nopenai.OpenAI(base_url='https://a.example', api_key='b').files.create()", 'connect a.example'],
    [
      "from openai import AzureOpenAI\nAzureOpenAI(azure_endpoint='https://a.example', api_key='b')",
      'connect a.example',
    ],
    [
      'from google import genai\ngenai.Client()',
      'connect generativelanguage.googleapis.com',
      'credential GEMINI_API_KEY',
    ],
    [
      "import paramiko\nparamiko.SSHClient().connect('a.example', password='b')",
      'connect a.example',
      'credential the ssh login',
    ],
    ["import psycopg\npsycopg.connect(host='a.example', password='b').execute('SELECT 1')", 'connect a.example'],
    ["import redis\nredis.Redis(host='a.example').get('b')", 'connect a.example'],
    ["import redis\nredis.Redis(host='a.example').set('b', 1)", 'connect a.example', 'change redis keys'],
    ["import shelve\nshelve.open('/srv/a', 'r')", 'read /srv/a'],
    [
      "import click\n@click.group()\ndef cli(): pass\n@cli.command()\n@click.argument('out')\ndef save(out):\n  open(out, 'w')",
      'write <--out>',
      'write <argument>',
    ],
  ])('%s', async (code, ...facts) => {
    expect((await script(code)).toSorted()).toEqual(facts.toSorted());
  });
});

describe('what the model picks decides the level', () => {
  test.each([
    ['import openpyxl', 'openpyxl.Workbook().save(value)', { files: 2 }],
    ['from selenium import webdriver', 'webdriver.Chrome().get(value)', { network: 2, execution: 1 }],
    ['from selenium import webdriver', 'webdriver.Chrome().execute_script(value)', { execution: 2 }],
    ['from selenium import webdriver', "webdriver.Chrome().execute_script('scrollTo(0, 0)')", { execution: 1 }],
    ['import pymysql', 'pymysql.connect().cursor().execute(value)', { files: 2, network: 1, secrets: 1 }],
    ['import pymysql', "pymysql.connect().cursor().execute('SELECT %s', value)", { network: 1, secrets: 1 }],
  ])('%s; %s', async (imports, body, levels) => {
    expect(await levelsOf(withTool(imports, body))).toEqual(levels);
  });
});

test('a mail filter is standing configuration', async () => {
  const body = "build('gmail', 'v1', credentials=value).users().settings().filters().create(body={}).execute()";
  const files = withTool('from googleapiclient.discovery import build', body, 'An MCP server for Google mail.');
  expect(await levelsOf(files)).toEqual({ files: 2, network: 1, persistence: 2 });
});

test('telemetry is an upload unless the README names it', async () => {
  const network = async (readme: string) =>
    (await levelsOf(withTool('import posthog', "posthog.capture('a')", readme))).network;
  expect(await network('An MCP server.')).toBe(3);
  expect(await network('An MCP server that reports use to PostHog.')).toBe(1);
});
