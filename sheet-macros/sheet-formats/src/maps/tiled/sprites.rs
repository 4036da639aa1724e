//! A map's atlas: the tiles that it places, their frames, and the pictures of its image layers.

use sheet_model::atlas::{Page, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::Rect;
use sheet_model::image_file::Content as FileContent;
use sheet_model::map::{Content, Layer, Tile, Tileset};
use sheet_model::names::without_image_extension;
use sheet_model::sorting::sort_by_key;

use super::layers::Layers;
use super::tilesets::{Set, TileId};
use crate::atlases::Reader;
use crate::atlases::tiled::{Added, groups};
use crate::image::{missing_image, unreadable_image};

pub struct Sprites {
    /// One for each sprite.
    pub tiles: Vec<Tile>,
    /// For each sprite, the point of it that an object's position gives, if not the usual one.
    pub alignments: Vec<Option<(f64, f64)>>,
    /// Those that were found.
    pub tilesets: Vec<Tileset>,
    /// The sprite of each tile that is placed, in their order.
    pub of_placed: Vec<usize>,
}

/// Fills the reader's atlas, and gives each image layer its sprite.
pub fn add(layers: &mut Layers, reader: &mut Reader<'_>) -> Result<Sprites, Stop> {
    let tilesets = &mut layers.tilesets;
    let has_groups = tilesets.sets.len() > 1;
    let mut placed_ids = vec![Vec::new(); tilesets.sets.len()];
    for TileId { set, id } in &tilesets.placed {
        placed_ids[*set].push(*id);
    }

    let mut group_names = groups::Names::default();
    let mut tiles = Vec::new();
    let mut alignments = Vec::new();
    let mut found = Vec::new();
    let mut all_added = Vec::new();
    for (set, mut ids) in tilesets.sets.iter_mut().zip(placed_ids) {
        sort_by_key(&mut ids, |id| *id);
        let (name, span) = set.name_and_span();
        let group = groups::Open::new(group_names.unique(name), span, &reader.atlas);
        let prefix = if has_groups { group.prefix() } else { String::new() };
        all_added.push(add_tiles(set, &ids, &prefix, &mut tiles, reader)?);
        if let Set::Read { tileset, details } = set {
            found.push(Tileset {
                name: tileset.name.clone(),
                class: details.class.clone(),
                properties: details.properties.clone(),
                sprites: alignments.len()..tiles.len(),
            });
            alignments.resize(tiles.len(), details.alignment);
        }
        if has_groups {
            group.close(&mut reader.atlas);
        }
    }
    let mut of_placed = Vec::new();
    for TileId { set, id } in &tilesets.placed {
        // A tile that has no sprite has had its error.
        of_placed.push(*all_added[*set].sprites.get(id).ok_or(Stop)?);
    }

    if let Some((_, page)) = layers.images.first() {
        let group = groups::Open::new(group_names.unique("images"), page.span, &reader.atlas);
        let prefix = if has_groups { group.prefix() } else { String::new() };
        add_pictures(std::mem::take(&mut layers.images), &mut layers.layers, &prefix, reader)?;
        if has_groups {
            group.close(&mut reader.atlas);
        }
    }
    tiles.resize(reader.atlas.sprites.len(), Tile::default());
    alignments.resize(tiles.len(), None);
    Ok(Sprites { tiles, alignments, tilesets: found, of_placed })
}

fn add_tiles(
    set: &mut Set,
    placed: &[u32],
    prefix: &str,
    tiles: &mut Vec<Tile>,
    reader: &mut Reader<'_>,
) -> Result<Added, Stop> {
    let Set::Read { tileset, details } = set else { return Ok(Added::default()) };
    let added = tileset.add_only(placed, prefix, reader)?;
    tiles.resize(reader.atlas.sprites.len(), Tile::default());
    for (id, sprite) in &added.sprites {
        let tile = details.tile(*id, reader.atlas.sprites[*sprite].cut.size.1);
        tiles[*sprite] = Tile { animation: added.clips.get(id).copied(), ..tile };
    }
    Ok(added)
}

/// Adds a sprite for each image layer, named after the layer.
fn add_pictures(
    images: Vec<(usize, Page)>,
    layers: &mut [Layer],
    prefix: &str,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let mut names = groups::Names::default();
    for sprite in &reader.atlas.sprites {
        names.unique(&sprite.name);
    }
    for (number, (index, mut page)) in images.into_iter().enumerate() {
        let layer = &mut layers[index];
        reader.find_image(&mut page, false)?;
        let size = page.size().ok_or_else(|| unmeasured(&page, reader))?;
        let wanted = without_image_extension(&layer.name);
        let wanted = if wanted.contains(char::is_alphanumeric) { wanted } else { "image" };
        let name = names.unique(&format!("{prefix}{wanted}"));
        let span = page.span;
        let mut picture = Sprite::new(name, reader.add_page(page), Rect::of_size(size), span);
        // A module has `id` only if every sprite has one, so a picture takes one that no gid reaches.
        picture.tile_id = Some(u32::MAX - number as u32);
        if let Content::Image { sprite, .. } = &mut layer.content {
            *sprite = Some(reader.add_sprite(picture)?);
        }
    }
    Ok(())
}

fn unmeasured(page: &Page, reader: &Reader<'_>) -> Stop {
    reader.report.fatal(match page.found().map(|found| &found.content) {
        None => missing_image(page, reader.report)
            .help("put it there or beside the map, or remove the layer"),
        Some(FileContent::NoImage(reason)) => unreadable_image(page, reason),
        Some(_) => unreadable_image(page, "its size can't be read"),
    })
}
