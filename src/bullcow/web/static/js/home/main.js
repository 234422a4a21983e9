/** The home page: start a game. */

import { CodeEntry } from "../code/entry.js";
import { RulesForm } from "../code/rules-form.js";
import { gameOf } from "../games/index.js";
import { openDaily, todaysRoom } from "../lib/daily.js";
import { byId, forgetAnnouncements } from "../lib/dom.js";
import { startGame } from "../lib/games.js";
import { _, dotted, ngettext } from "../lib/i18n.js";
import { startPair } from "../lib/pair.js";
import { load, save } from "../lib/storage.js";
import { dayStreaks } from "../lib/streak.js";
import { act } from "../lib/tap.js";
import { sayStreak } from "../lib/words.js";
import { showMyGames } from "./my-games.js";

const form = byId("new-game");
const options = new RulesForm(form, "rules");
const dialog = byId("challenge");
let secretEntry = null;

const duelSettings = () => ({ rules: options.rules, equal_turns: byId("equal-turns").checked });

/** What each of the form's buttons does. Only one game is started at a time. */
const ways = {
  solo: () => startGame({ mode: "solo", rules: options.rules }),
  evasive: () => startGame({ mode: "solo", rules: options.rules, maker: "evasive" }),
  duel: () => startGame({ mode: "duel", ...duelSettings() }),
  pair: () => startPair(duelSettings()),
  daily: () => openDaily(options.game),
  challenge: askForSecret,
  computer: askForLevel,
};

/** @param {() => unknown} way */
const start = (way) => act(form, way, byId("problem"));

function askForSecret() {
  secretEntry = new CodeEntry({
    rules: options.completeRules,
    kind: "secret",
    action: _("Set secret"),
    onSubmit: (secret) => startGame({ mode: "challenge", rules: options.rules, secret }),
  });
  secretEntry.prompt(gameOf(options.completeRules).describe());
  byId("challenge-secret").replaceChildren(secretEntry.element);
  dialog.showModal();
}

function askForLevel() {
  const standard = options.changed.every((control) => control.name === "max_guesses");
  for (const average of document.querySelectorAll("[data-average]"))
    average.hidden = !standard || average.dataset.average !== options.game;
  byId("computer").showModal();
}

function showChanges() {
  const length = options.changed.length + Number(byId("equal-turns").checked);
  // Translators: how many options differ from the usual game.
  const changed = ngettext("{count} changed", "{count} changed", length);
  byId("changed").textContent = length ? `· ${changed}` : "";
}

function showDaily() {
  const room = todaysRoom(options.game);
  const days = dayStreaks().current;
  // Translators: said of today's puzzle, as is "started".
  const state = room && (room.results?.[1] ? _("done") : _("started"));
  byId("daily-note").textContent = dotted(state, days && sayStreak(days)) || _("one for everyone");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  start(ways[event.submitter?.value ?? "solo"]);
});
form.addEventListener("change", showChanges);
form.addEventListener("change", showDaily);
form.addEventListener("change", () => byId("problem").replaceChildren());
byId("computer").addEventListener("submit", ({ submitter }) => {
  const opponent = submitter.value;
  if (opponent) start(() => startGame({ mode: "duel", opponent, ...duelSettings() }));
});
dialog.addEventListener("keydown", (event) => secretEntry.handleKey(event));
dialog.addEventListener("close", () => dialog.open || byId("challenge-secret").replaceChildren());
// Back must not bring up the secret that was typed here.
addEventListener("pagehide", () => {
  byId("challenge-secret").replaceChildren();
  forgetAnnouncements();
});
byId("challenge-draw").addEventListener("click", () => {
  dialog.close();
  start(() => startGame({ mode: "challenge", rules: options.rules }));
});
byId("equal-turns").checked = load("equal-turns", false);
byId("equal-turns").addEventListener("change", ({ target }) => save("equal-turns", target.checked));
byId("name").value = load("name", "");
byId("name").addEventListener("input", (event) => save("name", event.target.value.trim()));
// Enter here means "that is my name", not "play solo".
byId("name").addEventListener("keydown", (event) => {
  if (event.key === "Enter") event.preventDefault();
});

function showAll() {
  options.showGame();
  showChanges();
  showDaily();
  showMyGames().then(showDaily);
}

// Back restores the page as it was left, and a phone may wake on another day.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  dialog.close();
  showAll();
});
document.addEventListener("visibilitychange", () => document.hidden || showAll());
showAll();
for (const button of form.querySelectorAll("button")) button.disabled = false;
