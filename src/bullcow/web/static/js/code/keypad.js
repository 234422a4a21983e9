/** A row of slots and the keys that fill them. Use it through entry.js. */

import { gameOf } from "../games/index.js";
import { announce, button, el } from "../lib/dom.js";
import { _, labelled, pgettext, phrases } from "../lib/i18n.js";
import { drawSymbol } from "./draw.js";
import { Notes } from "./notes.js";

export class Keypad {
  /**
   * @param {import("../lib/types.js").Rules} rules
   * @param {{draft?: string[], crossed?: string[], known?: string[], held?: number[]}} saved
   * @param {() => void} onChange
   */
  constructor(rules, saved, onChange) {
    this.rules = rules;
    this.onChange = onChange;
    this.game = gameOf(rules);
    this.symbols = this.game.codes.alphabet(rules);
    this.draft = Array.from({ length: rules.length }, (_, place) => saved.draft?.[place] ?? "");
    this.notes = new Notes(saved);
    /** The places whose symbols stay for the next guess. */
    this.held = new Set(saved.held);
    this.noting = false;
    this.cursor = this.nextGap(0);
    this.slots = this.draft.map((_, place) =>
      button({ class: "slot", tabindex: -1, "data-repeats": "" }, () => this.tapSlot(place)),
    );
    this.keys = this.symbols.map((symbol) =>
      button({ class: "key" }, () => this.press(symbol), drawSymbol(symbol, rules)),
    );
    const columns = Math.ceil(this.keys.length / Math.ceil(this.keys.length / 6));
    this.pad = el("div", { class: "keypad", "data-repeats": "", "--columns": columns }, this.keys);
    this.notesButton = button({ class: "button" }, () => this.toggleNotes(), _("Notes"));
    this.deleteButton = button(
      { class: "button", "data-repeats": "" },
      () => this.erase(),
      _("Delete"),
    );
    this.elements = [
      el("div", { class: rules.length > 6 ? "slots long" : "slots" }, ...this.slots),
      this.pad,
    ];
    this.draw();
  }

  /** The code, or null while a slot is empty. */
  get code() {
    return this.draft.includes("") ? null : this.draft.join("");
  }

  /** Null empties every place that is not held. */
  set code(code) {
    const before = this.draft;
    this.draft = code
      ? this.game.entries(code)
      : before.map((symbol, place) => (this.held.has(place) ? symbol : ""));
    for (const place of this.held) if (this.draft[place] !== before[place]) this.held.delete(place);
    this.cursor = this.nextGap(0);
    this.noting = false;
    this.changed();
  }

  /** Whether nothing has been typed since the slots were emptied. */
  get isClear() {
    return this.draft.every((symbol, place) => !symbol || this.held.has(place));
  }

  get state() {
    return { draft: this.draft, ...this.notes.state, held: [...this.held] };
  }

  /** The first empty slot from `place` on, wrapping round; past the end if there is none. */
  nextGap(place) {
    const gap = [this.draft.indexOf("", place), this.draft.indexOf("")].find((at) => at >= 0);
    return gap ?? this.draft.length;
  }

  /** @param {number} place */
  select(place) {
    this.cursor = Math.max(0, Math.min(place, this.draft.length - 1));
    this.noting = false;
    this.changed();
    announce(this.slots[this.cursor].getAttribute("aria-label"));
  }

  /** @param {number} place */
  tapSlot(place) {
    if (this.noting && this.draft[place]) this.toggleHold(place);
    else this.select(place);
  }

  /** @param {number} place */
  toggleHold(place) {
    if (!this.draft[place]) return;
    if (!this.held.delete(place)) this.held.add(place);
    this.changed();
    const values = { number: place + 1 };
    announce(
      this.held.has(place)
        ? _("Place {number} held", values)
        : _("Place {number} released", values),
    );
  }

  /** @param {string} symbol */
  press(symbol) {
    if (this.noting) {
      this.notes.advance(symbol);
      // Translators: read out when a note is taken off a symbol, or a struck-out result counts
      // again.
      announce([this.game.say(symbol), this.notes.say(symbol) || _("restored")].join(" "));
    } else if (this.cursor < this.draft.length) {
      this.draft[this.cursor] = symbol;
      this.held.delete(this.cursor);
      this.cursor = this.nextGap(this.cursor);
    }
    this.changed();
  }

  /** The chosen place if it is filled, or else the last before it that is not held, or else -1. */
  get lastTyped() {
    if (this.draft[this.cursor]) return this.cursor;
    let place = this.cursor - 1;
    while (this.held.has(place)) place--;
    return place;
  }

  erase() {
    const place = this.lastTyped;
    if (place < 0) return;
    this.cursor = place;
    this.draft[place] = "";
    this.held.delete(place);
    this.changed();
  }

  toggleNotes() {
    this.noting = !this.noting;
    this.changed();
  }

  /** @param {string} key a KeyboardEvent's @returns {boolean} whether it meant something here */
  type(key) {
    const upper = key.toUpperCase();
    const faces = this.symbols.map((one) => this.rules.looks?.[one]?.face.toUpperCase());
    // A face such as Bk takes two keys.
    const typed = [`${this.begun}${upper}`, upper].find((face) => faces.includes(face));
    const symbol = typed ? this.symbols[faces.indexOf(typed)] : upper;
    if (key.length === 1)
      this.begun = !typed && faces.some((face) => face?.[0] === upper) ? upper : "";
    if (this.begun && key.length === 1) return true;
    if (this.symbols.includes(symbol)) this.press(symbol);
    else if (key === "Backspace" || key === _("Delete")) this.erase();
    else if (key === "ArrowLeft") this.select(this.cursor - 1);
    else if (key === "ArrowRight") this.select(this.cursor + 1);
    else if (upper === "N" && this.notesButton.isConnected) this.toggleNotes();
    else if (upper === "H" && this.notesButton.isConnected) this.toggleHold(this.lastTyped);
    else return false;
    return true;
  }

  changed() {
    this.draw();
    this.onChange();
  }

  draw() {
    this.slots.forEach((slot, place) => {
      const symbol = this.draft[place];
      slot.replaceChildren(symbol && drawSymbol(symbol, this.rules));
      const held = this.held.has(place);
      const content = symbol ? this.game.say(symbol) : _("empty");
      // Translators: its symbol stays for the next guess. It must fit a small tile: about six
      // letters.
      slot.dataset.held = pgettext("label of a place", "held");
      const name = _("Place {number}", { number: place + 1 });
      slot.setAttribute("aria-label", labelled(name, phrases(content, held && slot.dataset.held)));
      slot.setAttribute("aria-current", String(place === this.cursor && !this.noting));
      slot.classList.toggle("held", held);
      slot.classList.toggle("noting", this.noting && Boolean(symbol));
    });
    this.notes.mark(this.pad);
    this.keys.forEach((key, index) => {
      const symbol = this.symbols[index];
      const words = [this.game.say(symbol), this.notes.say(symbol)];
      key.setAttribute("aria-label", phrases(...words));
    });
    this.pad.classList.toggle("noting", this.noting);
    this.notesButton.setAttribute("aria-pressed", String(this.noting));
  }
}
