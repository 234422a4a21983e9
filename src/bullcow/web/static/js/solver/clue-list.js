/** The clues as the solver understood them. */

import { drawCode, drawReply } from "../code/draw.js";
import { gameOf } from "../games/index.js";
import { button, el } from "../lib/dom.js";
import { _, pgettext } from "../lib/i18n.js";

/** @typedef {import("../lib/types.js").Rules} Rules */
/** @typedef {import("../lib/types.js").Clue} Clue */

/** A reply, which for a win may have no numbers. @param {Clue} clue @param {Rules} rules */
export const drawOutcome = (clue, rules) =>
  clue.win && !gameOf(rules).replies.showsWin
    ? el("span", { class: "reply total" }, pgettext("a reply", "win"))
    : drawReply(clue, rules);

/**
 * @param {HTMLElement} list
 * @param {Clue[]} clues
 * @param {Rules} rules
 * @param {object} options
 * @param {number[]} [options.conflict] clue numbers to highlight
 * @param {(index: number) => void} options.onEdit
 * @param {(index: number) => void} [options.onRemove]
 */
export function showClues(list, clues, rules, { conflict = [], onEdit, onRemove }) {
  const row = (clue, index) => {
    const number = index + 1;
    const suspect = conflict.includes(number);
    const action = (label, act, face) =>
      button({ class: "button quiet", "aria-label": label }, () => act(index), face);
    return el(
      "li",
      { class: suspect ? "conflict" : null },
      el("span", { class: "clue-number" }, String(number)),
      suspect ? el("span", { class: "visually-hidden" }, _("In conflict:")) : "",
      drawCode(clue.guess, rules),
      drawOutcome(clue, rules),
      action(_("Edit clue {number}", { number }), onEdit, _("Edit")),
      onRemove ? action(_("Remove clue {number}", { number }), onRemove, "✕") : "",
    );
  };
  const focused = list.contains(document.activeElement);
  list.hidden = clues.length === 0;
  list.classList.toggle("long", rules.length > 4);
  list.replaceChildren(...clues.map(row));
  if (focused) list.focus({ preventScroll: true });
}
