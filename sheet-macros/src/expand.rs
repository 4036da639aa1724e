//! A call to its module, its errors and its warnings.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use sheet_build::__private::{self as pipeline, Product};
use sheet_codegen::emit::{self, ByteOrder};
use sheet_model::diagnostic::{Blame, Caller, Severity, Style};
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use syn::parse::{ParseStream, Parser};

use crate::arguments::Arguments;

/// The input is the kind's word, the runtime's path, a semicolon, and then the user's arguments.
pub fn expand(input: TokenStream, order: ByteOrder) -> TokenStream {
    let mut tokens = input.into_iter();
    let word = tokens.next().map(|token| token.to_string()).unwrap_or_default();
    let runtime: TokenStream = tokens
        .by_ref()
        .take_while(|token| !matches!(token, TokenTree::Punct(mark) if mark.as_char() == ';'))
        .collect();
    let mut arguments = Arguments::default();
    arguments.options.read.kind = Kind::from_word(&word).unwrap_or_default();
    let parsed = (|input: ParseStream<'_>| arguments.parse(input)).parse2(tokens.collect());
    let path_span = arguments.span(Blame::Input(0));
    arguments.options.read.caller = Caller::Macro;
    arguments.options.read.base = pipeline::manifest_dir();
    arguments.options.read.calling_folder =
        path_span.unwrap().local_file().and_then(|file| Some(file.parent()?.to_owned()));

    let failure = quote!(Failure);
    let mut errors = Vec::new();
    let (mut items, options) = match parsed {
        Ok(()) => run(&arguments, &runtime, order, &failure, &mut errors),
        Err(error) => {
            errors.extend(error.into_iter().map(|error| (error.span(), error.to_string())));
            (
                emit::unread_items(arguments.options.read.kind, &failure),
                pipeline::settled(&arguments.options),
            )
        }
    };
    // The first error spoils a type, which stands in for what is missing. These tokens have the
    // caller's edition, so they use the `core` that the items declare.
    let mut errors = errors
        .iter()
        .map(|(span, message)| quote_spanned!(*span=> core::compile_error! { #message }));
    if let Some(first) = errors.next() {
        items = quote!(type #failure = [u8; #first]; #(#errors)* #items);
    }

    let (head, name) = match arguments.module {
        Some(declared) => declared,
        // With no path there is no name, and one that is made up could clash with another call's.
        None if arguments.options.read.inputs.is_empty() => {
            return quote!(const _: () = { mod unnamed { #items } };);
        }
        None => (quote!(pub), Ident::new(&options.module_name(), Span::call_site())),
    };
    let doc = emit::module_doc(&arguments.options);
    quote! {
        #[doc = #doc]
        #[doc = ""]
        #head mod #name {
            #items
        }
    }
}

/// Returns the items, and the options that the call came to.
fn run(
    arguments: &Arguments,
    runtime: &TokenStream,
    order: ByteOrder,
    failure: &TokenStream,
    errors: &mut Vec<(Span, String)>,
) -> (TokenStream, Options) {
    let outcome = pipeline::run(&arguments.options);
    let mut items = match &outcome.product {
        Product::Whole { module, .. } => {
            emit::items(module, &outcome.options, runtime, Some(order))
        }
        Product::Unfinished { parts, .. } => {
            emit::partial_items(parts, &outcome.options, runtime, Some(order), failure)
        }
        Product::Flawed(_) | Product::Nothing => {
            emit::unread_items(arguments.options.read.kind, failure)
        }
    };
    let paths: Vec<&str> = outcome.files.opened().filter_map(|path| path.to_str()).collect();
    items.extend(watch(&paths));

    for diagnostic in outcome.report.shown() {
        let span = arguments.span(outcome.report.blame(&diagnostic));
        let message = outcome.report.render(&diagnostic, Style::Embedded);
        match diagnostic.severity {
            Severity::Error => errors.push((span, message)),
            // Stable Rust has no other way for a macro to warn.
            Severity::Warning => {
                let declared = Ident::new("sheet", Span::call_site());
                let used = Ident::new("sheet", span);
                items.extend(quote! {
                    const _: () = {
                        #[deprecated(note = #message)]
                        const #declared: () = ();
                        #used
                    };
                });
            }
        }
    }
    (items, outcome.options)
}

/// An item that makes cargo watch files, and leaves nothing in the binary.
///
/// A constant would put their bytes in a library's metadata, four times over. A function that is
/// never called puts none there.
///
/// On a 16-bit target, `include_bytes!` of 64 KiB crashes the compiler wherever it stands. The only
/// other stable way to have it read a binary file is as a debugger's visualiser. That goes in the
/// metadata once, and only Microsoft's linker would use it.
fn watch(paths: &[&str]) -> TokenStream {
    quote! {
        const _: () = {
            #[cfg(not(target_pointer_width = "16"))]
            fn watched() {
                #(let _ = core::include_bytes!(#paths);)*
            }

            #[cfg(target_pointer_width = "16")]
            #(#[debugger_visualizer(natvis_file = #paths)])*
            mod watched {}
        };
    }
}
