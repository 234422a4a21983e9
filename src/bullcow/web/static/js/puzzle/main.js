// @ts-check
/** The puzzle page: opens the puzzle of its link, the one left unfinished, or a new one. */

import { ENGINE, persist } from "../lib/api.js";
import "../lib/copy.js";
import { byId, setText } from "../lib/dom.js";
import { _, pgettext } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { act, goTo, onTap } from "../lib/tap.js";
import { Lock } from "./lock.js";
import { progressOf } from "./progress.js";

/**
 * @typedef {object} Puzzle
 * @property {import("../lib/types.js").Rules} rules
 * @property {string} level
 * @property {import("../lib/types.js").Clue[]} clues
 * @property {string[]} sentences what each clue's reply means
 * @property {string} secret
 * @property {{text: string, clues: number[], out: string}[]} hints
 * @property {string} link
 */

const LEVELS = {
  easy: pgettext("puzzle's level", "Easy"),
  medium: pgettext("puzzle's level", "Medium"),
  hard: pgettext("puzzle's level", "Hard"),
};

const form = /** @type {HTMLFormElement} */ (byId("new-form"));
const locks = /** @type {HTMLSelectElement} */ (form.elements.namedItem("lock"));
const problem = byId("problem");
/** What the next puzzle is like: as the one on show, or else as the last one asked for. */
let wanted = load("puzzle-choice", { rules: JSON.parse(locks.value), level: "easy" });

/** @param {string} path @param {object} body @returns {Promise<Puzzle>} */
function ask(path, body) {
  const onWait = (reason) => setText(byId("subline"), reason);
  return persist(path, { ...ENGINE, body, onWait });
}

/** @param {string} id */
const openDialog = (id) => /** @type {HTMLDialogElement} */ (byId(id)).showModal();

/** @param {Puzzle} puzzle */
function show(puzzle) {
  const { link, level, rules } = puzzle;
  wanted = { rules, level };
  save("puzzle-latest", link);
  history.replaceState(null, "", link);
  byId("puzzle-kind").textContent = LEVELS[level];
  byId("puzzle-link").setAttribute("value", byId("puzzle").dataset.origin + link);
  byId("share").hidden = false;
  for (const option of locks.options) {
    const offered = Object.entries(JSON.parse(option.value));
    if (offered.every(([name, value]) => rules[name] === value)) option.selected = true;
  }
  new Lock(puzzle);
}

async function openFirst() {
  const latest = load("puzzle-latest");
  const linked = new URLSearchParams(location.search).has("clues") && location.search;
  const link = linked || (latest && !progressOf(latest).ending && latest);
  try {
    show(await (link ? ask("/puzzles/solution", { link }) : ask("/puzzles", wanted)));
  } catch (error) {
    if (error.status === undefined) throw error;
    byId("headline").textContent = _("This puzzle did not open");
    byId("subline").textContent = error.message;
    byId("retry").hidden = !error.worthWaiting;
  }
}

/** Each puzzle is a page of its own, so Back returns to the last as it was left. */
async function openNext(choice) {
  const { link } = await ask("/puzzles", choice);
  save("puzzle-choice", choice);
  await goTo(link);
}

onTap(byId("next"), () => openNext(wanted), problem);
form.addEventListener("submit", ({ submitter }) => {
  const level = submitter.getAttribute("value");
  if (level) act(form, () => openNext({ rules: JSON.parse(locks.value), level }), problem);
});
byId("new").addEventListener("click", () => openDialog("new-dialog"));
byId("share").addEventListener("click", () => openDialog("share-dialog"));
byId("retry").addEventListener("click", () => location.reload());
openFirst();
