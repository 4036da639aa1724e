//! One side of a comparison.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use sheet_build::__private::{self as pipeline, Outcome, Product};
use sheet_codegen::index::Tables;
use sheet_codegen::pixels::{Plan, as_shown};
use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Levels, Report};
use sheet_model::index::Index;
use sheet_model::options::Options;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::sheet::{Aliases, Variants};

use crate::output::{self, Failure};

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

    /// A denied lint or a budget that is passed is no obstacle, since a comparison may explain it.
    pub fn read(options: &Options, title: String) -> Result<Self, Box<Report>> {
        let Outcome { options, product, report, mut files } = pipeline::run(options);
        let Product::Whole { module, pages } = product else { return Err(Box::new(report)) };
        let atlas = &module.sheet.atlas;
        if pages.is_none() && options.needs_pictures() {
            return Err(Box::new(report));
        }
        let unheard = Report::new(Levels::default(), options.caller);
        let pages =
            pages.or_else(|| pipeline::decode_to_show(atlas, &options, &mut files, &unheard));

        let mut sprite_bytes = Vec::new();
        if let Some(pixels) = module.pixels.made() {
            let own = |(bytes, is_shared)| if is_shared { 0 } else { bytes };
            sprite_bytes = pixels.sprite_sizes().map(own).collect();
        }
        let total_bytes =
            (options.pixels.is_some() || options.embed).then(|| module.counted().total());
        let object_variants = match &module.tables {
            Ok(Tables::Map(tables, _)) => tables.objects.variants.clone(),
            Ok(Tables::None | Tables::Font(_)) | Err(_) => Vec::new(),
        };
        let mut version = Self {
            title,
            options,
            atlas: module.sheet.atlas,
            variants: module.sheet.variants,
            aliases: module.sheet.aliases,
            index: module.index,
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

    pub fn lacks_pictures(&self) -> bool {
        self.pages.is_none() && !self.atlas.sprites.is_empty()
    }

    /// It is equal for sprites that look the same.
    pub fn look(&self, sprite: usize) -> Option<u64> {
        self.looks.get(sprite).copied()
    }

    /// A sprite as the screen shows it, with all invisible pixels alike.
    pub fn picture(&self, sprite: usize) -> Option<Picture> {
        let mut picture = self.pages.as_ref()?.cut_out(&self.atlas.sprites[sprite].cut);
        if let Some(plan) = Plan::of(&self.options) {
            picture = as_shown(picture, &plan);
        }
        picture.indices = None;
        picture.recolor(|pixel| if pixel[3] == 0 { [0; 4] } else { pixel });
        Some(picture)
    }
}
