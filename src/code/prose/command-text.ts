// Commands as documents write them: with prompts, output, placeholders and examples of what not to do.
import { programNamed } from '../../knowledge/lookup.js';
import { findOwnFile } from '../effects/own-files.js';
import type { Site } from '../evaluator/state.js';
import { hole, OWN } from '../values/holes.js';
import { basename } from '../values/path-text.js';
import { isWarning } from './stance.js';

const OWN_FOLDER_NAME =
  /^(?:base[-_]?dir|(?:this[-_ ])?(?:skill|plugin|extension)[-_ ]?(?:base[-_]?)?(?:dir(?:ectory)?|root|path|folder)?|path[-_ ]to[-_ ](?:this[-_ ])?skill)$/i;

function placeholder(name: string): string {
  if (OWN_FOLDER_NAME.test(name)) return OWN;
  // The user sets up their own server once. Anything else comes with the task.
  return hole(
    /host|server|instance|endpoint|base|api|tenant|subdomain|workspace|site|org/i.test(name) ? 'user' : 'input',
    name,
  );
}

/** Turns `<file>`, `{name}` and `/path/to/x` into holes. */
export function fillPlaceholders(text: string): string {
  return text
    .replace(
      /(?<![<\w])<([\p{L}](?:[\p{L}\w ./|:,-]{0,60}[\p{L}\w.])?)>|(?<=\w)<([a-z][\w-]{0,40})>/gu,
      (_, name?: string, joined?: string) => placeholder(name ?? joined ?? ''),
    )
    .replace(/(?<![$\w%@])\{\{? ?([A-Za-z][\w.-]{0,40}) ?\}?\}/g, (_, name: string) => placeholder(name))
    .replace(
      /(?<=[\s"'=]|^)(?:~|\.)?\/(?:absolute\/|full\/|your\/|some\/)?path(?:\/to)?(?=\/)/g,
      hole('input', 'path'),
    );
}

const ENGLISH_WORDS =
  /^(?:test|time|find|make|open|install|read|sort|file|date|set|export|source|type|watch|top|go|more|less|head|tail|which|say|just|convert|code|link|touch|cut|join|split|paste|true|false|return|exit|wait|break|continue|kill|let|local|id|env|command|task|service|at|host|http|log|security|defaults|bundle|render|import|print)$/i;

/** Whether a line or a code span is a command, not a name, a phrase or code of another language. */
export function looksLikeCommand(text: string, site: Site): boolean {
  const [first = '', ...rest] = text
    .replace(/^(?:[A-Z_]+=\S* +)+/, '')
    .trim()
    .split(/\s+/);
  if (/^(?:=|:=|\+=|\(|is|are|the|a|an|->|→|-|:)$/.test(rest[0] ?? '') || first.includes('(')) return false;
  const program = first.replace(/^["']|["']$/g, '');
  if (/\.(?:sh|py|[cm]?[jt]s|ps1)$|\//.test(program) && findOwnFile(program, site))
    return !/\.(?:md|json|txt|ya?ml)$/i.test(program);
  const hasShellMarks = rest.some((word) => /^--?[a-z]|^[|>]$|^&&$/i.test(word));
  if (programNamed(basename(program)) && /^(?:[^A-Z]|[A-Z]\w+-[A-Z])/.test(program)) {
    return (
      !ENGLISH_WORDS.test(program) ||
      hasShellMarks ||
      rest.some((word) => /^[~./$]|=|^(?:install|build|test|run|get)$/.test(word))
    );
  }
  return (
    /^[a-z][\w-]*$/.test(program) &&
    (site.frame.run.unknownPrograms.has(program) || rest.some((word) => /^--[a-z]/.test(word)))
  );
}

/** Blanks what is not to be run in a shell fence, keeping the line numbers. */
export function commandsOf(fence: string, isLabelled: boolean, site: Site): string {
  const lines = fillPlaceholders(fence).split('\n');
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
