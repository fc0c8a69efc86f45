const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const pending = new Set<() => void>();

/** Newest first, so that a child process ends before its folder goes. */
function runPending(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
}

function listenFor(signal: NodeJS.Signals): void {
  if (pending.size > 0 && !process.listeners(signal).includes(onSignal)) process.prependListener(signal, onSignal);
}

function onSignal(signal: NodeJS.Signals): void {
  process.off(signal, onSignal);
  if (process.listenerCount(signal) > 0) {
    // The host program handles this signal: it may carry on reading, and if it exits, the exit listener cleans up.
    setImmediate(listenFor, signal);
    return;
  }
  runPending();
  // Windows cannot raise SIGHUP.
  process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
}

/** Runs `cleanUp` if the process ends first. Returns the function that calls this off. */
export function onProcessEnd(cleanUp: () => void): () => void {
  if (pending.size === 0) process.on('exit', runPending);
  pending.add(cleanUp);
  SIGNALS.forEach(listenFor);
  return () => {
    if (!pending.delete(cleanUp) || pending.size > 0) return;
    process.off('exit', runPending);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}
