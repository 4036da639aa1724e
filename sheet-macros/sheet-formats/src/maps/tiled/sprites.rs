//! A map's atlas: the tiles that it places, their frames, and the pictures of its image layers.

use std::collections::HashMap;
use std::path::Path;

use sheet_model::atlas::{Page, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::Rect;
use sheet_model::image_file::Content as FileContent;
use sheet_model::map::{Content, Layout, Scope, Tile, Tileset};
use sheet_model::names::without_image_extension;
use sheet_model::paths::tidied;
use sheet_model::sorting::{sort_by, sort_by_key};

use super::level::{LayerImage, Levels};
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
pub fn add(levels: &mut Levels, scope: Scope, reader: &mut Reader<'_>) -> Result<Sprites, Stop> {
    let tilesets = &mut levels.tilesets;
    // A level that brings a second tileset must not rename the tiles of the first.
    let has_groups = scope == Scope::World || tilesets.sets.len() > 1;
    let mut placed_ids = vec![Vec::new(); tilesets.sets.len()];
    for TileId { set, id } in &tilesets.placed {
        placed_ids[*set].push(*id);
    }

    let mut group_names = groups::Names::default();
    let mut tiles = Vec::new();
    let mut alignments = Vec::new();
    let mut found = Vec::new();
    let mut all_added = HashMap::new();
    for index in order_of(&tilesets.sets, scope, reader) {
        let (set, ids) = (&mut tilesets.sets[index], &mut placed_ids[index]);
        sort_by_key(ids, |id| *id);
        let (name, span) = set.name_and_span();
        let group = groups::Open::new(group_names.unique(name), span, &reader.atlas);
        let prefix = if has_groups { group.prefix() } else { String::new() };
        all_added.insert(index, add_tiles(set, ids, &prefix, &mut tiles, reader)?);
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
        of_placed.push(*all_added.get(set).and_then(|added| added.sprites.get(id)).ok_or(Stop)?);
    }

    if let Some(LayerImage { page, .. }) = levels.images.first() {
        let group = groups::Open::new(group_names.unique("images"), page.span, &reader.atlas);
        let prefix = if has_groups { group.prefix() } else { String::new() };
        let images = std::mem::take(&mut levels.images);
        add_pictures(images, &mut levels.layouts, scope, &prefix, reader)?;
        if has_groups {
            group.close(&mut reader.atlas);
        }
    }
    tiles.resize(reader.atlas.sprites.len(), Tile::default());
    alignments.resize(tiles.len(), None);
    Ok(Sprites { tiles, alignments, tilesets: found, of_placed })
}

/// A map keeps its own order. A world's is by name and then by file, whichever level comes first.
fn order_of(sets: &[Set], scope: Scope, reader: &Reader<'_>) -> Vec<usize> {
    let mut order: Vec<usize> = (0..sets.len()).collect();
    if scope == Scope::World {
        order.retain(|set| matches!(sets[*set], Set::Read { .. }));
        let key_of = |set: &Set| {
            let (name, span) = set.name_and_span();
            (name.to_owned(), tidied(&reader.report.source(span.source).path))
        };
        let keys: Vec<_> = sets.iter().map(key_of).collect();
        sort_by(&mut order, |one, other| keys[*one].cmp(&keys[*other]));
    }
    order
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

/// Adds the pictures of image layers. A map names each after its layer. A world names it after its
/// file, and has one copy however many layers show it.
fn add_pictures(
    images: Vec<LayerImage>,
    layouts: &mut [Layout],
    scope: Scope,
    prefix: &str,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let mut names = groups::Names::default();
    for sprite in &reader.atlas.sprites {
        names.unique(&sprite.name);
    }
    let mut shared = HashMap::new();
    for (number, LayerImage { level, layer, mut page }) in images.into_iter().enumerate() {
        let layer = &mut layouts[level].layers[layer];
        let Content::Image { sprite, .. } = &mut layer.content else { continue };
        reader.find_image(&mut page, false)?;
        let size = page.size().ok_or_else(|| unmeasured(&page, reader))?;
        let file = page.found().filter(|_| scope == Scope::World);
        let key = file.map(|file| (file.path.clone(), page.color_key));
        *sprite = key.as_ref().and_then(|key| shared.get(key)).copied();
        if sprite.is_some() {
            continue;
        }
        let file_name = file.and_then(|file| Path::new(&file.name).file_name()?.to_str());
        let wanted = without_image_extension(file_name.unwrap_or(&layer.name));
        let wanted = if wanted.contains(char::is_alphanumeric) { wanted } else { "image" };
        let name = names.unique(&format!("{prefix}{wanted}"));
        let span = page.span;
        let mut picture = Sprite::new(name, reader.add_page(page), Rect::of_size(size), span);
        // A module has `id` only if every sprite has one, so a picture takes one that no gid reaches.
        picture.tile_id = Some(u32::MAX - number as u32);
        *sprite = Some(reader.add_sprite(picture)?);
        shared.extend(key.zip(*sprite));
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
