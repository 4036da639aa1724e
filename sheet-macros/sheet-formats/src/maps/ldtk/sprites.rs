//! A project's atlas: the parts of its tilesets that are in use, and its backgrounds.

use std::collections::HashMap;

use sheet_model::atlas::{Page, Sprite};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::{Cut, Rect};
use sheet_model::limits;
use sheet_model::map::{self, Tile};
use sheet_model::sorting::sort_by_key;
use sheet_model::source::Span;

use super::tilesets::{Image, Part, Tileset, Tilesets};
use crate::atlases::tiled::groups;
use crate::atlases::{Reader, too_many};
use crate::syntax::Entry;

/// Gives each sprite a provisional number, as it is first met.
#[derive(Default)]
pub struct Sprites {
    numbers: HashMap<Part, usize>,
    parts: Vec<Used>,
    pictures: Vec<(usize, Picture)>,
}

#[derive(Clone, Copy)]
struct Used {
    number: usize,
    part: Part,
    /// Where it is first used.
    span: Span,
}

/// A sprite that is of no tileset.
pub struct Picture {
    pub name: String,
    pub page: Page,
    pub rect: Rect,
}

#[derive(Default)]
pub struct Added {
    /// The sprite that each provisional number has become.
    pub numbers: Vec<usize>,
    pub tilesets: Vec<map::Tileset>,
    /// One for each sprite.
    pub tiles: Vec<Tile>,
}

impl Sprites {
    pub fn of_part(&mut self, part: Part, user: Entry<'_>) -> Result<usize, Stop> {
        self.of_part_at(part, user.node.span(), user.report)
    }

    /// `span` is where it is used.
    pub fn of_part_at(&mut self, part: Part, span: Span, report: &Report) -> Result<usize, Stop> {
        if let Some(number) = self.numbers.get(&part) {
            return Ok(*number);
        }
        let number = self.next(span, report)?;
        self.numbers.insert(part, number);
        self.parts.push(Used { number, part, span });
        Ok(number)
    }

    pub fn of_picture(&mut self, picture: Picture, user: Entry<'_>) -> Result<usize, Stop> {
        let number = self.next(user.node.span(), user.report)?;
        self.pictures.push((number, picture));
        Ok(number)
    }

    fn len(&self) -> usize {
        self.parts.len() + self.pictures.len()
    }

    fn next(&self, span: Span, report: &Report) -> Result<usize, Stop> {
        if self.len() < limits::SPRITES {
            return Ok(self.len());
        }
        let diagnostic = too_many("different tiles", limits::SPRITES, span);
        Err(report.fatal(diagnostic.help("split the world into several")))
    }

    /// Fills the reader's atlas, tileset by tileset, in an order that editing a level can't change.
    pub fn add_to_atlas(self, tilesets: &Tilesets, reader: &mut Reader<'_>) -> Result<Added, Stop> {
        let mut added = Added { numbers: vec![0; self.len()], ..Added::default() };
        let mut used = vec![Vec::new(); tilesets.all.len()];
        for each in self.parts {
            used[each.part.tileset].push(each);
        }
        let has_file = |tileset: &&Tileset| matches!(tileset.image, Image::File(_));
        let has_groups = tilesets.all.iter().filter(has_file).count() > 1;
        let mut group_names = groups::Names::default();
        let mut add_group = |name, span, add: &mut dyn FnMut(&str, &mut Reader<'_>) -> _| {
            if !has_groups {
                return add("", reader);
            }
            let group = groups::Open::new(group_names.unique(name), span, &reader.atlas);
            let result = add(&group.prefix(), reader);
            group.close(&mut reader.atlas);
            result
        };
        for (tileset, mut used) in tilesets.all.iter().zip(used) {
            let Image::File(page) = &tileset.image else { continue };
            sort_by_key(&mut used, |Used { part, .. }| {
                let id = tileset.id_of(*part);
                (id.is_none(), id, part.rect, part.size, part.offset)
            });
            add_group(&tileset.name, tileset.span, &mut |prefix, reader| {
                added.add_tileset(tileset, page, &used, prefix, reader)
            })?;
        }
        if let Some((_, first)) = self.pictures.first() {
            add_group("backgrounds", first.page.span, &mut |prefix, reader| {
                added.add_pictures(&self.pictures, prefix, reader)
            })?;
        }
        Ok(added)
    }
}

impl Added {
    fn add_tileset(
        &mut self,
        tileset: &Tileset,
        page: &Page,
        used: &[Used],
        prefix: &str,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        let first = self.tiles.len();
        let mut names = groups::Names::default();
        // An image that no level uses may well be gone.
        let page_number = if used.is_empty() { 0 } else { reader.add_page(page.clone()) };
        for &Used { number, part, span } in used {
            let id = tileset.id_of(part);
            let Rect { x, y, w, h } = part.rect;
            let name = match id {
                Some(id) => format!("tile_{id}"),
                None => names.unique(&format!("part_x{x}_y{y}_w{w}_h{h}")),
            };
            let cut = Cut {
                page: page_number,
                rect: within(part.rect, page),
                offset: (part.offset.0 as i32, part.offset.1 as i32),
                size: part.size,
                ..Cut::default()
            };
            let sprite = Sprite::new(format!("{prefix}{name}"), page_number, cut.rect, span);
            let properties = id.map(|id| tileset.properties_of(id, tileset.span));
            let tile = Tile { properties: properties.unwrap_or_default(), ..Tile::default() };
            self.add(number, Sprite { cut, tile_id: id, ..sprite }, tile, reader)?;
        }
        self.tilesets.push(map::Tileset {
            name: tileset.name.clone(),
            class: String::new(),
            properties: Vec::new(),
            sprites: first..self.tiles.len(),
        });
        Ok(())
    }

    fn add_pictures(
        &mut self,
        pictures: &[(usize, Picture)],
        prefix: &str,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        let mut names = groups::Names::default();
        for (number, Picture { name, page, rect }) in pictures {
            let name = format!("{prefix}{}", names.unique(name));
            let sprite = Sprite::new(name, reader.add_page(page.clone()), *rect, page.span);
            self.add(*number, sprite, Tile::default(), reader)?;
        }
        Ok(())
    }

    fn add(
        &mut self,
        number: usize,
        mut sprite: Sprite,
        tile: Tile,
        reader: &mut Reader<'_>,
    ) -> Result<(), Stop> {
        // A module has `id` only if every sprite has one, so what is no tile takes one out of reach.
        sprite.tile_id.get_or_insert(u32::MAX - self.tiles.len() as u32);
        self.numbers[number] = reader.add_sprite(sprite)?;
        self.tiles.push(tile);
        Ok(())
    }
}

/// LDtk lets a tile hang over its image's edge, and shows nothing there.
fn within(rect: Rect, page: &Page) -> Rect {
    let Some((width, height)) = page.size() else { return rect };
    let w = rect.w.min(width.saturating_sub(rect.x));
    let h = rect.h.min(height.saturating_sub(rect.y));
    if w == 0 || h == 0 { Rect::default() } else { Rect { w, h, ..rect } }
}
