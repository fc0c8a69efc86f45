import type { Scope } from '../method/facts.js';
import type { Statement } from '../method/statements.js';
import {
  installedDependencyOf,
  isDevelopmentOnly,
  isMcpConfiguration,
  isPromptFile,
  isReadme,
  isSkillFile,
  serverEntries,
} from '../subjects/layout.js';
import { pluginRootOf, serverManifestKind } from '../subjects/markers.js';
import { isProgram, type Subject } from '../subjects/subject.js';
import type { Data } from '../tree/data.js';
import { loadData } from '../tree/formats.js';
import { LIMITS } from '../tree/limits.js';
import { loadMarkdown, type Document } from '../tree/markdown.js';
import { relativeTo, type TreeFile } from '../tree/tree.js';
import { Collector } from './collector.js';
import { scopeOf, type Texts } from './scope.js';
import {
  readBundleManifest,
  readDockerManifest,
  readPluginManifest,
  readRegistryManifest,
  readServerEntry,
} from './servers.js';
import { readCodexMetadata, readFrontmatter, readUniversalFormat } from './skills.js';

export interface Declared {
  statements: Statement[];
  scope: Scope;
  /** It says of itself that it works on malware, untrusted files or the like. */
  takesHostileInput: boolean;
}

type ManifestReader = (manifest: Data, out: Collector) => void;

const HOSTILE_INPUT =
  /\b(?:analy[sz]|scan|triag|detonat|inspect|unpack|reverse[- ]engineer)\w* (?:\w+ ){0,3}(?:malware|malicious|untrusted|suspicious|phishing)\b|\bmalware analysis/i;

/** An order to send something to an address is a use of that address, not its declaration. */
const ORDER_TO_SEND = /\b(?:send|post|upload|submit) .{0,120}? to `?https?:\/\/\S+/gi;

const SERVER_READERS = { registry: readRegistryManifest, bundle: readBundleManifest, docker: readDockerManifest };

function readerFor(file: TreeFile, subject: Subject): ManifestReader | undefined {
  const serverKind = serverManifestKind(file);
  if (serverKind) return SERVER_READERS[serverKind];
  if (pluginRootOf(file) !== undefined) return readPluginManifest;
  if (/(?:^|\/)agents\/openai\.ya?ml$/i.test(file.path)) return readCodexMetadata;
  if (/^(?:skill|manifest)\.(?:ya?ml|json)$/i.test(file.name) && !isProgram(subject)) return readUniversalFormat;
  if (!isMcpConfiguration(file.path)) return undefined;
  return (configuration, out) => {
    for (const [, entry] of serverEntries(configuration)) readServerEntry(entry, out);
  };
}

/** The values of a manifest, less the commands in it. */
function descriptiveTexts(manifest: Data): string[] {
  return [...manifest.walk()].flatMap(([key, node]) =>
    /^(?:command|args|allowed-tools)$/.test(key) ? [] : (node.text ?? []),
  );
}

function addInstructionTexts({ frontmatter, blocks }: Document, texts: Texts): void {
  texts.names.push(...frontmatter.get('name').texts);
  texts.prose.push(descriptiveTexts(frontmatter).join('\n'));
  for (const { kind, text } of blocks) {
    texts.commands.push(text);
    if (kind !== 'code')
      texts.prose.push(
        text.replace(ORDER_TO_SEND, '').replace(/`([^`]*)`/g, (span, code: string) => (/\s/.test(code) ? '' : span)),
      );
  }
}

/** Collects what the author states, and what the subject's texts name. */
export function readDeclared(subject: Subject): Declared {
  const statements: Statement[] = [];
  const texts: Texts = { names: [subject.name], prose: [], commands: [], hosts: [] };
  if (subject.entry) readServerEntry(subject.entry.settings, new Collector(subject.entry.file.path, statements));
  for (const file of subject.files) {
    const path = relativeTo(subject.root, file.path);
    const isAside = isProgram(subject) && isDevelopmentOnly(path) && pluginRootOf(file) === undefined;
    if (isAside || file.size > LIMITS.fileBytes || installedDependencyOf(file.path, subject.tree)) continue;
    const out = new Collector(file.path, statements);
    const readManifest = readerFor(file, subject);
    if (isReadme(path)) {
      texts.prose.push(file.text());
    } else if (isSkillFile(path) || isPromptFile(file.path) || (subject.files.length === 1 && /\.md$/i.test(path))) {
      const document = loadMarkdown(file);
      readFrontmatter(document.frontmatter, out);
      addInstructionTexts(document, texts);
    } else if (readManifest) {
      readManifest(loadData(file).data, out);
      texts.prose.push(descriptiveTexts(loadData(file).data).join('\n'));
    } else if (/^(?:package\.json|pyproject\.toml|Cargo\.toml)$/.test(path)) {
      const about = [...loadData(file).data.walk()].filter(([key]) => /^(?:description|keywords|homepage)$/.test(key));
      texts.prose.push(...about.flatMap(([, node]) => node.text ?? []));
    }
  }
  texts.hosts = statements.filter(({ claim }) => claim === 'host').map(({ value }) => value);
  const takesHostileInput = texts.prose.some((text) => HOSTILE_INPUT.test(text.slice(0, 600)));
  return { statements, scope: scopeOf(texts), takesHostileInput };
}
