const MIB = 1024 * 1024;

/** What one source may hold. Past a limit, armspan refuses the source or lists the part as unread. */
export const LIMITS = {
  /** Files, folders and links in one source. */
  entries: 200_000,
  /** Bytes in one source, unpacked. */
  totalBytes: 2048 * MIB,
  /** Bytes in one file of code or prose. */
  fileBytes: 32 * MIB,
  /** Bytes in one manifest or configuration file. */
  manifestBytes: 4 * MIB,
  /** Folders inside folders. */
  folderDepth: 64,
  /** Levels of a syntax tree. */
  syntaxDepth: 400,
  /** Nodes of one syntax tree, which bounds the memory that one file takes. */
  syntaxNodes: 5_000_000,
} as const;

export function formatBytes(bytes: number): string {
  return bytes >= 1024 * MIB ? `${bytes / (1024 * MIB)} GiB` : `${bytes / MIB} MiB`;
}
