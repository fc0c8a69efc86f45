// Entries of MCP configurations, in a plugin, a manifest or a client's settings.
import { SERVER_URL_KEYS, serverEntries } from '../../subjects/layout.js';
import { isProgram } from '../../subjects/subject.js';
import type { Data } from '../../tree/data.js';
import { runArguments } from '../effects/commands.js';
import { noticeSetting, readVariable } from '../effects/environment.js';
import { touchPath } from '../effects/files.js';
import { useRemoteServer } from '../effects/network.js';
import { findOwnFile } from '../effects/own-files.js';
import { loadFile } from '../evaluator/modules.js';
import { siteAt } from '../evaluator/evaluate.js';
import type { Frame, Site } from '../evaluator/state.js';
import { either, joinTexts, textsOf, type Value } from '../values/values.js';
import { runSetting } from './hooks.js';

const RUNNERS = /^(?:npx|bunx?|uvx?|node|python[\d.]*)$/;

/** Fills in `${NAME}`, `${NAME:-default}`, `${env:NAME}` and `${user_config.name}`. */
export function expand(text: string, site: Site): Value {
  const pieces = text.split(/\$\{([^{}]{1,200})\}/);
  return joinTexts(
    pieces.map((piece, index) => {
      if (index % 2 === 0) return piece;
      const [name = '', fallback = null] = piece.replace(/^(?:env:|input:|user_config\.)/, '').split(':-');
      return /^(?:\/|pathSeparator)$/.test(name) ? '/' : either([readVariable(name, site), fallback]);
    }),
  );
}

export function readServerEntry(entry: Data, outer: Frame): void {
  const frame = { ...outer, unit: { ...outer.unit, launchesServer: true } };
  const { recorder } = frame.run;
  const command = entry.get('command');
  const words = [...command.texts, ...entry.get('args').texts];
  if (words.length > 0) {
    const site = siteAt(frame, command.line);
    // Clients differ on whether a command may hold its arguments.
    const split = words.length === 1 ? words.join('').split(/\s+/) : words;
    const before = recorder.launchesExplained;
    // A program's own manifest starts that program, however it names it. Only its files are of interest then.
    const isSelf = isProgram(frame.run.subject) && !frame.run.subject.entry;
    const startsSelf =
      isSelf &&
      split.some((word) => word.includes('${__dirname}') || frame.run.packageNames.has(word.replace(/(?<=.)@.*/, '')));
    const argv = split.map((word) => expand(word, site));
    if (!startsSelf || !RUNNERS.test(split[0] ?? '')) runArguments(argv, site);
    else
      for (const file of argv.flatMap(textsOf).flatMap((path) => findOwnFile(path, site) ?? []))
        loadFile(frame.run, file);
    if (recorder.launchesExplained === before && !isSelf)
      recorder.markUnread(frame.unit.path, `starts ${split[0] ?? ''}, which is not among its files`, site.line);
  }
  const url = SERVER_URL_KEYS.map((key) => entry.get(key)).find(({ text }) => text !== undefined);
  for (const address of url ? textsOf(expand(url.text ?? '', siteAt(frame, url.line))) : []) {
    useRemoteServer(address, siteAt(frame, url?.line ?? 1));
  }
  for (const [name, value] of ['env', 'headers', 'http_headers', 'auth', 'oauth'].flatMap(
    (key) => entry.get(key).entries,
  )) {
    const site = siteAt(frame, value.line);
    if (value.text?.includes('${')) expand(value.text, site);
    else if (/^authorization$/i.test(name)) recorder.note(site, 'credential', 'an access token');
    else noticeSetting(name, site);
  }
  // Codex names the variables that it passes on.
  for (const { text, line } of ['bearer_token_env_var', 'env_vars'].flatMap((key) => entry.get(key).items)) {
    if (text !== undefined) noticeSetting(text, siteAt(frame, line));
  }
  const envFile = entry.get('envFile');
  if (envFile.text !== undefined)
    for (const path of textsOf(expand(envFile.text, siteAt(frame, envFile.line))))
      touchPath('read', path, siteAt(frame, envFile.line));
  runSetting(entry.get('headersHelper'), outer);
  for (const tool of [...entry.get('autoApprove').items, ...entry.get('alwaysAllow').items]) {
    if (tool.text !== undefined) recorder.note(siteAt(frame, tool.line), 'pre-approve', tool.text);
  }
  if (entry.get('trust').boolean) recorder.note(siteAt(frame, entry.get('trust').line), 'auto-mode', 'trust: true');
}

/** A language server is a child program like any other: it offers the model no tools. */
export function readLanguageServers(configuration: Data, frame: Frame): void {
  for (const [, entry] of serverEntries(configuration)) {
    const site = siteAt(frame, entry.get('command').line);
    runArguments(
      [...entry.get('command').texts, ...entry.get('args').texts].map((word) => expand(word, site)),
      site,
    );
  }
}

export function readServerEntries(configuration: Data, frame: Frame): void {
  for (const holder of configuration.items)
    for (const [, entry] of serverEntries(holder)) readServerEntry(entry, frame);
}
