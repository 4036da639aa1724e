// The pixels of a module's sprites and pages, in the original's colours or the screen's.

/** @import { ArtData, Sprite } from "./types.js" */
import { blankCanvas } from "./dom.js";

/** Quarter turns that bring stored pixels upright. */
const TURNS = { none: 0, cw: -1, ccw: 1, half: 2 };
/** The first images are looked at in small, for whether they are dark. */
const SAMPLED_IMAGES = 8;
const SAMPLE_SIDE = 64;
const DARK_LEVEL = 80;
const DARK_SHARE = 0.8;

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

/** @param {Sprite} sprite */
export function trimmedSize({ rect: [, , width, height], rotation }) {
  return TURNS[rotation] % 2 ? [height, width] : [width, height];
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

/** @param {ArtData} data */
export async function loadArt(data) {
  const originals = await Promise.all(data.images.map(loadImage));
  const screenImages = await Promise.all((data.screen?.images ?? []).map(loadImage));
  // A bitmap is decoded once, however often it is drawn.
  const strips = data.screen?.places ? await Promise.all(screenImages.map((image) => image && createImageBitmap(image))) : [];
  return new Art(data, originals, screenImages, strips);
}

export class Art {
  /**
   * @param {ArtData} data @param {(HTMLImageElement | null)[]} originals
   * @param {(HTMLImageElement | null)[]} screenImages @param {(ImageBitmap | null)[]} strips
   */
  constructor(data, originals, screenImages, strips) {
    this.data = data;
    this.originals = originals;
    this.screenImages = screenImages;
    this.strips = strips;
    this.showsScreen = data.screen !== null;
  }

  /** Whether most of what is visible is near black, as icons often are, and so needs a light backdrop. */
  isDark() {
    const context = blankCanvas(SAMPLE_SIDE, SAMPLE_SIDE * SAMPLED_IMAGES);
    const images = (this.showsScreen ? this.screenImages : this.originals).filter((image) => image !== null);
    for (const [number, image] of images.slice(0, SAMPLED_IMAGES).entries()) {
      context.drawImage(image, 0, number * SAMPLE_SIDE, SAMPLE_SIDE, SAMPLE_SIDE);
    }
    const { data: bytes } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    let [dark, visible] = [0, 0];
    for (let at = 0; at < bytes.length; at += 4) {
      visible += bytes[at + 3];
      if (Math.max(bytes[at], bytes[at + 1], bytes[at + 2]) < DARK_LEVEL) dark += bytes[at + 3];
    }
    return dark > visible * DARK_SHARE;
  }

  /** @param {number} page */
  imageOf(page) {
    const hasScreenPages = this.showsScreen && !this.data.screen?.places;
    return (hasScreenPages && this.screenImages[page]) || this.originals[page];
  }

  /**
   * Draws a sprite upright, with the corner of its untrimmed box at (`left`, `top`).
   * @param {CanvasRenderingContext2D} context @param {number} index
   */
  drawSprite(context, index, left = 0, top = 0) {
    const sprite = this.data.sprites[index];
    const place = this.showsScreen && this.data.screen?.places?.[index];
    if (place) {
      const strip = this.strips[place[0]];
      if (strip) context.drawImage(strip, place[1], 0, ...sprite.size, left, top, ...sprite.size);
      return;
    }
    const image = this.imageOf(sprite.page);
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
  putBack(context, sprite, [number, left]) {
    const strip = this.strips[number];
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
  pagePicture(page, sprites) {
    const image = this.imageOf(page);
    if (!image) return document.createElement("div");
    const places = this.showsScreen && this.data.screen?.places;
    if (!places) return image;
    const context = blankCanvas(image.naturalWidth, image.naturalHeight);
    for (const index of sprites) this.putBack(context, this.data.sprites[index], places[index]);
    return context.canvas;
  }
}
