/** Small DOM helpers. Strings always become text, never markup. */

/** @typedef {Node | string | false | 0 | null | undefined | Content[]} Content */

/**
 * Make an element. Attributes that are null or undefined are left out, and one such as `--share`
 * sets that CSS variable.
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Content} children as for `fill`
 * @returns {HTMLElement}
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** The same for a drawing. @param {string} tag @param {Record<string, unknown>} attributes */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

/**
 * Replace an element's children. Lists are unpacked, and whatever is falsy is left out.
 * @param {Element} element @param {...Content} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** The same, and hide it if that leaves it empty. @param {Element} element @param {...Content} children */
export function fillOrHide(element, ...children) {
  fill(element, children);
  element.hidden = !element.hasChildNodes();
}

/**
 * @param {Record<string, unknown>} attributes
 * @param {() => void} onClick
 * @param {...Content} children
 */
export function button(attributes, onClick, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => onClick());
  return element;
}

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** Rewriting a live region would read it out again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const drawnFor = new WeakMap();

/**
 * Whether some facts differ from those of the last call about `owner`. Redrawing only then lets
 * the focus survive other people's moves.
 * @param {object} owner
 * @param {...unknown} facts
 */
export function hasChanged(owner, ...facts) {
  const [before, now] = [drawnFor.get(owner), JSON.stringify(facts)];
  drawnFor.set(owner, now);
  return now !== before;
}

/** Read something out to screen readers. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > 8) log.firstElementChild.remove();
}

/** Drop what has been announced, before somebody else can read it. */
export const forgetAnnouncements = () => byId("announcer").replaceChildren();
