import { canRun } from '../tree/file-kinds.js';
import { loadData } from '../tree/formats.js';
import { joinPath, relativeTo, type TreeFile } from '../tree/tree.js';
import { installedDependencyOf, isDevelopmentOnly } from './layout.js';
import { pluginRootOf } from './markers.js';
import { isProgram, type Subject } from './subject.js';

const TOOLING_SCRIPT = /build|version|release|publish|pack|test|lint|gen|sync|bundle|bump|clean/;
/** In a program's folder, a bundle or a wheel is a packed copy of the program. */
const PACKED_COPY = /\.(?:mcpb|dxt|whl)$/i;

/** The files at a package's root that only its build and release scripts run. */
function toolingOf({ tree, root }: Subject): Set<string> {
  const scripts = loadData(tree.find(joinPath(root, 'package.json'))).data.get('scripts').entries;
  const wordsOf = (isTooling: boolean): string[] =>
    scripts
      .filter(([name]) => TOOLING_SCRIPT.test(name) === isTooling)
      .flatMap(([, { text = '' }]) => text.split(/[\s&;]+/));
  const others = new Set(wordsOf(false));
  return new Set(wordsOf(true).filter((word) => !others.has(word) && !/\/|^(?:index|main|server|cli)\./.test(word)));
}

/** The ends of the paths of the modules that `pyproject.toml` installs as commands. */
function pythonCommandsOf({ tree, root }: Subject): string[] {
  const { data } = loadData(tree.find(joinPath(root, 'pyproject.toml')));
  const commands = [data.get('project', 'scripts'), data.get('tool', 'poetry', 'scripts')].flatMap(
    ({ entries }) => entries,
  );
  return commands.flatMap(([, { text = '' }]) =>
    ['.py', '/__init__.py'].map((ending) => text.replace(/:.*/s, '').replaceAll('.', '/') + ending),
  );
}

/** The files that count without being reached: all of a skill's or plugin's, and a program's but for its tests and tooling. */
export function countedFiles(subject: Subject): TreeFile[] {
  const own = subject.files.filter((file) => installedDependencyOf(file.path, subject.tree) === undefined);
  if (!isProgram(subject)) return own;
  const [tooling, commands] = [toolingOf(subject), pythonCommandsOf(subject)];
  const shipped = own.filter((file) => {
    const path = relativeTo(subject.root, file.path);
    if (pluginRootOf(file) !== undefined || commands.some((ending) => path.endsWith(ending))) return true;
    return !isDevelopmentOnly(path) && !tooling.has(path) && !PACKED_COPY.test(path);
  });
  // A program whose only code lies among the tests or scripts is that code.
  return shipped.some(canRun) ? shipped : own;
}
