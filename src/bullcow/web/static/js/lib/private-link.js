/** Reading the token of a private link, which travels in the URL's fragment. */

/** URL-safe or Base64, as a client's own token may be. */
const TOKEN = /^[\w.~+/=-]+$/;

/** A value from the URL's fragment. A plus stays one, as in Base64. @param {string} name */
export const fromFragment = (name) =>
  new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(name);

/**
 * The token from a private link, which is taken out of the address bar, or else the kept one.
 * A bad link never replaces a token that this browser already holds.
 * @param {object} link
 * @param {string} link.name the token's name in the fragment
 * @param {string | null | undefined} link.kept the token in storage
 * @param {(token: string) => Promise<unknown>} link.tryToken a request that a wrong one fails
 * @param {(held: any, offered: any) => Promise<boolean>} [link.mayReplace] asked before a good
 *   link replaces a good token. It is given what `tryToken` gave for each, or null for no answer.
 * @returns {Promise<{token: string | null, badLink: boolean}>}
 */
export async function readPrivateLink({ name, kept, tryToken, mayReplace }) {
  const offered = fromFragment(name);
  const held = kept ?? history.state?.token ?? null;
  history.replaceState(history.state, "", location.pathname);
  if (offered === null || offered === held) return { token: held, badLink: false };
  const attempt = (token) =>
    tryToken(token).then(
      (answer) => ({ answer }),
      (error) => (error.unseated ? null : { answer: null }),
    );
  const theirs = TOKEN.test(offered) && (await attempt(offered));
  if (!theirs) return { token: held, badLink: true };
  const ours = held && mayReplace && (await attempt(held));
  const agreed = !ours || (await mayReplace(ours.answer, theirs.answer));
  return { token: agreed ? offered : held, badLink: false };
}
