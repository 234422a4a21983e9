/** Small pieces that several activities share. */

import { button, el } from "../lib/dom.js";
import { _, asSentence, halfWidth } from "../lib/i18n.js";
import { crackedIn } from "../lib/words.js";

export const DOT = { game: "dot", length: 3, symbols: 10 };
export const PEGS = { game: "pegs", length: 4, symbols: 6 };

export const ALGORITHMS = {
  "place-value": _("Place value"),
  equations: _("Equations"),
  "brute-force": _("Brute force"),
  "unit-vectors": _("Unit vectors"),
};

/** @param {number} count */
export const sayCracked = (count) => asSentence(crackedIn(count));

/** So many random digits. @param {number} count */
export const randomDigits = (count) =>
  Array.from({ length: count }, () => Math.floor(Math.random() * 10)).join("");

/** @param {string} label @param {() => void} onClick */
export const action = (label, onClick) => button({ class: "button" }, onClick, label);

/** A box that scrolls, and that the keyboard can reach. @param {string} tag @param {string} label */
export const scroller = (tag, label, className = "") =>
  el(tag, {
    class: `scroller ${className}`,
    tabindex: 0,
    "aria-label": label,
    role: tag === "div" ? "group" : null,
  });

/**
 * A labelled text field with its button.
 * @param {string} label
 * @param {string} verb
 * @param {(text: string, input: HTMLInputElement) => void} onSubmit
 * @param {Record<string, unknown>} [attributes] the field's
 */
export function field(label, verb, onSubmit, attributes = {}) {
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false };
  const input = el("input", { ...plain, ...attributes });
  const submit = el("button", { class: "button primary" }, verb);
  const form = el("form", { class: "field" }, el("label", {}, label, input), submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit(halfWidth(input.value).trim(), input);
  });
  return form;
}

/**
 * Buttons of which one is pressed. The first is chosen at once.
 * @template T
 * @param {[label: string | Node, value: T][]} options
 * @param {(value: T) => void} onChoose
 */
export function choices(options, onChoose) {
  const choose = (index) => {
    for (const [at, one] of buttons.entries()) one.setAttribute("aria-pressed", at === index);
    onChoose(options[index][1]);
  };
  const buttons = options.map(([label], index) => action(label, () => choose(index)));
  choose(0);
  return el("div", { class: "actions choices" }, ...buttons);
}
/**
 * A place-value reply, cut up into the entries that it spells.
 * @param {{rules: import("../lib/types.js").Rules, clues: {dot: string}[]}} run
 * @returns {string[]} each entry, with its leading zeros
 */
export function spelled({ rules, clues }) {
  const width = String(rules.symbols - 1).length;
  const digits = clues[0].dot.padStart(width * rules.length, "0");
  return digits.match(new RegExp(`.{${width}}`, "g"));
}
