import { failuresOf, parseFailOn } from '../gate/fail-on.js';
import { badgeOf, shieldsEndpoint } from '../render/badge/badge.js';
import { renderSvg } from '../render/badge/svg.js';
import { toJson } from '../render/plain.js';
import { renderReport } from '../render/terminal/report.js';
import { read } from '../report/read.js';
import type { Report } from '../report/types.js';
import { InputError } from '../tree/errors.js';
import type { ReadFlags, ReadFormat } from './read-command.js';
import { terminalStyle, warn, withProgress } from './terminal.js';

const RENDERERS: Readonly<Record<ReadFormat, (report: Report, verbose: boolean) => string | Promise<string>>> = {
  text: (report, verbose) => renderReport(report, terminalStyle(), verbose),
  json: (report) => toJson(report),
  sarif: async (report) => toJson((await import('../render/sarif/report.js')).sarifOf(report, process.cwd())),
  markdown: async (report, verbose) => (await import('../render/markdown/report.js')).renderMarkdown(report, verbose),
  html: async (report, verbose) => (await import('../render/html/report.js')).renderHtml(report, verbose),
  badge: ({ subjects }) => renderSvg(badgeOf(subjects)),
  shields: ({ subjects }) => toJson(shieldsEndpoint(badgeOf(subjects))),
};

export async function runRead(sources: string[], flags: ReadFlags): Promise<void> {
  const { json, format = json ? 'json' : 'text', verbose = false, follow, review, failOn } = flags;
  if (json && format !== 'json') throw new InputError(`give --json or --format ${format}, not both`);
  // A faulty rule is refused before anything is fetched.
  const rule = failOn === undefined ? undefined : parseFailOn(failOn);
  const report = await withProgress((onProgress) => read(sources, { follow, review, onProgress }));
  process.stdout.write(await RENDERERS[format](report, verbose));
  const failures = rule ? failuresOf(report, rule) : [];
  for (const failure of failures) warn(`--fail-on: ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}
