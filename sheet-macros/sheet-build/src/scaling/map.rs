//! A map's cells, offsets and objects, scaled with its tiles. Properties have no unit, and stay.

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::map::{Content, Layer, Layout, Object, Orientation, Outline, Shape, World};
use sheet_model::source::Span;

use super::exact::{Exact, Measure};

pub fn scale(world: &mut World, atlas: &Atlas, exact: Exact<'_>) -> Result<(), Stop> {
    for level in &mut world.levels {
        scale_grid(&mut level.layout, exact)?;
        let place = position("a level's place", level.layout.span);
        level.place.corner = exact.point(level.place.corner, place)?;
        for layer in &mut level.layout.layers {
            scale_layer(layer, exact)?;
        }
    }
    for (tile, sprite) in world.tiles.iter_mut().zip(&atlas.sprites) {
        tile.offset = exact.point(tile.offset, side("a tile's offset", sprite.origin.name))?;
        for shape in &mut tile.shapes {
            scale_object(shape, exact)?;
        }
    }
    exact.check_sprites(atlas, limits::COORDINATE)
}

fn position(what: &str, span: Span) -> Measure<'_> {
    Measure { what, span, limit: limits::MAP_REACH }
}

fn side(what: &str, span: Span) -> Measure<'_> {
    Measure { what, span, limit: limits::COORDINATE }
}

fn scale_grid(layout: &mut Layout, exact: Exact<'_>) -> Result<(), Stop> {
    let span = layout.span;
    let reach = position("the map's size", span);
    let (width, height) = layout.size_in_pixels();
    let (x, y) = layout.origin();
    for pixels in [width, height, x, y] {
        exact.real(pixels as f64, reach)?;
    }
    let old = layout.cell_size;
    let new = exact.size(old, side("the cells", span))?;
    layout.cell_size = new;
    layout.size = layout.size.map(|size| exact.size(size, reach)).transpose()?;
    layout.parallax_origin =
        real_pair(layout.parallax_origin, position("the parallax origin", span), exact)?;

    let corners = side("the cells' corners", span);
    // These grids step by half cells, which are rounded where they are not whole.
    let has_whole_corners = match &mut layout.orientation {
        Orientation::Orthogonal(_) => true,
        Orientation::Isometric => (old.0 | old.1 | new.0 | new.1).is_multiple_of(2),
        Orientation::Staggered(stagger) => {
            if let Outline::Hexagon { side } = &mut stagger.outline {
                *side = exact.length(*side, corners)?;
            }
            stagger.cell_size(new) == new
        }
    };
    if has_whole_corners || old == new {
        return Ok(());
    }
    let sizes = format!("cells of {} x {} become {} x {}", old.0, old.1, new.0, new.1);
    Err(exact.refuse(corners, &format!("{sizes}, and this grid steps by half cells")))
}

fn scale_layer(layer: &mut Layer, exact: Exact<'_>) -> Result<(), Stop> {
    let span = layer.span;
    let offset = position("a layer's offset", span);
    layer.offset = (exact.whole(layer.offset.0, offset)?, exact.whole(layer.offset.1, offset)?);
    match &mut layer.content {
        Content::Tiles(cells) => {
            if let Some(size) = &mut cells.cell_size {
                *size = exact.size(*size, side("a layer's cells", span))?;
            }
            for tile in &mut cells.loose {
                tile.position = exact.point(tile.position, position("a tile's place", span))?;
            }
        }
        Content::Image { .. } => {}
        Content::Objects(objects) => {
            for object in objects {
                scale_object(object, exact)?;
            }
        }
    }
    Ok(())
}

/// Objects may lie between pixels in their editors too.
fn scale_object(object: &mut Object, exact: Exact<'_>) -> Result<(), Stop> {
    let reach = position("an object", object.span);
    let size = if object.tile().is_some() { side("a tile object", object.span) } else { reach };
    object.position = real_pair(object.position, reach, exact)?;
    object.size = real_pair(object.size, size, exact)?;
    if let Shape::Polygon(points) | Shape::Polyline(points) = &mut object.shape {
        for point in points {
            *point = real_pair(*point, reach, exact)?;
        }
    }
    Ok(())
}

fn real_pair(
    (x, y): (f64, f64),
    measure: Measure<'_>,
    exact: Exact<'_>,
) -> Result<(f64, f64), Stop> {
    Ok((exact.real(x, measure)?, exact.real(y, measure)?))
}
