/** Hints in a solo game: asking for one, and offering it to be played. */

import { drawCode, sayCode } from "../../code/draw.js";
import { ENGINE } from "../../lib/api.js";
import { Asker } from "../../lib/asker.js";
import { announce, byId, fillOrHide, hasChanged } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { entryKind, mySeat } from "../status.js";

/** @typedef {import("../../lib/types.js").View} View */

export class Hints {
  /** @param {import("../session.js").Session} session */
  constructor(session) {
    Object.assign(this, { session, guess: null, waiting: "" });
    this.asker = new Asker((text) => this.wait(text));
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    const me = mySeat(view);
    const turn = view.mode === "solo" && entryKind(view) ? me.guess_count + 1 : null;
    // A player who has guessed meanwhile did not ask for a hint on the next turn.
    if (hasChanged(this, turn)) this.asker.cancel();
    const { guess = null, estimate } = me?.hints?.find((hint) => hint.turn === turn) ?? {};
    if (guess && guess !== this.guess) {
      byId("hint-code").replaceChildren(drawCode(guess, view.rules));
      announce(_("Hint: try {code}.", { code: sayCode(guess, view.rules) }));
    }
    if (!guess) byId("hint-code").replaceChildren();
    this.guess = guess;
    byId("hint").hidden = turn === null;
    byId("hint-offer").hidden = !guess;
    byId("hint-estimate").hidden = !estimate;
    fillOrHide(byId("hint-wait"), turn && !guess && this.waiting);
  }

  /** @param {string} text why the hint is not here yet, or nothing */
  wait(text) {
    if (text && text !== this.waiting) announce(text);
    this.waiting = text;
    this.show(this.view);
  }

  async ask() {
    if (!this.guess) {
      const move = { type: "hint", guess_count: mySeat(this.view).guess_count };
      const send = (options) => this.session.send(move, { ...ENGINE, ...options });
      const { error } = (await this.asker.ask(send)) ?? {};
      // If a guess got there first, the board shows it, and no hint is wanted any more.
      if (error && !["game_over", "stale_guess"].includes(error.problem.code)) throw error;
    }
    if (this.guess && document.activeElement === byId("hint")) byId("play-hint").focus();
  }
}
