// Fills a card with its changes and their pictures.

/** @import { Card } from "./types.js" */
import { addSprites, addStrips } from "./figures.js";
import { fillLevelCard } from "./level.js";
import { addSamples } from "./samples.js";
import { addChange } from "./words.js";

/** With more frames or samples than this, a card takes a whole row. */
const NARROW_FRAMES = 12;
const NARROW_SAMPLES = 3;

/** @param {HTMLElement} element @param {Card} card */
export function fillCard(element, card) {
  if (card.level) return fillLevelCard(element, card);
  for (const change of card.changes) {
    const holder = addChange(element, change);
    const { item, pair, hows, samples } = change;
    if (item === "sprite") addSprites(holder, pair, hows.includes("repainted"));
    if (item === "tile" && card.changes.length === 1) addSprites(holder, [null, pair[1]], false);
    const frames = item === "clip" ? addStrips(holder, change) : 0;
    if (samples.length > 0) addSamples(holder, change);
    if (frames > NARROW_FRAMES || samples.length > NARROW_SAMPLES) element.className = "wide";
  }
}
