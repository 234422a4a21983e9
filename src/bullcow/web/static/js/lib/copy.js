/** Importing this module makes each of a page's `data-copy="field id"` buttons work. */

import { announce, byId } from "./dom.js";
import { _ } from "./i18n.js";

/**
 * Copy a field's text. Plain HTTP has no clipboard API, so fall back on the selection.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} if false, the text is left selected for copying by hand
 */
async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const copied = await copyField(byId(button.dataset.copy));
    if (copied) button.focus();
    button.textContent = copied ? _("Copied") : _("Copy by hand");
    announce(button.textContent);
    setTimeout(() => {
      button.textContent = label;
    }, 2000);
  });
}
