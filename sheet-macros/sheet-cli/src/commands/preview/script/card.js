// What the cards of sprites, clips and objects share.

import { add, addButton, find, joined } from "../../../pages/script/dom.js";
import { data } from "./data.js";

const STATUS_MS = 2500;

/** @param {HTMLElement} card @param {unknown[]} facts A line for each that applies. */
export function addFacts(card, facts) {
  add(card, "p", "facts", joined(facts, "\n"));
}

/** Adds the button that copies a Rust path. @param {HTMLElement} card @param {"Sprite" | "Clip"} kind @param {string} ident */
export function addPath(card, kind, ident) {
  // A font's module has no enums, so its card takes the focus itself.
  card.tabIndex = data.is_font ? 0 : -1;
  if (!data.is_font) addPathButton(card, `${kind}::${ident}`);
}

/** @param {HTMLElement} parent @param {string | undefined} inModule With none, there is no button. */
export function addPathButton(parent, inModule) {
  if (!inModule) return;
  const path = `${data.module}::${inModule}`;
  const button = addButton(parent, "", () => copyPath(path, button), "path");
  button.title = "Copy";
  const code = add(button, "code");
  for (const part of path.split(/(?<=::)|(?=\.)/)) code.append(part, document.createElement("wbr"));
}

/** @param {string} path @param {HTMLElement} button */
async function copyPath(path, button) {
  let message = `Copied ${path}`;
  try {
    await navigator.clipboard.writeText(path);
  } catch {
    getSelection()?.selectAllChildren(button);
    message = "The path is selected: copy it from there";
  }
  const status = find("#status");
  status.textContent = message;
  setTimeout(() => {
    if (status.textContent === message) status.replaceChildren();
  }, STATUS_MS);
}
