// What `data.rs` writes.

import type { ArtData, Font, Pair, Place, TileMap, Translation } from "../../../pages/script/types.js";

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
  map: TileMap | null;
  font: Font | null;
  translations: Translation[];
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
