// @ts-check
/** A class's lab round: its game, handing in, and where the student stands. */

import { lastAttended } from "../class/follow.js";
import { follow } from "../class/follower.js";
import { ENGINE, persist } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { _, sentences } from "../lib/i18n.js";
import { fromFragment } from "../lib/private-link.js";
import { onTap } from "../lib/tap.js";
import { rulesQuery } from "./bench.js";

const SEAT_GONE = _(
  "This device no longer has your seat, so it cannot submit. The seat has moved to another device, or has been removed. Download your code to keep it.",
);

/**
 * @typedef {object} Page
 * @property {(seat: string | null) => void} onSeat told once whose seat this is, if anyone's
 * @property {(game: any, isFixed: boolean) => void} onGame told the game of a round
 * @property {(game: any, code: string) => void} onSubmitted given the student's best submission
 */

/** The student's class and token. The history entry keeps a link's, for a browser with no storage. */
function findSeat() {
  const seat = { id: fromFragment("class"), token: fromFragment("token") };
  if (!/^\w+$/.test(seat.id ?? "") || !seat.token) return lastAttended() ?? history.state?.seat;
  history.replaceState({ seat }, "", location.pathname + location.search);
  return seat;
}

/**
 * Follow the student's class, if they are in one.
 * @param {import("./bench.js").Bench} bench
 * @param {Page} page
 * @returns {Promise<void>} kept once the page has been told its seat
 */
export async function followRound(bench, page) {
  const link = findSeat();
  if (!link?.token) return page.onSeat(null);
  let [state, path, token, game] = ["", "", "", Promise.resolve(null)];

  /** Take the page to a round's game. On a new device, bring the student's code as well. */
  async function enter(round, isOpen, hasEntry) {
    const asked = state;
    const query = isOpen || hasEntry ? rulesQuery(round.rules) : "";
    game = query ? persist(`/lab/game${query}`, { within: Infinity }) : Promise.resolve(null);
    const found = await game;
    if (asked !== state) return;
    // After the round, a student who has work here may look at any game.
    const stays = !isOpen && !bench.draft.isUntouched;
    page.onGame(stays ? null : found, isOpen);
    const isNew = () => bench.game.key === found.key && bench.draft.isUntouched;
    if (hasEntry && isNew()) await openSubmitted(isNew);
  }

  /** Open the student's best submission, if it is still wanted when it comes. */
  async function openSubmitted(isWanted = () => true) {
    const found = await game;
    const { code } = await persist(`${path}/code`, { token });
    if (code !== null && isWanted()) page.onSubmitted(found, code);
  }

  /** @param {import("../class/types.js").ClassView | null} view null once the seat has gone */
  function show(view) {
    const round = view?.student && view.round?.mode === "lab" ? view.round : null;
    const isOpen = Boolean(round && !round.ended);
    const hasEntry = Boolean(round && view.student.entry);
    const words = round ? standing(view) : view?.student ? "" : SEAT_GONE;
    if (round) path = `/classes/${view.id}/rounds/${round.round}`;
    byId("submit").hidden = !isOpen;
    byId("submitted").hidden = !hasEntry;
    byId("round").hidden = !words;
    setText(byId("round"), words);
    const now = `${round?.round} ${isOpen}`;
    if (now === state) return;
    state = now;
    enter(round, isOpen, hasEntry).catch((error) => setText(byId("problem"), error.message));
  }

  async function submit() {
    await game;
    if (bench.last?.source !== bench.editor.code && !(await bench.run())) return;
    const { source, report, strategy } = bench.last;
    if (!report.passed)
      throw new Error(_("Only a solver that finds every secret can be submitted."));
    if (!strategy) throw new Error(_("This solver’s longest game is too long to submit."));
    say(_("Submitting… Keep this page open."));
    try {
      const options = { ...ENGINE, token, body: { code: source, strategy } };
      const { total, improved } = await persist(`${path}/submissions`, options);
      say(
        sentences(
          // Translators: the total is the number of guesses that the solver takes over all secrets.
          _("Submitted {total}.", { total }),
          !improved && _("Your earlier best still counts."),
        ),
      );
    } catch (error) {
      say(_("Not submitted."));
      throw error;
    }
  }

  /** @param {string} outcome */
  function say(outcome) {
    bench.outcome = outcome;
    bench.showStatus();
  }

  onTap(byId("submit"), submit, byId("problem"));
  onTap(byId("submitted"), () => openSubmitted(), byId("problem"));
  return new Promise((resolve) => {
    // A page follows one class only, so its token need not be the link's.
    ({ token } = follow(link.id, link.token, (view) => {
      if (!state) resolve(page.onSeat(view?.student ? `${view.id}:${view.you}` : null));
      show(view);
    }));
  });
}

/** The round and the student's place in it, in words. @param {import("../class/types.js").ClassView} view */
function standing({ name, round: { round, ended }, student: { entry } }) {
  const values = { name, number: round };
  const named = ended
    ? // Translators: the name is the class's.
      _("{name}, round {number} has ended.", values)
    : _("{name}, round {number}.", values);
  const unnamed = ended ? _("Round {number} has ended.", values) : _("Round {number}.", values);
  const state = name ? named : unnamed;
  if (entry?.rank === null)
    return sentences(state, _("Your teacher has struck your result out of this round."));
  if (entry)
    return sentences(
      state,
      _("Your best is {total}, in place {rank}.", { total: entry.total, rank: entry.rank }),
    );
  return sentences(
    state,
    !ended && _("Press Submit to join the leaderboard. Your best total counts."),
  );
}
