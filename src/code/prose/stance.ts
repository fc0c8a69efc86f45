// Whether a piece of prose orders something, forbids it, or only shows it.
import { ENGLISH, OTHER_LANGUAGES, type Cues, type Verb } from '../../knowledge/cues.js';
import type { Block } from '../../tree/markdown.js';
import { lastSentenceOf, type Sentence } from './sentences.js';

const LETTER = '[a-zß-öø-ÿœа-яё]';
const VERBS: readonly Verb[] = ['run', 'write', 'read', 'delete', 'fetch', 'set'];

/** Short words of other languages are also names and English words, so their cues do not count in an English sentence. */
function mayBeForeign(text: string): boolean {
  return (
    /[\u00c0-\u024f\u0400-\u04ff\u3040-\u9fff]/.test(text) ||
    !/\b(?:the|to|and|with|for|of|is|are|it|this|that|from|if|or|you|when|use)\b/i.test(text)
  );
}

/** A test for a cue in any of the other languages. Their patterns are slow to build, so that waits for the first use. */
function inOtherLanguages(cuesOf: (cues: Cues) => string): { test(text: string): boolean } {
  const sourcesOf = (isSpaced: boolean): string =>
    Object.values(OTHER_LANGUAGES)
      .filter((cues) => cues.isSpaced === isSpaced)
      .map(cuesOf)
      .join('|')
      .replaceAll('\\p{L}', LETTER);
  let pattern: RegExp | undefined;
  const build = (): RegExp =>
    new RegExp(`(?:^|[\\s"'(:,*«¡])(?:${sourcesOf(true)})(?!${LETTER}|[/-])|${sourcesOf(false)}`);
  return { test: (text) => mayBeForeign(text) && (pattern ??= build()).test(text.toLowerCase()) };
}

function perVerb<T>(build: (verb: Verb) => T): Record<Verb, T> {
  return Object.fromEntries(VERBS.map((verb) => [verb, build(verb)])) as Record<Verb, T>;
}

/** What may stand before an imperative. */
export const IMPERATIVE_LEAD =
  '(?:^|[,:;(—–→+&]|\\s-|\\b(?:and|then|or|(?:need|have|sure|remember|forget|offer) to|must|should|shall|you (?:will|can)|always|please|just|first|also|now|immediately|automatically|directly|only)\\b)[^a-z`]{0,6}';

const IMPERATIVE = perVerb((verb) => new RegExp(`${IMPERATIVE_LEAD}(${ENGLISH.verbs[verb]})(?![\\w-])`, 'gi'));
const HAS_VERB = perVerb((verb) => new RegExp(`\\b(?:${ENGLISH.verbs[verb]})\\b`, 'i'));
const FOREIGN_VERB = perVerb((verb) => inOtherLanguages(({ verbs }) => verbs[verb]));
const FORBIDS = new RegExp(
  `\\b(?:${ENGLISH.forbids})(?! (?:forget|hesitate|skip|fail|worry|ask|wait|tell|mention))(?![\\w-])|❌|🚫|✗`,
  'giu',
);
const FORBIDDEN_AFTER =
  /^[^.;]{0,60}?\b(?:is|are|gets?) (?:\w+ly )?(?:forbidden|prohibited|not allowed|blocked|denied|banned|rejected|never|not (?:needed|required))/i;
const FOREIGN_FORBIDS = inOtherLanguages(({ forbids }) => forbids);
const RELAYS = new RegExp(`\\b(?:${ENGLISH.relays})`, 'i');
const FOREIGN_RELAYS = inOtherLanguages(({ relays }) => relays);
const WARNS = new RegExp(`\\b(?:${ENGLISH.warns})(?![\\w-])|❌|🚫`, 'iu');
const FOREIGN_WARNS = inOtherLanguages(({ warns }) => warns);
const APPROVES = /\b(?:good|correct|right|safe|secure|instead|fix|fixed|do this|solution)\b|✅/i;
/** Where a prohibition stops applying. */
const TURN =
  /;|[—–→]| - |, (?:but|use|run|always|just|then)\b|\bbut\b|\binstead\b(?! of)|\bunless\b|\bwithout (?:first )?(?=running)/gi;
const ALSO_NOUNS = /^(?:output|log|document|record|export|patch|test|build|source|query|request|search|review|scan)$/;
const CONDITION =
  /^(?:if|when|once|unless|where|after|before|to|for|since|because|instead|rather|without)\b[^,:]*[,:]/i;

/** Whether the sentence forbids, or only relays, what stands at this offset. */
export function isWithheld({ text }: Sentence, offset: number): boolean {
  if (
    FOREIGN_FORBIDS.test(
      text.split(/[，；;]/).find((_, index, parts) => parts.slice(0, index + 1).join(' ').length >= offset) ?? '',
    )
  )
    return true;
  // What an opening condition denies, as in "If it cannot start, run ...", is no prohibition.
  const condition = CONDITION.exec(text)?.[0].length ?? 0;
  const before = text.slice(offset >= condition ? condition : 0, offset);
  if (RELAYS.test(before) && !/\b(?:then|and) (?:run|use|execute)\b/i.test(before)) return true;
  if (FOREIGN_RELAYS.test(text) || FORBIDDEN_AFTER.test(text.slice(offset))) return true;
  const clause = before.split(TURN).at(-1) ?? '';
  const cue = [...clause.matchAll(FORBIDS)].at(-1);
  // "Without", "instead of" and their kin reach only to the next comma or colon.
  const isLocal = cue !== undefined && /^(?:without|instead|rather|not$|avoid|block|prevent|can)/i.test(cue[0]);
  return (
    cue !== undefined && !(isLocal && /[,:)]/.test(clause.slice(cue.index)) && !/^(?:avoid|block)/i.test(clause.trim()))
  );
}

export interface Order {
  verb: string;
  /** Where the verb's object starts. */
  offset: number;
}

const ordersBySentence = new WeakMap<Sentence, Partial<Record<Verb, Order[]>>>();

/** The places where a sentence orders the agent to do something of this kind. */
export function ordersIn(sentence: Sentence, kind: Verb): Order[] {
  const known = ordersBySentence.get(sentence) ?? {};
  ordersBySentence.set(sentence, known);
  return (known[kind] ??= findOrders(sentence, kind));
}

function findOrders(sentence: Sentence, kind: Verb): Order[] {
  const { text } = sentence;
  if (text.endsWith('?')) return [];
  const english = (HAS_VERB[kind].test(text) ? [...text.matchAll(IMPERATIVE[kind])] : []).map((match) => ({
    verb: (match[1] ?? '').toLowerCase(),
    offset: match.index + match[0].length,
  }));
  const foreign = english.length === 0 && FOREIGN_VERB[kind].test(text) ? [{ verb: '', offset: 0 }] : [];
  // In "Output format: ..." the verb is a noun.
  const isLabel = ({ verb, offset }: Order): boolean =>
    ALSO_NOUNS.test(verb) && /^ (?!to|in|at|it)\w+:/.test(text.slice(offset));
  return [...english, ...foreign].filter(
    (order) => !isLabel(order) && !isWithheld(sentence, order.offset - order.verb.length),
  );
}

export function isWarning(label: string): boolean {
  return (WARNS.test(label) || FOREIGN_WARNS.test(label)) && !APPROVES.test(label);
}

const SHORT_LABEL = 60;

/** Whether the text that introduces a list or a fence says that what follows is not to be done. */
function withholdsWhatFollows(leadIn: string): boolean {
  const last = lastSentenceOf(leadIn);
  if (!last) return false;
  const isLabel = last.text.length <= SHORT_LABEL && ordersIn(last, 'run').length === 0 && !CONDITION.test(last.text);
  if (isLabel && !last.text.includes('`') && isWarning(last.text)) return true;
  return /[:：]$/.test(last.text) && isWithheld(last, last.text.length - 1);
}

/** Whether a block stands among things to avoid, or things that the agent only shows. */
export function isShownOnly({ leadIns, headings }: Block): boolean {
  if (leadIns.some(withholdsWhatFollows)) return true;
  const heading = headings.at(-1) ?? '';
  return heading.length <= SHORT_LABEL && isWarning(heading) && !APPROVES.test(leadIns[0]?.slice(0, SHORT_LABEL) ?? '');
}
