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
/** An object was picked on the map, or by a link. @type {Signal<number>} */
export const objectPicked = new Signal();
/** A link to a level was followed, or with null to the overview. @type {Signal<number | null>} */
export const levelWanted = new Signal();
/** The same was chosen in the viewer's menu, which keeps the focus. @type {Signal<number | null>} */
export const levelChosen = new Signal();
/** The viewer has turned to another level. @type {Signal<void>} */
export const levelShown = new Signal();
/** A layer was switched on or off. @type {Signal<void>} */
export const layersSwitched = new Signal();
/** The frames of a clip were asked for. @type {Signal<number>} */
export const framesWanted = new Signal();
