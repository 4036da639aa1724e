//! Giving cells and objects their sprites, once the atlas is known.

use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::{Cell, Content, Layer, Layout, Shape};
use sheet_model::wording::Quoted;

use super::reading::Reading;
use super::sprites::Sprites;
use super::tilesets::{Set, Tilesets};

/// What a tile that is placed has become.
struct Placed {
    sprite: usize,
    size: (u32, u32),
    /// Tiled would scale it to fill a cell of another size.
    is_scaled: bool,
}

pub fn place(
    layouts: &mut [Layout],
    tilesets: &Tilesets,
    sprites: &Sprites,
    reading: &Reading<'_>,
) {
    let mut placed = Vec::new();
    // Position 0 is for empty cells.
    let mut bare_cells = vec![Cell::EMPTY.0];
    for (tile, &sprite) in tilesets.placed.iter().zip(&sprites.of_placed) {
        let size = reading.reader.atlas.sprites[sprite].cut.size;
        let is_scaled = match &tilesets.sets[tile.set] {
            Set::Read { details, .. } => details.is_scaled_to_grid,
            Set::Missing(_) | Set::Broken(_) => false,
        };
        placed.push(Placed { sprite, size, is_scaled });
        bare_cells.push(Cell::new(sprite, 0).0);
    }
    let any_is_scaled = placed.iter().any(|tile| tile.is_scaled);

    for layout in layouts {
        for layer in &mut layout.layers {
            if any_is_scaled {
                refuse_scaling(layer, layout.cell_size, &placed, reading);
            }
            give_sprites(&mut layer.content, &bare_cells);
        }
    }
}

fn give_sprites(content: &mut Content, bare_cells: &[u32]) {
    if let Content::Tiles(cells) = content {
        renumber(&mut cells.cells, bare_cells);
    } else if let Content::Objects(objects) = content {
        for object in objects {
            if let Shape::Tile(cell) = &mut object.shape {
                renumber(std::slice::from_mut(cell), bare_cells);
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
fn refuse_scaling(layer: &Layer, cell_size: (u32, u32), placed: &[Placed], reading: &Reading<'_>) {
    let Content::Tiles(cells) = &layer.content else { return };
    let mut tiles = cells.cells.iter().filter_map(|cell| Some(&placed[cell.sprite()?]));
    let Some(tile) = tiles.find(|tile| tile.is_scaled && tile.size != cell_size) else { return };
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
