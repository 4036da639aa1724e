// What the command wrote into the page.

/** @import { Both, Card, Data } from "./types.js" */
import { loadArt } from "../../../../pages/script/art.js";
import { find } from "../../../../pages/script/dom.js";

/** @type {Data} */
export const data = JSON.parse(find("#data").textContent ?? "");
export const arts = await Promise.all(data.sides.map(loadArt));
export const SIDE_NAMES = ["before", "after"];

/** The sides that have a thing, each with its own. @template T @param {Both<T> | (T | null)[]} both */
export const present = (both) => both.flatMap((own, side) => (own === null ? [] : [{ side, own }]));

/** @param {Card} card */
export const levelsOf = ({ level }) => data.sides.map(({ world }, side) => world?.levels[level?.[side] ?? -1] ?? null);

/** For each side, from a level's position to its card's. */
export const cardsOfLevels = data.sides.map((_, side) => new Map(data.cards.map(({ level }, card) => [level?.[side], card])));

/** Whether it was added, removed or neither. @param {Both<number>} pair */
export function toneOf([was, is]) {
  if (was === null) return is === null ? "" : "added";
  return is === null ? "removed" : "";
}

/** Asks for a card to be shown, from within an element. @param {Element} source @param {number} card */
export const askFor = (source, card) => source.dispatchEvent(new CustomEvent("card-wanted", { bubbles: true, detail: card }));
