// Marks a level's changed cells and objects, and gathers them into places to look at.

/** @import { Change, Layer, MapObject, Pair, Rect, TileMap } from "./types.js" */
import { addShape } from "../../../../pages/script/dom.js";
import { addObjectShape, objectsOf } from "../../../../pages/script/outlines.js";
import { cellCorners, origin, projected } from "../../../../pages/script/tiles.js";
import { toneOf } from "./data.js";

/** A longer name, such as an LDtk entity's, gives way to its class. */
const LONGEST_LABEL = 24;
/** The cells beyond the edges of a square or a diamond, in the order of its corners. */
const CELLS_BEYOND = [[0, -1], [1, 0], [0, 1], [-1, 0]];
/** More than any map has columns, so that a cell is one number. */
const ROW_STEP = 2 ** 26;

/** Clockwise, from its box's top left. @param {TileMap} map @param {Pair} size */
function outlineOfCell({ orientation, stagger }, [width, height]) {
  if (orientation === "orthogonal") return [[0, 0], [width, 0], [width, height], [0, height]];
  if (!stagger?.side_length) return [[width / 2, 0], [width, height / 2], [width / 2, height], [0, height / 2]];
  const [along, over] = stagger.axis === "y" ? [width, height] : [height, width];
  const tip = (over - stagger.side_length) / 2;
  const corners = [[along / 2, 0], [along, tip], [along, over - tip], [along / 2, over], [0, over - tip], [0, tip]];
  return stagger.axis === "y" ? corners : corners.map((corner) => corner.toReversed());
}

/** One version's marks. Their boxes count from Tiled's pixel (0, 0), which a map keeps when it is resized. */
export class Marks {
  /** @param {SVGElement} overlay @param {TileMap} map @param {number} side @param {Change[]} changes */
  constructor(overlay, map, side, changes) {
    this.map = map;
    this.start = origin(map);
    const root = addShape(overlay, "g", { transform: `translate(${-this.start[0]} ${-this.start[1]})` });
    const unchanged = addShape(root, "g", { class: "unchanged" });
    const objects = objectsOf(map);
    const rest = new Set(objects);
    /** For each change, its group and the boxes of what it marks. */
    this.all = changes.map((change) => {
      const group = addShape(root, "g", { class: `mark ${toneOf(change.pair)}` });
      const own = change.pair[side];
      const object = own !== null && change.item === "object" ? objects[own] : undefined;
      if (object) rest.delete(object);
      const boxes = own !== null && change.cells.length > 0 ? this.markCells(group, map.layers[own], change.cells) : [];
      return { group, boxes, object, shape: object && this.markObject(addShape(group, "g", { class: "object" }), object) };
    });
    for (const own of rest) {
      if (own.layer.visible && own.object.visible && !own.object.cell) this.markObject(addShape(unchanged, "g"), own);
    }
    this.labelObjects();
  }

  /** Outlines the cells together, so that what is in them stays clear. @param {SVGElement} group @param {Layer} layer @param {Pair[]} cells */
  markCells(group, layer, cells) {
    const { map, start } = this;
    const size = (layer.kind === "tiles" && layer.cell_size) || map.cell_size;
    const [cornerOf, outline] = [cellCorners(map, size), outlineOfCell(map, size)];
    const changed = new Set(cells.map(([x, y]) => y * ROW_STEP + x));
    /** @type {Rect[]} */
    const boxes = [];
    let path = "";
    for (const [x, y] of cells) {
      const isOpen = (/** @type {number} */ edge) => map.stagger || !changed.has((y + CELLS_BEYOND[edge][1]) * ROW_STEP + x + CELLS_BEYOND[edge][0]);
      const edges = [...outline.keys()].filter(isOpen);
      if (edges.length === 0) continue;
      const [left, top] = cornerOf(x - map.area[0], y - map.area[1]).map((corner, axis) => corner + Math.round(layer.offset[axis]));
      const point = (/** @type {number} */ at) => `${left + outline[at % outline.length][0]} ${top + outline[at % outline.length][1]}`;
      for (const edge of edges) path += `M${point(edge)}L${point(edge + 1)}`;
      boxes.push([left - start[0], top - start[1], ...size]);
    }
    addShape(group, "path", { class: "halo", d: path });
    addShape(group, "path", { class: "cells", d: path });
    return boxes;
  }

  /** @param {SVGElement} shape @param {{ layer: Layer, object: MapObject }} placed */
  markObject(shape, { layer, object }) {
    const position = projected(this.map, layer, object.position);
    shape.setAttribute("transform", `translate(${position.join(" ")})`);
    addObjectShape(shape, this.map, object);
    return /** @type {SVGGElement} */ (shape);
  }

  labelObjects() {
    // Every object is measured before any name is added, so that the page is laid out once.
    const measured = this.all.map(({ shape }) => shape?.getBBox());
    for (const [at, { object: placed, shape, boxes }] of this.all.entries()) {
      const box = measured[at];
      if (!placed || !shape || !box) continue;
      const { name, class: kind, id, position } = placed.object;
      const [x, y] = projected(this.map, placed.layer, position);
      boxes.push([x + box.x - this.start[0], y + box.y - this.start[1], box.width, box.height]);
      const label = addShape(shape, "g", { transform: `translate(${box.x + box.width / 2} ${box.y})` });
      addShape(label, "text", { y: -4 }).textContent = (name.length <= LONGEST_LABEL && name) || kind || `#${id}`;
    }
  }
}

/** The box that holds both. @param {Rect} a @param {Rect} b @returns {Rect} */
export function united(a, b) {
  const [left, top] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return [left, top, Math.max(a[0] + a[2], b[0] + b[2]) - left, Math.max(a[1] + a[3], b[1] + b[3]) - top];
}

/** Joins boxes into places that are no larger than `span`, from the top down. @param {Rect[]} boxes @param {number} span */
export function placesOf(boxes, span) {
  /** By the square that each starts in. @type {Map<number, { box: Rect }[]>} */
  const squares = new Map();
  for (const box of boxes) {
    const key = Math.floor(box[1] / span) * ROW_STEP + Math.floor(box[0] / span);
    const near = [-ROW_STEP, 0, ROW_STEP].flatMap((row) => [-1, 0, 1].flatMap((column) => squares.get(key + row + column) ?? []));
    const place = near.find((place) => Math.max(...united(place.box, box).slice(2)) <= Math.max(span, ...box.slice(2)));
    if (place) place.box = united(place.box, box);
    else squares.set(key, [...(squares.get(key) ?? []), { box }]);
  }
  return [...squares].toSorted(([a], [b]) => a - b).flatMap(([, places]) => places.map(({ box }) => box));
}
