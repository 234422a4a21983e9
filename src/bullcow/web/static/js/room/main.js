/** The room page: draws each view, and turns taps into moves. */

import { joinRoom, newToken, persist } from "../lib/api.js";
import "../lib/copy.js";
import { lateness } from "../lib/daily.js";
import { announce, byId, el, forgetAnnouncements } from "../lib/dom.js";
import { loadGame, recordView, startGame, updateGame } from "../lib/games.js";
import { _ } from "../lib/i18n.js";
import { fromFragment } from "../lib/private-link.js";
import { load, save } from "../lib/storage.js";
import { act, forgetSilence, onSubmit, onTap, showProblem } from "../lib/tap.js";
import { forGuests, guardsInvitation, isInviting } from "./audience.js";
import { enableRenaming, enableSharing } from "./dialogs.js";
import { followRoom } from "./live.js";
import { Dock } from "./play/dock.js";
import { Explainer } from "./play/explainer.js";
import { Handover } from "./play/handover.js";
import { Hints } from "./play/hint.js";
import { drawPresence } from "./presence.js";
import { confirmCallingOff, confirmClosing, confirmResigning } from "./questions.js";
import { showResult } from "./result/card.js";
import { drawControls, drawInvitation, drawReviewLink, drawRounds, drawStatus } from "./screen.js";
import { findToken, keepToken, Session } from "./session.js";
import { entryKind, isUnplayedRematch, news } from "./status.js";
import { Table } from "./table/table.js";

/** @typedef {import("../lib/types.js").View} View */

/** How long the last reply has the screen to itself, before the result. See board.css. */
const LAST_REPLY_TIME = 1300;

const { room: id, link } = byId("room").dataset;
const offeredClass = fromFragment("class");
if (offeredClass && /^[\w-]+$/.test(offeredClass)) updateGame(id, { class: offeredClass });
/** The class that sent this browser here. @type {string | undefined} */
const classId = loadGame(id).class;
/** Only a student downloads this. The tag lets boot.js notice if that fails. */
const classroom = classId ? import("./classroom.js") : null;
if (classroom)
  document.head.append(
    el("script", { type: "module", src: new URL("classroom.js", import.meta.url) }),
  );
const awaitNextRound = () => classroom.then((loaded) => loaded.awaitNextRound());
/** @type {import("../lib/live.js").Live | null} */
let live = null;
/** An earlier round that the viewer is looking back at. @type {View | null} */
let earlier = null;
/** @type {import("./presence.js").Report | null} */
let report = null;
let lingering = false;
/** Whether the viewer has put the invitation away, to look at their secret. */
let peeking = false;
/** Who the screen was last drawn for, if it may be anyone but its owner. */
let onlookers = "";

const problem = byId("problem");
const complain = (text) => showProblem(problem, text);
const session = new Session(id, onView);
const dock = new Dock(session, { onChange: drawDraft, complain });
const table = new Table({
  onPick: (guess) => dock.entry?.fill(guess),
  onTakeBack(guess) {
    dock.takeBack(guess);
    dock.entry.focus();
  },
  onUncover: () => peek(true),
});
const hints = new Hints(session);
const explainer = new Explainer();
const handover = new Handover(session, draw, complain);

/** Show on the viewer's board what is not played yet: notes, warnings and unsettled guesses. */
function drawDraft() {
  drawAudience();
  const board = !earlier && table.boards.get(session.view.you);
  if (!board) return;
  dock.entry?.notes?.mark(board.list);
  board.pointAt(dock.coach.objection(dock.entry?.code));
  dock.uncover(board.showUnsettled(dock.unsettled));
}

const isSharing = () => byId("share-dialog").open;

/** Show the QR code only while no secret is on the screen, and hand over no announcements. */
function drawAudience() {
  const { view } = session;
  const inviting = isInviting(view) && !peeking;
  const scannable = inviting && (entryKind(view) !== "secret" || Boolean(dock.entry?.isClear));
  drawInvitation(view, { inviting, scannable });
  const holder = view.pair && `${view.you} ${view.status}`;
  const now = isSharing() ? "dialog" : holder || (scannable ? `guests ${entryKind(view)}` : "");
  if (now && now !== onlookers) forgetAnnouncements();
  onlookers = now;
}

/** @param {boolean} wanted */
function peek(wanted) {
  peeking = wanted;
  draw();
}

function drawAway() {
  if (session.view && report) drawPresence(session.view, report, table);
}

function draw() {
  const { view } = session;
  if (!view || (lingering && !isSharing())) return;
  const focused = document.activeElement;
  const shown = earlier ?? view;
  drawStatus(view, shown);
  drawControls(view, !earlier);
  drawReviewLink(shown);
  drawRounds(view, shown.round, (round, tab) => act(tab, () => lookAt(round), complain));
  const heldOut = isSharing() || (guardsInvitation(view) && !peeking);
  table.show(heldOut ? forGuests(shown) : shown);
  const passing = handover.show(view, !earlier);
  dock.show(view, !earlier && !passing && !isSharing());
  hints.show(heldOut ? forGuests(view) : view);
  explainer.show(view, table.boards.size > 0);
  showResult(shown, { token: session.token, link });
  drawDraft();
  drawAway();
  // If the focused control has just gone, keep the keyboard somewhere useful.
  if (focused !== document.body && focused.getClientRects().length === 0) byId("headline").focus();
}

/** Let a game's last reply be seen before the result takes the top of the page. @param {View} view */
function linger(view) {
  lingering = true;
  dock.outbox.check(view);
  dock.entry.prompt("", _("The game is over."));
  hints.show(view);
  table.showBoards(view);
  table.boards.get(view.you)?.showUnsettled([]);
  setTimeout(() => {
    lingering = false;
    draw();
    scrollTo(0, 0);
  }, LAST_REPLY_TIME);
}

/** @param {View} view @param {View | null} before */
function onView(view, before) {
  const stage = (known) => known && `${known.round} ${known.status} ${entryKind(known)}`;
  const turned = stage(before) !== stage(view);
  const moved = (index) => view.seats[index].guess_count !== before?.seats[index]?.guess_count;
  const watched = (index) => moved(index) && (index === view.you || view.mode === "duel");
  if (turned) earlier = null;
  if (before && turned) complain("");
  forgetSilence();
  if (view.you !== null) recordView(view, view.you);
  const ended = before && entryKind(before) === "guess" && entryKind(view) === null;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (ended && !still && !isSharing() && [...table.boards.keys()].some(watched)) linger(view);
  draw();
  if (before && turned && !lingering) scrollTo(0, 0);
  // Scrolled past its heading, the example's secret would pass for this game's.
  for (const [index, board] of table.boards)
    if (watched(index) && byId("explainer").hidden) dock.uncover(board.rows.at(-1));
  const said = before && news(before, view);
  if (said && !isSharing()) announce(said);
  if (turned && isUnplayedRematch(view)) lookAt(view.round - 1).catch(() => {});
  if (classId && view.closed) {
    live.stop();
    awaitNextRound();
  }
}

/** @param {boolean} online */
function onConnection(online) {
  if (byId("offline").hidden === online) return;
  byId("offline").hidden = online;
  announce(online ? _("Connected again.") : _("Connection lost."));
  if (!online) return;
  forgetSilence();
  dock.outbox.reconnected();
  dock.coach.report();
}

/** Follow the room as the holder of a token, or as a spectator. @param {string | null} token */
function follow(token) {
  live?.stop();
  session.token = token;
  classroom?.then((loaded) => loaded.followClass(classId, id, token));
  let first = true;
  live = followRoom(id, token, {
    onView(view) {
      // The same version looks different from another seat.
      if (first) session.view = null;
      first = false;
      session.receive(view);
    },
    onPresence(presence) {
      report = { ...presence, at: Date.now() };
      drawAway();
    },
    onConnection,
    onRefused(error) {
      onConnection(true);
      if (classId && error.status === 404) return awaitNextRound();
      if (!error.unseated || !token) return complain(error.message);
      keepToken(id, null);
      follow(null);
    },
  });
}

async function takeSeat() {
  const found = await findToken(id);
  complain(found.badLink ? _("That private link does not belong to a seat in this game.") : "");
  follow(found.token);
}

/** @param {number} round */
async function lookAt(round) {
  const { token, view } = session;
  const past = round < view.rounds && (await persist(`/rooms/${id}?round=${round}`, { token }));
  earlier = past ? session.present(past) : null;
  draw();
}

async function join() {
  const name = byId("name").value.trim();
  save("name", name);
  // Kept before it is sent, so that no retry, reload or other tab takes a second seat.
  const token = loadGame(id).token ?? newToken();
  keepToken(id, token);
  await joinRoom(id, token, name);
  follow(token);
}

/** The move is fixed before the question is asked, since the game goes on while it is open. */
async function resign() {
  const { view } = session;
  const { status, you: seat, round } = view;
  if (status === "waiting") {
    if (await confirmCallingOff()) await session.send({ type: "call_off", round }, { seat });
  } else if (await confirmResigning(view))
    await session.send({ type: "resign", round, ...lateness(view) }, { seat });
}

async function rematch() {
  const { pair, seats, you, round } = session.view;
  for (const seat of pair ? seats.keys() : [you])
    if (!seats[seat].rematch) await session.send({ type: "rematch", round }, { seat });
}

const actions = {
  resign,
  rematch,
  close: async () => (await confirmClosing()) && session.send({ type: "close" }),
  hint: () => hints.ask(),
  "play-hint": () => dock.play(hints.guess),
  watch: () => peek(true),
  "invite-more": () => peek(false),
  leave: () => session.send({ type: "leave" }),
  again() {
    const { rules, maker } = session.view;
    return startGame({ mode: "solo", rules, maker: maker ?? undefined });
  },
};
for (const [name, action] of Object.entries(actions)) onTap(byId(name), action, problem);
onSubmit(byId("join"), join, problem);
byId("name").value = load("name", "");
byId("skip-to-entry").addEventListener("click", (event) => {
  event.preventDefault();
  dock.entry.focus();
});
byId("boards").addEventListener("focusin", (event) => {
  if (event.target.matches(":focus-visible")) dock.uncover(event.target);
});
addEventListener("hashchange", () => location.hash.startsWith("#seat=") && takeSeat());
// Back may bring the page up again in front of anyone.
addEventListener("pagehide", () => {
  if (session.view?.pair && entryKind(session.view) === "secret") dock.entry.put(null);
  handover.cover();
  byId("share-dialog").close();
  peek(false);
});
setInterval(drawAway, 1000);
enableSharing(session, link, () => {
  if (isSharing()) complain("");
  draw();
});
enableRenaming(session);
takeSeat();
