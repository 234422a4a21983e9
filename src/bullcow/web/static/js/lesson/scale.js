/** One secret of 100 five-digit entries, given to each algorithm. */

import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { lessonApi } from "./api.js";
import { ALGORITHMS, choices, randomDigits, sayCracked, scroller, spelled } from "./parts.js";

const RULES = { length: 100, symbols: 100_000 };
const OFFERED = ["place-value", "equations", "brute-force"].map((name) => [ALGORITHMS[name], name]);

/** @param {HTMLElement} box */
export function scale(box) {
  const asker = lessonApi();
  const secret = Array.from({ length: RULES.length }, () => randomDigits(5));
  const result = el("div", { class: "stack" });

  async function run(algorithm) {
    result.replaceChildren();
    const answer = await asker.ask("/crack", { algorithm, rules: RULES, secret: secret.join(" ") });
    if (!answer) return;
    const found = answer.clues.at(-1).guess.split(" ");
    const evidence =
      algorithm === "place-value"
        ? digits(_("The one reply to 10⁴⁹⁵, 10⁴⁹⁰, …, 10⁵, 1"), spelled(answer), "joined")
        : digits(_("The solution of 100 equations"), found);
    const outcome = sayCracked(answer.total);
    result.append(evidence, el("p", { class: "outcome", role: "status" }, outcome));
  }

  box.append(choices(OFFERED, run), digits(_("The secret"), secret), asker.status, result);
}

/** @param {string} label @param {string[]} entries */
function digits(label, entries, className = "") {
  const block = scroller("div", label, `cluster digits ${className}`);
  block.append(...entries.map((entry) => el("span", {}, entry.padStart(5, "0"))));
  return el("div", {}, el("h3", {}, label), block);
}
