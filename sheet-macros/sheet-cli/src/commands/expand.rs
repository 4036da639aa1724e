//! `sheet expand`.

use clap::Args;
use sheet_build::__private as pipeline;

use crate::flags::Module;
use crate::output::{self, Result};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    module: Module,
}

pub fn run(arguments: Arguments) -> Result {
    let options = arguments.module.options()?;
    let outcome = pipeline::run(&options);
    output::conclude(&outcome.report)?;
    let module = pipeline::standalone_module(&outcome, &options, &quote::quote!(::sheet_runtime));
    output::print(&prettyplease::unparse(&syn::parse2(module).expect("generated code parses")))
}
