// @ts-check
/** The score between two players, how each did in this round, and what their reviews say. */

import { el } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { fetchReview } from "../../lib/reviews.js";
import { crackedShort } from "../../lib/words.js";
import { isYou, who } from "../status.js";

/** @param {import("../../lib/types.js").Seat} seat */
function sayOutcome({ state, guess_count: count }) {
  if (state === "cracked") return crackedShort(count);
  return state === "resigned"
    ? _("Resigned")
    : ngettext("Made {count} guess", "Made {count} guesses", count);
}

/**
 * A column for each, in the order of their boards.
 * @param {import("../../lib/types.js").View} view
 * @param {(seat: number) => Node | string} verdictOn
 */
export const drawScore = (view, verdictOn) =>
  (isYou(view, 1) ? [1, 0] : [0, 1]).map((seat) =>
    el(
      "div",
      { class: seat === view.winner ? "winner" : null },
      el("h3", {}, who(view, seat)),
      el("p", { class: "wins" }, ngettext("{count} win", "{count} wins", view.score[seat])),
      el("small", {}, sayOutcome(view.seats[seat])),
      verdictOn(seat),
    ),
  );

/** @param {{skill?: number | null, headline?: string}} review @param {boolean} pair */
function say({ skill, headline }, pair) {
  if (skill == null) return [headline];
  const score = pair
    ? _("Skill {skill} of 100.", { skill })
    : _("Your skill: {skill} of 100.", { skill });
  return [el("b", {}, score), " ", headline];
}

/**
 * One line from a seat's review. It fills itself in when the review comes.
 * @param {import("../../lib/types.js").View} view
 * @param {number} seat
 * @param {{token: string | null, signal: AbortSignal}} asking
 */
export function drawVerdict({ id, round, pair }, seat, asking) {
  const line = el("p", {}, _("Looking at the guesses…"));
  fetchReview(id, seat, round, asking).then(
    (review) => line.replaceChildren(...say(review, pair)),
    ({ status, message }) =>
      line.replaceChildren(
        status === 422 ? message : _("The review is not ready. Open it to try again."),
      ),
  );
  return line;
}
