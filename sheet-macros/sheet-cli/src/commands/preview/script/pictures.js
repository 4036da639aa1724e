// The pixels of sprites and pages, in the original's colours or the screen's.

/** @import { Sprite } from "./types.js" */
import { data } from "./data.js";
import { blankCanvas } from "./dom.js";
import { colorsFlipped } from "./events.js";

/** Quarter turns that bring stored pixels upright. */
const TURNS = { none: 0, cw: -1, ccw: 1, half: 2 };

/** @param {string | null} address @returns {Promise<HTMLImageElement | null>} */
function loadImage(address) {
  return new Promise((resolve) => {
    if (!address) return resolve(null);
    const image = new Image();
    image.alt = "";
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => resolve(null));
    image.src = address;
  });
}

const originals = await Promise.all(data.images.map(loadImage));
const screenImages = await Promise.all((data.screen?.images ?? []).map(loadImage));
/** A bitmap is decoded once, however often it is drawn. */
const strips = data.screen?.places ? await Promise.all(screenImages.map((image) => image && createImageBitmap(image))) : [];
let showsScreen = data.screen !== null;

/** Returns whether the screen's colours now show. */
export function flipColors() {
  showsScreen = !showsScreen;
  colorsFlipped.send();
  return showsScreen;
}

/** @param {number} page */
export const hasImage = (page) => Boolean(originals[page]);

/** @param {Sprite} sprite */
export function trimmedSize({ rect: [, , width, height], rotation }) {
  return TURNS[rotation] % 2 ? [height, width] : [width, height];
}

/** @param {number} page */
function imageOf(page) {
  const hasScreenPages = showsScreen && !data.screen?.places;
  return (hasScreenPages && screenImages[page]) || originals[page];
}

/** From a sprite's rect on its page to its upright, untrimmed box. @param {Sprite} sprite */
function uprighting(sprite) {
  const { rect: [x, y, width, height], offset, size, flip } = sprite;
  const [across, down] = trimmedSize(sprite);
  return new DOMMatrix()
    .translate(flip[0] ? size[0] : 0, flip[1] ? size[1] : 0)
    .scale(flip[0] ? -1 : 1, flip[1] ? -1 : 1)
    .translate(offset[0] + across / 2, offset[1] + down / 2)
    .rotate(TURNS[sprite.rotation] * 90)
    .translate(-x - width / 2, -y - height / 2);
}

/** @param {CanvasRenderingContext2D} context @param {DOMMatrix} matrix */
function applyMatrix(context, { a, b, c, d, e, f }) {
  context.transform(a, b, c, d, e, f);
}

/**
 * Draws a sprite upright, with the corner of its untrimmed box at (`left`, `top`).
 * @param {CanvasRenderingContext2D} context @param {number} index
 */
export function drawSprite(context, index, left = 0, top = 0) {
  const sprite = data.sprites[index];
  const place = showsScreen && data.screen?.places?.[index];
  if (place) {
    const strip = strips[place[0]];
    if (strip) context.drawImage(strip, place[1], 0, ...sprite.size, left, top, ...sprite.size);
    return;
  }
  const image = imageOf(sprite.page);
  if (!image) return;
  context.save();
  context.translate(left, top);
  applyMatrix(context, uprighting(sprite));
  context.drawImage(image, ...sprite.rect, ...sprite.rect);
  context.restore();
}

/**
 * Draws a stored sprite where and how its page has it.
 * @param {CanvasRenderingContext2D} context @param {Sprite} sprite @param {[number, number]} place
 */
function putBack(context, sprite, [number, left]) {
  const strip = strips[number];
  if (!strip) return;
  const { rect, size, offset, flip } = sprite;
  const [width, height] = trimmedSize(sprite);
  const x = flip[0] ? size[0] - offset[0] - width : offset[0];
  const y = flip[1] ? size[1] - offset[1] - height : offset[1];
  context.clearRect(...rect);
  // Most sprites are stored upright, and a matrix for each of thousands is slow.
  if (sprite.rotation === "none" && !flip[0] && !flip[1]) {
    context.drawImage(strip, left + x, y, width, height, ...rect);
    return;
  }
  applyMatrix(context, uprighting(sprite).inverse());
  context.drawImage(strip, left + x, y, width, height, x, y, width, height);
  context.resetTransform();
}

/**
 * A page to show. In the screen's colours it is put together from its stored sprites.
 * @param {number} page @param {number[]} sprites @returns {HTMLElement}
 */
export function pagePicture(page, sprites) {
  const image = imageOf(page);
  if (!image) return document.createElement("div");
  const places = showsScreen && data.screen?.places;
  if (!places) return image;
  const context = blankCanvas(image.naturalWidth, image.naturalHeight);
  for (const index of sprites) putBack(context, data.sprites[index], places[index]);
  return context.canvas;
}
