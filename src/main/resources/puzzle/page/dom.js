// Small helpers for the document. All scripts of the page are joined into one.
/* exported byId, setText, setShown, setEnabled, addShape, withAttributes, numeral, counted */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`no such element: ${id}`);
  return element;
}

/**
 * An option such as --max-states gets an element of its own, which keeps it on one line.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const parts = text.split(/(?<![\w-])(--?[a-z][a-z-]+)/i);
  /** @param {string} textContent */
  const option = (textContent) => Object.assign(document.createElement("code"), { textContent });
  byId(id, Element).replaceChildren(...parts.map((part, at) => (at % 2 ? option(part) : part)));
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
function setShown(id, shown) {
  byId(id, Element).toggleAttribute("hidden", !shown);
}

/**
 * Greys a button out. Unlike `disabled`, this leaves it the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
function setEnabled(id, enabled) {
  byId(id, Element).setAttribute("aria-disabled", String(!enabled));
}

/**
 * Adds an element to an SVG drawing.
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, name, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  return parent.appendChild(withAttributes(shape, attributes));
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function withAttributes(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @param {number} number */
function numeral(number) {
  return number.toLocaleString("en");
}

/**
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
  return `${numeral(number)} ${noun}${number === 1 ? "" : "s"}`;
}
