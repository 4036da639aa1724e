//! Pictures of maps and of text, drawn from the models with none of the runtime's code.

mod grid;
mod ground;
mod level;
mod map;
mod stance;
mod text;

use sheet_codegen::pixels::as_shown;
use sheet_formats::files::Files;
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::picture::Picture;

pub use self::level::choose as choose_level;
use self::map::Painter;
use crate::pipeline::{self, Outcome};

/// What a picture is to show.
#[derive(Clone, Copy, Default)]
pub struct Subject<'a> {
    /// What a font draws. With none, it shows all of its characters.
    pub text: Option<&'a str>,
    /// The name of one of a world's levels.
    pub level: Option<&'a str>,
    /// Whether a level's tile objects are drawn.
    pub has_objects: bool,
}

/// A picture, and all that there is to say of making it.
pub struct Rendering {
    /// `None` if the report has an error.
    pub picture: Option<Picture>,
    /// Every error and warning.
    pub report: Report,
    /// What was opened.
    pub files: Files,
}

/// Draws a level's visible layers at time 0, or text in a font, on a transparent ground.
pub fn render(options: &Options, subject: Subject<'_>) -> Rendering {
    let mut outcome = pipeline::run(options);
    let picture = draw(&mut outcome, subject);
    Rendering { picture, report: outcome.report, files: outcome.files }
}

fn draw(outcome: &mut Outcome, subject: Subject<'_>) -> Option<Picture> {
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
            let painter = Painter {
                layout: &choose_level(world, subject.level, report).ok()?.layout,
                tiles: &world.tiles,
                clips: &atlas.clips,
                sprites: &sprites,
                draws_objects: subject.has_objects,
            };
            map::draw(&painter, plan, report).ok()
        }
        Index::Font(face) => text::draw(face, subject.text, &sprites, report).ok(),
        Index::Sheet => {
            let [map, font] = [Kind::Map, Kind::Font].map(|kind| options.read.caller.door(kind));
            let help = format!("`sheet preview` shows a sheet; or read it with {map} or {font}");
            report.error(Diagnostic::new("only a map or a font can be rendered").help(help));
            None
        }
    }
}
