/**
 * A room that belongs to a class: the way back to it, and on to its next round.
 *
 * A student holds one socket at a time. Whatever else happens to them in the class closes this
 * room or takes their seat in it, so the class is watched only from then on.
 */

import { loadClass } from "../class/memory.js";
import { arrive, destination } from "../class/student.js";
import { ClassWatch } from "../class/watch.js";
import { byId, fillOrHide } from "../lib/dom.js";
import { updateGame } from "../lib/games.js";
import { _ } from "../lib/i18n.js";

/** @type {{id: string, room: string, token: string | null} | null} */
let seat = null;
/** @type {ClassWatch | null} */
let watch = null;

/** @param {string} text */
const note = (text) => fillOrHide(byId("class-note"), text);

/** A seat that was lost during the round is explained on the class page. */
function leave() {
  updateGame(seat.room, { class: null, open: false });
  location.replace(`/class/${seat.id}`);
}

/** @param {string} id the class's @param {string} room @param {string | null} token */
export function followClass(id, room, token) {
  watch?.stop();
  watch = null;
  seat = { id, room, token };
  byId("to-class").hidden = false;
  byId("to-class").href = `/class/${id}${token ? `#token=${token}&from=${room}` : ""}`;
  if (!token) return leave();
  const { visited, partnerLeft } = loadClass(id);
  note(visited === room && partnerLeft ? _("Your partner left, so you play the computer.") : "");
}

/** Call this once the room is closed or gone. */
export function awaitNextRound() {
  const { id, token } = seat;
  watch ??= new ClassWatch(id, token, {
    onView(view) {
      const there = destination(view, token);
      if (there) {
        arrive(view, there);
        location.replace(there.href);
      } else if (view.student?.sitting_out)
        note(_("You are sitting out. Ask your teacher to put you back in play."));
      else note(_("Round over. The next will start here."));
    },
    onRefused(error) {
      if (error.unseated) leave();
      else location.replace("/class");
    },
  });
}
