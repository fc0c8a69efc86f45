import { list, returns, write } from '../effects.js';
import type { Library } from '../types.js';
import { RUST_CRATES, RUST_CRATES_INERT } from './crates.js';
import { RUST_STANDARD, RUST_STANDARD_INERT } from './standard.js';

export const RUST_LIBRARIES: readonly Library[] = [...RUST_STANDARD, ...RUST_CRATES];
export const RUST_INERT = `${RUST_STANDARD_INERT} ${RUST_CRATES_INERT}`;

/** Paths, temp files and directory walks are held as text. */
export const RUST_ANY_RECEIVER = {
  read_dir: [list('self'), returns('self')],
  'max_depth min_depth follow_links filter_entry hidden git_ignore build': returns('self'),
  persist: write('0'),
};
