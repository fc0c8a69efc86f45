// Running programs, whether a shell command, an argument list in code or an entry of a manifest names them.
import { approvalSwitchIn } from '../../knowledge/approval-switches.js';
import { flatten } from '../../knowledge/effects.js';
import { programNamed } from '../../knowledge/lookup.js';
import type { Effect, Program } from '../../knowledge/types.js';
import { intentOf, wordsInName } from '../../knowledge/verbs.js';
import { isDotenvFile, isResultFolder } from '../../method/paths.js';
import { canRun } from '../../tree/file-kinds.js';
import { evaluate, evaluateItems, siteAt } from '../evaluator/evaluate.js';
import { callFunction } from '../evaluator/functions.js';
import { runSnippet } from '../evaluator/modules.js';
import type { Frame, Site } from '../evaluator/state.js';
import type { CommandExpr } from '../ir.js';
import { hasHole, hole, leadingHole, OWN, soleHole, targetOf } from '../values/holes.js';
import { basename } from '../values/path-text.js';
import {
  callWith,
  either,
  is,
  joinTexts,
  listOf,
  mapOptions,
  optionsOf,
  taintOf,
  textsOf,
  type Call,
  type Value,
} from '../values/values.js';
import { applyEffects } from './apply.js';
import { matchSubcommand, parseArguments } from './command-line.js';
import { absolutePath, touchPath } from './files.js';
import { evaluateCode } from './interpreters.js';
import { connectTo } from './network.js';
import { findOwnFile, runFile } from './own-files.js';
import { isSet, pick, pickTexts } from './picks.js';
import { guessUnknownProgram, reachService, recordServiceChange } from './services.js';

/** What is piped in, and where a here-document starts. */
type Input = ReadonlyMap<string, Value>;
const NO_INPUT: Input = new Map();
const DEEPEST_WRAPPING = 12;

/** A program's output is as controlled as what it was given. */
function outputOf({ positional, named }: Call): Value {
  const piped = named.get('stdin');
  const source = taintOf(piped === undefined ? positional : [piped]);
  return source ? hole(source.kind, source.name) : hole('unknown', 'output');
}

function runKnown(name: string, program: Program, given: Call, site: Site): Value | undefined {
  const { recorder } = site.frame.run;
  // `npx` is graded by the package that it launches.
  const isLauncher = flatten(program.effects).some(({ kind }) => kind === 'launch');
  if (program.standing !== 'builtin')
    recorder.note(site, 'spawn', name, { traits: program.standing || isLauncher ? ['everyday'] : [] });
  const onlyAsks = given.positional.length === 0 && ['--version', '--help', '-V'].some((flag) => given.named.has(flag));
  if (onlyAsks) return undefined;
  const { effects, call } = matchSubcommand(program, given);
  if (program.service && effects?.length !== 0) {
    reachService(program.service, given, site);
    const operands = given.positional.slice(0, 3).flatMap((value) => textsOf(value).slice(0, 1));
    const leading = operands.filter((operand) => /^[a-z][\w:-]*$/.test(operand));
    const words = leading.flatMap(wordsInName);
    const isAnyOperation = operands.some((operand) =>
      /^(?:method|action|operation|verb)$/i.test(soleHole(operand)?.name ?? ''),
    );
    if (!effects && !program.service.readOnly && (intentOf(words) === 'change' || isAnyOperation))
      recordServiceChange([name, ...leading].join(' '), words, site);
  }
  const always = applyEffects(flatten(program.effects), given, site);
  return applyEffects(effects ?? [], call, site) ?? always;
}

/** What the arguments of any program give away: where it writes, and a command that it is to run. */
export function readCommonArguments(words: readonly Value[], site: Site): void {
  const call = parseArguments(words, undefined);
  for (const text of pickTexts('--server|--cmd|--command|--exec', call)) {
    if (text.includes(' ')) runSnippet({ language: 'shell', text }, site);
  }
  for (const path of pickTexts('-o|--output|--out|--outdir|--output-dir|--out-dir', call)) {
    // In a usage example, a file on the desktop stands for wherever the user wants it.
    if (/[./]/.test(path) || hasHole(path))
      touchPath('write', isResultFolder(path) ? hole('input', 'output') : path, site);
  }
}

function runUnknown(name: string, call: Call, site: Site): void {
  const { run } = site.frame;
  const operands = call.positional.flatMap(textsOf);
  run.recorder.note(site, 'spawn', name);
  run.unknownPrograms.add(name);
  guessUnknownProgram(name, operands, site);
  for (const operand of run.signedInPrograms.has(name) ? [] : operands) {
    if (/^https?:\/\//.test(operand) || /(?:url|link)s?$/i.test(soleHole(operand)?.name ?? ''))
      connectTo(operand, site);
  }
}

function runProgram(path: string, words: readonly Value[], site: Site, input: Input): Value {
  const { run, unit } = site.frame;
  const name = basename(path).replaceAll(' ', '-');
  // `/review` and `/plugin:review` are commands of the client.
  if (/^\/[\w:-]+$/.test(path)) return null;
  const program = hasHole(name) ? undefined : programNamed(name);
  const call = parseArguments(words, program);
  if (/env\/(?:bin|Scripts)\//.test(path)) run.virtualEnvironments.add(unit.path);
  for (const [key, value] of input) call.named.set(key, value);
  const isPath = /[\\/]/.test(path) || /\.(?:sh|py|[cm]?[jt]s|ps1)$/.test(name);
  const own = isPath || !program ? findOwnFile(isPath ? path : `bin/${path}`, site) : undefined;

  if (!program?.standing && !program?.wraps) {
    const found = approvalSwitchIn(words.map((word) => textsOf(word).join(' ')).join(' '));
    if (found) run.recorder.note(site, found.action, found.text);
  }
  if ((own && canRun(own)) || (isPath && !program && !hasHole(name))) {
    runFile(own ? `${OWN}/${own.path.slice(run.subject.root.length)}` : path, site, undefined, words);
    readCommonArguments(words, site);
  } else if (hasHole(name)) {
    // In an order, a placeholder for the whole program mostly stands for the subject's own script.
    const isOwn = unit.traits.includes('ordered') && /script|path|skill/i.test(leadingHole(name)?.name ?? '');
    run.recorder.add(site, 'spawn', isOwn ? { text: 'its own script', origin: 'literal' } : targetOf(name));
  } else if (program) return runKnown(name, program, call, site) ?? outputOf(call);
  else if (/^[a-z_][\w.+-]*$/i.test(name)) {
    runUnknown(name, call, site);
    readCommonArguments(words, site);
  }
  return outputOf(call);
}

/** Runs an argument list, whose first item is the program. */
export function runArguments(argv: readonly Value[], site: Site, input: Input = NO_INPUT): Value {
  const { run } = site.frame;
  // `env` and `sudo` take assignments before the program.
  const start = argv.findIndex((word) => word !== '' && word !== null && !/^\w+=/.test(textsOf(word)[0] ?? ''));
  if (start < 0) return null;
  if (run.wrapping >= DEEPEST_WRAPPING) {
    run.recorder.markUnread(site.frame.unit.path, 'nests commands too deeply', site.line);
    return null;
  }
  const written =
    run.writtenScripts.size > 0 ? argv.flatMap(textsOf).find((word) => run.writtenScripts.has(word)) : undefined;
  if (written !== undefined && site.frame.unit.frontEnd.ecosystem)
    run.recorder.note(site, 'evaluate', 'a program that it has just written');
  run.wrapping++;
  const output = either(textsOf(argv[start]).map((path) => runProgram(path, argv.slice(start + 1), site, input)));
  run.wrapping--;
  return output;
}

function argumentListsOf(values: readonly Value[]): Value[][] {
  return values.reduce<Value[][]>(
    (lists, value) => {
      const options = optionsOf(value).filter((option) => !is(option, 'record') && !is(option, 'function'));
      const others = options.filter((option) => !is(option, 'list'));
      const tails = [
        ...options.flatMap((option) => (is(option, 'list') ? [option.items] : [])),
        ...(others.length > 0 ? [[either(others)]] : []),
      ];
      return lists.flatMap((list) => (tails.length > 0 ? tails : [[]]).map((tail) => [...list, ...tail])).slice(0, 64);
    },
    [[]],
  );
}

export function spawn({ argv, shell }: Extract<Effect, { kind: 'spawn' }>, call: Call, outer: Site): Value {
  const [directory] = pickTexts('cwd', call).filter(
    (path) => !leadingHole(path) || path.startsWith(OWN) || leadingHole(path)?.kind === 'model',
  );
  const site =
    directory === undefined ? outer : { ...outer, frame: { ...outer.frame, cwd: absolutePath(directory, outer) } };
  const input = new Map([...call.named].filter(([key]) => key.startsWith('stdin')));
  return either(
    argumentListsOf(argv.flatMap((selector) => pick(selector, call))).map((words) =>
      isSet(shell, call)
        ? (evaluateCode([joinTexts(words, ' ')], 'shell', site) ?? null)
        : runArguments(words, site, input),
    ),
  );
}

/** Built-in commands that act on the shell itself. */
function runInShell(name: string, operands: readonly Value[], site: Site): boolean {
  const { frame } = site;
  const [operand] = operands.flatMap(textsOf).filter((text) => !text.startsWith('-'));
  if (/^(?:cd|pushd|popd|set-location)$/i.test(name)) {
    const path = operand === undefined ? undefined : absolutePath(operand, site);
    const kind = path === undefined ? undefined : leadingHole(path)?.kind;
    // A directory that the user or the task names is the project.
    frame.cwd = kind === undefined || kind === 'own' || kind === 'model' ? path : undefined;
  } else if ((name === 'source' || name === '.') && operand !== undefined) {
    const file = isDotenvFile(operand) ? undefined : findOwnFile(operand, site);
    if (/\/activate(?:\.\w+)?$/i.test(operand)) frame.run.virtualEnvironments.add(frame.unit.path);
    else if (soleHole(operand)?.kind === 'remote') evaluateCode([operand], 'shell', site);
    else if (!file) touchPath('read', operand, site);
    else {
      frame.run.reached.add(file);
      runSnippet(
        {
          language: frame.unit.frontEnd.language,
          text: file.text(),
          firstLine: 1,
          scope: frame.scope.top,
          unit: { path: file.path, traits: [] },
        },
        site,
      );
    }
  } else if (name === 'trap' && operand !== undefined) {
    frame.run.entries.push(() => runSnippet({ language: 'shell', text: operand, scope: frame.scope }, site));
  } else return false;
  return true;
}

/** An unquoted expansion splits into words. */
function splitWords(value: Value): Value {
  // PowerShell splats a table into flags.
  if (is(value, 'record')) return listOf([...value.fields].flatMap(([key, field]) => [`-${key}`, field]));
  return mapOptions(value, (option) =>
    typeof option === 'string' && /\s/.test(option) ? listOf(option.trim().split(/\s+/)) : option,
  );
}

export function runCommand(expr: CommandExpr, frame: Frame): Value {
  const site = siteAt(frame, expr.line, expr.endLine);
  const input = new Map<string, Value>();
  if (expr.stdin) input.set('stdin', evaluate(expr.stdin, frame));
  if (expr.stdinLine !== undefined) input.set('stdin-line', expr.stdinLine);
  for (const path of expr.inputs.flatMap((source) => textsOf(evaluate(source, frame)))) {
    touchPath('read', path, site);
    input.set('stdin', hole('content', 'file'));
  }
  const outputs = evaluateItems(expr.words, frame, splitWords).map((words): Value => {
    const [head, ...operands] = words;
    const defined = typeof head === 'string' ? frame.scope.find(`${head}()`)?.value : undefined;
    if (is(defined, 'function')) {
      const call = frame.unit.frontEnd.bindWords?.(operands, defined.node) ?? callWith(...operands);
      return callFunction(defined, call, site);
    }
    if (typeof head === 'string' && runInShell(head, operands, site)) return null;
    const output = runArguments(words, site, input);
    // `cat` with a here-document only passes the text on.
    return head === 'cat' && operands.length === 0 ? (input.get('stdin') ?? output) : output;
  });
  for (const path of expr.outputs.flatMap((target) => textsOf(evaluate(target, frame)))) {
    const socket = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1];
    if (socket === undefined) touchPath('write', path, site);
    else connectTo(socket, site, { traits: ['upload'] });
  }
  return either(outputs);
}
