/** A solo game played in place. Its room is made at the first guess, and outlasts a reload. */

import { clueRow, sayClue } from "../code/draw.js";
import { CodeEntry, keyOf } from "../code/entry.js";
import { ApiError, createRoom, newToken, persist } from "../lib/api.js";
import { announce, el } from "../lib/dom.js";
import { _, pgettext } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { offerUndo, withdrawUndo } from "../lib/undo.js";
import { action, sayCracked, scroller } from "./parts.js";

/**
 * @typedef {object} Kept
 * @property {{id: string, token: string}} [room]
 * @property {object[]} clues
 * @property {string} [secret] once the game is over
 * @property {{code: string, key: string}} [sent] a guess that the server has not settled
 */

/** @param {HTMLElement} box @param {{game: string, length: number}} options */
export function game(box, options) {
  const rules = { ...options, symbols: 10, max_guesses: 100 };
  const storageKey = `lesson:${box.closest(".step").dataset.step}`;
  const list = scroller("ol", _("Your clues"), "played");
  const outcome = el("p", { class: "outcome", role: "status", tabindex: -1 });
  /** @type {Kept} */
  const kept = load(storageKey, { clues: [] });

  function keep(changes) {
    Object.assign(kept, changes);
    if (box.contains(list)) save(storageKey, kept); // unless another game has taken its place
  }

  function replaceWith(other) {
    save(storageKey, other);
    game(box, options);
    box.querySelector(".entry")?.focus();
  }

  function restart() {
    replaceWith(null);
    if (kept.clues.length && !kept.secret)
      offerUndo(_("A new game began."), () => replaceWith(kept));
  }

  async function guess(code) {
    withdrawUndo();
    if (kept.sent?.code !== code) keep({ sent: { code, key: newToken() } });
    if (!kept.room) keep({ room: await createRoom({ mode: "solo", rules }) });
    const { id, token } = kept.room;
    try {
      const body = { type: "guess", code };
      const view = await persist(`/rooms/${id}/moves`, { token, body, key: kept.sent.key });
      const secret = view.status === "finished" ? view.secret : undefined;
      keep({ clues: view.seats[0].clues, secret, sent: undefined });
    } catch (error) {
      if (!error.worthWaiting) keep({ sent: undefined });
      if (![404, 409].includes(error.status) && !error.unseated) throw error;
      keep({ room: undefined, clues: [] });
      draw();
      throw new ApiError(error.status, _("That game is over. Guess again to start a new one."));
    }
    draw();
    announce(sayClue(kept.clues.at(-1), rules));
    if (kept.secret) outcome.focus();
  }

  function draw() {
    const { clues, secret } = kept;
    list.replaceChildren(...clues.map((clue) => clueRow(clue, rules)));
    list.scrollTop = list.scrollHeight;
    if (!secret) return;
    outcome.textContent = clues.at(-1).win
      ? sayCracked(clues.length)
      : _("Out of guesses. The secret was {code}.", { code: secret });
    const ending = el("div", { class: "stack" }, outcome, action(_("Play again"), restart));
    entry.element.replaceWith(ending);
  }

  const entry = new CodeEntry({
    rules,
    kind: "guess",
    action: pgettext("button", "Guess"),
    notes: false,
    extra: action(_("Restart"), restart),
    onSubmit: guess,
  });
  entry.prompt(_("The computer has a secret. Make a guess."));
  box.replaceChildren(el("div", { class: "play" }, entry.element, list));
  draw();
  if (kept.sent) {
    entry.fill(kept.sent.code);
    entry.submit();
  }
}

// Typing a digit starts a guess without a click.
addEventListener("keydown", (event) => {
  const entry = document.querySelector(".step:not([hidden]) .entry");
  if (!entry || entry.contains(event.target) || !/^\d$/.test(keyOf(event))) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select")) return;
  entry.dispatchEvent(new KeyboardEvent("keydown", { key: keyOf(event) }));
});
