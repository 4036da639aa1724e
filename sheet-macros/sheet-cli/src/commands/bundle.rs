//! `sheet bundle`.

use std::path::PathBuf;

use clap::Args;
use sheet_build::__private as pipeline;
use sheet_codegen::module::Module;
use sheet_formats::output::{Replace, Writer};
use sheet_model::wording::{count, printable};

use crate::flags;
use crate::output::{self, Failure, Result};
use crate::writing::{self, Force};

#[derive(Args)]
pub struct Arguments {
    /// The bundle to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    module: flags::Module,
}

pub fn run(Arguments { out, force, module }: Arguments) -> Result {
    let outcome = pipeline::run(&module.external_options()?);
    output::conclude(&outcome.report)?;
    let bundle = outcome.accepted().and_then(Module::bundle).ok_or(Failure::BadInput)?;
    writing::write(&out, bundle, outcome.files.opened(), force.or(Replace::Own(Writer::Bundle)))?;
    let name = out.display().to_string();
    output::tell(&format!("wrote {}, {}\n", printable(&name), count(bundle.len(), "byte")));
    Ok(())
}
