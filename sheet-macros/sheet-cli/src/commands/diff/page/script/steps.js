// The lists of cards, the search that narrows them, and the steps from change to change.

import { find, thousands } from "../../../../pages/script/dom.js";
import { CardList } from "../../../../pages/script/list.js";
import { fillCard } from "./cards.js";
import { data } from "./data.js";
import { addTranslation } from "./samples.js";
import { wordsOf } from "./words.js";

/** @typedef {{ list: CardList, card: number, change: number, words: string }} Stop */

const searchField = /** @type {HTMLInputElement} */ (find("#search"));

/** @param {string} selector @param {(element: HTMLElement, card: number) => void} fill */
function listOfCards(selector, fill) {
  const list = new CardList(selector, (element, card) => {
    fill(element, card);
    element.dataset.card = String(card);
    element.addEventListener("focusin", ({ target }) => {
      const change = [...element.querySelectorAll(".change")].findIndex((own) => own.contains(/** @type {Node} */ (target)));
      const at = stops.findIndex((stop) => stop.list === list && stop.card === card && stop.change >= change);
      if (change >= 0 && at >= 0) standAt(at);
    });
  });
  return list;
}

const changeLists = ["#breaking", "#levels", "#others"].map((selector) => listOfCards(selector, (element, card) => fillCard(element, data.cards[card])));
const textList = listOfCards("#texts", (element, card) => addTranslation(element, data.texts[card]));

/** In the page's order. @returns {Stop[]} */
function allStops() {
  const [breaking, levels, others] = changeLists;
  const ofChanges = data.cards.flatMap(({ level, changes }, card) => {
    let list = level ? levels : others;
    if (changes.some(({ breaks }) => breaks)) list = breaking;
    return changes.map((own, change) => ({ list, card, change, words: wordsOf(own).toLowerCase() }));
  });
  const ofTexts = data.texts.map(({ file, text }, card) => ({ list: textList, card, change: 0, words: `${file} ${text}`.toLowerCase() }));
  return [...ofChanges.toSorted((a, b) => changeLists.indexOf(a.list) - changeLists.indexOf(b.list)), ...ofTexts];
}

const everyStop = allStops();
/** Those that the search finds. */
let stops = everyStop;
let standing = -1;

/** @param {number} at */
function standAt(at) {
  standing = at;
  find("#position").textContent = `${at < 0 ? "–" : thousands(at + 1)} of ${thousands(stops.length)}`;
}

/** @param {number} at */
function goToStop(at) {
  if (!stops[at]) return;
  const { list, card, change } = stops[at];
  list.goTo(card);
  const element = /** @type {HTMLElement} */ (list.holder.querySelector(`[data-card="${card}"]`));
  /** @type {HTMLElement} */ (element.querySelectorAll(".change")[change]).focus();
}

/** It goes round at the ends. @param {1 | -1} step */
function stepBy(step) {
  goToStop(standing < 0 && step < 0 ? stops.length - 1 : (standing + step + stops.length) % stops.length);
}

function listFound() {
  const wanted = searchField.value.toLowerCase().split(/\s+/).filter(Boolean);
  stops = everyStop.filter(({ words }) => wanted.every((word) => words.includes(word)));
  for (const list of [...changeLists, textList]) {
    list.show([...new Set(stops.filter((stop) => stop.list === list).map(({ card }) => card))]);
  }
  find("#lists").classList.toggle("narrowed", wanted.length > 0);
  find("#nothing").hidden = stops.length > 0 || wanted.length === 0;
  standAt(-1);
}

function clearSearch() {
  searchField.value = "";
  listFound();
}

/** @param {number} card */
function goToCard(card) {
  const positionOf = () => stops.findIndex((stop) => stop.list !== textList && stop.card === card);
  if (positionOf() < 0) clearSearch();
  goToStop(positionOf());
}

/** @param {KeyboardEvent} event */
function onStepKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions =
    event.target === searchField
      ? { Enter: () => goToStop(0) }
      : { n: () => stepBy(1), p: () => stepBy(-1), "/": () => searchField.select(), Escape: () => searchField.value && clearSearch() };
  if (!actions[event.key]) return;
  event.preventDefault();
  if (event.key === "/") searchField.focus();
  actions[event.key]?.();
}

export function startSteps() {
  searchField.addEventListener("input", listFound);
  find("#next").addEventListener("click", () => stepBy(1));
  find("#previous").addEventListener("click", () => stepBy(-1));
  addEventListener("keydown", onStepKey);
  addEventListener("card-wanted", (event) => goToCard(/** @type {CustomEvent} */ (event).detail));
  listFound();
}
