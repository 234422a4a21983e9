/** The review page: fetches one seat's review, and lays it out. */

import { getView, persist } from "../lib/api.js";
import "../lib/copy.js";
import { announce, byId, el } from "../lib/dom.js";
import { loadGame } from "../lib/games.js";
import { _, dotted } from "../lib/i18n.js";
import { isPair } from "../lib/pair.js";
import { fetchReview, hasReview, reviewPath } from "../lib/reviews.js";
import { sayHelp } from "../lib/words.js";
import { withNames } from "../room/session.js";
import { endingOf } from "../room/status.js";
import { drawChart } from "./chart.js";
import { drawLedger, drawPoints } from "./ledger.js";
import { drawMove } from "./moves.js";

/** @typedef {import("../lib/types.js").View} View */

const { room: id } = byId("review").dataset;

/** A whole number from the address, if it is there. @param {string} name */
function asked(name) {
  const value = new URLSearchParams(location.search).get(name);
  return /^\d+$/.test(value) ? Number(value) : null;
}

/** @param {string} headline @param {string} detail */
function say(headline, detail) {
  if (detail !== byId("summary").textContent) announce(`${headline}. ${detail}`);
  byId("headline").textContent = headline;
  byId("summary").textContent = detail;
}

/** @param {View} view @param {number} shown */
function drawSeats(view, shown) {
  const seats = [...view.seats.keys()].filter((index) => hasReview(view, index));
  const link = (index) =>
    el(
      "a",
      { href: reviewPath(id, index, view.round), "aria-current": index === shown ? "page" : null },
      index === view.you ? _("You") : view.seats[index].name,
    );
  byId("seats").replaceChildren(...seats.map(link));
  byId("seats").hidden = seats.every((index) => index === shown);
  byId("seats").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** @param {import("../lib/reviews.js").Review} review @param {View} view */
function drawReview(review, view) {
  const { moves, rules, seat } = review;
  const { name, hints, coached } = view.seats[seat];
  const whose = seat === view.you ? _("Your game") : _("{name}’s game", { name });
  say(dotted(whose, sayHelp(hints?.length, coached)), review.summary);
  const { headline, detail = "" } = endingOf(view, seat);
  const score =
    review.skill === null ? _("No score") : _("Skill {skill} of 100", { skill: review.skill });
  byId("ending").replaceChildren(
    el("div", {}, el("b", {}, headline), detail),
    el("div", {}, el("b", {}, score), review.headline),
  );
  byId("ending").hidden = false;
  byId("points-part").hidden = review.skill === null || review.skill === 100;
  byId("points").replaceChildren(...drawPoints(review));
  byId("dodging").hidden = !review.evasive;
  byId("ledger-part").hidden = review.evasive;
  byId("ledger").replaceChildren(...drawLedger(review));
  byId("estimate").hidden = review.proved;
  byId("digits-only").hidden = rules.allowed_guesses !== "loose";
  byId("chart").replaceChildren(drawChart(moves));
  byId("moves").replaceChildren(...moves.map((move, index) => drawMove(move, index + 1, rules)));
  byId("share").addEventListener("click", () => openShare(view, seat));
  byId("share").hidden = false;
  byId("findings").hidden = false;
}

/** Show the review's link, and who can open it. @param {View} view @param {number} seat */
async function openShare(view, seat) {
  byId("review-link").value = byId("review").dataset.origin + reviewPath(view.id, seat, view.round);
  // What a visitor would see is the surest test of whether the link works for them.
  const visitor = await getView(view.id, null, view.round).catch(() => ({ ...view, you: null }));
  byId("not-yet").hidden = hasReview(visitor, seat);
  byId("not-yet").textContent = view.daily
    ? _("Others cannot open this until the puzzle’s day is over everywhere.")
    : _("Until the challenge is closed, only those who know the secret can open this.");
  byId("share-dialog").showModal();
}

/** @param {string | null} token */
async function show(token) {
  const onWait = (reason) => say(_("Looking at every guess"), reason);
  const round = asked("round");
  try {
    const view = await persist(`/rooms/${id}${round ? `?round=${round}` : ""}`, { token, onWait });
    // A game that came in a record file has its seat, though not its token.
    const { seat: kept, pair } = loadGame(id);
    if (view.you === null && view.seats[kept] && view.status === "finished") view.you = kept;
    byId("offer").hidden = view.you !== null;
    view.seats = withNames(view).seats;
    // Two on one device hold both seats, so neither is “you”.
    if (pair || isPair(token)) view.you = null;
    const seats = [view.you, ...view.seats.keys()];
    const seat = asked("seat") ?? seats.find((index) => hasReview(view, index)) ?? view.you ?? 0;
    const kind = view.reserved
      ? _("Review of game {number}", { number: view.round })
      : _("Review of round {number}", { number: view.round });
    if (view.rounds > 1) byId("kind").textContent = kind;
    drawSeats(view, seat);
    drawReview(await fetchReview(id, seat, view.round, { token, onWait }), view);
  } catch (error) {
    if (error.status === undefined) throw error;
    if (error.unseated && token) return show(null);
    say(error.status === 409 ? _("No review yet") : _("No review"), error.message);
    byId("retry").hidden = !error.worthWaiting && error.status !== 409;
  }
}

byId("retry").addEventListener("click", () => location.reload());
show(loadGame(id).token ?? null);
