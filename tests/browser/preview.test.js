import assert from "node:assert/strict";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pixelsOf } from "./browser.js";
import { atlas, differences, file, focused, folder, names, preview, sheet } from "./preview.js";

test("it searches and copies from the keyboard, and needs no other file", async (t) => {
  const { page, requests, errors } = await preview(t, 0, "examples/assets/atlas.xml");
  await page.keyboard.type("/FLAME 2");
  assert.deepEqual([await names(page, "sprites"), await names(page, "clips")], [["flame_2"], []]);
  await page.keyboard.press("Enter");
  assert.equal(await focused(page), "flame_2");
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "atlas::Sprite::Flame2");
  assert.equal(await page.locator("rect.current").getAttribute("x"), "24");
  await page.keyboard.type("/rock");
  assert.equal(await page.locator("#search").inputValue(), "rock");
  assert.deepEqual([requests, errors], [["/"], []]);
});

test("clips keep their true time", async (t) => {
  const { page, showAt } = await preview(t, 0, "tests/runtime/assets/tags.json");
  await page.keyboard.type("/pingpong_reverse");
  const shown = () => page.locator("#clips li:visible canvas").evaluateAll((all) => all.map(({ dataset }) => dataset.sprite).join(""));
  // Frames 3, 2, 1 and 0 last 40, 30, 20 and 10 ms. The clips repeat for ever, once, twice and three times.
  for (const [ms, frames] of [[39, "3333"], [40, "2222"], [99, "0000"], [100, "1011"], [190, "2032"], [260, "1030"]]) {
    await showAt(ms);
    assert.equal(await shown(), frames, `at ${ms} ms`);
  }
  await page.getByText("Pause").click();
  await showAt(300);
  assert.equal(await shown(), "1030");
});

test("a sprite that is stored turned is shown upright", async (t) => {
  const { page, showAt } = await preview(t, 0, "examples/assets/turned.atlas");
  await showAt(0);
  // The second and the fourth are one drawing, turned opposite ways.
  const [first, second, fourth] = await Promise.all([0, 1, 3].map((index) => pixelsOf(page.locator("#sprites canvas").nth(index))));
  const topHalf = (pixels) => pixels.subarray(0, pixels.length / 2);
  assert.ok(second.equals(fourth) && topHalf(first).equals(topHalf(second)) && topHalf(first).some(Boolean));
});

test("with --pixels it shows the screen's colours and the bytes", async (t) => {
  const { page, showAt } = await preview(t, 0, "examples/assets/atlas.xml", "--pixels", "mono", "--encoding", "raw");
  await showAt(0);
  assert.deepEqual(new Set(await pixelsOf(page.locator("#sprites canvas").first())), new Set([0, 255]));
  assert.match(await page.locator("#sprites .facts").first().textContent(), /64 bytes/);
});

test("a fault is marked on the image, and a name stays text", async (t) => {
  const name = "</script><img src=x onerror='throw 1'><!--";
  const bad = file("bad.json", JSON.stringify({ meta: { image: "atlas.png" }, frames: { [name]: { frame: { x: 40, y: 0, w: 16, h: 16 } } } }));
  const { page, requests, errors } = await preview(t, 1, bad);
  assert.deepEqual([await names(page, "sprites"), requests, errors], [[name], ["/"], []]);
  assert.match(await page.locator("#faults").textContent(), /40 \+ 16 = 56/);
  assert.equal(await page.locator("rect.error").getAttribute("x"), "40");
});

test("an animator sees slices, steps through a clip, and goes to its frames and back", async (t) => {
  const { page } = await preview(t, 0, "examples/assets/hero.json");
  assert.deepEqual(await page.locator("#sprites .slice").allTextContents(), Array(8).fill("basket"));
  const idle = page.locator("#clips li").nth(1);
  const [canvas, slice] = [await idle.locator("canvas").boundingBox(), await idle.locator(".slice").boundingBox()];
  assert.deepEqual([slice.x - canvas.x, slice.y - canvas.y, slice.width, slice.height], [5, 10, 80, 20]);
  await idle.getByLabel("Next frame").click();
  assert.deepEqual(await idle.locator(".step span").allTextContents(), ["idle 1", "2 of 2 · 400 ms"]);
  assert.equal(await page.locator("rect.current").getAttribute("x"), "90");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await idle.locator(".step span").allTextContents(), ["idle 0", "1 of 2 · 500 ms"]);
  await idle.getByRole("button", { name: "Frames" }).click();
  assert.deepEqual(await names(page, "sprites"), ["idle 0", "idle 1"]);
  await page.keyboard.press("Escape");
  assert.equal(await focused(page), "idle");
});

test("a recipe's frames of different sizes meet at their pivots, at the clip's own fps", async (t) => {
  const recipe = `[sheet]\nsource = "made.xml"\n[clips]\ngrow = { frames = ["small", "big"], fps = 3 }\n[sprites."*"]\npivot = "bottom_center"`;
  atlas(['name="small" x="16" y="0" width="6" height="8"', 'name="big" x="0" y="0" width="16" height="16"']);
  const { page, showAt } = await preview(t, 0, file("plant.sheet.toml", recipe));
  assert.equal(await page.title(), "plant");
  await showAt(333.2);
  const pivot = await page.locator("#clips .pivot").boundingBox();
  const small = await pixelsOf(page.locator("#clips canvas"));
  assert.ok(!small.subarray(0, small.length / 2).some(Boolean) && small.some(Boolean));
  await showAt(333.4);
  assert.equal(await page.locator(".step span").first().textContent(), "big");
  assert.deepEqual(await page.locator("#clips .pivot").boundingBox(), pivot);
});

test("a firmware author flips between the original and the dots that are stored", async (t) => {
  const flags = ["--pixels", "mono", "--dither", "floyd_steinberg"];
  sheet(0, "extract", "examples/assets/atlas.xml", "--out", join(folder, "screen"), ...flags);
  sheet(0, "extract", "examples/assets/atlas.xml", "--out", join(folder, "original"));
  const { page } = await preview(t, 0, "examples/assets/atlas.xml", ...flags);
  const planet = page.locator("#sprites canvas").last();
  assert.equal(await differences(planet, join(folder, "screen/planet.png"), 2), 0);
  await page.getByText("Screen colours").click();
  assert.equal(await differences(planet, join(folder, "original/planet.png"), 2), 0);
});

test("a firmware author sorts by bytes", async (t) => {
  const { page } = await preview(t, 0, "examples/assets/atlas.xml", "--pixels", "rgb565", "--encoding", "raw");
  await page.getByText("Largest sprites").click();
  assert.equal(await page.getByLabel("Order").inputValue(), "bytes");
  assert.deepEqual(await names(page, "sprites"), ["planet", "ship", "rock", "flame_1", "flame_2"]);
});

for (const source of ["atlas.xml", "level.tmx", "small.fnt"]) {
  test(`the total of ${source} is the one that max_bytes counts`, async (t) => {
    const call = [`examples/assets/${source}`, "--pixels", "indexed8", "--embed", "--max-bytes", "10"];
    const [, total] = /takes (\d+) bytes/.exec(sheet(1, "check", ...call));
    const { page } = await preview(t, 1, ...call);
    const heading = await page.locator("#budget h2").textContent();
    assert.equal(heading.replaceAll(",", ""), `${total} of 10 bytes (max_bytes) ${total - 10} over`);
  });
}

test("a programmer finds a file's name and a Rust path", async (t) => {
  const { page } = await preview(t, 0, "examples/assets/atlas.xml");
  for (const query of ["flame_2.png", "art/ships/flame_2.PNG", "crate::art::Sprite::Flame2.image()", "Sprite::Flame2,"]) {
    await page.locator("#search").fill(query);
    assert.deepEqual([await names(page, "sprites"), await names(page, "clips")], [["flame_2"], []], query);
  }
  await page.locator("#search").fill("atlas::Clip::Flame");
  assert.deepEqual([await names(page, "sprites"), await names(page, "clips")], [[], ["flame"]]);
});

test("the sheet follows a sprite to its page and zooms, and the card tells how it is stored", async (t) => {
  const pages = "atlas.png\nship\nbounds: 0,0,16,16\n\nhero.png\nhurt\nbounds: 108,0,18,21\noffsets: 2,1,30,30\n";
  const { page } = await preview(t, 0, file("two.atlas", pages));
  await page.locator("#sprites .path").last().focus();
  assert.match(await page.locator("#scene :checked").textContent(), /hero.png/);
  const facts = await page.locator("#sprites .facts").last().textContent();
  assert.equal(facts, "30 × 30\npage 1: 18 × 21 at 108, 0\ntrimmed to 18 × 21, offset 2, 8");
  for (let steps = 0; steps < 3; steps++) await page.getByLabel("Zoom in").click();
  const [mark, pane] = [await page.locator("rect.current").boundingBox(), await page.locator("#window").boundingBox()];
  assert.ok(mark.width >= 18 * 16 && mark.x >= pane.x && mark.x + mark.width <= pane.x + pane.width);
});

test("a match is not dimmed by another name for its rect", async (t) => {
  const rect = 'x="0" y="0" width="16" height="16"';
  const { page } = await preview(t, 0, atlas([`name="ship" ${rect}`, `name="boat" ${rect}`, 'name="rock" x="32" y="0" width="16" height="16"']));
  const frame = await page.locator("#frame").boundingBox();
  const scale = frame.width / 48;
  const look = (x) => page.screenshot({ clip: { x: frame.x + x * scale, y: frame.y + 6 * scale, width: 4 * scale, height: 4 * scale } });
  await page.locator("#search").fill("k");
  const [dimShip, brightRock] = [await look(6), await look(38)];
  await page.locator("#search").fill("ship");
  const asShip = await look(6);
  assert.ok(!asShip.equals(dimShip) && !brightRock.equals(await look(38)));
  assert.ok(await page.locator("#holes path").evaluate((holes) => holes.isPointInFill({ x: 8, y: 8 })));
});

test("an artist reads faults 390 px wide, goes to their marks and back, and searches past them", async (t) => {
  const sprites = Array.from({ length: 27 }, (_, n) => `name="${"long".repeat(15)}${n}x" x="0" y="${2 * n}" width="7.5" height="2"`);
  const { page } = await preview(t, 0, atlas(sprites));
  await page.setViewportSize({ width: 390, height: 844 });
  assert.deepEqual(await names(page, "faults"), []);
  await page.locator("#faults summary").click();
  assert.equal((await names(page, "faults")).length, 27);
  const wide = await page.locator("html, #lists, #faults *").evaluateAll((all) => all.filter((one) => one.clientWidth && one.scrollWidth > one.clientWidth).length);
  assert.equal(wide, 0);
  await page.getByText("Show on the sheet").nth(5).click();
  assert.equal(await page.locator("rect.current").getAttribute("y"), "10");
  await page.locator("rect.warning").nth(20).click();
  assert.match(await page.locator("#faults li:focus").textContent(), /y="40"/);
  await page.keyboard.type("/26x");
  assert.deepEqual(await names(page, "faults"), []);
  assert.ok((await page.locator("#sprites h3").boundingBox()).y < 844);
});

test("a missing number is not shown as a rect, and a wild one leaves the sheet its size", async (t) => {
  const made = atlas(['name="lost" x="0" y="0" width="16"', 'name="wild" x="60000" y="0" width="16" height="16"']);
  const { page } = await preview(t, 1, made);
  assert.equal(await page.locator("#sprites .facts").first().textContent(), "Its rect could not be read.");
  assert.ok((await page.locator(".paper").boundingBox()).width > 300);
  await page.locator("rect.error.beyond").click();
  assert.match(await focused(page), /wild/);
});

test("a click on a mark goes to the error that is there, and not to a warning", async (t) => {
  const made = atlas(['name="both" x="38.5" y="0" width="16" height="16"', 'name="over" x="30.5" y="0" width="17" height="40"']);
  const { page } = await preview(t, 1, made);
  const mark = await page.locator("rect.error").boundingBox();
  await page.mouse.click(mark.x + mark.width / 4, mark.y + mark.height / 2);
  assert.match(await focused(page), /^error: sprite `both` reaches outside/);
  await page.locator(".badge.warning").click();
  assert.match(await focused(page), /^warning: sprite `over`/);
  assert.deepEqual(await page.locator(".to-fault").allTextContents(), ["See its error", "See its warning"]);
  // A badge keeps its size where the art is small.
  await page.setViewportSize({ width: 390, height: 500 });
  await page.waitForFunction(() => document.querySelector("#frame").clientWidth < 100, null, { polling: 50 });
  assert.ok((await page.locator(".badge.error circle").boundingBox()).width >= 18);
});

test("a folder's images and SVGs are shown, and black icons get a light backdrop", async (t) => {
  mkdirSync(join(folder, "icons"));
  file("icons/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="8"/></svg>');
  sheet(0, "extract", join(folder, "icons"), "--out", join(folder, "drawn"));
  copyFileSync(join(folder, "drawn/dot.png"), join(folder, "icons/spot.png"));
  const { page } = await preview(t, 0, join(folder, "icons"));
  assert.deepEqual(await names(page, "sprites"), ["dot", "spot"]);
  assert.equal(await differences(page.locator("#sprites canvas").first(), join(folder, "drawn/dot.png"), 6), 0);
  assert.match(await page.locator("#sprites .facts").last().textContent(), /all of spot.png/);
  assert.equal(await page.locator("#backdrop").getAttribute("aria-pressed"), "true");
  await page.keyboard.type("/dot.svg");
  assert.deepEqual(await names(page, "sprites"), ["dot"]);
});

test("each translation is set in its font, as `render` sets it", async (t) => {
  const fluent = file("en.ftl", "warm = To { $degrees }°C\nrooms = { $count ->\n  [one] A room\n *[other] Rooms\n}\n");
  const flags = [fluent, file("nl.json", '{"a": "Aan", "b": {"c": "Uit {name}"}}'), file("plain.txt", "One\n\nTwo\n")].flatMap((path) => ["--chars-from", path]);
  sheet(0, "render", "examples/assets/small.fnt", "--text", "A room", "--out", join(folder, "text.png"));
  const { page, showAt } = await preview(t, 0, "examples/assets/small.fnt", ...flags);
  await page.locator("#translations canvas").nth(1).waitFor();
  await showAt(0);
  const texts = await page.locator("#translations p").evaluateAll((all) => all.map(({ firstChild }) => firstChild.textContent));
  assert.deepEqual(texts, ["To °C", "A room", "Rooms", "Aan", "Uit", "One", "Two"]);
  assert.equal(await differences(page.locator("#translations canvas").nth(1), join(folder, "text.png")), 0);
});

test("a font sets a typed line as `render` does, with its kerning, and has no Rust paths", async (t) => {
  const text = "To Yo/LT\nTea€";
  sheet(0, "render", "examples/assets/small.fnt", "--text", text, "--out", join(folder, "text.png"));
  const { page } = await preview(t, 0, "examples/assets/small.fnt");
  await page.getByLabel("Text to draw").clear();
  await page.keyboard.type(text);
  assert.equal(await differences(page.locator("#font canvas"), join(folder, "text.png")), 0);
  assert.match(await page.locator("#font p").textContent(), /not in the font: “€”/);
  assert.equal(await page.locator(".path").count(), 0);
});

test("of 16,384 sprites few have cards, and any can be reached", async (t) => {
  const sprites = Array.from({ length: 16384 }, (_, n) => `name="s${n}x" x="${n === 16383 ? 32 : 0}" y="0" width="16" height="16"`);
  const { page } = await preview(t, 0, atlas(sprites));
  const frame = await page.locator("#frame").boundingBox();
  await page.mouse.click(frame.x + frame.width * 0.8, frame.y + frame.height * 0.1);
  assert.equal(await focused(page), "s16383x");
  assert.ok((await page.locator("#sprites li").count()) < 300);
  await page.keyboard.type("/s9000x");
  assert.deepEqual(await names(page, "sprites"), ["s9000x"]);
});
