//! The scaled sprites' pictures: resampled from their pages, or drawn from their SVGs.

use std::collections::HashMap;

use sheet_formats::files::Files;
use sheet_formats::image::{decode_pages, svg};
use sheet_model::atlas::{Atlas, PageImage};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::{Cut, area};
use sheet_model::memory::{Memory, Stored, remembered};
use sheet_model::picture::Picture;

use super::geometry::Resize;
use super::resample::resample;
use crate::join::keep_distinct_pages;
use crate::lints;

#[derive(Default)]
pub struct Scaled {
    /// Upright and untrimmed. A sprite with no size has one blank pixel.
    pub pictures: Vec<Picture>,
    /// The sprites that show each.
    pub users: Vec<Vec<usize>>,
}

/// The distinct pictures that are wanted of one page.
#[derive(Clone, Default)]
struct Order {
    wanted: Vec<(Cut, Resize)>,
    users: Vec<Vec<usize>>,
}

/// `resizes` has an entry for each sprite.
pub fn make(
    atlas: &Atlas,
    resizes: &[Option<Resize>],
    files: &mut Files,
    report: &Report,
) -> Result<Scaled, Stop> {
    let mut rasters = Atlas { pages: atlas.pages.clone(), ..Atlas::default() };
    let mut orders = vec![Order::default(); atlas.pages.len()];
    // For each page, one of its sprites among the rasters', whose pages have other numbers.
    let mut samples = vec![0; atlas.pages.len()];
    let mut positions = HashMap::new();
    for (index, (sprite, resize)) in atlas.sprites.iter().zip(resizes).enumerate() {
        let Some(resize) = *resize else { continue };
        let order = &mut orders[sprite.cut.page];
        let position = *positions.entry((sprite.cut, resize)).or_insert_with(|| {
            order.wanted.push((Cut { page: 0, ..sprite.cut }, resize));
            order.users.push(Vec::new());
            order.users.len() - 1
        });
        order.users[position].push(index);
        if !matches!(atlas.pages[sprite.cut.page].image, PageImage::Drawing(_)) {
            samples[sprite.cut.page] = rasters.sprites.len();
            rasters.sprites.push(sprite.clone());
        }
    }
    keep_distinct_pages(&mut rasters);
    let decoded = decode_pages(&rasters, files, report)?;
    // Once the sprites are cut out, nothing shows what their trims have lost.
    lints::check_losses(&rasters, &decoded, report);

    let mut scaled = Scaled::default();
    for ((page, order), sample) in atlas.pages.iter().zip(orders).zip(samples) {
        let Order { wanted, users } = order;
        if wanted.is_empty() {
            continue;
        }
        scaled.pictures.extend(if let PageImage::Drawing(_) = page.image {
            let views = Vec::from_iter(wanted.iter().map(|(cut, resize)| (cut.rect, resize.to)));
            svg::draw(page, &views, files.cache(), report)?
        } else {
            resample_all(decoded.get(rasters.sprites[sample].cut.page), &wanted, files.cache())
        });
        scaled.users.extend(users);
    }
    Ok(scaled)
}

fn resample_all(page: &Picture, wanted: &[(Cut, Resize)], memory: &dyn Memory) -> Vec<Picture> {
    let content = if memory.is_on() { page.to_bytes() } else { Vec::new() };
    remembered(memory, "scaling", &[&content, format!("{wanted:?}").as_bytes()], || {
        let picture = |(cut, resize): &(Cut, Resize)| match area(resize.to) {
            0 => Picture::transparent((1, 1)),
            _ => resample(&page.cut_out(cut), resize),
        };
        Vec::from_iter(wanted.iter().map(picture))
    })
}
