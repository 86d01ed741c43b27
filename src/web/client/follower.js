/**
 * Keeps up with something that changes faster than the service answers. One task runs at a time,
 * and all the changes made meanwhile cost one more. Calling off the older task instead would show
 * nothing until the changes stop, and leave the service a pile of abandoned requests.
 * @param {() => Promise<void>} task Reads the newest state for itself.
 * @returns {() => Promise<void>} Call it after a change. It resolves once a task has seen that.
 */
export function follower(task) {
  let isBehind = false;
  /** @type {Promise<void> | null} */
  let running = null;

  async function run() {
    try {
      while (isBehind) {
        isBehind = false;
        await task();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    isBehind = true;
    return (running ??= run());
  };
}
