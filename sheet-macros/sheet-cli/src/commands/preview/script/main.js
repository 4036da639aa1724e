// Fills in the heading and the bytes, and starts the other parts.

/** @import { Bytes } from "./types.js" */
import { count, find, joined, thousands } from "../../../pages/script/dom.js";
import { startClock } from "./clips.js";
import { art, data } from "./data.js";
import { colorsFlipped } from "./events.js";
import { addFaults, faultCounts } from "./faults.js";
import { addFont } from "./font.js";
import { addLevels, showLevel } from "./map.js";
import { startSearch } from "./search.js";
import { addPages } from "./sheet.js";
import { startViewer } from "./viewer.js";
import { hasOverview, levels, mapLayers, mapObjects } from "./world.js";

function addHeading() {
  document.title = data.title;
  find("#title").textContent = data.title;
  find("#summary").textContent = joined([
    data.world && (data.world.is_map ? count(mapLayers.length, "layer") : count(levels.length, "level")),
    mapObjects.length && count(mapObjects.length, "object"),
    count(data.sprites.length, data.is_font ? "glyph" : "sprite"),
    data.clips.length && count(data.clips.length, "clip"),
    data.pages.length > 1 && count(data.pages.length, "page"),
    data.bytes?.format && `${count(data.bytes.total, "byte")} as ${data.bytes.format}`,
    faultCounts(),
  ]);
  const colors = find("#colors");
  colors.hidden = data.screen === null;
  colors.addEventListener("click", () => {
    art.showsScreen = !art.showsScreen;
    colors.ariaPressed = String(art.showsScreen);
    colorsFlipped.send();
  });
}

/** @param {Bytes} bytes */
function addBudget({ total, most, parts }) {
  let heading = `${count(total, "byte")}, as max_bytes counts them`;
  if (most !== null) {
    const rest = total > most ? `${thousands(total - most)} over` : `${thousands(most - total)} to spare`;
    heading = `${thousands(total)} of ${count(most, "byte")} (max_bytes), ${rest}`;
    const meter = /** @type {HTMLMeterElement} */ (find("#budget meter"));
    meter.hidden = false;
    meter.max = Math.max(most, total);
    meter.value = total;
    // A meter changes colour past `high`, where its best value is below that.
    meter.high = most;
    meter.optimum = 0;
    find("#budget").classList.toggle("error", total > most);
  }
  find("#budget").hidden = false;
  find("#budget h2").textContent = heading;
  find("#budget p").textContent = joined(parts.map(([name, bytes]) => `${name} ${thousands(bytes)}`));
}

addHeading();
if (data.bytes) addBudget(data.bytes);
if (data.world) addLevels();
if (data.font) addFont(data.font);
addPages();
addFaults();
if (data.world) showLevel(data.world.first ?? (hasOverview ? null : 0));
startViewer();
if (art.isDark()) find("#backdrop").click();
startSearch();
startClock();
