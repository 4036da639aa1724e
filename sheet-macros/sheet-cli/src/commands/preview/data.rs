//! All that the page shows, in the shape that `script/types.d.ts` declares.

use std::mem;

use serde_json::{Value, json};
use sheet_build::__private::{Outcome, Product, choose_level};
use sheet_codegen::index::Contents;
use sheet_model::diagnostic::Report;
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::map::{Level, Scope};

use super::{bytes, faults};
use crate::pages::{self, images};

/// Takes the outcome's product. Of a world, it shows the level with this name, or else the first.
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
        "screen": null, "bytes": null, "map": null, "font": null,
    });
    let (sheet, pages) = match mem::replace(product, Product::Nothing) {
        Product::Flawed(sheet) => (*sheet, None),
        product => {
            let Some((parts, pages)) = product.into_parts() else { return data };
            data["bytes"] = bytes::counted(&parts, &options.store);
            let index = parts.contents.map_or_else(|index| *index, Contents::into_index);
            add_index(&mut data, &index, level, report);

            (parts.sheet, pages)
        }
    };
    pages::art::add_sheet(&mut data, &sheet);
    let images = images::of(&sheet.atlas, pages.as_ref(), files, options);
    data["images"] = json!(images.originals);
    data["screen"] = images.screen;
    data
}

fn add_index(data: &mut Value, index: &Index, level: Option<&str>, report: &Report) {
    match index {
        Index::Sheet => {}
        Index::Map(world) => {
            let level = level.unwrap_or(&world.levels[0].name);
            let name = Some(level).filter(|_| world.scope == Scope::World);
            let Ok(Level { layout, .. }) = choose_level(world, name, report) else { return };
            if let (Some(title), Some(name)) = (data["title"].as_str(), name) {
                data["title"] = json!(format!("{title}: {name}"));
            }
            data["map"] = pages::map::of(world, layout);
        }
        Index::Font(face) => data["font"] = pages::font::of(face),
    }
}
