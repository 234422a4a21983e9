// @ts-check
/** The dialog in which a teacher strikes a result out of the running round, or restores it. */

import { button, byId, el } from "../../lib/dom.js";
import { _, labelled, sayNumber } from "../../lib/i18n.js";
import { act } from "../../lib/tap.js";
import { standing } from "../rounds/progress.js";
import { nameOf } from "../rounds/tabs.js";

/** @typedef {import("../types.js").Round} Round */
/** @typedef {{student: number, name: string, note: string, struck?: boolean}} Line */

/** Everyone who has a result in a round, the best first. @param {Round} round @returns {Line[]} */
function linesOf({ games, leaderboard, struck_out }) {
  const players = (games ?? [])
    .flatMap((game) => game.players.map((player) => ({ ...player, note: standing(player, game) })))
    .filter(({ student, guess_count, wins }) => student !== null && guess_count + wins > 0)
    .sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE));
  const entries = (leaderboard ?? []).map((entry) => ({ ...entry, note: sayNumber(entry.total) }));
  const struck = (struck_out ?? []).map((one) => ({ ...one, note: _("struck out"), struck: true }));
  const lines = /** @type {Line[]} */ ([...players, ...entries, ...struck]);
  const latest = [...new Map(lines.map((line) => [line.student, line])).values()];
  return latest.sort((a, b) => Number(Boolean(b.struck)) - Number(Boolean(a.struck)));
}

/** @param {import("./console.js").Console} teacher */
export function enableStriking(teacher) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("striking"));

  /** Rows stay where they are while it is open, so a tap cannot land on another student. */
  function drawLine(/** @type {number} */ round, /** @type {Line} */ line) {
    let { struck = false } = line;
    const note = el("small", {}, line.note);
    const label = () => {
      // Translators: a button that cancels a student's result. It is no term of baseball.
      toggle.textContent = struck ? _("Restore") : _("Strike out");
      toggle.setAttribute("aria-label", labelled(toggle.textContent, nameOf(line)));
    };
    const change = async () => {
      const path = `/rounds/${round}/students/${line.student}`;
      await teacher.change("PATCH", path, { struck_out: !struck });
      struck = !struck;
      note.textContent = struck ? _("struck out") : line.struck ? _("restored") : line.note;
      label();
    };
    const toggle = button({ class: "button" }, () => act(toggle, change, byId("strike-problem")));
    label();
    return el("li", { class: "row option" }, el("span", {}, nameOf(line), note), toggle);
  }

  byId("strike").addEventListener("click", () => {
    const { round } = /** @type {any} */ (teacher).view;
    const rows = linesOf(round).map((line) => drawLine(round.round, line));
    byId("strike-list").replaceChildren(...rows);
    byId("strike-problem").textContent = "";
    byId("no-results").hidden = rows.length > 0;
    dialog.showModal();
  });
}
