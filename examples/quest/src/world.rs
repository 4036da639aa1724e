//! The levels, and what the types of their Tiled project mean in this game.

use sheet_runtime::{Rect, include_world};

pub use self::quest::{Beast, Door, Enemy, Entity, Heading, Layer, Level, Live as Levels, Object};

include_world!("assets/quest.world", pixels = rgb565_be, encoding = smallest, live);

impl Heading {
    /// Returns a rect that is some pixels further this way.
    pub fn moved(self, rect: Rect, pixels: i32) -> Rect {
        match self {
            Self::Up => rect.translate(0, -pixels),
            Self::Down => rect.translate(0, pixels),
            Self::Left => rect.translate(-pixels, 0),
            Self::Right => rect.translate(pixels, 0),
        }
    }
}

impl Enemy {
    /// Returns the ground that it covers, as it goes to and fro from `home`.
    pub fn ground(self, home: Rect, frame: u32) -> Rect {
        let range = self.range.max(1);
        let gone = frame.wrapping_mul(self.speed.unsigned_abs()) % (2 * range.unsigned_abs());
        self.heading.moved(home, range - (range - gone as i32).abs())
    }
}

/// Returns the level's door to another, and where it is.
pub fn door_between(levels: &Levels, level: Level, other: Level) -> Option<(Door, Rect)> {
    level.objects().iter().find_map(|object| match object.entity() {
        Some(Entity::Door(door)) if door.leads_to == Some(other) => {
            Some((door, levels.object(*object).bounds()))
        }
        _ => None,
    })
}

pub fn is_free(levels: &Levels, level: Level, feet: Rect) -> bool {
    let map = levels.level(level);
    let (width, height) = map.size_in_pixels();
    let layers = [Layer::Ground, Layer::Scenery].into_iter().filter_map(|name| map.layer(name));
    let mut touched = layers.flat_map(|layer| layer.cells_in(feet));
    Rect::new(0, 0, width, height).contains_rect(feet)
        && !touched.any(|(_, cell)| cell.sprite().properties().solid)
}
