/** How long a fetch is waited for, over HTTP and through git. */
export const PATIENCE = {
  /** With no byte arriving. */
  silenceMs: 30_000,
  /** For one download in all, so that a trickle ends too. */
  totalMs: 15 * 60_000,
  attempts: 3,
  /** The longest `Retry-After` that is waited out. */
  retryAfterMs: 20_000,
} as const;

export function pauseBefore(attempt: number): number {
  return 250 * 2 ** attempt;
}

export function silenceMessage(host: string, ms: number): string {
  return `timed out: ${host} sent nothing for ${ms / 1000} s`;
}

export function slownessMessage(host: string): string {
  return `timed out: the download from ${host} took more than ${PATIENCE.totalMs / 60_000} minutes`;
}
