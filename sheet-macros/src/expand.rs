//! A call to its module, its errors and its warnings.

use std::path::{Path, PathBuf};

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use sheet_build::__private::{self as pipeline, Cache, Emitter, Generated, Key, Outcome, Product};
use sheet_codegen::emit::{self, Bulk};
use sheet_model::diagnostic::{Blame, Caller, Severity, Style};
use sheet_model::kind::Kind;
use syn::parse::{ParseStream, Parser};

use crate::arguments::Arguments;
use crate::target::Target;

/// The input is the kind's word, the runtime's path, a semicolon, and then the user's arguments.
pub fn expand(input: TokenStream, target: Target) -> TokenStream {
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
    let (mut items, own_name) = match parsed {
        Ok(()) => run(&arguments, &runtime, target, &failure, &mut errors),
        Err(error) => {
            errors.extend(error.into_iter().map(|error| (error.span(), error.to_string())));
            (
                emit::unread_items(&arguments.options, &failure),
                pipeline::settled(&arguments.options).module_name(),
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
        None => (quote!(pub), Ident::new(&own_name, Span::call_site())),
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

/// Returns the items, and the name that the call gives its module.
fn run(
    arguments: &Arguments,
    runtime: &TokenStream,
    target: Target,
    failure: &TokenStream,
    errors: &mut Vec<(Span, String)>,
) -> (TokenStream, String) {
    // The runtime's path starts with `$crate`, which text can't hold. So the code has an alias.
    let alias = quote!(self::runtime);
    let emitter = Emitter {
        // The compiler and an editor each print tokens in their own way.
        key: Key::new("macro").with_debug(&(target, std::env::current_exe().ok())),
        has_bulk: target != Target::SixteenBit,
        wants_bundle: false,
        emit: &|module, options, bulk| {
            emit::items(module, options, &alias, Some(target.order()), bulk)
        },
    };
    let cache = pipeline::in_target_folder();
    match pipeline::generate(&arguments.options, &emitter, &cache) {
        Ok(generated) => {
            let mut items = quote!(use #runtime::__private::root as runtime;);
            items.extend(whole_items(&generated, arguments, &cache));
            (items, generated.name)
        }
        Err(outcome) => {
            let mut items = refused_items(&outcome, runtime, target, failure);
            for diagnostic in outcome.report.shown() {
                let span = arguments.span(outcome.report.blame(&diagnostic));
                let message = outcome.report.render(&diagnostic, Style::Embedded);
                match diagnostic.severity {
                    Severity::Error => errors.push((span, message)),
                    Severity::Warning => items.extend(warn(span, &message)),
                }
            }
            (items, outcome.options.module_name())
        }
    }
}

fn whole_items(generated: &Generated, arguments: &Arguments, cache: &Cache) -> TokenStream {
    // Parsed tokens have the span of the call, as the emitted ones had. `proc_macro2` would parse
    // them twice, and once unoptimised.
    let code: proc_macro::TokenStream =
        generated.code.parse().expect("tokens that were printed can be parsed");
    let mut items = TokenStream::from(code);
    if !generated.bulk.is_empty() {
        let bytes = match cache.file_of(&generated.bulk).as_deref().and_then(Path::to_str) {
            Some(path) => quote!(core::include_bytes!(#path)),
            None => Literal::byte_string(&generated.bulk).into_token_stream(),
        };
        items.extend(emit::bulk_item(&bytes));
    }
    items.extend(watch(generated.opened.iter().map(PathBuf::as_path)));
    for warning in &generated.warnings {
        items.extend(warn(arguments.span_at(warning.place), &warning.message));
    }
    items
}

/// As much as a run with errors has made, so that the user's code adds no errors to those.
fn refused_items(
    Outcome { product, options, files, .. }: &Outcome,
    runtime: &TokenStream,
    target: Target,
    failure: &TokenStream,
) -> TokenStream {
    let order = Some(target.order());
    let mut items = match product {
        Product::Whole { module, .. } => {
            emit::items(module, options, runtime, order, &Bulk::default())
        }
        Product::Unfinished { parts, .. } => {
            emit::partial_items(parts, options, runtime, order, failure)
        }
        Product::Flawed(_) | Product::Nothing => emit::unread_items(options, failure),
    };
    items.extend(watch(files.opened()));
    items
}

/// Stable Rust has no other way for a macro to warn.
fn warn(span: Span, message: &str) -> TokenStream {
    let declared = Ident::new("sheet", Span::call_site());
    let used = Ident::new("sheet", span);
    quote! {
        const _: () = {
            #[deprecated(note = #message)]
            const #declared: () = ();
            #used
        };
    }
}

/// An item that makes cargo watch files, and leaves nothing in the binary.
///
/// A constant would put their bytes in a library's metadata, four times over. A function that is
/// never called puts none there.
///
/// On a 16-bit target, `include_bytes!` of 64 KiB crashes the compiler wherever it stands. The only
/// other stable way to have it read a binary file is as a debugger's visualiser. That goes in the
/// metadata once, and only Microsoft's linker would use it.
fn watch<'a>(paths: impl Iterator<Item = &'a Path>) -> TokenStream {
    let paths: Vec<&str> = paths.filter_map(Path::to_str).collect();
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
