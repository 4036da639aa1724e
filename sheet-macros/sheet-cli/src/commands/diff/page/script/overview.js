// A world's levels in their places, before and after. One that has changed leads to its card.

/** @import { Card, Level, Rect } from "./types.js" */
import { add, addButton, find, joined } from "../../../../pages/script/dom.js";
import { SIDE_NAMES, askFor, cardsOfLevels, data, toneOf } from "./data.js";
import { united } from "./marks.js";

/** How wide a level of the usual size may be. A large world scrolls. */
const LEAST_LEVEL_WIDTH = 44;
const MOST_LEVEL_WIDTH = 120;

/** @param {Level} level @returns {Rect} */
const boxOfLevel = ({ corner, size }) => [...corner, ...size];

/** A level whose only change is who its neighbours are has none. @param {Card} card */
function fateOf({ level, changes }) {
  const facts = changes.filter(({ item }) => item === "level").flatMap(({ facts }) => facts.map(({ name }) => name));
  const hasMoved = facts.some((name) => ["corner", "depth", "world"].includes(name));
  const isEdited = changes.some(({ item, old_name }) => item !== "level" || old_name !== null);
  return (level && toneOf(level)) || joined([hasMoved && "moved", isEdited && "edited"], " ");
}

/** @param {HTMLElement} parent @param {{ side: number, index: number, level: Level }[]} levels @param {Rect} bounds @param {number} usualWidth */
function addPlan(parent, levels, [left, top, width, height], usualWidth) {
  const plan = add(add(parent, "div", "window"), "div", "plan");
  plan.style.aspectRatio = String(width / height);
  const [least, most] = [LEAST_LEVEL_WIDTH, MOST_LEVEL_WIDTH].map((wanted) => (wanted * width) / usualWidth);
  plan.style.width = `clamp(${least}px, 100%, min(${most}px, var(--plan-height, 340px) * ${width / height}))`;
  for (const { side, index, level } of levels) {
    const card = cardsOfLevels[side].get(index);
    const fate = card === undefined ? "" : fateOf(data.cards[card]);
    const box = card !== undefined && fate ? addButton(plan, "", () => askFor(plan, card), fate) : add(plan, "div");
    add(box, "bdi", "", level.name);
    if (fate) add(box, "small", "", fate.replace(" ", ", "));
    box.title = level.name;
    const shares = [(level.corner[0] - left) / width, (level.corner[1] - top) / height, level.size[0] / width, level.size[1] / height];
    [box.style.left, box.style.top, box.style.width, box.style.height] = shares.map((share) => `${share * 100}%`);
  }
}

/** Each of a project's worlds, and each storey, has a plan of its own. */
export function addOverview() {
  const all = data.sides.flatMap(({ world }, side) => (world?.levels ?? []).map((level, index) => ({ side, index, level })));
  // The levels of a folder are all at one corner, as a map by itself is.
  if (!data.cards.some(({ level }) => level) || new Set(all.map(({ level }) => String(level.corner))).size < 2) return;
  const storeyOf = (/** @type {{ level: Level }} */ { level }) => joined([level.world, level.depth !== 0 && `depth ${level.depth}`]);
  find("#overview").hidden = false;
  for (const storey of new Set(all.map(storeyOf))) {
    const levels = all.filter((level) => storeyOf(level) === storey);
    const bounds = levels.map(({ level }) => boxOfLevel(level)).reduce(united, [...levels[0].level.corner, 1, 1]);
    const usualWidth = levels.map(({ level }) => level.size[0]).toSorted((a, b) => a - b)[levels.length >> 1];
    const sides = [0, 1].map((side) => levels.filter((level) => level.side === side));
    const [was, is] = sides.map((own) => JSON.stringify(own.map(({ level }) => [level.name, boxOfLevel(level)])));
    const row = add(find("#overview"), "div", "panel panes");
    for (const side of was === is ? [1] : [0, 1]) {
      const figure = add(row, "figure");
      add(figure, "figcaption", "", joined([was !== is && SIDE_NAMES[side], storey]));
      addPlan(figure, sides[side], bounds, Math.max(usualWidth, 1));
    }
  }
}
