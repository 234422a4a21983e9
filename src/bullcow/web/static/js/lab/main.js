// @ts-check
/** The lab page: its game, its code and its buttons. Each seat has its own code for each game. */

import { persist } from "../lib/api.js";
import { byId, el } from "../lib/dom.js";
import { download, onFile } from "../lib/files.js";
import { _, halfWidth } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { onSubmit, onTap } from "../lib/tap.js";
import { offerUndo, withdrawUndo } from "../lib/undo.js";
import { Bench, rulesQuery } from "./bench.js";
import { Draft } from "./draft.js";
import { openEditor } from "./editor.js";
import { readCode } from "./files.js";
import { followRound } from "./round.js";

const data = JSON.parse(byId("lab-data").textContent);
const menu = /** @type {HTMLSelectElement} */ (byId("game"));
const secret = /** @type {HTMLInputElement} */ (byId("secret"));
const problem = byId("problem");

/** @type {Awaited<ReturnType<typeof openEditor>>} */
let editor;
/** @type {Bench} */
let bench;
/** The student's seat in a class, whose code this is. @type {string | null} */
let seat = null;

/** @param {string} code */
function keep(code) {
  if (bench.draft.keepCode(code)) return;
  problem.textContent = _("This browser cannot keep your code. Download it before you leave.");
}

function edited(code) {
  withdrawUndo();
  byId("earlier").hidden = true;
  keep(code);
}

/** @param {string} code @param {string} done */
function replaceCode(code, done) {
  const before = editor.code;
  const put = (text) => {
    editor.show(text);
    keep(text);
  };
  put(code);
  byId("earlier").hidden = true;
  if (before !== code) offerUndo(done, () => put(before));
}

function choose(game) {
  if (!data.games.some((one) => one.title === game.title)) data.games.push(game);
  menu.replaceChildren(...data.games.map((one) => el("option", {}, one.title)));
  menu.selectedIndex = data.games.findIndex((one) => one.title === game.title);
  const draft = new Draft(game, seat);
  if (game.title === bench.game?.title && draft.codeKey === bench.draft.codeKey) return;
  save("lab:game", { rules: game.rules });

  byId("explanation").textContent = game.explanation;
  secret.value = "";
  withdrawUndo();
  editor.show(draft.code);
  bench.choose(game, draft);
  byId("earlier").hidden = !seat || !draft.isUntouched || new Draft(game, null).isUntouched;
}

/** Move the code that was written outside any class to this seat, so nobody else is offered it. */
function takeEarlierCode() {
  const earlier = new Draft(bench.game, null);
  const { code, steps } = earlier;
  if (bench.draft.keepCode(code)) earlier.forget();
  bench.draft.keepSteps(steps);
  bench.showSteps();
  editor.show(code);
  byId("earlier").hidden = true;
}

/** Open the student's best submission. @param {any} game the round's @param {string} code */
function onSubmitted(game, code) {
  choose(game);
  replaceCode(code, _("Opened the code of your best submission."));
  run(); // which ticks the steps again
}

/** Pressed again, it starts again with the code as it now is. */
function run() {
  problem.textContent = "";
  bench.run().catch((error) => problem.replaceChildren(error.message));
}

/** @param {File} file */
async function open(file) {
  replaceCode(await readCode(file, data.mostBytes), _("Opened {file}.", { file: file.name }));
}

const saveCode = () => download(new Blob([editor.code], { type: "text/x-python" }), "solver.py");

/** The game that was open last. Only its rules are kept, since the server words the rest. */
async function lastGame() {
  const query = rulesQuery(load("lab:game", data.games[0]).rules);
  const offered = data.games.find(({ rules }) => rulesQuery(rules) === query);
  return offered ?? persist(`/lab/game${query}`).catch(() => null);
}

async function start() {
  editor = await openEditor(byId("editor"), data.base, { onChange: edited, onRun: run });
  bench = new Bench(data, editor);
  const started = bench.python.start();
  started.catch(() => {}); // it is awaited below
  const usual = (await lastGame()) ?? data.games[0];
  // No code is shown until it is known whose seat this is.
  byId("editor").hidden = true;
  await followRound(bench, {
    onSeat(found) {
      seat = found;
      choose(bench.game ?? usual);
    },
    onGame(game, isFixed) {
      menu.disabled = isFixed;
      if (game) choose(game);
    },
    onSubmitted,
  });
  byId("editor").hidden = false;

  menu.addEventListener("change", () => choose(data.games[menu.selectedIndex]));
  byId("run").addEventListener("click", run);
  byId("stop").addEventListener("click", () => bench.python.stop());
  onTap(byId("download"), saveCode, problem);
  onFile(byId("open"), open, problem);
  onTap(byId("reset"), () => replaceCode(bench.game.starter, _("The starter is back.")), problem);
  onTap(byId("take-earlier"), takeEarlierCode, problem);
  onSubmit(secret.form, () => bench.run(halfWidth(secret.value)), byId("secret-problem"));
  // Another tab has changed the code, and typing here must not put the old text back.
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(`:${bench.draft.codeKey}`)) editor.show(bench.draft.code);
  });
  await started;
}

start().catch((error) => {
  problem.textContent = bench
    ? error.message
    : _("The editor could not be loaded. Reload the page.");
});
