//! `sheet dump`.

pub mod font;
pub mod level;
pub mod map;
pub mod sheet;
mod values;

use clap::Args;
use serde_json::{Value, json};
use sheet_build::__private as pipeline;
use sheet_codegen::index::Contents;
use sheet_model::keyword::Keyword;
use sheet_model::map::Scope;

pub use self::sheet::lists;
pub use self::values::rect;
use crate::flags::Module;
use crate::output::{self, Failure, Result};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    module: Module,
}

pub fn run(arguments: Arguments) -> Result {
    let outcome = pipeline::run(&arguments.module.options()?);
    output::conclude(&outcome.report)?;
    let module = outcome.accepted().ok_or(Failure::BadInput)?;
    let format = module.sheet.formats.first().map_or("font", |format| format.word());

    let mut entries = vec![
        one_line("format", &json!(format.replace('_', "-"))),
        one_line("warnings", &json!(outcome.report.warned())),
    ];
    for (key, items) in lists(&module.sheet) {
        entries.push(list(key, items));
    }
    match &module.contents {
        Contents::Sheet => {}
        Contents::Map(made) => {
            let world = &made.world;
            if world.scope == Scope::World {
                entries.push(list("levels", world.levels.iter().map(|it| level::whole(it, world))));
            } else {
                let layout = &world.levels[0].layout;
                entries.push(one_line("map", &map::summary(layout)));
                entries.push(list("layers", layout.layers.iter().map(map::layer)));
                entries.push(list("layer_groups", layout.groups.iter().map(map::group)));
            }
            entries.push(list("tilesets", world.tilesets.iter().map(map::tileset)));
            entries.push(list("tiles", world.tiles.iter().map(map::tile)));
        }
        Contents::Font(made) => {
            let face = &made.face;
            entries.push(one_line("font", &font::summary(face)));
            entries.push(list("glyphs", face.glyphs.iter().map(font::character)));
            entries.push(list("kerning", face.kerning.iter().map(font::kerning)));
        }
    }
    output::print(&format!("{{\n{}\n}}\n", entries.join(",\n")))
}

fn one_line(key: &str, value: &Value) -> String {
    format!("  \"{key}\": {}", output::json(value))
}

/// An item on each line reads well, and compares well.
fn list(key: &str, items: impl Iterator<Item = Value>) -> String {
    let lines: Vec<_> = items.map(|item| format!("\n    {}", output::json(&item))).collect();
    let end = if lines.is_empty() { "" } else { "\n  " };
    format!("  \"{key}\": [{}{end}]", lines.join(","))
}
