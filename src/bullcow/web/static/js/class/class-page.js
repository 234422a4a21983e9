/** /class/{id}: the teacher's console or a student's page, whichever the token opens. */

import { gameOf } from "../games/index.js";
import { byId, setText } from "../lib/dom.js";
import { _, labelled } from "../lib/i18n.js";
import { fromFragment } from "../lib/private-link.js";
import { forgetSilence } from "../lib/tap.js";
import { Console } from "./console/console.js";
import { findToken, forgetClass, forgetToken, remember } from "./memory.js";
import { arrive, destination, roomPath } from "./student.js";
import { ClassWatch } from "./watch.js";

const id = byId("class").dataset.class;
const cameFrom = fromFragment("from");
/** @type {Console | null} */
let teacher = null;
/** @type {ClassWatch | null} */
let watch = null;

/** @param {boolean} teaching */
function showConsole(teaching) {
  for (const part of document.querySelectorAll("[data-teacher]")) part.hidden = !teaching;
  byId("student").hidden = teaching;
}

/**
 * Fill the card that everyone but the teacher sees.
 * @param {string} headline
 * @param {string} detail
 * @param {{label: string, href: string} | null} [link]
 */
function say(headline, detail, link) {
  setText(byId("headline"), headline);
  byId("subline").textContent = detail;
  byId("onward").hidden = !link;
  if (link) Object.assign(byId("onward"), { textContent: link.label, href: link.href });
}

/** @param {import("./types.js").ClassView} view @param {string} token */
function showStudent(view, token) {
  const { round, room, student } = view;
  const there = destination(view, token);
  if (there) {
    const game = gameOf(round.rules);
    if (arrive(view, there) && there.place !== cameFrom) location.replace(there.href);
    say(
      _("Round {number} is on, {name}", { number: round.round, name: student.name }),
      labelled(game.title, game.describeInFull()),
      there,
    );
  } else if (student.sitting_out) {
    const how = _("Ask your teacher to put you back in play, and keep this page open.");
    say(_("You’re sitting out, {name}", { name: student.name }), how);
  } else {
    say(
      _("You’re in, {name}", { name: student.name }),
      round
        ? _("Keep this page open. The next round will appear when your teacher starts it.")
        : _("Keep this page open. The first round will appear when your teacher starts it."),
      room && { label: _("See your last game"), href: roomPath(view, token) },
    );
  }
}

/** @param {import("./types.js").ClassView} view @param {boolean} unseated */
function showVisitor(view, unseated) {
  const join = view.locked ? undefined : { label: _("Join the class"), href: `/c/${view.code}` };
  if (unseated) {
    const why = _("It was removed, or moved to another device. Your teacher can help.");
    say(_("Your seat is no longer here"), why, join);
  } else if (view.locked) say(_("This class is locked"), _("Ask your teacher to let you in."));
  else
    say(_("You have not joined yet"), _("If you are the teacher, open your private link."), join);
}

/** @param {string | null} token @param {boolean} [unseated] an earlier token was refused */
function follow(token, unseated = false) {
  watch?.stop();
  watch = new ClassWatch(id, token, {
    onView(view) {
      showConsole(view.role === "teacher");
      if (!view.role) return showVisitor(view, unseated);
      remember(view, token);
      if (view.role === "student") return showStudent(view, token);
      teacher ??= new Console(id, token, (next) => watch.deliver(next));
      teacher.show(view);
    },
    onConnection(online) {
      byId("offline").hidden = online;
      if (online) forgetSilence();
    },
    onRefused(error) {
      showConsole(false);
      if (error.unseated && token) {
        forgetToken(id, token);
        return follow(null, true);
      }
      forgetClass(id);
      say(_("This class is over"), _("It has been deleted."), {
        label: _("Play on your own"),
        href: "/",
      });
    },
  });
}

async function start() {
  const { token, badLink } = await findToken(id);
  byId("problem").textContent = badLink ? _("That private link does not open this class.") : "";
  follow(token);
}

addEventListener("hashchange", () => location.hash.startsWith("#token=") && start());
start();
