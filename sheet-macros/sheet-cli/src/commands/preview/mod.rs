//! `sheet preview`. The page is built from JSON by its script, which sets only text.

mod bytes;
mod data;
mod faults;
mod html;
mod images;
mod strips;

use std::path::PathBuf;

use clap::Args;
use sheet_build::__private as pipeline;
use sheet_formats::output::{Replace, Writer};
use sheet_model::options::Options;
use sheet_model::wording::printable;

use crate::flags::Module;
use crate::output::{self, Result};
use crate::writing::{self, Force};

#[derive(Args)]
pub struct Arguments {
    /// The page to write [default: MODULE.preview.html]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    module: Module,
}

/// An atlas with faults gets its page too, so that they can be seen.
pub fn run(Arguments { out, force, module }: Arguments) -> Result {
    let call = module.options()?;
    let mut outcome = pipeline::run(&call);
    let verdict = output::conclude(&outcome.report);
    if outcome.files.opened().next().is_none() {
        return verdict;
    }
    let module_name = outcome.options.module_name();
    let title = title(&call, &module_name);
    let html = html::page(&data::of(&mut outcome, &title));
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
