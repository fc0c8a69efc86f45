import type { SubjectReport } from '../../report/types.js';
import { evidenceOf, placeGroupsOf, stepsOf } from '../outline.js';
import { cautionsOf, identityOf, remarksOf } from '../wording.js';
import {
  cautionList,
  chips,
  factList,
  folded,
  grid,
  heading,
  pairs,
  stepList,
  unreadList,
  verdict,
  where,
} from './components.js';
import { html, type Html } from './html.js';

export interface ArticleOptions {
  id: string;
  /** That of its heading: 1 on a page of its own. */
  rank: 1 | 2;
  /** Unfolds the lists of facts and unread parts. */
  verbose: boolean;
}

function origin({ source, path, pin, launches }: SubjectReport): Html {
  const values: [string, string | undefined][] = [
    ['source', source],
    ['path', path === '.' ? undefined : path],
    ['commit', pin.commit],
    ['digest', pin.digest],
    ['archive', pin.integrity],
    ...launches.map((launch): [string, string] => ['launches', `${launch.source}${launch.pin ? '' : ' (not read)'}`]),
  ];
  return pairs(values.flatMap(([term, value]) => (value === undefined ? [] : [[term, html`<code>${value}</code>`]])));
}

/** The whole reading of one subject. */
export function subjectArticle(subject: SubjectReport, { id, rank, verbose }: ArticleOptions): Html {
  const section = (title: string, body: Html): Html =>
    html`<section>${heading(rank === 1 ? 2 : 3, 'heading', title)}${body}</section>`;
  const { name, facts, unread } = subject;
  const [steps, places, remarks] = [stepsOf(subject), placeGroupsOf(subject), remarksOf(subject)];
  const evidence = evidenceOf(subject).map(({ title, rows }) =>
    section(
      title,
      pairs(
        rows.map(({ label, items }) => [label, items.map((item) => html`<p>${where(item.where)} ${item.what}</p>`)]),
      ),
    ),
  );
  const parts = [
    heading(rank, 'title', name),
    html`<p class="muted">${identityOf(subject)}</p>`,
    verdict(subject),
    grid(subject),
    cautionList(cautionsOf(subject)),
    steps.length > 0 && section('Before you run it', stepList(steps)),
    places.length > 0 && section('Where it reaches', pairs(places.map(({ kind, names }) => [kind, chips(names)]))),
    evidence,
    remarks.length > 0 && html`<div class="remarks muted">${remarks.map((remark) => html`<p>${remark}</p>`)}</div>`,
    folded(`Not read (${unread.length})`, unreadList(unread), verbose),
    folded(`Every fact (${facts.length})`, factList(facts), verbose),
    folded('Source and pin', origin(subject), verbose),
  ];
  return html`<article id="${id}">${parts}</article>`;
}
