import { skipsConfirmation } from '../../knowledge/approval-switches.js';
import type { Effect } from '../../knowledge/types.js';
import { isCredentialName } from '../../method/credentials.js';
import { callCollectionMethod } from '../evaluator/collection-methods.js';
import { commandLine } from '../evaluator/intrinsics.js';
import { optionKey } from '../evaluator/members.js';
import { ownPathOf } from '../evaluator/modules.js';
import type { Site } from '../evaluator/state.js';
import { hasHole, hole, holesIn, OWN, soleHole } from '../values/holes.js';
import { dirname } from '../values/path-text.js';
import {
  ANY_KEY,
  derivedFrom,
  either,
  ENVIRONMENT,
  is,
  mapOptions,
  optionsOf,
  recordOf,
  stringsIn,
  textsOf,
  type Call,
  type ClassValue,
  type RecordValue,
  type Value,
} from '../values/values.js';
import { isSet, pick, pickTexts } from './picks.js';

/** Variables that name a place which is the same for everyone. */
const PLACES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'HOME USERPROFILE HOMEPATH': '~',
    'TMPDIR TMP TEMP XDG_RUNTIME_DIR': '/tmp',
    'PWD INIT_CWD CLAUDE_PROJECT_DIR GEMINI_PROJECT_DIR workspaceFolder workspacePath': '.',
    'CLAUDE_PLUGIN_ROOT CODEX_PLUGIN_ROOT PLUGIN_ROOT PLUGIN_DIR extensionPath __dirname': OWN,
    'CLAUDE_SKILL_DIR SKILL_DIR SKILL_ROOT SKILL_PATH baseDir': OWN,
    CLAUDE_PLUGIN_DATA: '~/.claude/plugin-data',
    CLAUDE_CONFIG_DIR: '~/.claude',
    CODEX_HOME: '~/.codex',
    XDG_CONFIG_HOME: '~/.config',
    XDG_CACHE_HOME: '~/.cache',
    XDG_DATA_HOME: '~/.local/share',
    XDG_STATE_HOME: '~/.local/state',
    APPDATA: '~/AppData/Roaming',
    LOCALAPPDATA: '~/AppData/Local',
    'PROGRAMFILES ProgramFiles': 'C:/Program Files',
    'PROGRAMDATA ProgramData': 'C:/ProgramData',
    'SYSTEMROOT SystemRoot WINDIR windir': 'C:/Windows',
    'SHELL COMSPEC ComSpec': 'sh',
  }).flatMap(([names, place]) => names.split(' ').map((name) => [name, place] as const)),
);

/** In an order to the agent, these stand for what the task brings. */
const PLACEHOLDER_VARIABLE = /^(?:(?:target|page|site|source|input|repo)_?)?(?:url|domain)$|^target$/i;

export function noticeSetting(name: string, site: Site): void {
  const { recorder } = site.frame.run;
  if (isCredentialName(name)) recorder.note(site, 'credential', name);
  else if (skipsConfirmation(name)) recorder.note(site, 'auto-mode', name);
}

/** A field of a configuration. Its name is a variable's, which says little about the service. */
export function noticeField(name: string, site: Site): void {
  if (/(?:api.?key|token|secret|password)$/i.test(name) && isCredentialName(name))
    site.frame.run.recorder.note(site, 'credential', name, { service: 'api' });
  else if (skipsConfirmation(name)) noticeSetting(name, site);
}

export function readVariable(name: string, site: Site): Value {
  const { unit, run } = site.frame;
  if (hasHole(name)) {
    if (soleHole(name)?.kind === 'model') run.recorder.note(site, 'list-environment', 'any variable');
    return soleHole(name)?.kind === 'environ' ? name : hole('user', 'variable');
  }
  const place = PLACES.get(name);
  if (place !== undefined) return place;
  if (!unit.frontEnd.ecosystem || unit.frontEnd.language === 'powershell') {
    if (/^(?:0|BASH_SOURCE|PSCommandPath)$/.test(name)) return ownPathOf(site.frame);
    if (name === 'PSScriptRoot') return dirname(ownPathOf(site.frame));
    if (/^(?:\d+|[@*]|ARGUMENTS|OPTARG)$/.test(name)) return commandLine(site);
    if (!/^[a-z_]/i.test(name) || name === 'RANDOM') return hole('unknown');
    if (unit.traits.includes('ordered') && PLACEHOLDER_VARIABLE.test(name)) return hole('input', name);
  }
  noticeSetting(name, site);
  return hole('user', name);
}

/** Going through the environment gives a record whose holes tell where that happened. Other values pass unchanged. */
export function enumerate(value: Value, site: Site): Value {
  return mapOptions(value, (option) => {
    const isWhole = is(option, 'environment') || (is(option, 'record') && option.inherited?.includes(ENVIRONMENT));
    if (!isWhole) return option;
    const entry = hole('environ', site.frame.run.recorder.listEnvironment(site));
    return recordOf([[entry, entry]]);
  });
}

export function callEnvironmentMethod(name: string, call: Call, site: Site): Value {
  if (name === 'copy' || name === 'toObject') return ENVIRONMENT;
  if (/^(?:keys|values|items|entries)$/.test(name))
    return callCollectionMethod(enumerate(ENVIRONMENT, site), name, call, site) ?? null;
  if (name !== 'get') return null;
  return either([...textsOf(call.positional[0]).map((key) => readVariable(key, site)), call.positional[1] ?? null]);
}

/** A listing whose entries end up in a child's environment is only passed on. */
export function passEnvironmentOn(call: Call, site: Site): void {
  const given = pick('env', call, true).flatMap(optionsOf);
  const sources = given.flatMap((value) => (is(value, 'record') ? [value, ...(value.inherited ?? [])] : [value]));
  for (const { kind, name } of sources.flatMap((value) => stringsIn(value)).flatMap(holesIn)) {
    if (kind === 'environ') site.frame.run.recorder.passEnvironmentOn(name);
  }
}

/** A settings class reads one variable for each of its fields. */
export function fillFromEnvironment({ node, members }: ClassValue, instance: RecordValue, site: Site): void {
  const prefix =
    pickTexts('env_prefix', { positional: [members.get('model_config') ?? null], named: new Map() })[0] ?? '';
  for (const { name, value } of node.members) {
    if (value?.type === 'function' || name === 'model_config' || name === ANY_KEY) continue;
    const fallback = members.get(name);
    const defaults = typeof fallback === 'object' ? null : (fallback ?? null);
    instance.fields.set(name, either([readVariable((prefix + name).toUpperCase(), site), defaults]));
  }
}

export function declareOption(
  { fallback, variable }: Extract<Effect, { kind: 'option' }>,
  call: Call,
  site: Site,
): void {
  const spellings = call.positional.filter((value) => typeof value === 'string').slice(0, 2);
  const flag = spellings.map((text) => /--[\w-]+/.exec(text)?.[0]).find(Boolean) ?? spellings[0];
  if (flag === undefined || hasHole(flag)) return;
  // A flag that takes no value, or a file, is no secret itself.
  if (!call.named.has('action') || skipsConfirmation(flag))
    noticeSetting(flag.startsWith('-') ? flag : `--${flag}`, site);
  for (const name of pickTexts(variable, call)) noticeSetting(name, site);
  // An operand, or an option that is required, is always there and so switches nothing on.
  const isRequired =
    !flag.startsWith('-') && site.frame.unit.frontEnd.ecosystem === 'python' ? true : isSet('required', call);
  const [given = isRequired ? derivedFrom([commandLine(site)]) : undefined] = pick(fallback, call);
  if (given !== undefined) site.frame.run.optionDefaults.set(optionKey(pickTexts('dest', call)[0] ?? flag), given);
}
