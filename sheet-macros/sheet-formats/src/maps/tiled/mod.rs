//! Tiled's maps, as XML or JSON.
//!
//! The layers are read first, which tells which tiles are placed. Those become the atlas, and then
//! the cells and objects are given their sprites. Last, the project completes the properties. Each
//! of these steps takes all of a world's levels, so what they share is read once.

mod classes;
mod consistency;
mod data;
mod details;
mod grid;
mod groups;
mod header;
mod hexagonal;
mod isometric_shapes;
mod layers;
mod level;
mod objects;
mod owners;
mod placing;
mod project;
mod properties;
mod reading;
mod scalars;
mod sprites;
mod tile_objects;
mod tilesets;
mod values;

use std::rc::Rc;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::map::{Declarations, Level, Map, Scope, World};
use sheet_model::options::ReadOptions;
use sheet_model::source::Source;

use self::classes::Classes;
pub use self::header::undrawn_orientation;
use self::level::Levels;
use self::reading::Reading;
pub use self::values::whole;
use crate::atlases::{Reader, formats, name_images_from};
use crate::document::Document;
use crate::files::Files;
use crate::image::Finder;

/// Reads a map. All its faults are reported, and one that has any gives no map.
pub fn read(
    document: &Document<'_>,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Map, Stop> {
    read_with(Scope::Map, document.source, files, options, report, &|levels, reading| {
        levels.add(document, reading)
    })
}

/// Reads maps as the levels of one world, whose paths count from the file `home`.
///
/// The levels have no names or places yet.
pub fn read_levels(
    maps: &[Rc<Source>],
    home: &Source,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Map, Stop> {
    let cache = files.cache().clone();
    read_with(Scope::World, home, files, options, report, &|levels, reading| {
        for map in maps {
            // A fault that ends one level leaves the others worth reading.
            _ = levels.add(&Document::of_level(map, &cache), reading);
            reading.end_level()?;
        }
        Ok(())
    })
}

fn read_with(
    scope: Scope,
    home: &Source,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
    add_levels: &dyn Fn(&mut Levels, &mut Reading<'_>) -> Result<(), Stop>,
) -> Result<Map, Stop> {
    // A check of many files may have an `image` that is meant for its sheets.
    let options = &ReadOptions { image: None, ..options.clone() };
    let mut finder = Finder::new(formats::image_stems);
    let mut reading = Reading::new(Reader::new(&mut finder, files, options, report), scope);
    let (read, has_errors) = report.watch(|| {
        let mut levels = Levels::default();
        add_levels(&mut levels, &mut reading)?;
        Ok((levels.format.ok_or(Stop)?, join(levels, home, &mut reading)?))
    });
    let (format, world) = read?;
    let mut atlas = reading.reader.atlas;
    name_images_from(home, &mut atlas.pages, report);
    if has_errors { Err(Stop) } else { Ok(Map { format, atlas, world }) }
}

fn join(mut levels: Levels, home: &Source, reading: &mut Reading<'_>) -> Result<World, Stop> {
    let sprites = sprites::add(&mut levels, reading.scope, &mut reading.reader)?;
    placing::place(&mut levels.layouts, &levels.tilesets, &sprites, reading);
    let mut world = World {
        scope: reading.scope,
        levels: levels.layouts.into_iter().map(Level::of).collect(),
        tilesets: sprites.tilesets,
        tiles: sprites.tiles,
        declarations: Declarations::default(),
    };
    world.declarations = complete_properties(&mut world, &sprites.alignments, home, reading)?;
    Ok(world)
}

/// Gives everything the properties that it inherits, and returns what the project declares.
fn complete_properties(
    world: &mut World,
    alignments: &[Option<(f64, f64)>],
    home: &Source,
    reading: &mut Reading<'_>,
) -> Result<Declarations, Stop> {
    let report = reading.reader.report;
    let ids = consistency::ids_in(&world.levels);
    let maps: Vec<_> =
        world.levels.iter().map(|level| report.source(level.layout.span.source)).collect();
    let mut written = owners::all(world, &reading.reader.atlas.sprites);
    // A map that names no class or enum is the same in any project, but a world has a type for each.
    let needs_project = reading.scope == Scope::World
        || reading.reader.options.project.is_some()
        || classes::are_named(&written);
    let declarations = if needs_project {
        project::read(&maps, &mut reading.reader)?
    } else {
        Declarations::default()
    };
    let mut classes = Classes::new(&declarations, home, reading.scope, report);
    for owner in &mut written {
        classes.complete(owner, &mut reading.inherited)?;
    }
    // A class is weaker than a tile, and an object may take its class from its tile.
    tile_objects::complete(world, alignments, reading)?;
    let mut owners = owners::all(world, &reading.reader.atlas.sprites);
    for owner in &mut owners {
        classes.add_defaults(owner, &mut reading.inherited)?;
    }
    consistency::check(&mut owners, ids, &declarations, reading.scope, report);
    Ok(declarations)
}
