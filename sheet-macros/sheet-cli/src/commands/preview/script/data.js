// What the command wrote into the page.

/** @import { Data, Place, Sprite } from "./types.js" */
import { loadArt } from "../../../pages/script/art.js";
import { find } from "../../../pages/script/dom.js";

/** @type {Data} */
export const data = JSON.parse(find("#data").textContent ?? "");
export const art = await loadArt(data);

/** Whether a sprite's numbers could not be read. @param {Sprite} sprite */
export const isUnread = (sprite) => data.is_flawed && sprite.rect.every((number) => number === 0);

/** @param {Place} place */
export const keyOf = ({ page, rect }) => `${page} ${rect}`;

/** The fault that stands for each marked place: its first error, or else its first warning. @type {Map<string, number>} */
export const faultsByPlace = new Map();
for (const [index, { mark, level }] of data.faults.entries()) {
  if (!mark) continue;
  const earlier = faultsByPlace.get(keyOf(mark));
  if (earlier === undefined || (level === "error" && data.faults[earlier].level !== "error")) faultsByPlace.set(keyOf(mark), index);
}

/** The slices that a sprite has. Each keeps its colour from frame to frame. @param {number} sprite */
export function slicesOf(sprite) {
  return data.slices.flatMap(({ name, keys }, index) => {
    const key = keys.find(({ first, count }) => sprite >= first && sprite < first + count);
    return key ? [{ name, key, color: `hsl(${140 + index * 137} 85% 72%)` }] : [];
  });
}
