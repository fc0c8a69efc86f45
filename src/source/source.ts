/** What a fetched source is pinned to, beside the digest of each subject's content. */
export interface SourcePin {
  commit?: string;
  version?: string;
  /** Digest of the downloaded or given archive, in Subresource Integrity form (`sha512-...`). */
  integrity?: string;
}

/** A part of a source whose content is not on disk, and so counts as unread. */
export interface MissingPart {
  /** Relative to the source's `folder`, with forward slashes. */
  path: string;
  reason: string;
}

/** A source laid out on disk. Nothing of it has run. */
export interface OpenSource {
  /** The folder that evidence paths are relative to. */
  folder: string;
  /** Look for subjects only under this relative folder (a repository's subfolder). */
  subfolder?: string;
  /** Read only this file of the folder (a skill given as one loose Markdown file). */
  onlyFile?: string;
  /** What to call a subject at the root that has no name of its own. */
  name: string;
  /** True for a package from a registry or a package archive, whose `prepare` script does not run on install. */
  published: boolean;
  pin: SourcePin;
  /** Submodules, Git LFS content, outward links and devices, in the whole of `folder`. */
  missing?: MissingPart[];
  /** Removes whatever was unpacked. */
  close(): void;
}

export interface SourceOptions {
  /** The environment that registry, proxy and git settings come from. */
  env: NodeJS.ProcessEnv;
  /** What relative paths are resolved against. */
  cwd: string;
  /** Told about slow steps, such as a download. */
  onProgress?: (message: string) => void;
  /** How long a server may stay silent, in milliseconds. */
  timeoutMs?: number;
  /** False leaves out the machine-wide settings files of npm, pip, uv and git. */
  systemSettings?: boolean;
}

/** A source in a temp folder, which whoever made the folder removes. */
export type UnpackedSource = Omit<OpenSource, 'close'>;
