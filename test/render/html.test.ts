import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { read } from '../../src/index.js';
import { html } from '../../src/render/html/html.js';
import { renderHtml } from '../../src/render/html/report.js';
import { STYLES } from '../../src/render/html/styles.js';
import { cautionsOf, remarksOf } from '../../src/render/wording.js';
import { folderOf } from '../support/folder.js';
import { skill } from '../support/read.js';
import { EXAMPLES } from './support/cli.js';
import { attributeOf, elementsOf, parseHtml, tablesOf, textOf } from './support/pages.js';

const report = await read(EXAMPLES);
const page = parseHtml(renderHtml(report));

it('escapes every value that it did not build', () => {
  const { markup } = html`<p title="${'"><'}">${['<i>', html`<b>${0}</b>`, false, undefined]}</p>`;
  expect(markup).toBe('<p title="&quot;&gt;&lt;">&lt;i&gt;<b>0</b></p>');
});

it('needs no other file, and has a policy that admits its own style alone', () => {
  expect(elementsOf(page, 'script', 'img', 'iframe')).toEqual([]);
  const [style] = elementsOf(page, 'style').map(textOf);
  expect(style).not.toMatch(/url\(|@import/);
  const policy = elementsOf(page, 'meta').find((meta) => attributeOf(meta, 'http-equiv'))!;
  const hash = createHash('sha256').update(style).digest('base64');
  expect(attributeOf(policy, 'content')).toContain(`default-src 'none'; style-src 'sha256-${hash}'`);
});

it('links each row of the overview to its subject', () => {
  const articles = elementsOf(page, 'article').map((article) => [
    `#${attributeOf(article, 'id')}`,
    textOf(elementsOf(article, 'h2')[0]),
  ]);
  expect(articles).toHaveLength(report.subjects.length);
  expect(elementsOf(page, 'a').map((link) => [attributeOf(link, 'href'), textOf(link)])).toEqual(articles);
});

it('holds every step, caution, remark and line of source', () => {
  const shown = textOf(page);
  for (const subject of report.subjects) {
    const steps = subject.advice.steps.map(({ text }) => text);
    const excerpts = subject.facts.map(({ excerpt }) => excerpt);
    for (const text of [...steps, ...cautionsOf(subject), ...remarksOf(subject), ...excerpts])
      expect(shown).toContain(text);
  }
});

it('says each level in a figure and in words, unknown ones too', async () => {
  const files = skill('', { 'get.sh': 'curl https://api.example', 'run.sh': { link: '../../elsewhere' } });
  const [grid] = tablesOf(parseHtml(renderHtml(await read(folderOf(files)))));
  expect(grid).toContainEqual(['Network', 'not declared', '≥2 any host', 'not run']);
  expect(grid).toContainEqual(['Secrets', 'not declared', '? unknown', 'not run']);
});

it('has text colours with a contrast of 4.5 or more, light and dark', () => {
  const luminance = (hex: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(hex.slice(2 * index, 2 * index + 2), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const palettes = STYLES.match(/:root \{[^}]*/g)!;
  expect(palettes).toHaveLength(2);
  for (const palette of palettes) {
    const colours = new Map(
      [...palette.matchAll(/--([\w-]+): #(\w{6})/g)].map(([, name, hex]) => [name, luminance(hex)]),
    );
    for (const [name, ink] of [...colours].filter(([name]) => !/page|panel|rule/.test(name)))
      for (const ground of [colours.get('page')!, colours.get('panel')!])
        expect(Math.max(ink / ground, ground / ink), name).toBeGreaterThanOrEqual(4.5);
  }
});
