import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pixelsOf } from "./browser.js";
import { differences, file, focused, folder, names, preview, sheet } from "./preview.js";

test("a map is drawn as `render` draws it, with layers that switch and objects that are named", async (t) => {
  const level = "examples/quest/assets/valley.tmx";
  sheet(0, "render", level, "--out", join(folder, "map.png"));
  const { page } = await preview(t, 0, level);
  const map = page.locator("canvas.paper");
  await page.locator(".object", { hasText: "Signpost" }).locator("text").click();
  assert.equal(await focused(page), "Signpost");
  assert.ok((await differences(map, join(folder, "map.png"))) > 0);
  // `render` leaves objects out.
  await page.getByLabel("Things").uncheck();
  assert.equal(await differences(map, join(folder, "map.png")), 0);
  assert.equal(await page.locator(".object:visible", { hasText: "Gem" }).count(), 0);
});

test("staggered and hexagonal maps are drawn as `render` draws them", async (t) => {
  const tileset = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="atlas.png"/></tileset>`;
  const layer = `<layer><data encoding="csv"><chunk x="-3" y="-1" width="3" height="2">1,2,3,4,5,6</chunk></data></layer>`;
  for (const grid of [`"staggered" staggerindex="even"`, `"hexagonal" staggeraxis="x" hexsidelength="5"`]) {
    const size = `infinite="1" width="1" height="1" tilewidth="14" tileheight="9"`;
    const level = file("grid.tmx", `<map orientation=${grid} ${size}>${tileset}${layer}</map>`);
    sheet(0, "render", level, "--out", join(folder, "grid.png"));
    const { page } = await preview(t, 0, level);
    assert.equal(await differences(page.locator("canvas.paper"), join(folder, "grid.png")), 0, grid);
    // The cursor's outline is the cell's, so a click anywhere in it finds that cell.
    await page.locator("#window").focus();
    for (const key of ["ArrowUp", "Shift+ArrowUp", "Shift+ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    const { x, y, width, height } = await page.locator(".cursor").boundingBox();
    await page.keyboard.press("ArrowDown");
    await page.mouse.click(x + width / 2, y + height * 0.85);
    assert.match(await page.locator("#cell").textContent(), /^Column -2, row -1tile_1 $/, grid);
  }
});

const property = (name, type, value) => `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;
const MARKUP = "<img src=x onerror='throw 1'>";

// 8 x 6 cells. The zone is last in the file, and so over all else. The tileset is named as an object is.
function yard() {
  const text = `<map width="8" height="6" tilewidth="16" tileheight="16">${property("music", "string", "rain")}
    <tileset firstgid="1" name="chest" tilewidth="16" tileheight="16">${property("author", "string", "me")}<image source="atlas.png"/>
      <tile id="0" type="Wall">${property("solid", "bool", "true")}</tile></tileset>
    <tileset firstgid="13" name="other" tilewidth="16" tileheight="16"><image source="hero.png"/></tileset>
    <group name="Back">${property("depth", "int", "2")}
      <layer name="Ground">${property("friction", "float", "0.5")}<data encoding="csv">1${",0".repeat(45)},13,2</data></layer></group>
    <objectgroup name="Things">
      <object id="4" name="chest" type="Loot" x="32" y="32" width="16" height="16">${property("key", "object", "5")}</object>
      <object id="5" name="spawn" x="80" y="40"><point/></object>
      <object id="6" name="twin" type="Loot" x="98" y="64" width="8" height="8" rotation="45"/>
      <object id="7" name="twin" x="16" y="80"><polyline points="0,0 40,0"/></object>
      <object id="8" name="${MARKUP.replace("<", "&lt;")}" x="100" y="20" visible="0"/></objectgroup>
    <objectgroup name="Zones"><object id="9" name="zone" x="16" y="16" width="112" height="80"/></objectgroup></map>`;
  return file("yard.tmx", text);
}

async function clickMap(page, x, y) {
  const frame = await page.locator("#frame").boundingBox();
  await page.mouse.click(frame.x + (x * frame.width) / 128, frame.y + (y * frame.height) / 96);
}

const sceneOf = (page) => page.locator("#scene :checked").textContent();

test("the smallest object takes a click, a hidden layer takes none, and the keyboard reaches all", async (t) => {
  const { page, requests, errors } = await preview(t, 0, yard());
  for (const [x, y, path] of [[40, 40, "Chest"], [80, 40, "Spawn"], [98, 70, "Twin6"], [30, 81, "Twin7"], [70, 60, "Zone"]]) {
    await clickMap(page, x, y);
    assert.equal(await page.locator(":focus").textContent(), `yard::Object::${path}`);
  }
  const label = await page.locator(".object text", { hasText: "spawn" }).boundingBox();
  await page.mouse.click(label.x + label.width / 2, label.y + label.height / 2);
  assert.equal(await focused(page), "spawn");
  // The twin is too small to reach the middle of its cell, which is in the zone.
  await clickMap(page, 110, 56);
  await page.getByText("What is under it").click();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").textContent(), "yard::Object::Twin6");
  await page.getByLabel("Zones").uncheck();
  await clickMap(page, 40, 40);
  assert.equal(await focused(page), "chest");
  await clickMap(page, 70, 60);
  assert.equal(await page.locator("#cell h2").textContent(), "Column 4, row 3 is empty");

  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  const reached = new Set();
  while (await page.locator("#objects :focus").count()) {
    reached.add(await page.locator(".object.current:visible").getAttribute("data-object"));
    await page.keyboard.press("Tab");
  }
  assert.deepEqual([...reached], ["0", "1", "2", "3", "4", "5"]);
  assert.deepEqual([(await names(page, "objects"))[4], requests, errors], [MARKUP, ["/"], []]);
});

test("a search shows an object, a class or a layer on the map, though a sprite matches too", async (t) => {
  const { page } = await preview(t, 0, yard());
  const found = () => page.locator(".object.found text").allTextContents();
  await page.keyboard.type("/chest");
  assert.deepEqual([await found(), await names(page, "sprites")], [["chest"], ["chest/tile_0", "chest/tile_1"]]);
  await page.keyboard.press("Enter");
  assert.match(await sceneOf(page), /^The map/);
  assert.equal(await focused(page), "chest");
  for (const [query, objects] of [["loot", ["chest", "twin"]], ["yard::Object::Spawn", ["spawn"]], ["key", ["chest"]], ["zones", ["zone"]]]) {
    await page.locator("#search").fill("tile_1");
    assert.match(await sceneOf(page), /atlas.png/);
    await page.locator("#search").fill(query);
    assert.deepEqual(await found(), objects);
  }
  // The layers that were not found are dimmed.
  const paint = async () => (await pixelsOf(page.locator("canvas.paper"))).reduce((most, byte, at) => (at % 4 === 3 ? Math.max(most, byte) : most), 0);
  assert.ok((await paint()) < 64);
  await page.locator("#search").fill("ground");
  assert.equal(await paint(), 255);
  await page.locator("#search").fill("solid");
  assert.deepEqual(await names(page, "sprites"), ["chest/tile_0"]);
  await page.locator("#search").fill("music");
  await page.keyboard.press("Enter");
  assert.ok(await page.locator("#level .properties").isVisible());
});

test("an object's card has its path, id and rotation, and all that has properties shows them", async (t) => {
  const { page } = await preview(t, 0, yard());
  await page.setViewportSize({ width: 390, height: 844 });
  const twin = page.locator("#objects li").nth(2);
  assert.match(await twin.locator(".facts").textContent(), /id 6 · rotation 45°/);
  assert.deepEqual(await twin.locator(".path").allTextContents(), ["yard::Object::Twin6", "yard::Class::Loot"]);
  await twin.locator(".path").first().click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "yard::Object::Twin6");
  await page.locator("#objects").getByRole("button", { name: "spawn #5" }).click();
  assert.equal(await focused(page), "spawn");

  await clickMap(page, 8, 8);
  assert.match(await page.locator("#cell").textContent(), /^Column 0, row 0Groundchest\/tile_0 class Wall/);
  const properties = (part) => page.locator(`#${part} .properties > div`).allTextContents();
  assert.deepEqual(await Promise.all(["level", "layers", "tilesets", "cell", "sprites"].map(properties)), [
    ['music: Option<&str> = "rain"'],
    ["depth: Option<i32> = 2", "friction: Option<f32> = 0.5"],
    ['author: Option<&str> = "me"'],
    ["solid: bool = true"],
    ["solid: bool = true"],
  ]);
  assert.ok(await page.locator("#lists").evaluate((lists) => lists.scrollWidth <= lists.clientWidth));
});
