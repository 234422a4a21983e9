/** The secrets still possible after each guess, drawn on a log scale. */

import { lineChart } from "../lib/chart.js";
import { _, pgettext, phrases, sayNumber } from "../lib/i18n.js";

const WIDTH = 340;
const MOST_LABELLED = 12;
/** The room that a figure needs. One that would run into the last is left out. */
const [DIGIT_WIDTH, LINE_HEIGHT] = [9, 15];

/** @param {import("../lib/types.js").ReviewedMove[]} moves at least one */
export function drawChart(moves) {
  const counts = [moves[0].before, ...moves.map((move) => Math.max(move.after, 1))];
  const steps = counts
    .slice(1)
    .map((count, turn) => _("{left} after guess {number}", { left: count, number: turn + 1 }));
  const spoken = { all: counts[0], list: phrases(...steps) };
  const chart = lineChart("fall", _("Possible secrets: {all} at the start, {list}.", spoken), {
    size: [WIDTH, 170],
    plot: [20, 320, 24, 140],
    x: (turn) => turn / moves.length,
    y: (count) => Math.log(count) / Math.log(Math.max(counts[0], 2)),
  });
  for (let count = 1; count <= counts[0]; count *= 10) chart.gridLine(count);
  chart.line([[0, 1], ...counts.entries(), [moves.length, 1]], "area");
  chart.line([...counts.entries()], "line");
  const every = Math.ceil(moves.length / MOST_LABELLED);
  let taken = { right: 0, y: 0 };
  for (const [turn, count] of counts.entries()) {
    if (turn % every) continue;
    chart.dot([turn, count]);
    chart.tick(turn, turn ? String(turn) : pgettext("a chart's axis", "Start"));
    // The line falls to the right, so a figure that starts above its point stays clear of it.
    const text = sayNumber(count);
    const start = Math.min(chart.x(turn) - (turn ? 4 : 14), WIDTH - text.length * DIGIT_WIDTH);
    const figure = { class: "figure", x: start, y: chart.y(count) - 9 };
    if (figure.x < taken.right && figure.y < taken.y + LINE_HEIGHT) continue;
    chart.text(text, figure);
    taken = { right: figure.x + text.length * DIGIT_WIDTH, y: figure.y };
  }
  return chart.element;
}
