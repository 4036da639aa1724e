// A list of cards that builds only those near the view, a block at a time.

import { add, find } from "./dom.js";

/** One to six columns all divide it, so no block ends in a short row. */
const BLOCK_CARDS = 60;
/** Rough sizes, for the room that a block takes until it is built. */
const CARD_WIDTH = 180;
const CARD_HEIGHT = 270;

export class CardList {
  /** What is listed, in order. @type {number[]} */
  items = [];
  /** @type {HTMLElement[]} */
  blocks = [];

  /** @param {string} selector @param {(card: HTMLElement, item: number) => void} fill */
  constructor(selector, fill) {
    this.section = find(selector);
    this.holder = find(`${selector} .blocks`);
    this.fill = fill;
    this.watcher = new IntersectionObserver(
      (changes) => {
        for (const { target, isIntersecting } of changes) {
          if (isIntersecting) this.build(this.blocks.findIndex((block) => block === target));
        }
      },
      { root: find("#lists"), rootMargin: "800px" },
    );
  }

  /** @param {number[]} items */
  show(items) {
    this.items = items;
    this.section.hidden = items.length === 0;
    this.watcher.disconnect();
    this.holder.replaceChildren();
    this.blocks = [];
    const columns = Math.max(Math.floor(this.holder.clientWidth / CARD_WIDTH), 1);
    for (let first = 0; first < items.length; first += BLOCK_CARDS) {
      const block = add(this.holder, "ul", "cards");
      const rows = Math.ceil(Math.min(items.length - first, BLOCK_CARDS) / columns);
      block.style.height = `${rows * CARD_HEIGHT}px`;
      this.blocks.push(block);
      this.watcher.observe(block);
    }
    this.build(0);
  }

  /** @param {number} number */
  build(number) {
    const block = this.blocks[number];
    if (!block || block.hasChildNodes()) return;
    block.style.height = "";
    for (const item of this.items.slice(number * BLOCK_CARDS, (number + 1) * BLOCK_CARDS)) {
      this.fill(add(block, "li"), item);
    }
  }

  /** Scrolls to an item's card, and gives it the focus. @param {number} item */
  goTo(item) {
    const position = this.items.indexOf(item);
    if (position < 0) return;
    const number = Math.floor(position / BLOCK_CARDS);
    // A neighbour that was built later would move the card.
    for (const near of [number - 1, number, number + 1]) this.build(near);
    const card = /** @type {HTMLElement} */ (this.blocks[number].children[position % BLOCK_CARDS]);
    card.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement} */ (card.querySelector(".path") ?? card).focus({ preventScroll: true });
  }
}
