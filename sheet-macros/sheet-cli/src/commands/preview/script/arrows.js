// The arrow that stands for a door or a reference.

/** @import { Pair } from "./types.js" */
import { addShape } from "../../../pages/script/dom.js";

/** @param {SVGElement} overlay @param {Pair} from @param {Pair} to */
export function addArrow(overlay, from, to) {
  const arrow = addShape(overlay, "g", { class: "arrow" });
  for (const part of ["edge", "shaft"]) addShape(arrow, "path", { class: part, d: `M${from}L${to}` });
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const tip = addShape(arrow, "g", { transform: `translate(${to}) rotate(${angle})` });
  addShape(tip, "path", { class: "head", d: "M2 0L-8 -4.5V4.5z" });
  return arrow;
}
