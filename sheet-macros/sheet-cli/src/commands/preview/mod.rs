//! `sheet preview`.

mod bytes;
mod data;
mod faults;
mod names;
mod page;
mod properties;
mod world;

use std::path::PathBuf;

use clap::Args;
use sheet_build::__private as pipeline;
use sheet_formats::output::{Replace, Writer};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::wording::printable;

use crate::flags::Module;
use crate::output::{self, Failure, Result};
use crate::writing::{self, Force};

#[derive(Args)]
pub struct Arguments {
    /// The page to write [default: MODULE.preview.html]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The level of a world at which the page opens [default: the overview]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    module: Module,
}

/// An atlas with faults gets its page too, so that they can be seen.
pub fn run(Arguments { out, level, force, module }: Arguments) -> Result {
    let call = module.options()?;
    if level.is_some() && call.read.kind != Kind::World {
        let message = format!("`--level` has no effect on a {}", call.read.kind.word());
        output::fail(Diagnostic::new(message).help("leave it out"));
        return Err(Failure::WrongCall);
    }
    let mut outcome = pipeline::run(&call);
    let module_name = outcome.options.module_name();
    let data = data::of(&mut outcome, &title(&call, &module_name), level.as_deref());
    let verdict = output::conclude(&outcome.report);
    if outcome.files.opened().next().is_none() {
        return verdict;
    }
    let html = page::PAGE.html(&data);
    let out = out.unwrap_or_else(|| format!("{module_name}.preview.html").into());
    let replace = force.or(Replace::Own(Writer::Preview));
    writing::write(&out, &Writer::Preview.sealed_html(&html), outcome.files.opened(), replace)?;
    output::tell(&format!("wrote {}\n", printable(&out.display().to_string())));
    verdict
}

/// A recipe goes by its module, and other inputs by their files.
fn title(call: &Options, module_name: &str) -> String {
    if call.read.inputs.len() == 1 && pipeline::is_recipe(0, &call.read) {
        return module_name.to_owned();
    }
    let mut names = Vec::new();
    for input in &call.read.inputs {
        names.push(input.path.file_name().unwrap_or_default().to_string_lossy());
    }
    names.join(", ")
}
