// Lines to point at where no fact gives one.
import type { Location } from '../method/facts.js';
import { installedDependencyOf, isDevelopmentOnly, isSkillFile, serverEntries } from '../subjects/layout.js';
import { pluginRootOf } from '../subjects/markers.js';
import { PACKAGE_MANIFESTS } from '../subjects/packages.js';
import { isProgram, type Subject } from '../subjects/subject.js';
import { kindOf } from '../tree/file-kinds.js';
import { loadData } from '../tree/formats.js';
import { LIMITS } from '../tree/limits.js';
import { lineFinder } from '../tree/text.js';
import { folderOf, relativeTo } from '../tree/tree.js';

/** The subject's entry in a configuration, or its manifest. */
export function startOf({ entry, files, root }: Subject): Location {
  if (entry) {
    const line = serverEntries(loadData(entry.file).data).find(([key]) => key === entry.key)?.[1].line;
    return { file: entry.file.path, line: line ?? 1 };
  }
  const manifest =
    files.find((file) => pluginRootOf(file) === root) ??
    files.find(({ path, name }) => folderOf(path) === root && (isSkillFile(path) || PACKAGE_MANIFESTS.includes(name)));
  return { file: (manifest ?? files[0])?.path ?? root, line: 1 };
}

const IMPORT = /\b(?:from|import|require)[ (]{0,4}(?:["'](@?[\w.-]{1,99}(?:\/[\w.-]{1,99})?)|([\w]{1,99}))/g;

/** The first line that imports each of the packages. */
export function importsOf(packages: readonly string[], subject: Subject): Map<string, Location> {
  const found = new Map<string, Location>();
  const wanted = new Set(packages);
  for (const file of subject.files) {
    if (wanted.size === 0) break;
    if (file.size > LIMITS.fileBytes || kindOf(file).kind !== 'code') continue;
    const isAside = isProgram(subject) && isDevelopmentOnly(relativeTo(subject.root, file.path));
    if (isAside || installedDependencyOf(file.path, subject.tree) !== undefined) continue;
    const text = file.text();
    const lineAt = lineFinder(text);
    for (const { 1: quoted, 2: bare, index } of text.matchAll(IMPORT)) {
      const name =
        (quoted?.startsWith('@') ? quoted : quoted?.split('/')[0]) ?? (file.name.endsWith('.py') ? bare : '');
      if (name && wanted.delete(name)) found.set(name, { file: file.path, line: lineAt(index) });
    }
  }
  return found;
}
