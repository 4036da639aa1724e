// The pane that shows one page, a level or a world, and zooms.

/** @import { Pair, Rect } from "./types.js" */
import { add, addShape, find } from "../../../pages/script/dom.js";
import { colorsFlipped } from "./events.js";

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {Pair} size What is shown, which may reach past the picture.
 * @property {Pair} pictureSize
 * @property {number} grain How many pixels wide its usual outline is.
 * @property {() => HTMLElement} picture
 * @property {(overlay: SVGElement) => void} annotate
 * @property {() => void} [choose] What choosing it in the menu does, if more than showing it.
 */

const MOST_FITTED_SCALE = 16;
const MOST_SCALE = 64;
/** Outlines that are closer than this on the display would hide the art. */
const LEAST_GRAIN = 10;
/** The padding of the pane, on both sides. */
const PANE_PADDING = 24;

const pane = find("#window");
const sceneFrame = find("#frame");
const sceneMenu = /** @type {HTMLSelectElement} */ (find("#scene"));
/** @type {Scene[]} */
const scenes = [];
/** @type {Scene | undefined} */
let shownScene;
/** The reader's scale, or null while the scene is fitted to the pane. @type {number | null} */
let chosenScale = null;

/** @param {Scene} scene */
export function addScene(scene) {
  scenes.push(scene);
  add(sceneMenu, "option", "", scene.title);
  return scene;
}

/** @param {Scene} scene */
export const isShown = (scene) => scene === shownScene;

/** @param {Scene} scene */
export function showScene(scene) {
  if (isShown(scene)) return;
  shownScene = scene;
  sceneMenu.selectedIndex = scenes.indexOf(scene);
  sceneFrame.replaceChildren(add(sceneFrame, "div"));
  scene.annotate(addShape(sceneFrame, "svg", { viewBox: `0 0 ${scene.size.join(" ")}`, "aria-hidden": "true" }));
  repaintScene();
  applyScale();
}

export function repaintScene() {
  if (!shownScene) return;
  const picture = shownScene.picture();
  picture.className = "paper";
  picture.style.width = `${(100 * shownScene.pictureSize[0]) / shownScene.size[0]}%`;
  picture.style.height = `${(100 * shownScene.pictureSize[1]) / shownScene.size[1]}%`;
  sceneFrame.firstElementChild?.replaceWith(picture);
}

function fittedScale() {
  const [width, height] = shownScene?.size ?? [1, 1];
  // The offset size includes scroll bars, which go once the scene fits.
  const across = (pane.offsetWidth - PANE_PADDING - 2) / width;
  const down = (pane.offsetHeight - PANE_PADDING - 2) / height;
  const scale = Math.max(Math.min(across, down, MOST_FITTED_SCALE), 0.001);
  return scale >= 2 ? Math.floor(scale) : scale;
}

const currentScale = () => chosenScale ?? fittedScale();

function applyScale() {
  if (!shownScene) return;
  const scale = currentScale();
  sceneFrame.style.width = `${shownScene.size[0] * scale}px`;
  sceneFrame.style.height = `${shownScene.size[1] * scale}px`;
  sceneFrame.style.setProperty("--scale", String(scale));
  sceneFrame.classList.toggle("enlarged", scale >= 1);
  sceneFrame.classList.toggle("dense", shownScene.grain * scale < LEAST_GRAIN);
  find("#zoom-fit").textContent = `${Math.round(scale * 100)}%`;
}

export function fitScene() {
  chosenScale = null;
  applyScale();
}

/** The point of the scene at a point of the window. @param {number} x @param {number} y @returns {Pair} */
export function scenePoint(x, y) {
  const { left, top } = sceneFrame.getBoundingClientRect();
  return [(x - left) / currentScale(), (y - top) / currentScale()];
}

/** @returns {Pair} */
export function paneMiddle() {
  const { left, top, width, height } = pane.getBoundingClientRect();
  return scenePoint(left + width / 2, top + height / 2);
}

/** Scrolls a part of the scene to the middle of the pane. @param {Rect} rect */
export function centerOn([x, y, width, height]) {
  const [middleX, middleY] = paneMiddle();
  pane.scrollBy((x + width / 2 - middleX) * currentScale(), (y + height / 2 - middleY) * currentScale());
}

/** Goes to the next power of two, about what is picked or else the middle. @param {1 | -1} direction */
function zoom(direction) {
  const middle = paneMiddle();
  const power = Math.log2(currentScale());
  const scale = 2 ** (direction > 0 ? Math.floor(power) + 1 : Math.ceil(power) - 1);
  chosenScale = scale <= fittedScale() ? null : Math.min(scale, MOST_SCALE);
  applyScale();
  centerOn([...middle, 0, 0]);
  sceneFrame.querySelector(".current, .cursor")?.scrollIntoView({ block: "center", inline: "center" });
}

export function startViewer() {
  find("#viewer").hidden = scenes.length === 0;
  if (scenes.length === 0) return;
  showScene(shownScene ?? scenes[0]);
  sceneMenu.addEventListener("change", () => {
    const scene = scenes[sceneMenu.selectedIndex];
    if (scene.choose) scene.choose();
    else showScene(scene);
  });
  find("#zoom-in").addEventListener("click", () => zoom(1));
  find("#zoom-out").addEventListener("click", () => zoom(-1));
  find("#zoom-fit").addEventListener("click", fitScene);
  find("#backdrop").addEventListener("click", () => {
    find("#backdrop").ariaPressed = String(document.body.classList.toggle("light-backdrop"));
  });
  new ResizeObserver(applyScale).observe(find("#viewer"));
  colorsFlipped.listen(repaintScene);
}
