// Picking in a level: a click, or the arrow keys and Enter, choose a cell and the object on it.

/** @import { Pair } from "./types.js" */
import { addButton, addShape, find } from "../../../pages/script/dom.js";
import { describeCell } from "./cell.js";
import { objectPicked } from "./events.js";
import { CellGrid } from "./grid.js";
import { markObject, objectsAt, objectsIn } from "./marks.js";
import { paneMiddle, scenePoint } from "./viewer.js";
import { levels } from "./world.js";

/** @type {Record<string, Pair | undefined>} */
const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** With Shift. */
const LONG_STEP = 10;

function goToCell() {
  find("#cell").scrollIntoView({ block: "nearest" });
  find("#window").focus();
}

export class Cursor {
  /** @type {Pair | null} */
  cell = null;
  /** The objects on that cell. @type {number[]} */
  objects = [];

  /** @param {number} level @param {SVGElement} overlay */
  constructor(level, overlay) {
    const { map, bounds } = levels[level];
    // It moves on the finest grid that any layer has, so that it can reach every cell.
    const sizes = map.layers.map((layer) => (layer.kind === "tiles" && layer.cell_size) || map.cell_size);
    this.grid = new CellGrid(map, sizes.reduce((finest, size) => (size[0] < finest[0] ? size : finest), map.cell_size));
    this.level = level;
    this.bounds = bounds;
    this.shape = addShape(overlay, "polygon", { transform: `translate(${-bounds[0]} ${-bounds[1]})` });
    overlay.addEventListener("click", (event) => this.onClick(event));
  }

  /** @param {Pair} point Of the scene. @returns {Pair} */
  onMap([x, y]) {
    return [x + this.bounds[0], y + this.bounds[1]];
  }

  /** @param {Pair} cell */
  outline(cell) {
    this.cell = cell;
    this.shape.setAttribute("class", "cursor");
    this.shape.setAttribute("points", this.grid.outline(cell).join(" "));
  }

  /** @param {Pair} cell @param {Pair} point @param {number[]} objects */
  describe([column, row], point, objects) {
    const [left, top] = this.grid.map.area;
    this.objects = objects;
    describeCell(this.level, [left + column, top + row], point, objects);
    markObject(null);
    if (objects.length === 0) find("#cell").scrollIntoView({ block: "nearest" });
  }

  /** @param {MouseEvent} event */
  onClick({ clientX, clientY }) {
    const point = this.onMap(scenePoint(clientX, clientY));
    const cell = this.grid.cellAt(point);
    this.outline(cell);
    this.describe(cell, point, objectsAt(clientX, clientY));
    if (this.objects.length === 0) return;
    objectPicked.send(this.objects[0]);
    // A large object lies over many cells, and its card may be far from what is said of this one.
    document.querySelector("#to-cell")?.remove();
    const card = document.querySelector("#objects li:focus-within");
    if (card) addButton(card, "What is under it", goToCell).id = "to-cell";
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = ARROW_STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    if (step) this.move(step, event.shiftKey ? LONG_STEP : 1);
    else if (this.objects.length > 0) objectPicked.send(this.objects[0]);
  }

  /** The first move starts in the middle of the view. @param {Pair} step @param {number} times */
  move(step, times) {
    const { area, cell_size } = this.grid.map;
    const moved = this.cell?.map((number, axis) => number + step[axis] * times) ?? this.grid.cellAt(this.onMap(paneMiddle()));
    const [column, row] = moved.map((number, axis) => {
      const last = Math.ceil((area[axis + 2] * cell_size[axis]) / this.grid.size[axis]) - 1;
      return Math.max(Math.min(number, last), 0);
    });
    this.outline([column, row]);
    this.shape.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.describe([column, row], this.grid.middle([column, row]), objectsIn(this.shape.getBoundingClientRect()));
    find("#cell").scrollIntoView({ block: "nearest" });
  }
}
