// Paints a map's layers at time 0, by the rules of `sheet render`.

/** @import { Art } from "./art.js" */
/** @import { ImageLayer, IntGrid, Layer, MapObject, Pair, Rect, TileLayer, TileMap } from "./types.js" */
import { CellLooks, spriteInCell, tilePicture } from "./cells.js";
import { blankCanvas } from "./dom.js";
import { StaggeredGrid } from "./stagger.js";

/** A larger map is painted smaller, since a browser refuses a canvas much past these. */
const MOST_MAP_PIXELS = 1 << 25;
const MOST_MAP_SIDE = 16384;
/** An IntGrid's own tiles show through its colours. */
const OPACITY_OVER_TILES = 0.65;
/** Cells that are shrunk to no wider than this are just dots of their tiles' colours, which is far quicker. */
const MOST_DOT_WIDTH = 2;

/** @param {TileMap} map */
function gridSize(map) {
  if (map.stagger) return new StaggeredGrid(map, map.stagger).size();
  const [, , columns, rows] = map.area;
  const cells = map.orientation === "isometric" ? [(columns + rows) / 2, (columns + rows) / 2] : [columns, rows];
  return cells.map((number, axis) => Math.floor(number * map.cell_size[axis]));
}

/** The level's own size, or else its grid, wherever a layer's offset puts that. @param {TileMap} map @returns {Rect} */
export function mapBounds(map) {
  if (map.size) return [0, 0, ...map.size];
  const size = gridSize(map);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const offsets = map.layers.map(({ offset }) => Math.round(offset[axis]));
    const start = Math.min(0, ...offsets);
    return [start, Math.max(size[axis] + Math.max(0, ...offsets) - start, 1)];
  });
  return [left, top, width, height];
}

/** Where an object's position is on the picture. @param {TileMap} map @param {Layer} layer @param {Pair} position @returns {Pair} */
export function projected(map, { offset }, [x, y]) {
  if (map.orientation !== "isometric") {
    const [left, top] = origin(map);
    return [left + x + offset[0], top + y + offset[1]];
  }
  const { area, cell_size: [width, height] } = map;
  // An isometric map measures both axes in cell heights.
  const column = x / height - area[0];
  const row = y / height - area[1];
  return [((column - row + area[3]) * width) / 2 + offset[0], ((column + row) * height) / 2 + offset[1]];
}

/** Where Tiled's pixel (0, 0) is on the picture. An infinite map has it anywhere. @param {TileMap} map @returns {Pair} */
export function origin(map) {
  const { area: [column, row, , rows], declared_rows } = map;
  const [width, height] = map.stagger ? new StaggeredGrid(map, map.stagger).steps : map.cell_size;
  if (map.orientation !== "isometric") return [-column * width, -row * height];
  return [Math.floor(((rows - declared_rows - column + row) * width) / 2), Math.floor((-(column + row) * height) / 2)];
}

/**
 * Gives the top left of a cell's box, before its layer's offset. Columns and rows count from the map's first.
 * @param {TileMap} map @param {Pair} cellSize @returns {(x: number, y: number) => number[]}
 */
export function cellCorners(map, [width, height]) {
  const staggered = map.stagger && new StaggeredGrid(map, map.stagger);
  if (staggered) return (x, y) => staggered.corner([x, y]);
  if (map.orientation !== "isometric") return (x, y) => [x * width, y * height];
  return (x, y) => [Math.floor(((x - y + map.area[3] - 1) * width) / 2), Math.floor(((x + y) * height) / 2)];
}

/** In CSS. A number that the editor gives no colour has one of its own. @param {IntGrid} grid @param {number} number */
export function colorOfNumber({ values }, number) {
  const color = values.find((value) => value.number === number)?.color;
  return color ? `rgb(${color.join(" ")})` : `hsl(${number * 137} 60% 60%)`;
}

class LayerPainter {
  /** @param {CanvasRenderingContext2D} context @param {Art} art @param {TileMap} map @param {Layer} layer @param {Rect} part */
  constructor(context, art, map, layer, part) {
    this.part = part;
    this.context = context;
    this.art = art;
    this.map = map;
    this.layer = layer;
    this.offset = layer.offset.map(Math.round);
    this.looks = CellLooks.of(art, map, layer);
  }

  /** @param {TileLayer} layer */
  paintTiles(layer) {
    const scale = this.context.getTransform().a;
    const isTiny = scale < 1 && (layer.cell_size ?? this.map.cell_size)[0] * scale <= MOST_DOT_WIDTH;
    if (isTiny && this.map.orientation === "orthogonal") this.paintDots(layer);
    else this.paintCells(layer);
    const opacity = this.context.globalAlpha;
    for (const tile of layer.loose ?? []) {
      this.context.globalAlpha = opacity * tile.opacity;
      this.context.drawImage(this.looks.pictureOf(tile.cell), tile.position[0] + this.offset[0], tile.position[1] + this.offset[1]);
    }
    this.context.globalAlpha = opacity * (layer.cells.length > 0 ? OPACITY_OVER_TILES : 1);
    if (layer.int_grid?.visible) this.paintNumbers(layer, layer.int_grid);
  }

  /** @param {TileLayer} layer @param {IntGrid} grid */
  paintNumbers({ numbers = [], cell_size }, grid) {
    const [width, height] = cell_size ?? this.map.cell_size;
    // A path for each number has no seams between its cells when it is painted smaller.
    /** @type {Map<number, Path2D>} */
    const paths = new Map();
    for (const [at, number] of numbers.entries()) {
      if (number === 0) continue;
      if (!paths.has(number)) paths.set(number, new Path2D());
      const [left, top] = [(at % grid.columns) * width, Math.floor(at / grid.columns) * height];
      paths.get(number)?.rect(left + this.offset[0], top + this.offset[1], width, height);
    }
    for (const [number, path] of paths) {
      this.context.fillStyle = colorOfNumber(grid, number);
      this.context.fill(path);
    }
  }

  /** @param {TileLayer} layer */
  paintDots({ area: [firstX, firstY, columns, rows], cells, cell_size }) {
    if (cells.length === 0) return;
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < cells.length; at++) pixels[at] = cells[at] && this.looks.dotOf(cells[at]);
    const dots = blankCanvas(columns, rows);
    dots.putImageData(image, 0, 0);
    const [width, height] = cell_size ?? this.map.cell_size;
    const [left, top] = [(firstX - this.map.area[0]) * width, (firstY - this.map.area[1]) * height];
    this.context.drawImage(dots.canvas, left + this.offset[0], top + this.offset[1], columns * width, rows * height);
  }

  /** @param {TileLayer} layer */
  paintCells({ area: [firstX, firstY, columns], cells, cell_size }) {
    const { area, orientation, render_order, stagger, tiles } = this.map;
    const size = cell_size ?? this.map.cell_size;
    const cornerOf = cellCorners(this.map, size);
    const [partLeft, partTop, partWidth, partHeight] = this.part;
    const places = [];
    for (const [at, cell] of cells.entries()) {
      if (!cell) continue;
      const [x, y] = [firstX + (at % columns) - area[0], firstY + Math.floor(at / columns) - area[1]];
      const corner = cornerOf(x, y);
      const { offset } = tiles[spriteInCell(cell)];
      const picture = this.looks.pictureOf(cell);
      const left = corner[0] + offset[0] + this.offset[0];
      const top = corner[1] + size[1] + offset[1] + this.offset[1] - picture.height;
      const isAcross = left < partLeft + partWidth && left + picture.width > partLeft;
      if (isAcross && top < partTop + partHeight && top + picture.height > partTop) places.push({ picture, x, y, line: corner[1], left, top });
    }
    const across = render_order?.startsWith("left") ? -1 : 1;
    const down = render_order?.endsWith("up") ? -1 : 1;
    if (orientation === "isometric") places.sort((a, b) => a.x + a.y - b.x - b.y || a.x - b.x);
    else if (stagger) places.sort((a, b) => a.line - b.line || a.x - b.x);
    else places.sort((a, b) => down * (a.y - b.y) || across * (a.x - b.x));
    for (const { picture, left, top } of places) this.context.drawImage(picture, left, top);
  }

  /** @param {ImageLayer} layer */
  paintImage({ sprite, repeat }) {
    if (sprite === null) return;
    const picture = tilePicture(this.art, sprite, 0, this.layer);
    const bounds = mapBounds(this.map);
    const [x, y] = origin(this.map).map((start, axis) => start + this.offset[axis]);
    const [left, width] = repeat[0] ? [bounds[0], bounds[2]] : [x, picture.width];
    const [top, height] = repeat[1] ? [bounds[1], bounds[3]] : [y, picture.height];
    this.context.translate(x, y);
    this.context.fillStyle = /** @type {CanvasPattern} */ (this.context.createPattern(picture, "repeat"));
    this.context.fillRect(left - x, top - y, width, height);
  }

  /** Only a tile object has pixels. @param {MapObject} object */
  paintObject({ cell, visible, position, size, rotation, opacity }) {
    if (!cell || !visible) return;
    const picture = this.looks.pictureOf(cell);
    const width = size[0] || picture.width;
    const height = size[1] || picture.height;
    const scale = Math.min(width / picture.width, height / picture.height);
    const { keeps_aspect } = this.map.tiles[spriteInCell(cell)];
    const [across, down] = keeps_aspect ? [picture.width * scale, picture.height * scale] : [width, height];
    const middle = this.map.orientation === "isometric" ? 0 : width / 2;
    this.context.save();
    this.context.globalAlpha *= opacity;
    this.context.translate(...projected(this.map, this.layer, position));
    this.context.rotate((rotation * Math.PI) / 180);
    this.context.drawImage(picture, middle - across / 2, -(height + down) / 2, across, down);
    this.context.restore();
  }
}

/** Paints the layers that are visible, whole or in part, and for a thumbnail smaller. @param {Art} art @param {TileMap} map */
export function paintMap(art, map, part = mapBounds(map), mostScale = 1) {
  const [left, top, width, height] = part;
  const scale = Math.min(mostScale, Math.sqrt(MOST_MAP_PIXELS / (width * height)), MOST_MAP_SIDE / Math.max(width, height));
  const context = blankCanvas(width * scale, height * scale);
  context.imageSmoothingEnabled = mostScale < 1;
  context.scale(scale, scale);
  context.translate(-left, -top);
  for (const layer of map.layers.filter(({ visible }) => visible)) {
    const painter = new LayerPainter(context, art, map, layer, part);
    context.save();
    context.globalAlpha = layer.opacity;
    if (layer.kind === "tiles") painter.paintTiles(layer);
    else if (layer.kind === "image") painter.paintImage(layer);
    else for (const object of layer.objects.toSorted((a, b) => a.depth - b.depth)) painter.paintObject(object);
    context.restore();
  }
  if (map.background) {
    const [red, green, blue, alpha] = map.background;
    context.canvas.style.background = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  }
  return context.canvas;
}
