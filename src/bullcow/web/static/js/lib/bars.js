// @ts-check
/** Bar charts. */

import { el } from "./dom.js";

/** A bar, whose length the styles take from `--share`. @param {number} share from 0 to 1 */
export const bar = (share, look = "", figure = "") =>
  el("span", { class: `bar ${look}`, "--share": share }, figure && el("span", {}, figure));

/**
 * Upright bars, in a labelled column for each group of them.
 * @param {{label: string, look?: string, bars: {size: number, figure: string, look?: string}[]}[]} columns
 * @param {string} spoken the chart in words
 */
export function drawColumns(columns, spoken) {
  const tallest = Math.max(...columns.flatMap(({ bars }) => bars.map(({ size }) => size))) || 1;
  const drawn = columns.map(({ label, look, bars }) => {
    const group = bars.map((one) => bar(one.size / tallest, one.look, one.size ? one.figure : ""));
    return el("div", { class: look }, el("div", { class: "bars" }, ...group), el("b", {}, label));
  });
  return el("div", { class: "histogram", role: "img", "aria-label": spoken }, ...drawn);
}
