// Making elements and words. Names only ever become text nodes.

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag
 */
export function add(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {Element} parent @param {string} text @param {() => void} action */
export function addButton(parent, text, action, className = "") {
  const button = add(parent, "button", className, text);
  button.addEventListener("click", action);
  return button;
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function addShape(parent, tag, attributes = {}) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/** Sizes a canvas, which also clears it. @param {number} width @param {number} height */
export function blankCanvas(width, height, canvas = document.createElement("canvas")) {
  canvas.width = Math.max(Math.ceil(width), 1);
  canvas.height = Math.max(Math.ceil(height), 1);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingEnabled = false;
  return context;
}

const NUMBERS = new Intl.NumberFormat("en");

/** @param {number} number */
export const thousands = (number) => NUMBERS.format(number);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${thousands(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number[]} numbers */
export const listed = (numbers, separator = ", ") => numbers.map((number) => Number(number.toFixed(2))).join(separator);

/** Joins the facts that apply. @param {unknown[]} facts */
export const joined = (facts, separator = " · ") => facts.filter(Boolean).join(separator);
