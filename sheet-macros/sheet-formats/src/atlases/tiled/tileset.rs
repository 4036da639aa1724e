//! What a tileset says of its pictures: a grid on one image, or a collection of images.
//!
//! Parsing opens no image, since a map may use few of a tileset's tiles, or none.

use sheet_model::atlas::{Number, Page};
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::source::Span;

use super::fields;
use crate::atlases::cells::Grid;
use crate::atlases::reader::Reader;
use crate::syntax::{Entry, Kind, Node, Subject};

/// Where a tileset is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    OwnFile,
    /// An image with a map's stem is a picture of the map, so it can't stand in for a tileset's.
    Map,
}

pub struct Tileset {
    /// It is never empty.
    pub name: String,
    pub span: Span,
    pub(super) home: Home,
    /// A collection has none.
    pub(super) grid: Option<GridImage>,
    /// In the file's order. A grid lists only the tiles that it has more to say of.
    pub(super) listed: Vec<Listed>,
    /// Where in `listed` each id is.
    #[cfg(feature = "maps")]
    pub(super) by_id: std::collections::HashMap<u32, usize>,
}

pub(super) struct GridImage {
    pub grid: Grid,
    pub page: Page,
    /// What the file says, which counts only if the image has no size.
    pub declared: Option<Extent>,
    /// `None` until the image has been looked for.
    pub measured: Option<Extent>,
}

#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub columns: u32,
    pub count: u64,
}

pub(super) struct Listed {
    pub id: u32,
    pub span: Span,
    pub image: Option<OwnImage>,
    pub animations: Vec<Vec<Frame>>,
}

/// The image of a tile in a collection. The tile may be a part of it, and is all of it otherwise.
pub(super) struct OwnImage {
    pub page: Page,
    pub x: Option<Number>,
    pub y: Option<Number>,
    pub width: Option<Number>,
    pub height: Option<Number>,
}

pub(super) struct Frame {
    pub tile: u32,
    pub duration_ms: Option<u32>,
    pub span: Span,
}

impl Tileset {
    pub fn parse(node: Node<'_>, home: Home, reader: &Reader<'_>) -> Result<Self, Stop> {
        let entry = Entry::new(node, Subject::Plain("the tileset"), reader.report);
        Self::of_tiles(entry, &listed_tiles(entry), home, reader)
    }

    /// Like [`Self::parse`], for a caller that reads more of the [`listed_tiles`] itself.
    pub fn of_tiles(
        entry: Entry<'_>,
        tiles: &[(u32, Entry<'_>)],
        home: Home,
        reader: &Reader<'_>,
    ) -> Result<Self, Stop> {
        let grid = match fields::page(entry) {
            Some(page) => Some(grid_image(entry, page)?),
            None => None,
        };
        let mut listed = Vec::new();
        for &(id, tile) in tiles {
            reader.check_error_limit()?;
            let name = format!("tile_{id}");
            let image = if grid.is_none() { own_image(tile.named("tile", &name)) } else { None };
            let animations = animations(tile.named("clip", &name), reader)?;
            listed.push(Listed { id, span: tile.node.span(), image, animations });
        }
        let span = entry.node.span();
        let mut name = entry.node.get("name").map(Node::text).unwrap_or_default().into_owned();
        if !name.contains(char::is_alphanumeric) {
            name = "tileset".to_owned();
        }
        Ok(Self {
            name,
            span,
            home,
            grid,
            #[cfg(feature = "maps")]
            by_id: listed.iter().enumerate().map(|(index, tile)| (tile.id, index)).collect(),
            listed,
        })
    }
}

/// The tiles that a tileset lists, each with its id.
pub fn listed_tiles(tileset: Entry<'_>) -> Vec<(u32, Entry<'_>)> {
    // Before Tiled 1.2, JSON had the ids as keys.
    let is_keyed = tileset.node.get("tiles").is_some_and(|tiles| tiles.kind() == Kind::Object);
    let mut tiles = Vec::new();
    for tile in fields::list(tileset, "tile", "tiles") {
        let tile = Entry { subject: Subject::Plain("a tile"), ..tile };
        let id = if is_keyed { id_in_key(tile) } else { tile.required_integer("id", u32::MAX) };
        if let Some(id) = id {
            tiles.push((id, tile));
        }
    }
    tiles
}

pub fn id_in_key(tile: Entry<'_>) -> Option<u32> {
    let id = tile.node.key().parse().ok();
    id.or_else(|| tile.refuse(tile.node, "an id", "write a whole number as its key"))
}

fn grid_image(tileset: Entry<'_>, page: Page) -> Result<GridImage, Stop> {
    let width = fields::tile_side(tileset, "tilewidth");
    let height = fields::tile_side(tileset, "tileheight");
    let grid = Grid {
        cell: width.zip(height).ok_or(Stop)?,
        margin: tileset.integer("margin", limits::COORDINATE).unwrap_or(0),
        spacing: tileset.integer("spacing", limits::COORDINATE).unwrap_or(0),
    };
    let columns = tileset.integer("columns", u32::MAX);
    let count = tileset.integer("tilecount", u32::MAX);
    let declared = match (columns, count) {
        (Some(columns @ 1..), Some(count)) => Some(Extent { columns, count: count.into() }),
        _ => None,
    };
    Ok(GridImage { grid, page, declared, measured: None })
}

fn own_image(tile: Entry<'_>) -> Option<OwnImage> {
    let side = |key| tile.length(key).filter(|side| side.value > 0.0);
    Some(OwnImage {
        page: fields::page(tile)?,
        x: tile.length("x"),
        y: tile.length("y"),
        width: side("width"),
        height: side("height"),
    })
}

fn animations(tile: Entry<'_>, reader: &Reader<'_>) -> Result<Vec<Vec<Frame>>, Stop> {
    if !fields::is_xml(tile.node) {
        return Ok(vec![frames(tile, reader)?]);
    }
    let mut animations = Vec::new();
    for animation in tile.node.elements("animation") {
        animations.push(frames(tile.enter(animation), reader)?);
    }
    Ok(animations)
}

fn frames(parent: Entry<'_>, reader: &Reader<'_>) -> Result<Vec<Frame>, Stop> {
    let mut frames = Vec::new();
    for frame in fields::list(parent, "frame", "animation") {
        reader.check_error_limit()?;
        let tile = frame.required_integer("tileid", u32::MAX);
        let duration_ms = frame.integer("duration", u32::MAX);
        if let Some(tile) = tile {
            frames.push(Frame { tile, duration_ms, span: frame.node.span() });
        }
    }
    Ok(frames)
}
