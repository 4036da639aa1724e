// What a map's cell looks like.

/** @import { Art } from "./art.js" */
/** @import { Layer, TileMap } from "./types.js" */
import { blankCanvas } from "./dom.js";

export const FLIP_X = 0x8000_0000;
export const FLIP_Y = 0x4000_0000;
export const SWAP_AXES = 0x2000_0000;

/** The sprite in a cell that is not empty. @param {number} cell */
export const spriteInCell = (cell) => (cell & (SWAP_AXES - 1)) - 1;

/** A cell's tile, turned and tinted. @param {Art} art @param {number} sprite @param {number} cell @param {Layer} layer */
export function tilePicture(art, sprite, cell, { tint }) {
  const { size } = art.data.sprites[sprite];
  const [width, height] = cell & SWAP_AXES ? size.toReversed() : size;
  const context = blankCanvas(width, height);
  context.translate(cell & FLIP_X ? width : 0, cell & FLIP_Y ? height : 0);
  context.scale(cell & FLIP_X ? -1 : 1, cell & FLIP_Y ? -1 : 1);
  if (cell & SWAP_AXES) context.transform(0, 1, 1, 0, 0, 0);
  art.drawSprite(context, sprite);
  if (tint) {
    const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    for (let at = 0; at < pixels.data.length; at++) pixels.data[at] *= tint[at % 4] / 255;
    context.putImageData(pixels, 0, 0);
  }
  return context.canvas;
}

/** A picture's mean colour, as the four bytes of a pixel. @param {HTMLCanvasElement} picture */
function meanPixel(picture) {
  const { data } = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d")).getImageData(0, 0, picture.width, picture.height);
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at++) sums[at % 4] += at % 4 === 3 ? data[at] : data[at] * data[at | 3];
  const mean = Uint8ClampedArray.from(sums, (sum, channel) => sum / (channel === 3 ? data.length / 4 : sums[3]));
  return new Uint32Array(mean.buffer)[0];
}

/** The pictures of cells under one tint. All the levels of a world share them. */
export class CellLooks {
  /** @type {WeakMap<Art, Map<string, CellLooks>>} */
  static all = new WeakMap();
  /** @type {Map<number, HTMLCanvasElement>} */
  pictures = new Map();
  /** @type {Map<number, number>} */
  dots = new Map();

  /** @param {Art} art @param {TileMap} map @param {Layer} layer @returns {CellLooks} */
  static of(art, map, layer) {
    const own = CellLooks.all.get(art) ?? new Map();
    const key = `${art.showsScreen} ${layer.tint}`;
    if (!own.has(key)) CellLooks.all.set(art, own.set(key, new CellLooks(art, map, layer)));
    return own.get(key);
  }

  /** @param {Art} art @param {TileMap} map @param {Layer} layer */
  constructor(art, { tiles }, layer) {
    this.art = art;
    this.tiles = tiles;
    this.layer = layer;
  }

  /** At time 0. @param {number} cell */
  pictureOf(cell) {
    let picture = this.pictures.get(cell);
    if (!picture) {
      const { clip } = this.tiles[spriteInCell(cell)];
      picture = tilePicture(this.art, clip === null ? spriteInCell(cell) : this.art.data.clips[clip].frames[0], cell, this.layer);
      this.pictures.set(cell, picture);
    }
    return picture;
  }

  /** That picture as one pixel. @param {number} cell */
  dotOf(cell) {
    let dot = this.dots.get(cell);
    if (dot === undefined) {
      dot = meanPixel(this.pictureOf(cell));
      this.dots.set(cell, dot);
    }
    return dot;
  }
}
