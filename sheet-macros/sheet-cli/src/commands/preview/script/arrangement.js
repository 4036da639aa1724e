// Where each level goes in the overview. Nothing is left hidden under another level.

/** @import { Pair, Rect } from "./types.js" */
import { joined } from "../../../pages/script/dom.js";
import { levels } from "./world.js";

/** A level that shares more than this of itself, or of another, is moved aside. */
const MOST_SHARED = 0.5;
/** The room between things that are set in rows, as a share of the side of the square that they would fill. */
const LEVEL_GAP = 0.03;
const PART_GAP = 0.14;

/** @typedef {{title: string, members: number[], rects: Rect[]}} Part Levels that are shown together. */

/** @param {Rect[]} rects @returns {Rect} */
function rectAround(rects) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
    Math.min(...rects.map((rect) => rect[axis])),
    Math.max(...rects.map((rect) => rect[axis] + rect[axis + 2])),
  ]);
  return [left, top, right - left, bottom - top];
}

/** Sets rects in rows, in their order, to fill about a square. @param {Rect[]} rects @param {number} gapShare @returns {Rect[]} */
function inRows(rects, gapShare) {
  const gap = Math.round(gapShare * Math.sqrt(rects.reduce((sum, [, , width, height]) => sum + width * height, 0)));
  const side = Math.sqrt(rects.reduce((sum, [, , width, height]) => sum + (width + gap) * (height + gap), 0));
  const longest = Math.max(side, ...rects.map((rect) => rect[2]));
  let [x, y, bottom] = [0, 0, 0];
  return rects.map(([, , width, height]) => {
    if (x > 0 && x + width / 2 > longest) [x, y] = [0, bottom + gap];
    const left = x;
    x += width + gap;
    bottom = Math.max(bottom, y + height);
    return [left, y, width, height];
  });
}

/** @param {Rect} one @param {Rect} other */
function hides(one, other) {
  /** @param {number} axis */
  const shared = (axis) => Math.max(Math.min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - Math.max(one[axis], other[axis]), 0);
  return shared(0) * shared(1) > MOST_SHARED * Math.min(one[2] * one[3], other[2] * other[3]);
}

/** @param {number} level @returns {Rect} */
function rectInWorld(level) {
  const { corner, bounds } = levels[level];
  return [corner[0] + bounds[0], corner[1] + bounds[1], bounds[2], bounds[3]];
}

/** The levels of one storey: those that keep their places, and then any that can't. @param {string} title @param {number[]} members @returns {Part[]} */
function partsOf(title, members) {
  const hasNoPlaces = members.length > 1 && new Set(members.map((level) => String(levels[level].corner))).size === 1;
  if (hasNoPlaces) return [{ title, members, rects: inRows(members.map(rectInWorld), LEVEL_GAP) }];
  /** @type {Part} */
  const placed = { title, members: [], rects: [] };
  const moved = [];
  for (const level of members) {
    const rect = rectInWorld(level);
    if (placed.rects.some((other) => hides(rect, other))) {
      moved.push(level);
    } else {
      placed.members.push(level);
      placed.rects.push(rect);
    }
  }
  if (moved.length === 0) return [placed];
  return [placed, { title: joined([title, "moved off other levels"]), members: moved, rects: inRows(moved.map(rectInWorld), LEVEL_GAP) }];
}

/** Each of LDtk's worlds and depths is set apart, under a caption. */
export function arrangeLevels() {
  const hasDepths = levels.some(({ depth }) => depth !== levels[0].depth);
  const fromTop = [...levels.keys()].toSorted((a, b) => levels[b].depth - levels[a].depth);
  const storeys = Map.groupBy(fromTop, (level) => joined([levels[level].world, hasDepths && `depth ${levels[level].depth}`]));
  const parts = [...storeys].flatMap(([title, members]) => partsOf(title, members));
  const extents = parts.map(({ rects }) => rectAround(rects));
  const slots = inRows(extents, PART_GAP);
  /** @type {Rect[]} */
  const rects = [];
  for (const [number, part] of parts.entries()) {
    const [across, down] = [0, 1].map((axis) => slots[number][axis] - extents[number][axis]);
    for (const [at, [x, y, width, height]] of part.rects.entries()) rects[part.members[at]] = [x + across, y + down, width, height];
  }
  const captions = parts.map(({ title }, number) => ({ title, rect: slots[number] })).filter(({ title }) => title);
  return { size: /** @type {Pair} */ (rectAround(slots).slice(2)), rects, captions };
}
