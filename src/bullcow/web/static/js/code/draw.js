/** Codes and replies, as elements and in words. */

import { gameOf } from "../games/index.js";
import { el } from "../lib/dom.js";
import { _, labelled, phrases } from "../lib/i18n.js";

/** @typedef {import("../lib/types.js").Rules} Rules */
/** @typedef {import("../lib/types.js").Clue} Clue */

/** @param {string} symbol @param {Rules} rules */
export function drawSymbol(symbol, rules) {
  const look = rules.looks?.[symbol];
  const colour = look?.colour ?? (gameOf(rules).codes.coloured ? symbol : null);
  const face = look?.face ?? symbol;
  return el("span", { class: "symbol", "data-symbol": symbol, "data-colour": colour }, face);
}

/** @param {string} code @param {Rules} rules */
export const sayCode = (code, rules) =>
  gameOf(rules)
    .entries(code)
    .map((symbol) => gameOf(rules).say(symbol))
    .join(gameOf(rules).codes.coloured ? ", " : " ");

/** Tiles where they fit, and plain text otherwise. @param {string} code @param {Rules} rules */
export function drawCode(code, rules) {
  const symbols = gameOf(rules).entries(code);
  if (!gameOf(rules).fitsTiles || symbols.some((symbol) => symbol.length > 1)) {
    return el("span", { class: "code written" }, symbols.join(" "));
  }
  return el(
    "span",
    { class: "code", role: "img", "aria-label": sayCode(code, rules) },
    ...symbols.map((symbol) => drawSymbol(symbol, rules)),
  );
}

/** The outline of a code, with `mark` in every place. @param {Rules} rules @param {string} mark */
export function drawBlank(rules, mark) {
  const tiles = Array.from({ length: gameOf(rules).fitsTiles ? rules.length : 1 }, () =>
    el("span", { class: "symbol" }, mark),
  );
  const meaning = mark ? { role: "img", "aria-label": _("Hidden secret") } : {};
  return el("span", { class: "code masked", ...meaning }, ...tiles);
}

/** @param {import("../lib/types.js").Reply} reply @param {Rules} rules */
export function sayReply(reply, rules) {
  const game = gameOf(rules);
  return game.replies.say(reply, game);
}

/** @param {Clue} clue @param {Rules} rules */
export const sayClue = (clue, rules) =>
  labelled(sayCode(clue.guess, rules), phrases(sayReply(clue, rules), clue.win && _("cracked")));

/** @param {import("../lib/types.js").Reply} reply @param {Rules} rules */
export function drawReply(reply, rules) {
  const game = gameOf(rules);
  const drawn = game.replies.draw(reply, game);
  drawn.classList.add("reply");
  drawn.setAttribute("role", "img");
  drawn.setAttribute("aria-label", sayReply(reply, rules));
  return drawn;
}

/** A guess and its reply, as an item of an `ol.played`. @param {Clue} clue @param {Rules} rules */
export const clueRow = (clue, rules) =>
  el("li", {}, drawCode(clue.guess, rules), drawReply(clue, rules));

/** What the parts of a reply mean. @param {import("../games/index.js").Game} game */
export function drawLegend(game) {
  const keys = game.replies.legend(game).map((key) => el("span", {}, key.sample, key.meaning));
  return el("p", { class: "legend cluster centred" }, keys);
}
