import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, pixelsOf } from "./browser.js";
import { differences, file, focused, folder, names, preview, sheet } from "./preview.js";

const levelOf = (page) => page.locator("#level h2:visible").allTextContents();

const boxesOf = (page) => page.locator(".plot").evaluateAll((all) => all.map((plot) => plot.getBoundingClientRect().toJSON()));

const overlap = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;

test("a world has its levels in their places, and its doors and neighbours are links", async (t) => {
  const { page, requests, errors } = await preview(t, 0, "tests/maps/entities/keep.world");
  const [yard, cellar] = await boxesOf(page);
  assert.deepEqual([cellar.left, cellar.top], [yard.left, yard.bottom]);
  assert.ok((await page.locator(".arrow").count()) > 0);
  await page.locator(".plot").first().click();
  assert.deepEqual([await levelOf(page), await page.locator("#level .ways").textContent()], [["yard"], "southcellar"]);
  // It sets no member, so all are its class's defaults.
  const enemy = page.locator("#objects li").first();
  assert.deepEqual(await enemy.locator(".path").allTextContents(), ["keep::Level::Yard.objects()[0]", "keep::Entity::Enemy"]);
  assert.match(await enemy.textContent(), /hp: i32 = 3/);

  await page.keyboard.type("/down");
  for (const key of ["Enter", "Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".properties > div:focus-within").textContent(), "leads_to: Option<Level> = cellar");
  await page.keyboard.press("Enter");
  assert.deepEqual(await levelOf(page), ["cellar"]);
  await page.keyboard.press("Escape");
  assert.deepEqual([await levelOf(page), await focused(page)], [[], "cellar"]);
  await page.goBack();
  await page.locator("#level h2:visible", { hasText: "cellar" }).waitFor();
  await page.keyboard.type("/Level::Yard");
  assert.equal(await page.locator(".plot.current").textContent(), "yard");
  await page.keyboard.press("Enter");
  assert.deepEqual([await levelOf(page), requests, errors], [["yard"], ["/"], []]);
});

test("an LDtk level is drawn as `render` draws it, and has its IntGrid and its typed entities", async (t) => {
  const project = JSON.parse(readFileSync(join(ROOT, "tests/maps/entities/den.ldtk"), "utf8"));
  project.defs.layers.find(({ identifier }) => identifier === "Walls").intGridValues[0].color = "#102030";
  const [tileset] = project.defs.tilesets;
  Object.assign(tileset, { relPath: "atlas.png", pxWid: 48, pxHei: 64 });
  // The second lies on the first, and the third is off the grid.
  const gridTiles = [{ px: [0, 0], src: [8, 40] }, { px: [0, 0], src: [0, 0], f: 1 }, { px: [11, 3], src: [8, 40] }];
  const moss = { __identifier: "Moss", __type: "Tiles", __gridSize: 8, __tilesetDefUid: tileset.uid, gridTiles };
  // A canvas rounds faded colours its own way, so this layer is left out of the comparison.
  const mist = { ...moss, __identifier: "Mist", visible: false, gridTiles: [{ px: [0, 8], src: [8, 40], a: 0.2 }] };
  project.levels[0].layerInstances.push(moss, mist);
  const den = file("den.ldtk", JSON.stringify(project));
  sheet(0, "render", den, "--level", "Cave", "--out", join(folder, "cave.png"));
  const { page, errors } = await preview(t, 0, den, "--level", "Cave");
  assert.deepEqual(await page.locator(".legend > div").allTextContents(), ["300 iceden::Walls::Ice", "1den::Walls::Value1"]);
  assert.deepEqual([...(await pixelsOf(page.locator("canvas.paper"))).subarray(0, 4)], [16, 32, 48, 255]);
  await page.locator("#frame").click({ position: { x: 40, y: 40 } });
  assert.deepEqual(await page.locator("#cell li > small").allTextContents(), ["Walls", "Moss", "Moss"]);
  await page.getByLabel("Walls").uncheck();
  assert.equal(await differences(page.locator("canvas.paper"), join(folder, "cave.png")), 0);
  await page.getByLabel("Mist").check();
  const [column, row] = [7, 15];
  assert.equal((await pixelsOf(page.locator("canvas.paper")))[(row * 24 + column) * 4 + 3], 51);

  const fields = await page.locator("#objects .properties > div").allTextContents();
  assert.deepEqual(fields.slice(0, 4), ["hp: Option<i32> = None", "glow: [u8; 4] = #ff8000", "type (type_): Surface = Slippery", "home: (i32, i32) = (2, 1)"]);
  await page.locator("#objects .properties").getByRole("button", { name: "Gate #1 in Attic" }).click();
  assert.deepEqual([await levelOf(page), await focused(page), errors], [["Attic"], "Gate", []]);
});

test("of 100 levels none hides another, and only those in view are painted", async (t) => {
  const tileset = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="atlas.png"/></tileset>`;
  const maps = Array.from({ length: 100 }, (_, n) => {
    const layers = `<layer><data encoding="csv">${Array(600).fill(8)}</data></layer><objectgroup><object id="1" type="${n % 50 ? "Coin" : "Boss"}"/></objectgroup>`;
    file(`room${n}.tmx`, `<map width="30" height="20" tilewidth="16" tileheight="16">${tileset}${layers}</map>`);
    // The last ten lie on the first ten.
    return { fileName: `room${n}.tmx`, x: (n % 10) * 480, y: (Math.floor(n / 10) % 9) * 320 };
  });
  const { page, errors } = await preview(t, 0, file("rooms.world", JSON.stringify({ type: "world", maps })));
  const boxes = await boxesOf(page);
  assert.deepEqual([boxes.length, boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))], [100, []]);
  await page.locator(".plot canvas").nth(99).waitFor();
  assert.ok((await pixelsOf(page.locator(".plot canvas").last())).some(Boolean));

  await page.locator("#search").fill("boss");
  assert.deepEqual([await page.locator(".plot:not(.dimmed)").allTextContents(), await names(page, "objects")], [["room0", "room50"], ["Boss", "Boss"]]);
  await page.locator("#search").fill("room77");
  for (let steps = 0; steps < 4; steps++) await page.getByLabel("Zoom in").click();
  await page.locator('.plot.current canvas[width="480"]').waitFor();
  await page.locator(".plot canvas").nth(20).waitFor({ state: "detached" });
  assert.deepEqual(errors, []);
});
