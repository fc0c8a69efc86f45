import { createHash } from 'node:crypto';
import { html, trusted, type Content } from './html.js';
import { STYLES } from './styles.js';

/** A whole page that needs no other file. Its policy lets the browser load nothing and run nothing. */
export function page(title: string, main: Content, footer: Content): string {
  const hash = createHash('sha256').update(STYLES).digest('base64');
  const policy = `default-src 'none'; style-src 'sha256-${hash}'; img-src data:; base-uri 'none'; form-action 'none'`;
  const { markup } = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${trusted(policy)}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${trusted(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <header class="masthead"><b>armspan</b> what it can reach, before you run it</header>
        <main>${main}</main>
        <footer>${footer}</footer>
      </body>
    </html>`;
  return `${markup}\n`;
}
