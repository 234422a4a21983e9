/** What to play next, and how sure that is. */

import { drawCode, sayCode } from "../code/draw.js";
import { button, el } from "../lib/dom.js";
import { _, asSentence, ngettext, sayNumber, sayPercent, withNodes } from "../lib/i18n.js";
import { sayCandidates } from "../lib/words.js";

/** @param {import("./answer.js").Answer} answer */
function outlook({ expected, worst }) {
  if (expected === null) return "";
  // With no worst case there is no whole plan, and the average is rough.
  if (worst === null)
    return _("Takes about {average} guesses on average, counting this one.", {
      average: sayNumber(expected, 1),
    });
  return _("Takes {average} guesses on average, {worst} at worst, counting this one.", {
    average: Number(expected.toFixed(2)),
    worst,
  });
}

/** A code in the person's own words, which its pegs only abbreviate. */
function drawNames(code, rules) {
  const hasWords = Object.values(rules.looks ?? {}).some(({ name, face }) => name !== face);
  return hasWords ? el("p", { class: "spelt", "aria-hidden": true }, sayCode(code, rules)) : "";
}

/** Rounding never makes a win look sure or hopeless. @param {import("./answer.js").Answer} answer */
function drawChance({ chance, worst, rules, clues, won }) {
  if (chance === null || won) return "";
  const left = rules.max_guesses - clues.length;
  if (left <= 0)
    return el("p", { class: "chance" }, _("No tries are left. This ignores the limit."));
  const shown = Math.min(Math.max(chance, 0.001), 0.999);
  const values = { percent: sayPercent(shown, 1) };
  let odds = _("{percent} chance to win", values);
  if (worst === null) odds = _("About {percent} chance to win", values);
  else if (chance === 0) odds = _("No chance to win");
  else if (chance === 1) odds = _("A sure win");
  else if (chance < shown) odds = _("Under {percent} chance to win", values);
  else if (chance > shown) odds = _("Over {percent} chance to win", values);
  const line =
    left === 1
      ? // Translators: odds is a whole phrase, such as "A sure win" or "40% chance to win".
        _("{odds} with the last try.")
      : ngettext("{odds} with the {count} try left.", "{odds} with the {count} tries left.", left);
  return el("p", { class: "chance" }, ...withNodes(line, { odds: el("strong", {}, odds) }));
}

/**
 * @param {import("./answer.js").Answer} answer with at least one candidate
 * @param {(guess: string) => void} onUse
 * @returns {(Node | string)[]}
 */
export function drawAdvice(answer, onUse) {
  const { rules, guess, count, proved } = answer;
  if (answer.won || count === 1) {
    return [
      el("h2", { class: "centred" }, answer.won ? _("Cracked") : _("Only one secret fits")),
      el("p", { class: "big-code" }, drawCode(answer.candidates[0], rules)),
      drawNames(answer.candidates[0], rules),
      answer.chance === 0 ? drawChance(answer) : "",
    ];
  }
  if (!guess) return [el("h2", {}, sayCandidates(count))];
  const [title, certainty] = proved
    ? [_("Best next guess"), el("span", { class: "badge tinted proved" }, _("Proved"))]
    : [_("Suggested guess"), el("span", { class: "badge" }, _("Estimate"))];
  const candidates = el("strong", {}, asSentence(sayCandidates(count)));
  return [
    el("div", { class: "row" }, el("h2", {}, title), certainty),
    el(
      "div",
      { class: `suggestion row wraps ${rules.length > 4 ? "long" : ""}` },
      drawCode(guess, rules),
      button({ class: "button primary" }, () => onUse(guess), _("Use it")),
    ),
    drawNames(guess, rules),
    drawChance(answer),
    el("p", { class: "note" }, candidates, " ", outlook(answer)),
    answer.why ? el("p", { class: "note" }, answer.why) : "",
    answer.tip ? el("p", { class: "note" }, answer.tip) : "",
  ];
}
