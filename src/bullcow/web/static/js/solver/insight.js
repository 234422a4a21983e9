/** What the clues say about the secret: facts, likelihoods and the candidates themselves. */

import { drawCode, drawSymbol } from "../code/draw.js";
import { gameOf } from "../games/index.js";
import { el } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { drawTable } from "../lib/table.js";
import { sayCandidates, sayOrdinal } from "../lib/words.js";

/** @typedef {import("./answer.js").Answer} Answer */

const SHORT_LIST = 40;

/** @param {string} title @param {...(Node | string)} content */
const section = (title, ...content) =>
  el("section", { class: "stack tight" }, el("h2", {}, title), ...content);

/** Rounding never makes something look certain or impossible. @param {number} share */
function cell(share) {
  if (share === 0) return el("div", { class: "muted" }, "–");
  let text = String(Math.round(share * 100));
  if (text === "0") text = "<1";
  if (text === "100" && share < 1) text = ">99";
  return el("div", { class: share === 1 ? "certain" : null, "--share": Math.sqrt(share) }, text);
}

/** @param {Answer} answer */
function drawGrid({ grid, count, rules }) {
  const corner = el("span", { class: "visually-hidden" }, _("Place"));
  const cells = (counts) => counts.map((times) => cell(times / count));
  return drawTable(
    [corner, ...grid.symbols.map((symbol) => drawSymbol(symbol, rules))],
    grid.counts.map((counts, place) => [sayOrdinal(place + 1), ...cells(counts)]),
    { class: "chances", "aria-label": _("The chance of each symbol in each place, in percent") },
  );
}

/** @param {Answer} answer */
function drawCandidates({ candidates: codes, count, rules }) {
  const { coloured } = gameOf(rules).codes;
  const item = (code) => el("li", {}, coloured ? drawCode(code, rules) : code);
  const list = el("ul", { class: "cluster candidates" }, ...codes.map(item));
  if (count <= SHORT_LIST) return section(sayCandidates(count), list);
  const title =
    codes.length < count
      ? ngettext(
          "First {shown} of {count} candidate",
          "First {shown} of {count} candidates",
          count,
          { shown: codes.length },
        )
      : ngettext("All {count} candidate", "All {count} candidates", count);
  return el("details", { class: "fold" }, el("summary", {}, title), list);
}

/** Nothing before the first clue, or once the secret is settled. @param {Answer} answer */
export function drawInsight(answer) {
  if (answer.clues.length === 0 || answer.count < 2) return [];
  const facts = answer.facts.map((fact) => el("li", {}, fact));
  return [
    facts.length ? section(_("What is certain"), el("ul", { class: "facts" }, ...facts)) : "",
    answer.grid ? section(_("Chance in each place, %"), drawGrid(answer)) : "",
    drawCandidates(answer),
  ];
}
