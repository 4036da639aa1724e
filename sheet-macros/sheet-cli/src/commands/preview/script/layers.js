// A level's layers and groups: a switch for each layer, its properties, and an IntGrid's legend.

/** @import { IntGrid, Layer, LayerGroup, TileLayer } from "./types.js" */
import { add, count, find, joined, listed } from "../../../pages/script/dom.js";
import { colorOfNumber } from "../../../pages/script/tiles.js";
import { addFacts, addPathButton } from "./card.js";
import { data } from "./data.js";
import { layersSwitched } from "./events.js";
import { addProperties, addSwatch, hexOf } from "./properties.js";
import { fieldsOf, levels, mapLayers, propertiesOf } from "./world.js";

/** The switch of each layer that is listed. @type {Map<number, HTMLElement>} */
const layerSwitches = new Map();

/** One of an IntGrid's values, in its colour. @param {HTMLElement} parent @param {Layer} layer @param {IntGrid} grid @param {number} number */
export function addGridValue(parent, layer, grid, number) {
  const line = add(parent, "div", "grid-value");
  addSwatch(line, colorOfNumber(grid, number));
  add(line, "span", "", joined([String(number), grid.values.find((value) => value.number === number)?.name], " "));
  const named = data.names?.int_grids.find(({ name }) => name === layer.name);
  addPathButton(line, named?.paths[named.numbers.indexOf(number)]);
}

/**
 * A switch holds for a layer's namesakes in all levels.
 * @param {HTMLElement} label @param {number} kin @param {boolean} isOn @param {(layer: Layer, isOn: boolean) => void} set
 */
function addSwitch(label, kin, isOn, set) {
  const box = add(label, "input");
  box.type = "checkbox";
  box.checked = isOn;
  box.addEventListener("change", () => {
    for (const other of mapLayers) if (other.kin === kin) set(other.layer, box.checked);
    layersSwitched.send();
  });
  return box;
}

/** @param {HTMLElement} row @param {TileLayer} layer @param {IntGrid} grid @param {number} kin */
function addLegend(row, layer, grid, kin) {
  if (layer.cells.length > 0) {
    const label = add(row, "label", "over-tiles");
    addSwitch(label, kin, grid.visible, (other, isOn) => {
      if (other.kind === "tiles" && other.int_grid && other.cells.length > 0) other.int_grid.visible = isOn;
    });
    label.append("Colours over its tiles");
  }
  const legend = add(row, "div", "legend");
  for (const { number } of grid.values) addGridValue(legend, layer, grid, number);
}

/** @param {Layer} layer */
function kindOf(layer) {
  if (layer.kind === "objects") return count(layer.objects.length, "object");
  return layer.kind === "tiles" && layer.int_grid ? "IntGrid" : layer.kind;
}

/** What differs from a plain layer. @param {Layer} layer */
function layerFacts(layer) {
  return joined([
    layer.class && `class ${layer.class}`,
    layer.kind === "tiles" && layer.cell_size && `cells of ${layer.cell_size.join(" × ")}`,
    layer.opacity < 1 && `opacity ${listed([layer.opacity])}`,
    layer.tint && `tint ${hexOf(layer.tint)}`,
    layer.blend_mode !== "normal" && `blend mode ${layer.blend_mode}`,
    layer.offset.some(Boolean) && `offset ${listed(layer.offset)}`,
    layer.parallax.some((factor) => factor !== 1) && `parallax ${listed(layer.parallax)}`,
  ]);
}

/** @param {number} index */
function addLayerRow(index) {
  const { layer, level, kin, rustPath } = mapLayers[index];
  const row = add(find("#layers ul"), "li");
  const head = add(row, "div", "head");
  const label = add(head, "label");
  layerSwitches.set(index, addSwitch(label, kin, layer.visible, (other, isOn) => (other.visible = isOn)));
  label.append([...layer.groups, layer.name].join(" / "));
  add(label, "small", "", kindOf(layer));
  addPathButton(head, rustPath);
  addFacts(row, [layerFacts(layer)]);
  addProperties(row, propertiesOf(layer), fieldsOf("Layer"), level);
  if (layer.kind === "tiles" && layer.int_grid) addLegend(row, layer, layer.int_grid, kin);
}

/** @param {LayerGroup} group @param {number} level */
function addGroupRow(group, level) {
  const row = add(find("#layers ul"), "li");
  add(add(row, "p", "", `${group.name} `), "small", "", joined([`group of ${count(group.layers.length, "layer")}`, group.class && `class ${group.class}`]));
  addProperties(row, propertiesOf(group), fieldsOf("Group"), level);
}

/** @param {number | null} level @param {number[]} found The layers to list, of any level. */
export function listLayers(level, found) {
  find("#layers ul").replaceChildren();
  layerSwitches.clear();
  const own = found.filter((index) => mapLayers[index].level === level);
  find("#layers").hidden = own.length === 0;
  if (level === null) return;
  const { layers, layer_groups } = levels[level].map;
  const groups = new Set(layer_groups);
  for (const index of own) {
    for (const group of groups) {
      if (!group.layers.includes(layers.indexOf(mapLayers[index].layer))) continue;
      addGroupRow(group, level);
      groups.delete(group);
    }
    addLayerRow(index);
  }
  // An empty group has no layer to come before.
  if (own.length === layers.length) for (const group of groups) addGroupRow(group, level);
}

/** @param {number} index */
export function goToLayer(index) {
  layerSwitches.get(index)?.focus();
}
