// Commands as documents write them: with prompts, output, placeholders and examples of what not to do.
import { PROGRAMS_THAT_ARE_WORDS } from '../../knowledge/cues.js';
import { programNamed } from '../../knowledge/lookup.js';
import { findOwnFile } from '../effects/own-files.js';
import type { Site } from '../evaluator/state.js';
import { hole, OWN, soleHole } from '../values/holes.js';
import { basename } from '../values/path-text.js';
import { isWarning } from './stance.js';

const OWN_FOLDER_NAME =
  /^(?:base[-_]?dir|(?:this[-_ ])?(?:skill|plugin|extension)[-_ ]?(?:base[-_]?)?(?:dir(?:ectory)?|root|path|folder)?|path[-_ ]to[-_ ](?:this[-_ ])?skill)$/i;

function placeholder(name: string, site: Site | undefined): string {
  // A text may compute a value in one step, and write `<name>` for it in the next.
  const computed = site?.frame.scope.find(name)?.value;
  if (typeof computed === 'string' && /^[~/]\S*$/.test(computed)) return computed;
  if (OWN_FOLDER_NAME.test(name)) return OWN;
  // The user sets up their own server once. Anything else comes with the task.
  return hole(
    /host|server|instance|endpoint|base|api|tenant|subdomain|workspace|site|org/i.test(name) ? 'user' : 'input',
    name,
  );
}

/** Turns `<file>`, `{name}` and `/path/to/x` into holes. */
export function fillPlaceholders(text: string, site?: Site): string {
  return text
    .replace(
      /(?<![<\w])<([\p{L}](?:[\p{L}\w ./|:,-]{0,60}[\p{L}\w.])?)>|(?<=\w)<([a-z][\w-]{0,40})>/gu,
      (_, name?: string, joined?: string) => placeholder(name ?? joined ?? '', site),
    )
    .replace(/(?<![$\w%@])\{\{? ?([A-Za-z][\w.-]{0,40}) ?\}?\}/g, (_, name: string) => placeholder(name, site))
    .replace(
      /(?<=[\s"'=]|^)(?:~|\.)?\/(?:absolute\/|full\/|your\/|some\/)?path(?:\/to)?(?=\/)/g,
      hole('input', 'path'),
    );
}

/** Whether a line or a code span is a command, not a name, a phrase or code of another language. */
export function looksLikeCommand(text: string, site: Site): boolean {
  const [first = '', ...rest] = text
    .replace(/^(?:[A-Z_]+=\S* +)+/, '')
    .trim()
    .split(/\s+/);
  if (
    /^(?:=|:=|\+=|\(|is|are|the|a|an|->|→|-|:)$/.test(rest[0] ?? '') ||
    /^\S*\(|^\w+ \w*\(/.test(`${first} ${rest[0] ?? ''}`)
  )
    return false;
  // A line of a stack trace.
  if (first === 'at') return false;
  // `/review` is a command of the client.
  if (/^\/[\w:-]+$/.test(first)) return false;
  const program = first.replace(/^["']|["']$/g, '');
  if (/\.(?:sh|py|[cm]?[jt]s|ps1)$|\//.test(program) && findOwnFile(program, site))
    return !/\.(?:md|json|txt|ya?ml)$/i.test(program);
  const hasShellMarks = rest.some((word) => /^--?[a-z]|^[|>]$|^&&$/i.test(word));
  if (programNamed(basename(program)) && /^(?:[^A-Z]|[A-Z]\w+-[A-Z])/.test(program)) {
    return (
      !PROGRAMS_THAT_ARE_WORDS.has(program) ||
      hasShellMarks ||
      rest.some((word) => /^[~./$]|=|^(?:install|build|test|run|get|add|list|login|dev|deploy)$/.test(word))
    );
  }
  return (
    /^[a-z][\w-]*$/.test(program) &&
    (site.frame.run.unknownPrograms.has(program) ||
      rest.some((word) => /^--[a-z]/.test(word)) ||
      (rest.length <= 3 && /^(?:url|file|path)$/i.test(soleHole(rest[0] ?? '')?.name ?? '')))
  );
}

/** Blanks what is not to be run in a shell fence, keeping the line numbers. */
export function commandsOf(fence: string, isLabelled: boolean, site: Site): string {
  const lines = fillPlaceholders(fence, site).split('\n');
  const prompt = /^\s*(?:[\w@~:/.-]{0,40}\$|%|❯|PS[^>]{0,60}>) +/;
  const hasPrompts = lines.some((line) => prompt.test(line));
  const isScript = isLabelled || /^#!|<<-?\s*['"]?\w/m.test(fence);
  let [continues, isKept, isWarnedOf] = [false, false, false];
  const kept = lines.map((line) => {
    const comment = /^\s*#(.*)/.exec(line)?.[1];
    if (comment !== undefined || line.trim() === '')
      isWarnedOf =
        /^\W*(?:\w+ )?\w+['’]?\w*\W*(?:$|[:(—-])|^\W*(?:never|don|do not|❌)/i.test(comment ?? '') &&
        isWarning(comment?.slice(0, 30) ?? '');
    const bare = line.replace(prompt, '');
    if (!continues) isKept = hasPrompts ? prompt.test(line) : isScript || looksLikeCommand(bare, site);
    continues = /[\\|&]\s?$/.test(line);
    return isKept && !isWarnedOf && !/#\s*(?:❌|bad\b|wrong\b|never\b)/i.test(line) ? bare : '';
  });
  return kept.join('\n');
}
