// The pages in the viewer, with their sprites' outlines and their faults' marks.

/** @import { Pair, Place, Rect } from "./types.js" */
/** @import { Scene } from "./viewer.js" */
import { addShape, joined } from "../../../pages/script/dom.js";
import { art, data, faultsByPlace } from "./data.js";
import { faultPicked, spritePicked } from "./events.js";
import { addScene, centerOn, isShown, scenePoint, showScene } from "./viewer.js";

/** The view grows to this many times the page, for rects that leave it. */
const MOST_GROWTH = 1.5;
/** The share of the view that is kept at its edge for rects that lie farther out. */
const MARGIN_SHARE = 0.06;
/** In pixels of the display. */
const BADGE_RADIUS = 9;

/** @type {number[][]} */
const spritesByPage = data.pages.map(() => []);
for (const [index, { page }] of data.sprites.entries()) spritesByPage[page]?.push(index);

/** @type {Scene[]} */
const pageScenes = [];
/** The sprites that a search has found, or null for all. @type {Set<number> | null} */
let litSprites = null;
/** Redraws the veil over the page that is shown. */
let updateVeil = () => {};
/** @type {SVGElement | undefined} */
let pageOverlay;

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 1;

/** How far the view reaches on one axis. @param {number} page @param {0 | 1} axis */
function reach(page, axis) {
  const ends = spritesByPage[page].map((index) => data.sprites[index].rect).map((rect) => rect[axis] + rect[axis + 2]);
  const length = data.pages[page].size?.[axis];
  // Where the page's size is unknown, most sprites are taken to be on it.
  const limit = MOST_GROWTH * (length ?? 4 * median(ends.filter(Boolean)));
  const farthest = ends.reduce((most, end) => (end <= limit ? Math.max(most, end) : most), length ?? 1);
  return ends.some((end) => end > limit) ? farthest / (1 - MARGIN_SHARE) : farthest;
}

/** A rect as it is marked: what lies beyond the view is brought to its edge. @param {Place} place @returns {Rect} */
function withinView({ page, rect: [x, y, width, height] }) {
  const [right, bottom] = pageScenes[page].size;
  const left = x + width > right ? Math.min(x, right * (1 - MARGIN_SHARE)) : x;
  const top = y + height > bottom ? Math.min(y, bottom * (1 - MARGIN_SHARE)) : y;
  return [left, top, Math.min(width, right - left), Math.min(height, bottom - top)];
}

/** @param {SVGElement} overlay @param {Place} place @param {string} className */
function addMark(overlay, place, className) {
  const [x, y, width, height] = withinView(place);
  const mark = addShape(overlay, "rect", { x, y, width, height, class: className });
  mark.classList.toggle("beyond", String([x, y, width, height]) !== String(place.rect));
  return mark;
}

/** One path draws thousands of rects far faster than an element each. @param {number[]} sprites */
function pathOf(sprites) {
  const rects = sprites.map((index) => withinView(data.sprites[index]));
  return rects.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
}

/** The sprite under the pointer: one that was found before any other, and then the smallest. @param {number} page @param {MouseEvent} event */
function spriteUnder(page, event) {
  const [x, y] = scenePoint(event.clientX, event.clientY);
  const hits = spritesByPage[page].filter((index) => {
    const [left, top, width, height] = withinView(data.sprites[index]);
    return x >= left && x < left + width && y >= top && y < top + height;
  });
  /** @param {number} index */
  const areaOf = (index) => data.sprites[index].rect[2] * data.sprites[index].rect[3];
  hits.sort((a, b) => areaOf(a) - areaOf(b));
  return hits.find((index) => litSprites?.has(index)) ?? hits.at(0);
}

/** @param {number} page @param {SVGElement} overlay */
function addOutlines(page, overlay) {
  addShape(overlay, "path", { class: "outlines", d: pathOf(spritesByPage[page]) });
  const target = addShape(overlay, "rect", { class: "target", width: "100%", height: "100%" });
  const tip = addShape(target, "title");
  target.addEventListener("pointermove", (event) => {
    const index = spriteUnder(page, event);
    tip.textContent = index === undefined ? "" : data.sprites[index].name;
    if (index !== undefined) outlinePlace(data.sprites[index]);
  });
  target.addEventListener("click", (event) => {
    const index = spriteUnder(page, event);
    if (index !== undefined) spritePicked.send(index);
  });
}

/** Dims the page but for holes at the matches, so another name for a match's rect can't dim it. @param {number} page @param {SVGElement} overlay */
function addVeil(page, overlay) {
  const whole = { width: "100%", height: "100%" };
  const mask = addShape(overlay, "mask", { id: "holes" });
  addShape(mask, "rect", { ...whole, fill: "#fff" });
  const holes = addShape(mask, "path");
  const veil = addShape(overlay, "rect", { ...whole, class: "veil", mask: "url(#holes)" });
  updateVeil = () => {
    veil.style.display = litSprites ? "" : "none";
    holes.setAttribute("d", pathOf(spritesByPage[page].filter((index) => litSprites?.has(index))));
  };
  updateVeil();
}

/** Errors lie over warnings, and small marks over large ones, so those take a click. @param {number} page @param {SVGElement} overlay */
function addFaultMarks(page, overlay) {
  const faults = [...faultsByPlace.values()].flatMap((index) => {
    const { mark, level, message } = data.faults[index];
    return mark?.page === page ? [{ index, mark, level, message, area: mark.rect[2] * mark.rect[3] }] : [];
  });
  faults.sort((a, b) => Number(a.level === "error") - Number(b.level === "error") || b.area - a.area);
  const [rects, badges] = [addShape(overlay, "g"), addShape(overlay, "g")];
  for (const { index, mark, level, message } of faults) {
    const [x, y] = withinView(mark);
    const badge = addShape(badges, "g", { class: `badge ${level}`, transform: `translate(${x} ${y})` });
    addShape(badge, "circle", { r: BADGE_RADIUS });
    addShape(badge, "text", { y: BADGE_RADIUS / 2 }).textContent = level === "error" ? "×" : "!";
    addMark(rects, mark, "halo");
    for (const shape of [addMark(rects, mark, level), badge]) {
      addShape(shape, "title").textContent = message;
      shape.addEventListener("click", () => faultPicked.send(index));
    }
  }
}

/** @param {number} page @param {SVGElement} overlay */
function annotatePage(page, overlay) {
  pageOverlay = overlay;
  addOutlines(page, overlay);
  addFaultMarks(page, overlay);
  addVeil(page, overlay);
}

export function addPages() {
  for (const [page, { image, size }] of data.pages.entries()) {
    /** @type {Pair} */
    const viewSize = [reach(page, 0), reach(page, 1)];
    const name = data.pages.length > 1 || !image ? joined([`page ${page}`, image]) : image;
    pageScenes[page] = addScene({
      title: joined([name, size?.join(" × "), !art.originals[page] && "no image to show"]),
      size: viewSize,
      pictureSize: size ?? viewSize,
      grain: median(spritesByPage[page].map((index) => data.sprites[index].rect[2])),
      picture: () => art.pagePicture(page, spritesByPage[page]),
      annotate: (overlay) => annotatePage(page, overlay),
    });
  }
}

/** Outlines a rect, if its page is the one that is shown. @param {Place} place */
function outlinePlace(place) {
  pageOverlay?.querySelector(".current")?.remove();
  if (pageOverlay && isShown(pageScenes[place.page])) addMark(pageOverlay, place, "current");
}

/** Turns to a rect's page, and brings the rect into view. @param {Place} place */
export function followPlace(place) {
  if (!pageScenes[place.page]) return;
  showScene(pageScenes[place.page]);
  outlinePlace(place);
  centerOn(withinView(place));
}

/** Follows a rect that is only pointed at, which is no reason to turn away from a map. @param {Place} place */
export function pointAtPlace(place) {
  if (pageScenes.some(isShown)) followPlace(place);
}

/** @param {number[] | null} sprites Those that stay bright, or null for all. */
export function lightSprites(sprites) {
  litSprites = sprites && sprites.length < data.sprites.length ? new Set(sprites) : null;
  pageOverlay?.querySelector(".current")?.remove();
  updateVeil();
}
