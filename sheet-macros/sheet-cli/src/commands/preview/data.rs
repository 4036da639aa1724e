//! All that the page shows, in the shape that `script/types.d.ts` declares.

use std::mem;

use serde_json::{Value, json};
use sheet_build::__private::{Outcome, Product, choose_level};
use sheet_codegen::index::Contents;
use sheet_model::diagnostic::Report;
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::map::World;

use super::{bytes, faults, names, world};
use crate::pages::{self, images};

/// Takes the outcome's product. A world opens at the level with this name, or else at its overview.
pub fn of(outcome: &mut Outcome, title: &str, level: Option<&str>) -> Value {
    let Outcome { options, product, report, files } = outcome;
    let mut data = json!({
        "title": title,
        "module": options.module_name(),
        "is_font": options.read.kind == Kind::Font,
        "is_flawed": matches!(product, Product::Flawed(_)),
        "fps": options.read.fps(),
        "errors": report.errors(),
        "warnings": report.warnings(),
        "faults": faults::all(report),
        "translations": pages::font::translations(options, files),
        "pages": [], "sprites": [], "clips": [], "slices": [], "images": [],
        "screen": null, "bytes": null, "world": null, "names": null, "font": null,
    });
    let (sheet, pages) = match mem::replace(product, Product::Nothing) {
        Product::Flawed(sheet) => (*sheet, None),
        product => {
            let Some((parts, pages)) = product.into_parts() else { return data };
            data["bytes"] = bytes::counted(&parts, &options.store);
            if let Ok(Contents::Map(map)) = &parts.contents {
                data["names"] = names::of(map, &parts.sheet.variants);
            }
            match parts.contents.map_or_else(|index| *index, Contents::into_index) {
                Index::Sheet => {}
                Index::Map(world) => {
                    let first = level.and_then(|name| position_of(name, &world, report));
                    data["world"] = world::of(&world, &parts.sheet.formats, first);
                }
                Index::Font(face) => data["font"] = pages::font::of(&face),
            }
            (parts.sheet, pages)
        }
    };
    pages::art::add_sheet(&mut data, &sheet);
    let images = images::of(&sheet.atlas, pages.as_ref(), files, options);
    data["images"] = json!(images.originals);
    data["screen"] = images.screen;
    data
}

/// The position of the level with this name. If there is none, the report says so.
fn position_of(name: &str, world: &World, report: &Report) -> Option<usize> {
    let chosen = choose_level(world, Some(name), report).ok()?;
    world.levels.iter().position(|level| level.name == chosen.name)
}
