/** A round's games: who has made how many guesses. It never holds a guess or a secret. */

import { el } from "../../lib/dom.js";
import { _, dotted, ngettext, pgettext } from "../../lib/i18n.js";
import { inGuesses, sayGuesses } from "../../lib/words.js";
import { nameOf } from "./tabs.js";

/** @typedef {import("../types.js").Game} Game */
/** @typedef {import("../types.js").Contestant} Contestant */

/** @param {Contestant & {struck?: boolean}} player @param {Game} game */
export function standing({ state, guess_count, ready, struck }, { status }) {
  if (struck) return _("struck out");
  // Translators: a student is choosing a secret. These states must be short.
  if (status === "waiting") return ready ? _("ready") : _("choosing");
  const endings = {
    cracked: `✓ ${inGuesses(guess_count)}`,
    exhausted: pgettext("of guesses", "out"),
    resigned: _("resigned"),
  };
  return endings[state] ?? sayGuesses(guess_count);
}

/** @param {Contestant} player @param {Game} game */
const drawPlayer = (player, game) =>
  el(
    "p",
    { class: `row wraps ${player.struck ? "resigned" : player.state}` },
    player.student === null
      ? el("span", { class: "who stand-in" }, _("Computer"))
      : el("span", { class: "who" }, nameOf(player)),
    el("span", { class: "standing" }, standing(player, game)),
  );

/** @param {Game} game */
const isOver = ({ status }) => status === "finished";

/** @param {Game} game */
function drawDuel(game) {
  const number = game.round;
  const score = game.players.map(({ wins }) => wins).join("–");
  const note = dotted(
    isOver(game) ? _("Game {number} over", { number }) : _("Game {number}", { number }),
    score,
  );
  const players = game.players.map((player) => drawPlayer(player, game));
  return el("li", {}, ...players, el("small", {}, note));
}

/** Those who have cracked it come first. @param {Game} game */
function drawChallenge(game) {
  const last = game.players.length + 1;
  return [...game.players]
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last))
    .map((player) => el("li", {}, drawPlayer(player, game)));
}

/**
 * @param {HTMLElement} element
 * @param {import("../types.js").Round} round
 * @param {number} [most] names to show
 */
export function drawProgress(element, round, most = Infinity) {
  const { mode, counts, ended } = round;
  const struck = new Set(round.struck_out.map(({ student }) => student));
  const marked = (player) => ({ ...player, struck: struck.has(player.student) });
  const all = round.games.map((game) => ({ ...game, players: game.players.map(marked) }));
  // While the round runs, a closed duel is one that somebody has left.
  const games = all.filter(({ closed }) => ended || !closed);
  const room = mode === "duel" ? most / 2 : most;
  // If there is no room for every duel, those still in play come first.
  if (games.length > room) games.sort((a, b) => isOver(a) - isOver(b));
  const cards = games.flatMap(mode === "duel" ? drawDuel : drawChallenge);
  const cracked = counts.reduce((sum, count) => sum + count, 0);
  const over = games.filter(isOver).length;
  const summary =
    mode === "duel"
      ? dotted(
          ngettext("{some} of {count} duel over", "{some} of {count} duels over", games.length, {
            some: over,
          }),
          ngettext("{count} secret cracked", "{count} secrets cracked", cracked),
        )
      : _("{some} of {all} have cracked it", { some: cracked, all: cracked + round.unfinished });
  const cut = cards.length > room && ngettext("{count} is shown", "{count} are shown", room);
  element.replaceChildren(
    el("p", { class: "muted" }, dotted(summary, cut)),
    el("ul", { class: "cards" }, ...cards.slice(0, room)),
  );
}
