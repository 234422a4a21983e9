// @ts-check
/** The reader's question about pasted clues, and the lines that it passed over. */

import { drawCode, drawLegend, drawReply, sayReply } from "../code/draw.js";
import { gameOf } from "../games/index.js";
import { announce, button, byId, el, fill } from "../lib/dom.js";
import { _, ngettext, pgettext } from "../lib/i18n.js";
import { replyForm } from "./reply-form.js";

/**
 * @typedef {import("../lib/types.js").Rules} Rules
 *
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} clues the whole text, with this answer in it
 * @property {Rules} [rules] of another game
 * @property {boolean} [is_likely] whether that game may be taken without asking
 * @property {import("../lib/types.js").Reply} [reply]
 *
 * @typedef {object} Question
 * @property {string} question
 * @property {Choice[]} choices
 * @property {string} [sentence] the person's own words
 * @property {number} [questions_left] this one included
 * @property {string} [guess] if the question is what it got
 * @property {string} [before_reply] the whole text, up to where an entered reply goes
 */

/**
 * @param {Question} asked
 * @param {Rules} rules
 * @param {number} answered how many questions about this text came before
 * @param {(choice: Choice) => void} onChoice
 */
export function showQuestion(asked, rules, answered, onChoice) {
  const { sentence, guess, choices } = asked;
  const total = answered + (asked.questions_left ?? 1);
  const others = choices.filter((choice) => !choice.reply);
  const offers = others.filter((choice) => !guess || choice !== others.at(-1));
  const draw = (/** @type {Choice} */ choice, look = "repair row wraps") =>
    button({ class: look }, () => onChoice(choice), choice.label);
  const box = byId("question");
  const hadFocus = box.contains(document.activeElement);
  const step = _("Question {number} of {all}", { number: answered + 1, all: total });
  box.replaceChildren(
    el("small", { class: "step" }, step),
    el("progress", { max: total, value: answered, "aria-hidden": true }),
    sentence ? el("blockquote", { dir: "auto" }, sentence) : "",
    el("h2", {}, asked.question),
    el(
      "div",
      { id: "choices", class: "repairs" },
      ...offers.map((choice) => draw(choice)),
      guess && drawPicker(asked, guess, rules, onChoice),
      ...others.slice(offers.length).map((choice) => draw(choice, "button quiet")),
    ),
  );
  box.hidden = box.inert = false;
  box.scrollIntoView({ block: "nearest" });
  if (hadFocus) box.focus({ preventScroll: true });
  announce(`${sentence ?? ""} ${asked.question}`);
}

/**
 * A button for each possible reply, or else the form in which one is entered.
 * @param {Question} asked @param {string} guess @param {Rules} rules
 * @param {(choice: Choice) => void} onChoice
 */
function drawPicker({ choices, before_reply: before }, guess, rules, onChoice) {
  const buttons = choices.flatMap((choice) => {
    if (!choice.reply) return [];
    const attributes = { class: "repair row wraps", "aria-label": sayReply(choice.reply, rules) };
    return button(attributes, () => onChoice(choice), drawReply(choice.reply, rules));
  });
  const game = gameOf(rules);
  if (buttons.length === 0) {
    const onSubmit = (/** @type {import("../lib/types.js").Clue} */ clue) =>
      onChoice({ label: "", clues: `${before}${clue.win ? "win" : game.replies.text(clue)}` });
    return replyForm({ guess }, rules, { action: pgettext("button", "Answer"), onSubmit });
  }
  return el(
    "div",
    { class: "stack tight" },
    el("p", { class: "big-code" }, drawCode(guess, rules)),
    drawLegend(game),
    el("div", { class: "reply-picker" }, ...buttons),
  );
}

/** The lines that were not read as clues. @param {{line: number, text: string}[]} lines */
export function showPassedOver(lines) {
  const box = byId("passed-over");
  const shown = lines.slice(0, 200).map(({ line, text }) => el("li", { value: line }, text));
  box.hidden = lines.length === 0;
  box.toggleAttribute("open", lines.length <= 3);
  const title = ngettext("Passed over {count} line", "Passed over {count} lines", lines.length);
  const rest = lines.length - shown.length;
  const more = rest && el("p", {}, ngettext("and {count} more", "and {count} more", rest));
  fill(box, el("summary", {}, title), el("ol", {}, shown), more);
}
