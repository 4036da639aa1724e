// Lists the levels, layers and objects that a search has found, and shows them on the map.

/** @import { Matches } from "./matching.js" */
import { forgetCell } from "./cell.js";
import { levelShown, levelWanted } from "./events.js";
import { goToLayer, listLayers } from "./layers.js";
import { lightLayers, showLevel, shownLevel } from "./map.js";
import { lightObjects } from "./marks.js";
import { bestOf } from "./matching.js";
import { followObject, objectList } from "./objects.js";
import { followLevel, levelList, lightInOverview } from "./overview.js";
import { hasOverview, mapLayers, mapObjects, objectsByLevel } from "./world.js";

/** Of all levels. @type {number[]} */
let listedLayers = [];
levelShown.listen(() => listLayers(shownLevel, listedLayers));

/** @param {{levels: number[], layers: number[], objects: number[]}} items */
export function listOnMap({ levels, layers, objects }) {
  levelList.show(hasOverview ? levels : []);
  forgetCell();
  listedLayers = layers;
  listLayers(shownLevel, layers);
  objectList.show(objects);
}

function lightAll() {
  lightInOverview([], []);
  lightLayers([]);
  lightObjects([]);
}

/** With no search, the lists hold what the viewer shows. */
export function listShownLevel() {
  lightAll();
  const levels = shownLevel === null ? [...objectsByLevel.keys()] : [];
  listOnMap({ levels, layers: [...mapLayers.keys()], objects: shownLevel === null ? [] : objectsByLevel[shownLevel] });
}

/** @param {Matches} matches */
const closest = ({ found, exact }) => (exact.length > 0 ? exact : found);

/** @param {number[]} found */
function showLevels(found) {
  showLevel(hasOverview ? null : found[0]);
  lightInOverview(found, []);
  followLevel(found[0]);
  return () => levelWanted.send(found[0]);
}

/** @param {number[]} found @param {number | null} home */
function showLayers(found, home) {
  const first = found.find((index) => mapLayers[index].level === home) ?? found[0];
  const layers = new Set(found.map((index) => mapLayers[index].layer));
  lightLayers(found);
  showLevel(mapLayers[first].level);
  lightObjects([...mapObjects.keys()].filter((index) => layers.has(mapObjects[index].layer)));
  return () => goToLayer(first);
}

/** Objects in several levels are shown in the overview, unless the reader's level has one. @param {Matches} matches @param {number | null} home */
function showObjects(matches, home) {
  const best = closest(matches);
  const atHome = best.find((index) => mapObjects[index].level === home);
  const first = atHome ?? best[0];
  lightObjects(matches.found);
  lightInOverview([], matches.found);
  if (atHome === undefined && best.some((index) => mapObjects[index].level !== mapObjects[first].level)) showLevel(null);
  else followObject(first);
  return () => objectList.goTo(first);
}

/**
 * @param {{levels: Matches, layers: Matches, objects: Matches}} matches
 * @param {number | null} home The level that the search started from.
 * @returns {(() => void) | undefined} What Enter does, if anything was found.
 */
export function findOnMap({ levels, layers, objects }, home) {
  const best = bestOf([levels, layers, objects]);
  listOnMap({ levels: levels.found, layers: layers.found.toSorted((a, b) => a - b), objects: objects.found });
  lightAll();
  if (best === levels) return showLevels(levels.found);
  if (best === layers) return showLayers(closest(layers), home);
  return best && showObjects(objects, home);
}
