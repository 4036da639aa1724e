//! `Clip`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::atlas::{Clip, Timing};
use sheet_model::sheet::Sheet;
use sheet_model::wording::count;

use super::enums::Enum;
use super::{column_tables, ident, number};
use crate::columns::record;

pub fn emit(sheet: &Sheet, fps: u32) -> TokenStream {
    let clips = &sheet.atlas.clips;
    let names = clips.iter().map(|clip| clip.name.as_str()).collect();
    let common = Enum {
        name: "Clip",
        doc: " An animation of this sheet.",
        variants: &sheet.variants.clips,
        names,
    }
    .emit(|index| format!(": {}", count(clips[index].steps.len(), "frame")));

    let mut table = Table::default();
    clips.iter().for_each(|clip| table.add(clip, fps));
    let (statics, fields) =
        column_tables("CLIP", &[("records", table.records), ("ends", table.ends)]);
    let (listed_count, fps) = (number(table.listed.len()), Literal::u32_unsuffixed(fps));
    let listed = table.listed.iter().map(|sprite| ident(&sheet.variants.sprites[*sprite]));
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
                CLIP_TABLE.timeline(self.index())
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

/// The runtime's `Clips`, and the frames of the clips whose sprites don't follow each other.
#[derive(Default)]
struct Table {
    records: Vec<u8>,
    ends: Vec<u8>,
    listed: Vec<usize>,
}

impl Table {
    fn add(&mut self, clip: &Clip, fps: u32) {
        let is_listed = clip.steps.windows(2).any(|pair| pair[0].sprite + 1 != pair[1].sprite);
        let first = if is_listed { self.listed.len() } else { clip.steps[0].sprite };
        if is_listed {
            self.listed.extend(clip.steps.iter().map(|step| step.sprite));
        }
        let Timing { ticks, shown, repeat } = Timing::of(clip, fps);
        let even =
            u32::try_from(ticks[0]).ok().filter(|_| ticks.iter().all(|step| *step == ticks[0]));
        let pace = even.unwrap_or(self.ends.len() as u32 / 8);
        let mut end = 0;
        for step in ticks.iter().filter(|_| even.is_none()) {
            end += step;
            self.ends.extend(end.to_le_bytes());
        }
        self.records.extend(record::<4, 16>([
            first as u32,
            ticks.len() as u32,
            shown as u32,
            pace,
        ]));
        self.records.extend(repeat.to_le_bytes());
        self.records
            .extend([clip.direction as u8, u8::from(is_listed) | u8::from(even.is_none()) << 1]);
    }
}
