// The errors and warnings, which fold away.

/** @import { Fault, Place } from "./types.js" */
import { add, addButton, count, find, joined, thousands } from "../../../pages/script/dom.js";
import { data, faultsByPlace, keyOf } from "./data.js";
import { faultPicked } from "./events.js";
import { followPlace, pointAtPlace } from "./sheet.js";

/** More warnings than this start folded. */
const MOST_UNFOLDED = 2;

const faultsBox = /** @type {HTMLDetailsElement} */ (find("#faults"));

export const faultCounts = () => joined([data.errors && count(data.errors, "error"), data.warnings && count(data.warnings, "warning")]);

/** @param {Place} place */
export const faultAt = (place) => faultsByPlace.get(keyOf(place));

export function foldFaults() {
  faultsBox.open = false;
}

/** @param {HTMLElement} parent @param {string} lead @param {string} text */
function addLed(parent, lead, text) {
  add(parent, "b", "", `${lead}: `);
  parent.append(text);
}

/** @param {Fault} fault */
function addFault({ level, lint, message, place, excerpt, label, notes, help, mark }) {
  const item = add(find("#faults ul"), "li", level);
  item.tabIndex = -1;
  addLed(add(item, "h3"), level, lint ? `${message} [${lint}]` : message);
  if (place) add(item, "p", "facts", place);
  if (excerpt) {
    const line = add(item, "pre", "", excerpt[0]);
    add(line, "mark", "", excerpt[1]);
    line.append(excerpt[2]);
  }
  if (label) add(item, "p", "", label);
  for (const note of notes) add(item, "p", "", `note: ${note}`);
  if (help) add(item, "p", "", `help: ${help}`);
  if (mark && data.pages[mark.page]) {
    addButton(item, "Show on the sheet", () => followPlace(mark));
    item.addEventListener("pointermove", () => pointAtPlace(mark));
    item.addEventListener("focusin", () => followPlace(mark));
  }
}

export function addFaults() {
  for (const fault of data.faults) addFault(fault);
  const isCut = data.faults.length < data.errors + data.warnings;
  find("#faults summary").textContent = joined([faultCounts(), isCut && `${thousands(data.faults.length)} are listed`]);
  faultsBox.className = data.errors ? "error" : "warning";
  faultsBox.hidden = data.faults.length === 0;
  faultsBox.open = data.errors > 0 || data.faults.length <= MOST_UNFOLDED;
  faultPicked.listen((index) => {
    faultsBox.open = true;
    const item = find(`#faults li:nth-child(${index + 1})`);
    item.scrollIntoView({ block: "nearest" });
    item.focus();
  });
}
