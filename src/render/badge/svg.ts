import { escapeHtml } from '../html/html.js';
import type { Badge } from './badge.js';

const PADDING = 6;

/** About the width in 11px Verdana. `textLength` then fits whichever font the viewer has. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    if (/[ ·fijlrt()]/.test(character)) width += 4.1;
    else width += /[mw≥]/.test(character) ? 9.5 : 6.7;
  }
  return Math.round(width);
}

function textAt(x: number, text: string): string {
  return `<text x="${x + PADDING}" y="14" textLength="${widthOf(text)}">${escapeHtml(text)}</text>`;
}

export function renderSvg({ label, message, colour }: Badge): string {
  const left = widthOf(label) + 2 * PADDING;
  const right = widthOf(message) + 2 * PADDING;
  const title = escapeHtml(`${label} ${message}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" viewBox="0 0 ${left + right} 20" role="img" aria-label="${title}">
  <title>${title}</title>
  <rect width="${left + 6}" height="20" rx="3" fill="#444b54"/>
  <path d="M${left} 0h${right - 3}a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H${left}z" fill="#${escapeHtml(colour)}"/>
  <g fill="#fff" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11" text-rendering="geometricPrecision">
    ${textAt(0, label)}
    ${textAt(left, message)}
  </g>
</svg>
`;
}
