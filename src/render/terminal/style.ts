import type { AdviceWord } from '../../method/advice.js';
import type { Level } from '../../method/rights.js';

export type Paint = (text: string) => string;

export interface Style {
  width: number;
  bold: Paint;
  dim: Paint;
  /** Colour only repeats what the text says. */
  level(level: Level | null): Paint;
  advice(word: AdviceWord): Paint;
}

export const UNPAINTED: Paint = (text) => text;

export function styleOf({ colour, width }: { colour: boolean; width: number }): Style {
  const paint = (open: number, close: number): Paint =>
    colour ? (text) => (text === '' ? text : `\x1b[${open}m${text}\x1b[${close}m`) : UNPAINTED;
  const [bold, dim] = [paint(1, 22), paint(2, 22)];
  const [green, cyan, yellow, red] = [paint(32, 39), paint(36, 39), paint(33, 39), paint(31, 39)];
  const byWord = { 'Run isolated': red, 'Restrict first': yellow, 'Keep confirmations on': cyan };
  return {
    width,
    bold,
    dim,
    level: (level) => (level === null ? paint(35, 39) : ([green, cyan, yellow, red][level] ?? UNPAINTED)),
    advice: (word) => (text) => bold(byWord[word](text)),
  };
}
