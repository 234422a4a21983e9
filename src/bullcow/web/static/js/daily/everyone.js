// @ts-check
/** How everyone on this server did at a daily puzzle, and the time until the next. */

import { persist } from "../lib/api.js";
import { localDay } from "../lib/daily.js";
import { button, el } from "../lib/dom.js";
import { _, dotted, ngettext } from "../lib/i18n.js";
import { drawHistogram } from "../record/figures.js";

/**
 * @param {HTMLElement} holder
 * @param {string} game
 * @param {string} day
 * @param {number | null} marked the viewer's guesses, or 0 if the code held
 */
export async function showEveryone(holder, game, day, marked) {
  const path = `/dailies/${day}?game=${game}`;
  holder.dataset.asked = path;
  const figures = await persist(path).catch(() => null);
  if (holder.dataset.asked !== path) return;
  if (!figures) {
    const again = () => showEveryone(holder, game, day, marked);
    const retry = button({ class: "button quiet" }, again, _("Try again"));
    return holder.replaceChildren(el("p", {}, _("Everyone’s figures did not load."), " ", retry));
  }
  const { players, median } = figures;
  const caption = [
    ngettext("{count} player", "{count} players", players),
    median && _("median {guesses}", { guesses: median }),
  ];
  holder.replaceChildren(
    el(
      "p",
      { class: "row wraps caption" },
      el("b", {}, day === localDay() ? _("Everyone today") : _("Everyone that day")),
      dotted(...caption),
    ),
    players ? drawHistogram(figures, marked) : "",
  );
}

let ticking = 0;

/**
 * Count down to this device's midnight, in place of any earlier count.
 * @param {HTMLElement} clock
 * @param {() => void} onNewDay
 */
export function countDown(clock, onNewDay) {
  let today = localDay();
  const tick = () => {
    const seconds = Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    clock.textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    if (today === localDay()) return;
    today = localDay();
    onNewDay();
  };
  tick();
  clearInterval(ticking);
  ticking = window.setInterval(tick, 1000);
}
