// Custom properties, with their types in Rust. Doors, references and tiles are links.

/** @import { Field, Properties, TypedValue } from "./types.js" */
/** @import { Target } from "./world.js" */
import { add, addButton, joined, listed } from "../../../pages/script/dom.js";
import { data } from "./data.js";
import { levelWanted, objectPicked, spritePicked } from "./events.js";
import { fieldsOf, levels, mapObjects, propertiesOf, targetOf, worldTiles } from "./world.js";

/** A link that is read in the level `from`. @param {HTMLElement} parent @param {Target} target @param {number} from */
export function addLink(parent, { level, object }, from) {
  if (object === undefined) return addButton(parent, levels[level].name, () => levelWanted.send(level), "link");
  const { name, object: { id } } = mapObjects[object];
  const text = joined([`${name} #${id}`, level !== from && levels[level].name], " in ");
  return addButton(parent, text, () => objectPicked.send(object), "link");
}

/** @param {HTMLElement} parent @param {number} sprite */
export function addSpriteLink(parent, sprite) {
  addButton(parent, data.sprites[sprite].name, () => spritePicked.send(sprite), "link");
}

/** @param {HTMLElement} parent @param {string} color In CSS, and made of numbers. */
export function addSwatch(parent, color) {
  add(parent, "span", "swatch").style.background = color;
}

/** @param {number[]} color */
export function hexOf([red, green, blue, alpha]) {
  const channels = alpha === 255 ? [red, green, blue] : [red, green, blue, alpha];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {HTMLElement} line @param {TypedValue} value @param {number} level */
function addValue(line, value, level) {
  const target = targetOf(value, level);
  if (target) addLink(line, target, level);
  else if (value === null) line.append("None");
  else if (typeof value === "string") line.append(`"${value}"`);
  else if (typeof value !== "object") line.append(String(value));
  else if ("choice" in value) line.append(value.choice.replaceAll(",", " | ") || "none");
  else if ("file" in value) line.append(value.file ? `"${value.file}"` : "no file");
  else if ("id" in value) line.append(`object ${value.id}, which is missing`);
  else if ("point" in value) line.append(`(${listed(value.point)})`);
  else if ("sprite" in value) addSpriteLink(line, value.sprite);
  else if ("members" in value) addProperties(line, value.members, [], level);
  else if ("items" in value) addItems(line, value.items, level);
  else {
    addSwatch(line, hexOf(value.color));
    line.append(hexOf(value.color));
  }
}

/** @param {HTMLElement} line @param {TypedValue[]} items @param {number} level */
function addItems(line, items, level) {
  line.append("[");
  for (const [index, item] of items.entries()) {
    if (index > 0) line.append(", ");
    addValue(line, item, level);
  }
  line.append("]");
}

/** @param {HTMLElement} parent @param {Properties} properties @param {Field[]} fields @param {number} level Whose ids they have. */
export function addProperties(parent, properties, fields, level) {
  const block = add(parent, "div", "properties");
  for (const [name, value] of Object.entries(properties)) {
    const line = add(block, "div");
    add(line, "b", "", name);
    const field = fields.find((one) => one.name === name);
    if (field) add(line, "small", "", `${field.ident === name ? "" : ` (${field.ident})`}: ${field.type}`);
    line.append(" = ");
    addValue(line, value, level);
  }
}

/** What its tileset says of a sprite, if it is a tile. @param {HTMLElement} parent @param {number} sprite */
export function addTileProperties(parent, sprite) {
  const tile = worldTiles[sprite];
  if (!tile) return;
  if (tile.class) add(parent, "p", "facts", `class ${tile.class}`);
  addProperties(parent, propertiesOf(tile), fieldsOf("Tile"), 0);
}
