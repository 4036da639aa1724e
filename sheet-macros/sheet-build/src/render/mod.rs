//! Pictures of maps and of text, drawn from the models with none of the runtime's code.

mod ground;
mod map;
mod text;

use sheet_codegen::pixels::as_shown;
use sheet_formats::files::Files;
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::picture::Picture;

use crate::pipeline::{self, Outcome};

/// A picture, and all that there is to say of making it.
pub struct Rendering {
    /// `None` if the report has an error.
    pub picture: Option<Picture>,
    /// Every error and warning.
    pub report: Report,
    /// What was opened.
    pub files: Files,
}

/// Draws a map's visible tile and image layers at time 0, or `text` in a font, on a transparent
/// ground. With no text, a font shows all of its characters.
pub fn render(options: &Options, text: Option<&str>) -> Rendering {
    let mut outcome = pipeline::run(options);
    let picture = draw(&mut outcome, text);
    Rendering { picture, report: outcome.report, files: outcome.files }
}

fn draw(outcome: &mut Outcome, text: Option<&str>) -> Option<Picture> {
    let (module, pages) = outcome.take_with_pages()?;
    let options = &outcome.options;
    let atlas = &module.sheet.atlas;
    let plan = pipeline::plan(options);
    let mut sprites = Vec::new();
    for sprite in &atlas.sprites {
        let picture = pages.cut_out(&sprite.cut);
        sprites.push(match &plan {
            Some(plan) => as_shown(picture, plan),
            None => picture,
        });
    }
    let report = &outcome.report;
    match &module.contents.into_index() {
        Index::Map(world) => {
            map::draw(&world.levels[0].layout, &world.tiles, &atlas.clips, &sprites, plan, report)
                .ok()
        }
        Index::Font(face) => text::draw(face, text, &sprites, report).ok(),
        Index::Sheet => {
            let [map, font] = [Kind::Map, Kind::Font].map(|kind| options.read.caller.door(kind));
            let help = format!("`sheet preview` shows a sheet; or read it with {map} or {font}");
            report.error(Diagnostic::new("only a map or a font can be rendered").help(help));
            None
        }
    }
}
