// @ts-check
/** Handing the reader a file, and taking one from them. */

import { byId, el } from "./dom.js";
import { act } from "./tap.js";

/** Save a file on the reader's device. @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Make a button open the page's `#file` picker, and act on the file that is chosen.
 * @param {Element} opener @param {(file: File) => unknown} action
 * @param {import("./tap.js").Problem} problem
 */
export function onFile(opener, action, problem) {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  opener.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (file) await act(opener, () => action(file), problem);
    picker.value = ""; // or choosing the same file again would do nothing
  });
}
