//! A tileset's tiles and animations, as sprites and clips.

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Number, Page, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rotation;
use sheet_model::wording::Quoted;

use super::tileset::{Extent, GridImage, Home, Listed, Tileset};
use crate::atlases::reader::Reader;

/// What a tileset has added to an atlas, by the ids of its tiles.
#[derive(Default)]
pub struct Added {
    pub sprites: HashMap<u32, usize>,
    pub clips: HashMap<u32, usize>,
}

impl Tileset {
    /// Adds every tile and every animation, with names that start with `prefix`.
    pub fn add_all(&mut self, prefix: &str, reader: &mut Reader<'_>) -> Result<(), Stop> {
        let mut added = Added::default();
        if let Some(image) = &mut self.grid {
            let extent = image.measure(self.home, reader)?;
            reader.check_room_for(extent.count, image.page.span)?;
            let ids: Vec<u32> = (0..extent.count as u32).collect();
            image.add_cells(&ids, extent, prefix, &mut added, reader)?;
        } else {
            for tile in &self.listed {
                tile.add_own_image(prefix, &mut added, reader)?;
            }
        }
        for tile in &self.listed {
            tile.add_clips(prefix, &mut added, reader)?;
        }
        Ok(())
    }
}

#[cfg(feature = "maps")]
impl Tileset {
    /// Whether it has this tile. A grid's image decides that, so it is looked for now.
    pub fn has(&mut self, id: u32, reader: &mut Reader<'_>) -> Result<bool, Stop> {
        match &mut self.grid {
            Some(image) => Ok(u64::from(id) < image.measure(self.home, reader)?.count),
            None => Ok(self.listed(id).is_some()),
        }
    }

    /// Adds these tiles, which it has, with their animations and the tiles that those show.
    pub fn add_only(
        &mut self,
        placed: &[u32],
        prefix: &str,
        reader: &mut Reader<'_>,
    ) -> Result<Added, Stop> {
        let mut added = Added::default();
        if placed.is_empty() {
            return Ok(added);
        }
        let ids = self.with_frames(placed, reader)?;
        if let Some(image) = &mut self.grid {
            let extent = image.measure(self.home, reader)?;
            image.add_cells(&ids, extent, prefix, &mut added, reader)?;
        } else {
            for tile in ids.iter().filter_map(|id| self.listed(*id)) {
                tile.add_own_image(prefix, &mut added, reader)?;
            }
        }
        for tile in placed.iter().filter_map(|id| self.listed(*id)) {
            tile.add_clips(prefix, &mut added, reader)?;
        }
        Ok(added)
    }

    /// These ids and those of their frames, in order.
    fn with_frames(&mut self, placed: &[u32], reader: &mut Reader<'_>) -> Result<Vec<u32>, Stop> {
        let mut wanted = placed.to_vec();
        for tile in placed.iter().filter_map(|id| self.listed(*id)) {
            wanted.extend(tile.animations.iter().flatten().map(|frame| frame.tile));
        }
        sheet_model::sorting::sort_by_key(&mut wanted, |id| *id);
        wanted.dedup();
        // A frame that is not there is reported with its clip.
        let mut ids = Vec::new();
        for id in wanted {
            if self.has(id, reader)? {
                ids.push(id);
            }
        }
        Ok(ids)
    }

    fn listed(&self, id: u32) -> Option<&Listed> {
        Some(&self.listed[*self.by_id.get(&id)?])
    }
}

impl GridImage {
    /// As in Tiled, the real image says how many tiles there are.
    fn measure(&mut self, home: Home, reader: &mut Reader<'_>) -> Result<Extent, Stop> {
        if let Some(extent) = self.measured {
            return Ok(extent);
        }
        reader.find_image(&mut self.page, home == Home::OwnFile)?;
        let extent = if let Some(size) = self.page.size() {
            let (columns, rows) = self.grid.cells_in(size);
            Extent { columns, count: u64::from(columns) * u64::from(rows) }
        } else {
            self.declared.ok_or_else(|| unmeasured(&self.page, reader))?
        };
        self.measured = Some(extent);
        Ok(extent)
    }

    fn add_cells(
        &self,
        ids: &[u32],
        extent: Extent,
        prefix: &str,
        added: &mut Added,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        let span = self.page.span;
        let page = reader.add_page(self.page.clone());
        for &id in ids {
            let rect =
                self.grid.rect_of((id % extent.columns, id / extent.columns), reader, span)?;
            let sprite = Sprite::new(name_of(id, prefix), page, rect, span);
            added.sprites.insert(id, reader.add_sprite(Sprite { tile_id: Some(id), ..sprite })?);
        }
        Ok(())
    }
}

impl Listed {
    fn add_own_image(
        &self,
        prefix: &str,
        added: &mut Added,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        let name = name_of(self.id, prefix);
        let Some(image) = &self.image else {
            let diagnostic = Diagnostic::new(format!("tile {} has no `image`", Quoted(&name)))
                .at(self.span)
                .help("give it one in Tiled, or remove the tile");
            reader.report.error(diagnostic);
            return reader.check_error_limit();
        };
        let mut page = image.page.clone();
        reader.find_image(&mut page, false)?;
        let number = |value: u32| Number { value: value.into(), span: page.span };
        let w = image.width.or(page.size().map(|(width, _)| number(width)));
        let h = image.height.or(page.size().map(|(_, height)| number(height)));
        let (Some(w), Some(h)) = (w, h) else { return Err(unmeasured(&page, reader)) };
        let rect = [image.x.unwrap_or(number(0)), image.y.unwrap_or(number(0)), w, h];
        let page = reader.add_page(page);
        let sprite = Sprite::from_numbers(name, self.span, page, Some(rect), Rotation::None);
        let index = reader.add_sprite(Sprite { tile_id: Some(self.id), ..sprite })?;
        added.sprites.entry(self.id).or_insert(index);
        Ok(())
    }

    fn add_clips(
        &self,
        prefix: &str,
        added: &mut Added,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        let name = name_of(self.id, prefix);
        for frames in &self.animations {
            let mut steps = Vec::new();
            for frame in frames {
                reader.check_error_limit()?;
                match added.sprites.get(&frame.tile) {
                    Some(&sprite) => steps.push(Step { sprite, duration_ms: frame.duration_ms }),
                    None => reader.report.error(missing_tile(&name, frame.tile).at(frame.span)),
                }
            }
            if !steps.is_empty() {
                added.clips.insert(self.id, reader.atlas.clips.len());
                reader.add_clip(Clip::new(name.clone(), steps, self.span))?;
            }
        }
        Ok(())
    }
}

fn name_of(id: u32, prefix: &str) -> String {
    format!("{prefix}tile_{id}")
}

fn unmeasured(page: &Page, reader: &Reader<'_>) -> Stop {
    let diagnostic = Diagnostic::new(format!(
        "the size of {} is needed to find the tiles, but it can't be read",
        page.title()
    ));
    reader.report.fatal(
        diagnostic
            .at(page.span)
            .help("put the image beside the tileset, or write its width and height here"),
    )
}

fn missing_tile(clip: &str, id: u32) -> Diagnostic {
    Diagnostic::new(format!("clip {} names tile {id}, which isn't there", Quoted(clip)))
        .help("check that the image is the one that the tileset was made for")
}
