//! All that the page shows, in the shape that `script/types.d.ts` declares.

use serde_json::{Value, json};
use sheet_build::__private::{Outcome, Product};
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::sheet::Sheet;

use super::{bytes, faults, images};
use crate::commands::dump;

pub fn of(outcome: &mut Outcome, title: &str) -> Value {
    let Outcome { options, product, report, files } = outcome;
    let mut data = json!({
        "title": title,
        "module": options.module_name(),
        "is_font": options.kind == Kind::Font,
        "is_flawed": matches!(product, Product::Flawed(_)),
        "fps": options.fps(),
        "errors": report.errors(),
        "warnings": report.warnings(),
        "faults": faults::all(report),
        "pages": [], "sprites": [], "clips": [], "slices": [], "images": [],
        "screen": null, "bytes": null, "map": null, "font": null,
    });
    let (sheet, pages) = match &*product {
        Product::Nothing => return data,
        Product::Flawed(sheet) => (&**sheet, None),
        Product::Whole { module, pages } => {
            data["bytes"] = bytes::counted(module, options);
            add_index(&mut data, &module.index);
            (&module.sheet, pages.as_ref())
        }
    };
    add_sheet(&mut data, sheet);
    let images = images::of(&sheet.atlas, pages, files, options);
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

fn add_index(data: &mut Value, index: &Index) {
    match index {
        Index::None => {}
        Index::Map(layout) => {
            let mut map = dump::map::summary(layout);
            map["layers"] = layout.layers.iter().map(dump::map::layer).collect();
            map["layer_groups"] = layout.groups.iter().map(dump::map::group).collect();
            map["tilesets"] = layout.tilesets.iter().map(dump::map::tileset).collect();
            map["tiles"] = layout.tiles.iter().map(dump::map::tile).collect();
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
