/** Asking /api/lesson, with a line that shows the wait or the refusal. */

import { Asker } from "../lib/asker.js";
import { button, el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";

/** Each way to ask takes a path below /api/lesson and a body. It gives the answer, if one comes. */
export function lessonApi() {
  const status = el("p", { class: "asking", role: "status" });
  const say = (text, wrong = false) => {
    status.textContent = text;
    status.classList.toggle("wrong", wrong);
  };
  const asker = new Asker(say);

  /** With `retries`, a failure that is not the learner's own offers to try again, and waits. */
  const asking = (retries) => async (path, body) => {
    for (;;) {
      const { answer, error } = (await asker.askEngine(`/lesson${path}`, body)) ?? {};
      if (error) say(error.message, true);
      if (!(retries && (error?.worthWaiting || error?.status >= 500))) return answer;
      await new Promise((resolve) => {
        status.append(" ", button({ class: "button quiet try-again" }, resolve, _("Try again")));
      });
    }
  };
  return { status, ask: asking(true), askOnce: asking(false) };
}
