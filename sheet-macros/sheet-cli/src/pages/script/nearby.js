// Tells when an element comes near the view and leaves it, so that its picture is drawn only then.

import { find } from "./dom.js";

/** @type {WeakMap<Element, (isNear: boolean) => void>} */
const nearListeners = new WeakMap();

const nearWatcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      nearListeners.get(target)?.(isIntersecting);
      if (!target.isConnected) nearWatcher.unobserve(target);
    }
  },
  { root: find("#lists"), rootMargin: "400px" },
);

/** @param {Element} element @param {(isNear: boolean) => void} listener */
export function watchNearness(element, listener) {
  nearListeners.set(element, listener);
  nearWatcher.observe(element);
}
