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
    /// With `external` only the bundle goes there, since the tables are read in place.
    is_for_bundle: bool,
    /// How their bytes reach the compiler.
    pub bulk: Bulk,
}

impl Section {
    pub fn of(options: &StoreOptions, module_name: &str) -> Self {
        let prefix = options.link_section.as_ref().map(|name| format!("{name}.{module_name}"));
        Self { prefix, is_for_bundle: options.external, bulk: Bulk::default() }
    }

    pub fn with_bulk(self, bulk: &Bulk) -> Self {
        Self { bulk: bulk.clone(), ..self }
    }

    pub fn is_named(&self) -> bool {
        self.prefix.is_some() && !self.is_for_bundle
    }

    /// Where a bundle goes, if it is linked.
    pub fn of_bundle(&self) -> Option<Self> {
        self.prefix.is_some().then(|| Self { is_for_bundle: false, ..self.clone() })
    }

    /// Whether an AVR has it in its program memory.
    pub fn is_program_memory(&self) -> bool {
        self.prefix.as_ref().is_some_and(|prefix| prefix.starts_with(".progmem."))
    }

    /// An item that fails to compile where the section could not be read.
    ///
    /// An AVR's ordinary loads reach only its RAM, which is filled from `.data` and `.rodata`.
    pub fn check(&self) -> Option<TokenStream> {
        let prefix = self.prefix.as_ref()?;
        let is_in_ram = prefix.starts_with(".data.") || prefix.starts_with(".rodata.");
        if is_in_ram || (self.is_for_bundle && self.is_program_memory()) {
            return None;
        }
        let message = "an AVR can't read pixels in place from a section outside its RAM: write \
                       `external, link_section = \".progmem.data\"`, and draw through `External`";
        Some(quote! {
            #[cfg(target_arch = "avr")]
            core::compile_error!(#message);
        })
    }

    /// The attribute that gives the static `item` a section of its own.
    pub fn attribute(&self, item: &Ident) -> Option<TokenStream> {
        let name = format!("{}.{item}", self.prefix.as_ref().filter(|_| self.is_named())?);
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
