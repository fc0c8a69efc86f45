const SECRET_WORD =
  /(?:^|_)(?:(?:api|access|auth|app|bot|private|secret)?_?(?:key|token)|secret|passw(?:or)?d|pass|pwd|passphrase|pat|credentials?|creds|cookies?|jwt|bearer|dsn|connection_string)s?(?:_|$)/;
/** Names that hold such a word but no secret: a count, a public half, a key of a table. */
const NOT_SECRET =
  /(?:^|_)(?:max|min|num|public|publishable|sort|primary|cache|partition|project|space|issue|page|next|use|enable|disable|skip|allow|require|mask|show)_|_(?:count|limit|budget|length|size|ttl|expir\w+|url|uri|endpoint|type|name|header|prefix|mode|threshold|usage|dir|enabled|timeout|scopes?|validation|method|location|source|store|storage|issuer|audience|format|rate)$|^(?:old)?pwd$|tokens$|^(?:key|pass)$|(?:^|_)pass_/;
const DATABASE_URL = /(?:^|_)(?:database|db|postgres(?:ql)?|pg|mysql|mongo(?:db)?|redis|amqp)_(?:\w+_)?ur[li]$/;

function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_|_$/g, '');
}

/** Whether a variable, flag or setting of this name holds a credential. */
export function isCredentialName(name: string): boolean {
  if (name.length > 100) return false;
  const words = snakeCase(name);
  return words === 'pgpassword' || DATABASE_URL.test(words) || (SECRET_WORD.test(words) && !NOT_SECRET.test(words));
}

const GENERIC_WORDS = new Set(
  `api key apikey token secret password passwd pass pwd passphrase pat credential credentials creds cookie cookies jwt
   bearer auth oauth access refresh client app application bot user personal private session mcp server http https my
   your the a an next vite react id file path default admin master encryption signing webhook test channel org workspace team service account proxy
   connection string dsn url uri`.split(/\s+/),
);

const SAME_SERVICE: Readonly<Record<string, string>> = {
  gh: 'github',
  glab: 'gitlab',
  hf: 'huggingface',
  hugging: 'huggingface',
  claude: 'anthropic',
  codex: 'openai',
  gemini: 'google',
  agy: 'google',
  gcp: 'google',
  gcloud: 'google',
  gmail: 'google',
  gdrive: 'google',
  youtube: 'google',
  cf: 'cloudflare',
  jira: 'atlassian',
  confluence: 'atlassian',
  ...Object.fromEntries(
    ['db', 'pg', 'pgpassword', 'postgres', 'postgresql', 'mysql'].map((word) => [word, 'database']),
  ),
};

/** The service that a credential's name points to; undefined for a name like `API_KEY`. */
export function serviceOfCredential(name: string): string | undefined {
  const word = snakeCase(name)
    .split('_')
    .find((part) => part !== '' && !GENERIC_WORDS.has(part));
  return word !== undefined && Object.hasOwn(SAME_SERVICE, word) ? SAME_SERVICE[word] : word;
}

/** The distinct services among the names. `brave` and `bravesearch` are one. */
export function distinctServices(names: Iterable<string>): string[] {
  const services = [...new Set([...names].flatMap((name) => serviceOfCredential(name) ?? []))].sort();
  const distinct: string[] = [];
  for (const service of services) {
    const previous = distinct.at(-1);
    if (previous === undefined || !service.startsWith(previous)) distinct.push(service);
  }
  return distinct;
}
