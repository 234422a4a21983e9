/** Entering the reply to one guess. */

import { drawCode, drawLegend } from "../code/draw.js";
import { gameOf } from "../games/index.js";
import { button, el } from "../lib/dom.js";
import { _, halfWidth, sentences } from "../lib/i18n.js";

/** @typedef {import("../lib/types.js").Rules} Rules */
/** @typedef {import("../lib/types.js").Clue} Clue */
/** @typedef {import("../games/index.js").Game} Game */

/**
 * @param {Partial<Clue>} clue the guess, and any reply to start from
 * @param {Rules} rules
 * @param {object} options
 * @param {string} options.action the label of the button that submits
 * @param {(clue: Clue) => void} options.onSubmit
 * @param {HTMLElement} [options.extra] a button to stand beside it
 */
export function replyForm(clue, rules, { action, onSubmit, extra }) {
  const game = gameOf(rules);
  const send = (reply) => onSubmit(game.clue(clue.guess, reply));
  const { fields, read } = game.replies.choosing ? chosen(clue, game) : typed(clue, game, send);
  const problem = el("p", { class: "problem", role: "alert" });
  const form = el(
    "form",
    { class: "reply-form stack", "aria-label": _("The reply"), tabindex: -1 },
    el("p", { class: "big-code" }, drawCode(clue.guess, rules)),
    ...fields,
    problem,
    el("div", { class: "actions" }, extra ?? "", el("button", { class: "button primary" }, action)),
  );
  form.addEventListener("change", () => problem.replaceChildren());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const reply = read();
    if (reply) send(reply);
    else
      problem.textContent = _("With all the others in place, the last has no other place to be.");
  });
  return form;
}

/** One number, with a worked example. @param {Partial<Clue>} clue @param {Game} game */
function typed(clue, game, send) {
  const [field] = game.replies.fields;
  const title = game.replies.title(game.codes);
  const input = el("input", {
    type: "text",
    "aria-label": title,
    placeholder: title,
    inputmode: clue.guess.includes("-") ? null : "numeric",
    pattern: String.raw`\s*[\-－−ー]?[0-9０-９]+\s*`,
    title: _("A whole number"),
    required: "",
    autocomplete: "off",
  });
  input.value = clue[field] ?? "";
  const guess = game.entries(clue.guess);
  const sample = guess.map((_, place) => String(place + 1));
  const working = game.replies.working(sample, guess, game).join(" ");
  const example = sentences(
    game.replies.explain(game),
    _("For the secret {code}: {sum}.", { code: sample.join(""), sum: working }),
  );
  const win = button({ class: "button" }, () => send({ win: true }), _("That is the secret"));
  return {
    fields: [el("div", { class: "field" }, input, win), el("p", { class: "note" }, example)],
    read: () => ({ [field]: halfWidth(input.value).trim() }),
  };
}

/** A set of choices for each count, or under each place. @param {Partial<Clue>} clue @param {Game} game */
function chosen(clue, game) {
  const { choosing, looks } = game.replies;
  const given = choosing.answers(clue, game);
  const rows = choosing.questions(game).map((question, at) => choiceRow(question, given[at]));
  const answers = () => rows.map((row) => row.inputs.findIndex((input) => input.checked));
  const read = () => (choosing.possible(answers(), game) ? choosing.reply(answers()) : null);
  const elements = rows.map((row) => row.element);
  if (looks) return { fields: [el("div", { class: "places" }, elements), drawLegend(game)], read };
  // The last count offers only what the ones before it leave possible.
  const limit = () => {
    const { inputs } = rows.at(-1);
    inputs.forEach((input, answer) => {
      input.disabled = !choosing.possible([...answers().slice(0, -1), answer], game);
      if (input.disabled && input.checked) inputs[0].checked = true;
    });
  };
  for (const element of elements) element.addEventListener("change", limit);
  limit();
  return { fields: elements, read };
}

/** @param {import("../games/kinds.js").Question} question @param {number} given */
function choiceRow({ name, label, meaning, choices }, given) {
  const inputs = choices.map(({ spoken }, value) =>
    el("input", {
      type: "radio",
      class: "covering",
      name,
      value,
      "aria-label": spoken,
      checked: value === given ? "" : null,
    }),
  );
  const element = el(
    "fieldset",
    { class: `numbers ${name}` },
    el("legend", {}, label, meaning && el("span", { class: "muted" }, ` · ${meaning}`)),
    ...inputs.map((input, at) => el("label", {}, input, choices[at].text)),
  );
  return { element, inputs };
}
