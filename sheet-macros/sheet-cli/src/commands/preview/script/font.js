// A line to type in.

/** @import { Font } from "./types.js" */
import { find, joined } from "../../../pages/script/dom.js";
import { Typesetter } from "../../../pages/script/typesetter.js";
import { art, data } from "./data.js";
import { colorsFlipped } from "./events.js";
import { addTranslations } from "./translations.js";

const SAMPLE_TEXT = "Type to try: 0123456789";

/** @param {Font} font */
export function addFont(font) {
  const typesetter = new Typesetter(art, font);
  const field = /** @type {HTMLTextAreaElement} */ (find("#font textarea"));
  const hasSample = [...SAMPLE_TEXT].every((character) => typesetter.glyphs.has(character));
  const ownCharacters = font.glyphs.filter(({ sprite }) => sprite !== null).map(({ char }) => char);
  field.value = hasSample ? SAMPLE_TEXT : (data.translations[0]?.texts[0] ?? ownCharacters.slice(0, SAMPLE_TEXT.length).join(""));
  const canvas = /** @type {HTMLCanvasElement} */ (find("#font canvas"));
  const redraw = () => {
    find("#font p").textContent = joined([typesetter.draw(canvas, field.value), typesetter.scale > 1 && `shown at ${typesetter.scale * 100}%`]);
  };
  field.addEventListener("input", redraw);
  colorsFlipped.listen(redraw);
  find("#font").hidden = false;
  redraw();
  addTranslations(typesetter);
}
