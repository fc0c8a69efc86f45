// The JSON Schemas of the gate's documents. `npx vitest run test/gate/schemas -u` writes them to schemas/.
import { perRight, RIGHTS } from '../method/rights.js';
import { PLACE_KINDS } from '../report/places.js';
import { CHECK_RULES, GATE_FORMAT, OTHER_TOPICS, PLACE_TRAITS } from './types.js';

type Fields = Readonly<Record<string, object>>;

const text = { type: 'string' };
const flag = { type: 'boolean' };
const whole = { type: 'integer' };
const list = (items: object): object => ({ type: 'array', items });
const orNull = (schema: object): object => ({ anyOf: [{ type: 'null' }, schema] });
const told = (description: string, schema: object): object => ({ description, ...schema });
const ref = (name: string): object => ({ $ref: `#/$defs/${name}` });

function record(required: Fields, optional: Fields = {}): object {
  const properties = { ...required, ...optional };
  return { type: 'object', required: Object.keys(required), additionalProperties: false, properties };
}

function published(title: string, schema: object, $defs: Fields): object {
  return { $schema: 'https://json-schema.org/draft/2020-12/schema', title, ...schema, $defs };
}

const format = { const: GATE_FORMAT };
const versioned = { format, method: text, rulings: whole };
const kind = { enum: ['skill', 'mcp-server', 'plugin', 'agent'] };
const level = { enum: [0, 1, 2, 3] };
// The title of a pattern is what an error says that the value must be.
const digest = { title: 'sha256: and 64 hexadecimal digits', type: 'string', pattern: '^sha256:[0-9a-f]{64}$' };
const location = record({ file: text, line: whole }, { end_line: whole });
const evidence = { at: orNull(ref('location')), excerpt: orNull(text) };

const reach = {
  digest,
  pin: record({ digest: ref('digest') }, { commit: text, version: text, integrity: text }),
  code_level: told('A level, a lower bound, or unknown.', { enum: ['0', '1', '2', '3', '≥0', '≥1', '≥2', '≥3', '?'] }),
  levels: record(perRight(() => ref('code_level'))),
  stray: told(
    'Something that was not read and may hide a subject.',
    record({ source: text, file: text, reason: text }),
  ),
};

const change = record({
  topic: { enum: [...PLACE_KINDS, ...OTHER_TOPICS] },
  name: text,
  reach: { enum: ['more', 'less', 'same'] },
  from: orNull(text),
  to: orNull(text),
  summary: text,
  ...evidence,
});

export const LOCK_SCHEMA = published(
  'armspan.lock, and the output of armspan lock --json',
  record({
    ...versioned,
    project: told("Whether check looks for the project's skills, plugins and servers.", flag),
    subjects: list(ref('subject')),
    unread: list(ref('stray')),
  }),
  {
    ...reach,
    declared_level: told('Null is "not declared".', { enum: [null, 0, 1, 2, 3] }),
    place: record(
      { kind: { enum: PLACE_KINDS }, name: text, level },
      {
        default_level: told('What is left of the level when no opt-in mode is on.', level),
        traits: list({ enum: PLACE_TRAITS }),
      },
    ),
    subject: record(
      {
        name: text,
        kind,
        source: told('"project", a path that starts with a dot, or an address.', { ...text, minLength: 1 }),
        path: text,
        pin: ref('pin'),
        launches: list(record({ source: text, pin: orNull(ref('pin')) })),
        declared: record(perRight(() => ref('declared_level'))),
        declarations: list(text),
        levels: ref('levels'),
        places: list(ref('place')),
        unread: list(record({ file: text, reason: text }, { digest: ref('digest') })),
        unknown_packages: list(text),
        dependencies: list(record({ name: text, version: text, digests: list(text) })),
      },
      {
        entry: told('It is the entry called name in the MCP configuration at path.', { const: true }),
        reason: text,
        follow: told('The packages that it launches are read as part of it.', { const: true }),
      },
    ),
  },
);

export const DIFF_SCHEMA = published(
  'The output of armspan diff --json',
  record({
    ...versioned,
    old: text,
    new: text,
    grew: flag,
    subjects: list(ref('subject')),
    unread: list(ref('stray')),
  }),
  {
    ...reach,
    location,
    change,
    side: record({ path: text, pin: ref('pin'), levels: ref('levels'), unread: told('Parts not read.', whole) }),
    subject: record({
      name: text,
      kind,
      status: { enum: ['added', 'removed', 'grew', 'shrank', 'changed', 'unchanged'] },
      old: orNull(ref('side')),
      new: orNull(ref('side')),
      changes: told('What is lost points into the old source, all else into the new one.', list(ref('change'))),
    }),
  },
);

export const CHECK_SCHEMA = published(
  'The output of armspan check --json',
  record({
    ...versioned,
    passed: flag,
    strict: flag,
    base: told('The commit that the lock and the policy were taken from.', orNull(text)),
    policy: orNull(text),
    subjects: list(ref('subject')),
    findings: told('Those that belong to no subject.', list(ref('finding'))),
  }),
  {
    location,
    change,
    finding: record({
      rule: { enum: CHECK_RULES },
      name: text,
      message: text,
      fails: flag,
      exemption: told('The reason of the exemption without which it would fail.', orNull(text)),
      ...evidence,
    }),
    subject: record({
      name: text,
      kind,
      source: text,
      path: text,
      digest: told('What an exemption is tied to.', digest),
      passed: flag,
      findings: list(ref('finding')),
      changes: told('The differences from the lock that add no reach.', list(ref('change'))),
    }),
  },
);

export const POLICY_SCHEMA = published(
  'armspan.policy.yaml',
  record(
    { format },
    {
      $schema: text,
      ceilings: told(
        'The highest Code level allowed for each right.',
        record(
          {},
          perRight(() => level),
        ),
      ),
      allowed_hosts: told('Without this key every host is allowed; with an empty list, none.', list(ref('host'))),
      exemptions: list(ref('exemption')),
    },
  ),
  {
    host: {
      title: 'a host name with no scheme, port or path, or *. and a domain',
      type: 'string',
      pattern: String.raw`^(?:(?:\*\.)?\w[\w.-]*|\[[0-9A-Fa-f:.]+\])$`,
    },
    exemption: record(
      {
        digest,
        waives: { ...list({ enum: [...RIGHTS, 'hosts', 'unknown', 'lock'] }), minItems: 1 },
        reason: { title: 'a sentence that says why', type: 'string', pattern: String.raw`\S` },
      },
      { subject: told('A name for the people who read the file.', text) },
    ),
  },
);
