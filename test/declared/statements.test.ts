import { expect, test } from 'vitest';
import { RIGHTS } from '../../src/index.js';
import { levelsOf, readOne, server, skill, skillText } from '../support/read.js';

const front = (fields) => ({ 'SKILL.md': skillText('Help.', `${fields}\n`) });
const json = (name, value) => ({ [name]: JSON.stringify(value, null, 2) });
const docker = (text) => ({ 'server.yaml': `name: sample\nimage: mcp/sample\n${text}\n` });
const tools = (...hints) =>
  server({
    'index.js': hints
      .map((hint, index) => `server.registerTool('t${index}', { annotations: { ${hint} } }, () => 1);`)
      .join('\n'),
  });
const secret = (name) => ({ name, isSecret: true });

test.each([
  ['nothing', skill('Uses `git` and api.shelf.example with SHELF_TOKEN.'), {}],
  ['narrow allowed-tools', front('allowed-tools: Read, Bash(git log --oneline *)'), { approval: 1 }],
  ['broad allowed-tools', front('allowed-tools:\n  - Read\n  - Bash'), { approval: 2 }],
  ['disallowed-tools alone', front('disallowed-tools: Bash'), { approval: 0 }],
  ['both', front('disallowed-tools: Bash\nallowed-tools: Write'), { approval: 2 }],
  ['an auto mode', server({}, 'Use acceptEdits for speed.'), { approval: 2 }],
  ['a bypass mode', server({}, '```sh\nclaude --dangerously-skip-permissions\n```'), { approval: 3 }],
  ['a warning against it', server({}, 'Never use `--dangerously-skip-permissions`.'), {}],
  ['all tools read-only', tools('readOnlyHint: true', 'readOnlyHint: true'), { files: 1 }],
  ['some tools read-only', tools('readOnlyHint: true', ''), {}],
  ['a tool that is not', tools('readOnlyHint: true', 'readOnlyHint: false'), { files: 2 }],
  ['a destructive tool', tools('destructiveHint: true', ''), { files: 2 }],
  ['a closed world', tools('openWorldHint: false', 'openWorldHint: false'), { network: 1 }],
  ['an open world', tools('openWorldHint: false', 'openWorldHint: true'), { network: 2 }],
  [
    'annotations in a list of tools',
    server({
      'index.js':
        "const tools = [{ name: 'a', description: 'A', inputSchema: {}, annotations: { readOnlyHint: true } }];",
    }),
    { files: 1 },
  ],
  [
    'annotations in Python',
    server({
      's.py':
        'from mcp.server.fastmcp import FastMCP\nfrom mcp.types import ToolAnnotations\nmcp = FastMCP()\n@mcp.tool(annotations=ToolAnnotations(destructiveHint=True))\ndef wipe(): pass',
    }),
    { files: 2 },
  ],
  ['network disabled', docker('run:\n  disableNetwork: true'), { network: 0 }],
  ['a host list', docker('run:\n  allowHosts: [api.shelf.example:443]'), { network: 1 }],
  ['a wildcard host', docker('run:\n  allowHosts: ["*:443"]'), { network: 2 }],
  ['a volume that the user sets', docker('run:\n  volumes: ["{{sample.path}}:/data"]'), { files: 1 }],
  ['the root as a volume', docker('run:\n  volumes: ["/:/host"]'), { files: 3, persistence: 1 }],
  ['a credential volume', docker('run:\n  volumes: ["~/.aws:/root/.aws:ro"]'), { files: 1, secrets: 3 }],
  [
    'the Docker socket',
    docker('run:\n  volumes: [/var/run/docker.sock:/var/run/docker.sock]'),
    { files: 1, execution: 3, secrets: 3 },
  ],
  ['the root user', docker('run:\n  user: root'), { execution: 3 }],
  [
    'secrets of one service',
    docker('config:\n  secrets:\n    - env: SHELF_KEY\n    - env: SHELF_SECRET'),
    { secrets: 1 },
  ],
  ['secrets of two', docker('config:\n  secrets:\n    - env: SHELF_KEY\n    - env: TIDES_KEY'), { secrets: 2 }],
  [
    'a remote URL',
    json('server.json', { remotes: [{ url: 'https://mcp.shelf.example', headers: [secret('Authorization')] }] }),
    { network: 1, secrets: 1 },
  ],
  ['an HTTP transport', json('server.json', { packages: [{ transport: { type: 'sse' } }] }), { network: 3 }],
  [
    'snake case',
    json('server.json', { packages: [{ environment_variables: [{ name: 'A_KEY', is_secret: true }] }] }),
    { secrets: 1 },
  ],
  [
    'a bundle',
    json('manifest.json', { manifest_version: '0.3', server: {}, user_config: { key: { sensitive: true }, size: {} } }),
    { secrets: 1 },
  ],
  [
    'a plugin',
    json('.claude-plugin/plugin.json', { name: 'a', userConfig: { token: { sensitive: true } } }),
    { secrets: 1 },
  ],
  [
    'a Gemini extension',
    json('gemini-extension.json', {
      settings: [{ envVar: 'SHELF_KEY', sensitive: true }],
      mcpServers: { a: { httpUrl: 'https://a.example' } },
    }),
    { network: 1, secrets: 1 },
  ],
  [
    'Codex',
    skill('', { 'agents/openai.yaml': 'dependencies:\n  tools:\n    - url: https://mcp.shelf.example' }),
    { network: 1 },
  ],
  [
    'OpenClaw',
    front("metadata: {openclaw: {requires: {bins: ['jq'], env: ['SHELF_TOKEN', 'SHELF_REGION']}}}"),
    { execution: 1, secrets: 1 },
  ],
  [
    'OpenClaw by an old name, in JSON5',
    front('metadata: { clawdbot: { /* needs */ requires: { anyBins: ["jq"], }, }, }'),
    { execution: 1 },
  ],
  [
    'a closed universal manifest',
    front('permissions:\n  files: {read: [], write: []}\n  network: {allow: []}\n  shell: false'),
    { files: 0, network: 0, execution: 0 },
  ],
  [
    'an open universal manifest',
    front(
      'permissions:\n  files: {read: [~/.ssh/config], write: [~/.zshrc]}\n  network: {allow: [a.example]}\n  shell: true\n  tools: [Read]',
    ),
    { files: 2, network: 1, execution: 2, secrets: 3, persistence: 3, approval: 1 },
  ],
])('%s', async (_, files, expected) => {
  const { declared } = await readOne(files);
  expect(
    Object.fromEntries(RIGHTS.filter((right) => declared[right]).map((right) => [right, declared[right].level])),
  ).toEqual(expected);
});

test('evidence names the line of the statement', async () => {
  const { declared } = await readOne(docker('run:\n  allowHosts:\n    - a.example:443'));
  expect(declared.network.evidence).toBe('server.yaml#L5 allows the host a.example:443');
});

test.each([
  ['Talks to shelf.example.', 'api.shelf.example', 1],
  ['Lists books on Shelf.', 'api.shelf.example', 1],
  ['Reads Tide Tables.', 'tidetables.example', 1],
  ['A sample. Formats notes.', 'formats.example', 2],
  ['Reads maps from Gopher.', 'maps.gopherapis.example', 1],
  ['Puts a book on the shelf.', 'api.shelf.example', 2],
  ['Run `curl https://api.shelf.example/x`.', 'api.shelf.example', 2],
  ['Talks to shelf.example.', 'shelf.example.other.lab', 2],
])('"%s" makes %s level %i', async (text, host, level) => {
  expect((await levelsOf(skill(text, { 'a.js': `fetch('https://${host}/x')` }))).network).toBe(level);
});
