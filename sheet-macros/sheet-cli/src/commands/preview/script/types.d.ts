// What `data.rs` writes.

import type { ArtData, Font, Pair, Place, Rgba, TileMap, Translation } from "../../../pages/script/types.js";

export type * from "../../../pages/script/types.js";

export interface Data extends ArtData {
  title: string;
  module: string;
  is_font: boolean;
  /** Some entries could not be read, and are blank. */
  is_flawed: boolean;
  fps: number;
  errors: number;
  warnings: number;
  faults: Fault[];
  pages: { image: string | null; size: Pair | null }[];
  bytes: Bytes | null;
  world: World | null;
  /** Null where a fault keeps the code from being generated. */
  names: Names | null;
  font: Font | null;
  translations: Translation[];
}

export interface World extends Pick<TileMap, "tiles" | "tilesets"> {
  /** A map by itself, whose one level has no name. */
  is_map: boolean;
  /** LDtk's entities have no names but their `iid`s. */
  names_are_iids: boolean;
  /** The level at which the page opens. */
  first: number | null;
  /** For each layer, level after level, the position of its variant of `Layer`. */
  layer_names: number[];
  levels: Level[];
}

export interface Level {
  name: string;
  /** What a door names it by. */
  path: string;
  world: string;
  corner: Pair;
  depth: number;
  neighbors: { level: string; side: string }[];
  /** Its cells and numbers are packed until `world.js` has it, and all its `properties` are `Properties`. */
  map: Omit<TileMap, "tiles" | "tilesets">;
}

export interface Properties {
  [name: string]: TypedValue;
}

export type TypedValue =
  | null
  | boolean
  | number
  | string
  | { choice: string }
  | { file: string }
  | { color: Rgba }
  | { id: number; level?: number }
  | { point: Pair }
  | { sprite: number }
  | { members: Properties }
  | { items: TypedValue[] };

/** Variants and paths in the generated module. */
export interface Names {
  levels: string[];
  layers: string[];
  objects: string[];
  classes: { name: string; path: string; fields: Field[] }[];
  structs: Record<string, Field[]>;
  int_grids: { name: string; numbers: number[]; paths: string[] }[];
}

export interface Field {
  name: string;
  ident: string;
  type: string;
}

export interface Fault {
  level: "error" | "warning";
  lint: string | null;
  message: string;
  place: string | null;
  excerpt: [before: string, marked: string, after: string] | null;
  label: string | null;
  notes: string[];
  help: string | null;
  mark: Place | null;
}

export interface Bytes {
  total: number;
  most: number | null;
  parts: [name: string, bytes: number][];
  format: string | null;
  sprites: [bytes: number, isShared: boolean][] | null;
}
