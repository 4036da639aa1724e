import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, open } from "./browser.js";
import { differences, file, folder, sheet } from "./preview.js";

cpSync(join(ROOT, "examples/quest/assets/tiles.png"), join(folder, "tiles.png"));
const HOSTILE = '</script><img src="x">';
const escaped = (text) => text.replaceAll("<", "&lt;").replaceAll('"', "&quot;");

// Writes a page for each call, and opens the first. `visit` opens another in the same browser, which spares a launch.
async function diffs(t, ...calls) {
  const files = {};
  for (const [number, call] of calls.entries()) {
    const out = join(folder, `changes${number}.html`);
    sheet(0, "diff", "--out", out, ...call);
    files[number ? `/${number}` : "/"] = out;
  }
  const isReady = "document.querySelector('#position').textContent";
  const opened = await open(t, files, isReady);
  const visit = async (number) => {
    await opened.page.goto(`http://localhost/${number}`);
    await opened.page.waitForFunction(isReady, null, { polling: 50 });
  };
  return { ...opened, visit };
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const current = (page) => page.locator(".change:focus h3").textContent();
const overflow = (page) => page.evaluate(() => document.querySelector("#lists").scrollWidth - innerWidth);
const boxes = (marks) => marks.evaluateAll((all) => all.map((mark) => mark.getBBox()).map(({ x, y, width, height }) => [x, y, width, height]));

// A map of grass, with a wall in each of `walls`.
function map([columns, rows], walls, objects = "") {
  const cells = Array.from({ length: columns * rows }, () => 1);
  for (const [x, y] of walls) cells[y * columns + x] = 105;
  return `<map orientation="orthogonal" width="${columns}" height="${rows}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="land" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    <layer name="ground" width="${columns}" height="${rows}"><data encoding="csv">${cells}</data></layer>
    <objectgroup name="things">${objects}</objectgroup></map>`;
}

const object = (name, x, property) => `<object id="1" name="${name}" x="${x}" y="32" width="8" height="8"><properties><property ${property}/></properties></object>`;

test("a map is shown before and after, with its cells and objects marked, and a large one where it has changed", async (t) => {
  const enemy = (x, hp) => object(escaped(HOSTILE), x, `name="hp" type="int" value="${hp}"`);
  const small = [file("old.tmx", map([6, 4], [[1, 1]], enemy(16, 10))), file("new.tmx", map([6, 4], [[2, 1]], enemy(48, 25)))];
  const resized = [small[0], file("wider.tmx", map([7, 4], [[1, 1]], enemy(16, 10)))];
  const large = [file("old_large.tmx", map([400, 400], [[0, 0]])), file("new_large.tmx", map([400, 400], [[0, 0], [300, 20], [50, 350]]))];
  const { page, visit, requests, errors } = await diffs(t, small, resized, large);
  const canvases = page.locator(".level canvas");
  await canvases.nth(1).waitFor();
  for (const [side, path] of small.entries()) {
    sheet(0, "render", path, "--out", join(folder, "map.png"));
    assert.equal(await differences(canvases.nth(side), join(folder, "map.png")), 0);
  }
  assert.deepEqual(await boxes(page.locator(".mark .cells")), [[16, 16, 32, 16], [16, 16, 32, 16]]);
  const places = await page.locator(".mark .object").evaluateAll((all) => all.map((mark) => mark.getAttribute("transform")));
  assert.deepEqual(places, ["translate(16 32)", "translate(48 32)"]);
  assert.deepEqual(await texts(page, ".values li"), [
    "(1, 1) tile_104 → tile_0",
    "(2, 1) tile_0 → tile_104",
    "position (16, 32) → (48, 32)",
    "hp 10 → 25",
  ]);
  assert.deepEqual([await texts(page, ".mark text"), await page.locator("img").count()], [[HOSTILE, HOSTILE], 0]);
  assert.deepEqual(requests, ["/"]);

  await visit(1);
  await canvases.nth(1).waitFor();
  assert.deepEqual(await boxes(page.locator(".mark .cells")), [[96, 0, 16, 64], [96, 0, 16, 64]]);

  await page.setViewportSize({ width: 390, height: 800 });
  await visit(2);
  // The cell in the middle of each window, and whether that is painted pixel for pixel.
  const middles = () =>
    page.locator(".level .window").evaluateAll((all) =>
      all.map((window) => {
        const [own, ground, canvas] = [window, window.querySelector(".ground"), window.querySelector("canvas")].map((it) => it.getBoundingClientRect());
        const cell = ground.width / 400;
        const middle = [own.x + window.clientWidth / 2 - ground.x, own.y + window.clientHeight / 2 - ground.y].map((at) => Math.floor(at / cell));
        return [...middle, cell, canvas.width / window.querySelector("canvas").width];
      }),
    );
  await canvases.nth(1).waitFor();
  assert.deepEqual(await middles(), [[300, 20, 32, 2], [300, 20, 32, 2]]);
  await page.getByText("Place 1 of 2").press("Enter");
  assert.deepEqual(await middles(), [[50, 350, 32, 2], [50, 350, 32, 2]]);
  // From afar it is painted no larger than it is shown.
  await page.getByText("Whole").press("Enter");
  assert.deepEqual((await middles()).map(([, , cell, scale]) => [cell < 1, Math.round(scale)]), [[true, 1], [true, 1]]);
  assert.deepEqual([await overflow(page), errors], [0, []]);
});

test("a world has its levels in their places, draws them as they come into view, and links its doors", async (t) => {
  const worlds = ["old", "new"].map((version, side) => {
    const numbers = Array.from({ length: 103 }, (_, number) => number).filter((number) => number !== 101 + side);
    const maps = numbers.map((number) => {
      const door = object("door", 0, `name="to" type="file" value="level${side ? 90 : 100}.tmx"`);
      mkdirSync(join(folder, version), { recursive: true });
      const text = map([4, 3], [[number < 100 ? side : 0, 0]], number === 0 ? door : "");
      file(`${version}/level${number}.tmx`, text.replace("tiles.png", "../tiles.png"));
      return { fileName: `level${number}.tmx`, x: (number % 10) * 80 + (number === 5 ? side * 8 : 0), y: Math.floor(number / 10) * 64 };
    });
    return file(`${version}/game.world`, JSON.stringify({ type: "world", maps }));
  });
  const { page, errors } = await diffs(t, worlds);
  const after = "#overview figure:last-child";
  assert.deepEqual(await texts(page, "#overview .removed bdi, #overview .added bdi"), ["level102", "level101"]);
  assert.deepEqual([await texts(page, `${after} .moved bdi`), await texts(page, `${after} .plan > div`)], [["level5"], ["level100"]]);
  assert.deepEqual(await texts(page, "#breaking .tools h3"), ["level102 removed"]);

  await page.keyboard.type("/door");
  await page.keyboard.press("Enter");
  assert.equal(await current(page), "edited object door");
  assert.deepEqual(await texts(page, ".change:focus .values li"), ["to level level100 → level level90"]);
  // Only the new level has changes to go to.
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const reached = page.locator(".level:focus-within");
  assert.equal(await reached.locator(".tools h3").textContent(), "level90 1 change");
  await reached.locator("canvas").nth(1).waitFor();
  assert.ok((await page.locator("canvas").count()) < 20);

  await page.locator(`${after} .added`).press("Enter");
  assert.deepEqual([await current(page), errors], ["added level level101", []]);
});

test("a font has its glyphs, pairs and translations set before and after", async (t) => {
  cpSync(join(ROOT, "examples/assets/small.png"), join(folder, "small.png"));
  const font = readFileSync(join(ROOT, "examples/assets/small.fnt"), "utf8");
  const changed = font.replace("id=65 x=0", "id=65 x=8").replace(/(id=105 .* xadvance=)2/, "$14") + "kerning first=72 second=101 amount=-2\n";
  const fonts = [file("old.fnt", font), file("new.fnt", changed)];
  const { page, errors } = await diffs(t, [...fonts, "--chars-from", file("en.ftl", "a = Hello\nb = no\nc = A pie\n")]);
  assert.deepEqual(await texts(page, "#others h3"), ["repainted sprite U+0041 “A”", "edited glyph U+0048 “H”", "edited glyph U+0069 “i”"]);
  assert.deepEqual(await texts(page, "#others figcaption"), ["before", "after", "changed", "before: 0", "after: -2", "before", "after"]);
  assert.deepEqual(await texts(page, ".values li"), ['kerning "He" none → -2', "advance 2 → 4"]);
  const pair = page.locator("#others .cards > li").nth(1).locator("canvas");
  const rightmost = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return Math.max(...[...new Uint32Array(data.buffer)].map((pixel, at) => (pixel ? at % canvas.width : 0)));
  };
  assert.equal((await pair.nth(0).evaluate(rightmost)) - (await pair.nth(1).evaluate(rightmost)), 2);
  assert.deepEqual(await texts(page, "#texts bdi"), ["Hello", "A pie"]);
  for (const [side, path] of fonts.entries()) {
    sheet(0, "render", path, "--text", "A pie", "--out", join(folder, "line.png"));
    assert.equal(await differences(page.locator("#texts canvas").nth(2 + side), join(folder, "line.png")), 0);
  }
  assert.deepEqual(errors, []);
});

test("a sheet has what breaks first and every frame of a clip, a folder has its drawings, and keys step through them", async (t) => {
  const recipe = (name, slow, rest) => {
    const ms = Array.from({ length: 400 }, (_, step) => (step === 399 ? slow : 50));
    return file(name, `[sheet]\nsource = "atlas.png"\ncell = 16\ninfer_clips = false\n[clips]\nlong = { frames = [${ms.map((_, step) => step % 2)}], ms = [${ms}] }\n${rest}`);
  };
  const sheets = [recipe("old.toml", 50, `'${HOSTILE}' = { frames = [2] }`), recipe("new.toml", 90, "[sprites.frame_0]\npivot = [3, 4]\nnine_slice = 2")];
  const folders = [2, 3].map((width) => {
    mkdirSync(join(folder, `icons${width}`));
    file(`icons${width}/bar.svg`, `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="${width}" height="4"/></svg>`);
    return join(folder, `icons${width}`);
  });
  const { page, visit, errors } = await diffs(t, sheets, folders);
  await page.setViewportSize({ width: 390, height: 800 });
  const seen = [];
  for (const key of "nnnnp") {
    await page.keyboard.press(key);
    seen.push(await current(page));
  }
  const order = [`removed clip ${HOSTILE}`, "pivot, borders sprite frame_0", "retimed clip long"];
  assert.deepEqual(seen, [...order, order[0], order[2]]);
  assert.equal(await page.locator(".change:focus canvas").count(), 800);
  assert.deepEqual(await texts(page, ".change:focus .differs figcaption"), ["50 ms", "90 ms"]);
  assert.deepEqual(await texts(page, ".values li"), ["ms[399] 50 → 90"]);
  assert.deepEqual(await boxes(page.locator(".picture path")), [[0, 0, 16, 16]]);
  assert.equal(await page.locator(".picture circle").getAttribute("cx"), "3");
  assert.deepEqual([await overflow(page), await page.locator("img").count()], [0, 0]);
  await page.keyboard.type("/PIVOT");
  assert.deepEqual([await texts(page, ".change h3"), await page.locator("#position").textContent()], [[order[1]], "– of 1"]);

  await visit(1);
  const marked = await page.getByRole("img", { name: "changed" }).evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, 4, 1).data]);
  assert.deepEqual(marked, [0, 0, 0, 64, 0, 0, 0, 64, 255, 48, 160, 255, 0, 0, 0, 0]);
  assert.deepEqual([await page.locator("body.light-backdrop").count(), errors], [1, []]);
});
