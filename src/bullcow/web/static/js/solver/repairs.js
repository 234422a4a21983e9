/** Clues that contradict each other, and the changes that would mend them. */

import { drawCode } from "../code/draw.js";
import { gameOf } from "../games/index.js";
import { button, el } from "../lib/dom.js";
import { _, ngettext, sayList, sentences, withNodes } from "../lib/i18n.js";
import { sayCandidates } from "../lib/words.js";
import { drawOutcome } from "./clue-list.js";
import { READINGS } from "./position.js";

/**
 * @typedef {object} Mender
 * @property {(index: number, clue: import("../lib/types.js").Clue) => void} setClue
 * @property {(reading: string) => void} [setReading] needed where replies may be bare numbers
 * @property {() => void} allowRepeats
 * @property {boolean} [guessesAreSure] true where the computer made the guesses
 */

const FIRST_FEW = 3;

/** @param {() => void} apply @param {string} note @param {...(Node | string)} change */
export const repairButton = (apply, note, ...change) =>
  button(
    { class: "repair row wraps" },
    apply,
    el("span", {}, ...change),
    " ",
    el("small", {}, note),
  );

/** The best few of one kind, and a button for the rest. */
function group(title, items, draw) {
  if (items.length === 0) return "";
  const shown = items.length > FIRST_FEW + 1 ? FIRST_FEW : items.length;
  const list = el("div", { class: "repairs" }, el("h3", {}, title));
  list.append(...items.slice(0, shown).map(draw));
  const showRest = () => {
    const rest = items.slice(shown).map(draw);
    more.replaceWith(...rest);
    rest[0].focus();
  };
  const more = button(
    { class: "button quiet" },
    showRest,
    ngettext("Show {count} more", "Show {count} more", items.length - shown),
  );
  if (items.length > shown) list.append(more);
  return list;
}

/** A typed reply is usually wrong by a little, so the nearest changes come first. */
function likeliestFirst({ rules, repairs, near_repairs: near }) {
  if (gameOf(rules).replies.choosing) return repairs;
  const first = new Set(near.map((repair) => JSON.stringify(repair)));
  return [...near, ...repairs.filter((repair) => !first.has(JSON.stringify(repair)))];
}

/** Where a win has to be announced, the likeliest slip is to give its reply and no more. */
function askIfWon({ missed_win: number, clues }, mender) {
  const clue = clues[number - 1];
  const agree = () => mender.setClue(number - 1, { ...clue, win: true });
  return [
    el("h2", {}, _("Was {code} the secret?", { code: clue.guess })),
    el("p", { class: "note" }, _("It fits every reply, and nothing else does.")),
    button({ class: "button primary" }, agree, _("Yes, that is the secret")),
  ];
}

/** @param {import("./answer.js").Answer} answer @param {Mender} mender @returns {(Node | string)[]} */
export function drawRepairs(answer, mender) {
  const { rules, clues, conflict, check } = answer;
  const game = gameOf(rules);
  const change = ({ clue: number, count }, clue, picture) =>
    repairButton(
      () => mender.setClue(number - 1, clue),
      sayCandidates(count),
      // Translators: a button that offers a correction, which is a picture of a reply or a code.
      ...withNodes(_("Clue {number} was {correction}"), { number, correction: picture }),
    );
  const reply = (repair) => {
    const clue = game.clue(clues[repair.clue - 1].guess, repair);
    return change(repair, clue, drawOutcome(clue, rules));
  };
  const guess = (repair) =>
    change(
      repair,
      { ...clues[repair.clue - 1], guess: repair.guess },
      drawCode(repair.guess, rules),
    );
  const others = answer.other_readings.map(({ reading, count }) => [
    () => mender.setReading(reading),
    sayCandidates(count),
    READINGS[reading].offer,
  ]);
  if (answer.with_repeats)
    others.unshift([
      mender.allowRepeats,
      sayCandidates(answer.with_repeats),
      _("The secret has repeats"),
    ]);
  const groups = [
    group(_("A wrong reply?"), likeliestFirst(answer), reply),
    group(_("Other rules?"), others, (other) => repairButton(...other)),
    group(_("A mistyped guess?"), mender.guessesAreSure ? [] : answer.guess_repairs, guess),
  ];
  if (answer.missed_win) return [...askIfWon(answer, mender), ...groups];
  const list = sayList(...conflict);
  const notes = [
    conflict.length === 1 && _("Clue {number} cannot be true.", { number: conflict[0] }),
    conflict.length === 2 && _("Clues {list} cannot both be true.", { list }),
    conflict.length > 2 && _("Clues {list} cannot all be true.", { list }),
    !answer.conflict_is_smallest && _("Fewer of them may be enough to conflict."),
    answer.repairs_omitted > 0 &&
      ngettext(
        "{count} less likely reply is left out.",
        "{count} less likely replies are left out.",
        answer.repairs_omitted,
      ),
    check &&
      _("Changing one reply is not enough: check clues {list}.", { list: sayList(...check) }),
    groups.some(Boolean) && _("Tap a change to apply it."),
  ];
  return [
    el("h2", {}, _("No secret fits")),
    el("p", { class: "note" }, sentences(...notes)),
    ...groups,
  ];
}

/** The numbers of the clues to look at again. @param {import("./answer.js").Answer} answer */
export const suspects = ({ conflict, check, missed_win: missed }) =>
  missed ? [] : [...conflict, ...(check ?? [])];
