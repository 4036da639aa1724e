// A world's levels in their places, and a card for each.

/** @import { Pair, Rect } from "./types.js" */
/** @import { Scene } from "./viewer.js" */
/** @import { Target } from "./world.js" */
import { add, addButton, addShape, count, find, joined, listed } from "../../../pages/script/dom.js";
import { CardList } from "../../../pages/script/list.js";
import { arrangeLevels } from "./arrangement.js";
import { addArrow } from "./arrows.js";
import { addFacts } from "./card.js";
import { levelWanted } from "./events.js";
import { Thumbnails } from "./thumbnails.js";
import { addScene, showScene } from "./viewer.js";
import { hasOverview, levels, mapObjects, middleOf, objectsByLevel, worldLinks } from "./world.js";

/** More arrows than this would hide the world, so only those of the current level are drawn. */
const MOST_ARROWS = 40;

const arranged = hasOverview ? arrangeLevels() : { size: /** @type {Pair} */ ([1, 1]), rects: [], captions: [] };
const hasPlaces = levels.some(({ corner }) => corner.some(Boolean));
const crossings = worldLinks.filter(({ from, to }) => from.level !== to.level);
const overviewPictures = new Thumbnails(find("#window"));
const cardPictures = new Thumbnails(find("#lists"));

/** @type {Scene | undefined} */
let overviewScene;
/** One for each level. @type {HTMLElement[]} */
let levelPlots = [];
/** @type {SVGElement | undefined} */
let overviewMarks;
/** @type {number | null} */
let currentPlot = null;
/** What a search has found. @type {{levels: Set<number>, objects: number[]} | null} */
let foundInOverview = null;

/** @param {HTMLElement} element @param {Rect} rect */
function placeInOverview(element, rect) {
  const [left, top, width, height] = rect.map((length, at) => `${(100 * length) / arranged.size[at % 2]}%`);
  Object.assign(element.style, { left, top, width, height });
}

function overviewPicture() {
  const picture = document.createElement("div");
  picture.id = "overview";
  // The cards are the way in for the keyboard and for screen readers.
  picture.ariaHidden = "true";
  for (const { title, rect } of arranged.captions) {
    const part = add(picture, "div", "part");
    placeInOverview(part, rect);
    add(part, "span", "", title);
  }
  levelPlots = levels.map(({ name }, level) => {
    const plot = add(picture, "div", "plot");
    placeInOverview(plot, arranged.rects[level]);
    overviewPictures.watch(add(plot, "div", "thumbnail"), level);
    add(plot, "span", "", name);
    plot.title = name;
    plot.addEventListener("pointerenter", () => pointAtLevel(level));
    plot.addEventListener("click", () => levelWanted.send(level));
    return plot;
  });
  updateOverview();
  return picture;
}

/** @param {Target} target @returns {Pair} */
function pointInOverview(target) {
  const [[left, top], [x, y]] = [arranged.rects[target.level], middleOf(target)];
  return [left + x, top + y];
}

function updateOverview() {
  for (const [level, plot] of levelPlots.entries()) {
    plot.classList.toggle("current", level === currentPlot);
    plot.classList.toggle("dimmed", foundInOverview !== null && !foundInOverview.levels.has(level));
  }
  if (!overviewMarks) return;
  overviewMarks.replaceChildren();
  for (const { from, to } of crossings) {
    const isCurrent = from.level === currentPlot || to.level === currentPlot;
    if (isCurrent || crossings.length <= MOST_ARROWS) addArrow(overviewMarks, pointInOverview(from), pointInOverview(to));
  }
  const dots = foundInOverview?.objects.map((object) => `M${pointInOverview({ level: mapObjects[object].level, object })}h0`);
  for (const part of ["edge", "dot"]) addShape(overviewMarks, "path", { class: `dots ${part}`, d: dots?.join("") ?? "" });
}

/** @param {number | null} level */
function pointAtLevel(level) {
  currentPlot = level;
  updateOverview();
}

export function showOverview() {
  if (overviewScene) showScene(overviewScene);
}

/** Outlines a level, and brings it into view. @param {number} level */
export function followLevel(level) {
  showOverview();
  pointAtLevel(level);
  levelPlots[level]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Dims the other levels, and marks the objects. With none of either, all are bright. @param {number[]} found @param {number[]} objects */
export function lightInOverview(found, objects) {
  const lit = new Set([...found, ...objects.map((object) => mapObjects[object].level)]);
  foundInOverview = lit.size > 0 ? { levels: lit, objects } : null;
  pointAtLevel(null);
}

/** @param {number} level */
export function levelFacts(level) {
  const { map, world, corner, depth } = levels[level];
  return [
    `${map.area[2]} × ${map.area[3]} cells of ${map.cell_size.join(" × ")}`,
    joined([hasPlaces && `at ${listed(corner)}`, depth && `depth ${depth}`, world && `in ${world}`]),
    objectsByLevel[level].length && count(objectsByLevel[level].length, "object"),
  ];
}

/** @param {HTMLElement} card @param {number} level */
function fillLevelCard(card, level) {
  const button = addButton(card, "", () => levelWanted.send(level), "open");
  cardPictures.watch(add(button, "div", "stage thumbnail"), level);
  add(button, "h3", "", levels[level].name);
  addFacts(card, levelFacts(level));
  card.tabIndex = -1;
  card.addEventListener("focus", () => button.focus());
  card.addEventListener("focusin", () => followLevel(level));
  card.addEventListener("pointerenter", () => pointAtLevel(level));
}

export const levelList = new CardList("#levels", fillLevelCard);

/** @param {() => void} choose */
export function addOverview(choose) {
  overviewScene = addScene({
    title: `The world · ${count(levels.length, "level")}`,
    size: arranged.size,
    pictureSize: arranged.size,
    grain: Infinity,
    picture: overviewPicture,
    annotate: (overlay) => {
      overlay.classList.add("untouchable");
      overviewMarks = overlay;
    },
    choose,
  });
}
