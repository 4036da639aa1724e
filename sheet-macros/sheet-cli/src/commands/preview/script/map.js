// A map in the viewer, with a switch for each layer and a card for each object.

/** @import { Layer, TileMap } from "./types.js" */
/** @import { Scene } from "./viewer.js" */
import { add, addShape, count, find, joined, listed } from "../../../pages/script/dom.js";
import { CardList } from "../../../pages/script/list.js";
import { addObjectShape } from "../../../pages/script/outlines.js";
import { mapBounds, paintMap, projected } from "../../../pages/script/tiles.js";
import { addFacts } from "./card.js";
import { art, data } from "./data.js";
import { objectPicked } from "./events.js";
import { addScene, repaintScene, showScene } from "./viewer.js";

export const mapObjects = (data.map?.layers ?? []).flatMap((layer) => {
  const objects = layer.kind === "objects" ? layer.objects : [];
  return objects.map((object) => ({ object, layer, name: object.name || object.class || `object ${object.id}` }));
});

/** @type {Scene | undefined} */
let mapScene;
/** One for each object. @type {SVGElement[]} */
let objectMarks = [];

/** @param {TileMap} map @param {SVGElement} overlay */
function annotateMap(map, overlay) {
  const [left, top] = mapBounds(map);
  objectMarks = mapObjects.map(({ object, layer }, index) => {
    const [x, y] = projected(map, layer, object.position);
    const mark = addShape(overlay, "g", { class: "object", transform: `translate(${x - left} ${y - top})` });
    addObjectShape(mark, map, object);
    mark.addEventListener("click", () => objectPicked.send(index));
    return mark;
  });
  // Every mark is measured before any name is added, so that the page is laid out once.
  const boxes = objectMarks.map((mark) => /** @type {SVGGElement} */ (mark).getBBox());
  for (const [index, { x, y, width }] of boxes.entries()) {
    const label = addShape(objectMarks[index], "g", { transform: `translate(${x + width / 2} ${y})` });
    addShape(label, "text", { y: -4 }).textContent = mapObjects[index].name;
  }
  updateObjectMarks();
}

/** A hidden object shows only while it is picked. */
function updateObjectMarks() {
  for (const [index, mark] of objectMarks.entries()) {
    const { object, layer } = mapObjects[index];
    const isDrawn = (layer.visible && object.visible) || mark.classList.contains("current");
    mark.style.display = isDrawn ? "" : "none";
  }
}

/** @param {number} index */
function followObject(index) {
  if (mapScene) showScene(mapScene);
  for (const [other, mark] of objectMarks.entries()) mark.classList.toggle("current", other === index);
  updateObjectMarks();
  objectMarks[index].scrollIntoView({ block: "center", inline: "center" });
}

/** @param {HTMLElement} card @param {number} index */
function fillObjectCard(card, index) {
  const { object, layer, name } = mapObjects[index];
  card.tabIndex = 0;
  card.addEventListener("focusin", () => followObject(index));
  add(card, "h3", "", name);
  addFacts(card, [
    joined([object.name && object.class, `${object.shape} in ${layer.name}`, !object.visible && "hidden"]),
    joined([object.size.some(Boolean) && listed(object.size, " × "), `at ${listed(object.position)}`], " "),
    object.text,
    ...Object.entries(object.properties).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ]);
}

export const objectList = new CardList("#objects", fillObjectCard);

/** @param {Layer} layer @param {Scene} scene */
function addLayerSwitch(layer, scene) {
  const label = add(add(find("#layers ul"), "li"), "label");
  const box = add(label, "input");
  box.type = "checkbox";
  box.checked = layer.visible;
  label.append([...layer.groups, layer.name].join(" / "));
  add(label, "small", "", layer.kind === "objects" ? count(layer.objects.length, "object") : layer.kind);
  box.addEventListener("change", () => {
    layer.visible = box.checked;
    showScene(scene);
    repaintScene();
    updateObjectMarks();
  });
}

/** @param {TileMap} map */
export function addMap(map) {
  const [, , width, height] = mapBounds(map);
  mapScene = addScene({
    title: `The map · ${map.area[2]} × ${map.area[3]} cells of ${map.cell_size.join(" × ")}`,
    size: [width, height],
    pictureSize: [width, height],
    grain: map.cell_size[0],
    picture: () => paintMap(art, map),
    annotate: (overlay) => annotateMap(map, overlay),
  });
  find("#layers").hidden = false;
  for (const layer of map.layers) addLayerSwitch(layer, mapScene);
}
