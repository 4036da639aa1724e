import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { differences, file, focused, folder, preview, sheet } from "./preview.js";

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
  }
});
