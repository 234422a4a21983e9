/** Tapping in a clue, new or old: first the guess, then its reply. */

import { CodeEntry } from "../code/entry.js";
import { button, el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { replyForm } from "./reply-form.js";

/** @typedef {import("../lib/types.js").Clue} Clue */

export class ClueEditor {
  /**
   * @param {HTMLElement} element
   * @param {(clue: Clue, index: number | null) => void} onClue the index is null for a new clue
   */
  constructor(element, onClue) {
    this.element = element;
    this.onClue = onClue;
    /** The clue being changed. @type {number | null} */
    this.index = null;
  }

  /** Wait for a new clue. @param {import("../lib/types.js").Rules} [rules] */
  reset(rules = this.rules) {
    this.rules = rules;
    this.index = null;
    this.askGuess({});
  }

  /** Go to the reply of a clue, or of a new guess. @param {Partial<Clue>} clue */
  open(clue, index = null) {
    this.index = index;
    this.askReply(clue);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Partial<Clue>} clue @returns {CodeEntry} */
  askGuess(clue) {
    const entry = new CodeEntry({
      rules: this.rules,
      kind: "guess",
      notes: false,
      action: _("Next"),
      onSubmit: async (guess) => this.askReply({ ...clue, guess }),
    });
    entry.prompt(_("Enter the guess, then its reply."));
    this.show(entry.element);
    if (clue.guess) entry.fill(clue.guess);
    return entry;
  }

  /** @param {Partial<Clue>} clue */
  askReply(clue) {
    const form = replyForm(clue, this.rules, {
      action: this.index === null ? _("Add clue") : _("Save clue"),
      extra: button({ class: "button" }, () => this.askGuess(clue), _("Change guess")),
      onSubmit: (finished) => {
        const { index } = this;
        this.close();
        this.onClue(finished, index);
      },
    });
    this.show(form);
    form.querySelector("input:checked, input[type=text]").focus({ preventScroll: true });
  }

  close() {
    this.index = null;
    this.askGuess({}).focus();
  }

  /** @param {HTMLElement} step */
  show(step) {
    this.element.replaceChildren(step);
    if (this.index === null) return;
    const cancel = button({ class: "button quiet" }, () => this.close(), _("Cancel"));
    const heading = el("h2", {}, _("Clue {number}", { number: this.index + 1 }));
    this.element.prepend(el("div", { class: "row" }, heading, cancel));
  }
}
