// The outlines and names of the objects of the level that is shown, and which of them are at a point.

/** @import { MapObject } from "./types.js" */
import { addShape } from "../../../pages/script/dom.js";
import { addObjectShape } from "../../../pages/script/outlines.js";
import { projected } from "../../../pages/script/tiles.js";
import { addArrow } from "./arrows.js";
import { levels, mapObjects, middleOf, objectsByLevel, worldLinks } from "./world.js";

/** @type {Map<number, SVGGElement>} */
let objectMarks = new Map();
/** @type {{arrow: SVGElement, ends: number[]}[]} */
let referenceArrows = [];
/** @type {number | null} */
let currentObject = null;
/** Those that a search has found, or null for all. @type {Set<number> | null} */
let litObjects = null;

/** @param {number} level @param {SVGElement} overlay */
export function addObjectMarks(level, overlay) {
  const { map, bounds: [left, top] } = levels[level];
  objectMarks = new Map();
  for (const index of objectsByLevel[level]) {
    const { object, layer } = mapObjects[index];
    const [x, y] = projected(map, layer, object.position);
    const mark = addShape(overlay, "g", { class: "object", transform: `translate(${x - left} ${y - top})`, "data-object": index });
    mark.classList.toggle("nameless", !object.name && !object.class);
    // A line is too thin to click.
    if (object.shape === "polyline") addObjectShape(mark, map, object).classList.add("margin");
    addObjectShape(mark, map, object);
    objectMarks.set(index, /** @type {SVGGElement} */ (mark));
  }
  // Every mark is measured before any name is added, so that the page is laid out once.
  const measured = [...objectMarks].map(([index, mark]) => ({ index, mark, box: mark.getBBox() }));
  for (const { index, mark, box } of measured) {
    const label = addShape(mark, "g", { transform: `translate(${box.x + box.width / 2} ${box.y})` });
    addShape(label, "text", { y: -4 }).textContent = mapObjects[index].name;
  }
  referenceArrows = worldLinks.flatMap(({ from, to }) => {
    if (from.level !== level || to.level !== level || from.object === undefined || to.object === undefined) return [];
    return [{ arrow: addArrow(overlay, middleOf(from), middleOf(to)), ends: [from.object, to.object] }];
  });
  updateObjectMarks();
}

/** A hidden object shows only while it is picked or found. @param {number} index */
function isMarked(index) {
  const { object, layer } = mapObjects[index];
  return (layer.visible && object.visible) || index === currentObject || litObjects?.has(index);
}

function updateObjectMarks() {
  for (const [index, mark] of objectMarks) {
    mark.style.display = isMarked(index) ? "" : "none";
    mark.classList.toggle("current", index === currentObject);
    mark.classList.toggle("found", litObjects?.has(index) ?? false);
    mark.classList.toggle("dimmed", litObjects !== null && !litObjects.has(index));
  }
  for (const { arrow, ends } of referenceArrows) arrow.style.display = ends.every(isMarked) ? "" : "none";
}

/** Picks out an object of the level that is shown, and brings it into view. @param {number | null} index */
export function markObject(index) {
  currentObject = index;
  updateObjectMarks();
  if (index !== null) objectMarks.get(index)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {number[]} objects Those that stay bright. With none, all do. */
export function lightObjects(objects) {
  litObjects = objects.length > 0 ? new Set(objects) : null;
  markObject(null);
}

/** @param {MapObject} object */
function areaOfObject({ shape, size: [width, height], points = [] }) {
  if (shape === "polyline") return 0;
  if (shape !== "polygon") return width * height * (shape === "ellipse" ? Math.PI / 4 : 1);
  const crosses = points.map(([x, y], at) => x * points[(at + 1) % points.length][1] - y * points[(at + 1) % points.length][0]);
  return Math.abs(crosses.reduce((sum, cross) => sum + cross, 0)) / 2;
}

/** @param {number} index */
function isSwitchedOn(index) {
  const { object, layer } = mapObjects[index];
  return layer.visible && object.visible;
}

/**
 * The objects whose shapes or names are at a point of the window: the smallest first, and of equals
 * a shape before a name. One that is switched off is not among them, even while it is marked.
 * @param {number} x @param {number} y
 */
export function objectsAt(x, y) {
  const hits = document.elementsFromPoint(x, y).flatMap((element) => {
    const mark = element.closest(".object");
    if (!mark) return [];
    const index = Number(mark.getAttribute("data-object"));
    return isSwitchedOn(index) ? [{ index, area: areaOfObject(mapObjects[index].object), isName: element.tagName === "text" }] : [];
  });
  hits.sort((a, b) => a.area - b.area || Number(a.isName) - Number(b.isName));
  return [...new Set(hits.map(({ index }) => index))];
}

/** The same for the middle of a cell's box, with those whose own middles are in the box. @param {DOMRect} box */
export function objectsIn({ left, top, right, bottom }) {
  const inside = [...objectMarks].flatMap(([index, mark]) => {
    if (!isSwitchedOn(index) || !mark.firstElementChild) return [];
    const { x, y, width, height } = mark.firstElementChild.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return across >= left && across < right && down >= top && down < bottom ? [index] : [];
  });
  const all = new Set([...objectsAt((left + right) / 2, (top + bottom) / 2), ...inside]);
  return [...all].toSorted((a, b) => areaOfObject(mapObjects[a].object) - areaOfObject(mapObjects[b].object));
}
