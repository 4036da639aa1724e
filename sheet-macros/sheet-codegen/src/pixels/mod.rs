//! From a page's file to the bytes that the runtime draws.
//!
//! The loops over pixels are plain `while` loops, since the macro runs unoptimised.

mod budget;
mod convert;
mod encode;
mod numbering;
mod palette;
mod plan;

use std::collections::HashMap;

pub use self::budget::check_budget;
pub use self::palette::Palette;
pub use self::plan::Plan;

use self::convert::Texels;
use self::encode::{Encoded, Layout};
use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Lint, Report, Stop};
use sheet_model::encoding::Encoding;
use sheet_model::geometry::{Cut, Rect, round};
use sheet_model::limits;
use sheet_model::options::Opt;
use sheet_model::pages::Pages;
use sheet_model::pixel_format::HasFacts;

use crate::columns::{column, record};

/// One distinct sprite's bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blob {
    pub bytes: Vec<u8>,
    /// How many texels it starts with.
    pub texels: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub blob: usize,
    layout: Layout,
    /// Of the stored pixels, in the untrimmed box.
    pub bounds: Rect,
    is_lost: bool,
}

/// A module's pixels.
#[derive(Debug)]
pub struct Pixels {
    pub plan: Plan,
    pub blobs: Vec<Blob>,
    /// One for each sprite.
    pub entries: Vec<Entry>,
    pub palette: Option<Palette>,
    /// The runtime's `Images`, by field, apart from `data`.
    pub columns: [(&'static str, Vec<u8>); 5],
}

impl Pixels {
    pub fn make(atlas: &Atlas, pages: &Pages, plan: Plan, report: &Report) -> Result<Self, Stop> {
        if let Some(sprite) = atlas
            .sprites
            .iter()
            .find(|sprite| sprite.cut.size.0.max(sprite.cut.size.1) > limits::IMAGE_SIDE)
        {
            let diagnostic = sprite
                .diagnostic("is past the limit of 32,767 pixels on a side")
                .at(sprite.origin.trim);
            return Err(report.fatal(diagnostic.help("split it, or leave it out with `only`")));
        }
        let palette = plan
            .format
            .is_indexed()
            .then(|| Palette::of(atlas, pages, plan, report))
            .transpose()?;
        let mut pixels = Self::encode(atlas, pages, plan, plan.encoding, palette);
        // For tiny sprites, what trimming adds to the table can outweigh what it saves.
        if plan.encoding == Encoding::Smallest
            && pixels.size().total() > least_raw_size(atlas, &pixels)
        {
            let raw = Self::encode(atlas, pages, plan, Encoding::Raw, pixels.palette.clone());
            pixels = if raw.size().total() < pixels.size().total() { raw } else { pixels };
        }
        for (sprite, _) in
            atlas.sprites.iter().zip(&pixels.entries).filter(|(_, entry)| entry.is_lost)
        {
            report.lint(Lint::LostSprite, || lost(sprite, pages, plan, report));
        }
        Ok(pixels)
    }

    fn encode(
        atlas: &Atlas,
        pages: &Pages,
        plan: Plan,
        encoding: Encoding,
        palette: Option<Palette>,
    ) -> Self {
        let mut blobs = HashMap::new();
        let mut encode = |cut: &Cut| {
            let mut picture = pages.cut_out(cut);
            let (whole, drawn) =
                (Rect::of_size(cut.size), picture.visible_bounds(plan.least_alpha()));
            let is_lost = plan.loses(&picture, drawn.is_some());
            let bounds = if encoding == Encoding::Raw { whole } else { drawn.unwrap_or_default() };
            if bounds != whole {
                picture = picture.crop(bounds);
            }
            let Encoded { layout, blob } =
                encode::encode(&Texels::of(&picture, plan, palette.as_ref()), encoding);
            let next = blobs.len();
            Entry { blob: *blobs.entry(blob).or_insert(next), layout, bounds, is_lost }
        };
        let mut by_cut = HashMap::new();
        let entries: Vec<_> = atlas
            .sprites
            .iter()
            .map(|sprite| *by_cut.entry(sprite.cut).or_insert_with(|| encode(&sprite.cut)))
            .collect();
        let mut blobs: Vec<_> = blobs.into_iter().collect();
        blobs.sort_unstable_by_key(|(_, index)| *index);

        let pivot = |sprite: &Sprite| {
            sprite.pivot.map_or([0; 2], |(x, y)| [x, y].map(|value| round(value) as i32 as u32))
        };
        let insets = |sprite: &Sprite| {
            sprite.nine_slice.unwrap_or_default().map(|inset| inset.min(u16::MAX.into()))
        };
        let columns = [
            ("layouts", column(&entries, |entry| entry.layout.record())),
            (
                "boxes",
                column(&entries, |&Entry { bounds: Rect { x, y, w, h }, .. }| {
                    record::<4, 8>([x, y, w, h])
                }),
            ),
            ("sizes", column(&atlas.sprites, |sprite| record::<2, 4>(sprite.cut.size.into()))),
            ("pivots", column(&atlas.sprites, |sprite| record::<2, 8>(pivot(sprite)))),
            ("insets", column(&atlas.sprites, |sprite| record::<4, 8>(insets(sprite)))),
        ];
        Self {
            plan,
            blobs: blobs.into_iter().map(|(blob, _)| blob).collect(),
            entries,
            palette,
            columns,
        }
    }

    /// The length of a buffer that can save what any one sprite covers.
    pub fn background_len(&self) -> usize {
        let per_word = (8 / self.plan.color.bits()).max(1);
        self.entries
            .iter()
            .map(|entry| (entry.bounds.w as usize).div_ceil(per_word) * entry.bounds.h as usize)
            .max()
            .unwrap_or(0)
    }
}

/// Sprites that differ once encoded differ in raw form too.
fn least_raw_size(atlas: &Atlas, pixels: &Pixels) -> u64 {
    let sizes: HashMap<_, _> = pixels
        .entries
        .iter()
        .zip(&atlas.sprites)
        .map(|(entry, sprite)| (entry.blob, sprite.cut.size))
        .collect();
    sizes
        .into_values()
        .map(|size| sheet_model::geometry::area(size) * pixels.plan.format.bits() as u64 / 8)
        .sum()
}

fn lost(
    sprite: &Sprite,
    pages: &Pages,
    plan: Plan,
    report: &Report,
) -> sheet_model::diagnostic::Diagnostic {
    let diagnostic = sprite.diagnostic(format!("is blank as `{}`", plan.format));
    if pages.cut_out(&sprite.cut).visible_bounds(plan.least_alpha()).is_none() {
        let help = format!("use {}", Opt::Alpha.spell(report.caller(), "blend"));
        diagnostic
            .label("no pixel has an alpha of 128 or more, so masking drops them all")
            .help(help)
    } else {
        diagnostic
            .label(format!("no pixel has a luma of {} or more, so none is lit", plan.threshold))
            .help("lower `threshold`")
    }
}
