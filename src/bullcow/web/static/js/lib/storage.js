/** JSON in localStorage. Where that is blocked or full, values last as long as the page. */

const PREFIX = "bullcow:";
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} [fallback] @returns {T} */
export function load(key, fallback = null) {
  if (unsaved.has(key)) return unsaved.get(key) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes the key
 * @returns {boolean} whether the value will outlast the page
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** The saved keys that begin with `start`. @param {string} start @returns {string[]} */
export function keys(start) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, so everything is among the unsaved.
  }
  return [...found].filter((key) => key.startsWith(start) && unsaved.get(key) !== null);
}

/** The objects saved under a prefix, each after the rest of its key. @returns {[string, any][]} */
export const entries = (prefix) =>
  keys(prefix).map((key) => [key.slice(prefix.length), load(key, {})]);
