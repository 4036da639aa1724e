// An object's card.

import { add, joined, listed } from "../../../pages/script/dom.js";
import { CardList } from "../../../pages/script/list.js";
import { spriteInCell } from "../../../pages/script/cells.js";
import { addFacts, addPathButton } from "./card.js";
import { data } from "./data.js";
import { addLinks } from "./level.js";
import { showLevel } from "./map.js";
import { markObject } from "./marks.js";
import { addProperties, addSpriteLink } from "./properties.js";
import { fieldsOf, hasOverview, levels, mapObjects, propertiesOf, worldLinks } from "./world.js";

const linksByTarget = Map.groupBy(worldLinks, ({ to }) => to.object);

/** Shows an object on its level. @param {number} index */
export function followObject(index) {
  showLevel(mapObjects[index].level);
  markObject(index);
}

/** @param {number} index */
function objectFacts(index) {
  const { object, layer, level, name } = mapObjects[index];
  const place = joined([hasOverview && levels[level].name, layer.name], " / ");
  return [
    joined([object.class !== name && object.class, `${object.shape} in ${place}`, !object.visible && "hidden"]),
    joined([object.size.some(Boolean) && listed(object.size, " × "), `at ${listed(object.position)}`], " "),
    joined([`id ${object.id}`, `rotation ${listed([object.rotation])}°`, object.opacity < 1 && `opacity ${listed([object.opacity])}`]),
    data.world?.names_are_iids && object.name && `iid ${object.name}`,
    object.text,
  ];
}

/** @param {HTMLElement} card @param {number} index */
function fillObjectCard(card, index) {
  const { object, level, name, rustPath, rustClass } = mapObjects[index];
  // With faults there may be no paths, and then the card takes the focus itself.
  card.tabIndex = rustPath ? -1 : 0;
  card.addEventListener("focusin", () => followObject(index));
  add(card, "h3", "", name);
  addPathButton(card, rustPath);
  addFacts(card, objectFacts(index));
  if (object.cell) addSpriteLink(add(card, "p", "links"), spriteInCell(object.cell));
  addPathButton(card, rustClass?.path);
  addProperties(card, propertiesOf(object), [...(rustClass?.fields ?? []), ...fieldsOf("Object")], level);
  addLinks(card, "referred to by", linksByTarget.get(index)?.map(({ from }) => from) ?? [], level);
}

export const objectList = new CardList("#objects", fillObjectCard);
