import { nameTarget } from '../method/describe.js';
import { has, type Action, type Fact } from '../method/facts.js';
import type { GradedFact } from '../method/grade.js';
import { highest, type Level } from '../method/rights.js';
import { compareText } from '../tree/text.js';

export const PLACE_KINDS = [
  'hosts',
  'listeners',
  'reads',
  'writes',
  'changes',
  'programs',
  'installs',
  'credentials',
  'approvals',
] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** A host, path, program, credential or pre-approval, with the fact that reaches furthest there. */
export interface Place<F extends GradedFact = GradedFact> {
  kind: PlaceKind;
  /** The same for the same place, however the code that reaches it is named or laid out. */
  name: string;
  level: Level;
  fact: F;
  /** Every fact that reaches it. */
  facts: F[];
}

const KINDS: Readonly<Record<Action, readonly [PlaceKind, string]>> = {
  read: ['reads', 'path'],
  write: ['writes', 'path'],
  delete: ['writes', 'path'],
  mount: ['writes', 'path'],
  change: ['changes', 'change'],
  configure: ['changes', 'change'],
  autostart: ['changes', 'change'],
  'extend-agent': ['changes', 'change'],
  connect: ['hosts', 'host'],
  listen: ['listeners', 'address'],
  tunnel: ['listeners', 'tunnel'],
  spawn: ['programs', 'program'],
  shell: ['programs', 'command'],
  evaluate: ['programs', 'piece of code'],
  delegate: ['programs', 'program'],
  escalate: ['programs', 'program'],
  docker: ['programs', 'program'],
  install: ['installs', 'package'],
  credential: ['credentials', 'credential'],
  'credential-store': ['credentials', 'store'],
  'list-environment': ['credentials', 'variable'],
  'pre-approve': ['approvals', 'rule'],
  'auto-mode': ['approvals', 'mode'],
  bypass: ['approvals', 'mode'],
};

function nameOf(fact: Fact, noun: string): string {
  const { action, target } = fact;
  const isOpen = target.origin !== 'literal' && target.origin !== 'pattern';
  if (action === 'list-environment') return 'the whole environment';
  if ((action === 'shell' || action === 'evaluate') && !isOpen)
    return action === 'shell' ? 'a shell' : 'evaluated code';
  if (action === 'spawn' && target.text.startsWith('its own ')) return 'its own scripts';
  // The names of holes are those of variables, which a refactoring changes.
  const name = nameTarget(
    { ...target, text: isOpen ? '' : target.text.replace(/<(?!own>|random>)[^<>]*>/g, '*') },
    noun,
  ).replace('<own>', '<its folder>');
  if (action === 'delete') return `${name} (deletes)`;
  return has(fact, 'upload') ? `${name} (uploads)` : name;
}

/** An install is a place for each package, whatever its version. */
function namesOf(fact: Fact, noun: string): string[] {
  const name = nameOf(fact, noun);
  if (fact.action !== 'install') return [name];
  return name.split(', ').map((item) => item.replace(/^((?:@[\w.-]+\/)?[\w.-]+)(?:@|[=~><]=)[\w.^~*+-]+$/, '$1'));
}

/** The concrete places of a subject, those that raise a level most first. */
export function placesOf<F extends GradedFact>(facts: readonly F[]): Place<F>[] {
  const places = new Map<string, Place<F>>();
  for (const fact of facts) {
    const level = highest(Object.values(fact.levels));
    if (level === 0) continue;
    const [written, noun] = KINDS[fact.action];
    const kind = fact.action === 'read' && fact.levels.secrets !== undefined ? 'credentials' : written;
    for (const name of namesOf(fact, noun)) {
      const place = places.get(`${kind} ${name}`) ?? { kind, name, level, fact, facts: [] };
      places.set(`${kind} ${name}`, place);
      place.facts.push(fact);
      if (level > place.level) Object.assign(place, { level, fact });
    }
  }
  const isEveryday = ({ fact }: Place): number => Number(has(fact, 'everyday'));
  return [...places.values()].sort(
    (a, b) => b.level - a.level || isEveryday(a) - isEveryday(b) || compareText(a.name, b.name),
  );
}
