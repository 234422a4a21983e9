/** A review's two sums: the points behind its skill, and the guesses that the game took. */

import { el } from "../lib/dom.js";
import { _, ngettext, sayNumber, sayPercent } from "../lib/i18n.js";

/** @typedef {import("../lib/reviews.js").Move} Move */

/** @param {number} guesses */
export const hundredths = (guesses) => Math.round(guesses * 100);

/** @param {number} amount in hundredths of a guess */
export const sayAmount = (amount) => sayNumber(Math.abs(amount) / 100, 2);

/** @param {number} amount in hundredths of a guess */
const signed = (amount) => `${amount < 0 ? "−" : "+"} ${sayAmount(amount)}`;

/** @param {Node | string} label @param {string} note @param {string} figure @param {string} [kind] */
function row(label, note, figure, kind = "") {
  const term = el("dt", {}, label, el("small", {}, note));
  return el("div", { class: `row ${kind}` }, term, el("dd", {}, figure));
}

/** What a guess gave away, by the measure that it was judged on. @param {Move} move */
function sayLoss(move) {
  if (move.dodge)
    return ngettext(
      "It left {count} code, where the safest guess leaves {fewest}",
      "It left {count} codes, where the safest guess leaves {fewest}",
      move.after,
      { fewest: move.dodge.safest_keeps },
    );
  if (move.chance === null)
    // Translators: the amount has decimals, such as 0.25.
    return _("It added {amount} guesses, on average", { amount: sayAmount(hundredths(move.loss)) });
  return _("Its chance of winning was {chance}, and the best was {best}", {
    chance: percent(move.chance),
    best: percent(move.best_chance),
  });
}

/** Only a certainty reads as 0% or 100%. @param {number} chance from 0 to 1 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 100 && chance < 1) return _("over {percent}", { percent: sayPercent(0.99) });
  return rounded === 0 && chance > 0
    ? _("under {percent}", { percent: sayPercent(0.01) })
    : sayPercent(chance);
}

/** From 100 down to the skill, guess by guess. @param {import("../lib/reviews.js").Review} review */
export function drawPoints({ moves, skill }) {
  // Translators: a heading: the guess with this number.
  const link = (turn) => el("a", { href: `#guess-${turn}` }, _("Guess {number}", { number: turn }));
  const lost = moves.flatMap((move, index) =>
    move.points_lost ? [row(link(index + 1), sayLoss(move), `− ${move.points_lost}`)] : [],
  );
  return [row(_("Perfect play"), "", "100"), ...lost, row(_("Skill"), "", String(skill), "sum")];
}

/** @param {import("../lib/reviews.js").Review} review */
export function drawLedger(review) {
  const [optimal, loss] = [review.optimal, review.loss].map(hundredths);
  // Luck takes up the rounding, so that the sum on the page is right.
  const luck = review.won ? optimal + loss - review.guesses * 100 : hundredths(review.luck);
  const start = review.proved ? _("Perfect play") : _("Strong play");
  const about = review.proved ? "" : "≈ ";
  const rows = [
    row(start, _("The guesses it needs on average"), about + sayAmount(optimal)),
    row(_("Choices"), review.skill_note, about + signed(loss)),
    row(_("Luck"), review.luck_note, about + signed(-luck)),
  ];
  const end = review.won
    ? row(_("Guesses taken"), "", String(review.guesses), "sum")
    : row(
        // Translators: labels the number of guesses that an unfinished game was likely to take.
        _("On course for"),
        _("The game ended after guess {number}", { number: review.guesses }),
        about + sayAmount(optimal + loss - luck),
        "sum",
      );
  return [...rows, end];
}
