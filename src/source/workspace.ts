import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { causeOf, InputError } from '../tree/errors.js';
import { onProcessEnd } from './cleanup.js';

/** A temp folder that only this user can enter, and that does not outlive the process. */
export class Workspace {
  private readonly root: string;
  private readonly release: () => void;

  constructor() {
    try {
      this.root = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'armspan-')));
    } catch (error) {
      throw new InputError(`cannot make a temp folder in ${tmpdir()}: ${causeOf(error)}`);
    }
    this.release = onProcessEnd(() => {
      this.remove();
    });
  }

  path(name: 'files' | 'download' | 'repository'): string {
    return path.join(this.root, name);
  }

  remove(): void {
    try {
      rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
      this.release();
    } catch {
      // A file that a virus scanner holds open must not cost the report. The exit listener tries again.
    }
  }
}
