// What each layer has at a point of a level.

/** @import { Pair, TileLayer, TileMap } from "./types.js" */
import { add, find, joined, listed } from "../../../pages/script/dom.js";
import { FLIP_X, FLIP_Y, SWAP_AXES, spriteInCell } from "../../../pages/script/cells.js";
import { data } from "./data.js";
import { CellGrid } from "./grid.js";
import { addGridValue } from "./layers.js";
import { addLink, addSpriteLink, addTileProperties } from "./properties.js";
import { levels, mapObjects } from "./world.js";

/** The tiles at a point, from the top, and an IntGrid's number there. @param {TileMap} map @param {TileLayer} layer @param {Pair} point */
function heldAt(map, layer, point) {
  const [x, y] = point.map((length, axis) => length - Math.round(layer.offset[axis]));
  const place = new CellGrid(map, layer.cell_size ?? map.cell_size).cellAt([x, y]);
  /** @param {number[]} list @param {number[]} area */
  const within = (list, [left, top, columns]) => {
    const [column, row] = [place[0] + map.area[0] - left, place[1] + map.area[1] - top];
    return (column >= 0 && column < columns && list[row * columns + column]) || 0;
  };
  const loose = (layer.loose ?? []).filter(({ position: [left, top], cell }) => {
    const [width, height] = data.sprites[spriteInCell(cell)].size;
    return x >= left && x < left + width && y >= top && y < top + height;
  });
  const tiles = [{ cell: within(layer.cells, layer.area), opacity: 1 }, ...loose].filter(({ cell }) => cell);
  return { tiles: tiles.toReversed(), number: within(layer.numbers ?? [], [0, 0, layer.int_grid?.columns ?? 0]) };
}

/** @param {string} layer */
function addCellRow(layer) {
  const row = add(find("#cell ul"), "li");
  add(row, "small", "", layer);
  return add(row, "div");
}

/** @param {HTMLElement} row @param {{cell: number, opacity: number}} tile */
function addCellTile(row, { cell, opacity }) {
  addSpriteLink(row, spriteInCell(cell));
  const facts = [cell & SWAP_AXES && "axes swapped", cell & FLIP_X && "flipped across", cell & FLIP_Y && "flipped down"];
  add(row, "small", "", ` ${joined([...facts, opacity < 1 && `opacity ${listed([opacity])}`])}`);
  addTileProperties(row, spriteInCell(cell));
}

export function forgetCell() {
  find("#cell h2").textContent = "Click the map, or use the arrow keys on it, to see what is in a cell";
  find("#cell ul").replaceChildren();
}

/** @param {number} level @param {Pair} place Its column and row. @param {Pair} point @param {number[]} objects Those that are there. */
export function describeCell(level, place, point, objects) {
  const { map } = levels[level];
  forgetCell();
  for (const object of objects) addLink(addCellRow(mapObjects[object].layer.name), { level, object }, level);
  for (const layer of map.layers.toReversed()) {
    if (layer.kind !== "tiles") continue;
    const { tiles, number } = heldAt(map, layer, point);
    const name = layer.visible ? layer.name : `${layer.name} (hidden)`;
    if (number && layer.int_grid) addGridValue(addCellRow(name), layer, layer.int_grid, number);
    for (const tile of tiles) addCellTile(addCellRow(name), tile);
  }
  const isEmpty = !find("#cell ul").hasChildNodes();
  find("#cell h2").textContent = `Column ${place[0]}, row ${place[1]}${isEmpty ? " is empty" : ""}`;
}
