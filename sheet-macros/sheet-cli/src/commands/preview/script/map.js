// Which level is shown, if not the overview, and its picture in the viewer.

/** @import { Layer } from "./types.js" */
/** @import { Scene } from "./viewer.js" */
import { find } from "../../../pages/script/dom.js";
import { paintMap } from "../../../pages/script/tiles.js";
import { forgetCell } from "./cell.js";
import { Cursor } from "./cursor.js";
import { art, data } from "./data.js";
import { layersSwitched, levelChosen, levelShown, levelWanted } from "./events.js";
import { addTilesets, describeLevel } from "./level.js";
import { addObjectMarks, markObject } from "./marks.js";
import { addOverview, showOverview } from "./overview.js";
import { addScene, fitScene, isShown, repaintScene, showScene } from "./viewer.js";
import { hasOverview, levels, mapLayers } from "./world.js";

/** Of the layers that a search has not found. */
const DIMMED_OPACITY = 0.2;

/** @type {Scene[]} */
let levelScenes = [];
/** Null for the overview. It stays while the viewer turns to a tileset. @type {number | null} */
export let shownLevel = null;
/** Those that a search has found. With none, all are bright. @type {Set<Layer>} */
let litLayers = new Set();
/** @type {Cursor | undefined} */
let cellCursor;

export const isLevelInViewer = () => shownLevel !== null && isShown(levelScenes[shownLevel]);

/** @param {number} level */
function levelPicture(level) {
  const { map } = levels[level];
  if (!map.layers.some((layer) => litLayers.has(layer))) return paintMap(art, map);
  const layers = map.layers.map((layer) => (litLayers.has(layer) ? { ...layer, visible: true } : { ...layer, opacity: layer.opacity * DIMMED_OPACITY }));
  return paintMap(art, { ...map, layers });
}

/** @param {number[]} layers */
export function lightLayers(layers) {
  const lit = new Set(layers.map((index) => mapLayers[index].layer));
  const isSame = lit.size === litLayers.size && [...lit].every((layer) => litLayers.has(layer));
  litLayers = lit;
  if (!isSame && isLevelInViewer()) repaintScene();
}

/** @param {number | null} level Null for the overview. */
export function showLevel(level) {
  const isNew = level !== shownLevel;
  shownLevel = level;
  if (isNew) {
    find("#level").hidden = find("#cell").hidden = level === null;
    find("#to-overview").hidden = level === null || !hasOverview;
    if (level !== null) describeLevel(level);
    forgetCell();
    fitScene();
  }
  if (level === null) showOverview();
  else showScene(levelScenes[level]);
  if (isNew) levelShown.send();
}

/** @param {number} level */
function addLevelScene(level) {
  const { name, map, bounds: [, , width, height] } = levels[level];
  return addScene({
    title: `${data.world?.is_map ? "The map" : name} · ${map.area[2]} × ${map.area[3]} cells of ${map.cell_size.join(" × ")}`,
    size: [width, height],
    pictureSize: [width, height],
    grain: map.cell_size[0],
    picture: () => levelPicture(level),
    annotate: (overlay) => {
      addObjectMarks(level, overlay);
      cellCursor = new Cursor(level, overlay);
    },
    choose: () => levelChosen.send(level),
  });
}

export function addLevels() {
  if (hasOverview) addOverview(() => levelChosen.send(null));
  levelScenes = [...levels.keys()].map(addLevelScene);
  addTilesets();
  find("#to-overview").addEventListener("click", () => levelWanted.send(null));
  find("#window").addEventListener("keydown", (event) => isLevelInViewer() && cellCursor?.onKey(event));
  layersSwitched.listen(() => {
    markObject(null);
    if (isLevelInViewer()) repaintScene();
    else showLevel(shownLevel);
  });
}
