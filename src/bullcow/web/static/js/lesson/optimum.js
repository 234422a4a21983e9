/** Knuth's strategy beside the optimal one, over every secret of the peg game. */

import { drawCode } from "../code/draw.js";
import { el } from "../lib/dom.js";
import { _, ngettext, sayNumber } from "../lib/i18n.js";
import { distributionRows, drawTable } from "../lib/table.js";
import { lessonApi } from "./api.js";
import { PEGS } from "./parts.js";

/** @param {HTMLElement} box */
export async function optimum(box) {
  const asker = lessonApi();
  box.append(asker.status);
  const answer = await asker.ask("/comparison");
  if (!answer) return;
  const { strategies } = answer;
  const row = (label, cell) => [label, ...strategies.map(cell)];
  const rows = [
    row(_("First guess"), (one) => drawCode(one.first, PEGS)),
    ...distributionRows(strategies),
    row(_("Total guesses"), (one) => sayNumber(one.total)),
    row(_("Average"), (one) => el("strong", {}, sayNumber(one.average, 2))),
  ];
  const secrets = ngettext("{count} secret", "{count} secrets", PEGS.symbols ** PEGS.length);
  box.append(drawTable([secrets, _("Minimax"), _("Optimal")], rows));
}
