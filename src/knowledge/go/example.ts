import type { Example } from '../types.js';

/** An example whose statements stand in `main`, after one import: a path, or an alias and a path. */
export function using(imported: string, statements: string, ...facts: string[]): Example {
  return [`package main\nimport ${imported.replace(/\S+$/, '"$&"')}\nfunc main() { ${statements} }\n`, ...facts];
}
