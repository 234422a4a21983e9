// @ts-check
/** Line charts, in SVG. */

import { svg } from "./dom.js";

/**
 * @typedef {object} Layout
 * @property {[number, number]} size the picture's width and height
 * @property {[number, number, number, number]} plot its left, right, top and bottom in the picture
 * @property {(value: number) => number} x how far across the plot a value lies, from 0 to 1
 * @property {(value: number) => number} y how far up
 */

/**
 * Start a chart. All but `text` take the data's own values, and add to `element`.
 * @param {string} look its class @param {string} label the chart in words @param {Layout} layout
 */
export function lineChart(look, label, { size, plot: [left, right, top, bottom], ...share }) {
  const viewBox = `0 0 ${size.join(" ")}`;
  const element = svg("svg", { class: `chart ${look}`, viewBox, role: "img", "aria-label": label });
  const add = (tag, attributes, words = "") => element.append(svg(tag, attributes, words));
  const x = (value) => left + (right - left) * share.x(value);
  const y = (value) => bottom - (bottom - top) * share.y(value);
  return {
    element,
    x,
    y,
    text: (words, attributes) => add("text", attributes, words),
    tick: (value, words) => add("text", { x: x(value), y: bottom + 20 }, words),
    gridLine(value, words = "") {
      add("path", { d: `M${left} ${y(value)}H${right}` });
      if (words) add("text", { class: "level", x: left - 7, y: y(value), dy: "0.35em" }, words);
    },
    dot: ([across, up]) => add("circle", { cx: x(across), cy: y(up), r: 3.25 }),
    line: (points, kind) =>
      add("polyline", { class: kind, points: points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
  };
}
