//! What a background can't show.

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::area;
use sheet_model::map::{Content, Layer, Orientation, Scope, World};
use sheet_model::options::Opt;
use sheet_model::wording::{Quoted, thousands};

use super::tiles::MOST_TILES;
use crate::index::context::Context;

/// Of all layers together. They fill the largest cartridge.
const MOST_ENTRIES: u64 = 16 << 20;

/// `sizes` has each level's, in entries.
pub fn check_grids(world: &World, sizes: &[(u32, u32)], context: Context<'_>) -> Result<(), Stop> {
    let mut entries = 0u64;
    for (level, layer) in world.layers() {
        let Content::Tiles(cells) = &layer.content else { continue };
        let layout = &world.levels[level].layout;
        let (width, height) = cells.cell_size.unwrap_or(layout.cell_size);
        entries = entries.saturating_add(area(sizes[level]));
        let (message, way_out) = if !matches!(layout.orientation, Orientation::Orthogonal(_)) {
            ("a background's grid must be orthogonal".into(), "make the map orthogonal".into())
        } else if width % 8 != 0 || height % 8 != 0 {
            let message = format!("cells of {width} x {height} can't be made of tiles of 8 x 8");
            (message, "make their sides multiples of 8".into())
        } else if entries > MOST_ENTRIES {
            let (whole, limit) = (noun(world), thousands(MOST_ENTRIES));
            let message = format!("this {whole}'s entries are past the limit of {limit}");
            (message, format!("split the {whole}"))
        } else {
            continue;
        };
        let span = if cells.cell_size.is_some() { layer.span } else { layout.span };
        return Err(refuse(Diagnostic::new(message).at(span), &way_out, context));
    }
    Ok(())
}

pub fn check_count(world: &World, tiles: usize, context: Context<'_>) -> Result<(), Stop> {
    if tiles <= MOST_TILES {
        return Ok(());
    }
    let message = format!(
        "this {} has {} different tiles of 8 x 8, and a background holds 1,024",
        noun(world),
        thousands(tiles)
    );
    let diagnostic = Diagnostic::new(message);
    Err(match world.scope {
        Scope::Map => {
            refuse(diagnostic.at(world.levels[0].layout.span), "use fewer tiles", context)
        }
        Scope::World => {
            refuse(diagnostic, "use fewer tiles, or make a world of each set of levels", context)
        }
    })
}

pub fn misfit(sprite: usize, context: Context<'_>) -> Stop {
    let diagnostic = context.sheet.atlas.sprites[sprite]
        .diagnostic("does not fill exactly one cell, as a background's tiles must");
    let way_out = "give its tileset the map's tile size and no offset, or make it an object";
    refuse(diagnostic, way_out, context)
}

pub fn faded(layer: &Layer, (x, y): (i32, i32), context: Context<'_>) -> Stop {
    let message = format!(
        "the tile at pixel ({x}, {y}) of layer {} is faded, and a background's can't be",
        Quoted(&layer.name)
    );
    refuse(Diagnostic::new(message).at(layer.span), "make it opaque", context)
}

pub fn in_no_bank(layer: &Layer, (x, y): (usize, usize), context: Context<'_>) -> Stop {
    let message = format!(
        "tiles overlap at pixel ({x}, {y}) of layer {}, and no one bank has all their colours",
        Quoted(&layer.name)
    );
    let indexed8 = Opt::Pixels.spell(context.report.caller(), "indexed8");
    let way_out = format!("use {indexed8}, or put them on different layers");
    refuse(Diagnostic::new(message).at(layer.span), &way_out, context)
}

fn noun(world: &World) -> &'static str {
    match world.scope {
        Scope::Map => "map",
        Scope::World => "world",
    }
}

fn refuse(diagnostic: Diagnostic, way_out: &str, context: Context<'_>) -> Stop {
    let other = Opt::Encoding.spell(context.report.caller(), "fastest");
    let help = format!("{way_out}; or draw it on a canvas, with {other}");
    context.report.fatal(diagnostic.help(help).blame(Opt::Encoding))
}
