// What the preview's tests share.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { ROOT, open } from "./browser.js";

export const folder = mkdtempSync(join(tmpdir(), "preview-"));
after(() => rmSync(folder, { recursive: true }));
for (const image of ["atlas.png", "hero.png"]) copyFileSync(join(ROOT, "examples/assets", image), join(folder, image));

// Runs the command, which must end with `status`, and returns its messages.
export function sheet(status, ...args) {
  const run = spawnSync(process.env.SHEET ?? join(ROOT, "target/debug/sheet"), args, { cwd: ROOT });
  assert.equal(run.status, status, String(run.stderr));
  return String(run.stderr);
}

export function preview(t, status, ...args) {
  const out = join(folder, "page.html");
  sheet(status, "preview", "--out", out, ...args);
  return open(t, { "/": out });
}

export function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

// An atlas on atlas.png, which is 48 x 64, with a sprite for each string of attributes.
export function atlas(sprites) {
  const lines = sprites.map((attributes) => `<SubTexture ${attributes}/>\n`);
  return file("made.xml", `<TextureAtlas imagePath="atlas.png">\n${lines.join("")}</TextureAtlas>`);
}

export const names = (page, list) => page.locator(`#${list} li:visible h3`).allTextContents();

export const focused = (page) => page.locator("li:focus-within h3").textContent();

// How many pixels of a canvas differ from a PNG's, once that is enlarged by `scale`.
export function differences(canvas, png, scale = 1) {
  const compare = async (canvas, [address, scale]) => {
    const image = new Image();
    image.src = address;
    await image.decode();
    const { width, height } = canvas;
    if (width !== image.width * scale || height !== image.height * scale) return Infinity;
    const wanted = new OffscreenCanvas(width, height).getContext("2d");
    wanted.imageSmoothingEnabled = false;
    wanted.drawImage(image, 0, 0, width, height);
    const pixels = (context) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const shown = pixels(canvas.getContext("2d"));
    return pixels(wanted).filter((pixel, at) => pixel !== shown[at]).length;
  };
  return canvas.evaluate(compare, [`data:image/png;base64,${readFileSync(png, "base64")}`, scale]);
}
