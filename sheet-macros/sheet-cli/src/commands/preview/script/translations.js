// Each text of `chars_from`, set in the font as it comes into view.

/** @import { Typesetter } from "../../../pages/script/typesetter.js" */
import { add, count, find } from "../../../pages/script/dom.js";
import { watchNearness } from "../../../pages/script/nearby.js";
import { data } from "./data.js";
import { colorsFlipped } from "./events.js";

/** With more texts than this, the files start folded. */
const MOST_UNFOLDED_TEXTS = 60;

/** @param {Typesetter} typesetter */
export function addTranslations(typesetter) {
  /** What draws each text that is near the view. @type {Set<() => void>} */
  const setters = new Set();

  /** @param {HTMLElement} list @param {string} text */
  function addText(list, text) {
    const item = add(list, "li");
    const line = add(item, "div", "line");
    const caption = add(item, "p", "", text);
    const size = add(caption, "small");
    const set = () => {
      line.replaceChildren();
      size.textContent = ` · ${typesetter.draw(add(line, "canvas"), text)}`;
    };
    watchNearness(item, (isNear) => {
      if (isNear) {
        setters.add(set);
        set();
      } else {
        setters.delete(set);
      }
    });
  }

  const total = data.translations.reduce((sum, { texts }) => sum + texts.length, 0);
  for (const { file, texts } of data.translations) {
    const box = add(find("#translations"), "details", "panel");
    add(add(box, "summary", "", file), "small", "", ` · ${count(texts.length, "text")}`);
    const list = add(box, "ul");
    box.addEventListener("toggle", () => texts.forEach((text) => addText(list, text)), { once: true });
    box.open = total <= MOST_UNFOLDED_TEXTS;
  }
  find("#translations").hidden = data.translations.length === 0;
  colorsFlipped.listen(() => {
    for (const set of setters) set();
  });
}
