// Sets text in a font, by the rules of `sheet render`.

/** @import { Art } from "./art.js" */
/** @import { Font } from "./types.js" */
import { blankCanvas, joined } from "./dom.js";

/** A small font is enlarged until its line is about this high. */
const WANTED_LINE_HEIGHT = 36;
const INVISIBLE = /[\r\u00AD\u200B-\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]|[\uFE00-\uFE0F]|[\u{E0100}-\u{E01EF}]/gu;
/** What is drawn for a tab, a no-break space or a non-breaking hyphen that the font lacks. */
const STAND_INS = new Map([
  ["\t", " "],
  ["\u00A0", " "],
  ["\u2007", " "],
  ["\u202F", " "],
  ["\u2011", "-"],
]);

export class Typesetter {
  /** @param {Art} art @param {Font} font */
  constructor(art, font) {
    this.art = art;
    this.font = font;
    this.scale = Math.max(Math.floor(WANTED_LINE_HEIGHT / Math.max(font.line_height, 1)), 1);
    this.glyphs = new Map(font.glyphs.map((glyph) => [glyph.char, glyph]));
    this.kerning = new Map(font.kerning.map(({ first, second, amount }) => [first + second, amount]));
  }

  /** Places each glyph. The edges hold every line's box, and any ink that sticks out. @param {string} text */
  set(text) {
    const { line_height, fallback } = this.font;
    const edges = { left: 0, top: 0, right: 0, bottom: 0 };
    const placed = [];
    for (const [number, line] of text.split("\n").entries()) {
      let pen = 0;
      let previous = "";
      for (const character of line) {
        pen += this.kerning.get(previous + character) ?? 0;
        previous = character;
        const glyph = this.glyphs.get(character) ?? fallback;
        if (!glyph) continue;
        if (glyph.sprite !== null) placed.push({ sprite: glyph.sprite, x: pen + glyph.offset[0], y: number * line_height + glyph.offset[1] });
        pen += glyph.advance;
      }
      edges.right = Math.max(edges.right, pen);
      edges.bottom += line_height;
    }
    for (const { sprite, x, y } of placed) {
      const [width, height] = this.art.data.sprites[sprite].size;
      edges.left = Math.min(edges.left, x);
      edges.top = Math.min(edges.top, y);
      edges.right = Math.max(edges.right, x + width);
      edges.bottom = Math.max(edges.bottom, y + height);
    }
    return { placed, edges };
  }

  /** Returns what there is to say of it. @param {HTMLCanvasElement} canvas @param {string} typed */
  draw(canvas, typed) {
    const drawnAs = (/** @type {string} */ character) => (this.glyphs.has(character) ? character : (STAND_INS.get(character) ?? character));
    const text = [...typed.replace(INVISIBLE, "")].map(drawnAs).join("");
    const { placed, edges } = this.set(text);
    const width = edges.right - edges.left;
    const height = edges.bottom - edges.top;
    const context = blankCanvas(width, height, canvas);
    for (const { sprite, x, y } of placed) this.art.drawSprite(context, sprite, x - edges.left, y - edges.top);
    canvas.style.width = `${canvas.width * this.scale}px`;
    const lacking = [...new Set(text)].filter((character) => character !== "\n" && !this.glyphs.has(character));
    return joined([
      `${width} × ${height} pixels`,
      lacking.length && `not in the font: ${lacking.map((character) => `“${character}”`).join(" ")}`,
    ]);
  }
}
