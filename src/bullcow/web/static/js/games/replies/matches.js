// @ts-check
/** What the replies that report matching symbols share: finding the matches, and drawing them. */

import { el } from "../../lib/dom.js";
import { _, pgettext, phrases } from "../../lib/i18n.js";

/** @typedef {import("../kinds.js").Setting} Setting */

export const EMOJI = { B: "🟢", C: "🟡", "-": "⚪" };

/** How a match in place, one out of place, and neither are shown. */
export const MARK = {
  // Translators: one letter for a bull, as in your short form of a reply: A, S or H.
  B: { face: pgettext("mark", "B"), look: "bulls", meaning: _("right place") },
  // Translators: one letter for a cow, as in your short form of a reply.
  C: { face: pgettext("mark", "C"), look: "cows", meaning: _("wrong place") },
  "-": { face: "–", look: "none", meaning: _("no match") },
};

/**
 * B, C or - for each place. Cows are marked from the left, while unmatched copies last.
 * @param {string[]} secret @param {string[]} guess
 */
export function match(secret, guess) {
  const unmatched = secret.filter((symbol, place) => symbol !== guess[place]);
  return guess.map((symbol, place) => {
    if (symbol === secret[place]) return "B";
    if (!unmatched.includes(symbol)) return "-";
    unmatched.splice(unmatched.indexOf(symbol), 1);
    return "C";
  });
}

/** @param {string[]} marks @param {string} mark */
export const tally = (marks, mark) => marks.filter((other) => other === mark).length;

/**
 * A line for each symbol of a guess that earned one of some marks.
 * @param {string[]} secret @param {string[]} guess @param {Setting} setting
 * @param {Record<string, (symbol: string) => string>} meanings by mark
 */
export const sayMatches = (secret, guess, { codes }, meanings) =>
  match(secret, guess).flatMap((mark, place) =>
    mark in meanings ? [meanings[mark](codes.say(guess[place]))] : [],
  );

/** @param {string} text @param {string} look */
const chip = (text, look) => el("span", { class: `count ${look}` }, text);

/** A count such as "2B". @param {"B" | "C"} mark @param {number} count */
function drawCount(mark, count) {
  // Translators: the bulls in your players' short form of a reply: the 1A of 1A2B, the 1S of 1S 2B.
  const exact = pgettext("short reply", "{count}B", { count });
  // Translators: the cows in your players' short form of a reply: the 2B of 1A2B.
  const misplaced = pgettext("short reply", "{count}C", { count });
  return chip(mark === "B" ? exact : misplaced, MARK[count ? mark : "-"].look);
}

/** One count's line in a legend. @param {"B" | "C"} mark @param {Setting} setting */
function legendOf(mark, { codes }) {
  const { face, look, meaning } = MARK[mark];
  const black = Number(mark === "B");
  return { sample: codes.coloured ? pips(black, 1 - black, 1) : chip(face, look), meaning };
}

/** A tray of small pegs. @param {number} black @param {number} white @param {number} length */
function pips(black, white, length) {
  const look = (place) => (place < black ? "black" : place < black + white ? "white" : "hole");
  const pegs = Array.from({ length }, (_, place) => el("span", { class: `pip ${look(place)}` }));
  return el("span", { class: "pips", "--columns": Math.ceil(length / 2) }, pegs);
}

/**
 * All but the names of a kind of reply that counts some marks.
 * @param {("B" | "C")[]} marks B alone, or B and C
 * @returns {Omit<import("../kinds.js").ReplyKind, "name" | "title" | "explain">}
 */
export function counting(marks) {
  const fields = marks.map((mark) => (mark === "B" ? "bulls" : "cows"));
  const wordsFor = (mark, { codes }) => (mark === "B" ? codes.exact : codes.misplaced);
  const toCounts = (reply) => fields.map((field) => reply[field] ?? 0);
  const toReply = (counts) => Object.fromEntries(fields.map((field, at) => [field, counts[at]]));
  const upTo = (most) =>
    Array.from({ length: most + 1 }, (_, count) => ({ text: `${count}`, spoken: `${count}` }));
  return {
    fields,
    showsWin: true,
    hasReadings: marks.length > 1,
    choosing: {
      questions: (setting) =>
        marks.map((mark, at) => ({
          name: fields[at],
          label: wordsFor(mark, setting).label,
          meaning: MARK[mark].meaning,
          choices: upTo(setting.rules.length),
        })),
      reply: toReply,
      answers: toCounts,
      // With one place left over, its symbol has nowhere else to go.
      possible: ([bulls, cows = 0], { rules }) =>
        bulls + cows <= rules.length && !(bulls === rules.length - 1 && cows === 1),
    },
    score: (secret, guess) => toReply(marks.map((mark) => tally(match(secret, guess), mark))),
    text: (reply) => fields.map((field) => reply[field]).join(" "),
    say: (reply, setting) =>
      phrases(...toCounts(reply).map((count, at) => wordsFor(marks[at], setting).count(count))),
    draw(reply, { rules, codes }) {
      const counts = toCounts(reply);
      if (codes.coloured) return pips(counts[0], counts[1] ?? 0, rules.length);
      return el("span", {}, ...marks.map((mark, at) => drawCount(mark, counts[at])));
    },
    looks: null,
    emoji({ bulls = 0, cows = 0 }, { rules }) {
      const rest = rules.length - bulls - cows;
      return EMOJI.B.repeat(bulls) + EMOJI.C.repeat(cows) + EMOJI["-"].repeat(rest);
    },
    legend: (setting) => marks.map((mark) => legendOf(mark, setting)),
    working(secret, guess, setting) {
      const meanings = marks.map((mark) => [mark, wordsFor(mark, setting).working]);
      return sayMatches(secret, guess, setting, Object.fromEntries(meanings));
    },
  };
}
