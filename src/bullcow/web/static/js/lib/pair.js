// @ts-check
/**
 * Two players on one device. It is an ordinary duel whose second token follows from its first,
 * so whatever keeps or moves one seat keeps or moves the whole game.
 */

import { joinRoom, newToken, persist } from "./api.js";
import { enterGame } from "./games.js";

const PREFIX = "one-device-";

/** Whether a kept token plays both seats. @param {string | null | undefined} token */
export const isPair = (token) => Boolean(token?.startsWith(PREFIX));

/** @param {string} token the first seat's @param {number} seat */
export const pairToken = (token, seat) => (seat === 0 ? token : `${token}-2`);

/**
 * Create the duel and go to it. The room asks for the players' names.
 * @param {{rules: {game: string}, equal_turns?: boolean}} settings
 */
export async function startPair(settings) {
  const token = PREFIX + newToken();
  const { id } = await persist("/rooms", { body: { ...settings, mode: "duel", token } });
  await joinRoom(id, pairToken(token, 1), "");
  await enterGame(id, { token, seat: 0, game: settings.rules.game });
}
