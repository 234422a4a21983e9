/** Reads the controls of templates/parts/rules_form.html, and shows each game only its own. */

import { GAMES, gameOf } from "../games/index.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";

/** The choice among a game's kinds of reply. The usual one needs no mention in the rules. */
function repliesOption({ codes, replies }) {
  const options = replies.map((kind, index) => {
    const isUsual = index === 0;
    return new Option(kind.title(codes), JSON.stringify(isUsual ? null : kind.name), isUsual);
  });
  return el("label", { class: "option" }, _("Replies"), el("select", { name: "replies" }, options));
}

export class RulesForm {
  /** @param {HTMLFormElement} form @param {string} [storageKey] where the choices are kept */
  constructor(form, storageKey) {
    this.form = form;
    this.groups = [...form.querySelectorAll("[data-game]")];
    for (const group of this.groups) {
      const game = GAMES[group.dataset.game];
      if (game?.replies.length > 1) group.append(repliesOption(game));
    }
    // Each game keeps its own options, and `storageKey` itself holds the latest game's.
    const eachKey = `${storageKey}:each`;
    if (storageKey) {
      const latest = load(storageKey);
      for (const rules of [...Object.values(load(eachKey, {})), latest]) this.restore(rules);
      if (latest) save(eachKey, { ...load(eachKey, {}), [latest.game]: latest });
    }
    this.showGame();
    form.addEventListener("change", () => {
      this.showGame();
      if (!storageKey) return;
      save(storageKey, this.rules);
      save(eachKey, { ...load(eachKey, {}), [this.game]: this.rules });
    });
  }

  get game() {
    return this.form.elements.game.value;
  }

  /** The controls that apply to the chosen game. */
  get controls() {
    return this.groups
      .filter((group) => this.applies(group))
      .flatMap((group) => [...group.querySelectorAll("[name]")]);
  }

  /** The rules, for the API. What is left out takes its default there. */
  get rules() {
    const rules = { game: this.game };
    for (const control of this.controls) {
      const value = JSON.parse(control.value);
      if (value !== null && (control.type !== "checkbox" || control.checked))
        rules[control.name] = value;
    }
    return rules;
  }

  /** The rules with the defaults that drawing and entering a code need. */
  get completeRules() {
    return gameOf(this.rules).rules;
  }

  /** The controls that differ from the standard game. */
  get changed() {
    return this.controls.filter((control) =>
      control.type === "checkbox" ? control.checked : !control.selectedOptions[0].defaultSelected,
    );
  }

  /** @param {HTMLElement} group */
  applies(group) {
    return group.dataset.game === "all" || group.dataset.game === this.game;
  }

  showGame() {
    for (const group of this.groups) group.hidden = !this.applies(group);
  }

  /** A value that the form does not offer gives the default. @param {object | null} rules */
  restore(rules) {
    if (!rules) return;
    this.form.elements.game.value = rules.game;
    for (const control of this.controls) {
      const value = JSON.stringify(rules[control.name]);
      if (control.type === "checkbox") control.checked = control.value === value;
      else {
        const options = [...control.options];
        const wanted = options.find((option) => option.value === value);
        (wanted ?? options.find((option) => option.defaultSelected)).selected = true;
      }
    }
  }
}
