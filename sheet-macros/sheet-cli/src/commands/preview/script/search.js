// What the lists hold: everything, the matches of a search, or the frames of a clip.

import { find, thousands } from "../../../pages/script/dom.js";
import { clipList } from "./clips.js";
import { data } from "./data.js";
import { framesWanted, levelChosen, levelWanted, objectPicked, spritePicked } from "./events.js";
import { foldFaults } from "./faults.js";
import { findOnMap, listOnMap, listShownLevel } from "./finding.js";
import { isLevelInViewer, showLevel, shownLevel } from "./map.js";
import { allMatches, bestOf, folded } from "./matching.js";
import { objectList } from "./objects.js";
import { levelList } from "./overview.js";
import { followPlace, lightSprites } from "./sheet.js";
import { ownBytes, spriteList } from "./sprites.js";
import { hasOverview, levels, mapObjects } from "./world.js";

const searchBox = /** @type {HTMLInputElement} */ (find("#search"));
const orderMenu = /** @type {HTMLSelectElement} */ (find("#order"));

/** The clip whose frames are listed in place of the sprites. @type {number | null} */
let openClip = null;
/** Where Enter goes. */
let goToFirstMatch = () => {};
/** The level that was shown when the reader began to type. @type {number | null} */
let searchedFrom = null;

/** @param {number[]} sprites @param {boolean} isNarrowed */
function listSprites(sprites, isNarrowed) {
  const noun = data.is_font ? "Glyphs" : "Sprites";
  const share = isNarrowed ? ` · ${thousands(sprites.length)} of ${thousands(data.sprites.length)}` : "";
  find("#sprites h2").textContent = openClip === null ? noun + share : `Frames of ${data.clips[openClip].name}`;
  find("#all-sprites").hidden = openClip === null;
  find("#lists").classList.toggle("narrowed", isNarrowed);
  if (orderMenu.value === "bytes") sprites.sort((a, b) => ownBytes(b) - ownBytes(a));
  spriteList.show(sprites);
  lightSprites(isNarrowed ? sprites : null);
  if (!isNarrowed) return;
  foldFaults();
  find("#lists").scrollTop = 0;
}

function listMatches() {
  openClip = null;
  const query = folded(searchBox.value.trim());
  const results = allMatches(query);
  const { clips, sprites } = results;
  clipList.show(clips.found);
  listSprites(sprites.found, query !== "");
  if (!query) listShownLevel();
  // The viewer turns to a sprite only if nothing on the map matches.
  const goOnMap = query ? findOnMap(results, searchedFrom) : undefined;
  if (query && !goOnMap && sprites.found.length > 0) followPlace(data.sprites[sprites.found[0]]);
  const best = bestOf([{ ...clips, list: clipList }, { ...sprites, list: spriteList }]);
  const onMap = [levelList, objectList].find(({ items }) => items.length > 0);
  goToFirstMatch = goOnMap ?? (() => (onMap ? onMap.goTo(onMap.items[0]) : best?.list.goTo(best.found[0])));
  find("#nothing").hidden = !query || goOnMap !== undefined || best !== undefined;
}

function onTyping() {
  if (data.world && !searchBox.value.trim()) showLevel(searchedFrom);
  listMatches();
}

/** Leaves any search for a level, or with null for the overview. @param {number | null} level */
function turnToLevel(level) {
  searchBox.value = "";
  searchedFrom = level;
  showLevel(level);
  listMatches();
  find("#lists").scrollTop = 0;
}

/** The browser's Back returns from there. @param {number | null} level */
function visitLevel(level) {
  if (level !== shownLevel) {
    history.replaceState({ level: shownLevel }, "");
    history.pushState({ level }, "");
  }
  turnToLevel(level);
}

/** The link that was followed is gone, so the focus moves too. @param {number | null} level */
function followLevelLink(level) {
  const left = shownLevel;
  visitLevel(level);
  if (level !== null) find("#level h2").focus();
  else if (left !== null) levelList.goTo(left);
}

/** @param {number} object */
function revealObject(object) {
  if (!objectList.items.includes(object)) visitLevel(mapObjects[object].level);
  objectList.goTo(object);
}

/** @param {number} clip */
function listFrames(clip) {
  openClip = clip;
  listOnMap({ levels: [], layers: [], objects: [] });
  clipList.show([]);
  listSprites([...new Set(data.clips[clip].frames)], true);
  spriteList.goTo(spriteList.items[0]);
}

function backToClip() {
  const clip = openClip;
  if (clip === null) return;
  listMatches();
  clipList.goTo(clip);
}

/** Goes to a card, clearing a search that hides it. @param {number} sprite */
function revealSprite(sprite) {
  if (!spriteList.items.includes(sprite)) {
    searchBox.value = "";
    listMatches();
  }
  spriteList.goTo(sprite);
}

/** From a tileset to the level, and from there to the overview. */
function goUp() {
  followLevelLink(hasOverview && isLevelInViewer() ? null : shownLevel);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.isComposing || event.target instanceof HTMLTextAreaElement) return;
  const isInSearch = event.target === searchBox;
  if (event.key === "/" && !isInSearch) {
    event.preventDefault();
    searchBox.focus();
    searchBox.select();
  } else if (event.key === "Enter" && isInSearch) {
    // The same press would otherwise reach the button that takes the focus.
    event.preventDefault();
    if (openClip !== null) listMatches();
    goToFirstMatch();
  } else if (event.key === "Escape") {
    // In the search box, the browser clears the query first.
    if (openClip !== null) backToClip();
    else if (data.world && !(isInSearch && searchBox.value)) goUp();
  }
}

export function startSearch() {
  orderMenu.hidden = !data.bytes?.sprites;
  orderMenu.addEventListener("change", () => (openClip === null ? listMatches() : listFrames(openClip)));
  find("#largest").hidden = orderMenu.hidden;
  find("#largest").addEventListener("click", () => {
    orderMenu.value = "bytes";
    listMatches();
    find("#sprites").scrollIntoView();
    spriteList.goTo(spriteList.items[0]);
  });
  searchBox.addEventListener("input", onTyping);
  searchBox.addEventListener("focus", () => (searchedFrom = shownLevel));
  find("#all-sprites").addEventListener("click", backToClip);
  addEventListener("keydown", onKey);
  framesWanted.listen(listFrames);
  spritePicked.listen(revealSprite);
  objectPicked.listen(revealObject);
  levelWanted.listen(followLevelLink);
  levelChosen.listen(turnToLevel);
  // The page may have been written again, with fewer levels, since that entry was made.
  addEventListener("popstate", ({ state }) => state && (state.level === null ? hasOverview : levels[state.level]) && turnToLevel(state.level));
  listMatches();
}
