// The card of a level or a map: its pictures, the tools that steer them, and its changes.

/** @import { Card, Change, Layer, Rect, TileMap } from "./types.js" */
import { add, addButton, addShape, count } from "../../../../pages/script/dom.js";
import { watchNearness } from "../../../../pages/script/nearby.js";
import { objectsOf } from "../../../../pages/script/outlines.js";
import { data, levelsOf, present, toneOf } from "./data.js";
import { Marks, placesOf } from "./marks.js";
import { Panes } from "./panes.js";
import { addChange } from "./words.js";

/** @param {HTMLElement} parent @param {string} text @param {string} label @param {() => void} action */
const addTool = (parent, text, label, action) => Object.assign(addButton(parent, text, action), { title: label, ariaLabel: label });

/** @param {HTMLElement} parent @param {string} text @param {boolean} isOn @param {(isOn: boolean) => void} action */
function addSwitch(parent, text, isOn, action) {
  const button = addButton(parent, text, () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    action(button.ariaPressed === "true");
  });
  button.ariaPressed = String(isOn);
}

/** Even a hidden one is shown, and an IntGrid in its colours. @param {Layer} layer @returns {Layer} */
function inPlainView(layer) {
  const shown = { ...layer, visible: true };
  return shown.kind === "tiles" && shown.int_grid ? { ...shown, int_grid: { ...shown.int_grid, visible: true } } : shown;
}

/** @param {TileMap} map @param {number} side @param {Change[]} changes @returns {TileMap} */
function withOnlyChangedLayers(map, side, changes) {
  const objects = objectsOf(map);
  const layerOf = (/** @type {Change} */ { item, pair }) => {
    if (item === "object") return objects[pair[side] ?? -1]?.layer;
    return item === "layer" ? map.layers[pair[side] ?? -1] : undefined;
  };
  const changed = new Set(changes.map(layerOf));
  return { ...map, layers: map.layers.map((layer) => (changed.has(layer) ? inPlainView(layer) : { ...layer, visible: false })) };
}

/** It is marked and painted when it first comes near the view. */
class LevelView {
  /** One for each pane. @type {Marks[]} */
  marks = [];
  /** @type {Rect[]} */
  places = [];
  /** The last of those that was shown. */
  place = -1;

  /** @param {HTMLElement} card @param {HTMLElement} tools @param {{ side: number, own: TileMap }[]} maps @param {Change[]} changes */
  constructor(card, tools, maps, changes) {
    this.changes = changes;
    this.panes = new Panes(card, maps);
    const { panes } = this;
    const steering = add(tools, "span");
    this.placeButton = addButton(steering, "Close up", () => this.showNextPlace());
    const whole = addButton(steering, "Whole", () => panes.showWhole());
    addTool(steering, "−", "Zoom out", () => panes.zoom(0.5));
    addTool(steering, "+", "Zoom in", () => panes.zoom(2));
    panes.element.addEventListener("looked", () => (whole.ariaPressed = String(panes.isWhole)));
    const switches = add(tools, "span");
    switches.hidden = maps.length < 2;
    addSwitch(switches, "Marks", true, (isOn) => panes.element.classList.toggle("unmarked", !isOn));
    addSwitch(switches, "Only changed layers", false, (isOn) => {
      panes.dressed = (map, side) => (isOn ? withOnlyChangedLayers(map, side, changes) : map);
      panes.paint();
    });
    watchNearness(card, (isNear) => (isNear ? this.wake() : panes.release()));
    card.addEventListener("focusin", () => this.wake());
    new ResizeObserver(() => panes.painted && panes.isWhole && panes.showWhole()).observe(panes.element);
  }

  wake() {
    const { panes } = this;
    if (panes.painted) return;
    if (this.marks.length > 0) return panes.look(panes.view(), panes.isWhole ? 0 : panes.scale);
    // All of a level that is new or gone has changed, and marks would only hide it.
    const changes = panes.all.length < 2 ? [] : this.changes;
    this.marks = panes.all.map(({ overlay, map, side }) => new Marks(overlay, map, side, changes));
    this.places = placesOf(this.marks.flatMap(({ all }) => all.flatMap(({ boxes }) => boxes)), panes.legibleSpan());
    panes.include(this.places);
    const beacons = this.places.map(([left, top, width, height]) => `M${left} ${top}h${width}v${height}h${-width}z`).join("");
    for (const { overlay } of panes.all) overlay.prepend(addShape(overlay, "path", { class: "beacon", d: beacons }));
    this.placeButton.hidden = this.places.length === 0;
    if (this.places.length > 1) this.placeButton.textContent = count(this.places.length, "place");
    if (panes.isLegibleWhole() || this.places.length === 0) panes.showWhole();
    else this.showNextPlace();
  }

  showNextPlace() {
    this.place = (this.place + 1) % this.places.length;
    if (this.places.length > 1) this.placeButton.textContent = `Place ${this.place + 1} of ${this.places.length}`;
    this.panes.showClose(this.places[this.place]);
  }

  /** Picks out a change's marks, and goes to them unless they can be read as it is. @param {number} change */
  follow(change) {
    const { panes } = this;
    this.wake();
    for (const { all } of this.marks) all.forEach(({ group }, at) => group.classList.toggle("current", at === change));
    const boxes = this.marks.toReversed().flatMap(({ all }) => all[change]?.boxes ?? []);
    if (boxes.length > 0 && !(panes.isWhole && panes.isLegibleWhole())) panes.showClose(placesOf(boxes, panes.legibleSpan())[0]);
  }
}

/** @param {HTMLElement} element @param {Card} card */
export function fillLevelCard(element, card) {
  const levels = present(levelsOf(card));
  const { name } = levels[levels.length - 1].own;
  /** @type {{ side: number, own: TileMap }[]} */
  const maps = levels.flatMap(({ side, own: { map } }) => (map ? [{ side, own: { ...map, tilesets: [], tiles: data.sides[side].world?.tiles ?? [] } }] : []));
  if (maps.length === 0) return card.changes.forEach((change) => addChange(element, change));

  element.className = "level wide";
  const tools = add(element, "div", "tools");
  const heading = add(tools, "h3");
  add(heading, "bdi", "", name || "The map");
  heading.append(" ");
  add(heading, "small", "", (card.level && toneOf(card.level)) || count(card.changes.length, "change"));
  const view = new LevelView(element, tools, maps, card.changes);
  const list = add(element, "div", "changes");
  const objects = new Map(maps.map(({ side, own }) => [side, objectsOf(own)]));
  for (const [at, change] of card.changes.entries()) {
    const last = present(change.pair).at(-1);
    const kind = change.item === "object" && last ? objects.get(last.side)?.[last.own].object.class : null;
    const ownName = name && change.item !== "level" ? change.name.slice(name.length + 1) : change.name;
    const row = addChange(list, change, ownName, kind);
    row.tabIndex = 0;
    row.addEventListener("focus", () => view.follow(at));
  }
}
