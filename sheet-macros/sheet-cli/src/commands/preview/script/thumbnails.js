// Pictures of levels, which are painted as they come into view, and no larger than they are shown.

import { paintMap } from "../../../pages/script/tiles.js";
import { art } from "./data.js";
import { colorsFlipped } from "./events.js";
import { levels } from "./world.js";

/** After this long, the page gets a turn to answer the reader. */
const PAINTING_MS = 30;

export class Thumbnails {
  /** @type {WeakMap<Element, number>} */
  levelIn = new WeakMap();
  /** The holders that are in view, each with the scale of its picture, or 0 for none. @type {Map<Element, number>} */
  scales = new Map();
  /** @type {Set<Element>} */
  due = new Set();
  timer = 0;

  /** @param {HTMLElement} root What scrolls. */
  constructor(root) {
    this.sizes = new ResizeObserver((changes) => changes.forEach(({ target }) => this.request(target)));
    this.sight = new IntersectionObserver(
      (changes) => changes.forEach(({ target, isIntersecting }) => (isIntersecting ? this.enter(target) : this.leave(target))),
      { root, rootMargin: "100px" },
    );
    colorsFlipped.listen(() => [...this.scales.keys()].forEach((holder) => this.enter(holder)));
  }

  /** @param {Element} holder It has nothing else in it. @param {number} level */
  watch(holder, level) {
    this.levelIn.set(holder, level);
    this.sight.observe(holder);
  }

  /** @param {Element} holder */
  enter(holder) {
    this.scales.set(holder, 0);
    this.sizes.observe(holder);
    this.request(holder);
  }

  /** A hundred large levels would take gigabytes, so a picture is not kept. @param {Element} holder */
  leave(holder) {
    this.scales.delete(holder);
    this.due.delete(holder);
    this.sizes.unobserve(holder);
    holder.replaceChildren();
  }

  /** @param {Element} holder */
  request(holder) {
    this.due.add(holder);
    this.timer ||= setTimeout(() => this.paintSome());
  }

  paintSome() {
    const end = performance.now() + PAINTING_MS;
    for (const holder of this.due) {
      this.due.delete(holder);
      this.paint(holder);
      if (performance.now() > end) break;
    }
    this.timer = this.due.size > 0 ? setTimeout(() => this.paintSome()) : 0;
  }

  /** @param {Element} holder */
  paint(holder) {
    const { map, bounds } = levels[this.levelIn.get(holder) ?? 0];
    const shown = Math.min(holder.clientWidth / bounds[2], holder.clientHeight / bounds[3]) * devicePixelRatio;
    const scale = Math.min(2 ** Math.ceil(Math.log2(shown)), 1);
    if (scale === 0 || scale === this.scales.get(holder)) return;
    this.scales.set(holder, scale);
    const canvas = paintMap(art, map, bounds, scale);
    canvas.classList.toggle("enlarged", shown >= 1);
    canvas.style.setProperty("--aspect", String(bounds[2] / bounds[3]));
    holder.replaceChildren(canvas);
  }
}
