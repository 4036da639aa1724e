// What the Rust files beside this folder write.

import type { ArtData, Font, Pair, TileMap } from "../../../../pages/script/types.js";

export type * from "../../../../pages/script/types.js";

/** Of the old version and the new. One that lacks the thing has null. */
export type Both<T> = [T | null, T | null];

export interface Data {
  summary: string;
  bytes: string | null;
  notes: string[];
  cards: Card[];
  /** The translations that the two versions set otherwise. */
  texts: { file: string; text: string }[];
  sides: [Side, Side];
}

/** One version. It has only the sprites and the glyphs that some card shows. */
export interface Side extends ArtData {
  title: string;
  font: (Font & { base: number }) | null;
  world: { levels: Level[]; tiles: TileMap["tiles"] } | null;
}

export interface Level {
  /** A map by itself has none. */
  name: string;
  world: string;
  depth: number;
  corner: Pair;
  size: Pair;
  /** Null unless it is drawn. */
  map: Omit<TileMap, "tiles" | "tilesets"> | null;
}

/** The changes of one level, or of one sprite and its tile or glyph, or else one change. */
export interface Card {
  level: Both<number> | null;
  changes: Change[];
}

export interface Change {
  item: string;
  hows: string[];
  name: string;
  old_name: string | null;
  /** Its position among its kind. An object's counts through all of its level's layers. */
  pair: Both<number>;
  details: string[];
  breaks: string | null;
  facts: Fact[];
  /** The column and the row of each cell of a layer that differs, and what the first of those hold. */
  cells: Pair[];
  cell_facts: Fact[];
  /** What it draws, in a font. */
  character: string | null;
  /** Texts that show it. A kerning pair has its amounts. */
  samples: Sample[];
}

export interface Sample {
  text: string;
  amounts: Pair | null;
}

export interface Fact {
  name: string;
  /** A door has the position of its level. */
  values: Both<{ text: string; level: number | null }>;
}
