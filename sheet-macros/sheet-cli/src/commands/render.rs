//! `sheet render`.

use std::path::PathBuf;

use clap::Args;
use sheet_build::__private::{Rendering, Subject, render};
use sheet_formats::image::EXTENSIONS;
use sheet_formats::output::{Replace, Writer};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::kind::Kind;
use sheet_model::paths::has_extension;
use sheet_model::wording::printable;

use crate::flags::Module;
use crate::output::{self, Failure, Result};
use crate::writing::{self, Force};

#[derive(Args)]
pub struct Arguments {
    /// The PNG to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// What a font draws; it may have several lines [default: all of its characters]
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    /// Which of a world's levels to draw
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Draw the tile objects too
    #[arg(long)]
    objects: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    module: Module,
}

pub fn run(Arguments { out, text, level, objects, force, module }: Arguments) -> Result {
    let options = module.options()?;
    let kind = options.read.kind;
    let is_font = kind == Kind::Font;
    let idle_flags = [
        (text.is_some() && !is_font && kind != Kind::Sheet, "`--text` has no effect on a map"),
        (level.is_some() && is_font, "`--level` has no effect on a font"),
        (objects && is_font, "`--objects` has no effect on a font"),
    ];
    if let Some((_, message)) = idle_flags.into_iter().find(|(is_idle, _)| *is_idle) {
        output::fail(Diagnostic::new(message).help("leave it out"));
        return Err(Failure::WrongCall);
    }
    if has_extension(&out, &EXTENSIONS) && !has_extension(&out, &["png"]) {
        let fault = Diagnostic::new("`--out` names a kind of image that `render` can't write");
        output::fail(fault.help("end the name in `.png`"));
        return Err(Failure::WrongCall);
    }
    let subject = Subject { text: text.as_deref(), level: level.as_deref(), has_objects: objects };
    let Rendering { picture, report, files } = render(&options, subject);
    output::conclude(&report)?;
    let picture = picture.ok_or(Failure::BadInput)?;
    let png = Writer::Render.sealed_png(&picture);
    writing::write(&out, &png, files.opened(), force.or(Replace::Own(Writer::Render)))?;
    let name = out.display().to_string();
    let (width, height) = picture.size();
    output::tell(&format!("wrote {}, {width} x {height}\n", printable(&name)));
    Ok(())
}
