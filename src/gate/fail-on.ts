// A gate that needs no file: `armspan read --fail-on`.
import type { AdviceWord } from '../method/advice.js';
import { formatLevel } from '../method/notation.js';
import { RIGHTS, titleOf, type Level, type PerRight } from '../method/rights.js';
import type { Report, SubjectReport } from '../report/types.js';
import { InputError } from '../tree/errors.js';

export interface FailOn {
  /** The lowest level of each right that fails. */
  levels: Partial<PerRight<Level>>;
  words: AdviceWord[];
  /** What is not known fails always, where it could hide a failure, or never. */
  unknown: 'always' | 'where-it-matters' | 'never';
}

const TERMS = 'a level (3), a right and a level (network=2), isolate, restrict, unknown or allow-unknown';

/** Parses terms with commas between them: `3,network=2,isolate`. */
export function parseFailOn(text: string): FailOn {
  const terms = text.split(',').map((term) => term.replace(/\s/g, '').toLowerCase());
  const rule: FailOn = { levels: {}, words: [], unknown: 'where-it-matters' };
  for (const term of terms) {
    const [, name, digit] = /^(?:([a-z]+)=)?([1-3])$/.exec(term) ?? [];
    const rights = RIGHTS.filter((right) => name === undefined || name === right);
    if (term === 'isolate') rule.words.push('Run isolated');
    else if (term === 'restrict') rule.words.push('Run isolated', 'Restrict first');
    else if (term === 'unknown') rule.unknown = 'always';
    else if (term === 'allow-unknown') rule.unknown = 'never';
    else if (digit === undefined) throw new InputError(`--fail-on does not know "${term}"; give ${TERMS}`);
    else if (rights.length === 0)
      throw new InputError(`--fail-on does not know the right "${name ?? ''}"; the rights are ${RIGHTS.join(', ')}`);
    // A level for one right overrides the level for all, in whichever order they stand.
    else if (name === undefined) for (const right of rights) rule.levels[right] ??= Number(digit) as Level;
    else for (const right of rights) rule.levels[right] = Number(digit) as Level;
  }
  if (terms.includes('allow-unknown') && terms.includes('unknown'))
    throw new InputError('--fail-on takes unknown or allow-unknown, not both');
  if (terms.every((term) => term === 'allow-unknown'))
    throw new InputError('--fail-on allow-unknown needs a level or a word beside it, as in 3,allow-unknown');
  return rule;
}

function failuresOfSubject({ code, lab, advice, unread, unknown_packages }: SubjectReport, rule: FailOn): string[] {
  const failures: string[] = [];
  const doubts: string[] = [];
  const hasWord = rule.words.includes(advice.word);
  if (hasWord) failures.push(`the advice is "${advice.word}"`);
  for (const right of RIGHTS) {
    const limit = rule.levels[right];
    const over = [code[right], lab?.[right]].find((cell) => limit !== undefined && (cell?.level ?? 0) >= limit);
    const matters = rule.unknown === 'always' || limit !== undefined || (rule.words.length > 0 && !hasWord);
    if (over) failures.push(`${titleOf(right)} is ${over.level ?? ''}: ${over.evidence}`);
    else if (matters && !code[right].complete) doubts.push(`${titleOf(right)} ${formatLevel(code[right].level, true)}`);
  }
  if (doubts.length > 0 && rule.unknown !== 'never') {
    const why = unread[0] ? `${unread[0].file} ${unread[0].reason}` : 'a target could not be followed';
    failures.push(`its reach is not fully known (${doubts.join(', ')}): ${why}`);
  }
  if (rule.unknown === 'always' && unknown_packages.length > 0)
    failures.push(`it imports packages that armspan does not know: ${unknown_packages.join(', ')}`);
  return failures;
}

/** One sentence for each reason why the report fails the rule. They hold the subject's text, not yet made inert. */
export function failuresOf(report: Report, rule: FailOn): string[] {
  return [
    ...report.subjects.flatMap((subject) => failuresOfSubject(subject, rule).map((text) => `${subject.name}: ${text}`)),
    ...(rule.unknown === 'always' ? report.strays.map(({ file, reason }) => `${file} was not read: it ${reason}`) : []),
  ];
}
