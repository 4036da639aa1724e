//! `sheet render`.

use std::path::PathBuf;

use clap::Args;
use sheet_build::__private::{Rendering, render};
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
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    module: Module,
}

pub fn run(Arguments { out, text, force, module }: Arguments) -> Result {
    let options = module.options()?;
    if text.is_some() && options.read.kind == Kind::Map {
        output::fail(Diagnostic::new("`--text` has no effect on a map").help("leave it out"));
        return Err(Failure::WrongCall);
    }
    if has_extension(&out, &EXTENSIONS) && !has_extension(&out, &["png"]) {
        let fault = Diagnostic::new("`--out` names a kind of image that `render` can't write");
        output::fail(fault.help("end the name in `.png`"));
        return Err(Failure::WrongCall);
    }
    let Rendering { picture, report, files } = render(&options, text.as_deref());
    output::conclude(&report)?;
    let picture = picture.ok_or(Failure::BadInput)?;
    let png = Writer::Render.sealed_png(&picture);
    writing::write(&out, &png, files.opened(), force.or(Replace::Own(Writer::Render)))?;
    let name = out.display().to_string();
    let (width, height) = picture.size();
    output::tell(&format!("wrote {}, {width} x {height}\n", printable(&name)));
    Ok(())
}
