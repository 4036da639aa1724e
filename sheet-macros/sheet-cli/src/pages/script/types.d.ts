// What the Rust files in `pages` write. Most of it has the shape of `sheet dump`.

export type Pair = [number, number];
export type Rect = [x: number, y: number, width: number, height: number];
export type Rgba = [number, number, number, number];

/** A module's pictures, and what is cut from them. */
export interface ArtData {
  images: (string | null)[];
  /** With `places`, the images are strips of sprites. Without, they are the pages. */
  screen: { images: (string | null)[]; places: [strip: number, left: number][] | null } | null;
  sprites: Sprite[];
  clips: Clip[];
  slices: { name: string; keys: SliceKey[] }[];
}

export interface Place {
  page: number;
  rect: Rect;
}

export interface Sprite extends Place {
  name: string;
  ident: string;
  offset: Pair;
  size: Pair;
  rotation: "none" | "cw" | "ccw" | "half";
  flip: [boolean, boolean];
  pivot: Pair | null;
  nine_slice: Rect | null;
}

export interface Clip {
  name: string;
  ident: string;
  frames: number[];
  durations_ms: (number | null)[];
  direction: string;
  repeat: number;
  fps: number | null;
}

export interface SliceKey {
  first: number;
  count: number;
  bounds: Rect;
  pivot: Pair | null;
}

export interface Stagger {
  axis: "x" | "y";
  index: "odd" | "even";
  side_length: number;
}

interface Classed {
  class: string;
  properties: Record<string, unknown>;
}

export interface TileMap extends Classed {
  orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal";
  stagger: Stagger | null;
  render_order: string | null;
  cell_size: Pair;
  area: Rect;
  /** In pixels, where that is not the grid's. */
  size: Pair | null;
  declared_rows: number;
  background: Rgba | null;
  layers: Layer[];
  layer_groups: LayerGroup[];
  tilesets: (Classed & { name: string; sprites: number[] })[];
  tiles: (Classed & { offset: Pair; keeps_aspect: boolean; clip: number | null })[];
}

export interface LayerGroup extends Classed {
  name: string;
  layers: number[];
}

interface AnyLayer extends Classed {
  name: string;
  groups: string[];
  visible: boolean;
  opacity: number;
  blend_mode: string;
  tint: Rgba | null;
  parallax: Pair;
  offset: Pair;
}

export interface TileLayer extends AnyLayer {
  kind: "tiles";
  area: Rect;
  cells: number[];
  /** Where that is not the map's. */
  cell_size?: Pair;
  /** Tiles that lie on others, are off the grid or are faded. Their positions are in pixels. */
  loose?: { position: Pair; cell: number; opacity: number }[];
  /** An IntGrid has both. Its numbers go row by row from the top left, and 0 is none. */
  numbers?: number[];
  int_grid?: IntGrid;
}

export interface IntGrid {
  columns: number;
  values: { number: number; name: string; color: [number, number, number] | null }[];
  /** Whether its colours are painted. */
  visible: boolean;
}

export type ImageLayer = AnyLayer & { kind: "image"; sprite: number | null; repeat: [boolean, boolean] };
export type ObjectLayer = AnyLayer & { kind: "objects"; objects: MapObject[] };
export type Layer = TileLayer | ImageLayer | ObjectLayer;

export interface MapObject {
  id: number;
  name: string;
  class: string;
  position: Pair;
  size: Pair;
  rotation: number;
  /** In a layer, a greater one is drawn later. */
  depth: number;
  visible: boolean;
  opacity: number;
  properties: Record<string, unknown>;
  shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
  points?: Pair[];
  text?: string;
  cell?: number;
}

export interface Glyph {
  sprite: number | null;
  offset: Pair;
  advance: number;
}

export interface Font {
  line_height: number;
  fallback: Glyph | null;
  glyphs: (Glyph & { char: string })[];
  kerning: { first: string; second: string; amount: number }[];
}

/** One file of `chars_from`. Its texts lack their placeholders. */
export interface Translation {
  file: string;
  texts: string[];
}
