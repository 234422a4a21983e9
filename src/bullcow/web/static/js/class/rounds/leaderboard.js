// @ts-check
/** A lab's leaderboard. Each bar grows as its total falls, and the optimum is the line to reach. */

import { bar } from "../../lib/bars.js";
import { el } from "../../lib/dom.js";
import { _, dotted, labelled, ngettext, sayNumber, withNodes } from "../../lib/i18n.js";
import { nameOf } from "./tabs.js";

/** A total this many times the optimum has the shortest bar. A first solver is at about 1.3. */
const FAR = 1.5;
const SHORTEST_BAR = 0.04;

/** @param {import("../types.js").Entry & {name: string}} entry @param {number} [goal] */
function drawEntry(entry, goal) {
  const { rank, total } = entry;
  const share = goal ? (FAR - total / goal) / (FAR - 1) : 0;
  const reached = goal && total <= goal;
  return el(
    "li",
    { class: reached ? "reached" : null },
    bar(Math.min(1, Math.max(SHORTEST_BAR, share))),
    el("span", { class: "place" }, String(rank)),
    el("span", { class: "who" }, nameOf(entry)),
    el("span", { class: "total" }, sayNumber(total)),
    el("span", { class: "gap" }, reached ? "✓" : goal ? `+${sayNumber(total - goal)}` : ""),
  );
}

/**
 * @param {HTMLElement} element
 * @param {import("../types.js").Round} round
 * @param {import("./source.js").Yardstick} yardstick
 * @param {number} [most] rows to show
 */
export function drawLeaderboard(element, round, { optimal, note }, most = Infinity) {
  const entries = round.leaderboard ?? [];
  const rows = entries.slice(0, most).map((entry) => drawEntry(entry, optimal?.total));
  const line = optimal?.proved
    ? _("The line to reach is the optimum, {total}")
    : _("The line is the best found, {total}");
  const goal = optimal
    ? withNodes(line, { total: el("strong", {}, sayNumber(optimal.total)) })
    : [labelled(_("The optimum"), note)];
  const students = entries.length + (round.unfinished ?? 0);
  const summary = dotted(
    ngettext(
      "{some} of {count} student handed in",
      "{some} of {count} students handed in",
      students,
      { some: entries.length },
    ),
    entries.length > most &&
      ngettext("the best {count} is shown", "the best {count} are shown", most),
  );
  const list = el("ol", { class: "leaderboard", "--columns": Math.ceil(rows.length / 12) }, rows);
  element.replaceChildren(
    el(
      "div",
      { class: "row wraps" },
      el("p", { class: "muted" }, summary),
      el("p", { class: "goal" }, ...goal),
    ),
    rows.length ? list : el("p", { class: "muted no-entries" }, _("No solver has been handed in.")),
    el("small", {}, _("Total guesses to find every secret. Fewer is better.")),
  );
}
