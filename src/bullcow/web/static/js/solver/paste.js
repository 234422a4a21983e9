/** The clues as text: typed, pasted or read from a file. */

import { persist } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { onFile } from "../lib/files.js";
import { _ } from "../lib/i18n.js";

/** In Base64, this still fits the largest request that the server takes. */
const LARGEST_FILE = 48_000;

/** The server reads the bytes, as it does for `bullcow solve`. @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error(_("That file is too large: the limit is 48 kB."));
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new Error(_("That file could not be read."));
  const bytes = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  const { text } = await persist("/text", { body: { base64: btoa(bytes.join("")) } });
  if (!text.trim()) throw new Error(_("That file has no clues."));
  return text;
}

export class PasteBox {
  /** @param {(clues: string) => void} onText @param {(clues: string) => void} onFileText */
  constructor(onText, onFileText) {
    this.form = byId("paste");
    this.field = this.form.elements.clues;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onText(this.field.value);
    });
    const open = async (file) => onFileText(await textOf(file));
    onFile(byId("open-file"), open, (problem) => this.complain(problem));
  }

  /** @param {string} problem "" takes it away */
  complain(problem) {
    byId("paste-problem").textContent = problem;
    this.field.setAttribute("aria-invalid", String(Boolean(problem)));
    if (problem) byId("paste-problem").scrollIntoView({ block: "nearest" });
  }
}
