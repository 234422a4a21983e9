// @ts-check
/** The end of a game: one card, which says where it stands. */

import { countDown, showEveryone } from "../../daily/everyone.js";
import { Asker } from "../../lib/asker.js";
import { localDay } from "../../lib/daily.js";
import { byId, fillOrHide, hasChanged } from "../../lib/dom.js";
import { loadGame } from "../../lib/games.js";
import { _, pgettext } from "../../lib/i18n.js";
import { hasReview } from "../../lib/reviews.js";
import { dayStreaks } from "../../lib/streak.js";
import { drawHistogram, showFigures } from "../../record/figures.js";
import { allResults, ruleSet, summarise } from "../../record/results.js";
import { drawScore, drawVerdict } from "./score.js";
import { resultText } from "./text.js";

/** @typedef {import("../../lib/types.js").View} View */
/** @typedef {import("../../lib/games.js").Result} Result */

const asker = new Asker();

/** A duel won by resignation has no column. @param {Result} result */
const markOf = ({ guesses, outcome }) => guesses ?? (outcome === "won" ? null : 0);

/** @param {[string, string | number][]} figures @param {string} caption @param {Node} chart */
function drawStanding(figures, caption, chart) {
  showFigures(byId("result-figures"), figures);
  byId("result-caption").textContent = caption;
  byId("result-histogram").replaceChildren(chart);
}

/** Among the player's own games with these rules. @param {View} view @param {Result} result */
function drawRecord(view, result) {
  const { key } = ruleSet(loadGame(view.id));
  const summary = summarise(allResults().filter(({ room }) => ruleSet(room).key === key));
  const days = dayStreaks();
  /** @type {[string, number][]} */
  const streaks = view.on_time
    ? [
        [_("Day streak"), days.current],
        [_("Best day streak"), days.best],
      ]
    : [
        [_("Win streak"), summary.streak],
        [_("Best win streak"), summary.bestStreak],
      ];
  drawStanding(
    [
      [pgettext("number of games", "Played"), summary.played],
      [_("Average"), summary.average],
      ...streaks,
    ],
    _("Your guesses with these rules"),
    drawHistogram(summary, markOf(result)),
  );
}

/** Whether a seat is in a challenge's figures. @param {import("../../lib/types.js").Seat} seat */
const takesPart = ({ state, struck_out, sitting_out }) =>
  state !== "maker" && !struck_out && !(sitting_out && state === "playing");

/** The breakers of a challenge who have no more guesses to make. @param {View} view */
const doneIn = ({ seats, status }) =>
  seats.filter((seat) => takesPart(seat) && (seat.state !== "playing" || status === "finished"));

/** Among the class, which had the same secret. @param {View} view */
function drawClass(view) {
  const guessesOf = ({ state, guess_count: count }) => (state === "cracked" ? count : null);
  const summary = summarise(
    doneIn(view)
      .map(guessesOf)
      .map((guesses) => ({ guesses, outcome: guesses ? "won" : "lost" })),
  );
  const me = view.seats[view.you];
  const players = view.seats.filter(takesPart).length;
  drawStanding(
    [
      [_("Your place"), me.rank ?? "–"],
      // Translators: labels how many of the class found the secret.
      [_("Cracked it"), _("{some} of {all}", { some: summary.won, all: players })],
      [_("Class average"), summary.average],
    ],
    _("Guesses that the class took"),
    drawHistogram(summary, takesPart(me) ? (guessesOf(me) ?? 0) : null),
  );
}

/** What a daily puzzle does not count for, if anything. @param {View} view */
function exclusions({ on_time, counted }) {
  if (!on_time)
    return _(
      "This was finished after its day, so it is not in your streak or in that day’s figures.",
    );
  return counted === false
    ? _(
        "This is not in everyone’s figures, because they already have as many results from your network as they take.",
      )
    : "";
}

/** @param {View} view @param {Result} result */
function drawDaily(view, result) {
  const marked = exclusions(view) ? null : markOf(result);
  fillOrHide(byId("result-counts"), exclusions(view));
  const drawNext = () => {
    showEveryone(byId("result-everyone"), view.rules.game, view.daily, marked);
    byId("result-next").hidden = view.daily !== localDay();
    byId("result-today").hidden = view.daily === localDay();
  };
  drawNext();
  countDown(byId("result-clock"), drawNext);
}

/**
 * What the viewer's game is set beside, or null while it is not over.
 * @param {View} view @param {Result | undefined} result
 */
function cardFor(view, result) {
  const me = view.seats[view.you];
  if (!me || me.state === "maker") return null;
  if (view.status !== "finished" && (view.mode === "duel" || me.state === "playing")) return null;
  if (view.mode === "duel" && (view.pair || view.reserved))
    return view.seats.length > 1 ? "score" : null;
  if (view.reserved) return "class";
  return result ? "record" : null;
}

/**
 * A result to paste takes over from the room's own Share button, so that there is only one.
 * @param {View} view @param {string} text the result, if there is one
 */
function offerSharing(view, text) {
  byId("share").hidden = Boolean(text) || view.reserved;
  byId("share-result").hidden = byId("shared-result").hidden = !text;
  // Other games have Play again or Rematch as their first button.
  const first = Boolean(view.daily) || view.mode === "challenge";
  byId("share-result").classList.toggle("primary", first);
  Object.assign(byId("result-text"), { value: text, rows: text.split("\n").length + 2 });
}

/**
 * Show the result of the viewer's game, if it has one, or offer a visitor today's puzzle.
 * Call it after `recordView`.
 * @param {View} view the round on show
 * @param {{token: string | null, link: string}} room
 */
export function showResult(view, { token, link }) {
  const visiting = view.you === null && (view.status === "finished" || Boolean(view.daily));
  byId("result-offer").hidden = !visiting || view.reserved;
  const result = loadGame(view.id).results?.[view.round];
  const card = cardFor(view, result);
  byId("result").hidden = !card;
  const shareable = card === "record" && view.seats[view.you].guess_count > 0;
  offerSharing(view, shareable ? resultText(view, link) : "");

  // A whole class finishes at once, so a student's review is made only if they open it.
  const reviewed = (seat) => !view.reserved && hasReview(view, seat);
  const progress =
    card === "class"
      ? [doneIn(view).length, view.seats.filter(takesPart).length, view.seats[view.you].rank]
      : reviewed(view.you);
  if (!hasChanged(byId("result"), card, view.you, view.round, progress)) return;
  const asking = { token, signal: asker.cancel() };
  if (!card) return;
  const verdictOn = (seat) => (reviewed(seat) ? drawVerdict(view, seat, asking) : "");
  fillOrHide(byId("result-review"), card === "record" && verdictOn(view.you));
  fillOrHide(byId("result-score"), card === "score" && drawScore(view, verdictOn));
  byId("result-standing").hidden = card === "score";
  byId("result-record").hidden = card !== "record";
  byId("result-daily").hidden = !view.daily;
  if (card === "class") drawClass(view);
  if (card === "record") drawRecord(view, result);
  if (view.daily) drawDaily(view, result);
}
