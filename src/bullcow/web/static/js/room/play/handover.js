// @ts-check
/** Two on one device: the screen between one player's secret and the other's. */

import { byId, hasChanged } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { onSubmit } from "../../lib/tap.js";

/** @typedef {import("../../lib/types.js").View} View */

export class Handover {
  /**
   * @param {import("../session.js").Session} session
   * @param {() => void} onTaken the next player has the device
   * @param {(problem: string) => void} complain
   */
  constructor(session, onTaken, complain) {
    this.form = /** @type {HTMLFormElement} */ (byId("handover"));
    this.name = /** @type {HTMLInputElement} */ (byId("handover-name"));
    /** The round and seat that need a secret, and the last to take the device. */
    this.due = "";
    this.taken = "";
    const take = async () => {
      const { due } = this;
      const name = this.name.value.trim();
      if (name) await session.send({ type: "rename", name });
      this.taken = due;
      onTaken();
    };
    onSubmit(this.form, take, complain);
  }

  /** Ask again who has the device. */
  cover() {
    this.taken = "";
  }

  /** @param {View} view @param {boolean} current not looking back @returns {boolean} if it is due */
  show(view, current) {
    const due = view.pair && view.status === "waiting" ? `${view.round} ${view.you}` : "";
    if (hasChanged(this, due)) this.name.value = "";
    this.due = due;
    const covering = due !== "" && due !== this.taken;
    this.form.hidden = !(covering && current);
    if (!covering) return false;
    const [next, other] = view.you ? [...view.seats].reverse() : view.seats;
    const [heading, note] = this.form.querySelectorAll("h2, p");
    heading.textContent = other.ready
      ? _("Pass the device to {name}", { name: next.name })
      : _("{name}, take the device", { name: next.name });
    note.textContent = other.ready
      ? _("{name}’s secret is set, and stays hidden until the end.", { name: other.name })
      : _("Each of you enters a secret out of the other’s sight. Then you take turns at guessing.");
    this.name.hidden = next.named;
    return true;
  }
}
