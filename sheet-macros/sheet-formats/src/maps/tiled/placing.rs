//! Giving cells and objects their sprites, once the atlas is known.

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::map::{Cell, Content, Layer, Object, Orientation, Property, Shape, Tile, Value};
use sheet_model::wording::Quoted;

use super::header::Header;
use super::properties;
use super::reading::Reading;
use super::sprites::Sprites;
use super::tilesets::{Set, Tilesets};

/// What a tile that is placed has become.
struct Placed {
    sprite: usize,
    size: (u32, u32),
    alignment: Option<(f64, f64)>,
    /// Tiled would scale it to fill a cell.
    is_scaled: bool,
}

pub fn place(
    layers: &mut [Layer],
    tilesets: &Tilesets,
    sprites: &Sprites,
    header: &Header,
    reading: &mut Reading<'_>,
) -> Result<(), Stop> {
    let mut placed = Vec::new();
    // Position 0 is for empty cells.
    let mut bare_cells = vec![Cell::EMPTY.0];
    for (tile, &sprite) in tilesets.placed.iter().zip(&sprites.of_placed) {
        let size = reading.reader.atlas.sprites[sprite].cut.size;
        let (alignment, is_scaled) = match &tilesets.sets[tile.set] {
            Set::Read { details, .. } => {
                (details.alignment, details.is_scaled_to_grid && size != header.cell_size)
            }
            Set::Missing(_) => (None, false),
        };
        placed.push(Placed { sprite, size, alignment, is_scaled });
        bare_cells.push(Cell::new(sprite, 0).0);
    }
    let any_is_scaled = placed.iter().any(|tile| tile.is_scaled);

    for layer in layers {
        if any_is_scaled {
            refuse_scaling(layer, &placed, reading);
        }
        if let Content::Tiles(cells) = &mut layer.content {
            renumber(&mut cells.cells, &bare_cells);
        } else if let Content::Objects(objects) = &mut layer.content {
            for object in objects {
                let Shape::Tile(cell) = object.shape else { continue };
                let Some(tile) = cell.sprite().map(|position| &placed[position]) else { continue };
                object.shape = Shape::Tile(Cell::new(tile.sprite, cell.0));
                inherit(object, &sprites.tiles[tile.sprite], reading)?;
                fit(object, tile, header);
            }
        }
    }
    Ok(())
}

fn renumber(cells: &mut [Cell], bare_cells: &[u32]) {
    let mut rest = cells;
    while let [Cell(cell), after @ ..] = rest {
        *cell = bare_cells[(*cell & !Cell::FLAGS) as usize] | (*cell & Cell::FLAGS);
        rest = after;
    }
}

/// Tiles are drawn at their own size, so a layer that Tiled scales would look wrong.
fn refuse_scaling(layer: &Layer, placed: &[Placed], reading: &Reading<'_>) {
    let Content::Tiles(cells) = &layer.content else { return };
    let mut tiles = cells.cells.iter().filter_map(|cell| Some(&placed[cell.sprite()?]));
    let Some(tile) = tiles.find(|tile| tile.is_scaled) else { return };
    let sprite = &reading.reader.atlas.sprites[tile.sprite];
    let (width, height) = tile.size;
    let diagnostic = Diagnostic::new(format!(
        "layer {} has tiles that are scaled to the grid, which can't be drawn",
        Quoted(&layer.name)
    ))
    .at(layer.span)
    .label(format!(
        "{} is {width} x {height}, and its `tilerendersize` is `grid`",
        Quoted(&sprite.name)
    ))
    .related("its image is at", sprite.origin.name)
    .help("scale the image itself, or set the tileset's Tile Render Size to Tile Size");
    reading.reader.report.error(diagnostic);
}

fn inherit(object: &mut Object, tile: &Tile, reading: &mut Reading<'_>) -> Result<(), Stop> {
    reading.inherited.spend(tile.class.len() as u64 + bytes_in(&tile.properties), object.span)?;
    if object.class.is_empty() {
        object.class.clone_from(&tile.class);
    }
    let own = std::mem::take(&mut object.properties);
    object.properties = properties::merged(tile.properties.clone(), own);
    Ok(())
}

fn bytes_in(properties: &[Property]) -> u64 {
    let mut bytes = 0;
    for Property { name, value, .. } in properties {
        bytes += (size_of::<Property>() + name.len()) as u64;
        if let Value::Text(text) | Value::File(text) = value {
            bytes += text.len() as u64;
        } else if let Value::Class(members) = value {
            bytes += bytes_in(members);
        }
    }
    bytes
}

/// Gives an object its tile's size if it has none, and moves its position to the usual point.
fn fit(object: &mut Object, tile: &Placed, header: &Header) {
    if object.size.0 == 0.0 {
        object.size.0 = tile.size.0.into();
    }
    if object.size.1 == 0.0 {
        object.size.1 = tile.size.1.into();
    }
    let Some(given) = tile.alignment else { return };
    let is_isometric = header.orientation == Orientation::Isometric;
    let usual = if is_isometric { (0.5, 1.0) } else { (0.0, 1.0) };
    let across = (usual.0 - given.0) * object.size.0;
    let down = (usual.1 - given.1) * object.size.1;
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let mut step = (across * cos - down * sin, across * sin + down * cos);
    if is_isometric {
        // There a position counts along the grid's slanted axes, in which a cell is its height long.
        let slant = step.0 * f64::from(header.cell_size.1) / f64::from(header.cell_size.0);
        step = (step.1 + slant, step.1 - slant);
    }
    // Hosts differ in the last digits of a sine, and the output must not.
    let rounded = |distance: f64| (distance * 1024.0).round() / 1024.0;
    object.position.0 += rounded(step.0);
    object.position.1 += rounded(step.1);
}
