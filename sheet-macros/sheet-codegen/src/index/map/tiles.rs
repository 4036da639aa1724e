//! What a map says of each sprite, other than its properties.

use sheet_model::atlas::{Atlas, Clip, Timing};
use sheet_model::map::{Tile, World};

use super::column::{Column, Texts, folded};
use super::figures::{Figures, Space};
use crate::columns::put_numbers;
use crate::index::context::Context;

/// How a sprite shows in any cell. One that never does needs no place.
#[derive(Clone, Copy, Default)]
pub struct Shown {
    pub with_axes_kept: bool,
    pub with_axes_swapped: bool,
}

/// The runtime's `Shifts`.
#[derive(Default)]
pub struct Shifts {
    pub across: Column,
    pub down: Column,
    pub down_if_swapped: Column,
}

impl Shifts {
    pub fn make(world: &World, atlas: &Atlas, shown: &[Shown]) -> Self {
        let mut shifts = Self::default();
        for (index, sprite) in atlas.sprites.iter().enumerate() {
            shifts.add(index, sprite.cut.size, shown[index], world);
        }
        shifts
    }

    fn add(&mut self, index: usize, size: (u32, u32), shown: Shown, world: &World) {
        let (across, down) = shift_of(&world.tiles[index], size.1, world);
        let (_, down_if_swapped) = shift_of(&world.tiles[index], size.0, world);
        if shown.with_axes_kept || shown.with_axes_swapped {
            self.across.set_unless_zero(index, folded(across as i32));
        }
        if shown.with_axes_kept {
            self.down.set_unless_zero(index, folded(down as i32));
        }
        if shown.with_axes_swapped {
            self.down_if_swapped.set_unless_zero(index, folded(down_if_swapped as i32));
        }
    }
}

#[derive(Default)]
pub struct Tiles {
    pub classes: Texts,
    pub clips: Column,
    /// These two are the runtime's `Animations`.
    pub animation_starts: Column,
    pub animations: Vec<u8>,
    pub shifts: Shifts,
    pub shapes: Figures,
    pub first_shapes: Column,
    pub shape_counts: Column,
}

impl Tiles {
    pub fn make(world: &World, shown: &[Shown], context: Context<'_>) -> Self {
        let atlas = &context.sheet.atlas;
        let mut tiles = Self { shifts: Shifts::make(world, atlas, shown), ..Self::default() };
        let mut shapes = 0;
        for (index, tile) in world.tiles.iter().enumerate() {
            tiles.classes.set_unless_empty(index, &tile.class);
            if let Some(clip) = tile.animation {
                tiles.clips.set(index, clip as u32);
                tiles.add_animation(index, &atlas.clips[clip], context.fps);
            }
            if !tile.shapes.is_empty() {
                tiles.first_shapes.set_unless_zero(index, shapes as u32);
                tiles.shape_counts.set(index, tile.shapes.len() as u32);
            }
            for shape in &tile.shapes {
                tiles.shapes.names.set_unless_empty(shapes, &shape.name);
                tiles.shapes.add(shapes, shape, Space::OF_A_TILE);
                shapes += 1;
            }
        }
        tiles
    }

    /// A tile's animation goes forward, and loops unless a step of no duration halts it.
    fn add_animation(&mut self, index: usize, clip: &Clip, fps: u32) {
        let Timing { ticks, shown, repeat } = Timing::of(clip, fps);
        let mut ends_ms = Vec::new();
        let mut end = 0;
        for step in &ticks[..shown] {
            end += step / u64::from(fps);
            ends_ms.push(end);
        }
        // A cycle that is longer than the clock can count never comes round.
        let cycle_ms = if repeat == 0 { u32::try_from(end).unwrap_or(0) } else { 0 };
        self.animation_starts.set(index, self.animations.len() as u32);
        put_numbers(&mut self.animations, &[cycle_ms], 4);
        for (position, end) in ends_ms.into_iter().enumerate() {
            let is_last = position + 1 == shown;
            let last_ms = if is_last { u64::MAX } else { end.saturating_sub(1) };
            put_numbers(&mut self.animations, &[u32::try_from(last_ms).unwrap_or(u32::MAX)], 4);
            put_numbers(&mut self.animations, &[clip.steps[position].sprite as u32], 2);
        }
    }

    pub fn drawing_bytes(&self) -> usize {
        let Shifts { across, down, down_if_swapped } = &self.shifts;
        let columns = [&self.animation_starts, across, down, down_if_swapped];
        self.animations.len() + columns.map(Column::stored_len).iter().sum::<usize>()
    }
}

/// From a cell's top left to that of a tile which is drawn `height` high. Their bottoms line up.
///
/// It is for a cell of the first level. A layer with other cells makes up the difference.
pub fn shift_of(tile: &Tile, height: u32, world: &World) -> (i64, i64) {
    let above = i64::from(world.levels[0].layout.cell_size.1) - i64::from(height);
    (tile.offset.0.into(), i64::from(tile.offset.1) + above)
}
