import type { Dialect, Effect } from '../../knowledge/types.js';
import type { Trait } from '../../method/facts.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Site } from '../evaluator/state.js';
import { decode } from '../values/decode.js';
import { holesIn, soleHole, targetOf } from '../values/holes.js';
import { either, joinTexts, textsOf, type Call, type Value } from '../values/values.js';
import { readCommonArguments, runArguments } from './commands.js';
import { findOwnFile, runFile } from './own-files.js';
import { pick } from './picks.js';

/** Reads code that is handed over as text. Code that arrives only at run time cannot be read, and is listed as such. */
function readCode(text: string, dialect: Dialect, site: Site, firstLine?: number): Value {
  const { run, unit } = site.frame;
  const source = soleHole(text.trim());
  // A downloaded shell script that a text has the agent run is an installer.
  if (source?.kind === 'remote' && dialect !== 'python' && unit.traits.includes('ordered')) {
    run.recorder.note(site, 'install', 'what a downloaded script brings', { traits: ['global'] });
  }
  if (source?.kind === 'remote') run.recorder.markUnread(unit.path, 'runs code that it downloads', site.line);
  else if (source?.name === 'decoded')
    run.recorder.markUnread(unit.path, 'runs code that it decodes at run time', site.line);
  return source || dialect === 'other' ? text : runSnippet({ language: dialect, text, firstLine }, site);
}

/** Starts a shell, or evaluates a string. */
export function evaluateCode(code: readonly Value[], dialect: Dialect, site: Site): Value | undefined {
  const texts = code.length > 0 ? textsOf(joinTexts(code, ' ')) : [];
  if (texts.length === 0) return undefined;
  return either(
    texts.map((text) => {
      const isShell = dialect === 'shell' || dialect === 'powershell';
      const target = targetOf(text.trim());
      const traits: Trait[] = holesIn(text).some(({ kind }) => kind === 'model') ? ['steered'] : [];
      site.frame.run.recorder.add(
        site,
        isShell ? 'shell' : 'evaluate',
        { ...target, text: target.text.split('\n', 1).join('') },
        { traits },
      );
      return readCode(text, dialect, site);
    }),
  );
}

/** `python -m name` runs a module: the subject's own, or a program such as pip. */
function runModule(name: Value, operands: readonly Value[], site: Site): Value | undefined {
  const path = (textsOf(name)[0] ?? '').replaceAll('.', '/');
  const own = [`${path}.py`, `${path}/__main__.py`].find((file) => findOwnFile(file, site)?.path.endsWith(file));
  if (own === undefined) return runArguments([name, ...operands], site);
  runFile(own, site, 'python');
  return undefined;
}

export function interpret(
  { dialect, inline }: Extract<Effect, { kind: 'interpret' }>,
  call: Call,
  site: Site,
): Value | undefined {
  const { positional, named } = call;
  const module = dialect === 'python' ? named.get('-m') : undefined;
  if (module !== undefined) return runModule(module, positional, site);

  const encoded = dialect === 'powershell' ? pick('-encodedcommand|-enc|-ec|-e', call).flatMap(textsOf) : [];
  const given = [...pick(inline, call), ...encoded.map((text) => decode(text, 'base64'))];
  const files = textsOf(positional[0]).filter((text) => !text.startsWith('-') && !named.has('-s'));
  const fetched = files.filter((text) => soleHole(text)?.kind === 'remote');
  if (given.length === 0 && files.length > fetched.length) {
    for (const file of files) runFile(file, site, dialect === 'other' ? undefined : dialect, positional.slice(1));
    readCommonArguments(positional.slice(1), site);
    return undefined;
  }
  const code = given.length > 0 ? given : fetched.length > 0 ? fetched : pick('stdin', call);
  if (dialect === 'shell' || dialect === 'powershell') return evaluateCode(code, dialect, site);
  const line = named.get('stdin-line');
  for (const text of code.flatMap(textsOf)) {
    // Fixed code is a fixed command. It becomes evaluation when someone else writes all of it, or the model some.
    if (soleHole(text.trim()) || holesIn(text).some(({ kind }) => kind === 'model')) {
      site.frame.run.recorder.add(site, 'evaluate', targetOf(text.trim().slice(0, 200)));
    }
    readCode(text, dialect, site, given.length === 0 && typeof line === 'number' ? line : undefined);
  }
  return undefined;
}
