// What the lists hold: everything, the matches of a search, or the frames of a clip.

import { find, thousands } from "../../../pages/script/dom.js";
import { clipList } from "./clips.js";
import { data } from "./data.js";
import { framesWanted, objectPicked, spritePicked } from "./events.js";
import { foldFaults } from "./faults.js";
import { mapObjects, objectList } from "./map.js";
import { followPlace, lightSprites } from "./sheet.js";
import { ownBytes, spriteList } from "./sprites.js";

const IMAGE_EXTENSION = /\.(png|bmp|gif|jpe?g|tga|webp|ase|aseprite|svg)$/;
/** The end of a Rust path, under whatever module and with whatever code around it. */
const RUST_PATH = /\b(sprite|clip)\s*::\s*([\p{L}\p{N}_]*)/u;

const searchBox = /** @type {HTMLInputElement} */ (find("#search"));
const orderMenu = /** @type {HTMLSelectElement} */ (find("#order"));

/** @param {string} text */
const folded = (text) => text.normalize().toLowerCase();

/** @param {{name: string, ident: string}[]} items */
const termsOf = (items) => items.map(({ name, ident }) => ({ name: folded(name), ident: folded(ident) }));

/** A glyph is named by its code point, and is also found by its character. */
function spriteTerms() {
  const terms = termsOf(data.sprites);
  for (const { sprite, char } of data.font?.glyphs ?? []) {
    if (sprite !== null) terms[sprite].ident = folded(char);
  }
  return terms;
}

/** In the order in which the page has them. */
const catalogs = [
  { kind: "object", list: objectList, terms: termsOf(mapObjects.map(({ name, object }) => ({ name, ident: object.class }))) },
  { kind: "clip", list: clipList, terms: termsOf(data.clips) },
  { kind: "sprite", list: spriteList, terms: spriteTerms() },
];

/** The clip whose frames are listed in place of the sprites. @type {number | null} */
let openClip = null;
/** Where Enter goes. */
let goToFirstMatch = () => {};

/**
 * The items that a query finds. Those that it names exactly come first.
 * @param {string} query @param {(typeof catalogs)[number]} catalog
 * @returns {{found: number[], isExact: boolean}}
 */
function matches(query, catalog) {
  const { kind, terms } = catalog;
  /** @param {(term: {name: string, ident: string}) => boolean} test */
  const where = (test) => [...terms.keys()].filter((index) => test(terms[index]));
  if (!query) return { found: [...terms.keys()], isExact: false };

  const path = RUST_PATH.exec(query);
  if (path) {
    const exact = where(({ ident }) => kind === path[1] && ident === path[2]);
    if (exact.length > 0) return { found: exact, isExact: true };
    return { found: where(({ ident }) => kind === path[1] && ident.startsWith(path[2])), isExact: false };
  }

  // A sprite's name has lost its file's extension, and may have lost its folders.
  const stem = query.replace(IMAGE_EXTENSION, "") || query;
  const words = stem.split(/\s+/);
  const exact = where(({ name, ident }) => name === query || name === stem || ident === stem);
  const near = where(({ name, ident }) => words.every((word) => name.includes(word) || ident.includes(word)));
  const fileName = query.replace(/^.*[/\\]/, "");
  if (near.length === 0 && stem !== query && fileName !== query) return matches(fileName, catalog);
  return { found: [...new Set([...exact, ...near])], isExact: exact.length > 0 };
}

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
  if (sprites.length > 0) followPlace(data.sprites[sprites[0]]);
}

function listMatches() {
  openClip = null;
  const query = folded(searchBox.value.trim());
  const results = catalogs.map((catalog) => ({ list: catalog.list, ...matches(query, catalog) }));
  for (const { list, found } of results) {
    if (list === spriteList) listSprites(found, query !== "");
    else list.show(found);
  }
  const best = results.find(({ isExact }) => isExact) ?? results.find(({ found }) => found.length > 0);
  goToFirstMatch = () => best?.list.goTo(best.found[0]);
  find("#nothing").hidden = !query || best !== undefined;
}

/** @param {number} clip */
function listFrames(clip) {
  openClip = clip;
  objectList.show([]);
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

/** Goes to a card, clearing a search that hides it. @param {typeof spriteList} list @param {number} item */
function reveal(list, item) {
  if (!list.items.includes(item)) {
    searchBox.value = "";
    listMatches();
  }
  list.goTo(item);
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
    backToClip();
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
  searchBox.addEventListener("input", listMatches);
  find("#all-sprites").addEventListener("click", backToClip);
  addEventListener("keydown", onKey);
  framesWanted.listen(listFrames);
  spritePicked.listen((sprite) => reveal(spriteList, sprite));
  objectPicked.listen((object) => reveal(objectList, object));
  listMatches();
}
