//! Everything in a map that has a class and properties.

use sheet_model::atlas::Sprite;
use sheet_model::map::{Content, Object, Property, Use, World};
use sheet_model::source::Span;
use sheet_model::wording::Quoted;

use super::objects;

/// The properties of each kind are the fields of one struct.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Map,
    Layer,
    Group,
    Tileset,
    Tile,
    Shape,
    Object,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Map, Self::Layer, Self::Group, Self::Tileset, Self::Tile, Self::Shape, Self::Object];

    /// What a class must be for, to give it defaults.
    pub fn as_use(self) -> Use {
        match self {
            Self::Map => Use::Map,
            Self::Layer | Self::Group => Use::Layer,
            Self::Tileset => Use::Tileset,
            Self::Tile => Use::Tile,
            Self::Shape | Self::Object => Use::Object,
        }
    }

    pub fn is_in_a_tileset(self) -> bool {
        matches!(self, Self::Tileset | Self::Tile | Self::Shape)
    }
}

pub struct Owner<'a> {
    pub kind: Kind,
    /// What a message calls it.
    pub title: String,
    pub class: &'a str,
    pub properties: &'a mut Vec<Property>,
    /// Its own place, or else the map's.
    pub span: Span,
}

pub fn all<'a>(map: &'a mut World, sprites: &[Sprite]) -> Vec<Owner<'a>> {
    let layout = &mut map.levels[0].layout;
    let span = layout.span;
    let owner =
        |kind, title, class: &'a String, properties| Owner { kind, title, class, properties, span };
    let mut all = vec![owner(Kind::Map, "the map".into(), &layout.class, &mut layout.properties)];
    for layer in &mut layout.layers {
        let title = format!("layer {}", Quoted(&layer.name));
        if let Content::Objects(objects) = &mut layer.content {
            all.extend(objects.iter_mut().map(|object| of_object(Kind::Object, object, &title)));
        }
        all.push(owner(Kind::Layer, title, &layer.class, &mut layer.properties));
    }
    for group in &mut layout.groups {
        let title = format!("group {}", Quoted(&group.name));
        all.push(owner(Kind::Group, title, &group.class, &mut group.properties));
    }
    for tileset in &mut map.tilesets {
        let title = format!("tileset {}", Quoted(&tileset.name));
        all.push(owner(Kind::Tileset, title, &tileset.class, &mut tileset.properties));
    }
    for (tile, sprite) in map.tiles.iter_mut().zip(sprites) {
        let title = format!("tile {}", Quoted(&sprite.name));
        all.extend(tile.shapes.iter_mut().map(|shape| of_object(Kind::Shape, shape, &title)));
        all.push(owner(Kind::Tile, title, &tile.class, &mut tile.properties));
    }
    all
}

fn of_object<'a>(kind: Kind, object: &'a mut Object, home: &str) -> Owner<'a> {
    let title = objects::title(&object.name, object.id, &home);
    Owner {
        kind,
        title,
        class: &object.class,
        properties: &mut object.properties,
        span: object.span,
    }
}
