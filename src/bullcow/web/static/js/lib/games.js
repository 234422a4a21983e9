/** The seats that this browser holds, and how its games ended. One storage key a room. */

import { createRoom } from "./api.js";
import { standingOf } from "./standing.js";
import { entries, load, save } from "./storage.js";
import { goTo } from "./tap.js";

/**
 * @typedef {object} Result
 * @property {"won" | "lost" | "drawn"} outcome
 * @property {number | null} guesses null unless the secret was cracked
 * @property {number} [at] when it ended
 * @property {number} [offset] the minutes by which this device's clock was ahead of UTC then
 * @property {boolean} [late] a daily puzzle that ended after its day
 * @property {boolean} [resigned] absent in results that earlier releases kept
 * @property {number} [hints]
 * @property {boolean} [coached]
 * @property {boolean} [blank] no guess was made, so there is no review
 * @property {number | null} [skill] from the review; null where that gives none
 *
 * @typedef {object} Game
 * @property {string} [token]
 * @property {number} [seat]
 * @property {boolean} [open] it belongs in the home page's list
 * @property {number | null} [hidden] the version at which it was taken off that list
 * @property {boolean} [settled] nothing in it can change, so the server need not be asked again
 * @property {boolean} [gone] the server no longer has it
 * @property {boolean} [unseen] it ended while the player was away, and they have not looked
 * @property {import("./standing.js").Standing} [standing]
 * @property {string | null} [rival] the name of the other duellist, or "" if they gave none
 * @property {string | null} [opponent] the computer's level
 * @property {boolean} [pair] two players on this device
 * @property {boolean} [coached] the coach has had a clue to go on
 * @property {string} [game]
 * @property {import("./types.js").Rules} [rules]
 * @property {string} [mode]
 * @property {string | null} [maker]
 * @property {boolean} [archive] a daily puzzle played after its day
 * @property {string | null} [daily] the date, if it is a daily puzzle
 * @property {string | null} [class] the id of the class that it belongs to
 * @property {number} [seen] when it was last opened
 * @property {Record<number, Result>} [results] by round
 */

/** How long two on one device are taken to be between rounds, and not done. */
const BETWEEN_ROUNDS = 86_400_000;

/** The English titles that the first two releases stored, in browsers and in record files. */
const OLD_TITLE =
  / · (?:(solo|challenge)|duel(?: with (?:Computer \((easy|medium|hard|best)\)|(Player \d)|(.+)))?|(two on one device)|(evasive) maker|(daily) puzzle .+)$/;

/** A game with the facts that its old title held, in place of the title. @returns {Game} */
function upgraded({ title, ...game }) {
  const found = OLD_TITLE.exec(title ?? "");
  if (!found) return game;
  const [, mode, opponent, unnamed, rival, pair, maker, daily] = found;
  const facts = { opponent, rival: unnamed ? "" : rival, pair: Boolean(pair), maker };
  return { mode: mode ?? (maker || daily ? "solo" : "duel"), ...facts, ...game };
}

/** @param {string} id */
export const loadGame = (id) => upgraded(load(`game:${id}`, {}));

/** @param {string} id @param {Game} changes */
export const updateGame = (id, changes) => save(`game:${id}`, { ...loadGame(id), ...changes });

/** Newest first. @returns {(Game & {id: string})[]} */
export function allGames() {
  return entries("game:")
    .map(([id, game]) => ({ ...upgraded(game), id }))
    .sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));
}

/**
 * Create a room and go to it.
 * @param {object} settings the body of POST /api/rooms
 * @param {(reason: string) => void} [onWait] told why there is no answer yet
 */
export async function startGame(settings, onWait) {
  const name = load("name", "") || undefined;
  const { id, seat, token } = await createRoom({ ...settings, name }, onWait);
  const puzzle = { game: settings.rules.game, daily: settings.daily, archive: settings.archive };
  await enterGame(id, { token, seat, ...puzzle });
}

/** Keep a new seat, and go to its room. @param {string} id @param {Game} game */
export function enterGame(id, game) {
  const kept = updateGame(id, { ...game, open: true, seen: Date.now() });
  return goTo(kept ? `/r/${id}` : `/r/${id}#seat=${game.token}`);
}

/**
 * How the round ended for a seat, or null if it has not or does not count.
 * @param {import("./types.js").View} view
 * @param {number} index
 * @returns {Result | null}
 */
function resultOf(view, index) {
  const seat = view.seats[index];
  const guesses = seat.state === "cracked" ? seat.guess_count : null;
  if (view.mode !== "duel") {
    if (seat.state === "playing" || seat.state === "maker") return null;
    return { outcome: guesses ? "won" : "lost", guesses };
  }
  if (view.status !== "finished") return null;
  if (view.winner !== null) return { outcome: view.winner === index ? "won" : "lost", guesses };
  return ["cracked", "exhausted"].includes(view.ending) ? { outcome: "drawn", guesses } : null;
}

/** Add to what is known of one round. @param {string} id @param {number} round */
export function updateResult(id, round, /** @type {Partial<Result>} */ changes) {
  const { results = {} } = loadGame(id);
  updateGame(id, { results: { ...results, [round]: { ...results[round], ...changes } } });
}

/**
 * Note where a game stands.
 * @param {import("./types.js").View} view
 * @param {number} seat
 * @param {boolean} [away] the player is not looking at it
 */
export function recordView(view, seat, away = false) {
  const { id, round, rules, mode, maker, opponent, daily, archive } = view;
  const rival = mode === "duel" && !view.pair && !opponent ? view.seats[1 - seat] : undefined;
  const kept = loadGame(id);
  const standing = standingOf(view, seat);
  const seen = away ? kept.seen : Date.now();
  const resting = view.pair && Date.now() - (seen ?? 0) < BETWEEN_ROUNDS;
  const live = !standing.over || Boolean(standing.rematch || resting);
  const wasInPlay = kept.open && !kept.standing?.over && !kept.results?.[round];
  const others = mode !== "solo" && !view.pair;
  const unseen = away && others && standing.over && Boolean(kept.unseen || wasInPlay);
  updateGame(id, {
    seat: view.pair ? 0 : seat,
    game: rules.game,
    ...{ rules, mode, maker, opponent, daily, archive, standing, unseen, seen },
    open: (live || unseen) && kept.hidden !== view.version,
    settled: !live && (mode !== "duel" || view.closed),
    pair: view.pair,
    rival: rival && (rival.named ? (rival.typedName ?? rival.name) : ""),
  });
  const result = !view.pair && resultOf(view, seat);
  if (!result) return;
  const { hints, coached, state, guess_count: count } = view.seats[seat];
  const earlier = kept.results?.[round];
  updateResult(id, round, {
    ...result,
    at: earlier ? (earlier.at ?? kept.seen) : Date.now(),
    offset: earlier || away ? earlier?.offset : -new Date().getTimezoneOffset(),
    late: view.on_time === false || undefined,
    resigned: state === "resigned",
    // A list of rooms leaves the hints out.
    hints: hints?.length ?? earlier?.hints,
    coached,
    blank: count === 0,
  });
}
