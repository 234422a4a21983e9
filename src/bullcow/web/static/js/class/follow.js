// @ts-check
/** On every page. It loads more only in the browser of a student who is in a class. */

import { entries, load } from "../lib/storage.js";

const SCHOOL_DAY = 12 * 3600_000;

/** The classes that this browser teaches or belongs to, newest first. */
export const allClasses = () =>
  entries("class:")
    .map(([id, kept]) => ({ .../** @type {import("./memory.js").Membership} */ (kept), id }))
    .filter(({ role }) => role)
    .sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));

/** The class that this browser was last a student of. */
export const lastAttended = () => allClasses().find(({ role }) => role === "student");

/** A class's own pages, and its rooms, follow it by themselves. */
function followsItself() {
  const room = /^\/r\/(\w+)$/.exec(location.pathname)?.[1];
  if (!room) return /^\/(c|class)\//.test(location.pathname);
  return location.hash.includes("class=") || load(`game:${room}`, { class: null }).class;
}

const { id, token, seen = 0 } = lastAttended() ?? {};
if (id && token && Date.now() - seen < SCHOOL_DAY && !followsItself())
  import("./follower.js").then(({ follow }) => follow(id, token));
