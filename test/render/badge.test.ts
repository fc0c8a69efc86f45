import { expect, it } from 'vitest';
import { badgeOf, shieldsEndpoint } from '../../src/render/badge/badge.js';
import { renderSvg } from '../../src/render/badge/svg.js';
import { readOne, skill } from '../support/read.js';
import { attributeOf, elementsOf, parseHtml, textOf } from './support/pages.js';

const quiet = await readOne(skill('Be brief.'));
const open = await readOne(skill('', { 'get.sh': 'curl https://api.example' }));
const unknown = await readOne(skill('', { 'run.sh': { link: '../../elsewhere' } }));

it("says a subject's notation", () => {
  for (const subject of [quiet, open, unknown]) {
    const { label, message } = badgeOf([subject]);
    expect(`${label} ${message}`).toBe(subject.notation);
  }
});

it('gives the highest level of several, as a lower bound when one is unknown', () => {
  expect(badgeOf([quiet, open]).message).toBe('2 · not run yet');
  expect(badgeOf([open, unknown]).message).toBe('≥2 · not run yet');
  expect(badgeOf([quiet, unknown])).toMatchObject({ message: '≥0 · not run yet', colour: badgeOf([unknown]).colour });
});

it('gives the least favourable verdict of several', () => {
  const rights = { files: 0, network: 0, execution: 0, secrets: 0, persistence: 0, approval: 0 };
  const within = { ...quiet, surplus: { count: 0, rights } };
  const beyond = { ...quiet, surplus: { count: 1, rights: { ...rights, files: 1 } } };
  expect(badgeOf([within]).message).toBe('0 · within task scope');
  expect(badgeOf([within, quiet]).message).toBe('0 · not run yet');
  expect(badgeOf([within, quiet, beyond]).message).toBe('0 · beyond declared (1)');
});

it('has only keys that shields.io knows', () => {
  const color = expect.stringMatching(/^[\da-f]{6}$/);
  expect(shieldsEndpoint(badgeOf([open]))).toEqual({
    schemaVersion: 1,
    label: 'reach',
    message: '2 · not run yet',
    color,
  });
});

it('draws an image with a name, and its text within its width', () => {
  const [svg] = elementsOf(parseHtml(renderSvg(badgeOf([open]))), 'svg');
  expect(attributeOf(svg, 'aria-label')).toBe('reach 2 · not run yet');
  const texts = elementsOf(svg, 'text');
  expect(texts.map(textOf)).toEqual(['reach', '2 · not run yet']);
  const end = Number(attributeOf(texts[1], 'x')) + Number(attributeOf(texts[1], 'textLength'));
  expect(end).toBeLessThan(Number(attributeOf(svg, 'width')));
});
