// @ts-check
/** Taking back what was just removed. What cannot be taken back asks first, with confirm.js. */

import { announce, button, el } from "./dom.js";
import { _, sentences } from "./i18n.js";

const SHOWN_FOR = 12_000;

/** @type {{bar: HTMLElement, timer: number} | null} */
let offer = null;

/** Take the offer away, as when a later change would make it wrong. */
export function withdrawUndo() {
  clearTimeout(offer?.timer);
  offer?.bar.remove();
  offer = null;
}

/**
 * Say what was done, at the foot of the screen, with an Undo button. It replaces any earlier offer.
 * @param {string} done such as "Clue 2 removed."
 * @param {() => void} undo
 */
export function offerUndo(done, undo) {
  withdrawUndo();
  const takeBack = () => {
    withdrawUndo();
    undo();
  };
  const bar = el(
    "div",
    { class: "toast row" },
    el("span", {}, done),
    button({ class: "button quiet" }, takeBack, _("Undo")),
  );
  document.querySelector("main")?.append(bar);
  announce(sentences(done, _("Undo is at the end of the page.")));
  const expire = () => bar.contains(document.activeElement) || withdrawUndo();
  offer = { bar, timer: window.setTimeout(expire, SHOWN_FOR) };
}
