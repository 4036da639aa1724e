//! `Object` and `Class`.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use sheet_model::map::{Scope, World};
use sheet_model::options::EnumOptions;

use super::numbered;
use super::statics::Statics;
use crate::emit::enums::Enum;
use crate::emit::tokens::{ident, number, word_table};
use crate::index::map::figures::Figures;
use crate::index::map::objects::Objects;

pub fn emit(
    objects: &Objects,
    world: &World,
    options: &EnumOptions,
    facts: &mut Statics,
) -> TokenStream {
    let common = match world.scope {
        Scope::Map => {
            [enum_of(objects, world, options), classes(objects, options)].into_iter().collect()
        }
        Scope::World => {
            let name = quote!(OBJECT_FIGURES.get(self.index()).name());
            numbered::emit("Object", " An object of any level.", objects.count, &name)
        }
    };
    let starts = word_table(&ident("OBJECT_STARTS"), &objects.starts);
    let figures = figure_table(&objects.figures, facts);
    let ids = facts.named_column(&objects.ids);
    let hidden = facts.named_column(&objects.hidden);
    let methods = methods(&ids, &hidden, objects.count > 0);
    quote! {
        #common
        #starts
        const OBJECT_FIGURES: &maps::FigureTable = &#figures;
        #methods
    }
}

fn enum_of(objects: &Objects, world: &World, options: &EnumOptions) -> TokenStream {
    let mut common = Enum::new("Object", " An object of this map.");
    let all = world.objects();
    for (placed, variant) in all.iter().zip(&objects.variants) {
        common.add(variant, &placed.object.name, None);
    }
    common.set_ids(all.iter().map(|placed| placed.object.id).collect());
    common.emit(options)
}

fn classes(objects: &Objects, options: &EnumOptions) -> TokenStream {
    let mut common = Enum::new("Class", " A class that some of this map's objects have.");
    let mut members = Vec::new();
    let mut starts = vec![0];
    for class in &objects.classes {
        common.add(&class.variant, &class.name, None);
        members.extend(class.members.iter().map(|&member| ident(&objects.variants[member])));
        starts.push(members.len() as u32);
    }
    let common = common.emit(options);
    let count = number(members.len());
    let starts = word_table(&ident("CLASS_STARTS"), &starts);
    quote! {
        #common
        #starts
        static CLASS_MEMBERS: [Object; #count] = [#(Object::#members),*];

        impl Class {
            /// Returns its objects, in file order.
            #[inline]
            #[must_use]
            pub const fn objects(self) -> &'static [Object] {
                rt::__private::part(&CLASS_MEMBERS, &CLASS_STARTS, self.index(), 1)
            }
        }
    }
}

/// The runtime's `FigureTable`.
pub fn figure_table(figures: &Figures, facts: &mut Statics) -> TokenStream {
    let mut fields = Vec::new();
    for (field, texts) in
        [("names", &figures.names), ("classes", &figures.classes), ("texts", &figures.texts)]
    {
        let field = ident(field);
        let texts = facts.texts(texts);
        fields.push(quote!(#field: #texts));
    }
    for (field, column) in [
        ("x", &figures.x),
        ("y", &figures.y),
        ("width", &figures.width),
        ("height", &figures.height),
        ("rotation", &figures.rotation),
        ("kinds", &figures.kinds),
        ("first_points", &figures.first_points),
        ("point_counts", &figures.point_counts),
        ("tiles", &figures.tiles),
    ] {
        let field = ident(field);
        let column = facts.column(column);
        fields.push(quote!(#field: #column));
    }
    let bounds = figures.bounds.each_ref().map(|column| facts.column(column));
    let points = facts.bytes(&figures.points);
    quote!(maps::FigureTable { #(#fields,)* bounds: [#(#bounds),*], points: #points })
}

fn methods(ids: &Ident, hidden: &Ident, has_objects: bool) -> TokenStream {
    // A map with no objects may have no layer to fall back on either. Nothing can then call this.
    let layer = if has_objects {
        let position = quote!(rt::__private::part_of(&OBJECT_STARTS, self.index()));
        quote!(rt::__private::get_or(NAMES_OF_LAYERS, #position, NAMES_OF_LAYERS[0]))
    } else {
        quote!(core::unreachable!())
    };
    quote! {
        impl Object {
            /// Returns its id in the map, or 0 if the file is too old to have ids.
            #[must_use]
            pub const fn id(self) -> u32 {
                #ids.number(self.index())
            }

            /// Returns its class, which may be empty.
            #[must_use]
            pub const fn class(self) -> &'static str {
                OBJECT_FIGURES.get(self.index()).class()
            }

            /// Returns the layer that it is in.
            #[must_use]
            pub const fn layer(self) -> Layer {
                #layer
            }

            /// Tells whether it is shown, whatever its layer is.
            #[must_use]
            pub const fn is_visible(self) -> bool {
                !#hidden.flag(self.index())
            }

            /// Returns the upright box around it, once it is turned, to the nearest pixel of the map.
            #[must_use]
            pub const fn bounds(self) -> rt::Rect {
                OBJECT_FIGURES.get(self.index()).bounds()
            }

            /// Returns the point that it turns about, in the map's pixels: its top left corner, a
            /// tile's bottom left (on an isometric map, its bottom middle), or where its points count from.
            #[must_use]
            pub const fn position(self) -> (f32, f32) {
                OBJECT_FIGURES.get(self.index()).position()
            }

            /// Returns its width and its height, as the file has them.
            #[must_use]
            pub const fn size(self) -> (f32, f32) {
                OBJECT_FIGURES.get(self.index()).size()
            }

            /// Returns how far it is turned, in degrees clockwise.
            #[must_use]
            pub const fn rotation(self) -> f32 {
                OBJECT_FIGURES.get(self.index()).rotation()
            }

            /// Returns its kind, with its points or its text.
            #[must_use]
            pub const fn shape(self) -> maps::Shape {
                OBJECT_FIGURES.get(self.index()).shape()
            }

            /// Returns its tile, if it is one.
            #[must_use]
            pub const fn tile(self) -> core::option::Option<Cell> {
                OBJECT_FIGURES.tile(self.index())
            }

            /// Returns what to draw for it, if it is a tile, with the map at (`x`, `y`).
            ///
            /// It has the object's size, rotation and opacity, and its layer's opacity and tint. For a
            /// layer with parallax, take (`x`, `y`) from its `map_position`.
            #[must_use]
            pub const fn tile_at(self, x: i32, y: i32, now_ms: u32) -> core::option::Option<maps::Tile<Sprite>> {
                let core::option::Option::Some(cell) = self.tile() else {
                    return core::option::Option::None;
                };
                let shown = cell.sprite().frame_at(now_ms);
                let tile = maps::object_tile(cell, shown, self.bounds(), x, y);
                core::option::Option::Some(OBJECT_STANCES.apply(self.index(), tile))
            }

            /// Returns its custom properties, with those of its template, its tile and its class.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> ObjectProperties {
                ObjectProperties::of(self.index())
            }
        }
    }
}
