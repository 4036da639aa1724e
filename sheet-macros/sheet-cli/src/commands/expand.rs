//! `sheet expand`.

use clap::Args;
use sheet_build::__private as pipeline;
use sheet_codegen::emit::standalone_module;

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
    let module = standalone_module(module, &outcome.options, &quote::quote!(::sheet_runtime));
    output::print(&prettyplease::unparse(&syn::parse2(module).expect("generated code parses")))
}
