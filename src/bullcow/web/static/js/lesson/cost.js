/** The four costs against length, each with the way that it is counted. */

import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _, sayNumber, sentences } from "../lib/i18n.js";
import { drawTable } from "../lib/table.js";
import { lessonApi } from "./api.js";
import { drawChart, swatch } from "./chart.js";
import { ALGORITHMS, choices, scroller } from "./parts.js";

const MEASURES = [
  [_("Guesses"), "guesses", _("Every guess, the winning one included.")],
  [_("Digits"), "digits", _("Digits exchanged: all those in every guess and every reply.")],
  [
    _("Arithmetic"),
    "arithmetic",
    _(
      "Both players’ single-digit steps, as on paper, with numbers that depend on the secret. Zeros are free.",
    ),
  ],
  [_("Memory"), "memory", _("The most bytes that Python held at once for the game.")],
];

/** A server's first measuring takes several seconds. If this fails, the step asks again. */
export const measureAhead = () => request("/lesson/costs").catch(() => {});

/** @param {HTMLElement} box */
export async function cost(box) {
  const asker = lessonApi();
  box.append(asker.status);
  const answer = await asker.ask("/costs");
  if (!answer) return;
  const { runs } = answer;
  const distinct = (key) => [...new Set(runs.map((run) => run[key]))];
  const [names, lengths] = [distinct("algorithm"), distinct("length")];
  const figure = el("div");
  const counting = el("p", { class: "note" });
  const figures = scroller("div", _("The figures"));

  function draw([label, key, method]) {
    const series = names.map((name) => ({
      name,
      points: runs.filter((run) => run.algorithm === name).map((run) => [run.length, run[key]]),
    }));
    figure.replaceChildren(
      // Translators: describes a chart of a measure, such as Memory, by the secret's length.
      drawChart(_("{measure} against length. The figures follow.", { measure: label }), series),
    );
    counting.textContent = sentences(
      method,
      _("From real games against 99…9; brute force stops at 4 digits."),
    );
    const rows = lengths.map((length, row) => [
      String(length),
      ...series.map(({ points }) => (points[row] ? sayNumber(points[row][1]) : _("not run"))),
    ]);
    const headings = [_("Length"), ...names.map((name) => ALGORITHMS[name])];
    figures.replaceChildren(drawTable(headings, rows));
  }

  const options = MEASURES.map((measure) => [measure[0], measure]);
  const keys = names.map((name) => el("span", {}, swatch(name), ALGORITHMS[name]));
  box.append(
    choices(options, draw),
    figure,
    el("p", { class: "legend cluster centred" }, keys),
    counting,
    el("details", { class: "note" }, el("summary", {}, _("The figures")), figures),
  );
}
