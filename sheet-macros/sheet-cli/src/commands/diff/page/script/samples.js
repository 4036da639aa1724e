// Glyphs, kerning pairs and translations, set in the old font and in the new.

/** @import { Change, Data, Sample } from "./types.js" */
import { add, addShape, blankCanvas, joined } from "../../../../pages/script/dom.js";
import { Typesetter } from "../../../../pages/script/typesetter.js";
import { SIDE_NAMES, arts, data, present } from "./data.js";
import { addFigure } from "./figures.js";

/** A small sample is enlarged until it is about this high. */
const SAMPLE_HEIGHT = 72;

const typesetters = present(data.sides.map(({ font }, side) => font && new Typesetter(arts[side], font)));

/** Both versions have one box and one scale. Lines mark the baseline, and where the pen starts and ends. @param {HTMLElement} parent @param {Sample} sample */
function addSample(parent, { text, amounts }) {
  const able = typesetters.filter(({ own }) => [...text].every((character) => character === "\n" || own.glyphs.has(character)));
  if (able.length === 0) return;
  const settings = able.map(({ own }) => own.set(text));
  const edges = settings.map(({ edges }) => edges);
  const [left, top] = [Math.min(...edges.map(({ left }) => left)) - 1, Math.min(...edges.map(({ top }) => top))];
  const [width, height] = [Math.max(...edges.map(({ right }) => right)) + 1 - left, Math.max(...edges.map(({ bottom }) => bottom)) - top];
  const scale = Math.max(Math.floor(SAMPLE_HEIGHT / Math.max(height, 1)), 1);
  const row = add(parent, "div", "figures");
  for (const [number, { side, own }] of able.entries()) {
    const context = blankCanvas(width, height);
    for (const { sprite, x, y } of settings[number].placed) arts[side].drawSprite(context, sprite, x - left, y - top);
    const { picture } = addFigure(row, context.canvas, scale, joined([SIDE_NAMES[side], amounts && String(amounts[side])], ": "));
    if (text.includes("\n")) continue;
    const advance = [...text].reduce((pen, character) => pen + (own.glyphs.get(character)?.advance ?? 0), amounts?.[side] ?? 0);
    const overlay = addShape(picture, "svg", { viewBox: `${left} ${top} ${width} ${height}` });
    addShape(overlay, "path", { d: `M${left} ${data.sides[side].font?.base}h${width}M0 ${top}v${height}M${advance} ${top}v${height}` });
  }
}

/** @param {HTMLElement} parent @param {Change} change */
export function addSamples(parent, { samples }) {
  const holder = add(parent, "div", "samples");
  for (const sample of samples) addSample(holder, sample);
}

/** @param {HTMLElement} card @param {Data["texts"][number]} translation */
export function addTranslation(card, { file, text }) {
  const element = add(card, "div", "change");
  element.tabIndex = -1;
  const heading = add(element, "h3");
  add(heading, "bdi", "", text);
  add(heading, "small", "", ` ${file}`);
  for (const { side, own } of typesetters) {
    const figure = add(element, "figure");
    const canvas = add(add(figure, "div", "line"), "canvas");
    add(figure, "figcaption", "", joined([SIDE_NAMES[side], own.draw(canvas, text)]));
  }
}
