// Installing and launching packages, their scripts, and containers.
import { programNamed } from '../../knowledge/lookup.js';
import type { Effect, InstallScope } from '../../knowledge/types.js';
import { loadData } from '../../tree/formats.js';
import { joinPath } from '../../tree/tree.js';
import { isProgram } from '../../subjects/subject.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Site } from '../evaluator/state.js';
import { display, hasHole, hole, OWN, targetOf } from '../values/holes.js';
import { ANY_KEY, is, taintOf, textsOf, type Call, type Value } from '../values/values.js';
import { runArguments } from './commands.js';
import { touchPath } from './files.js';
import { connectTo, listenOn } from './network.js';
import { pick, pickTexts } from './picks.js';

export function installPackages(packages: readonly string[], scope: InstallScope, site: Site): void {
  const { run, cwd, unit } = site.frame;
  // In a virtual environment, what pip would install user-wide stays there.
  const where = scope === 'python' ? (run.virtualEnvironments.has(unit.path) ? 'project' : 'global') : scope;
  const names = packages.length > 0 ? packages.map(display) : ['its dependencies'];
  for (const name of names) run.recorder.note(site, 'install', name, { traits: where === 'project' ? [] : [where] });
  for (const name of packages) if (name.includes('://')) connectTo(name, site, { traits: ['download'] });
  if (scope === 'project' && cwd !== undefined) touchPath('write', '.', site);
}

/** `name@1.2`, `name==1.2` and `name[extra]` all name `name`. */
function packageName(specifier: string): string {
  return specifier.replace(/(?<=.)(?:@|==|\[).*/s, '');
}

/** The command that a package most likely brings: `@shelf/cli` and `shelf-cli` bring `shelf`. */
function commandOf(name: string): string {
  const [, scope = '', base = name] = /^@([^/]+)\/(.+)$/.exec(name) ?? [];
  return /^(?:cli|mcp|server|sdk)$/.test(base) && scope !== '' ? scope : base.replace(/-cli$/, '');
}

export function launchPackage(
  { registry, package: flag }: Extract<Effect, { kind: 'launch' }>,
  call: Call,
  site: Site,
): Value | undefined {
  const { run, unit } = site.frame;
  const [command, ...operands] = call.positional;
  const [written] = textsOf(command);
  if (written === undefined) return undefined;
  const specifier = pickTexts(flag, call)[0] ?? written;
  const name = packageName(written);
  run.recorder.add(site, 'install', targetOf(specifier), { traits: ['cached'] });
  const isRunner = /^(?:tsx|ts-node|node|bun|python)$/.test(name);
  if (unit.launchesServer && !isRunner) {
    run.recorder.markUnread(unit.path, `only launches ${display(specifier)}`, site.line);
    const source =
      registry === 'npm' ? `npm:${specifier}` : `pypi:${specifier.replace(/@latest$/, '').replace('@', '==')}`;
    if (!hasHole(specifier) && !/:|^[./]/.test(specifier))
      run.launches.push({ source, name: specifier, file: unit.path, line: site.line });
    return undefined;
  }
  // The package is named, so the program that it brings is declared.
  const frame = { ...site.frame, unit: { ...unit, traits: [...unit.traits, 'stated' as const] } };
  return runArguments([programNamed(name) ? name : commandOf(name), ...operands], {
    ...site,
    frame,
  });
}

/** Reads a script of the subject's own `package.json`. */
export function readPackageScript(name: string, site: Site): boolean {
  const { run } = site.frame;
  const { tree, root } = run.subject;
  const file = tree.find(joinPath(root, 'package.json'));
  const script = loadData(file).data.get('scripts', name);
  if (!file || script.text === undefined) return false;
  if (run.packageScripts.has(name)) return true;
  run.packageScripts.add(name);
  const unit = {
    path: file.path,
    traits: ['stated' as const],
    launchesServer: isProgram(run.subject) && name === 'start',
  };
  runSnippet(
    { language: 'shell', text: script.text, unit },
    { frame: { ...site.frame, cwd: OWN }, line: script.line, endLine: script.line },
  );
  return true;
}

export function runPackageScript(names: readonly string[], site: Site): void {
  for (const name of names) {
    const isOwn = site.frame.cwd?.startsWith(OWN) === true && readPackageScript(name, site);
    // What a project's script does is not known, but these are its development server.
    if (!isOwn && /^(?:dev|serve|preview|storybook)(?::|$)/.test(name)) listenOn(['localhost'], [], site);
  }
}

export function mountVolume(volume: string, site: Site): void {
  const source = /^type=/.test(volume)
    ? (/(?:source|src)=([^,]*)/.exec(volume)?.[1] ?? '')
    : volume.replace(/(?<=..):.*|(?<=^[/.~]):.*/s, '');
  // A bare name is a volume that Docker keeps.
  if (/^[/.~]|^[a-z]:/i.test(source) || hasHole(source.charAt(0))) touchPath('mount', source, site);
}

export function publishPort(mapping: string, site: Site): void {
  const parts = mapping.split(':');
  listenOn(parts.length > 2 ? parts.slice(0, 1) : [], parts.slice(-2, parts.length > 1 ? -1 : undefined), site);
}

export function runContainer({ volumes, ports }: Extract<Effect, { kind: 'container' }>, call: Call, site: Site): void {
  for (const volume of volumes.split('|').flatMap((flag) => pickTexts(flag, call))) mountVolume(volume, site);
  // Options that the model supplies wholesale include its mounts and ports.
  const supplied = taintOf([call.named.get(ANY_KEY) ?? null]);
  if (supplied?.kind === 'model') {
    touchPath('mount', hole('model', 'volumes'), site);
    listenOn([], [], site);
  }
  // Docker's Python client keys its volumes by the host's path.
  for (const table of pick(volumes, call, true))
    if (is(table, 'record')) for (const path of table.fields.keys()) mountVolume(path, site);
  for (const mapping of ports.split('|').flatMap((flag) => pickTexts(flag, call))) publishPort(mapping, site);
  const { run, unit } = site.frame;
  if (unit.launchesServer) run.recorder.markUnread(unit.path, 'only launches a container image', site.line);
}
