// A subject's dependencies as its own files give them. Nothing is resolved or fetched.
import { parse as parseToml } from 'smol-toml';
import { withoutCredentials } from '../source/messages.js';
import { installedDependencyOf, isDevelopmentOnly } from '../subjects/layout.js';
import { isProgram, type Subject } from '../subjects/subject.js';
import { Data, type Parsed } from '../tree/data.js';
import { causeOf } from '../tree/errors.js';
import { parseJson, parseYaml } from '../tree/formats.js';
import { compareText } from '../tree/text.js';
import { folderOf, relativeTo } from '../tree/tree.js';
import type { Dependency } from './types.js';

type Row = readonly [name: string, version: string | undefined, digests: readonly string[]];
type Reader = (text: string) => Row[];

function whole({ data, fault }: Parsed): Data {
  if (fault !== undefined) throw new Error(fault);
  return data;
}

const json = (text: string): Data => whole(parseJson(text));
const toml = (text: string): Data => Data.from(parseToml(text), () => 1, 1);

/** `@scope/name@1.2.3` as name and version. */
function splitAt(specifier: string): [string, string] {
  const at = specifier.indexOf('@', 1);
  return at < 0 ? [specifier, ''] : [specifier.slice(0, at), specifier.slice(at + 1)];
}

function readNpmLock(text: string): Row[] {
  const lock = json(text);
  const row = (name: string, node: Data): Row => [
    node.get('name').text ?? name,
    node.get('version').text,
    node.get('integrity').texts,
  ];
  const nested = (holder: Data): Row[] =>
    holder.get('dependencies').entries.flatMap(([name, node]) => [row(name, node), ...nested(node)]);
  if (!lock.get('packages').exists) return nested(lock);
  return lock
    .get('packages')
    .entries.filter(([path, node]) => path.includes('node_modules/') && !node.get('link').boolean)
    .map(([path, node]) => row(path.split('node_modules/').at(-1) ?? path, node));
}

function readPnpmLock(text: string): Row[] {
  // Newer releases put a document for pnpm's own version first.
  return text.split(/^---$/m).flatMap((document) =>
    whole(parseYaml(document))
      .get('packages')
      .entries.map(([key, node]): Row => {
        const specifier = key.replace(/^\//, '').split('(', 1).join('');
        return [...splitAt(specifier.replace(/\/(?=\d+\.\d)/, '@')), node.get('resolution', 'integrity').texts];
      }),
  );
}

/** Yarn 1 has a syntax of its own and later releases write YAML, in the same layout. */
function readYarnLock(text: string): Row[] {
  return text.split(/^(?=["@\w])/m).flatMap((block): Row[] => {
    const field = (key: string): string | undefined => new RegExp(`^  ${key}:? "?([^"\\n]+)`, 'm').exec(block)?.[1];
    const name = /^"?(@?[^@"\s]+)@(?!workspace:)/.exec(block)?.[1];
    const digest = field('integrity') ?? field('checksum');
    return name === undefined ? [] : [[name, field('version'), digest === undefined ? [] : [digest]]];
  });
}

function readBunLock(text: string): Row[] {
  return json(text)
    .get('packages')
    .entries.map(([key, { texts }]) => [...splitAt(texts[0] ?? key), texts.filter((item) => /^sha\d+-/.test(item))]);
}

/** uv, Poetry, PDM, pylock and Cargo all list packages in TOML, with hashes somewhere below each. */
function readTomlLock(text: string): Row[] {
  const lock = toml(text);
  return [...lock.get('package').items, ...lock.get('packages').items]
    .filter((node) => !['editable', 'virtual'].some((key) => node.get('source', key).exists))
    .map((node) => [
      node.get('name').text ?? '',
      node.get('version').text,
      [...node.walk()].flatMap(([key, { text: value }]) => {
        if (value === undefined) return [];
        if (key === 'hash') return [value];
        return key === 'checksum' || key === 'sha256' ? [`sha256:${value}`] : [];
      }),
    ]);
}

function readPipfileLock(text: string): Row[] {
  const lock = json(text);
  return [...lock.get('default').entries, ...lock.get('develop').entries].map(([name, node]) => [
    name,
    node.get('version').text?.replace(/^==/, ''),
    node.get('hashes').texts,
  ]);
}

function requirementRows(line: string): Row[] {
  const [, name, rest = ''] = /^([a-z\d][\w.-]*)(?:\[[^\]]*\])?(.*)/is.exec(line.trim()) ?? [];
  if (name === undefined) return [];
  const version = rest
    .split(/;|\s--|\s#/, 1)
    .join('')
    .replace(/\s/g, '');
  const hashes = [...rest.matchAll(/--hash[= ](\S+)/g)].map(([, hash = '']) => hash);
  return [[name, version.replace(/^(?:==|@)/, ''), hashes]];
}

function readGoSum(text: string): Row[] {
  return text.split('\n').flatMap((line): Row[] => {
    const [name = '', version = '', digest] = line.trim().split(/\s+/);
    return digest === undefined || version.endsWith('/go.mod') ? [] : [[name, version, [digest]]];
  });
}

function readPackageJson(text: string): Row[] {
  const manifest = json(text);
  return ['dependencies', 'optionalDependencies', 'peerDependencies'].flatMap((key) =>
    manifest.get(key).entries.map(([name, range]): Row => [name, range.text, []]),
  );
}

const READERS: readonly (readonly [name: RegExp, ecosystem: string, role: 'lock' | 'manifest', read: Reader])[] = [
  [/^(?:package-lock|npm-shrinkwrap)\.json$/, 'npm', 'lock', readNpmLock],
  [/^pnpm-lock\.yaml$/, 'npm', 'lock', readPnpmLock],
  [/^yarn\.lock$/, 'npm', 'lock', readYarnLock],
  [/^bun\.lock$/, 'npm', 'lock', readBunLock],
  [/^(?:uv|poetry|pdm)\.lock$|^pylock\.(?:[^.]+\.)?toml$/, 'pypi', 'lock', readTomlLock],
  [/^Pipfile\.lock$/, 'pypi', 'lock', readPipfileLock],
  [/^Cargo\.lock$/, 'cargo', 'lock', readTomlLock],
  [/^go\.sum$/, 'go', 'lock', readGoSum],
  [/^package\.json$/, 'npm', 'manifest', readPackageJson],
  [
    /^requirements\.txt$/,
    'pypi',
    'manifest',
    (text) => text.replaceAll('\\\n', ' ').split('\n').flatMap(requirementRows),
  ],
  [
    /^pyproject\.toml$/,
    'pypi',
    'manifest',
    (text) => toml(text).get('project', 'dependencies').texts.flatMap(requirementRows),
  ],
];

export interface Dependencies {
  /** Sorted, each with the file that names it. */
  listed: { dependency: Dependency; file: string }[];
  /** Lock files and manifests that could not be read. */
  faults: { file: string; reason: string }[];
}

/** Reads lock files, and from manifests what no lock file beside them has. */
export function dependenciesOf(subject: Subject): Dependencies {
  const listed = new Map<string, Dependencies['listed'][number]>();
  const faults: Dependencies['faults'] = [];
  const locked = new Set<string>();
  for (const [pattern, ecosystem, role, read] of READERS) {
    for (const file of subject.files.filter(({ name }) => pattern.test(name))) {
      if (installedDependencyOf(file.path, subject.tree) !== undefined) continue;
      if (isProgram(subject) && isDevelopmentOnly(relativeTo(subject.root, file.path))) continue;
      try {
        for (const [written, range = '', digests] of read(file.text())) {
          const name = `${ecosystem}:${ecosystem === 'pypi' ? written.toLowerCase().replace(/[-_.]+/g, '-') : written}`;
          const here = `${folderOf(file.path)}\0${name}`;
          if (role === 'lock') locked.add(here);
          else if (locked.has(here)) continue;
          const version = range.includes('://') ? withoutCredentials(range) : range;
          const known = listed.get(`${name} ${version}`)?.dependency.digests ?? [];
          const dependency = { name, version, digests: [...new Set([...known, ...digests])].sort() };
          listed.set(`${name} ${version}`, { dependency, file: file.path });
        }
      } catch (error) {
        faults.push({ file: file.path, reason: `lists dependencies that could not be read: ${causeOf(error)}` });
      }
    }
  }
  return { listed: [...listed].sort(([a], [b]) => compareText(a, b)).map(([, item]) => item), faults };
}
