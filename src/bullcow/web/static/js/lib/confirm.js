import { el } from "./dom.js";
import { _ } from "./i18n.js";

/**
 * Ask before doing something that cannot be undone. Cancel has the focus.
 * @param {string} question
 * @param {string} detail
 * @param {string} action the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmAction(question, detail, action) {
  const cancel = el("button", { class: "button" }, _("Cancel"));
  const agree = el("button", { class: "button primary", value: "yes" }, action);
  const words = [el("h2", {}, question), el("p", { class: "muted" }, detail)];
  const actions = el("div", { class: "actions" }, cancel, agree);
  const form = el("form", { class: "stack", method: "dialog" }, words, actions);
  const dialog = el("dialog", { "aria-label": question }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
