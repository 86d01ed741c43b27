// What the browser keeps for the page. Where it is blocked or full, values last until a reload.

/** @param {'sessionStorage' | 'localStorage'} area */
function storeIn(area) {
  const unsaved = new Map();
  return { get, set };

  /** @param {string} key */
  function get(key) {
    try {
      return unsaved.get(key) ?? JSON.parse(window[area][`hanoi ${key}`]);
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @returns {boolean} Whether it will outlast a reload.
   */
  function set(key, value) {
    try {
      window[area].setItem(`hanoi ${key}`, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
    return !unsaved.has(key);
  }
}

export const tabStore = storeIn('sessionStorage');
export const lastingStore = storeIn('localStorage');
