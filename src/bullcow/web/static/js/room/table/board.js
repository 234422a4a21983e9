/** One seat's guesses. Rows are only ever added, so the focus stays where it is. */

import { drawBlank, drawCode, drawReply, sayClue } from "../../code/draw.js";
import { gameOf } from "../../games/index.js";
import { button, el, hasChanged } from "../../lib/dom.js";
import { _, sentences } from "../../lib/i18n.js";

/** @typedef {import("../../lib/types.js").Clue} Clue */
/** @typedef {import("../play/outbox.js").Guess} Guess */
/**
 * @typedef {object} Taps
 * @property {(guess: string) => void} onPick a played guess was tapped
 * @property {(guess: Guess) => void} onTakeBack so was one that came back
 */

const FEWEST_OUTLINED = 6;
const MOST_OUTLINED = 12;

export class Board {
  /** @param {import("../../lib/types.js").Rules} rules @param {Taps | null} taps */
  constructor(rules, taps) {
    Object.assign(this, { rules, taps, rows: [], clues: [], drawn: false, spare: 0 });
    this.game = gameOf(rules);
    this.name = el("h3");
    this.presence = el("span", { class: "presence" });
    this.head = el("div", { class: "row board-head" }, this.name, this.presence);
    this.target = el("div", { class: "target", hidden: "" });
    this.list = el("ol", { class: "clues" });
    this.unsettled = el("div", { class: "clues unsettled" });

    this.outlines = el("div", { class: "clues unplayed", "aria-hidden": true });
    this.review = el("a", { class: "button quiet", hidden: "" }, _("Review"));
    const parts = [this.head, this.target, this.list, this.unsettled, this.outlines, this.review];
    this.element = el(
      "div",
      { class: "card board", "--length": Math.min(rules.length, 10) },
      parts,
    );
    this.element.classList.toggle("long", rules.length > 4);
    this.element.classList.toggle("coloured", this.game.codes.coloured);
    this.element.classList.toggle("marked", Boolean(this.game.replies.looks));
  }

  /**
   * @param {Clue[]} clues
   * @param {object} state
   * @param {boolean} state.playing more guesses are to come
   * @param {boolean} state.short outline a few rows, not one for every try
   * @param {boolean} state.pickable
   */
  show(clues, { playing, short, pickable }) {
    for (const clue of clues.slice(this.rows.length)) this.add(clue);
    this.clues = clues;
    this.drawn = true;
    if (this.taps) for (const row of this.rows) row.disabled = !(playing && pickable);
    const limit = this.rules.max_guesses;
    const outlined =
      !short && limit <= MOST_OUTLINED && this.game.guessesFitTiles
        ? limit
        : Math.max(Math.min(limit, FEWEST_OUTLINED), clues.length + 1);
    this.spare = playing ? outlined - clues.length : Number(clues.length === 0);
    if (!(playing && pickable)) this.showUnsettled([]);
    this.outline();
  }

  outline() {
    const length = Math.max(0, this.spare - this.unsettled.children.length);
    this.outlines.replaceChildren(
      ...Array.from({ length }, () => el("div", { class: "clue" }, drawBlank(this.rules, ""))),
    );
  }

  /** @param {Clue} clue */
  add(clue) {
    const parts = [drawCode(clue.guess, this.rules), drawReply(clue, this.rules)];
    const looks = this.game.replies.looks?.(clue);
    for (const part of parts) {
      for (const [place, piece] of [...part.children].entries()) {
        piece.style.setProperty("--place", String(place));
        if (looks) piece.dataset.look = looks[place];
      }
    }
    const row = this.taps
      ? button(
          {
            class: "clue",
            "aria-label": _("{clue}. Copy this guess", { clue: sayClue(clue, this.rules) }),
          },
          () => this.taps.onPick(clue.guess),
          ...parts,
        )
      : el("div", { class: "clue" }, ...parts);
    row.classList.toggle("won", clue.win);
    row.classList.toggle("fresh", this.drawn);
    this.rows.push(row);
    this.list.append(el("li", {}, row));
  }

  /**
   * Rows for the guesses that are on their way, or came back while the slots were in use.
   * @param {Guess[]} guesses
   * @returns {Element | undefined} the last, if they have changed
   */
  showUnsettled(guesses) {
    const facts = guesses.map(({ key, reason }) => key + reason);
    if (!hasChanged(this, facts)) return undefined;
    this.unsettled.replaceChildren(...guesses.map((guess) => this.drawUnsettled(guess)));
    this.outline();
    return this.unsettled.lastElementChild ?? undefined;
  }

  /** @param {Guess} guess */
  drawUnsettled(guess) {
    const code = drawCode(guess.move.code, this.rules);
    if (!guess.reason) {
      const dots = el("span", { class: "sending", role: "img", "aria-label": _("Sending") }, "•••");
      return el("div", { class: "clue pending" }, code, dots);
    }
    const why = el("small", {}, sentences(guess.reason, _("Tap to take it back.")));
    return button({ class: "clue returned" }, () => this.taps.onTakeBack(guess), code, why);
  }

  /** Mark the guesses that followed a hint. @param {{turn: number}[]} hints */
  markHints(hints) {
    for (const { turn } of hints) {
      const item = this.list.children[turn - 1];
      if (item?.children.length === 1) item.append(el("small", { class: "hinted" }, _("hint")));
    }
  }

  /** @param {number} index of the row that the coach points at, or -1 */
  pointAt(index) {
    for (const [at, row] of this.rows.entries()) row.classList.toggle("contradicted", at === index);
  }

  /** Cover or uncover the winning guess, which spells the secret. @param {boolean} veiled */
  veil(veiled) {
    const index = this.clues.findIndex((clue) => clue.win);
    const code = this.rows[index]?.firstElementChild;
    if (!code || code.classList.contains("masked") === veiled) return;
    const { guess } = this.clues[index];
    code.replaceWith(veiled ? drawBlank(this.rules, "•") : drawCode(guess, this.rules));
  }
}
