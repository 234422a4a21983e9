// @ts-check
/** Tables of figures. */

import { bar } from "./bars.js";
import { el } from "./dom.js";
import { ngettext, sayNumber } from "./i18n.js";

/** @typedef {(string | Node)[]} Row its heading, and then its cells */

const MOST_ROWS = 12;

/** @param {Row} headings @param {Row[]} rows @param {Record<string, unknown>} [attributes] */
export function drawTable(headings, rows, attributes) {
  const heading = (text) => (text ? el("th", { scope: "col" }, text) : el("td"));
  const line = (/** @type {Row} */ [first, ...cells]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...cells.map((cell) => el("td", {}, cell)));
  const head = el("thead", {}, el("tr", {}, headings.map(heading)));
  return el("table", attributes, head, el("tbody", {}, rows.map(line)));
}

/**
 * Rows of bars: how many secrets each strategy finds in 1, 2, … guesses. Long games share rows.
 * @param {{worst: number, distribution: number[]}[]} strategies
 * @returns {Row[]}
 */
export function distributionRows(strategies) {
  const worst = Math.max(...strategies.map((one) => one.worst));
  const width = Math.ceil(worst / MOST_ROWS);
  const rows = Array.from({ length: Math.ceil(worst / width) }, (_item, row) => {
    const [start, end] = [row * width, Math.min((row + 1) * width, worst)];
    // Translators: heads a table's row: the secrets that took this many guesses.
    const exactly = ngettext("Found in {count}", "Found in {count}", end);
    const found = ({ distribution }) => distribution.slice(start, end).reduce((a, b) => a + b, 0);
    return { label: width > 1 ? `${start + 1}–${end}` : exactly, counts: strategies.map(found) };
  });
  const most = Math.max(...rows.flatMap(({ counts }) => counts));
  const tally = (count) =>
    el("span", { class: "tally" }, sayNumber(count), count && bar(count / most));
  return rows.map(({ label, counts }) => [label, ...counts.map(tally)]);
}
