// @ts-check
/** Bulls only: how many symbols match in place. */

import { _, sentences } from "../../lib/i18n.js";
import { counting } from "./matches.js";

/** @type {import("../kinds.js").ReplyKind} */
export const BULLS = {
  ...counting(["B"]),
  name: "bulls",
  title: (codes) => codes.exactOnly.title,
  phrase: (codes) => codes.exactOnly.phrase,
  explain: ({ codes }) =>
    sentences(codes.exact.meaning, _("You are told how many, and nothing else.")),
};
