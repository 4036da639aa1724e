// Which cell is at a point of a map's picture, on a grid of any orientation.

/** @import { Pair, TileMap } from "./types.js" */
import { StaggeredGrid } from "../../../pages/script/stagger.js";
import { cellCorners } from "../../../pages/script/tiles.js";

/** Its cells count from the map's first. */
export class CellGrid {
  /** @param {TileMap} map @param {Pair} size Of a cell. */
  constructor(map, size) {
    this.map = map;
    this.size = size;
    this.cornerOf = cellCorners(map, size);
    /** A cell is a hexagon with two flat sides along this axis. They have no length in a diamond, and all of it in a rect. */
    this.flatAxis = map.stagger?.axis === "y" ? 1 : 0;
    this.flatLength = map.orientation === "orthogonal" ? size[0] : (map.stagger?.side_length ?? 0);
  }

  /** @param {Pair} cell @returns {Pair} */
  middle(cell) {
    const [left, top] = this.cornerOf(...cell);
    return [left + this.size[0] / 2, top + this.size[1] / 2];
  }

  /** @param {Pair} cell */
  outline(cell) {
    const [x, y] = this.middle(cell);
    const [tip, flat, side] = [this.size[this.flatAxis] / 2, this.flatLength / 2, this.size[1 - this.flatAxis] / 2];
    const points = [[-tip, 0], [-flat, -side], [flat, -side], [tip, 0], [flat, side], [-flat, side]];
    return points.map((point) => [x + point[this.flatAxis], y + point[1 - this.flatAxis]]);
  }

  /** @param {Pair} point @returns {Pair} */
  cellAt([x, y]) {
    const { orientation, stagger, area } = this.map;
    const [width, height] = stagger ? new StaggeredGrid(this.map, stagger).steps : this.size;
    if (orientation === "isometric") {
      const across = x / width - area[3] / 2;
      return [Math.floor(y / height + across), Math.floor(y / height - across)];
    }
    const [column, row] = [Math.floor(x / width), Math.floor(y / height)];
    if (!stagger) return [column, row];
    /** @type {Pair[]} */
    const near = [[column, row], [column - 1, row], [column, row - 1], [column - 1, row - 1]];
    return near.reduce((best, cell) => (this.distance(cell, [x, y]) < this.distance(best, [x, y]) ? cell : best));
  }

  /** 0 at a cell's middle, and 1 on its outline. @param {Pair} cell @param {Pair} point */
  distance(cell, point) {
    const shares = this.middle(cell).map((middle, axis) => (2 * Math.abs(point[axis] - middle)) / this.size[axis]);
    const [along, across] = [shares[this.flatAxis], shares[1 - this.flatAxis]];
    return Math.max(across, along + across * (1 - this.flatLength / this.size[this.flatAxis]));
  }
}
