//! The `link_section` option.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use sheet_model::options::StoreOptions;

use super::bulk::Bulk;

/// Where a module's pixels and their tables are linked. The default is wherever constants are.
#[derive(Clone, Default)]
pub struct Section {
    /// The user's name and then the module's, since the linker drops only whole sections, and the
    /// statics of two modules have the same names.
    prefix: Option<String>,
    /// How their bytes reach the compiler.
    pub bulk: Bulk,
}

impl Section {
    pub fn of(options: &StoreOptions, module_name: &str) -> Self {
        let prefix = options.link_section.as_ref().map(|name| format!("{name}.{module_name}"));
        Self { prefix, bulk: Bulk::default() }
    }

    pub fn with_bulk(self, bulk: &Bulk) -> Self {
        Self { bulk: bulk.clone(), ..self }
    }

    pub fn is_named(&self) -> bool {
        self.prefix.is_some()
    }

    /// An item that fails to compile where the section could not be read.
    ///
    /// An AVR's ordinary loads reach only its RAM, which is filled from `.data` and `.rodata`.
    pub fn check(&self) -> Option<TokenStream> {
        let prefix = self.prefix.as_ref()?;
        if prefix.starts_with(".data.") || prefix.starts_with(".rodata.") {
            return None;
        }
        let message = "an AVR can't read pixels from a section outside its RAM, so nothing would \
                       be drawn: leave out `link_section`";
        Some(quote! {
            #[cfg(target_arch = "avr")]
            core::compile_error!(#message);
        })
    }

    /// The attribute that gives the static `item` a section of its own.
    pub fn attribute(&self, item: &Ident) -> Option<TokenStream> {
        let name = format!("{}.{item}", self.prefix.as_ref()?);
        // Mach-O has no such names, and a WebAssembly section is outside the program's memory.
        // Leaving it out there lets firmware's simulator build on any desktop, and for the web.
        Some(quote! {
            #[cfg_attr(
                not(any(target_vendor = "apple", target_family = "wasm")),
                unsafe(link_section = #name)
            )]
        })
    }
}
