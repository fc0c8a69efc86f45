// Scores the Code reading against the labels in accuracy/. It downloads the subjects, so it is no part of the tests.
// Usage: node scripts/accuracy.js [DRAW...]
import { readFileSync } from 'node:fs';
import { InputError, read, RIGHTS } from '../dist/index.js';

const draws = process.argv.slice(2);
const rows = readFileSync(new URL('../accuracy/labels.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .filter(([draw]) => draws.length === 0 || draws.includes(draw));

const totals = { exact: 0, silent_under: 0, over: 0, open: 0 };
let cells = 0;
for (const [, source, ...labels] of rows) {
  let subjects;
  try {
    ({ subjects } = await read(source));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(`not scored: ${error.message}`);
    continue;
  }
  RIGHTS.forEach((right, index) => {
    const accepted = labels[index].split(',').map((label) => (label === '?' ? null : Number(label)));
    // Of several subjects in one source the highest counts, and "?" ranks between 0 and 1.
    const [{ level, complete, evidence }] = subjects
      .map(({ code }) => code[right])
      .sort((a, b) => (b.level ?? 0.5) - (a.level ?? 0.5));
    const isExact = accepted.includes(level);
    cells++;
    totals.exact += isExact;
    totals.open += !complete;
    totals.silent_under += !isExact && complete && (accepted.includes(null) || level < Math.min(...accepted));
    totals.over += !isExact && level > Math.max(...accepted);
    if (!isExact)
      console.log(`${source} ${right}: ${level ?? '?'}, labelled ${labels[index]}: ${JSON.stringify(evidence)}`);
  });
}
const shares = Object.entries(totals).map(([name, count]) => `${name} ${((100 * count) / cells).toFixed(1)}%`);
console.log(`${cells} cells: ${shares.join(', ')}`);
