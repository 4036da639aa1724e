//! The sets of an enum's values.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::tokens::{ident, number};
use crate::index::map::properties::Enum;

pub fn emit(made: &Enum) -> Option<TokenStream> {
    let set = ident(made.set_name.as_ref()?);
    let value = ident(&made.type_name);
    let doc = format!(" Any of the values of [`{value}`].");
    let words = number(made.words());
    Some(quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct #set {
            words: [u32; #words],
        }

        impl #set {
            /// No values.
            pub const EMPTY: Self = Self { words: [0; #words] };

            /// Tells whether it has a value.
            #[inline]
            #[must_use]
            pub const fn contains(self, value: #value) -> bool {
                rt::__private::get_or(&self.words, value.index() / 32, 0) >> (value.index() % 32) & 1 == 1
            }

            /// Returns it with a value added.
            #[inline]
            #[must_use]
            pub const fn with(self, value: #value) -> Self {
                if self.contains(value) { self } else { self.toggled(value) }
            }

            /// Returns it with a value taken out.
            #[inline]
            #[must_use]
            pub const fn without(self, value: #value) -> Self {
                if self.contains(value) { self.toggled(value) } else { self }
            }

            #[inline]
            const fn toggled(mut self, value: #value) -> Self {
                if value.index() / 32 < self.words.len() {
                    self.words[value.index() / 32] ^= 1 << (value.index() % 32);
                }
                self
            }

            /// Returns how many values it has.
            #[must_use]
            pub const fn len(self) -> usize {
                let (mut count, mut rest) = (0, self.words.as_slice());
                while let [word, others @ ..] = rest {
                    count += word.count_ones() as usize;
                    rest = others;
                }
                count
            }

            /// Tells whether it has no values.
            #[must_use]
            pub const fn is_empty(self) -> bool {
                self.len() == 0
            }

            /// Returns its values, in the order of the enum.
            pub fn iter(self) -> impl core::iter::Iterator<Item = #value> + core::clone::Clone {
                let all = core::iter::Iterator::copied(#value::ALL.iter());
                core::iter::Iterator::filter(all, move |value| self.contains(*value))
            }
        }

        impl core::default::Default for #set {
            fn default() -> Self {
                Self::EMPTY
            }
        }

        impl core::fmt::Debug for #set {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.debug_set().entries(self.iter()).finish()
            }
        }
    })
}
