// @ts-check
/** A challenge's ranking. */

import { byId, el, fill } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { crackedShort } from "../../lib/words.js";

/** @param {import("../../lib/types.js").View} view */
export function drawRanking(view) {
  const last = view.seats.length + 1;
  const rows = view.seats
    .map((seat, index) => ({ ...seat, you: index === view.you }))
    .filter((seat) => seat.state !== "maker")
    .sort((a, b) => (a.rank ?? last) - (b.rank ?? last))
    .map((seat) => {
      const count = seat.guess_count;
      const playing =
        view.status === "finished"
          ? ngettext("Stopped at {count} guess", "Stopped at {count} guesses", count)
          : ngettext("{count} guess so far", "{count} guesses so far", count);
      const standing = {
        playing,
        cracked: crackedShort(count),
        exhausted: _("Out of guesses"),
        resigned: _("Resigned"),
      }[seat.state];
      const out = seat.sitting_out && seat.state === "playing" ? _("Sitting out") : standing;
      // Translators: the teacher has cancelled this result.
      const note = seat.struck_out ? _("Struck out") : out;
      const name = seat.you ? _("{name} (you)", { name: seat.name }) : seat.name;
      return el(
        "li",
        { class: seat.you ? "you" : null },
        el("span", { class: "rank" }, String(seat.rank ?? "–")),
        el("span", { class: "ranked" }, name, el("small", {}, note)),
      );
    });
  if (rows.length === 0) rows.push(el("li", { class: "muted" }, _("Nobody has joined yet.")));
  fill(byId("ranking").querySelector("ol"), rows);
}
