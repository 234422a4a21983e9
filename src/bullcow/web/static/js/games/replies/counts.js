// @ts-check
/** Bulls and cows: how many symbols match in place, and how many match out of place. */

import { _, sentences } from "../../lib/i18n.js";
import { counting } from "./matches.js";

/** @type {import("../kinds.js").ReplyKind} */
export const COUNTS = {
  ...counting(["B", "C"]),
  name: "counts",
  title: (codes) => codes.bothCounts,
  explain: ({ codes }) =>
    sentences(
      codes.exact.meaning,
      codes.misplaced.meaning,
      _("You are told how many, but not which."),
    ),
};
