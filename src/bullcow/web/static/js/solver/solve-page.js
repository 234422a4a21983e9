/** The solver page. Every change makes a new position, which goes into the URL and to the API. */

import { RulesForm } from "../code/rules-form.js";
import { DEFAULT_GAME, gameOf } from "../games/index.js";
import { Asker } from "../lib/asker.js";
import "../lib/copy.js";
import { byId, fillOrHide } from "../lib/dom.js";
import { _, dotted, ngettext, phrases } from "../lib/i18n.js";
import { offerUndo, withdrawUndo } from "../lib/undo.js";
import { sayTries } from "../lib/words.js";
import { drawAdvice } from "./advice.js";
import { solve } from "./answer.js";
import { showClues } from "./clue-list.js";
import { ClueEditor } from "./editor.js";
import { drawInsight } from "./insight.js";
import { bySymbol, recoloured, splitNames, withNames } from "./names.js";
import { setBusy, showFailure, showVerdict, showWaiting } from "./panels.js";
import { PasteBox } from "./paste.js";
import {
  DEFAULT_READING,
  DEFAULT_STRATEGY,
  fromQuery,
  READINGS,
  readTapped,
  toRequest,
  toUrl,
  untaken,
} from "./position.js";
import { showPassedOver, showQuestion } from "./question.js";
import { drawRepairs, suspects } from "./repairs.js";
import { Reveal } from "./reveal.js";

/** @typedef {import("../lib/types.js").Clue} Clue */
/** @typedef {import("./position.js").Position} Position */

const LONGEST_URL = 4000;
const MOST_COLOURS = 10;
const LOCK_PUZZLE = {
  rules: { game: DEFAULT_GAME, length: 3 },
  link: `/puzzle?clues=682.1.0_614.0.1_206.0.2_738.0.0_780.0.1&game=${DEFAULT_GAME}&length=3`,
};

/** @type {Position} */
let position;
/** The position's clues, or null while its text is not understood. @type {Clue[] | null} */
let clues = null;
/** Whether the person has picked the game, so that a paste must not change it unasked. */
let isGameChosen = false;
/** How many questions about the text have been answered. */
let answered = 0;

const form = byId("rules");
const rulesForm = new RulesForm(form);
const asker = new Asker(showWaiting);
const paste = new PasteBox(
  (text) => go({ text }, null, { mayFollow: true }),
  (text) =>
    replace({ text, tapped: [] }, _("The file replaced your clues."), null, { mayFollow: true }),
);
const editor = new ClueEditor(byId("editor"), (clue, index) =>
  index === null ? addClue(clue) : mender.setClue(index, clue),
);
/** @type {import("./repairs.js").Mender} */
const mender = {
  setClue: (index, clue) =>
    clues && go(...withClues(clues.map((old, at) => (at === index ? clue : old)))),
  setReading: (reading) => go({ reading }),
  allowRepeats: () => go({ rules: { ...position.rules, repeats: true } }),
};
const reveal = new Reveal(mender);

const isColoured = () => gameOf(rulesForm.rules).codes.coloured;
const shownRules = () =>
  withNames(rulesForm.completeRules, bySymbol(isColoured() ? position.names : []));
const isRead = () => clues !== null && paste.field.value === position.text;

/** The arguments of `go` for other clues. Lines that are typed but not yet solved are kept. */
function withClues(/** @type {Clue[]} */ tapped) {
  const solved = new Set(position.text.split("\n"));
  const unsolved = paste.field.value.split("\n").filter((line) => line.trim() && !solved.has(line));
  return [{ text: unsolved.join("\n"), tapped }, unsolved.length ? null : tapped];
}

/** It goes after whatever is in the box, which stays as it was written. @param {Clue} clue */
function addClue(clue) {
  const known = isRead() ? [...clues, clue] : null;
  go({ text: paste.field.value, tapped: [...position.tapped, clue] }, known);
}

/**
 * @param {Partial<Position>} changes
 * @param {Clue[] | null} [known] its clues, if already known
 * @param {{mayFollow?: boolean, answered?: number}} [how] for a new paste, or after a question
 */
function go(changes, known = null, how = {}) {
  const next = { ...position, ...changes };
  if (toUrl(next) !== toUrl(position)) history.pushState(null, "");
  show(next, known, how);
}

/** A change that removes something, and so can be undone. @param {string} done what to call it */
function replace(changes, done, known = null, how = {}) {
  const before = { ...position, text: paste.field.value };
  go(changes, known, how);
  if (before.text.trim() || before.tapped.length) offerUndo(done, () => go(before));
}

/** A text too long for a URL goes there as its clues, once it is understood. */
function writeUrl() {
  let url = toUrl(position);
  if (url.length > LONGEST_URL) url = toUrl({ ...position, text: "", tapped: clues ?? [] });
  history.replaceState({ position, answered }, "", url);
  byId("link").value = byId("link").dataset.origin + url;
}

/** @param {Position} next @param {Clue[] | null} [known] */
async function show(next, known = null, how = {}) {
  withdrawUndo();
  answered = how.answered ?? 0;
  if (!answered) byId("followed").hidden = true;
  showSettings(next);
  paste.field.value = next.text; // which gives it the box's own line ends, so that the two compare
  position = { ...next, ...readSettings(), text: paste.field.value };
  if (typeof next.tapped === "string") position.tapped = readTapped(next.tapped, position.rules);
  const isEmpty = !position.text.trim() && position.tapped.length === 0;
  clues = isEmpty ? [] : known;
  if (editor.index !== null) editor.reset();
  fitEditor();
  showPassedOver([]);
  paste.complain("");
  byId("question").inert = true;
  byId("clear").hidden = isEmpty;
  writeUrl();
  listClues();
  reveal.follow(isEmpty ? null : position);
  setBusy(true);
  const outcome = await solve(asker, toRequest(position));
  if (outcome?.answer) showAnswer(outcome.answer);
  else if (outcome?.error.problem?.choices) ask(outcome.error.problem, how.mayFollow);
  else if (outcome) showRefusal(outcome.error);
}

function fitEditor() {
  const looks = Object.values(shownRules().looks ?? {});
  byId("main").classList.toggle(
    "two-letters",
    looks.some(({ face }) => face.length > 1),
  );
  if (JSON.stringify(shownRules()) !== JSON.stringify(editor.rules)) editor.reset(shownRules());
}

function readSettings() {
  const { reading, strategy } = form.elements;
  return { rules: rulesForm.rules, reading: reading.value, strategy: strategy.value };
}

/** A setting that the form does not offer takes its default, with a notice. @param {Position} next */
function showSettings(next) {
  form.reset();
  rulesForm.restore(next.rules);
  rulesForm.showGame();
  for (const select of [form.elements.reading, form.elements.strategy]) {
    select.value = next[select.name];
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  }
  const { reading, strategy } = readSettings();
  const game = gameOf(rulesForm.rules);
  const counted = game.replies.hasReadings;
  const tries = game.rules.max_guesses;
  const summary = [
    gameOf(rulesForm.completeRules).describe(),
    game.replies.phrase?.(game.codes),
    tries && sayTries(tries),
    counted && reading !== DEFAULT_READING && READINGS[reading].phrase,
    // Translators: the name is an algorithm's, such as knuth.
    strategy !== DEFAULT_STRATEGY && _("{name} strategy", { name: strategy }),
  ];
  byId("reading-option").hidden = !counted;
  byId("names-option").hidden = !game.codes.coloured;
  byId("names").value = next.names.join(", ");
  byId("names-problem").textContent = "";
  byId("game-name").textContent = game.title;
  byId("game-summary").textContent = dotted(...summary);
  const dropped = untaken(next, { rules: rulesForm.completeRules, reading, strategy });
  const notice = _(
    "This link asks for {settings}, which this page does not offer. It uses the settings below instead.",
    { settings: dropped.join(", ") },
  );
  fillOrHide(byId("unoffered"), dropped.length && notice);
}

/** @param {number[]} [conflict] */
function listClues(conflict) {
  showClues(byId("clues"), clues ?? [], shownRules(), {
    conflict,
    onEdit: (index) => openEditor(clues[index], index),
    onRemove(index) {
      const [changes, known] = withClues(clues.filter((_, at) => at !== index));
      replace(changes, _("Clue {number} removed.", { number: index + 1 }), known);
    },
  });
}

/** @param {import("./answer.js").Answer} answer */
function showAnswer(answer) {
  const names = Object.values(answer.names);
  // A text's own colours become the position's, and what was tapped in keeps its colours.
  if (isColoured() && String(names) !== String(position.names)) {
    if (position.tapped.length) return rename(names, position.text, position.tapped);
    position.names = names;
    byId("names").value = names.join(", ");
  }
  clues = answer.clues;
  byId("question").hidden = true;
  fitEditor();
  showPassedOver(answer.passed_over);
  writeUrl();
  listClues(suspects(answer));
  byId("insight").replaceChildren(...drawInsight(answer));
  showVerdict(
    answer.count
      ? drawAdvice(answer, (guess) => openEditor({ guess }))
      : drawRepairs(answer, mender),
  );
}

/** @param {import("../lib/api.js").ApiError} error */
function showRefusal(error) {
  byId("question").hidden = true;
  byId("insight").replaceChildren();
  if (error.worthWaiting || error.status >= 500)
    return showFailure(error, () => go({ text: paste.field.value }, clues, { answered }));
  showVerdict([]);
  showPasteBox(true);
  paste.complain(error.message);
}

/** Show the reader's question, or follow a new paste to its own game. */
function ask(/** @type {import("./question.js").Question} */ asked, mayFollow = false) {
  const [first] = asked.choices;
  if (mayFollow && first.is_likely && !isGameChosen && position.tapped.length === 0)
    return follow(first);
  byId("insight").replaceChildren();
  showVerdict([]);
  showPasteBox(true);
  const rules = withNames(rulesForm.completeRules, asked.names ?? {});
  showQuestion(asked, rules, answered, (choice) => {
    // An answer is about the text as it was, and the box may have been edited since.
    if (paste.field.value !== position.text) return go({ text: paste.field.value });
    if (!choice.rules) return go({ text: choice.clues }, null, { answered: answered + 1 });
    if (position.tapped.length === 0) return go(inOtherGame(choice));
    replace(inOtherGame(choice), _("The other game's clues were cleared."));
  });
}

/** @param {import("./question.js").Choice} choice @returns {Partial<Position>} */
function inOtherGame({ clues: text, rules }) {
  const keepsNames = !gameOf(rules).codes.coloured || rules.symbols === position.names.length;
  return { text, rules, tapped: [], names: keepsNames ? position.names : [] };
}

/** Change to the game of a paste, with a line that says so. */
function follow(/** @type {import("./question.js").Choice} */ choice) {
  const before = position;
  go(inOtherGame(choice));
  const line = byId("followed");
  const game = phrases(byId("game-name").textContent, byId("game-summary").textContent);
  line.firstElementChild.textContent = _("Switched to {game}.", { game });
  line.lastElementChild.onclick = () => {
    isGameChosen = true;
    go(before);
  };
  line.hidden = false;
}

/**
 * Give the colours other names. Each clue keeps its own colours, or the names are refused.
 * @param {string[]} names @param {string} text that is still to be read @param {Clue[]} kept
 */
function rename(names, text, kept) {
  const rules = { ...rulesForm.rules, symbols: names.length || rulesForm.rules.symbols };
  try {
    if (names.length === 1 || names.length > MOST_COLOURS)
      throw new RangeError(
        ngettext(
          "Name from 2 to {count} colour, with commas between them.",
          "Name from 2 to {count} colours, with commas between them.",
          MOST_COLOURS,
        ),
      );
    const tapped = recoloured(kept, gameOf(rules).rules, position.names, names);
    go({ rules, names, text, tapped }, text.trim() ? null : tapped);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    byId("settings").open = true;
    byId("names-problem").textContent = error.message;
    if (clues === null) showVerdict([]);
  }
}

/** @param {Partial<Clue>} clue @param {number} [index] */
function openEditor(clue, index) {
  showPasteBox(false);
  editor.open(clue, index);
}

/** @param {boolean} pasting */
function showPasteBox(pasting) {
  paste.form.hidden = !pasting;
  editor.element.hidden = pasting;
  byId("by-text").setAttribute("aria-pressed", String(pasting));
  byId("by-tap").setAttribute("aria-pressed", String(!pasting));
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", ({ target }) => {
  const text = paste.field.value;
  if (target === byId("names")) {
    const [rest, kept] = isRead() ? ["", clues] : [text, position.tapped];
    return rename(splitNames(target.value), rest, kept);
  }
  const differs = (option) => rulesForm.rules[option] !== position.rules[option];
  const losesNames = isColoured() && ![0, rulesForm.rules.symbols].includes(position.names.length);
  const isOtherGame = losesNames || ["game", "length", "replies"].some(differs);
  isGameChosen ||= isOtherGame || differs("symbols");
  if (!isOtherGame) return go({ ...readSettings(), text });
  // Clues that made sense in another game make none in this one. Unread text gets another try.
  const changes = {
    ...readSettings(),
    text: isRead() ? "" : text,
    tapped: [],
    names: position.names,
  };
  if (losesNames && differs("game")) changes.rules.symbols = position.names.length;
  else if (losesNames) changes.names = [];
  if (isRead() || position.tapped.length)
    replace(changes, _("The other game's clues were cleared."));
  else go(changes);
});
byId("by-tap").addEventListener("click", () => showPasteBox(false));
byId("by-text").addEventListener("click", () => {
  showPasteBox(true);
  paste.field.focus();
});
byId("clear").addEventListener("click", () =>
  replace({ text: "", tapped: [] }, _("The clues were cleared.")),
);
// The server words the puzzle, so that it is in sentences which the solver reads.
byId("example").addEventListener("click", async () => {
  const { rules, link } = LOCK_PUZZLE;
  showPasteBox(true);
  scrollTo(0, 0);
  const { answer, error } = await new Asker(showWaiting).askEngine("/puzzles/solution", { link });
  if (error) return paste.complain(error.message);
  const text = answer.clues.map(({ guess }, at) => `${guess} ${answer.sentences[at]}`).join("\n");
  replace(
    { rules, text, reading: DEFAULT_READING, tapped: [] },
    _("The puzzle replaced your clues."),
  );
});
addEventListener("popstate", (event) => {
  // Following the skip link adds an entry that has no position of its own.
  if (event.state) restore();
  else writeUrl();
});

/** Show the position of this entry in the history, or else of the link. */
function restore() {
  const kept = history.state?.position;
  show(kept ?? fromQuery(location.search), null, { answered: history.state?.answered });
}

restore();
