import { openLocal } from './local.js';
import type { OpenSource, SourceOptions } from './source.js';

export function openSource(given: string, options: SourceOptions): Promise<OpenSource> {
  return Promise.resolve(openLocal(given, options.cwd));
}
