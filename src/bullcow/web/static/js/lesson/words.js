/** A word or a row of colours, cracked as numbers. */

import { splitAtColours } from "../code/colours.js";
import { gameOf } from "../games/index.js";
import { el } from "../lib/dom.js";
import { _, labelled, pgettext } from "../lib/i18n.js";
import { crackedIn } from "../lib/words.js";
import { lessonApi } from "./api.js";
import { choices, field, PEGS, spelled } from "./parts.js";

const { colours } = gameOf(PEGS).codes;

/** A row of colours in the reader's language. @param {string[]} ids as the API names them */
const sayColours = (ids) => ids.map((id) => colours.find((one) => one.id === id).name).join(" ");

/** The API's names for typed colours. Other words go as they are, to be refused by name. */
const readColours = (text) =>
  splitAtColours(text, colours)
    .map((piece) => (piece.colour ? ` ${piece.colour.id} ` : piece.text))
    .join("");

const KINDS = [
  // Translators: only the letters a to z can be typed here. Say so, if your alphabet is another.
  [_("A word"), { name: "word", label: _("Secret word"), value: "zebra", maxlength: 12 }],
  [
    _("Colours"),
    {
      name: "colours",
      label: _("Secret colours"),
      value: sayColours(["red", "blue", "blue", "yellow"]),
    },
  ],
];

/** @param {HTMLElement} box */
export function words(box) {
  const asker = lessonApi();
  const form = el("div");
  const result = el("div", { class: "stack", role: "status" });

  async function run(name, text) {
    const secret = name === "colours" ? readColours(text) : text;
    const body = { algorithm: "place-value", [name]: secret.toLowerCase() };
    const answer = await asker.ask("/crack", body);
    result.replaceChildren(...(answer ? explain(answer, name === "colours") : []));
  }

  function choose({ name, label, ...attributes }) {
    form.replaceChildren(
      field(label, pgettext("button", "Crack"), (text) => run(name, text), attributes),
    );
    run(name, attributes.value);
  }

  box.append(choices(KINDS, choose), form, asker.status, result);
}

/** @param {object} run @param {boolean} coloured @returns {HTMLElement[]} */
function explain(run, coloured) {
  const symbols = coloured ? run.decoded.split(" ") : [...run.decoded];
  const columns = spelled(run).map((entry, place) => {
    const colour = coloured ? Number(entry).toString(16).toUpperCase() : null;
    const tile = el("span", { class: "symbol", "data-colour": colour }, colour ?? symbols[place]);
    return el("span", { class: "stack" }, el("span", { class: "maths" }, entry), tile);
  });
  const line = (label, ...content) => el("div", {}, el("h3", {}, label), ...content);
  const [{ guess, dot }] = run.clues;
  return [
    line(pgettext("noun", "Guess"), el("p", { class: "maths" }, guess.replaceAll(" ", ", "))),
    line(pgettext("noun", "Reply"), el("p", { class: "maths" }, dot)),
    line(_("Cut up and translated"), el("div", { class: "cluster translation" }, ...columns)),
    el(
      "p",
      { class: "outcome" },
      labelled(crackedIn(run.total), coloured ? sayColours(symbols) : run.decoded),
    ),
  ];
}
