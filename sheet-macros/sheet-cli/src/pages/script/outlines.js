// A map's objects, and their shapes in SVG.

/** @import { MapObject, TileMap } from "./types.js" */
import { addShape } from "./dom.js";

const POINT_RADIUS = 3;

/** Outlines an object about its position. @param {SVGElement} parent @param {TileMap} map @param {MapObject} object */
export function addObjectShape(parent, map, { shape, size: [width, height], points, rotation }) {
  const isIsometric = map.orientation === "isometric";
  const turned = addShape(parent, "g", { transform: `rotate(${rotation})` });
  if (shape === "tile") return addShape(turned, "rect", { x: isIsometric ? -width / 2 : 0, y: -height, width, height });
  if (!points && !width && !height) return addShape(turned, "circle", { r: POINT_RADIUS });
  const slope = map.cell_size[0] / map.cell_size[1] / 2;
  const transform = isIsometric ? `matrix(${slope} 0.5 ${-slope} 0.5 0 0)` : "scale(1)";
  if (points) return addShape(turned, shape === "polygon" ? "polygon" : "polyline", { points: points.join(" "), transform });
  if (shape === "capsule") return addShape(turned, "rect", { width, height, rx: Math.min(width, height) / 2, transform });
  if (shape === "ellipse") return addShape(turned, "ellipse", { cx: width / 2, cy: height / 2, rx: width / 2, ry: height / 2, transform });
  return addShape(turned, "rect", { width, height, transform });
}

/** All of a map's objects, layer after layer, which is how they are counted. @param {TileMap} map */
export function objectsOf(map) {
  return map.layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects.map((object) => ({ layer, object })) : []));
}
