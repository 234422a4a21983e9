// @ts-check
/** A row of figures, and a histogram of the guesses that games took. */

import { drawColumns } from "../lib/bars.js";
import { el, fill } from "../lib/dom.js";
import { _, ngettext, phrases, sayNumber } from "../lib/i18n.js";

const [FEWEST_COLUMNS, MOST_COLUMNS] = [8, 12];

/** Fill a `dl.figures`. @param {Element} list @param {[string, string | number][]} figures */
export function showFigures(list, figures) {
  const draw = ([label, figure]) => el("div", {}, el("dt", {}, label), el("dd", {}, `${figure}`));
  fill(list, figures.map(draw));
}

/**
 * @param {{counts: number[], unsolved: number}} games those cracked in 1, 2, … guesses, and not
 * @param {number | null} [marked] the guesses of a game to point out, or 0 if it was not cracked
 */
export function drawHistogram({ counts, unsolved }, marked = null) {
  const most = Math.max(FEWEST_COLUMNS, ...counts.map((games, index) => (games ? index + 1 : 0)));
  // Long games share columns, so that the picture always fits a phone.
  const step = Math.ceil(most / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(most / step) }, (_item, index) => {
    const [from, to] = [index * step + 1, (index + 1) * step];
    return {
      label: step > 1 ? `≤${to}` : String(to),
      spoken:
        step > 1
          ? // Translators: a chart's column, read out after its number of games: "2 in 5 to 6
            // guesses".
            ngettext("in {least} to {count} guess", "in {least} to {count} guesses", to, {
              least: from,
            })
          : // Translators: a chart's column, read out after its number of games: "2 in 5 guesses".
            ngettext("in {count} guess", "in {count} guesses", to),
      games: counts.slice(from - 1, to).reduce((a, b) => a + b, 0),
      mine: marked >= from && marked <= to,
    };
  });
  columns.push({ label: "✕", spoken: _("not cracked"), games: unsolved, mine: marked === 0 });

  const words = columns
    .filter(({ games }) => games)
    .map(({ games, spoken, mine }) => phrases(`${games} ${spoken}`, mine && _("like this game")));
  return drawColumns(
    columns.map(({ label, games, mine }) => ({
      label,
      look: mine ? "mine" : null,
      bars: [{ size: games, figure: sayNumber(games) }],
    })),
    _("Games: {list}.", { list: words.join("; ") || 0 }),
  );
}
