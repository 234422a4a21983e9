// @ts-check
/** Reading a student's code from a file on their own device. */

import { _ } from "../lib/i18n.js";

/** @param {File} file @param {number} mostBytes as much as a class takes in one submission */
export async function readCode(file, mostBytes) {
  if (file.size > mostBytes) {
    throw new Error(
      _("{file} is too large: the limit is {size} bytes.", { file: file.name, size: mostBytes }),
    );
  }
  const text = await file.text();
  if (text.includes("\0") || text.includes("\ufffd")) {
    throw new Error(
      _("{file} is not plain text. Save it as UTF-8, and open it again.", { file: file.name }),
    );
  }
  return text.replace(/\r\n?/g, "\n");
}
