// A sprite's card.

/** @import { Place } from "./types.js" */
import { trimmedSize } from "../../../pages/script/art.js";
import { add, addButton, count, joined, listed } from "../../../pages/script/dom.js";
import { CardList } from "../../../pages/script/list.js";
import { addFacts, addPath } from "./card.js";
import { data, isUnread, slicesOf } from "./data.js";
import { faultPicked } from "./events.js";
import { faultAt } from "./faults.js";
import { addTileProperties } from "./properties.js";
import { followPlace, pointAtPlace } from "./sheet.js";
import { Stage } from "./stage.js";

const TURN_WORDS = { none: "", cw: "turned clockwise", ccw: "turned anticlockwise", half: "turned half round" };

/** The bytes that a sprite adds. One that shares another's pixels adds none. @param {number} index */
export function ownBytes(index) {
  const [bytes, isShared] = data.bytes?.sprites?.[index] ?? [0, false];
  return isShared ? 0 : bytes;
}

/** A sprite that is a whole image, as in a folder, goes by its file. @param {Place} place */
function placeOf({ page, rect: [x, y, width, height] }) {
  if (!width || !height) return "no pixels are stored";
  const { image, size } = data.pages[page] ?? {};
  if (image && !x && !y && String(size) === String([width, height])) return `all of ${image}`;
  return `page ${page}: ${width} × ${height} at ${x}, ${y}`;
}

/** @param {number} index */
function spriteFacts(index) {
  const sprite = data.sprites[index];
  if (isUnread(sprite)) return ["Its rect could not be read."];
  const { size, offset, pivot, flip } = sprite;
  const trimmed = trimmedSize(sprite);
  const isTrimmed = String(trimmed) !== String(size) || offset.some(Boolean);
  const [bytes, isShared] = data.bytes?.sprites?.[index] ?? [];
  return [
    joined([size.join(" × "), bytes !== undefined && count(bytes, "byte") + (isShared ? ", shared" : "")]),
    placeOf(sprite),
    isTrimmed && `trimmed to ${trimmed.join(" × ")}, offset ${listed(offset)}`,
    TURN_WORDS[sprite.rotation] && `stored ${TURN_WORDS[sprite.rotation]}`,
    flip.some(Boolean) && `flipped ${joined([flip[0] && "across", flip[1] && "down"], " and ")}`,
    pivot && `pivot ${listed(pivot)}`,
    sprite.nine_slice && `nine-slice ${listed(sprite.nine_slice)}`,
    ...slicesOf(index).map(({ name, key: { bounds, pivot } }) => {
      const place = `${name}: ${listed(bounds.slice(2), " × ")} at ${listed(bounds.slice(0, 2))}`;
      return joined([place, pivot && `pivot ${listed(pivot)}`], "; ");
    }),
  ];
}

/** @param {HTMLElement} card @param {number} index */
function fillSpriteCard(card, index) {
  const sprite = data.sprites[index];
  if (!isUnread(sprite)) {
    new Stage(card, [index]);
    card.addEventListener("pointermove", () => pointAtPlace(sprite));
    card.addEventListener("focusin", () => followPlace(sprite));
  }
  add(card, "h3", "", sprite.name);
  addFacts(card, spriteFacts(index));
  addTileProperties(card, index);
  const fault = faultAt(sprite);
  if (fault !== undefined) {
    const { level } = data.faults[fault];
    addButton(card, `See its ${level}`, () => faultPicked.send(fault), `to-fault ${level}`);
  }
  addPath(card, "Sprite", sprite.ident);
}

export const spriteList = new CardList("#sprites", fillSpriteCard);
