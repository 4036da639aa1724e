// Sprites and clips, before and after.

/** @import { Both, Change, Clip } from "./types.js" */
import { add, addShape, blankCanvas } from "../../../../pages/script/dom.js";
import { SIDE_NAMES, arts, data, present } from "./data.js";

/** The longest side that a small sprite is enlarged to, and that a clip's frame is. */
const SPRITE_SIDE = 104;
const FRAME_SIDE = 48;
const CHANGED_PIXEL = [255, 48, 160, 255];

/**
 * One scale for all, so that a change of size shows. A small picture is enlarged by a whole number, and a very large one is shrunk.
 * @param {{ side: number, own: number }[]} sprites @param {number} wanted
 */
function scaleFor(sprites, wanted) {
  const longest = sprites.reduce((most, { side, own }) => Math.max(most, ...data.sides[side].sprites[own].size), 1);
  return Math.floor(wanted / longest) || Math.min(1, (3 * wanted) / longest);
}

/** @param {number} side @param {number} sprite */
function spritePicture(side, sprite) {
  const context = blankCanvas(...data.sides[side].sprites[sprite].size);
  arts[side].drawSprite(context, sprite);
  return context;
}

/** @param {HTMLElement} row @param {HTMLCanvasElement} canvas @param {number} scale @param {string} caption */
export function addFigure(row, canvas, scale, caption) {
  const figure = add(row, "figure");
  const picture = add(figure, "div", scale >= 1 ? "picture enlarged" : "picture");
  picture.style.width = `${canvas.width * scale}px`;
  canvas.role = "img";
  canvas.ariaLabel = caption;
  picture.append(canvas);
  add(figure, "figcaption", "", caption);
  return { figure, picture };
}

/** A sprite's slices, borders and pivot. @param {HTMLElement} picture @param {number} side @param {number} sprite @param {number} scale */
function markSprite(picture, side, sprite, scale) {
  const { size: [width, height], nine_slice, pivot } = data.sides[side].sprites[sprite];
  const overlay = addShape(picture, "svg", { viewBox: `0 0 ${width} ${height}` });
  for (const { name, keys } of data.sides[side].slices) {
    const bounds = keys.find(({ first, count }) => sprite >= first && sprite < first + count)?.bounds;
    if (!bounds) continue;
    const box = addShape(overlay, "rect", { x: bounds[0], y: bounds[1], width: bounds[2], height: bounds[3] });
    addShape(box, "title").textContent = name;
  }
  if (nine_slice) {
    const [left, top, right, bottom] = nine_slice;
    addShape(overlay, "path", { d: `M${left} 0V${height}M${width - right} 0V${height}M0 ${top}H${width}M0 ${height - bottom}H${width}` });
  }
  if (pivot) addShape(overlay, "circle", { cx: pivot[0], cy: pivot[1], r: 4 / scale });
}

/** The new picture made faint, with each pixel that differs marked. @param {CanvasRenderingContext2D[]} pictures */
function differenceOf(pictures) {
  const { width, height } = pictures[1].canvas;
  const [was, is] = pictures.map((picture) => picture.getImageData(0, 0, width, height));
  const [before, after] = [was, is].map((pixels) => new Uint32Array(pixels.data.buffer));
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) is.data[at * 4 + 3] /= 4;
    else is.data.set(CHANGED_PIXEL, at * 4);
  }
  const context = blankCanvas(width, height);
  context.putImageData(is, 0, 0);
  return context.canvas;
}

/** @param {{ side: number, own: number }} sprite */
const hasPixels = ({ side, own }) => Boolean(data.sides[side].screen?.places?.[own]);

/** @param {HTMLElement} parent @param {Both<number>} pair @param {boolean} isRepainted */
export function addSprites(parent, pair, isRepainted) {
  const sprites = present(pair).filter(hasPixels);
  const scale = scaleFor(sprites, SPRITE_SIDE);
  const row = add(parent, "div", "figures");
  const pictures = sprites.map(({ side, own }) => {
    const context = spritePicture(side, own);
    markSprite(addFigure(row, context.canvas, scale, SIDE_NAMES[side]).picture, side, own, scale);
    return context;
  });
  if (isRepainted && pictures.length === 2) addFigure(row, differenceOf(pictures), scale, "changed");
}

/** Tells whether a step has no like in the other clip. Where their lengths differ, that is all between a common start and end. @param {string[]} own @param {string[]} other */
function unlikeSteps(own, other) {
  if (own.length === other.length) return (/** @type {number} */ step) => own[step] !== other[step];
  const most = Math.min(own.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === other[start]) start++;
  while (start + end < most && own.at(-1 - end) === other.at(-1 - end)) end++;
  return (/** @type {number} */ step) => step >= start && step < own.length - end;
}

/** Every frame of both versions. It returns how many the longer has. @param {HTMLElement} parent @param {Change} change */
export function addStrips(parent, { pair }) {
  /** @type {{ side: number, clip: Clip }[]} */
  const clips = present(pair).map(({ side, own }) => ({ side, clip: data.sides[side].clips[own] }));
  const scale = scaleFor(clips.flatMap(({ side, clip }) => clip.frames.map((own) => ({ side, own }))), FRAME_SIDE);
  const keys = clips.map(({ side, clip }) => clip.frames.map((sprite, step) => `${clip.durations_ms[step]} ${data.sides[side].sprites[sprite].name}`));
  for (const [number, { side, clip }] of clips.entries()) {
    const differs = unlikeSteps(keys[number], keys.at(number - 1) ?? []);
    add(parent, "h4", "", SIDE_NAMES[side]);
    const row = add(parent, "div", "figures strip");
    for (const [step, sprite] of clip.frames.entries()) {
      const canvas = hasPixels({ side, own: sprite }) ? spritePicture(side, sprite).canvas : blankCanvas(1, 1).canvas;
      const { figure } = addFigure(row, canvas, scale, `${Math.round(clip.durations_ms[step] ?? 0)} ms`);
      figure.title = `${step}: ${data.sides[side].sprites[sprite].name}`;
      figure.classList.toggle("differs", differs(step));
    }
  }
  return Math.max(...keys.map(({ length }) => length));
}
