//! Giving cells and objects their sprites, once the atlas is known.

use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::{Cell, Content, Layer, Shape};
use sheet_model::wording::Quoted;

use super::header::Header;
use super::reading::Reading;
use super::sprites::Sprites;
use super::tilesets::{Set, Tilesets};

/// What a tile that is placed has become.
struct Placed {
    sprite: usize,
    size: (u32, u32),
    /// Tiled would scale it to fill a cell.
    is_scaled: bool,
}

pub fn place(
    layers: &mut [Layer],
    tilesets: &Tilesets,
    sprites: &Sprites,
    header: &Header,
    reading: &Reading<'_>,
) {
    let mut placed = Vec::new();
    // Position 0 is for empty cells.
    let mut bare_cells = vec![Cell::EMPTY.0];
    for (tile, &sprite) in tilesets.placed.iter().zip(&sprites.of_placed) {
        let size = reading.reader.atlas.sprites[sprite].cut.size;
        let is_scaled = match &tilesets.sets[tile.set] {
            Set::Read { details, .. } => details.is_scaled_to_grid && size != header.cell_size,
            Set::Missing(_) => false,
        };
        placed.push(Placed { sprite, size, is_scaled });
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
            }
        }
    }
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
