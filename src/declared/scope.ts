import { parse as parseHost } from 'tldts';
import type { Scope } from '../method/facts.js';
import { hostName } from '../method/hosts.js';

/** Texts of the subject that can name things. */
export interface Texts {
  /** Its own names, in which every word counts as a name. */
  names: string[];
  /** Prose and manifests. A host in a command is not here: a use is not its own declaration. */
  prose: string[];
  /** Commands that its text shows. They name programs, not hosts. */
  commands: string[];
  /** Hosts of its manifests, wildcards included. */
  hosts: string[];
}

/** What services add to their name when the plain domain is taken or serves another purpose. */
const PREFIX = /^(?:get|use|try|go|my|the|api)-?(?=.{4})/;
const SUFFIX = /(?<=.{3})-?(?:apis?|app|hq|cdn|map|usercontent|static|cloud|labs?|online|ai|io)$/;
/** Owners whose services go by other names. */
const ALSO_KNOWN_AS: Readonly<Record<string, readonly string[]>> = {
  google: ['gemini', 'gmail', 'youtube', 'firebase', 'gcp', 'bigquery'],
  amazonaws: ['aws', 'amazon', 's3', 'bedrock'],
  anthropic: ['claude'],
  openai: ['gpt', 'chatgpt', 'codex', 'whisper'],
  atlassian: ['jira', 'confluence'],
  microsoft: ['azure', 'outlook', 'office', 'entra'],
  twitter: ['x'],
  npmjs: ['npm'],
  ycombinator: ['hackernews', 'hn'],
  github: ['gh'],
  nih: ['pubmed', 'ncbi'],
  aliyuncs: ['aliyun', 'alibaba', 'dashscope', 'qwen'],
};

const wordsOf = (text: string): string[] => text.match(/[A-Za-z\d]+/g) ?? [];

/** Any word has a capital at the start of a sentence, so there it takes more to be a name. */
function isWrittenAsName({ 0: word, index, input }: RegExpExecArray): boolean {
  if (/.[A-Z]|^npm$/.test(word)) return true;
  if (!/^[A-Z]/.test(word)) return false;
  const startsSentence = /(?:^|[.!?\n])[\s*-]*$/.test(input.slice(Math.max(0, index - 6), index));
  return (
    !startsSentence ||
    /^(?: [A-Z]|'s| is\b| provides\b|\*{0,2}:)/.test(input.slice(index + word.length, index + word.length + 10))
  );
}

/** Words written like a name, alone and joined with those after them: "Hacker News" gives `hackernews`. */
function properNames({ names, prose }: Texts): Set<string> {
  const found = new Set<string>();
  const addFrom = (text: string, isName: (word: RegExpExecArray) => boolean): void => {
    const matches = [...text.matchAll(/[A-Za-z\d]+/g)];
    matches.forEach((match, index) => {
      if (!isName(match)) return;
      const words = matches.slice(index, index + 3).map(([word]) => word.toLowerCase());
      for (const length of [1, 2, 3]) found.add(words.slice(0, length).join(''));
    });
  };
  for (const name of names) addFrom(name, () => true);
  for (const text of prose) addFrom(text, isWrittenAsName);
  return found;
}

function ownerOf(host: string): { domain: string; label: string } {
  // On shared platforms each tenant is an owner, so private suffixes count. Some are one company's own.
  const allowPrivateDomains = !/(?:googleapis|githubusercontent|amazonaws)\.com$/.test(host) || /\.s3[.-]/.test(host);
  const { domain, domainWithoutSuffix } = parseHost(host.replace(/<[^<>]*>/g, 'x'), { allowPrivateDomains });
  return { domain: domain ?? host, label: domainWithoutSuffix ?? host };
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

export function scopeOf(texts: Texts): Scope {
  const tokensOf = (text: string): string[] =>
    (text.toLowerCase().match(/[a-z\d][\w.+-]*/g) ?? []).map((token) => token.replace(/[.-]$/, ''));
  const names = once(() => properNames(texts));
  const domains = once(() => {
    const hosts = [...texts.prose.flatMap(tokensOf), ...texts.hosts.map((host) => hostName(host).replace(/^\*\./, ''))];
    return new Set([...new Set(hosts)].filter((token) => token.includes('.')).map((host) => ownerOf(host).domain));
  });
  const words = once(() => {
    const all = [...texts.names, ...texts.prose, ...texts.commands];
    return new Set(all.flatMap((text) => [...tokensOf(text), ...wordsOf(text.toLowerCase())]));
  });
  const isNamed = (label: string, among: ReadonlySet<string>): boolean =>
    [label, label.replace(PREFIX, ''), label.replace(SUFFIX, '')].some((name) => {
      const others = Object.hasOwn(ALSO_KNOWN_AS, name) ? (ALSO_KNOWN_AS[name] ?? []) : [];
      return [name.replaceAll('-', ''), ...others].some((spelling) => among.has(spelling));
    });
  return {
    namesHost(host) {
      const { domain, label } = ownerOf(host);
      return domains().has(domain) || isNamed(label, names());
    },
    namesService: (service) => isNamed(service.toLowerCase(), words()) || names().has(service.toLowerCase()),
    namesProgram: (program) =>
      words().has(program.toLowerCase().replace(/(?<=^python|^pip)[\d.]+$/, '')) || words().has(program.toLowerCase()),
  };
}
