//! What a tileset says that only a map has a use for.

use std::collections::HashMap;

use sheet_model::diagnostic::Stop;
use sheet_model::map::{Property, Tile};

use super::isometric_shapes::Diamond;
use super::objects::Objects;
use super::reading::Reading;
use super::{properties, values};
use crate::atlases::tiled::fields;
use crate::atlases::tiled::tileset::id_in_key;
use crate::syntax::Entry;

/// Each is a point of a tile, as fractions of its size from the top left.
const ALIGNMENTS: [(&str, Option<(f64, f64)>); 10] = [
    ("unspecified", None),
    ("topleft", Some((0.0, 0.0))),
    ("top", Some((0.5, 0.0))),
    ("topright", Some((1.0, 0.0))),
    ("left", Some((0.0, 0.5))),
    ("center", Some((0.5, 0.5))),
    ("right", Some((1.0, 0.5))),
    ("bottomleft", Some((0.0, 1.0))),
    ("bottom", Some((0.5, 1.0))),
    ("bottomright", Some((1.0, 1.0))),
];

#[derive(Default)]
pub struct Details {
    pub class: String,
    pub properties: Vec<Property>,
    /// The point of a tile that an object's position gives, if it is not the usual one.
    pub alignment: Option<(f64, f64)>,
    /// Whether Tiled scales its tiles to the map's grid.
    pub is_scaled_to_grid: bool,
    offset: (i32, i32),
    keeps_aspect: bool,
    diamond: Option<Diamond>,
    tiles: HashMap<u32, Tile>,
}

impl Details {
    pub fn read(
        tileset: Entry<'_>,
        listed: &[(u32, Entry<'_>)],
        objects: &mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<Self, Stop> {
        let mut tiles: HashMap<u32, Tile> = HashMap::new();
        for &(id, entry) in listed {
            reading.reader.check_error_limit()?;
            let name = format!("tile_{id}");
            tiles.insert(id, read_tile(entry.named("tile", &name), objects, reading)?);
        }
        for (id, properties) in old_properties(tileset) {
            let tile = tiles.entry(id).or_default();
            tile.properties = properties::merged(std::mem::take(&mut tile.properties), properties);
        }
        let offset = tileset.find("tileoffset").map_or((0, 0), |node| {
            (values::whole(tileset.enter(node), "x"), values::whole(tileset.enter(node), "y"))
        });
        let render_sizes = [("tile", false), ("grid", true)];
        let fill_modes = [("stretch", false), ("preserve-aspect-fit", true)];
        Ok(Self {
            class: fields::text(tileset, "class"),
            properties: properties::read(tileset),
            alignment: values::choice(tileset, "objectalignment", &ALIGNMENTS).flatten(),
            keeps_aspect: values::choice(tileset, "fillmode", &fill_modes) == Some(true),
            diamond: Diamond::of(tileset),
            is_scaled_to_grid: values::choice(tileset, "tilerendersize", &render_sizes)
                == Some(true),
            offset,
            tiles,
        })
    }

    /// All but the tile's animation.
    pub fn tile(&self, id: u32, height: u32) -> Tile {
        let mut tile = self.tiles.get(&id).cloned().unwrap_or_default();
        tile.offset = self.offset;
        tile.keeps_aspect = self.keeps_aspect;
        if let Some(diamond) = self.diamond {
            for shape in &mut tile.shapes {
                diamond.project(shape, height);
            }
        }
        tile
    }
}

fn read_tile(
    entry: Entry<'_>,
    objects: &mut Objects,
    reading: &mut Reading<'_>,
) -> Result<Tile, Stop> {
    let mut tile = Tile { class: values::class(entry), ..Tile::default() };
    tile.properties = properties::read(entry);
    if let Some(group) = entry.find("objectgroup") {
        // Before Tiled 1.1 the group had properties of its own, which Tiled now gives to the tile.
        let of_group = properties::read(entry.enter(group));
        tile.properties = properties::merged(of_group, tile.properties);
        for unresolved in objects.read_all(entry.enter(group), reading)? {
            tile.shapes.push(unresolved.object);
        }
    }
    Ok(tile)
}

/// Before Tiled 1.2, JSON kept the properties of tiles apart from the tiles.
fn old_properties(tileset: Entry<'_>) -> Vec<(u32, Vec<Property>)> {
    let mut types = HashMap::new();
    for node in tileset.items("tilepropertytypes") {
        types.insert(node.key(), node);
    }
    let mut all = Vec::new();
    for node in tileset.items("tileproperties") {
        if let Some(values) = tileset.as_object(node)
            && let Some(id) = id_in_key(values)
        {
            let properties = properties::read_keyed(values, types.get(&node.key()).copied());
            all.push((id, properties));
        }
    }
    all
}
