// Fills in the heading, and starts the other parts.

import { add, find, joined } from "../../../../pages/script/dom.js";
import { arts, data } from "./data.js";
import { addOverview } from "./overview.js";
import { startSteps } from "./steps.js";

function addHeading() {
  const [was, is] = data.sides.map(({ title }) => title);
  document.title = `Changes in ${is}`;
  find("#title").textContent = is;
  find("#summary").textContent = joined([data.summary, data.bytes?.replace("->", "→")]);
  for (const note of [`against ${was}`, ...data.notes.map((note) => `note: ${note}`)]) add(find("#notes"), "li", "", note);
  if (!data.sides.some(({ world }) => world?.levels[0].name)) find("#levels h2").hidden = true;
}

/** @param {boolean} isLight */
function setBackdrop(isLight) {
  document.body.classList.toggle("light-backdrop", isLight);
  find("#backdrop").ariaPressed = String(isLight);
}

addHeading();
setBackdrop(arts.some((art) => art.isDark()));
find("#backdrop").addEventListener("click", () => setBackdrop(find("#backdrop").ariaPressed !== "true"));
addOverview();
startSteps();
