//! The tilesets of a map or of a world's levels, and which of their tiles are placed.
//!
//! A tile's sprite can't be known until all levels are read. Until then cells and objects hold
//! the tile's position in `placed`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::map::{Cell, Scope};
use sheet_model::paths::tidied;
use sheet_model::sorting::sort_by_key;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, thousands};

use super::details::Details;
use super::objects::{Objects, TileReference};
use super::reading::Reading;
use crate::atlases::tiled::fields;
use crate::atlases::tiled::links::Link;
use crate::atlases::tiled::tileset::{Home, Tileset, listed_tiles};
use crate::document::{Document, Nature};
use crate::syntax::{Entry, Node, Subject};

/// The bits of a gid that are not flags. The fourth flag turns hexagons, and is dropped.
pub const GID_BITS: u32 = 0x0FFF_FFFF;

pub enum Set {
    Read {
        tileset: Box<Tileset>,
        details: Details,
    },
    /// Its file was not found, which matters only if the map uses it.
    Missing(Link),
    /// It has had an error, which the next level that uses it would only repeat.
    Broken(Span),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TileId {
    pub set: usize,
    pub id: u32,
}

/// Why a gid has no tile.
pub enum NoTile {
    BeforeAllSets,
    NotInSet(TileId),
}

#[derive(Default)]
pub struct Tilesets {
    pub sets: Vec<Set>,
    /// In the order in which they were first met.
    pub placed: Vec<TileId>,
    /// For the map that is being read, each first gid and its set, in the order of the gids.
    first_gids: Vec<(u32, usize)>,
    by_file: HashMap<PathBuf, usize>,
    /// Those that are written in maps, by their folder and their [`wording`].
    by_wording: HashMap<(PathBuf, String), usize>,
    positions: HashMap<TileId, usize>,
}

impl Set {
    pub fn name_and_span(&self) -> (&str, Span) {
        match self {
            Self::Read { tileset, .. } => (&tileset.name, tileset.span),
            Self::Missing(link) => {
                let stem = Path::new(&link.path).file_stem().and_then(|stem| stem.to_str());
                (stem.unwrap_or("tileset"), link.span)
            }
            Self::Broken(span) => ("tileset", *span),
        }
    }

    fn read(
        node: Node<'_>,
        home: Home,
        objects: &mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<Self, Stop> {
        let entry = Entry::new(node, Subject::Plain("the tileset"), reading.reader.report);
        let listed = listed_tiles(entry);
        let tileset = Box::new(Tileset::of_tiles(entry, &listed, home, &reading.reader)?);
        Ok(Self::Read { tileset, details: Details::read(entry, &listed, objects, reading)? })
    }
}

impl Tilesets {
    /// Reads the tilesets of a map that are new. Gids then count as they do in that map.
    pub fn start_map(
        &mut self,
        map: Entry<'_>,
        objects: &mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<(), Stop> {
        self.first_gids.clear();
        for entry in fields::tilesets(map)? {
            let first_gid = entry.required_integer("firstgid", GID_BITS).ok_or(Stop)?;
            let set = match Link::of(entry, "source") {
                Some(link) => self.follow(&link, objects, reading)?,
                None => self.embedded(entry.node, objects, reading)?,
            };
            self.first_gids.push((first_gid, set));
        }
        sort_by_key(&mut self.first_gids, |(first_gid, _)| *first_gid);
        Ok(())
    }

    /// The set that is written in a map. Levels that have copies of one share it.
    fn embedded(
        &mut self,
        node: Node<'_>,
        objects: &mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<usize, Stop> {
        if reading.scope == Scope::Map {
            return Ok(self.push(Set::read(node, Home::Map, objects, reading)?));
        }
        let map = reading.reader.report.source(node.span().source);
        let key = (tidied(&map.path.with_file_name(".")), wording(node));
        if let Some(&set) = self.by_wording.get(&key) {
            return Ok(set);
        }
        let set = self.push(Set::read(node, Home::Map, objects, reading)?);
        self.by_wording.insert(key, set);
        Ok(set)
    }

    fn push(&mut self, set: Set) -> usize {
        self.sets.push(set);
        self.sets.len() - 1
    }

    /// The set that a link leads to, which is read if it is new.
    fn follow(
        &mut self,
        link: &Link,
        objects: &mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<usize, Stop> {
        let Some(target) = link.find(&mut reading.reader) else {
            return Ok(self.push(Set::Missing(link.clone())));
        };
        if let Some(&set) = self.by_file.get(&target.identity) {
            return Ok(set);
        }
        let set = self.push(Set::Broken(link.span));
        self.by_file.insert(target.identity.clone(), set);
        let source = reading.opener.open(&target, &mut reading.reader)?;
        let document = Document::new(&source, Nature::Text, false);
        let root = link.tileset_in(&document, reading.reader.report)?;
        self.sets[set] = Set::read(root, Home::OwnFile, objects, reading)?;
        Ok(set)
    }

    /// Notes that one of the map's gids is in use, and gives the cell that stands for it.
    pub fn place(
        &mut self,
        gid: u32,
        reading: &mut Reading<'_>,
    ) -> Result<Result<Cell, NoTile>, Stop> {
        let after = self.first_gids.partition_point(|(first, _)| *first <= gid & GID_BITS);
        match self.first_gids[..after].last() {
            Some(&(first_gid, set)) => self.place_in(set, first_gid, gid, reading),
            None => Ok(Err(NoTile::BeforeAllSets)),
        }
    }

    /// Like [`Self::place`], for an object, whose template may bring a tileset that the map lacks.
    pub fn place_object(
        &mut self,
        tile: &TileReference,
        objects: &mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<Result<Cell, NoTile>, Stop> {
        let Some((link, first_gid)) = &tile.own_tileset else {
            return self.place(tile.gid, reading);
        };
        let set = self.follow(link, objects, reading)?;
        self.place_in(set, *first_gid, tile.gid, reading)
    }

    fn place_in(
        &mut self,
        set: usize,
        first_gid: u32,
        gid: u32,
        reading: &mut Reading<'_>,
    ) -> Result<Result<Cell, NoTile>, Stop> {
        let reader = &mut reading.reader;
        let tileset = match &mut self.sets[set] {
            Set::Read { tileset, .. } => tileset,
            Set::Missing(link) => return Err(reader.report.fatal(link.not_found("tileset"))),
            Set::Broken(_) => return Err(Stop),
        };
        let Some(id) = (gid & GID_BITS).checked_sub(first_gid) else {
            return Ok(Err(NoTile::BeforeAllSets));
        };
        let tile = TileId { set, id };
        let span = tileset.span;
        if !tileset.has(id, reader).inspect_err(|_| self.sets[set] = Set::Broken(span))? {
            return Ok(Err(NoTile::NotInSet(tile)));
        }
        let position = *self.positions.entry(tile).or_insert(self.placed.len());
        if position == self.placed.len() {
            reader.check_room_for(position as u64 + 1, span)?;
            self.placed.push(tile);
        }
        Ok(Ok(Cell::new(position, gid)))
    }

    /// The error for a gid that `user`, which is a cell or an object, has no tile for.
    pub fn explain(&self, no_tile: &NoTile, gid: u32, user: &str) -> Diagnostic {
        let gid = gid & GID_BITS;
        let diagnostic = Diagnostic::new(format!("{user} has gid {gid}, which is no tile"));
        match no_tile {
            NoTile::BeforeAllSets => diagnostic
                .label("no tileset starts at or before this gid")
                .help("add its tileset to the map, or erase it in Tiled"),
            NoTile::NotInSet(TileId { set, id }) => {
                let (name, span) = self.sets[*set].name_and_span();
                diagnostic
                    .label(format!("tileset {} has no tile {}", Quoted(name), thousands(*id)))
                    .related("the tileset is at", span)
                    .help("check that the tileset's image is the right one, or erase the tile in Tiled")
            }
        }
    }
}

/// All that a map says of a tileset, but for where its gids start.
fn wording(tileset: Node<'_>) -> String {
    let mut words = String::new();
    for node in tileset.descendants().skip(1).filter(|node| !node.is("firstgid")) {
        words.extend([&*node.key(), "\0", node.raw(), "\0"]);
    }
    words
}
