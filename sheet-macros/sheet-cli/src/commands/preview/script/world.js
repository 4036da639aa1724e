// The levels, their layers and objects, and the links among them. A map by itself is one level.

/** @import { Field, Layer, Pair, Properties, TileMap, TypedValue } from "./types.js" */
import { objectsOf } from "../../../pages/script/outlines.js";
import { mapBounds, projected } from "../../../pages/script/tiles.js";
import { data } from "./data.js";

/** @typedef {{level: number, object?: number}} Target A level, or one of `mapObjects` in it. */

/** Reads what `packed` in `world.rs` writes. @param {string} text */
function unpacked(text) {
  const bytes = atob(text);
  let at = 0;
  const next = () => {
    let number = 0;
    for (let worth = 1; ; worth *= 0x80) {
      const byte = bytes.charCodeAt(at++);
      number += (byte & 0x7f) * worth;
      if (byte < 0x80) return number;
    }
  };
  const numbers = [];
  while (at < bytes.length) {
    const head = next();
    for (let left = head % 2 ? next() : 1; left > 0; left--) numbers.push(Math.floor(head / 2));
  }
  return numbers;
}

/** Makes a layer's packed lists read as plain ones, from the first time that they are asked for. @param {Layer} layer */
function unpackOnUse(layer) {
  for (const key of ["cells", "numbers"]) {
    const text = Reflect.get(layer, key);
    /** @type {number[] | undefined} */
    let numbers;
    if (text !== undefined) Object.defineProperty(layer, key, { get: () => (numbers ??= unpacked(text)) });
  }
}

export const { tiles: worldTiles = [], tilesets: worldTilesets = [] } = data.world ?? {};

export const levels = (data.world?.levels ?? []).map((level, index) => {
  level.map.layers.forEach(unpackOnUse);
  /** @type {TileMap} */
  const map = { ...level.map, tiles: worldTiles, tilesets: worldTilesets };
  const ident = data.names?.levels[index];
  return { ...level, map, bounds: mapBounds(map), rustPath: ident && `Level::${ident}` };
});

export const hasOverview = levels.length > 1;

/** Level after level. Those of one `kin` are one variant of `Layer`. */
export const mapLayers = levels
  .flatMap(({ map }, level) => map.layers.map((layer) => ({ layer, level })))
  .map(({ layer, level }, index) => {
    const kin = data.world?.layer_names[index] ?? index;
    return { layer, level, kin, rustPath: data.names ? `Layer::${data.names.layers[kin]}` : undefined };
  });

const classesByName = new Map(data.names?.classes.map((named) => [named.name, named]));

/** Level after level. */
export const mapObjects = levels
  .flatMap(({ map }, level) => objectsOf(map).map((placed, position) => ({ ...placed, level, position })))
  .map(({ object, layer, level, position }, index) => {
    const ownName = data.world?.names_are_iids ? "" : object.name;
    // A world's objects have no variants.
    const rustPath = data.world?.is_map ? `Object::${data.names?.objects[index]}` : `${levels[level].rustPath}.objects()[${position}]`;
    return {
      object,
      layer,
      level,
      name: ownName || object.class || `object ${object.id}`,
      rustPath: data.names ? rustPath : undefined,
      rustClass: classesByName.get(object.class),
    };
  });

/** The positions of each level's objects. @type {number[][]} */
export const objectsByLevel = levels.map(() => []);
for (const [index, { level }] of mapObjects.entries()) objectsByLevel[level].push(index);

const objectsById = new Map(mapObjects.map(({ level, object }, index) => [`${level} ${object.id}`, index]));
const levelsByPath = new Map(levels.map(({ path }, index) => [path, index]));

/** The fields of one of the structs of properties. @param {string} stem @returns {Field[]} */
export const fieldsOf = (stem) => data.names?.structs[`${stem}Properties`] ?? [];

/** @param {{properties: Record<string, unknown>}} owner */
export const propertiesOf = (owner) => /** @type {Properties} */ (owner.properties);

/** Where a door or a reference in some level leads. @param {TypedValue} value @param {number} from @returns {Target | undefined} */
export function targetOf(value, from) {
  if (value === null || typeof value !== "object") return undefined;
  if ("id" in value) {
    const object = objectsById.get(`${value.level ?? from} ${value.id}`);
    return object === undefined ? undefined : { level: mapObjects[object].level, object };
  }
  const level = "file" in value && value.file ? levelsByPath.get(value.file) : undefined;
  return level === undefined ? undefined : { level };
}

/** @param {TypedValue[]} values @param {number} from @returns {Target[]} */
function targetsAmong(values, from) {
  return values.flatMap((value) => {
    if (value === null || typeof value !== "object") return [];
    if ("items" in value) return targetsAmong(value.items, from);
    if ("members" in value) return targetsAmong(Object.values(value.members), from);
    return targetOf(value, from) ?? [];
  });
}

/** @param {Target} from @param {{properties: Record<string, unknown>}} owner */
const linksFrom = (from, owner) => targetsAmong(Object.values(propertiesOf(owner)), from.level).map((to) => ({ from, to }));

/** Every door and reference that a level or an object has. */
export const worldLinks = [
  ...levels.flatMap(({ map }, level) => linksFrom({ level }, map)),
  ...mapObjects.flatMap(({ level, object }, index) => linksFrom({ level, object: index }, object)),
];

/** The middle of a level or an object, from the top left of the level's picture. @param {Target} target @returns {Pair} */
export function middleOf({ level, object: index }) {
  const { map, bounds } = levels[level];
  if (index === undefined) return [bounds[2] / 2, bounds[3] / 2];
  const { layer, object: { position, size, shape, rotation } } = mapObjects[index];
  const isIsometric = map.orientation === "isometric";
  /** @type {Pair} */
  let half = [size[0] / 2, size[1] / 2];
  if (shape === "tile") half = [isIsometric ? 0 : half[0], -half[1]];
  else if (isIsometric) half = [((half[0] - half[1]) * map.cell_size[0]) / map.cell_size[1] / 2, (half[0] + half[1]) / 2];
  const [x, y] = projected(map, layer, position);
  const middle = new DOMMatrix().translate(x - bounds[0], y - bounds[1]).rotate(rotation).transformPoint({ x: half[0], y: half[1] });
  return [middle.x, middle.y];
}
