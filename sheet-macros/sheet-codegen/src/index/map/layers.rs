//! Each layer, as the runtime draws it.

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::map::{
    Area, BlendMode, Cell, Cells, Content, Layer, Layout, Lines, Orientation, Outline, World,
};
use sheet_model::wording::{Quoted, thousands};

use super::cells::{Packed, Packer};
use super::plies::{self, Ply};
use super::tiles::{Shown, Tiles, shift_of};
use crate::index::context::Context;

/// A parallax factor of 1, in the runtime's fixed point.
const PARALLAX_ONE: i32 = 1 << 24;

/// The runtime's `LayerTable`.
pub struct LayerTable {
    pub grid: Grid,
    pub holds: Holds,
    pub cells: Packed,
    pub covered: Vec<u8>,
    /// Each with its reach.
    pub plies: Vec<(Ply, PixelBox)>,
    pub is_visible: bool,
    pub opacity: u8,
    pub tint: Option<[u8; 3]>,
    pub blend_mode: BlendMode,
    pub offset: (i32, i32),
    pub parallax: (i32, i32),
}

/// The runtime's `GridTable`.
#[derive(Clone, Copy, PartialEq)]
pub struct Grid {
    pub orientation: Orientation,
    pub cell_size: (i32, i32),
    pub area: Area,
    pub parallax_origin: (i32, i32),
}

/// The runtime's `Stagger`.
pub struct Stagger {
    pub has_columns_for_lines: bool,
    pub shifts_first_line: bool,
    pub is_hexagonal: bool,
    pub half: i32,
    pub step: i32,
    pub tip: i32,
}

impl Grid {
    pub fn stagger(&self) -> Option<Stagger> {
        let Orientation::Staggered(stagger) = self.orientation else { return None };
        let cell_size = (self.cell_size.0 as u32, self.cell_size.1 as u32);
        let (along, over) = stagger.along_and_over(cell_size);
        let (_, step) = stagger.along_and_over(stagger.steps(cell_size));
        Some(Stagger {
            has_columns_for_lines: stagger.lines == Lines::Columns,
            shifts_first_line: stagger.shifts(stagger.along_and_over((self.area.x, self.area.y)).1),
            is_hexagonal: stagger.outline != Outline::Diamond,
            half: (along / 2) as i32,
            step: step as i32,
            // A side that is longer than its cell leaves gaps between the lines, and no tips.
            tip: over.saturating_sub(step) as i32,
        })
    }

    pub fn of_level(layout: &Layout) -> Self {
        Self {
            orientation: layout.orientation,
            cell_size: (layout.cell_size.0 as i32, layout.cell_size.1 as i32),
            area: layout.area,
            parallax_origin: parallax_origin(layout),
        }
    }

    fn of_layer(layer: &Layer, layout: &Layout) -> Self {
        let level = Self::of_level(layout);
        match &layer.content {
            &Content::Tiles(Cells { cell_size: Some((width, height)), area, .. }) => {
                Self { cell_size: (width as i32, height as i32), area, ..level }
            }
            _ => level,
        }
    }
}

/// The runtime's `Content`.
pub enum Holds {
    Tiles { reach: PixelBox },
    Image { place: PixelBox, repeats: (bool, bool) },
    Objects,
}

#[derive(Clone, Copy, Default)]
pub struct PixelBox {
    pub corner: (i32, i32),
    pub size: (u32, u32),
}

impl PixelBox {
    fn of_edges(edges: [i64; 4]) -> Self {
        let [left, top, right, bottom] = edges.map(|edge| edge as i32);
        Self { corner: (left, top), size: (right.abs_diff(left), bottom.abs_diff(top)) }
    }
}

impl LayerTable {
    /// Whether `draw_map` has anything to do for it.
    pub fn is_drawn(&self) -> bool {
        self.is_visible
            && self.opacity > 0
            && !(self.cells.bytes.is_empty() && self.plies.is_empty())
    }
}

/// Returns the layers, and how each sprite shows in their cells.
pub fn make(world: &World, context: Context<'_>) -> Result<(Vec<LayerTable>, Vec<Shown>), Stop> {
    let atlas = &context.sheet.atlas;
    let mut packer = Packer::new(atlas.sprites.len());
    let mut shown = vec![Shown::default(); atlas.sprites.len()];
    let mut tables = Vec::new();
    let mut room = limits::PLY_CELLS;
    for (level, layer) in world.layers() {
        let layout = &world.levels[level].layout;
        let grid = Grid::of_layer(layer, layout);
        let mut plies = Vec::new();
        let (holds, cells) = match &layer.content {
            Content::Tiles(cells) => {
                for ply in
                    plies::make((layer, &cells.loose), grid.cell_size, world, &mut room, context)?
                {
                    let tiles = ply.looks.iter().map(|look| (look.cell, look.nudge));
                    let reach =
                        near_box(reach_of(tiles, world, atlas, &mut shown), layer, context)?;
                    plies.push((ply, reach));
                }
                let cells = packer.pack(cells);
                let edges = reach_of(
                    cells.distinct.iter().map(|cell| (*cell, (0, 0))),
                    world,
                    atlas,
                    &mut shown,
                );
                (Holds::Tiles { reach: near_box(edges, layer, context)? }, cells)
            }
            Content::Image { sprite, repeats } => {
                let size = sprite.map_or((0, 0), |sprite| atlas.sprites[sprite].cut.size);
                let (left, top) = layout.origin();
                let place = PixelBox { corner: (left as i32, top as i32), size };
                let cell = sprite.map_or(Cell::EMPTY, |sprite| Cell::new(sprite, 0));
                let area = Area { x: 0, y: 0, columns: 1, rows: 1 };
                let cells = packer.pack(&Cells { area, cells: vec![cell], ..Cells::default() });
                (Holds::Image { place, repeats: *repeats }, cells)
            }
            Content::Objects(_) => (Holds::Objects, Packed::default()),
        };
        let [red, green, blue, alpha] = layer.tint.unwrap_or([u8::MAX; 4]);
        let fixed = |factor: f64| round(factor * f64::from(PARALLAX_ONE)) as i32;
        tables.push(LayerTable {
            grid,
            holds,
            cells,
            covered: Vec::new(),
            plies,
            is_visible: layer.is_visible,
            opacity: round(layer.opacity * f64::from(alpha)) as u8,
            tint: Some([red, green, blue]).filter(|tint| *tint != [u8::MAX; 3]),
            blend_mode: layer.blend_mode,
            offset: (round(layer.offset.0) as i32, round(layer.offset.1) as i32),
            parallax: (fixed(layer.parallax.0), fixed(layer.parallax.1)),
        });
    }
    Ok((tables, shown))
}

/// The pixel of the map's picture that is in the middle of the view when all layers line up.
///
/// Tiled's manual puts that at the map's parallax origin. Its editor, which is what the artist sees,
/// adds the origin to the view's centre, and so puts it as far the other way.
fn parallax_origin(layout: &Layout) -> (i32, i32) {
    let (x, y) = layout.origin();
    let (across, down) = layout.parallax_origin;
    (round(x as f64 - across) as i32, round(y as f64 - down) as i32)
}

/// The left, top, right and bottom of all that some cells can show, from a cell's top left. Each
/// comes with its nudge. It marks those sprites in `shown`.
fn reach_of(
    cells: impl Iterator<Item = (Cell, (i16, i16))>,
    world: &World,
    atlas: &Atlas,
    shown: &mut [Shown],
) -> [i64; 4] {
    let mut edges: Option<[i64; 4]> = None;
    for (cell, nudge) in cells {
        let Some(placed) = cell.sprite() else { continue };
        let is_swapped = cell.has(Cell::SWAP_AXES);
        for sprite in sprites_shown(placed, world, atlas) {
            shown[sprite].with_axes_kept |= !is_swapped;
            shown[sprite].with_axes_swapped |= is_swapped;
            let (width, height) = atlas.sprites[sprite].cut.size;
            let (width, height) = if is_swapped { (height, width) } else { (width, height) };
            let (x, y) = shift_of(&world.tiles[sprite], height, world);
            let (x, y) = (x + i64::from(nudge.0), y + i64::from(nudge.1));
            let own = [x, y, x + i64::from(width), y + i64::from(height)];
            let [left, top, right, bottom] = edges.unwrap_or(own);
            edges = Some([left.min(x), top.min(y), right.max(own[2]), bottom.max(own[3])]);
        }
    }
    edges.unwrap_or_default()
}

/// Each sprite that ever shows where one is placed.
pub fn sprites_shown(placed: usize, world: &World, atlas: &Atlas) -> Vec<usize> {
    match world.tiles[placed].animation {
        Some(clip) => atlas.clips[clip].steps.iter().map(|step| step.sprite).collect(),
        None => vec![placed],
    }
}

/// How every tile shows in a cell that a game has changed, and all that those can reach.
pub fn of_changed_cells(world: &World, atlas: &Atlas) -> (Vec<Shown>, PixelBox) {
    let mut shown = vec![Shown::default(); atlas.sprites.len()];
    let all = (0..atlas.sprites.len()).map(|sprite| (Cell::new(sprite, 0), (0, 0)));
    let limit = i64::from(limits::DRAWN_REACH);
    let edges = reach_of(all, world, atlas, &mut shown).map(|edge| edge.clamp(-limit, limit));
    (shown, PixelBox::of_edges(edges))
}

fn near_box(edges: [i64; 4], layer: &Layer, context: Context<'_>) -> Result<PixelBox, Stop> {
    if edges.iter().any(|edge| edge.abs() > limits::DRAWN_REACH.into()) {
        let message = format!(
            "a tile of the layer {} is drawn over {} pixels from its cell",
            Quoted(&layer.name),
            thousands(limits::DRAWN_REACH)
        );
        let help = "give its tileset a smaller drawing offset";
        return Err(context.report.fatal(Diagnostic::new(message).at(layer.span).help(help)));
    }
    Ok(PixelBox::of_edges(edges))
}

/// A canvas of indices has no colours to multiply.
pub fn can_tint(context: Context<'_>) -> bool {
    !context.pixels.is_some_and(|pixels| pixels.plan.color.holds_indices())
}

/// The runtime's `Uses`.
#[derive(Default)]
pub struct Uses {
    pub animation: bool,
    pub flips: bool,
    pub swapped_axes: bool,
    pub opacity: bool,
    pub tint: bool,
    pub parallax: bool,
    pub images: bool,
    pub loose_tiles: bool,
    pub wide_cells: bool,
    pub covered_cells: bool,
}

impl Uses {
    pub fn of(layers: &[LayerTable], tiles: &Tiles, context: Context<'_>) -> Self {
        let mut uses = Self { animation: !tiles.animations.is_empty(), ..Self::default() };
        for layer in layers {
            // A layer of objects has no cells, and `map_position` still gives its parallax.
            uses.parallax |= layer.parallax != (PARALLAX_ONE, PARALLAX_ONE);
            // A game may put a tile in a layer that has none.
            if layer.cells.bytes.is_empty() && !matches!(layer.holds, Holds::Tiles { .. }) {
                continue;
            }
            uses.wide_cells |= layer.cells.width > 1;
            uses.covered_cells |= !layer.covered.is_empty();
            uses.loose_tiles |= !layer.plies.is_empty();
            let loose = layer.plies.iter().flat_map(|(ply, _)| &ply.cells.distinct);
            for cell in layer.cells.distinct.iter().chain(loose) {
                uses.swapped_axes |= cell.has(Cell::SWAP_AXES);
                uses.flips |= cell.has(Cell::FLAGS) && !cell.has(Cell::SWAP_AXES);
            }
            uses.opacity |= layer.opacity != u8::MAX;
            uses.tint |= can_tint(context) && layer.tint.is_some();
            uses.images |= matches!(layer.holds, Holds::Image { .. });
        }
        uses
    }
}
