// @ts-check
/** What a reply means: a legend above the board, and a worked example for a first game. */

import { drawCode, drawLegend, drawReply } from "../../code/draw.js";
import { gameOf } from "../../games/index.js";
import { byId, el } from "../../lib/dom.js";
import { _, pgettext } from "../../lib/i18n.js";
import { load, save } from "../../lib/storage.js";
import { entryKind, mySeat } from "../status.js";

/** @typedef {import("../../lib/types.js").View} View */

/** @param {import("../../games/index.js").Game} game with its usual size */
function drawExample(game) {
  const { rules, codes, replies } = game;
  const { secret, guess } = codes.example;
  const working = replies.working(game.entries(secret), game.entries(guess), game);
  const reply = drawReply(game.score(secret, guess), rules);
  return [
    el(
      "div",
      { class: "worked" },
      el("span", {}, _("Secret")),
      drawCode(secret, rules),
      el("span", {}, pgettext("noun", "Guess")),
      drawCode(guess, rules),
      reply,
    ),
    el("ul", {}, ...working.map((line) => el("li", {}, line))),
    el("p", { class: "muted" }, replies.explain(game)),
  ];
}

export class Explainer {
  constructor() {
    /** Which kinds of code and reply the example is of. */
    this.topic = "";
    /** The number of guesses when it was opened. The next guess closes it. */
    this.openedAt = -1;
    this.guesses = 0;
    byId("explain").addEventListener("click", () => this.toggle(byId("explainer").hidden === true));
    byId("explained").addEventListener("click", () => this.toggle(false));
  }

  /** @param {boolean} open */
  toggle(open) {
    if (byId("explainer").contains(document.activeElement)) byId("headline").focus();
    this.openedAt = open ? this.guesses : -1;
    byId("explainer").hidden = !open;
    byId("explain").setAttribute("aria-expanded", String(open));
    if (!open) save("explained", [...new Set([...load("explained", []), this.topic])]);
  }

  /** @param {View} view @param {boolean} hasBoards */
  show(view, hasBoards) {
    const game = gameOf({ game: view.rules.game, replies: view.rules.replies });
    const guessing = entryKind(view) === "guess";
    const own = view.pair ? view.seats : [mySeat(view)];
    this.guesses = own.reduce((sum, seat) => sum + (seat?.guess_count ?? 0), 0);
    byId("tools").hidden = !hasBoards;
    if (this.openedAt >= 0 && (this.guesses > this.openedAt || view.status === "finished"))
      this.toggle(false);
    if (this.topic || !hasBoards) return;
    this.topic = `${game.codes.name} ${game.replies.name}`;
    byId("tools").prepend(drawLegend(game));
    byId("example").append(...drawExample(game));
    const known = load("explained", /** @type {string[]} */ ([])).includes(this.topic);
    if (guessing && this.guesses === 0 && !known) this.toggle(true);
  }
}
