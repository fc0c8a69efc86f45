// The parts of a page. Each takes data and gives markup that `STYLES` knows, so any page can use it.
import type { AdviceWord } from '../../method/advice.js';
import { formatLocation } from '../../method/cells.js';
import { highest, RIGHTS, titleOf, type Level } from '../../method/rights.js';
import type { ReportedFact, SubjectReport } from '../../report/types.js';
import { gridCellOf, gridOf, levelsOf, routeOf, type ExplainedStep, type GridCell } from '../outline.js';
import { html, type Content, type Html } from './html.js';

export type Rank = 1 | 2 | 3;

const ADVICE_TONES: Readonly<Record<AdviceWord, Level>> = {
  'Run isolated': 3,
  'Restrict first': 2,
  'Keep confirmations on': 1,
};

const toneOf = (level: Level | null): string => `level-${level ?? 'unknown'}`;

export function heading(rank: Rank, look: 'title' | 'heading', text: string): Html {
  return html`<h${rank} class="${look}"><bdi>${text}</bdi></h${rank}>`;
}

/** Three boxes and a figure. A box is filled up to the level, and dotted where the level is not known. */
export function meter({ level, figure }: { level: Level | null; figure: string }): Html {
  const rest = figure === String(level) ? 'off' : 'maybe';
  const boxes = [1, 2, 3].map((step) => html`<i class="${step <= (level ?? 0) ? 'on' : rest}"></i>`);
  const bar = html`<span class="meter" aria-hidden="true">${boxes}</span>`;
  return html`<span class="level ${toneOf(level)}">${bar}<b>${figure}</b></span>`;
}

export function adviceWord(word: AdviceWord): Html {
  return html`<strong class="advice ${toneOf(ADVICE_TONES[word])}">${word}</strong>`;
}

export function verdict({ advice, notation }: SubjectReport): Html {
  const tone = toneOf(ADVICE_TONES[advice.word]);
  return html`<p class="verdict ${tone}">${adviceWord(advice.word)} <span>${notation}</span></p>`;
}

function tableOf(look: string, titles: readonly string[], rows: readonly (readonly [Content, Content])[]): Html {
  return html`<table class="${look}">
    <thead>
      <tr>
        ${titles.map((title) => html`<th scope="col">${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([head, cells]) =>
          html`<tr>
            <th scope="row">${head}</th>
            ${cells}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function gridCell(cell: GridCell): Html {
  return typeof cell === 'string' ? html`<td class="muted">${cell}</td>` : html`<td>${meter(cell)} ${cell.label}</td>`;
}

/** The six rights in every column. */
export function grid(subject: SubjectReport): Html {
  const { titles, rows } = gridOf(subject);
  const table = tableOf(
    'grid',
    ['Right', ...titles],
    rows.map(({ right, cells }) => [titleOf(right), cells.map(gridCell)]),
  );
  return html`<div class="scroll">${table}</div>`;
}

/** One row of Code levels for each subject. The caller makes each `href`; it must not be others' text. */
export function overview(entries: readonly { subject: SubjectReport; href: string }[]): Html {
  const rows = entries.map(({ subject, href }): [Content, Content] => [
    html`<a href="${href}"><bdi>${subject.name}</bdi></a>`,
    [
      RIGHTS.map((right) => {
        const cell = gridCellOf(right, 'code', subject.code[right]);
        return html`<td data-label="${titleOf(right)}" title="${cell.label}">${meter(cell)}</td>`;
      }),
      html`<td>${adviceWord(subject.advice.word)}</td>`,
    ],
  ]);
  return tableOf('overview', ['Subject', ...RIGHTS.map(titleOf), 'Advice'], rows);
}

function listOf(look: string, items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<ul class="${look}">
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

export function cautionList(cautions: readonly string[]): Content {
  return listOf('cautions', cautions);
}

export function chips(names: readonly string[]): Content {
  return listOf(
    'chips',
    names.map((name) => html`<code>${name}</code>`),
  );
}

export function where(location: string | undefined): Content {
  return location !== undefined && html`<code class="where">${location}</code>`;
}

export function stepList(steps: readonly ExplainedStep[]): Html {
  const items = steps.map(
    (step) =>
      html`<li>
        <p>${step.text}</p>
        ${step.why !== undefined && html`<p class="muted">${step.why} ${where(step.where)}</p>`}
      </li>`,
  );
  return html`<ol class="steps">
    ${items}
  </ol>`;
}

export function pairs(rows: readonly (readonly [string, Content])[]): Html {
  return html`<dl class="pairs">
    ${rows.map(
      ([term, value]) =>
        html`<dt>${term}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

function factItem(fact: ReportedFact): Html {
  const route = routeOf(fact);
  return html`<p>
      ${where(formatLocation(fact.at))} ${fact.reason}
      <b class="level ${toneOf(highest(Object.values(fact.levels)))}">${levelsOf(fact)}</b>
    </p>
    ${fact.excerpt !== '' && html`<code class="excerpt">${fact.excerpt}</code>`}
    ${route !== undefined && html`<p class="muted">via ${route}</p>`}`;
}

export function factList(facts: readonly ReportedFact[]): Content {
  return listOf('facts', facts.map(factItem));
}

export function unreadList(unread: SubjectReport['unread']): Content {
  return listOf(
    'facts',
    unread.map(({ file, reason }) => html`${where(file)} ${reason}`),
  );
}

export function folded(summary: string, body: Content, isOpen: boolean): Content {
  const inner = html`<summary>${summary}</summary>
    ${body}`;
  return body !== false && (isOpen ? html`<details open>${inner}</details>` : html`<details>${inner}</details>`);
}
