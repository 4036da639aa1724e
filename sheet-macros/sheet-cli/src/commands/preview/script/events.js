// How the picture and the lists tell each other what the reader did, without importing each other.

/** @template Detail */
class Signal {
  /** @type {((detail: Detail) => void)[]} */
  listeners = [];

  /** @param {(detail: Detail) => void} listener */
  listen(listener) {
    this.listeners.push(listener);
  }

  /** @param {Detail} detail */
  send(detail) {
    for (const listener of this.listeners) listener(detail);
  }
}

/** The reader flipped between the original and the screen's colours. @type {Signal<void>} */
export const colorsFlipped = new Signal();
/** A sprite was picked on the sheet. @type {Signal<number>} */
export const spritePicked = new Signal();
/** A fault's mark was picked. @type {Signal<number>} */
export const faultPicked = new Signal();
/** An object was picked on the map. @type {Signal<number>} */
export const objectPicked = new Signal();
/** The frames of a clip were asked for. @type {Signal<number>} */
export const framesWanted = new Signal();
