/** The learner's own guesses, shown as equations and solved as they arrive. */

import { clueRow } from "../code/draw.js";
import { gameOf } from "../games/index.js";
import { el } from "../lib/dom.js";
import { _, ngettext, pgettext } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { offerUndo, withdrawUndo } from "../lib/undo.js";
import { sayDependence, sayEquation } from "./algebra.js";
import { lessonApi } from "./api.js";
import { action, DOT, field, randomDigits, sayCracked, scroller } from "./parts.js";

const MOST_GUESSES = 20;

/**
 * @param {HTMLElement} box
 * @param {object} options
 * @param {string[]} [options.suggestions] guesses to offer as buttons
 * @param {string[]} [options.answers] more of them, offered once the answer is shown
 * @param {boolean} [options.loose]
 */
export function workbench(box, { suggestions = [], answers = [], loose = false }) {
  const asker = lessonApi();
  const list = scroller("ol", _("Your clues"), "played equations");
  const known = el("div", { class: "known", role: "status" });
  const key = `lesson:${box.closest(".step").dataset.step}`;
  let secret, guesses, over;
  let turn = Promise.resolve();

  function restart() {
    show({ secret: randomDigits(3), guesses: [], state: null });
  }

  /** The whole game is kept, so that a reload needs nothing from the server. */
  function show(game) {
    save(key, game);
    ({ secret, guesses } = game);
    const { state } = game;
    over = Boolean(state?.clues.at(-1).win);
    list.replaceChildren(...(state?.clues ?? []).map(equationRow));
    const fresh = _("The computer has a new secret: a, b and c.");
    known.replaceChildren(...(state ? conclusion(state, loose ? secret : null) : [fresh]));
    list.scrollTop = list.scrollHeight;
  }

  function startOver() {
    const before = load(key);
    restart();
    if (before.state) offerUndo(_("Those clues were cleared."), () => inTurn(() => show(before)));
  }

  async function send(code) {
    if (over) restart();
    if (guesses.length === MOST_GUESSES) {
      known.replaceChildren(
        _("Out of guesses: the secret was {code}. Guess again for a new one.", { code: secret }),
      );
      over = true;
      return false;
    }
    const body = { secret, guesses: [...guesses, code], loose };
    const state = await asker.askOnce("/equations", body);
    if (!state) return false;
    withdrawUndo();
    show({ secret, guesses: body.guesses, state });
    return true;
  }

  /** Quick clicks take their turns, so that none is lost. */
  const inTurn = (job) => {
    turn = turn.then(job);
    return turn;
  };
  const offer = (code) => action(code, () => inTurn(() => send(code)));
  const spoilers = answers.map(offer);
  for (const one of spoilers) one.classList.add("spoiler");
  const fresh = action(_("New secret"), () => inTurn(startOver));

  async function submit(code, input) {
    input.value = "";
    if (!(await inTurn(() => send(code)))) input.value ||= code;
  }

  const hints = loose ? { placeholder: _("such as 20 3 50") } : { inputmode: "numeric" };
  if (load(key)) show(load(key));
  else restart();
  box.append(
    field(_("Your guess"), pgettext("button", "Guess"), submit, { maxlength: 60, ...hints }),
    el("div", { class: "actions" }, ...suggestions.map(offer), ...spoilers, fresh),
    asker.status,
    list,
    known,
  );
}

function equationRow(clue) {
  const row = clueRow(clue, DOT);
  row.append(
    el("span", { class: "maths" }, sayEquation([...gameOf(DOT).entries(clue.guess), clue.dot])),
  );
  if (clue.combination && !clue.win) {
    row.append(el("span", { class: "notice" }, sayDependence(clue.combination)));
  }
  return row;
}

/**
 * What the clues so far add up to.
 * @param {object} state
 * @param {string | null} secret given where one equation may be enough, as with `1 10 100`
 * @returns {HTMLElement[]}
 */
function conclusion({ clues, reduced, solution, count }, secret) {
  const outcome = (text) => el("p", { class: "outcome" }, text);
  const { guess, dot, win } = clues.at(-1);
  if (win) return [outcome(sayCracked(clues.length))];
  if (guess === "100 10 1") {
    const code = dot.padStart(3, "0");
    return [
      outcome(
        code === dot
          ? _("The reply spells the secret: {code}.", { code })
          : _("The reply spells the secret, once its leading zeros are back: {code}.", { code }),
      ),
    ];
  }
  if (secret && !solution) {
    return count === 1
      ? [outcome(_("Only one secret fits. Guess {code} to win.", { code: secret }))]
      : [el("p", {}, ngettext("{count} secret still fits.", "{count} secrets still fit.", count))];
  }
  const lines = reduced.map((row) => el("span", { class: "maths" }, sayEquation(row)));
  return [
    el("p", {}, _("Independent equations: {number} of 3. Simplified:", { number: reduced.length })),
    el("p", { class: "cluster reduced" }, ...lines),
    ...(solution ? [outcome(_("Solved. Guess {code} to win.", { code: solution }))] : []),
  ];
}
