// A level before and after, in two windows that zoom and scroll as one.

/** @import { Rect, TileMap } from "./types.js" */
import { add, addShape } from "../../../../pages/script/dom.js";
import { mapBounds, origin, paintMap } from "../../../../pages/script/tiles.js";
import { SIDE_NAMES, arts } from "./data.js";
import { united } from "./marks.js";

/** Below this many pixels to a cell, a change can be found but not read. */
const LEGIBLE_CELL = 8;
/** A close view has about this many pixels to a cell. */
const CLOSE_CELL = 32;
const MOST_ZOOM = 16;
/** Room for the marks and the names at a level's edges. */
const EDGE_ROOM = 14;
/** So much more than the window is painted, which spares a picture for each step of a scroll. */
const PAINTED_MARGIN = 512;

/** The part of `a` that is in `b`. @param {Rect} a @param {Rect} b @returns {Rect} */
function overlapOf(a, b) {
  const [left, top] = [Math.floor(Math.max(a[0], b[0])), Math.floor(Math.max(a[1], b[1]))];
  const [right, bottom] = [Math.ceil(Math.min(a[0] + a[2], b[0] + b[2])), Math.ceil(Math.min(a[1] + a[3], b[1] + b[3]))];
  return [left, top, Math.max(right - left, 0), Math.max(bottom - top, 0)];
}

/** @param {Rect} box @param {number} margin @returns {Rect} */
const grown = ([left, top, width, height], margin) => [left - margin, top - margin, width + 2 * margin, height + 2 * margin];

/** All its boxes count from Tiled's pixel (0, 0). */
export class Panes {
  scale = 1;
  isWhole = true;
  /** What has been painted. @type {Rect | null} */
  painted = null;
  /** Chooses how a version's layers are painted. @type {(map: TileMap, side: number) => TileMap} */
  dressed = (map) => map;

  /** @param {HTMLElement} card @param {{ side: number, own: TileMap }[]} maps */
  constructor(card, maps) {
    this.element = add(card, "div", "panes");
    this.cell = Math.max(...maps[0].own.cell_size, 1);
    this.all = maps.map(({ side, own: map }) => {
      const figure = add(this.element, "figure");
      add(figure, "figcaption", "", SIDE_NAMES[side]);
      const window = Object.assign(add(figure, "div", "window"), { tabIndex: 0, role: "group", ariaLabel: SIDE_NAMES[side] });
      const frame = add(window, "div", "frame");
      const [start, [left, top, width, height]] = [origin(map), mapBounds(map)];
      /** @type {Rect} */
      const bounds = [left - start[0], top - start[1], width, height];
      return { side, map, start, bounds, window, frame, ground: add(frame, "div", "ground"), overlay: addShape(frame, "svg") };
    });
    this.bounds = this.all.map(({ bounds }) => bounds).reduce(united);
    this.extent = this.bounds;
    for (const { window } of this.all) {
      window.style.aspectRatio = String(this.bounds[2] / this.bounds[3]);
      window.addEventListener("scroll", () => this.follow(window));
    }
  }

  /** Makes room for marks that lie outside the level. @param {Rect[]} boxes */
  include(boxes) {
    this.bounds = boxes.reduce(united, this.bounds);
  }

  /** The scale at which a box fills a window. A whole number keeps pixels square. @param {Rect} box */
  fit([, , width, height]) {
    const { offsetWidth, offsetHeight } = this.all[0].window;
    const room = [offsetWidth, offsetHeight].map((length) => Math.max(length - 2 * EDGE_ROOM - 3, 1));
    const scale = Math.min(room[0] / width, room[1] / height, MOST_ZOOM);
    return scale >= 2 ? Math.floor(scale) : scale;
  }

  isLegibleWhole() {
    return this.fit(this.bounds) * this.cell >= LEGIBLE_CELL;
  }

  /** The longest side of a box that a window shows legibly. */
  legibleSpan() {
    return (this.fit([0, 0, 1000, 1000]) * 1000 * this.cell) / (2 * LEGIBLE_CELL);
  }

  showWhole() {
    this.look(this.bounds, 0);
  }

  /** @param {Rect} box */
  showClose(box) {
    this.look(box, Math.min(this.fit(grown(box, this.cell)), Math.max(Math.round(CLOSE_CELL / this.cell), CLOSE_CELL / this.cell / 2)));
  }

  /** @param {number} factor */
  zoom(factor) {
    const scale = Math.min(this.scale * factor, MOST_ZOOM);
    this.look(this.view(), scale >= 1 ? Math.round(scale) : scale);
  }

  /** Centres a box, at no less than the scale of the whole level. @param {Rect} box @param {number} wanted */
  look([left, top, width, height], wanted) {
    const least = this.fit(this.bounds);
    const scale = Math.max(wanted, least);
    this.scale = scale;
    this.isWhole = scale === least;
    this.extent = grown(this.bounds, EDGE_ROOM / scale);
    this.element.classList.toggle("enlarged", scale >= 1);
    this.element.classList.toggle("distant", scale * this.cell < LEGIBLE_CELL);
    this.element.style.setProperty("--scale", String(scale));
    for (const { window, frame, ground, overlay, bounds } of this.all) {
      frame.style.width = `${this.extent[2] * scale}px`;
      frame.style.height = `${this.extent[3] * scale}px`;
      overlay.setAttribute("viewBox", this.extent.join(" "));
      this.place(ground, bounds);
      window.scrollLeft = (left + width / 2 - this.extent[0]) * scale - window.clientWidth / 2;
      window.scrollTop = (top + height / 2 - this.extent[1]) * scale - window.clientHeight / 2;
    }
    this.paint();
    this.element.dispatchEvent(new Event("looked"));
  }

  /** @param {HTMLElement} element @param {Rect} box */
  place({ style }, [left, top, width, height]) {
    const lengths = [left - this.extent[0], top - this.extent[1], width, height];
    [style.left, style.top, style.width, style.height] = lengths.map((length) => `${length * this.scale}px`);
  }

  /** What the windows show. @returns {Rect} */
  view() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.all[0].window;
    const { extent, scale } = this;
    return overlapOf([extent[0] + scrollLeft / scale, extent[1] + scrollTop / scale, clientWidth / scale, clientHeight / scale], this.bounds);
  }

  /** @param {HTMLElement} leader */
  follow({ scrollLeft, scrollTop }) {
    for (const { window } of this.all) window.scrollTo(scrollLeft, scrollTop);
    const view = this.view();
    if (this.painted && String(overlapOf(view, this.painted)) !== String(view)) this.paint();
  }

  paint() {
    this.release();
    this.painted = grown(this.view(), PAINTED_MARGIN);
    for (const { side, map, start, bounds, ground } of this.all) {
      const part = overlapOf(this.painted, bounds);
      if (part[2] === 0 || part[3] === 0) continue;
      const mostScale = this.scale * this.cell < LEGIBLE_CELL ? Math.min(this.scale * devicePixelRatio, 1) : 1;
      const canvas = paintMap(arts[side], this.dressed(map, side), [part[0] + start[0], part[1] + start[1], part[2], part[3]], mostScale);
      this.place(canvas, part);
      ground.after(canvas);
    }
  }

  release() {
    this.painted = null;
    for (const canvas of this.element.querySelectorAll("canvas")) canvas.remove();
  }
}
