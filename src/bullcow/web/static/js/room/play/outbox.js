// @ts-check
/**
 * Tracks each guess from the tap to the server's answer, through cuts, reloads and other devices.
 *
 * A guess is stored before it is sent, with its key and the number of guesses that its seat had
 * made. The key makes a repeat harmless, and the number lets only one guess fill that turn. So it
 * can be sent again at any time, and any view tells whether it was played.
 */

import { gameOf } from "../../games/index.js";
import { ApiError, newToken } from "../../lib/api.js";
import { _ } from "../../lib/i18n.js";
import { keys, load, save } from "../../lib/storage.js";

/** @typedef {import("../../lib/types.js").View} View */
/**
 * @typedef {object} Guess
 * @property {string} key its Idempotency-Key
 * @property {number} seat
 * @property {{type: "guess", code: string, round: number, guess_count: number, coach?: true}} move
 * @property {string} [reason] why it came back. Without one, it is on its way
 * @property {boolean} [unanswered] it came back because the server was out of reach
 * @property {boolean} [calm] its reason is no longer a problem
 * @property {boolean} [inSlots] it came back, and there was room for it in the slots
 *
 * @typedef {object} Listener
 * @property {(guess: Guess) => Promise<void>} send also shows the new view
 * @property {() => void} onChange
 * @property {(guess: Guess) => void} onPlayed
 * @property {(guess: Guess) => void} onTooLate the game ended without it
 */

/** @param {string} code @param {ApiError} error */
function whyNot(code, error) {
  if (error.problem.code === "stale_guess")
    return _("{code} was not played, because another guess took that turn.", { code });
  if (error.status === 0)
    return _("No answer came. Send {code} again: it cannot count twice.", { code });
  return error.message;
}

/** @param {string} code */
const notYet = (code) => _("{code} has not been played yet.", { code });

export class Outbox {
  /** @param {string} room @param {Listener} listener */
  constructor(room, listener) {
    this.prefix = `sent:${room}:`;
    this.listener = listener;
    /** @type {Guess[]} */
    this.guesses = keys(this.prefix).map((key) => load(key));
    for (const guess of this.guesses) guess.reason &&= notYet(guess.move.code);
    /**
     * Who to tell, by key, whether a guess on its way was played.
     * @type {Map<string, (played: boolean) => void>}
     */
    this.waiting = new Map();
  }

  /** The unsettled guesses of a seat. @param {number | null} seat */
  of(seat) {
    return this.guesses.filter((guess) => guess.seat === seat);
  }

  /** @param {Guess} guess @param {Partial<Guess>} [changes] */
  keep(guess, changes) {
    Object.assign(guess, changes);
    // Only that it came back is stored, since the reader's language may change.
    save(this.prefix + guess.key, { ...guess, reason: Boolean(guess.reason) });
  }

  /** @param {Guess} guess */
  forget(guess) {
    this.guesses = this.guesses.filter((other) => other !== guess);
    save(this.prefix + guess.key, null);
  }

  /** @param {number} seat @param {Guess["move"]} move @returns {Promise<boolean>} if it was played */
  post(seat, move) {
    const guess = { key: newToken(), seat, move };
    this.guesses.push(guess);
    this.keep(guess);
    const played = this.send(guess);
    this.listener.onChange();
    return played;
  }

  /** Keep a guess without sending it. @param {number} seat @param {Guess["move"]} move */
  setAside(seat, move) {
    const guess = { key: newToken(), seat, move, reason: notYet(move.code), calm: true };
    this.guesses.push(guess);
    this.keep(guess);
  }

  /** Send what a reload left on its way. @param {number | null} seat */
  resume(seat) {
    const stranded = this.of(seat).filter(({ reason, key }) => !reason && !this.waiting.has(key));
    return stranded.map((guess) => this.send(guess));
  }

  /** Send a guess, and tell if it was played. A view may show that first. @param {Guess} guess */
  send(guess) {
    /** @type {Promise<boolean>} */
    const played = new Promise((resolve) => this.waiting.set(guess.key, resolve));
    this.listener.send(guess).then(
      () => this.settle(guess, true),
      (error) => this.keepFailed(guess, error),
    );
    return played;
  }

  /** Keep a guess that failed, with the reason. @param {Guess} guess @param {unknown} error */
  keepFailed(guess, error) {
    if (!(error instanceof ApiError)) throw error;
    if (!this.guesses.includes(guess)) return;
    this.keep(guess, { reason: whyNot(guess.move.code, error), unanswered: error.worthWaiting });
    this.notify(guess, false);
  }

  /** Drop a guess whose fate is known. @param {Guess} guess @param {boolean} played */
  settle(guess, played) {
    if (!this.guesses.includes(guess)) return;
    this.forget(guess);
    if (played) this.listener.onPlayed(guess);
    else this.listener.onTooLate(guess);
    this.notify(guess, played);
  }

  /** Tell whoever waits for a guess. @param {Guess} guess @param {boolean} played */
  notify(guess, played) {
    this.waiting.get(guess.key)?.(played);
    this.waiting.delete(guess.key);
    this.listener.onChange();
  }

  /** Settle the guesses whose fate a view shows. @param {View} view */
  check(view) {
    for (const guess of view.pair ? this.guesses : this.of(view.you)) {
      const { code, round, guess_count: turn } = guess.move;
      const seat = view.seats[guess.seat];
      const clue = seat.clues?.[turn];
      if (round !== view.round) this.forget(guess);
      else if (clue && gameOf(view.rules).sameCode(clue.guess, code)) this.settle(guess, true);
      else if (view.status === "finished" || seat.state !== "playing") this.settle(guess, false);
    }
  }

  /** The server answers again, so its silence is no longer a problem. */
  reconnected() {
    for (const guess of this.guesses.filter(({ unanswered }) => unanswered))
      this.keep(guess, { reason: notYet(guess.move.code), calm: true });
    this.listener.onChange();
  }
}
