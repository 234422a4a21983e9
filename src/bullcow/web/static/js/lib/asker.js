// @ts-check
/** Asks the server one question at a time, and drops an answer that a newer question overtook. */

import { ApiError, ENGINE, persist } from "./api.js";
import { _ } from "./i18n.js";

const SLOW = 300;

export class Asker {
  /** @param {(text: string) => void} [say] told why an answer is slow, and "" once it is not */
  constructor(say = () => {}) {
    this.say = say;
    this.asking = new AbortController();
    this.slow = 0;
  }

  /** Drop the question under way. @returns {AbortSignal} which the next call aborts */
  cancel() {
    this.asking.abort();
    this.asking = new AbortController();
    clearTimeout(this.slow);
    this.say("");
    return this.asking.signal;
  }

  /**
   * @template T
   * @param {(options: {signal: AbortSignal, onWait: (reason: string) => void}) => Promise<T>} question
   * @returns {Promise<{answer?: T, error?: ApiError} | null>} null if it was dropped
   */
  async ask(question) {
    const signal = this.cancel();
    const onWait = (/** @type {string} */ reason) => {
      clearTimeout(this.slow);
      this.say(reason);
    };
    this.slow = window.setTimeout(() => onWait(_("Thinking…")), SLOW);
    try {
      const answer = await question({ signal, onWait });
      return signal.aborted ? null : { answer };
    } catch (error) {
      if (signal.aborted) return null;
      if (error instanceof ApiError) return { error };
      throw error;
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  /** Ask one of the engine's routes. @param {string} path @param {object} [body] */
  askEngine(path, body) {
    return this.ask((options) => persist(path, { ...ENGINE, ...options, body }));
  }
}
