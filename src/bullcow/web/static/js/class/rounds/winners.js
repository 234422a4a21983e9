// @ts-check
/** An ended round: who won, and how the class did. */

import { byId, el, fill } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { inGuesses, sayOrdinal } from "../../lib/words.js";
import { drawComparison } from "./comparison.js";
import { drawLeaderboard } from "./leaderboard.js";
import { nameOf } from "./tabs.js";

/** @param {import("../types.js").Winner} winner @param {boolean} lab */
const drawWinner = ({ rank, guesses, ...student }, lab) =>
  el(
    "li",
    { class: rank && rank > 1 ? "chip" : "chip first" },
    rank ? `${sayOrdinal(rank)} ` : "",
    el("strong", {}, nameOf(student)),
    guesses && !lab ? ` ${inGuesses(guesses)}` : "",
  );

/**
 * Fill the page's #winners and #comparison.
 * @param {import("../types.js").Round} round
 * @param {import("./source.js").Yardstick} yardstick
 * @param {number} [most] names to show in a list
 */
export function drawResults(round, yardstick, most = Infinity) {
  const winners = round.winners ?? [];
  const lab = Boolean(round.leaderboard);
  const label = [_("Nobody won"), _("Winner")][winners.length] ?? _("Winners");
  const more = winners.length - most;
  fill(
    byId("winners"),
    el("li", { class: "label" }, label),
    winners.slice(0, most).map((winner) => drawWinner(winner, lab)),
    more > 0 && el("li", {}, ngettext("and {count} more", "and {count} more", more)),
  );
  if (lab) drawLeaderboard(byId("comparison"), round, yardstick, most);
  else drawComparison(byId("comparison"), round, yardstick);
}
