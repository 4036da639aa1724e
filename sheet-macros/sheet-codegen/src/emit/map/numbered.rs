//! A type that stands in for an enum in a world, whose objects and groups come and go with each edit.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::emit::tokens::{ident, number};

/// The struct, and a `static` of all its values, as `OBJECTS` for `Object`. `name` is an expression
/// for the name of `self`.
pub fn emit(type_name: &str, doc: &str, count: usize, name: &TokenStream) -> TokenStream {
    let own = ident(type_name);
    let all = ident(&(type_name.to_uppercase() + "S"));
    let word = if count <= 1 << 16 { quote!(u16) } else { quote!(u32) };
    let count = number(count);
    let shown = Literal::string(&format!("{type_name}({{}}, {{:?}})"));
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct #own(#word);

        #[allow(long_running_const_eval, unused_comparisons)]
        static #all: [#own; #count] = {
            let mut all = [#own(0); #count];
            let mut rest: &mut [#own] = &mut all;
            let mut index = 0_u32;
            while let [first, later @ ..] = rest {
                *first = #own(index as #word);
                (rest, index) = (later, index + 1);
            }
            all
        };

        impl #own {
            /// Every value, level after level.
            pub const ALL: &'static [Self; #count] = &#all;
            /// The number of values.
            pub const COUNT: usize = #count;

            /// Returns its position in `ALL`. That changes when a level is edited, so don't save it.
            #[inline]
            #[must_use]
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// Returns the value at a position in `ALL`.
            #[inline]
            #[must_use]
            pub const fn from_index(index: usize) -> core::option::Option<Self> {
                rt::__private::get(&#all, index)
            }

            /// Returns its name in the editor, which may be empty.
            #[must_use]
            pub const fn name(self) -> &'static str {
                #name
            }
        }

        impl core::fmt::Debug for #own {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::write!(formatter, #shown, self.0, self.name())
            }
        }
    }
}
