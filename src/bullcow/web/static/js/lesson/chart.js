/** A line chart on which both axes go up in powers of ten. */

import { lineChart } from "../lib/chart.js";
import { svg } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

const LENGTHS = [1, 2, 5, 10, 20, 50, 100];

/** "100", or "10⁶". @param {number} level a power of ten */
function sayLevel(level) {
  const raised = [...String(Math.round(Math.log10(level)))].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit]);
  return level <= 1000 ? String(level) : `10${raised.join("")}`;
}

/** A sample of a line, for the legend. @param {string} name */
export const swatch = (name) =>
  svg(
    "svg",
    { class: "swatch", viewBox: "0 0 30 8", "aria-hidden": true },
    svg("polyline", { class: `line ${name}`, points: "0,4 30,4" }),
  );

/** @param {string} label @param {{name: string, points: [number, number][]}[]} series */
export function drawChart(label, series) {
  const logs = series.flatMap(({ points }) => points.map(([, value]) => Math.log10(value)));
  const [low, high] = [Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs))];
  const chart = lineChart("cost-chart", label, {
    size: [480, 250],
    plot: [52, 462, 12, 204],
    x: (length) => Math.log(length) / Math.log(LENGTHS.at(-1)),
    y: (value) => (Math.log10(value) - low) / (high - low),
  });
  for (let power = low; power <= high; power++) chart.gridLine(10 ** power, sayLevel(10 ** power));
  for (const length of LENGTHS) chart.tick(length, String(length));
  // Translators: a chart's axis, with room for about 55 letters.
  chart.text(_("Digits in the secret (both scales are logarithmic)"), { x: chart.x(10), y: 245 });
  for (const { name, points } of series) chart.line(points, `line ${name}`);
  return chart.element;
}
