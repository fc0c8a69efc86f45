// Carries out the effects that a row of the knowledge tables lists for a call or a command.
import type { Effect } from '../../knowledge/types.js';
import { callIntrinsic } from '../evaluator/intrinsics.js';
import type { Site } from '../evaluator/state.js';
import { display, hole, targetOf } from '../values/holes.js';
import {
  callWith,
  either,
  is,
  listOf,
  optionsOf,
  type Call,
  type ExternalValue,
  type Value,
} from '../values/values.js';
import { spawn } from './commands.js';
import { declareOption, passEnvironmentOn } from './environment.js';
import { openFile, placeFiles, touchPath } from './files.js';
import { evaluateCode, interpret } from './interpreters.js';
import { connectTo, listenOn, sendRequest, useRemoteServer } from './network.js';
import { ownContent } from './own-files.js';
import { installPackages, launchPackage, runContainer, runPackageScript } from './packages.js';
import { passes, pick, pickTexts } from './picks.js';
import { runQuery } from './services.js';
import { registerHandlers } from './tools.js';

function recordFact(
  { action, target, traits, service }: Extract<Effect, { kind: 'fact' }>,
  call: Call,
  site: Site,
): void {
  for (const text of pickTexts(target, call)) {
    if (action === 'read' || action === 'write' || action === 'delete' || action === 'mount')
      touchPath(action, text, site, traits);
    else if (action === 'connect') connectTo(text, site, { traits, service });
    else site.frame.run.recorder.add(site, action, targetOf(text), { traits, service });
  }
}

const itemsOf = (value: Value): Value[] => (is(value, 'list') ? value.items : [value]);

/** @returns The call's value, where the effect gives one. */
function applyEffect(effect: Effect, call: Call, site: Site, result: ExternalValue | undefined): Value | undefined {
  switch (effect.kind) {
    case 'fact':
      recordFact(effect, call, site);
      return undefined;
    case 'place':
      placeFiles(pickTexts(effect.from, call), pickTexts(effect.to, call), site);
      return undefined;
    case 'open': {
      const [paths, modes] = [pickTexts(effect.path, call), pickTexts(effect.mode, call)];
      openFile(paths, modes, site);
      if (result) result.taint = { kind: 'content', name: 'file' };
      const shipped = modes.every((mode) => mode === 'r') ? ownContent(paths, site) : undefined;
      return shipped ?? (result ? undefined : hole('content', 'file'));
    }
    case 'request':
      sendRequest(effect, call, site);
      return undefined;
    case 'remote-server':
      for (const url of pickTexts(effect.url, call)) useRemoteServer(url, site);
      return undefined;
    case 'listen':
      listenOn(pickTexts(effect.host, call), pickTexts(effect.port, call), site);
      return undefined;
    case 'spawn':
      passEnvironmentOn(call, site);
      return spawn(effect, call, site);
    case 'evaluate':
      passEnvironmentOn(call, site);
      return evaluateCode(pick(effect.code, call), effect.dialect, site);
    case 'interpret':
      return interpret(effect, call, site);
    case 'sql':
      runQuery(pickTexts(effect.text, call), call.self, result?.library?.service !== undefined, site);
      return undefined;
    case 'install':
      installPackages(pickTexts(effect.packages, call), effect.scope, site);
      return undefined;
    case 'launch':
      return launchPackage(effect, call, site);
    case 'package-script':
      runPackageScript(pickTexts(effect.name, call), site);
      return undefined;
    case 'container':
      runContainer(effect, call, site);
      return undefined;
    case 'bind': {
      const values = pick(effect.value, call, true);
      if (result && values.length > 0) result.bound = either(values);
      return undefined;
    }
    case 'extend':
      if (result)
        result.bound = is(result.bound, 'list')
          ? result.bound
          : listOf(result.bound === undefined ? [] : [result.bound]);
      if (is(result?.bound, 'list'))
        result.bound.items.push(
          ...pick(effect.value, call).flatMap((value) =>
            itemsOf(optionsOf(value).find((option) => is(option, 'list')) ?? value),
          ),
        );
      return undefined;
    case 'returns':
      return callIntrinsic(effect.value, call, site);
    case 'gives':
      return callIntrinsic('join-path', callWith(...effect.parts.flatMap((part) => pick(part, call))), site);
    case 'handler':
    case 'command':
      registerHandlers(effect, call, site, result);
      return undefined;
    case 'option':
      declareOption(effect, call, site);
      return undefined;
    case 'settings':
      return undefined;
  }
}

/** @param result The library object that the call gives back, for effects to remember things on. */
export function applyEffects(
  effects: readonly Effect[],
  call: Call,
  site: Site,
  result?: ExternalValue,
): Value | undefined {
  let returned: Value | undefined;
  for (const effect of effects) {
    if (passes(effect, call, display)) returned = applyEffect(effect, call, site, result) ?? returned;
  }
  return returned;
}
