/** System fonts only. Colour repeats what a figure, a meter and a label already say. */
export const STYLES = `
:root {
  --page: #fcfbf9; --panel: #f3f1ec; --ink: #1d2126; --muted: #596069; --rule: #dcd9d2; --link: #175c96;
  --level-0: #596069; --level-1: #175c96; --level-2: #8a5200; --level-3: #b3261e; --unknown: #7040a8;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #15181c; --panel: #1f2329; --ink: #e7e6e2; --muted: #a2a9b3; --rule: #363c45; --link: #85bdf0;
    --level-0: #a2a9b3; --level-1: #85bdf0; --level-2: #eab75c; --level-3: #ff9488; --unknown: #c9a8f5;
  }
}
* { box-sizing: border-box; }
html { background: var(--page); color: var(--ink); -webkit-text-size-adjust: 100%; }
body {
  max-width: 56rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 4vw, 2rem) 3rem; overflow-wrap: anywhere;
  font: 1rem/1.55 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
h1, h2, h3, p, ol, ul, dl, dd { margin: 0; }
a { color: var(--link); text-underline-offset: 0.15em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code { font: 0.875em/1.5 var(--mono); unicode-bidi: isolate; }
.masthead, footer, .muted { color: var(--muted); }
.masthead, footer { font-size: 0.875rem; }
.masthead b { color: var(--ink); margin-right: 0.5em; }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); }

.level-0 { --tone: var(--level-0); }
.level-1 { --tone: var(--level-1); }
.level-2 { --tone: var(--level-2); }
.level-3 { --tone: var(--level-3); }
.level-unknown { --tone: var(--unknown); }

.title { margin-top: 2rem; font-size: clamp(1.6rem, 5vw, 2.25rem); line-height: 1.15; letter-spacing: -0.02em; }
.title + p { margin-top: 0.4rem; }
.heading { margin: 2.25rem 0 0.6rem; font-size: 1.125rem; line-height: 1.3; }
.overview { margin-top: 1.5rem; font-size: 0.9375rem; }
.overview ~ article { margin-top: 3.5rem; border-top: 2px solid var(--ink); }
.verdict {
  display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1.5rem;
  margin: 1.25rem 0; padding: 0.8rem 1.1rem; border-left: 0.3rem solid var(--tone); background: var(--panel);
}
.verdict strong { font-size: 1.375rem; }
.advice { color: var(--tone); font-weight: 650; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.5rem 0.75rem 0.5rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
th { font-weight: 600; }
thead th { color: var(--muted); font-size: 0.8125rem; }
thead th, td, .grid th { overflow-wrap: normal; }
.level { color: var(--tone); white-space: nowrap; font-variant-numeric: tabular-nums; }
.meter { display: inline-flex; gap: 2px; margin-right: 0.45em; }
.meter i { width: 0.5em; height: 0.75em; border: 1px solid; border-radius: 1px; print-color-adjust: exact; }
.meter .on { background: currentColor; forced-color-adjust: none; }
.meter .maybe { border-style: dotted; }
.grid .level { margin-right: 0.25em; }

.cautions { margin-top: 1.25rem; padding: 0; list-style: none; }
.cautions li { position: relative; margin-top: 0.4rem; padding: 0.5rem 0.9rem 0.5rem 2.25rem; background: var(--panel); }
.cautions li::before { content: "!"; position: absolute; left: 1rem; color: var(--level-2); font-weight: 800; }
.steps { padding-left: 1.6rem; }
.steps li + li { margin-top: 0.75rem; }
.steps li::marker { color: var(--muted); font-weight: 600; }
.steps .muted, .remarks { font-size: 0.9375rem; }
.remarks { margin-top: 2rem; }
.pairs { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: 0.5rem 1rem; align-items: baseline; }
.pairs dt { font-weight: 600; }
.where { color: var(--muted); }
.chips { display: flex; flex-wrap: wrap; gap: 0.3rem; padding: 0; list-style: none; }
.chips li { padding: 0 0.45rem; border: 1px solid var(--rule); border-radius: 0.25rem; background: var(--panel); }
details { margin-top: 1.5rem; }
summary { padding: 0.25rem 0; font-weight: 600; cursor: pointer; }
.facts { padding: 0; list-style: none; }
.facts li { padding: 0.6rem 0; border-bottom: 1px solid var(--rule); font-size: 0.9375rem; }
.facts .level { white-space: normal; }
.excerpt { display: block; margin: 0.3rem 0; padding: 0.4rem 0.6rem; background: var(--panel); white-space: pre-wrap; }

@media (max-width: 46rem) {
  .overview thead { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .overview tr { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.3rem; padding: 0.75rem 0; border-bottom: 1px solid var(--rule); }
  .overview th, .overview td { padding: 0; border: 0; }
  .overview th, .overview td:last-child { grid-column: 1 / -1; }
  .overview [data-label]::before { content: attr(data-label); display: block; color: var(--muted); font-size: 0.75rem; }
}
@media (max-width: 34rem) {
  .grid { font-size: 0.8125rem; }
  .grid th, .grid td { padding-right: 0.4rem; }
  .grid tr > :last-child { padding-right: 0; }
  .grid .level { display: block; }
  .scroll { overflow-x: auto; }
  .pairs { display: block; }
  .pairs dd { margin: 0.15rem 0 0.75rem; }
}
@media print {
  body { max-width: none; padding: 0; }
  tr, li { break-inside: avoid; }
  .heading { break-after: avoid; }
}
`;
