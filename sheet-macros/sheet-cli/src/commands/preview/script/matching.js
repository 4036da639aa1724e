// What a query finds.

import { data } from "./data.js";
import { levels, mapLayers, mapObjects, worldTiles } from "./world.js";

const IMAGE_EXTENSION = /\.(png|bmp|gif|jpe?g|tga|webp|ase|aseprite|svg)$/;
/** The end of a Rust path, under whatever module and with whatever code around it. */
const RUST_PATH = /\b(sprite|clip|level|layer|object|class|entity)\s*::\s*([\p{L}\p{N}_]*)(\.objects\(\)\[\d+\])?/u;

/**
 * @typedef {object} Terms
 * @property {string[]} names A query that is one of these names it exactly.
 * @property {string} text A query finds it if this has all its words.
 * @property {string[]} paths In Rust.
 */
/** @typedef {{found: number[], exact: number[]}} Matches Those that are named exactly are first among the found. */

/** @param {string} text */
export const folded = (text) => text.normalize().toLowerCase();

/** @param {(string | undefined)[]} names @param {(string | undefined)[]} paths @param {string[]} words @returns {Terms} */
function termsOf(names, paths, words = []) {
  const [own, rust] = [names, paths].map((texts) => texts.flatMap((text) => (text ? [folded(text)] : [])));
  const all = [...own, ...rust.filter((path) => !path.endsWith("]")).map((path) => path.split("::")[1])];
  return { names: all, text: [...all, ...words.map(folded)].join("\n"), paths: rust };
}

/** @param {{properties: Record<string, unknown>}} [owner] */
const propertyNames = (owner) => Object.keys(owner?.properties ?? {});

/** A glyph is named by its code point, and is also found by its character. */
function spriteTerms() {
  const terms = data.sprites.map(({ name, ident }, index) => termsOf([name], [`Sprite::${ident}`], propertyNames(worldTiles[index])));
  for (const { sprite, char } of data.font?.glyphs ?? []) {
    if (sprite !== null) terms[sprite] = termsOf([data.sprites[sprite].name, char], []);
  }
  return terms;
}

function objectTerms() {
  return mapObjects.map(({ name, object, layer, level, rustPath, rustClass }) => {
    const terms = termsOf([name, object.class], [rustPath, rustClass?.path], [layer.name, levels[level].name, ...propertyNames(object)]);
    // Any short query is part of some iid, so only the whole of one counts.
    return { ...terms, names: [...terms.names, folded(object.name)] };
  });
}

function layerTerms() {
  return mapLayers.map(({ layer, rustPath }) => {
    const values = (layer.kind === "tiles" && layer.int_grid?.values) || [];
    return termsOf([layer.name, layer.class], [rustPath], [...layer.groups, ...values.map(({ name }) => name), ...propertyNames(layer)]);
  });
}

const catalogs = {
  levels: levels.map(({ name, map, rustPath }) => termsOf(data.world?.is_map ? [] : [name, map.class], [rustPath], propertyNames(map))),
  layers: layerTerms(),
  objects: objectTerms(),
  clips: data.clips.map(({ name, ident }) => termsOf([name], [`Clip::${ident}`])),
  sprites: spriteTerms(),
};

/** @param {string} query @param {Terms[]} terms @returns {Matches} */
function matches(query, terms) {
  /** @param {(one: Terms) => boolean} test */
  const where = (test) => [...terms.keys()].filter((index) => test(terms[index]));
  if (!query) return { found: [...terms.keys()], exact: [] };

  const [, type, variant, rest = ""] = RUST_PATH.exec(query) ?? [];
  if (type) {
    const wanted = `${type}::${variant}${rest}`;
    const exact = where(({ paths }) => paths.includes(wanted));
    return { found: exact.length > 0 ? exact : where(({ paths }) => !rest && paths.some((path) => path.startsWith(wanted))), exact };
  }

  // A sprite's name has lost its file's extension, and may have lost its folders.
  const stem = query.replace(IMAGE_EXTENSION, "") || query;
  const words = stem.split(/\s+/);
  const exact = where(({ names }) => names.includes(query) || names.includes(stem));
  const near = where(({ text }) => words.every((word) => text.includes(word)));
  const fileName = query.replace(/^.*[/\\]/, "");
  if (near.length === 0 && stem !== query && fileName !== query) return matches(fileName, terms);
  return { found: [...new Set([...exact, ...near])], exact };
}

/** @param {string} query It is folded. */
export function allMatches(query) {
  // The name of a picture's file is not that of anything on a map.
  const onMap = (/** @type {Terms[]} */ terms) => matches(query, IMAGE_EXTENSION.test(query) ? [] : terms);
  return {
    levels: onMap(catalogs.levels),
    layers: onMap(catalogs.layers),
    objects: onMap(catalogs.objects),
    clips: matches(query, catalogs.clips),
    sprites: matches(query, catalogs.sprites),
  };
}

/** The kind that has an exact match, or else any. @template {Matches} Kind @param {Kind[]} kinds */
export const bestOf = (kinds) => kinds.find(({ exact }) => exact.length > 0) ?? kinds.find(({ found }) => found.length > 0);
