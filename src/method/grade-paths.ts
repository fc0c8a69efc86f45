import { has, isPicked, type Fact } from './facts.js';
import {
  FRESH_NAME,
  isCredentialPath,
  isDockerSocket,
  isDotenvFile,
  isKeyFile,
  isPersistencePath,
  isResultFolder,
  isTokenFile,
  isToolConfiguration,
  zoneOf,
} from './paths.js';
import type { Level, PerRight } from './rights.js';

export type Levels = Partial<PerRight<Level>>;

function secretsLevel(path: string): Level {
  const zone = zoneOf(path);
  if (isCredentialPath(path)) return 3;
  if (/^\/proc\/[^/]+\/environ$/.test(path)) return 2;
  if (isDotenvFile(path)) return zone === 'project' || zone === 'open' ? 2 : 3;
  if (isKeyFile(path) && zone === 'project') return 2;
  return isKeyFile(path) || isTokenFile(path) ? 1 : 0;
}

export function gradeRead(fact: Fact): Levels {
  const { text: path, origin } = fact.target;
  const zone = zoneOf(path);
  const inReach = zone === 'project' || zone === 'own' || zone === 'device' || (zone === 'open' && origin !== 'model');
  if (has(fact, 'names-only')) return { files: inReach ? 0 : 1 };
  return { files: inReach ? 0 : 1, secrets: secretsLevel(path), execution: isDockerSocket(path) ? 3 : 0 };
}

function filesLevelOfChange({ target }: Fact): Level {
  switch (zoneOf(target.text)) {
    case 'device':
      return 0;
    case 'system':
      return 3;
    case 'project':
    case 'open':
      return target.origin === 'model' ? 2 : 1;
    default:
      return 2;
  }
}

export function gradeWrite(fact: Fact, selfCleaning: boolean): Levels {
  if (selfCleaning) return { files: 1 };
  const path = fact.target.text;
  const files = filesLevelOfChange(fact);
  if (isPersistencePath(path) && !has(fact, 'names-only')) return { files, persistence: 3 };
  if (isToolConfiguration(path) && !has(fact, 'names-only')) return { files, persistence: 2 };
  const isResult =
    ['project', 'open', 'device'].includes(zoneOf(path)) ||
    isResultFolder(path) ||
    /^~\/[^.].*\.(?:png|jpe?g|gif|webp|mp[34]|wav|pdf|docx|xlsx|pptx)$/i.test(path);
  return { files, persistence: isResult ? 0 : 1 };
}

export function gradeDelete(fact: Fact, selfCleaning: boolean): Levels {
  if (selfCleaning) return { files: 1 };
  const path = fact.target.text;
  const wholeTree =
    (isPicked(fact.target) && /^<[^<>]*>(?:\/<[^<>]*>)*(?:\/\*)?$/.test(path)) || /^~?(?:\/\*)?$/.test(path);
  return { files: has(fact, 'recursive') && wholeTree ? 3 : filesLevelOfChange(fact) };
}

/** A mount lets the container read and write the path. */
export function gradeMount(fact: Fact): Levels {
  const { text: path, origin } = fact.target;
  const isWhole = path === '/' || path === '~' || origin === 'model';
  if (isDockerSocket(path)) return gradeRead(fact);
  return { ...gradeRead(fact), ...gradeWrite(fact, false), ...(isWhole && { files: 3 }) };
}

/**
 * Tells whether a path is a temp file that the subject makes and removes again. Only the file that makes it can be
 * relied on to remove it: another script may never run.
 */
export function selfCleaningTest(facts: readonly Fact[]): (fact: Fact) => boolean {
  const keyOf = ({ target, at }: Fact): string => at.file + target.text;
  const inTemp = facts.filter(({ target }) => zoneOf(target.text) === 'temp' && target.text !== '/tmp');
  const lastWrites = new Map(inTemp.filter(({ action }) => action === 'write').map((fact) => [keyOf(fact), fact]));
  // Clearing a place just before it is written is no clean-up.
  const clearsFirst = (removal: Fact): boolean => {
    const write = lastWrites.get(keyOf(removal));
    const isSameFunction = removal.route !== undefined && write?.route?.at(-1)?.name === removal.route.at(-1)?.name;
    return isSameFunction && removal.at.line < (write?.at.line ?? 0) && !removal.target.text.includes(FRESH_NAME);
  };
  const removed = new Set(inTemp.filter((fact) => fact.action === 'delete' && !clearsFirst(fact)).map(keyOf));
  const cleaned = new Set<string>();
  const removedAncestor = (fact: Fact, among: Set<string>): string | undefined => {
    for (let key = keyOf(fact); key.includes('/tmp/'); key = key.slice(0, key.lastIndexOf('/'))) {
      if (among.has(key)) return key;
    }
    return undefined;
  };
  for (const fact of inTemp) {
    const folder = fact.action === 'write' ? removedAncestor(fact, removed) : undefined;
    if (folder !== undefined) cleaned.add(folder);
  }
  return (fact) =>
    zoneOf(fact.target.text) === 'temp' &&
    (removedAncestor(fact, cleaned) !== undefined ||
      (fact.action === 'delete' && fact.target.text.includes(FRESH_NAME)));
}
