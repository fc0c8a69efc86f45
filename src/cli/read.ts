import { toJson } from '../render/plain.js';
import { renderReport } from '../render/terminal/report.js';
import { read } from '../report/read.js';
import { terminalStyle, withProgress } from './terminal.js';

export interface ReadFlags {
  json?: boolean;
  verbose?: boolean;
  follow?: boolean;
  review?: string;
}

export async function runRead(sources: string[], { json, verbose = false, follow, review }: ReadFlags): Promise<void> {
  const report = await withProgress((onProgress) => read(sources, { follow, review, onProgress }));
  process.stdout.write(json ? toJson(report) : renderReport(report, terminalStyle(), verbose));
}
