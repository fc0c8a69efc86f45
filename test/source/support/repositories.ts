import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Files, folderOf } from '../../support/folder.js';

export class Repository {
  readonly folder: string;
  readonly url: string;

  constructor(files: Files, ...initOptions: string[]) {
    this.folder = folderOf(files);
    this.url = pathToFileURL(this.folder).href;
    this.git(['init', '--initial-branch=main', ...initOptions]);
    if (Object.keys(files).length > 0) this.commit({});
  }

  git(args: string[], input?: string): string {
    const env = { ...process.env, GIT_CONFIG_NOSYSTEM: '1' };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@mail.example'];
    return execFileSync('git', [...identity, ...args], { cwd: this.folder, env, input, stdio: 'pipe' })
      .toString()
      .trim();
  }

  commit(files: Record<string, string>): string {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
      writeFileSync(path.join(this.folder, name), text);
    }
    this.git(['add', '.']);
    this.git(['commit', '--allow-empty', '-m', 'Change']);
    return this.head;
  }

  /** Commits a tree given as `git mktree` lines, which may hold what no working tree can. */
  commitTree(lines: string[]): void {
    this.git(['update-ref', 'refs/heads/main', this.git(['commit-tree', '-m', 'Tree', this.tree(lines)])]);
  }

  tree(lines: string[]): string {
    return this.git(['mktree'], `${lines.join('\n')}\n`);
  }

  blob(text: string): string {
    return this.git(['hash-object', '-w', '--stdin'], text);
  }

  get head(): string {
    return this.git(['rev-parse', 'HEAD']);
  }
}
