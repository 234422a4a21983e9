/** Knuth's minimax, a guess at a time. The learner is the maker, and picks each reply. */

import { clueRow, drawCode, drawReply, sayReply } from "../code/draw.js";
import { bar } from "../lib/bars.js";
import { button, el } from "../lib/dom.js";
import { _, labelled, ngettext } from "../lib/i18n.js";
import { sayCandidates } from "../lib/words.js";
import { lessonApi } from "./api.js";
import { action, choices, PEGS, sayCracked } from "./parts.js";

/** @param {HTMLElement} box */
export function minimax(box) {
  const asker = lessonApi();
  const view = el("div", { class: "stack tight minimax", tabindex: -1 });

  async function load(clues) {
    const replies = clues.map(({ bulls, cows }) => `${bulls}${cows}`).join(",");
    const position = await asker.ask(`/minimax?replies=${replies}`);
    if (position) draw(position);
  }

  function show(clues, ...content) {
    const focused = view.contains(document.activeElement);
    const list = el("ol", { class: "played trail" }, ...clues.map((clue) => clueRow(clue, PEGS)));
    const undo = action(_("Undo"), () => load(clues.slice(0, -1)));
    const past = clues.length ? [el("div", { class: "row past" }, list, undo)] : [];
    view.replaceChildren(...past, ...content);
    if (focused) view.focus({ preventScroll: true });
  }

  function reply(clues) {
    if (clues.at(-1).bulls < PEGS.length) load(clues);
    else show(clues, el("p", { class: "outcome" }, sayCracked(clues.length)));
  }

  function draw({ clues, count, guesses }) {
    const caption = el("p", { class: "note", role: "status" });
    const parts = el("div", { class: "parts" });

    function inspect(option) {
      const chosen = option === guesses[0];
      caption.textContent = chosen
        ? _("Minimax plays this guess. Pick its reply to go on:")
        : _("This could leave {size}, so minimax prefers the first guess.", {
            size: option.largest,
          });
      // Close rivals share a scale. The worst guess would dwarf them.
      const fullBar = Math.max(option.largest, guesses.at(-2)?.largest ?? 0);
      const row = (part) => {
        const share = bar(part.size / fullBar);
        const content = [drawReply(part, PEGS), el("b", {}, String(part.size)), share];
        const look = { class: part.size === option.largest ? "part largest" : "part" };
        if (!chosen) return el("div", look, ...content);
        const label = labelled(
          sayReply(part, PEGS),
          // Translators: candidates.
          ngettext("{count} left", "{count} left", part.size),
        );
        const pick = () => reply([...clues, { ...part, guess: option.guess }]);
        return button({ ...look, "aria-label": label }, pick, ...content);
      };
      parts.replaceChildren(...option.parts.map(row));
    }

    const options = guesses.map((option) => [
      el(
        "span",
        {},
        drawCode(option.guess, PEGS),
        // Translators: the most candidates that any reply to this guess leaves. Keep it short.
        el("small", {}, _("largest {size}", { size: option.largest })),
      ),
      option,
    ]);
    const heading = el(
      "h3",
      {},
      labelled(_("Guess {number}", { number: clues.length + 1 }), sayCandidates(count)),
    );
    show(clues, heading, choices(options, inspect), caption, parts);
  }

  box.append(view, asker.status);
  load([]);
}
