//! The pixels of a whole sheet: each distinct sprite's bytes, and the tables that lead to them.

use std::collections::HashMap;

use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::encoding::Encoding;
use sheet_model::geometry::{Cut, Rect, area, round};
use sheet_model::limits;
use sheet_model::memory::{Memory, NoMemory, for_each_picture};
use sheet_model::pages::Pages;
use sheet_model::pixel_format::HasFacts;

use super::banks::{Bank, Banks};
use super::blank;
use super::bundle::{Bands, Bundle};
use super::encode::{self, Blob, Layout};
use super::lost::Loss;
use super::palette::Palette;
use super::plan::Plan;
use super::recolor::recolor;
use super::sprite::{EncodedSprite, stored_bounds};
use crate::columns::Column;

/// The bytes of a slice, on a 32-bit target.
const POINTER_BYTES: usize = 8;
/// The bytes of a glyph's layout, key and length, in a font that stores them.
pub const GLYPH_LAYOUT_BYTES: usize = 6;

/// A module's pixels.
#[derive(Debug)]
pub struct Pixels {
    pub plan: Plan,
    /// In the order in which sprites first use them. No two are equal.
    pub blobs: Vec<Blob>,
    /// One for each sprite.
    pub entries: Vec<Entry>,
    pub palette: Option<Palette>,
    /// The runtime's `Images`, by field, apart from `data`.
    pub columns: [(&'static str, Vec<u8>); 5],
    /// With `external`. A program then has this in place of the blobs.
    pub bundle: Option<Bundle>,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// A position in `Pixels::blobs`.
    pub blob: usize,
    pub(crate) layout: Layout,
    /// Of the stored pixels, in the untrimmed box.
    pub(crate) bounds: Rect,
    loss: Option<Loss>,
    /// Whether drawing it replaces every pixel of its untrimmed box.
    pub is_opaque: bool,
}

impl Entry {
    /// It is 0 for all but tiles.
    pub fn bank(&self) -> u8 {
        if let Layout::Tiles { bank } = self.layout { bank } else { 0 }
    }
}

/// What a program that can draw any of the sprites links, in bytes, on a 32-bit target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub pixels: u64,
    pub palette: u64,
    pub table: u64,
    /// A bundle that is not linked, and so is no part of the total.
    pub bundled: u64,
}

impl Size {
    pub fn total(&self) -> u64 {
        self.pixels + self.palette + self.table
    }
}

impl Pixels {
    pub fn make(
        atlas: &Atlas,
        pages: &Pages,
        plan: Plan,
        memory: &dyn Memory,
        report: &Report,
    ) -> Result<Self, Stop> {
        check_sides(atlas, report)?;
        let distinct = Distinct::of(atlas);
        let plan = plan.for_art(|| distinct.are_translucent(pages));
        let mut banks = None;
        let palette = if plan.encoding == Encoding::Tiles {
            let banks = banks.insert(Banks::of(&distinct.sprites, pages, &plan, report)?);
            Some(Palette::of_banks(&banks.colors, &plan))
        } else if plan.format.is_indexed() {
            Some(Palette::of(&distinct.sprites, pages, &plan, report)?)
        } else {
            None
        };
        let encoder = Encoder { atlas, pages, distinct, plan, palette, banks, memory };
        let mut pixels = encoder.encode_all(plan.encoding);
        // For tiny sprites, what trimming adds to the table can outweigh what it saves.
        if plan.encoding == Encoding::Smallest
            && !plan.is_for_stencils()
            && plan.bundling.is_none()
            && pixels.size().total() > pixels.least_raw_size(atlas)
        {
            let raw = encoder.encode_all(Encoding::Raw);
            if raw.size().total() < pixels.size().total() {
                pixels = raw;
            }
        }
        if let Some(bundling) = plan.bundling {
            let bands = encoder.bands(bundling.area_bits);
            pixels.bundle = Some(Bundle::of(&pixels, &bands, &encoder.distinct.positions));
        }
        let errors = report.errors();
        for (sprite, entry) in atlas.sprites.iter().zip(&pixels.entries) {
            if let Some(loss) = entry.loss {
                report.lint(loss.lint(), || loss.diagnostic(sprite, &plan, report.caller()));
            }
        }
        let is_lost = |entry: &Entry| entry.loss.is_some_and(|loss| loss != Loss::Black);
        if report.errors() == errors && !pixels.entries.iter().any(is_lost) {
            blank::check(&encoder.distinct.sprites, pages, &plan, report);
        }
        Ok(pixels)
    }

    /// The length of a buffer that can save what any one sprite covers.
    pub fn background_len(&self) -> usize {
        let mut longest = 0;
        for Entry { bounds, .. } in &self.entries {
            longest = longest.max(self.plan.color.buffer_len(bounds.w, bounds.h));
        }
        longest
    }

    pub fn size(&self) -> Size {
        let (pixels, bundled) = match self.bundle.as_ref().zip(self.plan.bundling) {
            Some((bundle, bundling)) if bundling.is_linked => (bundle.bytes.len() as u64, 0),
            Some((bundle, _)) => (0, bundle.bytes.len() as u64),
            None => (self.blobs.iter().map(|blob| self.linked_size(blob)).sum(), 0),
        };
        let colors = self.palette.as_ref().map_or(0, |palette| palette.colors.len());
        let palette = colors * self.plan.color.bits.div_ceil(8);
        Size { pixels, palette: palette as u64, table: self.table_len() as u64, bundled }
    }

    /// Of a font's tables, this is only the one that depends on the encoding.
    fn table_len(&self) -> usize {
        if self.plan.is_for_glyphs {
            let with_layouts = if self.glyphs_have_layouts() { self.entries.len() } else { 0 };
            return with_layouts * GLYPH_LAYOUT_BYTES;
        }
        let entry_len = if self.bundle.is_some() { size_of::<u32>() } else { POINTER_BYTES };
        let mut table = self.entries.len() * entry_len;
        for (_, column) in &self.columns {
            table += column.len();
        }
        table
    }

    /// Whether a font has a table of its glyphs' layouts. A bundle has its own.
    pub(crate) fn glyphs_have_layouts(&self) -> bool {
        !self.plan.is_for_stencils() && self.bundle.is_none()
    }

    /// A blob's bytes in a program, with the padding that aligns the next to 4. A glyph needs that
    /// only where it is read as words, or handed to hardware.
    pub(crate) fn linked_size(&self, blob: &Blob) -> u64 {
        let is_read_as_bytes = self.plan.format.bits() <= 8 && encode::trims(self.plan.encoding);
        let can_have_spans =
            self.plan.encoding == Encoding::Fastest && !self.plan.is_for_stencils();
        let alignment = match (self.plan.is_for_glyphs && is_read_as_bytes, can_have_spans) {
            (false, _) => 4,
            // The fields of spans are read as `u16`.
            (true, true) => 2,
            (true, false) => 1,
        };
        blob.bytes.len().next_multiple_of(alignment) as u64
    }

    /// Each sprite's bytes, and whether an earlier sprite has paid for them.
    pub fn sprite_sizes(&self) -> impl Iterator<Item = (u64, bool)> {
        let mut is_paid_for = vec![false; self.blobs.len()];
        self.entries.iter().enumerate().map(move |(sprite, entry)| {
            if let Some(bundle) = &self.bundle {
                return bundle.sprite_sizes[sprite];
            }
            let is_shared = is_paid_for[entry.blob];
            is_paid_for[entry.blob] = true;
            (self.linked_size(&self.blobs[entry.blob]), is_shared)
        })
    }

    /// A size that `raw` can't go below, since sprites that differ once encoded differ in raw form too.
    fn least_raw_size(&self, atlas: &Atlas) -> u64 {
        let bits = self.plan.format.bits() as u64;
        let mut sizes = vec![0; self.blobs.len()];
        for (sprite, entry) in atlas.sprites.iter().zip(&self.entries) {
            sizes[entry.blob] = area(sprite.cut.size) * bits / 8;
        }
        sizes.iter().sum()
    }
}

fn check_sides(atlas: &Atlas, report: &Report) -> Result<(), Stop> {
    for sprite in &atlas.sprites {
        let (width, height) = sprite.cut.size;
        if width.max(height) > limits::IMAGE_SIDE {
            let diagnostic = sprite
                .diagnostic("is past the limit of 32,767 pixels on a side")
                .at(sprite.origin.trim)
                .help("split it, or leave it out with `only`");
            return Err(report.fatal(diagnostic));
        }
    }
    Ok(())
}

/// The sprites that are cut differently, so that the work on equal ones is done once.
struct Distinct<'a> {
    /// The first sprite that has each cut.
    sprites: Vec<&'a Sprite>,
    /// For each sprite of the atlas, the position in `sprites` of the one with its cut.
    positions: Vec<usize>,
}

impl<'a> Distinct<'a> {
    fn of(atlas: &'a Atlas) -> Self {
        let mut sprites = Vec::new();
        let mut positions = Vec::new();
        let mut by_cut: HashMap<Cut, usize> = HashMap::new();
        for sprite in &atlas.sprites {
            let position = *by_cut.entry(sprite.cut).or_insert(sprites.len());
            if position == sprites.len() {
                sprites.push(sprite);
            }
            positions.push(position);
        }
        Self { sprites, positions }
    }

    /// Whether some pixel is neither opaque nor invisible.
    fn are_translucent(&self, pages: &Pages) -> bool {
        for sprite in &self.sprites {
            let picture = pages.cut_out(&sprite.cut);
            let rgba = picture.rgba.as_slice();
            let mut at = 3;
            while at < rgba.len() {
                if rgba[at] != 0 && rgba[at] != u8::MAX {
                    return true;
                }
                at += 4;
            }
        }
        false
    }
}

/// What every encoding of a sheet starts from.
struct Encoder<'a> {
    atlas: &'a Atlas,
    pages: &'a Pages,
    distinct: Distinct<'a>,
    plan: Plan,
    palette: Option<Palette>,
    /// Only tiles have them.
    banks: Option<Banks>,
    memory: &'a dyn Memory,
}

impl Encoder<'_> {
    fn encode_all(&self, encoding: Encoding) -> Pixels {
        let mut numbered_blobs = HashMap::new();
        let mut distinct_entries = Vec::new();
        for EncodedSprite { encoded, bounds, loss, is_opaque } in self.encode_each(encoding) {
            // Its blob takes the next number, unless an equal one has a number.
            let next_number = numbered_blobs.len();
            let blob = *numbered_blobs.entry(encoded.blob).or_insert(next_number);
            distinct_entries.push(Entry { blob, layout: encoded.layout, bounds, loss, is_opaque });
        }
        let mut entries = Vec::new();
        for &position in &self.distinct.positions {
            entries.push(distinct_entries[position]);
        }
        let mut blobs = vec![Blob::default(); numbered_blobs.len()];
        for (blob, number) in numbered_blobs {
            blobs[number] = blob;
        }
        let mut columns = columns(&self.atlas.sprites, &entries);
        if self.plan.bundling.is_some() {
            // Each band has its own layout, in the bundle.
            let [(_, layouts), ..] = &mut columns;
            layouts.clear();
        }
        let palette = self.palette.clone();
        Pixels { plan: self.plan, blobs, entries, palette, columns, bundle: None }
    }

    /// Those of each of the distinct sprites.
    fn bands(&self, area_bits: u32) -> Vec<Bands> {
        let settings = format!("{:?}", (self.plan, &self.palette));
        let cuts = Vec::from_iter(self.distinct.sprites.iter().map(|sprite| sprite.cut));
        let mut picture_of = |position: usize| self.pages.cut_out(&cuts[position]);
        let mut cut_up = |_, picture| {
            let picture = recolor(picture, &self.plan);
            let bounds = stored_bounds(&picture, picture.visible_bounds(1), self.plan.encoding);
            Bands::of(&picture.crop(bounds), &self.plan, area_bits, self.palette.as_ref())
        };
        for_each_picture(self.memory, "bands", &settings, &cuts, &mut picture_of, &mut cut_up)
    }

    /// One for each of the distinct sprites.
    fn encode_each(&self, encoding: Encoding) -> Vec<EncodedSprite> {
        // A tile's bank depends on every other sprite.
        let memory = if self.banks.is_some() { &NoMemory } else { self.memory };
        let settings = format!("{:?}", (self.plan, &self.palette, encoding));
        let cuts = Vec::from_iter(self.distinct.sprites.iter().map(|sprite| sprite.cut));
        let mut picture_of = |position: usize| self.pages.cut_out(&cuts[position]);
        let mut encode = |position: usize, picture| {
            let bank = match &self.banks {
                Some(banks) => banks.of_sprite(position, &self.plan),
                None => Bank::default(),
            };
            let original = || self.pages.cut_out(&cuts[position]);
            let palette = self.palette.as_ref();
            EncodedSprite::of(picture, &original, &self.plan, palette, &bank, encoding)
        };
        for_each_picture(memory, "encoded sprites", &settings, &cuts, &mut picture_of, &mut encode)
    }
}

fn columns(sprites: &[Sprite], entries: &[Entry]) -> [(&'static str, Vec<u8>); 5] {
    let mut layouts = Column::default();
    let mut boxes = Column::default();
    let mut sizes = Column::default();
    let mut pivots = Column::default();
    let mut insets = Column::default();
    for (sprite, Entry { layout, bounds, .. }) in sprites.iter().zip(entries) {
        layouts.push(&layout.record(), 1);
        boxes.push(&[bounds.x, bounds.y, bounds.w, bounds.h], 2);
        sizes.push(&[sprite.cut.size.0, sprite.cut.size.1], 2);

        let (x, y) = sprite.pivot.unwrap_or_default();
        pivots.push(&[round(x) as i32 as u32, round(y) as i32 as u32], 4);

        let mut borders = sprite.nine_slice.unwrap_or_default();
        for border in &mut borders {
            *border = u32::min(*border, u16::MAX.into());
        }
        insets.push(&borders, 2);
    }
    [
        ("layouts", layouts.finish()),
        ("boxes", boxes.finish()),
        ("sizes", sizes.finish()),
        ("pivots", pivots.finish()),
        ("insets", insets.finish()),
    ]
}
