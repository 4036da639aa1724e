//! `Layer`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::map::Layout;
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;

use super::statics::Statics;
use super::values;
use crate::emit::enums::Enum;
use crate::emit::tokens::{ident, number};
use crate::index::map::Tables;
use crate::index::map::layers::{Holds, LayerTable};

pub fn emit(
    tables: &Tables,
    layout: &Layout,
    sheet: &Sheet,
    options: &EnumOptions,
    drawn: &mut Statics,
    facts: &mut Statics,
) -> TokenStream {
    let mut common =
        Enum::new("Layer", " A layer of this map. They are in order from back to front.");
    let mut constants = TokenStream::new();
    let mut all = Vec::new();
    let mut visible = Vec::new();
    for (index, (table, layer)) in tables.layers.iter().zip(&layout.layers).enumerate() {
        let description = match table.holds {
            Holds::Tiles { .. } => "tiles",
            Holds::Image { .. } => "an image",
            Holds::Objects => "objects",
        };
        common.add(&sheet.variants.layers[index], &layer.name, Some(description));
        let name = ident(&format!("LAYER_{index}"));
        let value = layer_table(table, drawn);
        constants.extend(quote!(const #name: &maps::LayerTable = &#value;));
        if table.is_drawn() {
            visible.push(name.clone());
        }
        all.push(name);
    }
    common.set_aliases(&sheet.aliases.layers);
    let common = common.emit(options);
    let methods = methods(&facts.named_texts(&tables.layer_classes));
    quote! {
        #common
        #constants
        // As a constant, it lets a layer that is named in the code link no other's cells.
        const LAYER_TABLES: &[&maps::LayerTable] = &[#(#all),*];
        #methods

        impl maps::LayerId for Layer {
            type Sprite = Sprite;
            type MapProperties = MapProperties;
            const ALL: &'static [Self] = &LAYERS;
            const MAP: &'static maps::MapTable = &MAP_TABLE;
            const MAP_PROPERTIES: MapProperties = MapProperties::of(0);
            const DRAWN: &'static [&'static maps::LayerTable] = &[#(#visible),*];

            #[inline]
            fn table(self) -> &'static maps::LayerTable {
                LAYER_TABLES[self.index()]
            }

            #[inline]
            fn index(self) -> usize {
                Self::index(self)
            }

            #[inline]
            fn name(self) -> &'static str {
                Self::name(self)
            }

            #[inline]
            fn from_name(name: &str) -> core::option::Option<Self> {
                Self::from_name(name)
            }
        }
    }
}

fn layer_table(table: &LayerTable, drawn: &mut Statics) -> TokenStream {
    let content = match table.holds {
        Holds::Tiles { reach } => {
            let reach = values::rect(reach);
            quote!(Tiles { reach: #reach })
        }
        Holds::Image { place, repeats: (across, down) } => {
            let place = values::rect(place);
            quote!(Image { place: #place, repeats: (#across, #down) })
        }
        Holds::Objects => quote!(Objects),
    };
    let area = values::area(table.cells.area);
    let width = number(table.cells.width);
    let bytes = drawn.bytes(&table.cells.bytes);
    let shift = Literal::u32_unsuffixed(table.cells.shift);
    let codes = drawn.bytes(&table.cells.codes);
    let is_visible = table.is_visible;
    let opacity = Literal::u8_unsuffixed(table.opacity);
    let tint = values::color(table.tint);
    let blend_mode = ident(&format!("{:?}", table.blend_mode));
    let offset = values::pair(table.offset);
    let parallax = values::pair(table.parallax);
    quote! {
        maps::LayerTable {
            content: maps::Content::#content,
            cells: maps::Cells { area: #area, width: #width, bytes: #bytes, shift: #shift, codes: #codes },
            is_visible: #is_visible,
            opacity: #opacity,
            tint: #tint,
            blend_mode: maps::BlendMode::#blend_mode,
            offset: #offset,
            parallax: #parallax,
        }
    }
}

fn methods(classes: &proc_macro2::Ident) -> TokenStream {
    quote! {
        impl Layer {
            /// Returns what is in a cell, or `None` if that is empty or outside, or the layer has
            /// no cells.
            #[inline]
            #[must_use]
            pub const fn cell(self, x: i32, y: i32) -> core::option::Option<Cell> {
                LAYER_TABLES[self.index()].cell(x, y)
            }

            /// Iterates, row by row, over the filled cells that a rect of the map's pixels touches,
            /// each with its own rect.
            #[inline]
            pub fn cells_in(
                self,
                rect: rt::Rect,
            ) -> impl core::iter::Iterator<Item = (rt::Rect, Cell)> + core::clone::Clone {
                maps::cells_in(self, rect)
            }

            /// Returns what to draw in `view`, a rect of the screen, with the map at (`x`, `y`), in
            /// the order to draw it in.
            #[inline]
            #[must_use]
            pub fn tiles_in_view(self, x: i32, y: i32, view: rt::Rect, now_ms: u32) -> maps::Tiles<Self> {
                maps::tiles_in_view(LAYER_TABLES[self.index()], x, y, view, now_ms)
            }

            /// Returns its objects, in file order.
            #[inline]
            #[must_use]
            pub const fn objects(self) -> &'static [Object] {
                rt::__private::part(&OBJECTS, &OBJECT_STARTS, self.index(), 1)
            }

            /// Returns its custom properties.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> LayerProperties {
                LayerProperties::of(self.index())
            }

            /// Returns its class, which may be empty.
            #[must_use]
            pub const fn class(self) -> &'static str {
                #classes.or_empty(self.index())
            }

            /// Returns what it holds.
            #[inline]
            #[must_use]
            pub const fn kind(self) -> maps::LayerKind {
                LAYER_TABLES[self.index()].kind()
            }

            /// Tells whether it, and every group that it is in, is shown.
            #[inline]
            #[must_use]
            pub const fn is_visible(self) -> bool {
                LAYER_TABLES[self.index()].is_visible
            }

            /// Returns its opacity, from 0 to 255, which includes its groups' and its tint's alpha.
            #[inline]
            #[must_use]
            pub const fn opacity(self) -> u8 {
                LAYER_TABLES[self.index()].opacity
            }

            /// Returns the red, green and blue that its pixels are multiplied by, unless that is
            /// white.
            #[inline]
            #[must_use]
            pub const fn tint(self) -> core::option::Option<[u8; 3]> {
                LAYER_TABLES[self.index()].tint
            }

            /// Returns how its colours are to be combined with those under it.
            #[inline]
            #[must_use]
            pub const fn blend_mode(self) -> maps::BlendMode {
                LAYER_TABLES[self.index()].blend_mode
            }

            /// Returns where its parallax takes a map that is at (`x`, `y`), seen in `view`, a rect
            /// of the screen. Give that to the `tile_at` of its objects.
            #[inline]
            #[must_use]
            pub const fn map_position(self, x: i32, y: i32, view: rt::Rect) -> (i32, i32) {
                LAYER_TABLES[self.index()].map_position(&MAP_TABLE, x, y, view)
            }

            /// Returns how far it is moved, to the nearest pixel.
            #[inline]
            #[must_use]
            pub const fn offset(self) -> (i32, i32) {
                LAYER_TABLES[self.index()].offset
            }

            /// Returns how far it moves as the map moves by 1.
            #[inline]
            #[must_use]
            pub const fn parallax(self) -> (f32, f32) {
                LAYER_TABLES[self.index()].parallax()
            }
        }
    }
}
