//! All that the page shows, in the shape that `script/types.d.ts` declares.

use std::mem;

use serde_json::{Value, json};
use sheet_build::__private::{Outcome, Product, choose_level};
use sheet_codegen::index::Contents;
use sheet_model::diagnostic::Report;
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::map::{Level, Scope};
use sheet_model::sheet::Sheet;

use super::{bytes, faults, images};
use crate::commands::dump;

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
    add_sheet(&mut data, &sheet);
    let images = images::of(&sheet.atlas, pages.as_ref(), files, options);
    data["images"] = json!(images.originals);
    data["screen"] = images.screen;
    data
}

fn add_sheet(data: &mut Value, sheet: &Sheet) {
    for (key, items) in dump::lists(sheet) {
        data[key] = items.collect();
    }
    // The dump rounds a clip's own `fps` to whole milliseconds, which would drift as it plays.
    for (index, clip) in sheet.atlas.clips.iter().enumerate() {
        let durations = clip.steps.iter().map(|step| step.duration_ms);
        data["clips"][index]["durations_ms"] = durations.collect();
    }
}

fn add_index(data: &mut Value, index: &Index, level: Option<&str>, report: &Report) {
    match index {
        Index::Sheet => {}
        Index::Map(world) => {
            let level = level.unwrap_or(&world.levels[0].name);
            let name = Some(level).filter(|_| world.scope == Scope::World);
            let Ok(Level { layout, .. }) = choose_level(world, name, report) else { return };
            let mut map = dump::map::summary(layout);
            if let (Some(title), Some(name)) = (data["title"].as_str(), name) {
                data["title"] = json!(format!("{title}: {name}"));
            }
            map["layers"] = layout.layers.iter().map(dump::map::layer).collect();
            map["layer_groups"] = layout.groups.iter().map(dump::map::group).collect();
            map["tilesets"] = world.tilesets.iter().map(dump::map::tileset).collect();
            map["tiles"] = world.tiles.iter().map(dump::map::tile).collect();
            data["map"] = map;
        }
        Index::Font(face) => {
            let mut font = dump::font::summary(face);
            font["glyphs"] = face.glyphs.iter().map(dump::font::character).collect();
            font["kerning"] = face.kerning.iter().map(dump::font::kerning).collect();
            data["font"] = font;
        }
    }
}
