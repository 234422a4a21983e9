// @ts-check
/** The record page. */

import { Asker } from "../lib/asker.js";
import { localDay } from "../lib/daily.js";
import { byId, fill } from "../lib/dom.js";
import { download, onFile } from "../lib/files.js";
import { _, ngettext, pgettext, sayList, sentences } from "../lib/i18n.js";
import { refreshGames } from "../lib/refresh.js";
import { fetchReview } from "../lib/reviews.js";
import { dayStreaks } from "../lib/streak.js";
import { onTap } from "../lib/tap.js";
import { solvedPuzzles } from "../puzzle/progress.js";
import { drawHistogram, showFigures } from "./figures.js";
import { readRecord, writeRecord } from "./file.js";
import { drawPastGame, pastGames, reviewable } from "./past.js";
import { allResults, byRules, ruleSet, skillOf, summarise } from "./results.js";
import { drawTrend, sayTrend } from "./trend.js";

const PAGE = 15;
const TREND_GAMES = 30;

const choice = /** @type {HTMLSelectElement} */ (byId("rule-set"));
let listed = PAGE;
const asker = new Asker();

const chosenResults = () => byRules(allResults()).get(choice.value)?.results ?? [];

/** @param {string} [note] in place of the trend in words */
function drawRuleSet(note) {
  const results = chosenResults();
  const summary = summarise(results);
  byId("set-detail").textContent = results.length ? ruleSet(results[0].room).detail : "";
  const { played, won, average, streak: wins } = summary;
  showFigures(byId("set-figures"), [
    [pgettext("number of games", "Played"), played],
    [pgettext("number of games", "Won"), won],
    [_("Average"), average],
    [_("Win streak"), wins],
  ]);
  const skills = results.map(skillOf).filter((skill) => typeof skill === "number");
  const latest = skills.slice(-TREND_GAMES);
  byId("trend").replaceChildren(latest.length ? drawTrend(latest) : "");
  byId("trend-note").textContent =
    note ?? (latest.length ? sayTrend(latest) : _("No reviewed game of your own guesses yet."));
  return summary;
}

/** Review, one at a time, the latest games that have not been. */
async function showRuleSet() {
  asker.cancel();
  byId("histogram").replaceChildren(drawHistogram(drawRuleSet()));
  const unknown = chosenResults()
    .slice(-TREND_GAMES)
    .filter((result) => reviewable(result) && skillOf(result) === undefined);
  for (const [done, { room, round }] of unknown.reverse().entries()) {
    drawRuleSet(
      ngettext(
        "Reviewing {count} more game…",
        "Reviewing {count} more games…",
        unknown.length - done,
      ),
    );
    const outcome = await asker.ask(({ signal }) =>
      fetchReview(room.id, room.seat, round, { token: room.token, signal }),
    );
    if (!outcome) return;
    if (outcome.error?.worthWaiting)
      return drawRuleSet(sentences(_("Some games are not counted."), outcome.error.message));
  }
  drawRuleSet();
  if (unknown.length) drawPast();
}

function drawPast() {
  const results = pastGames();
  byId("games").replaceChildren(...results.slice(0, listed).map(drawPastGame));
  byId("more").hidden = results.length <= listed;
}

function draw() {
  const results = allResults();
  const puzzles = solvedPuzzles().length;
  const past = pastGames().length;
  const empty = past + puzzles === 0;
  byId("nothing").hidden = !empty;
  byId("totals").hidden = byId("save").hidden = empty;
  byId("by-rules").hidden = results.length === 0;
  byId("past").hidden = past === 0;
  const days = dayStreaks();
  showFigures(byId("totals"), [
    [_("Games"), results.length],
    [_("Day streak"), days.current],
    [_("Best day streak"), days.best],
    // Translators: the number of lock puzzles solved.
    [_("Locks"), puzzles],
  ]);
  const option = (key) => new Option(key, key, false, key === choice.value);
  fill(choice, [...byRules(results).keys()].map(option));
  drawPast();
  showRuleSet();
}

function saveFile() {
  const file = new Blob([writeRecord()], { type: "application/json" });
  download(file, `bullcow-record-${localDay()}.json`);
}

/** @param {File} file */
async function openFile(file) {
  byId("opened").textContent = "";
  const { games, puzzles } = await readRecord(file);
  const added = sayList(
    games && ngettext("{count} game", "{count} games", games),
    puzzles && ngettext("{count} lock puzzle", "{count} lock puzzles", puzzles),
  );
  byId("opened").textContent = added
    ? // Translators: such as "3 games and 1 lock puzzle".
      _("Added {list}.", { list: added })
    : _("Everything in that file is here already.");
  await refreshGames();
  draw();
  byId("opened").scrollIntoView({ block: "nearest" });
}

onTap(byId("save"), saveFile, byId("problem"));
onFile(byId("open"), openFile, byId("problem"));
choice.addEventListener("change", showRuleSet);
byId("more").addEventListener("click", () => {
  const first = listed;
  listed += 4 * PAGE;
  drawPast();
  byId("games").children[first].querySelector("a")?.focus();
});
addEventListener("pageshow", (event) => event.persisted && refreshGames().then(draw));
draw();
refreshGames().then(draw);
