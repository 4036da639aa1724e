//! `Clip`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::atlas::Clip;
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;
use sheet_model::wording::count;

use super::enums::Enum;
use super::tokens::{Columns, ident, number};
use crate::columns::ClipTable;

pub fn emit(sheet: &Sheet, fps: u32, options: &EnumOptions) -> TokenStream {
    let mut common = Enum::new("Clip", " An animation of this sheet.");
    let mut table = ClipTable::default();
    for (clip, variant) in sheet.atlas.clips.iter().zip(&sheet.variants.clips) {
        common.add(variant, &clip.name, Some(&count(clip.steps.len(), "frame")));
        table.add(clip, fps);
    }
    common.set_aliases(&sheet.aliases.clips);
    let common = common.emit(options);
    let Columns { statics, fields } =
        Columns::new("CLIP", &[("records", table.records), ("ends", table.ends)]);
    let mut listed = Vec::new();
    for sprite in table.listed {
        listed.push(ident(&sheet.variants.sprites[sprite]));
    }
    let listed_count = number(listed.len());
    let timing = timing_table(&sheet.atlas.clips, fps);
    let fps = Literal::u32_unsuffixed(fps);
    quote! {
        #common

        #statics
        static CLIP_FRAMES: [Sprite; #listed_count] = [#(Sprite::#listed),*];
        const CLIP_TABLE: rt::__private::Clips = rt::__private::Clips { #fields, ticks_per_ms: #fps };

        impl Clip {
            /// Returns its steps in forward order, whatever its direction.
            #[inline]
            #[must_use]
            pub const fn frames(self) -> &'static [Sprite] {
                CLIP_TABLE.frames(self.index(), &SPRITES, &CLIP_FRAMES)
            }

            /// Returns its timing: its direction, its repeats and its length.
            #[inline]
            #[must_use]
            pub const fn timeline(self) -> rt::Timeline {
                #timing.timeline(self.index())
            }

            /// Returns how long a step shows, to the nearest millisecond, or 0 past the last step.
            #[must_use]
            pub const fn duration_ms(self, step: usize) -> u32 {
                self.timeline().duration_ms(step)
            }

            /// Returns the length of one cycle, there and back for a ping-pong, rounded up.
            #[must_use]
            pub const fn cycle_ms(self) -> u32 {
                self.timeline().cycle_ms()
            }

            /// Returns the sprite that shows `ms` after the start. When the repeats run out, the
            /// last one stays.
            #[must_use]
            pub const fn frame_at(self, ms: u32) -> Sprite {
                rt::__private::get_or(self.frames(), self.timeline().step_at(ms), SPRITES[0])
            }
        }

        impl rt::ClipId for Clip {
            type Sprite = Sprite;
            const ALL: &'static [Self] = &CLIPS;

            #[inline]
            fn name(self) -> &'static str {
                Self::name(self)
            }

            #[inline]
            fn from_name(name: &str) -> core::option::Option<Self> {
                Self::from_name(name)
            }

            #[inline]
            fn frames(self) -> &'static [Sprite] {
                Self::frames(self)
            }

            #[inline]
            fn timeline(self) -> rt::Timeline {
                Self::timeline(self)
            }

            #[inline]
            fn frame_at(self, ms: u32) -> Sprite {
                Self::frame_at(self, ms)
            }
        }
    }
}

/// The table that times the clip `self`. A clip with its own `fps` has its own length of tick, so
/// that its steps are as exact as any.
fn timing_table(clips: &[Clip], fps: u32) -> TokenStream {
    if clips.iter().all(|clip| clip.fps.is_none_or(|own| own == fps)) {
        return quote!(CLIP_TABLE);
    }
    let rates = clips.iter().map(|clip| Literal::u32_unsuffixed(clip.fps.unwrap_or(fps)));
    let rate = quote!(rt::__private::get_or(&[#(#rates),*], self.index(), 1));
    quote!((rt::__private::Clips { ticks_per_ms: #rate, ..CLIP_TABLE }))
}
