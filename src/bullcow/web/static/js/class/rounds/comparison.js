/** A round's guess counts, beside those of the optimal strategy over every secret. */

import { drawColumns } from "../../lib/bars.js";
import { el } from "../../lib/dom.js";
import {
  _,
  ngettext,
  phrases,
  sayNumber,
  sayPercent,
  sentences,
  withNodes,
} from "../../lib/i18n.js";

/** @typedef {{kind: string, name: string, counts: number[]}} Series */

const MOST_COLUMNS = 12;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {number[]} counts */
const average = (counts) => sum(counts.map((count, index) => count * (index + 1))) / sum(counts);

/** @param {number} share */
const percent = (share) =>
  share > 0 && share < 0.005 ? `<${sayPercent(0.01)}` : sayPercent(share);

/** Each column's share of the games. The last takes any longer ones. @returns {number[]} */
const shares = (counts, columns) =>
  Array.from(
    { length: columns },
    (_, at) => sum(counts.slice(at, at === columns - 1 ? undefined : at + 1)) / (sum(counts) || 1),
  );

/** @param {Series[]} series */
function drawChart(series) {
  const longest = Math.max(4, ...series.map(({ counts }) => counts.findLastIndex(Boolean) + 1));
  const columns = Math.min(longest, MOST_COLUMNS);
  const heights = series.map(({ counts }) => shares(counts, columns));

  const said = [];
  const drawn = heights[0].map((_share, at) => {
    const label = `${at + 1}${at === columns - 1 && longest > columns ? "+" : ""}`;
    const parts = series.map(({ name }, index) => `${name} ${percent(heights[index][at])}`);
    // Translators: reads out the chart's column for one number of guesses.
    said.push(_("In {guesses}: {list}.", { guesses: label, list: phrases(...parts) }));
    const sizes = heights.map((all) => all[at]);
    return {
      label,
      bars: sizes.map((size, index) => ({ size, figure: percent(size), look: series[index].kind })),
    };
  });
  return drawColumns(drawn, sentences(_("Games by number of guesses."), ...said));
}

/** @param {Series} series @param {string} note */
function drawFigure({ kind, name, counts }, note) {
  const figure = el("strong", {}, sum(counts) ? sayNumber(average(counts), 2) : "–");
  const words = withNodes(_("{average} guesses on average"), { average: figure });
  const lines = [el("p", {}, name), el("p", {}, sum(counts) ? words : figure)];
  return el("div", { class: `figure ${kind}` }, lines, el("small", {}, note));
}

/**
 * @param {HTMLElement} element
 * @param {import("../types.js").Round} round
 * @param {import("./source.js").Yardstick} yardstick
 */
export function drawComparison(element, { mode, counts, unfinished }, { optimal, note }) {
  const ours = { kind: "ours", name: _("The class"), counts };
  const best = {
    kind: "best",
    name: optimal?.proved === false ? _("Best strategy found") : _("Optimal strategy"),
    counts: optimal?.distribution ?? [],
  };
  const bestNote = optimal
    ? ngettext(
        "At most {worst}, over {count} secret",
        "At most {worst}, over all {count} secrets",
        optimal.secrets,
        { worst: optimal.worst },
      )
    : note;
  const ourNote = ngettext(
    "{count} secret cracked, {unfinished} not",
    "{count} secrets cracked, {unfinished} not",
    sum(counts),
    { unfinished },
  );
  const caveat = mode === "duel" && _("A duel stops when someone wins, which flatters the class.");
  const caption = sentences(_("Guesses taken, as a share of cracked secrets."), caveat);
  element.replaceChildren(
    el("div", { class: "averages" }, drawFigure(ours, ourNote), drawFigure(best, bestNote)),
    drawChart(optimal ? [ours, best] : [ours]),
    el("small", { class: "centred" }, caption),
  );
}
