import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MILLISECONDS = 60_000;

/** Resolves once `holds` does, and rejects if that takes too long. */
export async function waitUntil(what, holds, pauseMilliseconds = 20) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(pauseMilliseconds);
  }
}
