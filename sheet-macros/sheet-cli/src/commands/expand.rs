//! `sheet expand`.

use clap::Args;
use quote::ToTokens;
use sheet_build::__private as pipeline;
use sheet_codegen::emit::{Bulk, standalone_module};
use syn::parse::ParseStream;
use syn::{Block, Ident, Item, ItemMod, parse_quote};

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
    let runtime = quote::quote!(::sheet_runtime);
    let module = standalone_module(module, &outcome.options, &runtime, &Bulk::default());
    output::print(&formatted(syn::parse2(module).expect("generated code parses")))
}

/// The call that ends the module of a map or a font, and chooses its items by a feature.
struct Gate {
    path: String,
    with_feature: Block,
    failure: Ident,
    without_feature: Block,
}

impl Gate {
    /// Takes it out of a module that has one.
    fn take(module: &mut ItemMod) -> Option<Self> {
        let (_, items) = module.content.as_mut()?;
        let Item::Macro(last) = items.last()? else { return None };
        let parse = |input: ParseStream<'_>| {
            Ok(Self {
                path: last.mac.path.to_token_stream().to_string().replace(' ', ""),
                with_feature: input.parse()?,
                failure: input.parse()?,
                without_feature: input.parse()?,
            })
        };
        let gate = last.mac.parse_body_with(parse).ok()?;
        items.pop();
        Some(gate)
    }

    fn formatted(&self) -> String {
        let Self { path, failure, .. } = self;
        let with_feature = formatted_block(&self.with_feature);
        let without_feature = formatted_block(&self.without_feature);
        format!("    {path}! {{\n{with_feature}        {failure}\n{without_feature}    }}\n")
    }
}

/// A formatter can't know that a macro's arguments are items, so it is given those by themselves.
fn formatted(mut module: ItemMod) -> String {
    let gate = Gate::take(&mut module);
    let text = prettyplease::unparse(&parse_quote!(#module));
    match (gate, text.strip_suffix("}\n")) {
        (Some(gate), Some(unclosed)) => format!("{unclosed}{}}}\n", gate.formatted()),
        _ => text,
    }
}

fn formatted_block(block: &Block) -> String {
    // The modules put its items at the depth that they have in the gate.
    const DEPTH: usize = 3;
    let text = prettyplease::unparse(&parse_quote!(mod module { mod gate { mod block #block } }));
    let lines: Vec<&str> = text.lines().collect();
    let items = lines[DEPTH..lines.len() - DEPTH].join("\n");
    format!("        {{\n{items}\n        }}\n")
}
