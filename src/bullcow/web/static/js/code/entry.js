/** Entering a code, by touch or keyboard. A page may hold any number of these. */

import { gameOf } from "../games/index.js";
import { ApiError } from "../lib/api.js";
import { button, el, setText } from "../lib/dom.js";
import { _, halfWidth, ngettext, sentences } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { Keypad } from "./keypad.js";
import { TextField } from "./text-field.js";

// Translators: taking notes. A tap marks a symbol as out of the secret, in it, or neither.
const NOTING = _("Tap a key: out, in, or neither. Tap a slot to hold it.");

/**
 * @typedef {object} EntryOptions
 * @property {import("../lib/types.js").Rules} rules
 * @property {"guess" | "secret"} kind only guesses have notes, or may be loose
 * @property {string} action the label of the button that submits
 * @property {(code: string) => Promise<boolean | void>} onSubmit The code goes back into the slots
 *   if this gives false or throws an ApiError, whose message is shown. It never replaces another.
 * @property {(code: string) => Promise<boolean>} [approve] asked before the slots are emptied
 * @property {(code: string) => Remark | null} [remark] what to say of a finished draft
 * @property {string} [storageKey] where the draft and notes are kept
 * @property {boolean} [discreet] once sent, the code never returns to the screen
 * @property {boolean} [notes] false leaves Notes out
 * @property {HTMLElement} [extra] a button to stand where Notes would
 * @property {() => void} [onChange] the draft or the notes have changed
 *
 * @typedef {{text: string, tone?: "wrong" | "warning"}} Remark
 */

/** The digit or letter on a key, where an input method or a layout makes it type something else. */
export function keyOf(/** @type {KeyboardEvent} */ { key, code }) {
  const typed = halfWidth(key);
  const isPlain = /^[a-z\d]$/i.test(typed) || (typed.length > 1 && typed !== "Process");
  return isPlain ? typed : (/^(?:Digit|Numpad|Key)(\w)$/.exec(code)?.[1] ?? typed);
}

export class CodeEntry {
  /** @param {EntryOptions} options */
  constructor(options) {
    const { rules, kind, storageKey } = options;
    this.options = options;
    this.hint = "";
    this.blocked = "";
    /** The submission under way. @type {Promise<boolean> | null} */
    this.sending = null;
    /** Whether a finished code is waiting for that, or for approval. */
    this.queued = false;
    const saved = storageKey ? load(storageKey, {}) : {};
    const tiles = kind === "guess" ? gameOf(rules).guessesFitTiles : gameOf(rules).fitsTiles;
    const changed = () => this.changed();
    this.input = tiles
      ? new Keypad(rules, saved, changed)
      : new TextField(
          ngettext(
            "{count} whole number, with spaces",
            "{count} whole numbers, with spaces",
            rules.length,
          ),
          saved,
          changed,
        );
    this.message = el("p", { class: "entry-message", "aria-live": "polite" });
    this.submitButton = button({ class: "button primary" }, () => this.submit(), options.action);
    const actions = [
      kind === "guess" && options.notes !== false ? this.input.notesButton : options.extra,
      this.submitButton,
      this.input.deleteButton,
    ];
    this.element = el(
      "div",
      {
        class: "stack entry",
        role: "group",
        "aria-label": kind === "guess" ? _("Your guess") : _("Your secret"),
        tabindex: -1,
      },
      this.message,
      ...this.input.elements,
      el("div", { class: "entry-actions" }, actions),
    );
    this.element.addEventListener("keydown", (event) => this.handleKey(event));
    // A clicked key must not keep the focus, or Enter would press it again.
    this.element.addEventListener(
      "click",
      (event) => {
        if (event.detail > 0 && event.target !== this.input.input && tiles) this.focus();
      },
      { capture: true },
    );
  }

  /** @returns {import("./notes.js").Notes | undefined} */
  get notes() {
    return this.input.notes;
  }

  /** The draft, if it is finished. @returns {string | null} */
  get code() {
    return this.input.code;
  }

  /** Whether a code can be put in without losing anything that was typed. */
  get isClear() {
    return this.input.isClear;
  }

  focus() {
    (this.input.input ?? this.element).focus({ preventScroll: true });
  }

  /** Replace the draft. @param {string} code */
  fill(code) {
    this.input.code = code;
    this.focus();
  }

  /** The same, leaving the focus alone. @param {string | null} code null empties the slots */
  put(code) {
    this.input.code = code;
  }

  /**
   * @param {string} hint shown above the slots
   * @param {string} [blocked] why the code cannot be sent yet; drafting goes on
   */
  prompt(hint, blocked = "") {
    if (hint === this.hint && blocked === this.blocked) return;
    Object.assign(this, { hint, blocked });
    this.submitButton.setAttribute("aria-disabled", String(Boolean(blocked)));
    this.say();
  }

  /** Show a problem until the draft next changes, or else what applies now. */
  say(problem = "") {
    const { text, tone } = problem ? { text: problem, tone: "wrong" } : this.remark;
    setText(this.message, text);
    this.message.className = `entry-message ${tone ?? ""}`;
  }

  /** @returns {Remark} */
  get remark() {
    if (this.input.noting) return { text: NOTING };
    return (this.code !== null && this.options.remark?.(this.code)) || { text: this.hint };
  }

  changed() {
    if (this.options.storageKey) save(this.options.storageKey, this.input.state);
    this.options.onChange?.();
    this.say();
  }

  /**
   * Keys pressed inside the entry come here. A page with one entry may send it all the others.
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // An input method is at work in the field. Safari says so only by the key's code.
    if (event.target === this.input.input && (event.isComposing || event.keyCode === 229)) return;
    if (event.key === "Enter") {
      if (event.target.closest("a, button, summary")) return;
      event.preventDefault();
      if (!event.repeat) this.submit();
    } else if ([...new Set([event.key, keyOf(event)])].some((key) => this.input.type(key))) {
      event.preventDefault();
      this.focus();
    }
  }

  async submit() {
    const { code } = this;
    // A doubled press finds no code, or one that is already waiting.
    if (this.queued || (this.sending && code === null)) return;
    if (code === null && !this.blocked)
      return this.say(
        ngettext(
          "Fill the {count} place first.",
          "Fill all {count} places first.",
          this.options.rules.length,
        ),
      );
    this.queued = true;
    const cleared = await this.clearToSend(code);
    this.queued = false;
    if (cleared) this.waitFor(this.deliver(code));
  }

  /** Wait for the code before this one, and then for approval. @param {string} code */
  async clearToSend(code) {
    if (this.sending) {
      this.message.textContent = _("This goes as soon as the last one has arrived.");
      if (!(await this.sending) || this.code !== code) return false;
    }
    if (this.blocked) {
      this.say(this.blocked);
      return false;
    }
    return ((await this.options.approve?.(code)) ?? true) && this.code === code;
  }

  /** Keep the next code back until this one is accepted. @param {Promise<boolean>} sending */
  waitFor(sending) {
    this.sending = sending.finally(() => {
      this.sending = null;
    });
  }

  /** @param {string} code @returns {Promise<boolean>} whether it was accepted */
  async deliver(code) {
    const { kind, discreet, onSubmit } = this.options;
    // A guess leaves at once, so that a quick typist can start the next while this one travels.
    const early = kind === "guess" || discreet;
    if (early) this.put(null);
    const slow = setTimeout(() => {
      if (!this.queued) this.message.textContent = _("Sending…");
    }, 700);
    let accepted = false;
    let problem = "";
    try {
      accepted = (await onSubmit(code)) !== false;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      problem = error.message;
    } finally {
      clearTimeout(slow);
    }
    if (accepted && !early) this.put(null);
    if (!accepted && early && !discreet) {
      if (this.isClear) this.put(code);
      else if (problem) problem = sentences(_("{code} was not played.", { code }), problem);
    }
    this.say(problem);
    return accepted;
  }
}
