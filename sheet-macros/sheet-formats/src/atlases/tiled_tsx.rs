//! Tiled's tilesets: a grid on one image, or a collection of images.

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Number, Page, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rotation;
use sheet_model::limits;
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
    let tileset = Entry::new(
        document.parsed_xml(reader.report)?,
        Subject::Plain("the tileset"),
        reader.report,
    );
    reader.frames = Frames::Tiles;
    refuse_damage(tileset, "tile");
    let mut tiles = Vec::new();
    for node in tileset.node.elements("tile") {
        reader.check_room_for(tiles.len() as u64 + 1, node.span())?;
        let tile = Entry { subject: Subject::Plain("a tile"), ..tileset.enter(node) };
        tiles.extend(tile.required_whole("id", u32::MAX).map(|id| (id, tile)));
    }
    match tileset.node.elements("image").next() {
        Some(image) => read_grid(tileset, image, reader)?,
        None => tiles.iter().try_for_each(|&(id, tile)| read_own_image(id, tile, reader))?,
    }

    let sprites = reader.atlas.sprites.iter().enumerate().rev();
    let by_id = sprites.filter_map(|(index, sprite)| Some((sprite.tile_id?, index))).collect();
    tiles.iter().try_for_each(|&(id, tile)| read_animation(id, tile, &by_id, reader))
}

/// A tile or a frame whose tag is damaged would else be passed over.
fn refuse_damage(parent: Entry<'_>, tag: &str) {
    let is_misspelt = |node: Node<'_>| {
        node.kind() == Kind::Element && !node.is(tag) && nearest(&node.key(), [tag]).is_some()
    };
    if let Some(node) =
        parent.node.children().find(|node| node.kind() == Kind::Stray || is_misspelt(*node))
    {
        let diagnostic =
            Diagnostic::new(format!("this looks like a damaged `<{tag}>`")).at(node.span());
        parent.report.error(diagnostic.help("mend the tag, or save the tileset again in Tiled"));
    }
}

fn page(image: Entry<'_>) -> Page {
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
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>()?;
    let channels = match digits[..] {
        [r, g, b] => [(r, r), (g, g), (b, b)],
        [r1, r0, g1, g0, b1, b0] | [_, _, r1, r0, g1, g0, b1, b0] => [(r1, r0), (g1, g0), (b1, b0)],
        _ => return None,
    };
    Some(channels.map(|(high, low)| (high * 16 + low) as u8))
}

fn read_grid(tileset: Entry<'_>, image: Node<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let length = |key| tileset.whole(key, limits::COORDINATE).unwrap_or(0);
    let side = |key| match tileset.required_whole(key, limits::COORDINATE)? {
        0 => {
            tileset.refuse(tileset.find(key)?, "a size", "a tile is at least 1 pixel on each side")
        }
        side => Some(side),
    };
    let cell = side("tilewidth").zip(side("tileheight")).ok_or(Stop)?;
    let grid = Grid { cell, margin: length("margin"), spacing: length("spacing") };
    let mut page = page(tileset.enter(image));
    reader.find_image(&mut page, true)?;

    let declared = tileset
        .whole("columns", u32::MAX)
        .filter(|columns| *columns > 0)
        .zip(tileset.whole("tilecount", u32::MAX));
    let (columns, count) = match (page.size().map(|size| grid.cells_in(size)), declared) {
        (Some((columns, rows)), _) => (columns, u64::from(columns) * u64::from(rows)),
        (None, Some((columns, count))) => (columns, count.into()),
        (None, None) => return Err(unmeasured(&page, reader)),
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
    let mut page = page(tile.enter(image));
    reader.find_image(&mut page, false)?;
    let number = |value: u32| Number { value: value.into(), span: page.span };
    let side = |key, whole: Option<u32>| {
        tile.length(key).filter(|side| side.value > 0.0).or(whole.map(number))
    };
    let size = side("width", page.size().map(|size| size.0))
        .zip(side("height", page.size().map(|size| size.1)));
    let (w, h) = size.ok_or_else(|| unmeasured(&page, reader))?;
    let [x, y] = ["x", "y"].map(|key| tile.length(key).unwrap_or(number(0)));
    let sprite = Sprite::from_numbers(
        name.clone(),
        tile.node.span(),
        reader.add_page(page),
        Some([x, y, w, h]),
        Rotation::None,
    );
    reader.add_sprite(Sprite { tile_id: Some(id), ..sprite }).map(drop)
}

fn read_animation(
    id: u32,
    tile: Entry<'_>,
    by_id: &HashMap<u32, usize>,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let name = format!("tile_{id}");
    for animation in tile.node.elements("animation") {
        let animation = tile.named("clip", &name).enter(animation);
        refuse_damage(animation, "frame");
        let mut steps = Vec::new();
        for frame in animation.node.elements("frame").map(|frame| animation.enter(frame)) {
            reader.check_error_limit()?;
            let (shown, duration_ms) =
                (frame.required_whole("tileid", u32::MAX), frame.whole("duration", u32::MAX));
            match shown.map(|shown| (shown, by_id.get(&shown))) {
                Some((_, Some(&sprite))) => steps.push(Step { sprite, duration_ms }),
                Some((shown, None)) => reader.report.error(
                    Diagnostic::new(format!(
                        "clip {} names tile {shown}, which isn't there",
                        Quoted(&name)
                    ))
                    .at(frame.node.span())
                    .help("check that the image is the one that the tileset was made for"),
                ),
                None => {}
            }
        }
        reader.add_clip(Clip::new(name.clone(), steps, tile.node.span()))?;
    }
    Ok(())
}
