// @ts-check
/** What a run found: its figures, its steps, its first failure and one of its games. */

import { clueRow } from "../code/draw.js";
import { button, el } from "../lib/dom.js";
import { _, labelled, ngettext, pgettext, sayNumber, sentences } from "../lib/i18n.js";
import { distributionRows, drawTable } from "../lib/table.js";

const LABELS = { knuth: _("Knuth"), optimal: _("Optimum"), best: _("Best found") };

/**
 * The student's figures and histogram, beside those of the references.
 * @param {any} report
 * @param {any[]} references
 */
export function drawFigures(report, references) {
  const columns = [report, ...references];
  const row = (label, cell) => [label, ...columns.map(cell)];
  // Translators: heads the column of the student's own results.
  const headings = ["", _("Yours"), ...references.map((one) => LABELS[one.name])];
  // A total over only some secrets would seem to beat the optimum.
  const total = (one) => (one === report && !report.passed ? "–" : sayNumber(one.total));
  const rows = [
    row(pgettext("of guesses", "Total"), (one) => el("strong", {}, total(one))),
    row(_("Average"), (one) => sayNumber(one.average, 3)),
    row(_("Worst"), (one) => sayNumber(one.worst)),
    ...distributionRows(columns),
  ];
  const notes = [
    !report.passed && _("Your figures count only the secrets that were found."),
    !report.deterministic &&
      _("Your guesses use chance. It is seeded, so every run and the grader give this same total."),
  ];
  return [
    el("h2", { "data-earlier": _("(for your earlier code)") }, _("Results")),
    drawTable(headings, rows),
    ...notes.filter(Boolean).map((note) => el("small", {}, note)),
  ];
}

/**
 * The first step that is still to do shows its advice.
 * @param {{title: string, advice: string}[]} steps
 * @param {boolean[]} met
 */
export function drawSteps(steps, met) {
  const next = steps.findIndex((_, index) => !met[index]);
  return steps.map(({ title, advice }, index) => {
    const state = {
      class: "tick",
      role: "img",
      "aria-label": met[index] ? _("Done:") : _("To do:"),
    };
    const tick = el("span", state, met[index] ? "✓" : String(index + 1));
    const words = [el("summary", {}, tick, title), el("p", { class: "muted" }, advice)];
    const details = el("details", { open: index === next ? "" : null }, ...words);
    return el("li", { class: met[index] ? "met" : null }, details);
  });
}

/** @param {any} failure @param {(line: number) => void} goTo */
export function drawFailure({ secret, message, hint, traceback, line }, goTo) {
  const where = secret && _("The secret was {code}.", { code: secret });
  return [
    el("p", {}, el("strong", {}, message)),
    traceback && el("pre", {}, traceback),
    el("p", {}, sentences(where, hint)),
    line &&
      button({ class: "button" }, () => goTo(line), _("Go to line {number}", { number: line })),
  ];
}

/** @param {{secret: string, guesses: number, clues: any[]}} game @param {any} rules @param {string} which */
export function drawGame({ secret, guesses, clues }, rules, which) {
  const rows = clues.map((clue) => clueRow(clue, rules));
  // Translators: the code is the secret of that game.
  const length = ngettext("{count} guess at {code}.", "{count} guesses at {code}.", guesses, {
    code: secret,
  });
  const unseen = guesses - clues.length;
  return [
    el("p", { role: "status" }, labelled(which, length)),
    rows.length && el("ol", { class: "played" }, ...rows),
    unseen &&
      el("small", {}, ngettext("Then {count} more guess.", "Then {count} more guesses.", unseen)),
  ];
}
