//! What an object takes from its tile: a class, properties, a size, and the place where it shows.

use sheet_model::diagnostic::Stop;
use sheet_model::map::{Content, Level, Object, Orientation, Shape, Tile, World};

use super::properties;
use super::reading::Reading;

/// The objects must have been given their sprites, each of which has one of `alignments`.
pub fn complete(
    world: &mut World,
    alignments: &[Option<(f64, f64)>],
    reading: &mut Reading<'_>,
) -> Result<(), Stop> {
    for Level { layout, .. } in &mut world.levels {
        let grid = (layout.orientation, layout.cell_size);
        for layer in &mut layout.layers {
            let Content::Objects(objects) = &mut layer.content else { continue };
            for object in objects {
                let Shape::Tile(cell) = object.shape else { continue };
                let Some(sprite) = cell.sprite() else { continue };
                let tile = &world.tiles[sprite];
                inherit(object, tile, reading)?;
                let size = reading.reader.atlas.sprites[sprite].cut.size;
                fit(object, tile, size, alignments[sprite], grid);
            }
        }
    }
    Ok(())
}

fn inherit(object: &mut Object, tile: &Tile, reading: &mut Reading<'_>) -> Result<(), Stop> {
    let bytes = tile.class.len() as u64 + properties::bytes_in(&tile.properties);
    reading.inherited.spend(bytes, object.span)?;
    if object.class.is_empty() {
        object.class.clone_from(&tile.class);
    }
    let own = std::mem::take(&mut object.properties);
    object.properties = properties::merged(tile.properties.clone(), own);
    Ok(())
}

/// Gives an object its tile's size if it has none, and moves its position to the usual point of
/// where Tiled shows it.
fn fit(
    object: &mut Object,
    tile: &Tile,
    tile_size: (u32, u32),
    alignment: Option<(f64, f64)>,
    (orientation, cell_size): (Orientation, (u32, u32)),
) {
    let natural = (f64::from(tile_size.0.max(1)), f64::from(tile_size.1.max(1)));
    if object.size.0 == 0.0 {
        object.size.0 = natural.0;
    }
    if object.size.1 == 0.0 {
        object.size.1 = natural.1;
    }
    let mut scale = (object.size.0 / natural.0, object.size.1 / natural.1);
    if tile.keeps_aspect {
        let least = scale.0.min(scale.1);
        scale = (least, least);
    }

    let is_isometric = orientation == Orientation::Isometric;
    let usual = if is_isometric { (0.5, 1.0) } else { (0.0, 1.0) };
    let given = alignment.unwrap_or(usual);
    let across = (usual.0 - given.0) * object.size.0 + f64::from(tile.offset.0) * scale.0;
    let down = (usual.1 - given.1) * object.size.1 + f64::from(tile.offset.1) * scale.1;
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let mut step = (across * cos - down * sin, across * sin + down * cos);
    if is_isometric {
        // There a position counts along the grid's slanted axes, in which a cell is its height long.
        let slant = step.0 * f64::from(cell_size.1) / f64::from(cell_size.0);
        step = (step.1 + slant, step.1 - slant);
    }
    object.position.0 += rounded(step.0);
    object.position.1 += rounded(step.1);
}

/// Hosts differ in the last digits of a sine, and the output must not.
pub fn rounded(distance: f64) -> f64 {
    (distance * 1024.0).round() / 1024.0
}
