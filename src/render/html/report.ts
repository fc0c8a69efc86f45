import type { Report } from '../../report/types.js';
import { byUrgency, footnoteOf, LEGEND, overviewCautionsOf, straysOf, tallyOf } from '../outline.js';
import { count } from '../wording.js';
import { cautionList, heading, overview } from './components.js';
import { html } from './html.js';
import { page } from './page.js';
import { subjectArticle } from './subject.js';

const SHOWN_STRAYS = 20;

/** One page that holds the whole report, and needs no script and no other file. */
export function renderHtml(report: Report, verbose = false): string {
  const subjects = byUrgency(report.subjects);
  const idOf = (index: number): string => `subject-${index + 1}`;
  const strays = straysOf(report, verbose ? Infinity : SHOWN_STRAYS);
  const footer = [LEGEND, footnoteOf(report)].map((line) => html`<p>${line}</p>`);
  const [first, second] = subjects;
  if (first && !second) {
    const article = subjectArticle(first, { id: idOf(0), rank: 1, verbose });
    return page(`${first.name}: ${first.advice.word} · armspan`, [article, cautionList(strays)], footer);
  }
  const main = [
    heading(1, 'title', 'What they can reach'),
    html`<p class="muted">${tallyOf(subjects)} These are the Code levels.</p>`,
    overview(subjects.map((subject, index) => ({ subject, href: `#${idOf(index)}` }))),
    cautionList([...overviewCautionsOf(subjects), ...strays]),
    subjects.map((subject, index) => subjectArticle(subject, { id: idOf(index), rank: 2, verbose })),
  ];
  return page(`${count(subjects.length, 'subject')} · armspan`, main, footer);
}
