//! Small values, as expressions.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::map::Area;

use crate::index::map::layers::PixelBox;

pub fn pair((x, y): (i32, i32)) -> TokenStream {
    let (x, y) = (Literal::i32_unsuffixed(x), Literal::i32_unsuffixed(y));
    quote!((#x, #y))
}

pub fn rect(PixelBox { corner, size }: PixelBox) -> TokenStream {
    let (x, y) = (Literal::i32_unsuffixed(corner.0), Literal::i32_unsuffixed(corner.1));
    let (w, h) = (Literal::u32_unsuffixed(size.0), Literal::u32_unsuffixed(size.1));
    quote!(rt::Rect { x: #x, y: #y, w: #w, h: #h })
}

pub fn area(Area { x, y, columns, rows }: Area) -> TokenStream {
    rect(PixelBox { corner: (x, y), size: (columns, rows) })
}

pub fn color<const N: usize>(color: Option<[u8; N]>) -> TokenStream {
    let Some(levels) = color else { return quote!(core::option::Option::None) };
    let levels = levels.map(Literal::u8_unsuffixed);
    quote!(core::option::Option::Some([#(#levels),*]))
}
