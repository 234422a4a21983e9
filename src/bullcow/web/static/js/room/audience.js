// @ts-check
/**
 * Who may be looking at the screen, and the view that is fit for them. `forPair` covers the whole
 * page, and `forGuests` the boards and the hint. What they leave out is not in hidden text either.
 */

import { load, save } from "../lib/storage.js";
import { mySeat } from "./status.js";

/** @typedef {import("../lib/types.js").View} View */

/** Names a moment of a duel: each guess makes a new one. @param {View} view */
const momentOf = ({ round, seats }) => `${round} ${seats[0].guess_count} ${seats[1].guess_count}`;

/** Note that the device has gone to the player whose turn it is. @param {View} view */
export const passDevice = (view) => save(`passed:${view.id}`, momentOf(view));

/** The seat that has the device. A player keeps it after their guess, until they pass it. */
function holderOf(/** @type {View} */ view) {
  if (view.status === "finished") return 0;
  if (view.turn === null) return view.seats.findIndex((seat) => !seat.ready);
  const { guess_count: guesses, state } = view.seats[1 - view.turn];
  const keeps = guesses > 0 && state === "playing" && load(`passed:${view.id}`) !== momentOf(view);
  return keeps ? 1 - view.turn : view.turn;
}

/** A duel for two who share a device: no secret until the round is over. @param {View} view */
export function forPair(view) {
  const over = view.status === "finished";
  if (over && view.round === view.rounds) save(`passed:${view.id}`, null);
  const seats = view.seats.map((seat) => (over ? seat : { ...seat, secret: null }));
  return { ...view, pair: true, you: holderOf(view), seats };
}

/** A view for a screen that is held out: no secret, guess or hint. @param {View} view */
export const forGuests = (view) => ({
  ...view,
  covered: true,
  secret: null,
  seats: view.seats.map((seat) => ({ ...seat, secret: null, clues: null, hints: null })),
});

/** Whether the viewer has seats to offer, and no guesses of their own to hide. @param {View} view */
export function isInviting(view) {
  if (view.you !== 0 || view.reserved || view.status === "finished") return false;
  if (view.mode === "duel") return view.seats.length === 1;
  return view.mode === "challenge" && view.seats[0].guess_count === 0;
}

/**
 * Whether the viewer's phone may be held out while they have a secret. It is still in the air
 * when their opponent joins, so that lasts until play starts.
 * @param {View} view
 */
export function guardsInvitation(view) {
  if (view.mode !== "duel") return isInviting(view) && mySeat(view)?.state === "maker";
  const invited = view.you === 0 && !view.reserved && !view.opponent && !view.pair;
  return invited && view.status === "waiting" && view.rounds === 1;
}
