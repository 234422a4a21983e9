// @ts-check
/** Takes a student to each new round, from whatever page they are reading. */

import { byId, el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { forgetToken } from "./memory.js";
import { arrive, destination } from "./student.js";
import { ClassWatch } from "./watch.js";

/** @typedef {import("./types.js").ClassView} ClassView */

/** @type {ClassWatch | null} */
let watch = null;
/** @type {ClassView | null} */
let latest = null;
/** @type {((view: ClassView | null) => void)[]} */
const listeners = [];
const reminder = el("aside", { class: "notice", "aria-label": _("Your class") });
reminder.style.marginTop = "0.5rem";

/** @param {ClassView | null} view @param {string} token */
function receive(view, token) {
  latest = view;
  const there = view && destination(view, token);
  const here = there?.href.split("#")[0] === location.pathname;
  if (there && arrive(view, there) && !here) location.assign(there.href);
  reminder.remove();
  if (there && !here) {
    // They have been there already, and have chosen to look at something else.
    const link = el("a", { href: there.href }, there.label);
    reminder.replaceChildren(_("Round {number} is on.", { number: view.round.round }), " ", link);
    byId("main")?.prepend(reminder);
  } else if (view?.student?.sitting_out && view.round?.ended === false) {
    reminder.replaceChildren(_("You are sitting out. Ask your teacher to put you back in play."));
    byId("main")?.prepend(reminder);
  }
  for (const listener of listeners) listener(view);
}

/**
 * Start following, unless this page already does.
 * @param {string} id the class's
 * @param {string} token
 * @param {(view: ClassView | null) => void} [listener] told null if the seat has gone
 */
export function follow(id, token, listener) {
  if (listener) listeners.push(listener);
  if (latest) listener?.(latest);
  watch ??= new ClassWatch(id, token, {
    onView: (view) => receive(view, token),
    onRefused() {
      forgetToken(id, token);
      receive(null, token);
    },
  });
  return watch;
}
