// What a level says of itself: its facts and properties, the ways out of it and into it, and its tilesets.

/** @import { Target } from "./world.js" */
import { add, count, find, joined } from "../../../pages/script/dom.js";
import { addFacts, addPathButton } from "./card.js";
import { data } from "./data.js";
import { levelFacts } from "./overview.js";
import { addLink, addProperties, hexOf } from "./properties.js";
import { fieldsOf, levels, propertiesOf, worldLinks, worldTilesets } from "./world.js";

const levelsByName = new Map(levels.map(({ name }, level) => [name, level]));

/** @param {HTMLElement} parent @param {string} lead @param {Target[]} targets @param {number} from */
export function addLinks(parent, lead, targets, from) {
  if (targets.length === 0) return;
  const line = add(parent, "p", "links");
  add(line, "small", "", lead);
  const distinct = new Map(targets.map((target) => [`${target.level} ${target.object}`, target]));
  for (const target of distinct.values()) addLink(line, target, from);
}

/** @param {HTMLElement} panel @param {number} level */
function addWays(panel, level) {
  const ways = add(panel, "div", "ways");
  for (const [side, neighbors] of Map.groupBy(levels[level].neighbors, (neighbor) => neighbor.side)) {
    addLinks(ways, side, neighbors.map((neighbor) => ({ level: levelsByName.get(neighbor.level) ?? level })), level);
  }
  const doors = worldLinks.filter(({ from, to }) => from.level !== to.level);
  addLinks(panel, "leads to", doors.filter(({ from }) => from.level === level).map(({ to }) => to), level);
  addLinks(panel, "reached from", doors.filter(({ to }) => to.level === level).map(({ from }) => from), level);
}

/** @param {number} level */
export function describeLevel(level) {
  const { name, map, rustPath } = levels[level];
  const panel = find("#level");
  panel.replaceChildren();
  const head = add(panel, "div", "head");
  add(head, "h2", "", data.world?.is_map ? "The map" : name).tabIndex = -1;
  addPathButton(head, data.world?.is_map && data.names ? "MAP" : rustPath);
  const looks = [map.orientation !== "orthogonal" && map.orientation, map.background && `background ${hexOf(map.background)}`];
  addFacts(panel, [joined([...levelFacts(level), ...looks, map.class && `class ${map.class}`])]);
  addProperties(panel, propertiesOf(map), fieldsOf("Map"), level);
  addWays(panel, level);
}

export function addTilesets() {
  find("#tilesets").hidden = worldTilesets.length === 0;
  for (const tileset of worldTilesets) {
    const row = add(find("#tilesets ul"), "li");
    const facts = joined([`${count(tileset.sprites.length, "tile")} in use`, tileset.class && `class ${tileset.class}`]);
    add(add(row, "p", "", `${tileset.name} `), "small", "", facts);
    addProperties(row, propertiesOf(tileset), fieldsOf("Tileset"), 0);
  }
}
