// @ts-check
/**
 * One tap is one action. Loading this module shields every control of a page from a doubled tap,
 * and `act` keeps a control from starting again what it has not finished.
 */

import { el } from "./dom.js";
import { load, save } from "./storage.js";

/** A doubled tap comes within this many milliseconds, and about this many pixels. */
const ECHO = { time: 500, reach: 20 };
const CONTROLS = "button, a[href], summary, [type=checkbox]";

/** @typedef {{x: number, y: number, until: number}} Tap */
/** The tap whose spot is covered now. @type {Tap | null} */
let latest = null;

/**
 * Cover the spot that was just tapped. A second tap then acts neither on the same control nor on
 * whatever has moved under the finger.
 * @param {Tap} tap
 */
function shield(tap) {
  const left = tap.until - Date.now();
  if (left <= 0 || left > ECHO.time) return;
  latest = tap;
  const cover = el("div", { class: "tap-shield" });
  Object.assign(cover.style, {
    left: `${tap.x - ECHO.reach}px`,
    top: `${tap.y - ECHO.reach}px`,
    width: `${2 * ECHO.reach}px`,
    height: `${2 * ECHO.reach}px`,
  });
  // Pressing it must not take the focus from where the first tap put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  // A dialog that the tap opens or closes changes what lies on top.
  const place = () => (document.querySelector("dialog[open]") ?? document.body).append(cover);
  const dialogs = new MutationObserver(place);
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
  place();
  setTimeout(() => {
    dialogs.disconnect();
    cover.remove();
    if (latest === tap) latest = null;
  }, left);
}

addEventListener(
  "click",
  ({ target, detail, clientX: x, clientY: y }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    // Keys and the like, inside `data-repeats`, are meant to be tapped in quick succession.
    if (detail > 0 && control && !control.closest("[data-repeats]"))
      shield({ x, y, until: Date.now() + ECHO.time });
  },
  { capture: true },
);
// The page that a tap opens can be there before the second tap.
addEventListener("pagehide", () => latest && save("tap", latest));
const carried = /** @type {Tap | null} */ (load("tap"));
if (carried) {
  save("tap", null);
  shield(carried);
}
addEventListener(
  "keydown",
  (event) => {
    const typing = event.target instanceof HTMLTextAreaElement;
    if (event.key === "Enter" && event.repeat && !typing) event.preventDefault();
  },
  { capture: true },
);

/** Where a failure is shown: an element to hold its message, or a function that is told it. */
/** @typedef {Element | ((message: string) => void)} Problem */

/** The elements that say the server is out of reach. @type {Set<Element>} */
const unanswered = new Set();

/** Take those messages away, now that the server has been heard from. */
export function forgetSilence() {
  for (const problem of unanswered) showProblem(problem, "");
}

/** Show a failure's message, or clear it with "". @param {Problem} problem @param {string} message */
export function showProblem(problem, message) {
  if (typeof problem === "function") return problem(message);
  problem.textContent = message;
  unanswered.delete(problem);
  if (message) problem.scrollIntoView({ block: "nearest" });
}

/**
 * Run a control's action, unless its last is still under way. Other controls stay free.
 * @param {Element} control
 * @param {() => unknown} action
 * @param {Problem} problem cleared first, and given the message of any failure
 * @returns {Promise<boolean>} whether it ran and did not fail
 */
export async function act(control, action, problem) {
  if (control.hasAttribute("data-busy")) return false;
  control.toggleAttribute("data-busy", true);
  showProblem(problem, "");
  try {
    await action();
    return true;
  } catch (error) {
    showProblem(problem, error.message);
    if (error.unanswered && typeof problem !== "function") unanswered.add(problem);
    return false;
  } finally {
    control.removeAttribute("data-busy");
  }
}

/** @param {Element} control @param {() => unknown} action @param {Problem} problem */
export function onTap(control, action, problem) {
  control.addEventListener("click", () => act(control, action, problem));
}

/**
 * @param {HTMLFormElement} form
 * @param {(event: SubmitEvent) => unknown} action
 * @param {Problem} problem
 */
export function onSubmit(form, action, problem) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(form, () => action(event), problem);
  });
}

/**
 * Tie a checkbox to a switch on the server. No change is dropped, and after a failure the box goes
 * back to what the server holds.
 * @param {HTMLInputElement} box
 * @param {(wanted: boolean) => Promise<unknown>} send
 * @param {Problem} problem
 * @returns {(held: boolean) => void} to be called with the server's state whenever it is known
 */
export function onToggle(box, send, problem) {
  let held = box.checked;
  const settle = async () => {
    try {
      for (let sent = null; sent !== box.checked; ) {
        sent = box.checked;
        await send(sent);
        held = sent;
      }
    } finally {
      box.checked = held;
    }
  };
  box.addEventListener("change", () => act(box, settle, problem));
  return (state) => {
    held = state;
    if (!box.hasAttribute("data-busy")) box.checked = state;
  };
}

/**
 * Leave the page. An action that awaits this stays under way until the visitor comes back.
 * @param {string} url
 */
export function goTo(url) {
  location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}
