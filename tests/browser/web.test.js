// `WASM` names the built example, and `WEB_HOST` its `host` program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, open, pixelsOf } from "./browser.js";

test("the web example draws what the host does, and fetches no asset", async (t) => {
  const files = {
    "/": join(ROOT, "examples/web/index.html"),
    "/main.js": join(ROOT, "examples/web/main.js"),
    "/web_example.wasm": process.env.WASM,
  };
  const { page, requests, errors, showAt } = await open(t, files);
  const seen = new Set();
  for (const ms of [0, 150, 4321]) {
    await showAt(ms);
    const pixels = await pixelsOf(page.locator("canvas"));
    assert.ok(pixels.equals(execFileSync(process.env.WEB_HOST, [String(ms)])), `at ${ms} ms`);
    seen.add(pixels.toString("hex"));
  }
  assert.deepEqual([seen.size, requests, errors], [3, Object.keys(files), []]);
});
