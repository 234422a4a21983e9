// @ts-check
/** Skill over the latest games: a dot for each, and a line for the running average. */

import { lineChart } from "../lib/chart.js";
import { _, ngettext } from "../lib/i18n.js";

/** The messages below name this number. */
const WINDOW = 5;

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** @param {number[]} skills oldest first, at least one */
export function sayTrend(skills) {
  const latest = Math.round(mean(skills.slice(-WINDOW)));
  // Translators: skill is a score out of 100.
  if (skills.length === 1) return _("{skill} in your one reviewed game.", { skill: latest });
  const count = Math.min(skills.length, WINDOW);
  if (skills.length < 2 * WINDOW)
    return ngettext(
      "{skill} over your last {count} game.",
      "{skill} over your last {count} games.",
      count,
      { skill: latest },
    );
  const before = Math.round(mean(skills.slice(-2 * WINDOW, -WINDOW)));
  const values = { skill: latest, before };
  if (before === latest) return _("{skill} over your last 5 games, as in the 5 before.", values);
  return latest > before
    ? _("{skill} over your last 5 games, up from {before} in the 5 before.", values)
    : _("{skill} over your last 5 games, down from {before} in the 5 before.", values);
}

/** @param {number[]} skills oldest first, at least one */
export function drawTrend(skills) {
  const floor = Math.min(80, Math.floor(Math.min(...skills) / 20) * 20);
  const label = _("Skill in each game, oldest first: {list}.", { list: skills.join(", ") });
  const chart = lineChart("trend", label, {
    size: [320, 104],
    plot: [30, 312, 10, 94],
    x: (game) => (game + 0.5) / skills.length,
    y: (skill) => (skill - floor) / (100 - floor),
  });
  const averageAt = (game) => [game, mean(skills.slice(0, game + 1).slice(-WINDOW))];
  for (const level of [floor, (floor + 100) / 2, 100]) chart.gridLine(level, String(level));
  for (const point of skills.entries()) chart.dot(point);
  chart.line([...skills.keys()].map(averageAt), "line");
  return chart.element;
}
