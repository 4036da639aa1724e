// A change in words: what it is of, what it breaks, and each fact's old and new value.

/** @import { Change, Fact } from "./types.js" */
import { add, addButton, count, joined, thousands } from "../../../../pages/script/dom.js";
import { askFor, cardsOfLevels, present, toneOf } from "./data.js";

/** A longer list of facts is folded. */
const OPEN_FACTS = 12;
const OPEN_CELLS = 3;
/** What is not worth saying of something that was added or removed. */
const USUAL_FACTS = new Set([
  "rotation 0",
  "visible true",
  "opacity 1",
  "size (0, 0)",
  "blend_mode normal",
  "offset (0, 0)",
  "parallax (1, 1)",
  "parallax_origin (0, 0)",
  "depth 0",
]);

/** @param {HTMLElement} row @param {Fact} fact @param {number} side */
function addValue(row, fact, side) {
  const value = fact.values[side];
  if (!value) return void add(row, "small", "", "none");
  const holder = add(row, side === 0 ? "del" : "ins");
  const card = value.level === null ? undefined : cardsOfLevels[side].get(value.level);
  if (card === undefined) holder.textContent = value.text;
  else addButton(holder, value.text, () => askFor(holder, card), "door").role = "link";
}

/** @param {HTMLElement} parent @param {Fact[]} facts @param {boolean} hasOneSide */
function addValues(parent, facts, hasOneSide) {
  const list = add(parent, "ul", hasOneSide ? "values one-side" : "values");
  for (const fact of facts) {
    const row = add(list, "li");
    const isProperty = fact.name.startsWith("properties.");
    // A property is in code's letters, which tells it from a fact of the same name.
    add(row, isProperty ? "code" : "small", "", isProperty ? fact.name.slice("properties.".length) : fact.name);
    const sides = hasOneSide ? present(fact.values).map(({ side }) => side) : [0, 1];
    for (const [number, side] of sides.entries()) {
      row.append(number === 0 ? " " : " → ");
      addValue(row, fact, side);
    }
  }
}

/** What is inside is made when it is first opened. @param {HTMLElement} parent @param {string} title @param {(fold: HTMLElement) => void} fill */
function addFold(parent, title, fill) {
  const fold = add(parent, "details");
  add(fold, "summary", "", title);
  fold.addEventListener("toggle", () => fill(fold), { once: true });
}

/** @param {HTMLElement} parent @param {Change} change */
function addCells(parent, { cells, cell_facts, pair }) {
  const hasOneSide = toneOf(pair) !== "";
  const title = count(cells.length, "cell");
  if (cells.length <= OPEN_CELLS) {
    add(parent, "p", "", title);
    return addValues(parent, cell_facts, hasOneSide);
  }
  addFold(parent, title, (fold) => {
    addValues(fold, cell_facts, hasOneSide);
    const rest = cells.length - cell_facts.length;
    if (rest > 0) add(fold, "small", "", `and ${thousands(rest)} more, which the pictures mark`);
  });
}

/** `name` is what its card calls it, and `aside` tells more. @param {HTMLElement} parent @param {Change} change */
export function addChange(parent, change, name = change.name, aside = change.character && `“${change.character}”`) {
  const element = add(parent, "div", joined(["change", ["added", "removed"].find((how) => change.hows.includes(how))], " "));
  element.tabIndex = -1;
  const heading = add(element, "h3");
  add(heading, "b", "", change.hows.join(", "));
  add(heading, "small", "", ` ${change.item} `);
  add(heading, "bdi", "", joined([change.old_name, name], " → "));
  if (aside) add(heading, "small", "", ` ${aside}`);
  if (change.breaks) add(element, "p", "breaks", change.breaks);
  if (change.details.length > 0) add(element, "p", "", change.details.join("; ").replaceAll(" -> ", " → "));

  const hasOneSide = toneOf(change.pair) !== "";
  const isUsual = (/** @type {Fact} */ { name, values }) => USUAL_FACTS.has(`${name} ${(values[0] ?? values[1])?.text}`);
  const facts = change.facts.filter((fact) => !hasOneSide || !isUsual(fact));
  addValues(element, facts.slice(0, OPEN_FACTS), hasOneSide);
  const rest = facts.slice(OPEN_FACTS);
  if (rest.length > 0) addFold(element, `${thousands(rest.length)} more`, (fold) => addValues(fold, rest, hasOneSide));
  if (change.cells.length > 0) addCells(element, change);
  return element;
}

/** All that a search finds it by. @param {Change} change */
export function wordsOf({ hows, item, name, old_name, character, breaks, details, facts, cell_facts }) {
  const values = [...facts, ...cell_facts].flatMap(({ name, values }) => [name, ...values.map((value) => value?.text)]);
  return joined([hows.join(" "), item, name, old_name, character, breaks, details.join(" "), values.join(" ")], " ");
}
