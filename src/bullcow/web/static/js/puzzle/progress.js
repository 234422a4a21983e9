// @ts-check
/** How far this browser has got with each lock puzzle. A puzzle is known by its link. */

import { entries, load, save } from "../lib/storage.js";

/**
 * @typedef {object} Progress
 * @property {string} [level]
 * @property {number} [hints] how many steps have been shown
 * @property {number} [wrong] answers that broke a clue
 * @property {"solved" | "shown"} [ending]
 */

const PREFIX = "puzzle:";

/** @param {string} link @returns {Progress} */
export const progressOf = (link) => load(PREFIX + link, {});

/** @param {string} link @param {Progress} changes */
export const noteProgress = (link, changes) =>
  save(PREFIX + link, { ...progressOf(link), ...changes });

/** @returns {[string, Progress][]} by link */
export const solvedPuzzles = () => entries(PREFIX).filter(([, { ending }]) => ending === "solved");
