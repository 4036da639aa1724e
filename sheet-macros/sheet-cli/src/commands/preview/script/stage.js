// The picture on a card: a frame with its pivot and its slices.

import { add, blankCanvas } from "../../../pages/script/dom.js";
import { art, data, slicesOf } from "./data.js";
import { colorsFlipped } from "./events.js";

const STAGE_WIDTH = 136;
const STAGE_HEIGHT = 120;
const MOST_STAGE_SCALE = 6;
const LABEL_HEIGHT = 12;

/** @type {WeakMap<Element, Stage>} */
const stages = new WeakMap();

/** Where a sprite is held. Without a pivot, that is its top left. @param {number} sprite */
const anchorOf = (sprite) => (data.sprites[sprite].pivot ?? [0, 0]).map(Math.round);

/** The box that holds frames whose pivots meet, and where in it they do. @param {number[]} frames @param {0 | 1} axis */
function spanOf(frames, axis) {
  let before = -Infinity;
  let after = -Infinity;
  for (const frame of frames) {
    const anchor = anchorOf(frame)[axis];
    before = Math.max(before, anchor);
    after = Math.max(after, data.sprites[frame].size[axis] - anchor);
  }
  return { anchor: before, length: Math.max(before + after, 1) };
}

export class Stage {
  /** It has room for each of `frames`, and shows the first. @param {HTMLElement} card @param {number[]} frames */
  constructor(card, frames) {
    this.across = spanOf(frames, 0);
    this.down = spanOf(frames, 1);
    const fit = Math.min(STAGE_WIDTH / this.across.length, STAGE_HEIGHT / this.down.length, MOST_STAGE_SCALE);
    this.scale = fit >= 1 ? Math.floor(fit) : fit;
    const box = add(add(card, "div", "stage"), "div");
    this.canvas = add(box, "canvas");
    this.marks = add(box, "div");
    stages.set(this.canvas, this);
    this.show(frames[0]);
  }

  /** @param {number} sprite */
  show(sprite) {
    const { across, down, scale } = this;
    const [anchorX, anchorY] = anchorOf(sprite);
    const left = across.anchor - anchorX;
    const top = down.anchor - anchorY;
    const context = blankCanvas(across.length * scale, down.length * scale, this.canvas);
    context.imageSmoothingEnabled = scale < 1;
    context.scale(scale, scale);
    art.drawSprite(context, sprite, left, top);
    this.canvas.dataset.sprite = String(sprite);

    this.marks.replaceChildren();
    for (const { name, key, color } of slicesOf(sprite)) {
      const [x, y, width, height] = key.bounds;
      const slice = this.addMark("slice", left + x, top + y);
      slice.style.width = `${width * scale}px`;
      slice.style.height = `${height * scale}px`;
      slice.style.setProperty("--hue", color);
      // The name goes inside where there is no room above.
      const roomAbove = (top + y) * scale + (STAGE_HEIGHT - this.canvas.height) / 2;
      slice.classList.toggle("high", roomAbove < LABEL_HEIGHT / 2);
      add(slice, "span", "", name);
    }
    const { pivot } = data.sprites[sprite];
    if (pivot) this.addMark("pivot", left + pivot[0], top + pivot[1]);
  }

  /** @param {string} className @param {number} x @param {number} y */
  addMark(className, x, y) {
    const mark = add(this.marks, "div", className);
    mark.style.left = `${x * this.scale}px`;
    mark.style.top = `${y * this.scale}px`;
    return mark;
  }
}

colorsFlipped.listen(() => {
  for (const canvas of document.querySelectorAll("canvas")) stages.get(canvas)?.show(Number(canvas.dataset.sprite));
});
