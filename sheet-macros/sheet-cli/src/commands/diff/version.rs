//! One side of a comparison.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use serde_json::Value;
use sheet_build::__private::{self as pipeline, Outcome};
use sheet_codegen::index::Contents;
use sheet_codegen::pixels::{Blob, Palette, Pixels, Plan, as_shown};
use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::Report;
use sheet_model::font::Face;
use sheet_model::format::Format;
use sheet_model::geometry::Cut;
use sheet_model::index::Index;
use sheet_model::map::World;
use sheet_model::options::Options;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::sheet::{Aliases, Variants};

use super::types::Types;
use crate::output::{self, Failure};
use crate::pages::font;

#[derive(Default)]
pub struct Version {
    /// What a message calls it.
    pub title: String,
    pub options: Options,
    pub atlas: Atlas,
    pub variants: Variants,
    pub aliases: Aliases,
    pub index: Index,
    /// Of a map, in the order of its layers.
    pub object_variants: Vec<String>,
    /// Whether the ids of its objects and sprites are ours, and not the file's, as an LDtk project's are.
    /// Those don't last from version to version.
    pub has_made_ids: bool,
    /// Of a font, as a page has them.
    pub translations: Value,
    /// Of a map.
    pub types: Types,
    /// Whether an error kept its pixels or its tables from being made.
    pub is_unfinished: bool,
    pub plan: Option<Plan>,
    pixels: Option<Pixels>,
    /// `None` if an image is missing, or of a kind that is not decoded.
    pages: Option<Pages>,
    /// A hash of each sprite's picture, if there are pages.
    looks: Vec<u64>,
    /// Each sprite's own bytes, if pixels are stored.
    pub sprite_bytes: Vec<u64>,
    /// All that `max_bytes` counts, if pixels are stored or pages embedded.
    pub total_bytes: Option<u64>,
    pub opened: Vec<PathBuf>,
}

/// Prints why a version could not be read.
pub fn refuse(report: Box<Report>) -> Failure {
    _ = output::conclude(&report);
    Failure::BadInput
}

impl Version {
    /// That of a file that did not exist.
    pub fn absent(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub fn is_absent(&self) -> bool {
        self.opened.is_empty()
    }

    pub fn read(options: &Options, title: String) -> Result<Self, Box<Report>> {
        Self::of(pipeline::run(options), title)
    }

    /// A denied lint or a budget that is passed is no obstacle, since a comparison may explain it.
    pub fn of(outcome: Outcome, title: String) -> Result<Self, Box<Report>> {
        let Outcome { options, product, report, mut files } = outcome;
        let Some((parts, pages)) = product.into_parts() else { return Err(Box::new(report)) };
        let atlas = &parts.sheet.atlas;
        if pages.is_none() && options.needs_pictures() {
            return Err(Box::new(report));
        }
        // What this adds to the report is not shown: a note says that pixels were not compared.
        let pages =
            pages.or_else(|| pipeline::decode_to_show(atlas, &options, &mut files, &report));

        let mut sprite_bytes = Vec::new();
        if let Some(pixels) = parts.pixels.made() {
            let own = |(bytes, is_shared)| if is_shared { 0 } else { bytes };
            sprite_bytes = pixels.sprite_sizes().map(own).collect();
        }
        let total_bytes = (options.store.pixels.is_some() || options.store.embed)
            .then(|| parts.counted().total());
        let mut object_variants = Vec::new();
        let mut types = Types::default();
        if let Ok(Contents::Map(map)) = &parts.contents {
            object_variants.clone_from(&map.tables.objects.variants);
            types = Types::of(&parts, &options);
        }
        let is_unfinished = parts.pixels.has_failed() || parts.contents.is_err();
        let pixels = parts.pixels.into_made();
        let mut version = Self {
            title,
            plan: pixels.as_ref().map(|pixels| pixels.plan).or(pipeline::plan(&options)),
            pixels,
            has_made_ids: parts.sheet.formats.contains(&Format::Ldtk),
            translations: font::translations(&options, &mut files),
            types,
            is_unfinished,
            options,
            atlas: parts.sheet.atlas,
            variants: parts.sheet.variants,
            aliases: parts.sheet.aliases,
            index: parts.contents.map_or_else(|index| *index, Contents::into_index),
            object_variants,
            pages,
            looks: Vec::new(),
            sprite_bytes,
            total_bytes,
            opened: files.opened().map(Path::to_owned).collect(),
        };
        version.looks = version.hash_pictures();
        Ok(version)
    }

    fn hash_pictures(&self) -> Vec<u64> {
        let mut by_cut = HashMap::new();
        let mut looks = Vec::new();
        for (index, sprite) in self.atlas.sprites.iter().enumerate() {
            looks.extend(*by_cut.entry(sprite.cut).or_insert_with(|| {
                let mut hasher = DefaultHasher::new();
                self.picture(index)?.hash(&mut hasher);
                Some(hasher.finish())
            }));
        }
        looks
    }

    /// Its levels and their tiles, if it is a map or a world.
    pub fn world(&self) -> Option<&World> {
        if let Index::Map(world) = &self.index { Some(world) } else { None }
    }

    pub fn face(&self) -> Option<&Face> {
        if let Index::Font(face) = &self.index { Some(face) } else { None }
    }

    pub fn lacks_pictures(&self) -> bool {
        self.pages.is_none() && !self.atlas.sprites.is_empty()
    }

    /// It is equal for sprites that look the same.
    pub fn look(&self, sprite: usize) -> Option<u64> {
        self.looks.get(sprite).copied()
    }

    pub fn palette(&self) -> Option<&Palette> {
        self.pixels.as_ref()?.palette.as_ref()
    }

    /// A sprite's bytes and its bank, if pixels are stored.
    pub fn stored(&self, sprite: usize) -> Option<(&Blob, u8)> {
        let pixels = self.pixels.as_ref()?;
        let entry = pixels.entries[sprite];
        Some((&pixels.blobs[entry.blob], entry.bank()))
    }

    /// A page's size and its pixels.
    pub fn page_picture(&self, page: usize) -> Option<((u32, u32), &[u8])> {
        let picture = self.pages.as_ref()?.pictures.get(page)?;
        Some((picture.size(), &picture.rgba))
    }

    /// A sprite as the screen shows it, with all invisible pixels alike.
    pub fn picture(&self, sprite: usize) -> Option<Picture> {
        self.picture_of(&self.atlas.sprites[sprite].cut)
    }

    pub fn picture_of(&self, cut: &Cut) -> Option<Picture> {
        let mut picture = self.pages.as_ref()?.cut_out(cut);
        if let Some(plan) = &self.plan {
            picture = as_shown(picture, plan);
        }
        picture.indices = None;
        picture.recolor(|pixel| if pixel[3] == 0 { [0; 4] } else { pixel });
        Some(picture)
    }
}
