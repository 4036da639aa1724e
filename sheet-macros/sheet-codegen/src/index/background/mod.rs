//! Levels as the Game Boy Advance's backgrounds: one set of tiles of 8 x 8, and an entry for each place.

mod entries;
mod faults;
mod stamp;
mod tiles;

use sheet_model::diagnostic::Stop;
use sheet_model::encoding::Encoding;
use sheet_model::map::{Content, Layout, Scope, World};

use self::entries::Maker;
use self::tiles::SIDE;
use super::context::Context;
use crate::pixels::Pixels;

pub struct Background {
    pub scope: Scope,
    /// As video memory takes them. The first is blank.
    pub tiles: Vec<u8>,
    /// For each level, the entries across and down its layers.
    pub sizes: Vec<(u32, u32)>,
    /// The entries of each of the world's layers, little-endian. Only tile layers have any.
    pub layers: Vec<Vec<u8>>,
}

impl Background {
    /// Returns `None` unless the world's pixels are tiles.
    pub fn make(world: &World, context: Context<'_>) -> Result<Option<Self>, Stop> {
        let is_tiles = |pixels: &&Pixels| pixels.plan.encoding == Encoding::Tiles;
        let Some(pixels) = context.pixels.filter(is_tiles) else { return Ok(None) };
        let sizes: Vec<_> = world.levels.iter().map(|level| size_in_tiles(&level.layout)).collect();
        faults::check_grids(world, &sizes, context)?;

        let mut maker = Maker::new(world, pixels, context);
        let mut layers = Vec::new();
        for (level, layer) in world.layers() {
            layers.push(match &layer.content {
                Content::Tiles(cells) => {
                    maker.layer(&world.levels[level].layout, layer, cells, sizes[level])?
                }
                _ => Vec::new(),
            });
        }
        let tiles = maker.into_tiles();
        faults::check_count(world, tiles.count(), context)?;
        Ok(Some(Self { scope: world.scope, tiles: tiles.bytes(), sizes, layers }))
    }

    pub fn bytes(&self) -> u64 {
        let entries: usize = self.layers.iter().map(Vec::len).sum();
        (self.tiles.len() + entries) as u64
    }
}

fn size_in_tiles(layout: &Layout) -> (u32, u32) {
    let (width, height) = layout.size.unwrap_or((
        layout.area.columns.saturating_mul(layout.cell_size.0),
        layout.area.rows.saturating_mul(layout.cell_size.1),
    ));
    (width.div_ceil(SIDE as u32), height.div_ceil(SIDE as u32))
}
