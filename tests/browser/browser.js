// What the tests share. `CHROMIUM` and `SHEET` may name the programs.

import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");

// The page's animation frames wait for `showAt(ms)`, so no test depends on real time.
function holdTheClock() {
  let waiting = [];
  const realFrame = requestAnimationFrame.bind(window);
  performance.now = () => 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isWaiting = () => waiting.length > 0 && [...document.images].every((image) => image.complete);
  window.showAt = async (ms) => {
    // Observers report between real frames.
    for (let frame = 0; frame < 3; frame++) await new Promise(realFrame);
    const due = waiting;
    waiting = [];
    due.forEach((callback) => callback(ms));
  };
}

// Serves `files`, by path, with no network. Once `isReady`, it returns the page, and what that asked for or threw.
export async function open(test, files, isReady = "isWaiting()") {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-gpu", "--disable-quic"] });
  test.after(() => browser.close());
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  const [requests, errors] = [[], []];
  page.on("pageerror", (error) => errors.push(error));
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    requests.push(pathname);
    return files[pathname] ? route.fulfill({ path: files[pathname] }) : route.abort();
  });
  await page.addInitScript(holdTheClock);
  await page.goto("http://localhost/");
  await page.waitForFunction(isReady, null, { polling: 50 });
  return { page, requests, errors, showAt: (ms) => page.evaluate((ms) => window.showAt(ms), ms) };
}

export async function pixelsOf(canvas) {
  return Buffer.from(await canvas.evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data]));
}
