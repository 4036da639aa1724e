import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, open, pixelsOf } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "preview-"));
after(() => rmSync(folder, { recursive: true }));

function preview(t, status, ...args) {
  const out = join(folder, "page.html");
  const run = spawnSync(process.env.SHEET ?? join(ROOT, "target/debug/sheet"), ["preview", "--out", out, ...args], { cwd: ROOT });
  assert.equal(run.status, status, String(run.stderr));
  return open(t, { "/": out });
}

const names = (page, list) => page.locator(`#${list} li:visible h3`).allTextContents();

test("it searches and copies from the keyboard, and needs no other file", async (t) => {
  const { page, requests, errors } = await preview(t, 0, "examples/assets/atlas.xml");
  await page.keyboard.type("/FLAME 2");
  assert.deepEqual([await names(page, "sprites"), await names(page, "clips")], [["flame_2"], []]);
  // Past the pause button, and past the pages where they scroll.
  for (let tabs = 0; tabs < 3 && !(await page.locator("#sprites :focus").count()); tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "atlas::Sprite::Flame2");
  assert.equal(await page.locator("rect.current").getAttribute("x"), "24");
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
  copyFileSync(join(ROOT, "examples/assets/atlas.png"), join(folder, "bad.png"));
  writeFileSync(join(folder, "bad.json"), JSON.stringify({ frames: { [name]: { frame: { x: 40, y: 0, w: 16, h: 16 } } } }));
  const { page, requests, errors } = await preview(t, 1, join(folder, "bad.json"));
  assert.deepEqual([await names(page, "sprites"), requests, errors], [[name], ["/"], []]);
  assert.match(await page.locator("#faults").textContent(), /40 \+ 16 = 56/);
  assert.equal(await page.locator("rect.error").getAttribute("x"), "40");
});
