/** Guess my number: the person holds the secret. The game lives in this browser's storage. */

import { drawCode } from "../code/draw.js";
import { RulesForm } from "../code/rules-form.js";
import { gameOf } from "../games/index.js";
import { Asker } from "../lib/asker.js";
import { confirmAction } from "../lib/confirm.js";
import { button, byId, el } from "../lib/dom.js";
import { _, labelled, pgettext } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { crackedIn, sayCandidates } from "../lib/words.js";
import { solve } from "./answer.js";
import { showClues } from "./clue-list.js";
import { setBusy, showFailure, showVerdict, showWaiting } from "./panels.js";
import { DEFAULT_READING, toRequest, toUrl } from "./position.js";
import { drawRepairs, suspects } from "./repairs.js";
import { replyForm } from "./reply-form.js";
import { Reveal } from "./reveal.js";

/** @typedef {import("../lib/types.js").Clue} Clue */
/** @typedef {{rules: import("../lib/types.js").Rules, clues: Clue[]}} Step */

const STORAGE_KEY = "maker:steps";

/** Every state that the game has been in, for undoing. Empty before it starts. @type {Step[]} */
let steps = load(STORAGE_KEY, []);

const setup = byId("setup");
const rulesForm = new RulesForm(setup, "maker:rules");
const asker = new Asker(showWaiting);
const now = () => steps.at(-1);
const isStale = () => JSON.stringify(load(STORAGE_KEY, [])) !== JSON.stringify(steps);

/** @type {import("./repairs.js").Mender} */
const mender = {
  guessesAreSure: true,
  setClue: (index, clue) =>
    advance({ clues: now().clues.map((old, at) => (at === index ? clue : old)) }),
  allowRepeats: () => advance({ rules: { ...now().rules, repeats: true } }),
};
const reveal = new Reveal(mender);

/** @returns {import("./position.js").Position} */
function position() {
  const { rules, clues } = now();
  return { rules, reading: DEFAULT_READING, text: "", tapped: clues, names: [] };
}

/** @param {Partial<Step>} changes */
function advance(changes) {
  setSteps([...steps, { ...now(), ...changes }]);
}

/** @param {Step[]} next */
async function setSteps(next) {
  // A change to a game that another tab has moved on would overwrite the newer one.
  if (!isStale()) save(STORAGE_KEY, next);
  steps = load(STORAGE_KEY, []);
  const shown = show();
  (steps.length ? byId("verdict") : byId("main")).focus({ preventScroll: true });
  await shown;
  byId("verdict").scrollIntoView({ block: "nearest" });
}

async function show() {
  const playing = steps.length > 0;
  setup.hidden = playing;
  byId("game").hidden = byId("restart").hidden = !playing;
  byId("undo").hidden = steps.length < 2;
  byId("to-solver").href = playing ? toUrl(position()) : "/solve";
  if (!playing) {
    asker.cancel();
    reveal.follow(null);
    showVerdict([]);
    return;
  }
  const { rules, clues } = now();
  byId("game-summary").textContent = labelled(gameOf(rules).title, gameOf(rules).describe());
  showClues(byId("clues"), clues, rules, { onEdit });
  reveal.follow(clues.length ? position() : null);
  setBusy(true);
  const { answer, error } = (await solve(asker, { ...toRequest(position()), limit: 1 })) ?? {};
  if (error) showFailure(error, show);
  if (!answer) return;
  const conflict = suspects(answer);
  showClues(byId("clues"), clues, rules, { onEdit, conflict });
  if (answer.count === 0) showVerdict(drawRepairs(answer, mender));
  else showVerdict(answer.won ? drawEnding(answer) : drawGuess(answer));
}

/** @param {import("./answer.js").Answer} answer */
function drawGuess({ guess, count, rules, clues }) {
  const title =
    count === 1 ? _("It must be this") : _("My guess {number}", { number: clues.length + 1 });
  return [
    el("div", { class: "row" }, el("h2", {}, title), el("small", {}, sayCandidates(count))),
    replyForm({ guess }, rules, {
      action: pgettext("button", "Reply"),
      onSubmit: (clue) => advance({ clues: [...now().clues, clue] }),
    }),
  ];
}

/** @param {import("./answer.js").Answer} answer */
function drawEnding({ clues, rules }) {
  const last = clues.findIndex((clue) => clue.win);
  return [
    el("h2", { class: "centred" }, crackedIn(last + 1)),
    el("p", { class: "big-code" }, drawCode(clues[last].guess, rules)),
    el("p", { class: "note centred" }, _("Thank you for the game. Can you find a harder secret?")),
    button({ class: "button primary" }, () => setSteps([]), _("Play again")),
  ];
}

/** @param {number} index */
function onEdit(index) {
  const { rules, clues } = now();
  asker.cancel();
  showVerdict([
    el("h2", {}, _("Your reply to guess {number}", { number: index + 1 })),
    replyForm(clues[index], rules, {
      action: _("Save reply"),
      extra: button({ class: "button" }, () => setSteps(steps), _("Cancel")),
      onSubmit: (clue) => mender.setClue(index, clue),
    }),
  ]);
  byId("verdict").focus();
}

function showWanted() {
  byId("wanted").textContent = gameOf(rulesForm.completeRules).describe();
}

setup.addEventListener("change", showWanted);
setup.addEventListener("submit", (event) => {
  event.preventDefault();
  setSteps([{ rules: rulesForm.completeRules, clues: [] }]);
});
byId("undo").addEventListener("click", () => setSteps(steps.slice(0, -1)));
byId("restart").addEventListener("click", async () => {
  const isUnderWay = now().clues.length > 0 && !now().clues.some((clue) => clue.win);
  const loss = _("The replies that you have given will be lost.");
  if (!isUnderWay || (await confirmAction(_("Start over?"), loss, _("Start over")))) setSteps([]);
});
for (const event of ["storage", "pageshow", "focus"])
  addEventListener(event, () => isStale() && setSteps(steps));
showWanted();
show();
