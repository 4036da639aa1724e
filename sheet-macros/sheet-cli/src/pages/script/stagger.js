// Where the cells of a staggered or hexagonal map are.

/** @import { Pair, Stagger, TileMap } from "./types.js" */

export class StaggeredGrid {
  /** @param {TileMap} map @param {Stagger} stagger */
  constructor({ area, cell_size }, { axis, index, side_length }) {
    this.area = area;
    this.cellSize = cell_size;
    this.shiftsOdd = index === "odd";
    /** The axis that leads from line to line, and the one along which lines are shifted. */
    this.over = axis === "x" ? 0 : 1;
    this.along = 1 - this.over;
    /** From each column to the next, and from each row to the next. */
    this.steps = [...cell_size];
    this.steps[this.over] = (cell_size[this.over] + side_length) / 2;
  }

  /** How far a line is shifted. It counts from the map's first. @param {number} line */
  indent(line) {
    const isOdd = (this.area[this.over] + line) % 2 !== 0;
    return isOdd === this.shiftsOdd ? this.cellSize[this.along] / 2 : 0;
  }

  /** The top left of a cell, which counts from the map's first. @param {Pair} cell */
  corner(cell) {
    const corner = cell.map((number, axis) => number * this.steps[axis]);
    corner[this.along] += this.indent(cell[this.over]);
    return corner;
  }

  size() {
    const counts = this.area.slice(2);
    const size = counts.map((cells, axis) => (cells - 1) * this.steps[axis] + this.cellSize[axis]);
    size[this.along] += Math.max(this.indent(0), counts[this.over] > 1 ? this.indent(1) : 0);
    return size;
  }
}
