/** The searched strategy, or a fixed pair of guesses, against a secret of the learner's choice. */

import { clueRow } from "../code/draw.js";
import { el } from "../lib/dom.js";
import { _, halfWidth, sayList } from "../lib/i18n.js";
import { lessonApi } from "./api.js";
import { choices, DOT, field, sayCracked } from "./parts.js";

const METHODS = [
  [_("The search"), (secret) => ["/crack", { algorithm: "optimal", secret }]],
  // The pair leaves only the secret, so that is the third guess.
  [sayList("901", "190"), (secret) => ["/equations", { secret, guesses: ["901", "190", secret] }]],
];

/** @param {HTMLElement} box */
export function optimal(box) {
  const asker = lessonApi();
  const list = el("ol", { class: "played", "aria-label": _("The computer's clues") });
  const outcome = el("p", { class: "outcome", role: "status" });
  const form = field(_("Secret"), _("Run"), run, { value: "472", inputmode: "numeric" });
  let method;

  async function run() {
    const answer = await asker.ask(...method(halfWidth(form.querySelector("input").value).trim()));
    const clues = answer?.clues.slice(0, answer.clues.findIndex((clue) => clue.win) + 1) ?? [];
    list.replaceChildren(...clues.map((clue) => clueRow(clue, DOT)));
    outcome.textContent = answer ? sayCracked(clues.length) : "";
  }

  const methods = choices(METHODS, (chosen) => {
    method = chosen;
    run();
  });
  box.append(methods, form, asker.status, list, outcome);
}
