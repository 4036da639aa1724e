//! Tiled's tilesets: a grid on one image, or a collection of images.

use sheet_model::atlas::{Clip, Number, Page, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rotation;
use sheet_model::limits;
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::{Quoted, nearest};

use super::cells::Grid;
use super::reader::{Frames, Reader};
use super::record::Record;
use super::texture_atlas::{declared_size, named_page};
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::syntax::{Entry, Kind, Node, Subject};

const EXTENSION: &str = "tsx";

pub const RECORD: Record =
    Record { explain_lookalike: explain_map, ..Record::new(recognise, read, CLUES) };

const CLUES: Clues = Clues {
    extensions: &[(EXTENSION, Rarity::Rare)],
    words: &["<tileset"],
    by_extension: tell_from_typescript,
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    Likeness::sure_if(document.xml_root().is_some_and(|root| root.is("tileset")))
}

/// TypeScript has this extension too. What doesn't start as XML is a tileset only if it ends as one.
fn tell_from_typescript(extension: &str, document: &Document<'_>) -> Option<Verdict> {
    if extension != EXTENSION || document.as_xml().is_some() {
        return None;
    }
    let ends_as_tileset = document.source.text.trim_end().ends_with("</tileset>");
    Some(if ends_as_tileset { Verdict::Yes } else { Verdict::No })
}

fn explain_map(document: &Document<'_>) -> Option<Diagnostic> {
    if !document.xml_root()?.is("map") {
        return None;
    }
    let diagnostic = Diagnostic::new("this is a Tiled map, not a tileset")
        .at(document.source.start())
        .help("export its tileset as a `.tsx` file, and use that");
    Some(diagnostic)
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let root = document.parsed_xml(reader.report)?;
    let tileset = Entry::new(root, Subject::Plain("the tileset"), reader.report);
    reader.frames = Frames::Tiles;
    refuse_damage(tileset, "tile");
    let mut tiles = Vec::new();
    for node in root.elements("tile") {
        reader.check_room_for(tiles.len() as u64 + 1, node.span())?;
        let tile = Entry::new(node, Subject::Plain("a tile"), reader.report);
        if let Some(id) = tile.required_integer("id", u32::MAX) {
            tiles.push((id, tile));
        }
    }
    if let Some(image) = root.elements("image").next() {
        read_grid(tileset, image, reader)?;
    } else {
        for &(id, tile) in &tiles {
            read_own_image(id, tile, reader)?;
        }
    }

    let ids = TileIds::of(&reader.atlas.sprites);
    for &(id, tile) in &tiles {
        read_animation(id, tile, &ids, reader)?;
    }
    Ok(())
}

/// Each tile's id and the index of its sprite, in the order of the ids.
struct TileIds(Vec<(u32, usize)>);

impl TileIds {
    fn of(sprites: &[Sprite]) -> Self {
        let mut ids = Vec::new();
        for (index, sprite) in sprites.iter().enumerate() {
            if let Some(id) = sprite.tile_id {
                ids.push((id, index));
            }
        }
        sort_by_key(&mut ids, |(id, _)| *id);
        Self(ids)
    }

    /// The first sprite that has this id.
    fn sprite(&self, id: u32) -> Option<usize> {
        let &(found, sprite) = self.0.get(self.0.partition_point(|(other, _)| *other < id))?;
        (found == id).then_some(sprite)
    }
}

/// A tile or a frame whose tag is damaged would else be passed over.
fn refuse_damage(parent: Entry<'_>, tag: &str) {
    for node in parent.node.children() {
        let is_misspelt =
            node.kind() == Kind::Element && !node.is(tag) && nearest(&node.key(), [tag]).is_some();
        if is_misspelt || node.kind() == Kind::Stray {
            let diagnostic = Diagnostic::new(format!("this looks like a damaged `<{tag}>`"))
                .at(node.span())
                .help("mend the tag, or save the tileset again in Tiled");
            parent.report.error(diagnostic);
            return;
        }
    }
}

fn read_page(image: Entry<'_>) -> Page {
    let mut page = named_page(image, "source");
    page.declared_size = declared_size(image, "width", "height");
    page.color_key = image.find("trans").and_then(|node| {
        parse_color(&node.text())
            .or_else(|| image.refuse(node, "a colour", "write six hex digits, such as `ff00ff`"))
    });
    page
}

/// Reads `rgb`, `rrggbb` or `aarrggbb`, as Tiled does. A colour key has no use for the alpha.
fn parse_color(text: &str) -> Option<[u8; 3]> {
    let mut digits = Vec::new();
    for digit in text.trim().trim_start_matches('#').chars() {
        digits.push(digit.to_digit(16)? as u8);
    }
    let byte = |high: u8, low: u8| high * 16 + low;
    match digits[..] {
        [r, g, b] => Some([byte(r, r), byte(g, g), byte(b, b)]),
        [r1, r0, g1, g0, b1, b0] | [_, _, r1, r0, g1, g0, b1, b0] => {
            Some([byte(r1, r0), byte(g1, g0), byte(b1, b0)])
        }
        _ => None,
    }
}

fn tile_side(tileset: Entry<'_>, key: &str) -> Option<u32> {
    let side = tileset.required_integer(key, limits::COORDINATE)?;
    if side == 0 {
        let help = "a tile is at least 1 pixel on each side";
        return tileset.refuse(tileset.find(key)?, "a size", help);
    }
    Some(side)
}

fn read_grid(tileset: Entry<'_>, image: Node<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let width = tile_side(tileset, "tilewidth");
    let height = tile_side(tileset, "tileheight");
    let grid = Grid {
        cell: width.zip(height).ok_or(Stop)?,
        margin: tileset.integer("margin", limits::COORDINATE).unwrap_or(0),
        spacing: tileset.integer("spacing", limits::COORDINATE).unwrap_or(0),
    };
    let mut page = read_page(tileset.enter(image));
    reader.find_image(&mut page, true)?;

    let declared_columns = tileset.integer("columns", u32::MAX);
    let declared_count = tileset.integer("tilecount", u32::MAX);
    let (columns, count) = if let Some(size) = page.size() {
        let (columns, rows) = grid.cells_in(size);
        (columns, u64::from(columns) * u64::from(rows))
    } else if let Some(columns @ 1..) = declared_columns
        && let Some(count) = declared_count
    {
        (columns, count.into())
    } else {
        return Err(unmeasured(&page, reader));
    };
    let span = page.span;
    reader.add_page(page);
    reader.check_room_for(count, span)?;
    for id in 0..count as u32 {
        let index =
            grid.add_cell(reader, format!("tile_{id}"), (id % columns, id / columns), span)?;
        reader.atlas.sprites[index].tile_id = Some(id);
    }
    Ok(())
}

fn unmeasured(page: &Page, reader: &Reader<'_>) -> Stop {
    let diagnostic = Diagnostic::new(format!(
        "the size of {} is needed to find the tiles, but it can't be read",
        page.title()
    ));
    reader.report.fatal(
        diagnostic
            .at(page.span)
            .help("put the image beside the tileset, or give `<image>` a `width` and a `height`"),
    )
}

fn read_own_image(id: u32, tile: Entry<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let name = format!("tile_{id}");
    let tile = tile.named("tile", &name);
    let Some(image) = tile.require(&["image"]) else { return Ok(()) };
    let mut page = read_page(tile.enter(image));
    reader.find_image(&mut page, false)?;
    let number = |value: u32| Number { value: value.into(), span: page.span };
    // A tile may be a part of its image, and is all of it otherwise.
    let side = |key, of_image: Option<u32>| {
        tile.length(key).filter(|side| side.value > 0.0).or(of_image.map(number))
    };
    let w = side("width", page.size().map(|(width, _)| width));
    let h = side("height", page.size().map(|(_, height)| height));
    let (Some(w), Some(h)) = (w, h) else { return Err(unmeasured(&page, reader)) };
    let x = tile.length("x").unwrap_or(number(0));
    let y = tile.length("y").unwrap_or(number(0));
    let page = reader.add_page(page);
    let rect = Some([x, y, w, h]);
    let sprite = Sprite::from_numbers(name.clone(), tile.node.span(), page, rect, Rotation::None);
    reader.add_sprite(Sprite { tile_id: Some(id), ..sprite })?;
    Ok(())
}

fn read_animation(
    id: u32,
    tile: Entry<'_>,
    ids: &TileIds,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let name = format!("tile_{id}");
    for animation in tile.node.elements("animation") {
        let animation = tile.named("clip", &name).enter(animation);
        refuse_damage(animation, "frame");
        let mut steps = Vec::new();
        for node in animation.node.elements("frame") {
            reader.check_error_limit()?;
            let frame = animation.enter(node);
            let shown = frame.required_integer("tileid", u32::MAX);
            let duration_ms = frame.integer("duration", u32::MAX);
            let Some(shown) = shown else { continue };
            match ids.sprite(shown) {
                Some(sprite) => steps.push(Step { sprite, duration_ms }),
                None => reader.report.error(missing_tile(&name, shown).at(node.span())),
            }
        }
        reader.add_clip(Clip::new(name.clone(), steps, tile.node.span()))?;
    }
    Ok(())
}

fn missing_tile(clip: &str, id: u32) -> Diagnostic {
    Diagnostic::new(format!("clip {} names tile {id}, which isn't there", Quoted(clip)))
        .help("check that the image is the one that the tileset was made for")
}
