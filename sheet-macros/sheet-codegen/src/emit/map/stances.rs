//! `OBJECT_STANCES`, which `Object::tile_at` reads.

use proc_macro2::TokenStream;
use quote::quote;

use super::statics::Statics;
use crate::index::map::stances::Stances;

pub fn emit(stances: &Stances, facts: &mut Statics) -> TokenStream {
    let [position, offset, size] = [&stances.position, &stances.offset, &stances.size]
        .map(|pair| pair.each_ref().map(|column| facts.column(column)));
    let millidegrees = facts.column(&stances.millidegrees);
    let color = facts.column(&stances.color);
    quote! {
        const OBJECT_STANCES: &maps::Stances = &maps::Stances {
            position: [#(#position),*],
            offset: [#(#offset),*],
            size: [#(#size),*],
            millidegrees: #millidegrees,
            color: #color,
        };
    }
}
