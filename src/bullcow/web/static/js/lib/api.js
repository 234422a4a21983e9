/** The HTTP API. Every write carries a token or key of its own, so repeating it is safe. */

import { _ } from "./i18n.js";
import { retry } from "./retry.js";

const TIMEOUT = 10_000;
const GIVE_UP_AFTER = 20_000;
/** The options of `persist` for the engine, which may be busy or still compiling. */
export const ENGINE = { timeout: 60_000, within: 180_000 };

/** A refusal, with a message fit to show. Status 0 means that no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {Record<string, any>} [problem] the parsed body
   * @param {number | null} [retryAfter] the seconds that the server asks for, if it does
   */
  constructor(status, message, problem = {}, retryAfter = null) {
    super(message);
    this.status = status;
    this.problem = problem;
    this.retryAfter = retryAfter;
  }

  /** Whether the same request may succeed later. */
  get worthWaiting() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }

  /** Whether the server itself said nothing, though a proxy in front of it may have. */
  get unanswered() {
    return this.worthWaiting && !this.problem.detail;
  }

  /** Whether the token holds no seat. */
  get unseated() {
    return this.status === 401 || this.status === 403;
  }
}

/** 192 random bits. Plain HTTP has getRandomValues, though not randomUUID. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Options
 * @property {string | null} [token]
 * @property {object} [body]
 * @property {string} [key] the Idempotency-Key
 * @property {string} [method] by default POST if there is a body, otherwise GET
 * @property {number} [timeout] milliseconds, after which a stalled attempt has failed
 * @property {"json" | "blob"} [read]
 * @property {AbortSignal} [signal] drops the request, which then throws the signal's reason
 */

/** One attempt. @param {string} path below /api @param {Options} [options] */
export async function request(path, options = {}) {
  const { token, body, key, method, signal, timeout = TIMEOUT, read = "json" } = options;
  signal?.throwIfAborted();
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  const abort = new AbortController();
  const drop = () => abort.abort();
  const timer = setTimeout(drop, timeout);
  signal?.addEventListener("abort", drop);
  try {
    const response = await fetch(`/api${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers,
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    if (response.ok) return response.status === 204 ? null : await response[read]();
    const problem = await response.json().catch(() => ({}));
    const wait = Number.parseInt(response.headers.get("Retry-After"), 10);
    throw new ApiError(
      response.status,
      problem.detail ?? _("The server answered {status}.", { status: response.status }),
      problem,
      Number.isNaN(wait) ? null : wait,
    );
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof ApiError) throw error;
    throw new ApiError(0, _("The server is out of reach. Try again in a moment."));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", drop);
  }
}

/**
 * Like `request`, but outlasts an outage or a full queue: by default for 20 seconds.
 * @param {string} path
 * @param {Options & Partial<import("./retry.js").Patience>} [options]
 */
export function persist(path, options = {}) {
  const { timeout = TIMEOUT, within = GIVE_UP_AFTER } = options;
  const attempt = (left) => request(path, { ...options, timeout: Math.min(timeout, left) });
  return retry(attempt, { ...options, within });
}

/**
 * @param {object} settings
 * @param {(reason: string) => void} [onWait]
 * @returns {Promise<{id: string, seat: number, token: string}>}
 */
export const createRoom = (settings, onWait) =>
  persist("/rooms", { body: { ...settings, token: newToken() }, onWait });

/** @param {string} id @param {string} token @param {string} name */
export const joinRoom = (id, token, name) =>
  persist(`/rooms/${id}/seats`, { body: { name: name || undefined, token } });

/**
 * @param {string} id @param {string} token @param {object} move
 * @param {Parameters<typeof persist>[1]} [options]
 */
export const sendMove = (id, token, move, options) =>
  persist(`/rooms/${id}/moves`, { key: newToken(), ...options, token, body: move });

/** @param {string} id @param {string | null} [token] @param {number} [round] */
export const getView = (id, token, round) =>
  request(`/rooms/${id}${round ? `?round=${round}` : ""}`, { token });
