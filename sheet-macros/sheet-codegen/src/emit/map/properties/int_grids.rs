//! Reading an IntGrid by cell.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::emit::map::statics::Statics;
use crate::emit::tokens::ident;
use crate::index::map::properties::IntGrid;

pub fn emit(grid: &IntGrid, facts: &mut Statics) -> TokenStream {
    let name = ident(&grid.values.type_name);
    let numbers = facts.named_words(&grid.numbers);
    let [starts, columns, rows, cells] = [&grid.starts, &grid.columns, &grid.rows, &grid.cells]
        .map(|column| facts.named_column(column));
    let [bits, per_number, mask] =
        [grid.bits, grid.per_number, (1 << grid.bits) - 1].map(Literal::u32_unsuffixed);
    quote! {
        impl #name {
            /// Returns the value in a cell of its layer in a level, unless that is empty or outside.
            #[must_use]
            pub const fn at(level: Level, column: i32, row: i32) -> core::option::Option<Self> {
                let (columns, rows) = (#columns.number(level.index()), #rows.number(level.index()));
                if column as u32 >= columns || row as u32 >= rows {
                    return core::option::Option::None;
                }
                let cell = #starts.number(level.index()) + row as u32 * columns + column as u32;
                let number = #cells.number(rt::__private::saturated(cell / #per_number));
                let code = (number >> (cell % #per_number * #bits)) & #mask;
                Self::from_index(rt::__private::saturated(code).wrapping_sub(1))
            }

            /// Returns its number in the editor.
            #[must_use]
            pub const fn number(self) -> u32 {
                rt::__private::get_or(&#numbers, self.index(), 0)
            }
        }
    }
}
