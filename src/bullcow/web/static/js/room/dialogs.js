// @ts-check
/** The room's dialogs: sharing, moving to another device, and the player's name. */

import { persist } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { save } from "../lib/storage.js";
import { act, onSubmit } from "../lib/tap.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {Session} session
 * @param {string} link the room's
 * @param {() => void} onToggle the dialog has opened or closed
 */
export function enableSharing(session, link, onToggle) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("share-dialog"));
  const moving = /** @type {HTMLDetailsElement} */ (byId("move-seat"));
  const field = /** @type {HTMLInputElement} */ (byId("private-link"));
  const image = /** @type {HTMLImageElement} */ (byId("private-qr"));

  async function fetchCode() {
    const { token } = session;
    const { qr } = await persist(`/rooms/${session.id}/private-link`, { token });
    if (moving.open) Object.assign(image, { src: qr, hidden: false });
  }

  // One part at a time, so that nobody scans the private code for the invitation.
  const parts = [...dialog.querySelectorAll("details")];
  const openOnly = (wanted) => {
    for (const one of parts) one.open = one === wanted;
  };
  for (const one of parts) one.addEventListener("toggle", () => one.open && openOnly(one));
  moving.addEventListener("toggle", () => {
    image.hidden = true;
    image.removeAttribute("src");
    if (moving.open) act(moving, fetchCode, byId("move-problem"));
  });
  for (const id of ["share", "share-result"])
    byId(id).addEventListener("click", () => {
      field.value = session.token ? `${link}#seat=${session.token}` : "";
      openOnly(parts.find((one) => !one.hidden));
      dialog.showModal();
      onToggle();
    });
  dialog.addEventListener("close", () => {
    openOnly(null);
    onToggle();
  });
}

/** @param {Session} session */
export function enableRenaming(session) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("name-dialog"));
  const fields = /** @type {HTMLInputElement[]} */ ([byId("new-name"), byId("second-name")]);
  const problem = byId("name-problem");
  /** The seat that each field is for. Two on one device have one each. @type {number[]} */
  let seats = [];

  function open() {
    const { view } = session;
    if (!view || view.you === null) return;
    seats = view.pair ? [0, 1] : [view.you];
    byId("name-heading").textContent = view.pair
      ? _("Who is playing?")
      : _("What should others call you?");
    for (const [index, field] of fields.entries()) {
      const seat = view.seats[seats[index]];
      field.hidden = !seat;
      field.placeholder = seat?.name ?? "";
      field.value = (seat?.named && seat.typedName) || "";
    }
    problem.textContent = "";
    dialog.showModal();
    fields[0].select();
  }

  async function rename() {
    const names = fields.map((field) => field.value.trim());
    for (const [index, seat] of seats.entries())
      await session.send({ type: "rename", name: names[index] }, { seat });
    if (seats.length === 1) save("name", names[0]);
    dialog.close();
  }

  for (const button of document.querySelectorAll(".naming button"))
    button.addEventListener("click", open);
  byId("keep-name").addEventListener("click", () => dialog.close());
  onSubmit(/** @type {HTMLFormElement} */ (byId("rename")), rename, problem);
}
