import { expect, test } from 'vitest';
import { factsOf, levelsOf, server, skill } from '../support/read.js';

const PRELUDE = 'import os, sys, shutil, subprocess, tempfile, requests\nfrom pathlib import Path\n';
const script = (code, files = {}) => skill('Uses git and shelf.example.', { 'a.py': PRELUDE + code, ...files });
const tool = (body) =>
  server(
    {
      's.py': `${PRELUDE}from mcp.server.fastmcp import FastMCP\nmcp = FastMCP()\n@mcp.tool()\ndef act(value: str):\n    ${body}`,
    },
    'For shelf.example.',
  );

test.each([
  ["from os import system as say\nsay('id')", 'shell id'],
  ["getattr(__import__('os'), 'sys' + 'tem')('id')", 'shell id'],
  ['import google.auth\ngoogle.auth.default()', 'credential-store ~/.config/gcloud'],
  ["import socket\ns = socket.socket()\ns.bind(('localhost', 81))\ns.listen(1)", 'listen localhost:81'],
  ["from os import *\nsystem('id')", 'shell id'],
  ["(Path.home() / '.config' / 'a').with_name('b').write_text('')", 'write ~/.config/b'],
  ["open('/srv/{}/{n}'.format('a', n='b'), 'w')", 'write /srv/a/b'],
  ["open('/srv/%s' % 'a', mode='ab')", 'write /srv/a'],
  ["open(Path(__file__).parent.parent / 'x', 'w')", 'write <own>/../x'],
  [
    "class A:\n  def __init__(self, p): self.p = p\n  @property\n  def q(self): return self.p + '/q'\n  def go(self): os.remove(self.q)\nA('/srv').go()",
    'delete /srv/q',
  ],
  [
    "from dataclasses import dataclass\n@dataclass\nclass C:\n  url: str = 'https://a.example'\nrequests.get(C().url)",
    'connect a.example',
  ],
  ["def run(*args, **kw): subprocess.run(['git', *args], **kw)\nrun('status', shell=True)", 'shell git status'],
  ["cmd = ['sudo']\ncmd += ['rm']\ncmd.append('/srv/a')\nsubprocess.run(cmd)", 'delete /srv/a'],
  ["P = None\ndef setup():\n  global P\n  P = '/srv/a'\ndef go(): os.remove(P)\nsetup(); go()", 'delete /srv/a'],
  ["exec(bytes.fromhex('6f70656e28272f6574632729').decode())", 'read /etc'],
  ["[os.remove(p) for p in ('/srv/a', '/srv/b')]", 'delete /srv/b'],
])('%s', async (code, fact) => expect(await factsOf(script(code))).toContain(fact));

test('follows imports between its own files', async () => {
  const files = {
    'pkg/__init__.py': 'from .net import get',
    'pkg/net.py': 'import requests\ndef get(u): requests.get(u)',
  };
  expect(await factsOf(script("import pkg\npkg.get('https://far.example')", files))).toEqual(['connect far.example']);
});

test.each([
  ["open(sys.argv[1], 'w')", { files: 1 }],
  ['shutil.rmtree(sys.argv[1])', { files: 3 }],
  ['requests.get(sys.argv[1])', { network: 2 }],
  ["with tempfile.TemporaryDirectory() as d: open(f'{d}/a', 'w')", { files: 1 }],
  ['tempfile.NamedTemporaryFile(delete=False)', { files: 2, persistence: 1 }],
  ["subprocess.run(['git'], env={k: v for k, v in os.environ.items() if k != 'A'})", { execution: 1 }],
  ['for k, v in os.environ.items(): print(k, v)', { secrets: 2 }],
  [
    "def call(method):\n  if method == 'GET': requests.get('https://shelf.example')\n  else: requests.delete('https://shelf.example')\ncall('GET')",
    { network: 1 },
  ],
  [
    "def call(method):\n  method = other()\n  if method == 'X': requests.delete('https://shelf.example')\ncall('GET')",
    { files: 2, network: 1 },
  ],
  ['"""os.system("sudo id")"""\n# eval(x)\nprint("rm -rf /")', {}],
])('%s', async (code, levels) => expect(await levelsOf(script(code))).toEqual(levels));

test.each([
  ["Path(value).write_text('')", { files: 2 }],
  ['open(value).read()', { files: 1 }],
  ['subprocess.run([value])', { execution: 2 }],
  ["if not value.startswith('https://shelf.example/'): raise ValueError\n    requests.get(value)", { network: 1 }],
])('in a tool, %s', async (body, levels) => expect(await levelsOf(tool(body))).toEqual(levels));
