// Tidying up when the process ends in the middle of an export, which must leave no files behind.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const chores = new Set<() => void>();

function doChores(): void {
  for (const chore of [...chores].reverse()) chore();
}

// A program that handles the signal itself decides whether to end. Otherwise it dies of it, as it would have.
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  listen('off');
  doChores();
  process.kill(process.pid, signal);
}

function listen(change: 'on' | 'off'): void {
  process[change]('exit', doChores);
  for (const signal of SIGNALS) process[change](signal, onSignal);
}

/** Runs `work`, and then `chore`, whether that succeeds or fails or the process ends first. */
export async function tidily<T>(work: () => Promise<T>, chore: () => void): Promise<T> {
  if (chores.size === 0) listen('on');
  chores.add(chore);
  try {
    return await work();
  } finally {
    chores.delete(chore);
    if (chores.size === 0) listen('off');
    chore();
  }
}
