// @ts-check
/** The list of past games: every result, and every game that ended without one. */

import { el } from "../lib/dom.js";
import { allGames } from "../lib/games.js";
import { _, dotted, pgettext, sayDate } from "../lib/i18n.js";
import { reviewPath } from "../lib/reviews.js";
import { sayStanding, titleOf } from "../lib/standing.js";
import { inGuesses, sayHelp } from "../lib/words.js";
import { allResults, ruleSet } from "./results.js";

/** @typedef {Partial<import("./results.js").Entry> & {room: Room}} Line */
/** @typedef {import("./results.js").Entry["room"]} Room */

const OUTCOMES = {
  won: pgettext("one game's result", "Won"),
  lost: pgettext("one game's result", "Lost"),
  drawn: pgettext("one game's result", "Drawn"),
};

/** @param {number} time */
function sayWhen(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return sayDate(date, { year });
}

/** Newest first. Games that the home page lists as in play are left to it. @returns {Line[]} */
export function pastGames() {
  const unscored = allGames()
    .filter(({ standing, open, gone }) => standing && !gone && (standing.over || !open))
    .filter(({ results }) => Object.keys(results ?? {}).length === 0)
    .map((room) => ({ room, at: room.seen ?? 0 }));
  return [...allResults().reverse(), ...unscored].sort((a, b) => b.at - a.at);
}

/** @param {Line} line */
function sayOutcome({ room, outcome, resigned }) {
  if (outcome) return resigned ? _("Resigned") : OUTCOMES[outcome];
  if (!room.standing?.over) return pgettext("one game's result", "Hidden");
  return room.standing.state === "hosted"
    ? pgettext("one game's result", "Hosted")
    : pgettext("one game's result", "Played");
}

/** @param {Line} result */
export const reviewable = ({ room, blank }) => !room.gone && !blank && room.seat !== undefined;

/** @param {Line} result */
export function drawPastGame(result) {
  const { room, round = 1, outcome, guesses, at, hints, coached, skill, late, resigned } = result;
  const title = room.daily ? titleOf(room, _("daily")) : titleOf(room);
  const facts = [
    room.daily
      ? _("puzzle of {date}", { date: sayWhen(Date.parse(`${room.daily}T12:00`)) })
      : at && sayWhen(at),
    round > 1 && _("round {number}", { number: round }),
    (room.archive || late) && _("archive"),
    sayHelp(hints, coached),
    typeof skill === "number" && !resigned && _("skill {skill}", { skill }),
    !outcome && room.standing?.state !== "hosted" && sayStanding(room.standing),
    room.gone && _("no longer on this server"),
  ];
  const notes = [room.rules && ruleSet(room).detail, dotted(...facts)];
  const parts = [
    el("b", { class: outcome }, sayOutcome(result), guesses && el("small", {}, inGuesses(guesses))),
    el("span", {}, title, ...notes.filter(Boolean).map((note) => el("small", {}, note))),
  ];
  if (room.gone) return el("li", {}, el("div", {}, ...parts));
  const [href, label] =
    outcome && reviewable(result)
      ? [reviewPath(room.id, room.seat, round), _("Review")]
      : [`/r/${room.id}`, pgettext("button", "Open")];
  return el("li", {}, el("a", { href }, ...parts, el("span", { class: "go" }, label)));
}
