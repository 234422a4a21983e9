/** One card for each guess of a review. */

import { drawCode, drawReply } from "../code/draw.js";
import { bar } from "../lib/bars.js";
import { el } from "../lib/dom.js";
import { _, dotted, ngettext, pgettext, sayNumber } from "../lib/i18n.js";
import { hundredths, percent, sayAmount } from "./ledger.js";

/** @typedef {import("../lib/reviews.js").Move} Move */

const VERDICTS = {
  best: pgettext("verdict on a guess", "Best"),
  good: pgettext("verdict on a guess", "Good"),
  loose: pgettext("verdict on a guess", "Loose"),
  costly: pgettext("verdict on a guess", "Costly"),
};

/** @param {string} label @param {...(Node | string)} value */
const fact = (label, ...value) => el("div", {}, el("dt", {}, label), el("dd", {}, ...value));

/** @param {number} cost in guesses; below zero, a saving @param {string} nothing */
function sayCost(cost, nothing) {
  const amount = hundredths(cost);
  if (amount === 0) return nothing;
  const values = { amount: sayAmount(amount) };
  // Translators: an amount of guesses, such as 0.25, that a choice or luck cost or saved.
  return amount > 0 ? _("cost {amount}", values) : _("saved {amount}", values);
}

/** What the verdict rests on: the worst case, the chance of winning, or the average. */
function measures(/** @type {Move} */ move) {
  if (move.dodge)
    return [
      fact(_("Replies"), sayNumber(move.dodge.reply_count)),
      // Translators: a short label: how many codes the safest guess would have left.
      fact(_("Safest keeps"), sayNumber(move.dodge.safest_keeps)),
    ];
  const about = move.chance_proved ? "" : "≈ ";
  if (move.chance !== null)
    return [
      fact(
        move.pressure === "rival" ? _("Duel chance") : _("Chance to win"),
        about + percent(move.chance),
      ),
      fact(_("Best possible"), about + percent(move.best_chance)),
    ];
  return [
    fact(
      _("Choice"),
      sayCost(move.hinted ? 0 : move.loss, move.verdict === "best" ? _("no cost") : _("tiny cost")),
    ),
    fact(_("Luck"), sayCost(-move.luck, pgettext("luck", "even"))),
  ];
}

/** The guess that does best by that measure, and its label. @param {Move} move */
function betterGuess({ dodge, best, best_chance_guess: likeliest, proved }) {
  if (dodge) return [_("Safest guess"), dodge.safest];
  if (likeliest) return [_("Best chance"), likeliest];
  // Translators: a label before a better guess.
  return [proved ? _("Best guess") : _("Stronger"), best];
}

/**
 * @param {Move} move
 * @param {number} turn from 1
 * @param {import("../lib/types.js").Rules} rules
 */
export function drawMove(move, turn, rules) {
  const head = el(
    "div",
    { class: "cluster move-head" },
    el("span", { class: "clue-number", "aria-hidden": true }, String(turn)),
    drawCode(move.guess, rules),
    drawReply(move, rules),
    el(
      "span",
      { class: `verdict ${move.verdict}` },
      VERDICTS[move.verdict],
      move.points_lost ? ` −${move.points_lost}` : "",
    ),
  );
  const facts = el(
    "dl",
    { class: "facts" },
    // Translators: a short label: how many secrets were possible before and after a guess.
    fact(_("Possible"), `${sayNumber(move.before)} → ${sayNumber(Math.max(move.after, 1))}`),
    ...measures(move),
  );
  const [better, code] = betterGuess(move);
  const seeClue = _("See clue {number}", { number: move.contradicts });
  const notes = [
    move.verdict !== "best" && el("span", { class: "cluster" }, better, drawCode(code, rules)),
    move.contradicts && el("a", { href: `#guess-${move.contradicts}` }, seeClue),
    move.hinted && el("span", {}, _("After a hint")),
    !move.proved && el("span", {}, _("Estimated")),
  ];
  return el(
    "li",
    { class: "card stack tight move", id: `guess-${turn}` },
    head,
    el("p", {}, move.comment),
    move.dodge ? drawDodge(move.dodge, rules) : "",
    facts,
    notes.some(Boolean) && el("p", { class: "row wraps move-notes" }, notes),
  );
}

const MOST_SHOWN = 5;

/**
 * The replies that the evasive maker chose among, as bars of the codes that each would keep.
 * @param {import("../lib/reviews.js").Dodge} dodge
 * @param {import("../lib/types.js").Rules} rules
 */
function drawDodge({ replies, reply_count: all }, rules) {
  if (all < 2) return "";
  const shown = replies.slice(0, MOST_SHOWN);
  const largest = Math.max(...shown.map(({ count }) => count));
  const rows = shown.map((reply, index) => {
    // Translators: marks the reply that was really given.
    const kept = el("span", {}, dotted(sayNumber(reply.count), index === 0 && _("given")));
    const part = el("span", { class: "part" }, bar(reply.count / largest), kept);
    return el("li", {}, drawReply(reply, rules), part);
  });
  const rest = all - shown.length;
  const more = ngettext(
    "and {count} more reply, none bigger",
    "and {count} more replies, none bigger",
    rest,
  );
  return el(
    "div",
    {},
    el("ul", { class: "dodge", "aria-label": _("Codes that each reply would keep") }, rows),
    rest && el("small", {}, more),
  );
}
