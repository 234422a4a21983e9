/** This browser's open games, and its record in brief. */

import { button, byId, el, fill } from "../lib/dom.js";
import { allGames, updateGame } from "../lib/games.js";
import { _, dotted, pgettext } from "../lib/i18n.js";
import { refreshGames } from "../lib/refresh.js";
import { awaitsPlayer, sayStanding, titleOf } from "../lib/standing.js";
import { offerUndo } from "../lib/undo.js";
import { showFigures } from "../record/figures.js";
import { allResults, summarise } from "../record/results.js";

/** The latest views, by room id. @type {Map<string, import("../lib/types.js").View>} */
let views = new Map();
/** So that the ways to start a game stay in reach. */
const FIRST_SHOWN = 3;
let showingAll = false;

/** Whether a game has a move or some news for the player. @param {import("../lib/games.js").Game} game */
const wantsAttention = ({ standing, unseen }) => Boolean(unseen) || awaitsPlayer(standing);

/** @param {import("../lib/games.js").Game} game */
function sayState({ standing, unseen }) {
  const offer = { theirs: _("They want a rematch"), mine: _("Rematch offered") }[standing?.rematch];
  return dotted((unseen || !offer) && sayStanding(standing), offer);
}

/** A hidden game comes back when something happens in it. */
function hide(id, title) {
  const change = (changes) => {
    updateGame(id, changes);
    drawOpenGames();
  };
  change({ open: false, hidden: views.get(id)?.version });
  offerUndo(_("{game} is hidden.", { game: title }), () => change({ open: true, hidden: null }));
}

/** @param {import("../lib/games.js").Game & {id: string}} game */
function drawOpenGame(game) {
  const title = titleOf(game);
  const label = { class: "button quiet", "aria-label": _("Hide {game}", { game: title }) };
  return el(
    "li",
    { class: wantsAttention(game) ? "yours" : null },
    el("a", { href: `/r/${game.id}` }, title, el("small", {}, sayState(game))),
    button(label, () => hide(game.id, title), _("Hide")),
  );
}

function drawOpenGames() {
  const games = allGames()
    .filter((game) => game.open && game.token)
    .sort((a, b) => Number(wantsAttention(b)) - Number(wantsAttention(a)));
  const shown = showingAll ? games : games.slice(0, FIRST_SHOWN);
  byId("open-games").hidden = games.length === 0;
  byId("all-games").hidden = shown.length === games.length;
  byId("all-games").textContent = _("Show all {number}", { number: games.length });
  fill(byId("open-games").querySelector("ul"), shown.map(drawOpenGame));
}

byId("all-games").addEventListener("click", () => {
  showingAll = true;
  drawOpenGames();
  byId("open-games").querySelectorAll("a")[FIRST_SHOWN].focus();
});

function drawRecord() {
  const { played, won, drawn, lost } = summarise(allResults());
  byId("record").hidden = played === 0;
  showFigures(byId("record").querySelector("dl"), [
    [pgettext("number of games", "Played"), played],
    [pgettext("number of games", "Won"), won],
    [pgettext("number of games", "Drawn"), drawn],
    [pgettext("number of games", "Lost"), lost],
  ]);
}

export async function showMyGames() {
  drawOpenGames();
  drawRecord();
  views = await refreshGames();
  drawOpenGames();
  drawRecord();
}
