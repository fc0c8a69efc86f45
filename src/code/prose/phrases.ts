import { flatten } from '../../knowledge/effects.js';
import { PHRASES } from '../../knowledge/phrases.js';
import { applyEffects } from '../effects/apply.js';
import type { Site } from '../evaluator/state.js';
import { callWith } from '../values/values.js';
import type { Sentence } from './sentences.js';
import { IMPERATIVE_LEAD, isWithheld } from './stance.js';

const RULES = PHRASES.map(({ verbs, object, effects }) => ({
  pattern: new RegExp(`(${IMPERATIVE_LEAD})(?:${verbs}) (?:[\\w'’\`/-]+ ){0,5}?\`?${object}(?![a-z]{3})`, 'i'),
  hasObject: new RegExp(object, 'i'),
  effects: flatten(effects),
}));

export function readPhrases(sentence: Sentence, site: Site): void {
  if (/\?(?: |$)/.test(sentence.text)) return;
  // A tool's name is as often in a code span as not.
  const text = sentence.text.replace(
    /`(\d+)`/g,
    (mark, index: string) =>
      /^(?:Web\w+|web_search|Write|Edit)$/.exec(sentence.spans[Number(index)] ?? '')?.[0] ?? mark,
  );
  for (const { pattern, hasObject, effects } of RULES) {
    const match = hasObject.test(text) ? pattern.exec(text) : null;
    if (match && !isWithheld({ ...sentence, text }, match.index + match[0].length))
      applyEffects(effects, callWith(), site);
  }
}
