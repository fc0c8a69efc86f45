// A string that is only partly known is an ordinary string with holes in it, marked by noncharacters. So joining
// strings needs no special code, and a shell parser can take a command with holes as it is.
import type { Origin, Target } from '../../method/facts.js';
import { FRESH_NAME, OWN_FOLDER } from '../../method/paths.js';

/** Where a hole's content comes from, from the least telling to the most. */
const KINDS = [
  'own', // the subject's own folder
  'fresh', // a new temp name
  'unknown',
  'user', // a variable, a setting, a server's flag
  'remote', // a service's answer
  'content', // what a local file holds
  'environ', // part of the whole environment
  'input', // an argument of a skill's script
  'model', // an argument of a tool call
] as const;
export type HoleKind = (typeof KINDS)[number];

export interface Hole {
  kind: HoleKind;
  name: string;
}

const FIRST_MARK = 0xfdd0;
const CLOSE = '\uFDEF';
const HOLE = /([\uFDD0-\uFDD8])([\w.-]{0,60})\uFDEF/g;
const ANY_MARK = /[\uFDD0-\uFDEF]/;

export function hole(kind: HoleKind, name = ''): string {
  const plain = name.slice(0, 60).replace(/[^\w.-]+/g, '-');
  return String.fromCharCode(FIRST_MARK + KINDS.indexOf(kind)) + plain + CLOSE;
}

/** A value computed from a setting is not that setting: whether it is true says nothing about what the user set. */
export function asDerived(name: string): string {
  return name.endsWith('.') ? name : `${name}.`;
}

export const OWN = hole('own');
export const FRESH_TEMP = `/tmp/${hole('fresh')}`;

function kindOfMark(mark: string): HoleKind {
  return KINDS[mark.charCodeAt(0) - FIRST_MARK] ?? 'unknown';
}

export function hasHole(text: string): boolean {
  return ANY_MARK.test(text);
}

export function holesIn(text: string): Hole[] {
  if (!hasHole(text)) return [];
  return [...text.matchAll(HOLE)].map(([, mark = '', name = '']) => ({ kind: kindOfMark(mark), name }));
}

/** The hole that a text starts with. */
export function leadingHole(text: string): Hole | undefined {
  if (!hasHole(text.charAt(0))) return undefined;
  return { kind: kindOfMark(text), name: text.slice(1, Math.max(1, text.indexOf(CLOSE))) };
}

/** The hole, when the text is nothing else. */
export function soleHole(text: string): Hole | undefined {
  return text.length < 64 && text.indexOf(CLOSE) === text.length - 1 ? leadingHole(text) : undefined;
}

export function strongest(holes: Iterable<Hole | undefined>): Hole | undefined {
  let best: Hole | undefined;
  for (const next of holes) if (next && (!best || KINDS.indexOf(next.kind) > KINDS.indexOf(best.kind))) best = next;
  return best;
}

/** The most telling hole of a text. Its own folder and a new temp name say nothing about who controls it. */
export function strongestIn(text: string): Hole | undefined {
  if (!hasHole(text)) return undefined;
  for (let rank = KINDS.length - 1; rank >= KINDS.indexOf('unknown'); rank--) {
    const start = text.indexOf(String.fromCharCode(FIRST_MARK + rank));
    if (start >= 0) return leadingHole(text.slice(start, start + 64));
  }
  return undefined;
}

export function withoutHoles(text: string, filler = ''): string {
  return text.replace(HOLE, filler);
}

/** Text from a subject's own escapes or encodings may not forge a hole. */
export function withoutMarks(text: string): string {
  return text.replace(/[\uFDD0-\uFDEF]/g, '\uFFFD');
}

const ORIGINS: Readonly<Record<HoleKind, Origin>> = {
  own: 'pattern',
  fresh: 'pattern',
  unknown: 'unknown',
  user: 'user',
  remote: 'remote',
  content: 'user',
  environ: 'user',
  input: 'input',
  model: 'model',
};

export function originOf({ kind }: Hole): Origin {
  return ORIGINS[kind];
}

/** The text as people see it, with holes in angle brackets. */
export function display(text: string): string {
  if (!hasHole(text)) return text;
  const shown = text.replace(HOLE, (_, mark: string, name: string) => {
    const kind = kindOfMark(mark);
    if (kind === 'own') return OWN_FOLDER;
    return kind === 'fresh' ? FRESH_NAME : `<${kind === 'environ' ? 'environment' : name.replace(/\.$/, '')}>`;
  });
  return withoutMarks(shown);
}

/** A target is decided by whoever fills its first part, and by the model or the input once that part is open. */
export function targetOf(text: string): Target {
  const first = leadingHole(text);
  if (!first) return { text, origin: 'literal', ...(hasHole(text) && { text: display(text), origin: 'pattern' }) };
  if (originOf(first) === 'pattern') return { text: display(text), origin: 'pattern' };
  const isModels = holesIn(text).some(({ kind }) => kind === 'model');
  return { text: display(text), origin: isModels ? 'model' : originOf(first) };
}
