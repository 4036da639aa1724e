//! Everything in a map that has a class and properties.

use sheet_model::atlas::Sprite;
use sheet_model::map::{Content, Layout, Object, Property, Use, World};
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
    /// Its own place, or else a map's.
    pub span: Span,
    /// The level that it is in. What is in a tileset is in none.
    pub level: Option<usize>,
}

impl<'a> Owner<'a> {
    fn new(
        kind: Kind,
        title: String,
        class: &'a str,
        properties: &'a mut Vec<Property>,
        span: Span,
    ) -> Self {
        Self { kind, title, class, properties, span, level: None }
    }
}

pub fn all<'a>(world: &'a mut World, sprites: &[Sprite]) -> Vec<Owner<'a>> {
    let span = world.levels[0].layout.span;
    let mut all = Vec::new();
    for (index, level) in world.levels.iter_mut().enumerate() {
        let owners = of_layout(&mut level.layout).into_iter();
        all.extend(owners.map(|owner| Owner { level: Some(index), ..owner }));
    }
    for tileset in &mut world.tilesets {
        let title = format!("tileset {}", Quoted(&tileset.name));
        all.push(Owner::new(Kind::Tileset, title, &tileset.class, &mut tileset.properties, span));
    }
    for (tile, sprite) in world.tiles.iter_mut().zip(sprites) {
        let title = format!("tile {}", Quoted(&sprite.name));
        all.extend(tile.shapes.iter_mut().map(|shape| of_object(Kind::Shape, shape, &title)));
        all.push(Owner::new(Kind::Tile, title, &tile.class, &mut tile.properties, span));
    }
    all
}

fn of_layout(layout: &mut Layout) -> Vec<Owner<'_>> {
    let span = layout.span;
    let map = Owner::new(Kind::Map, "the map".into(), &layout.class, &mut layout.properties, span);
    let mut all = vec![map];
    for layer in &mut layout.layers {
        let title = format!("layer {}", Quoted(&layer.name));
        if let Content::Objects(objects) = &mut layer.content {
            all.extend(objects.iter_mut().map(|object| of_object(Kind::Object, object, &title)));
        }
        all.push(Owner::new(Kind::Layer, title, &layer.class, &mut layer.properties, span));
    }
    for group in &mut layout.groups {
        let title = format!("group {}", Quoted(&group.name));
        all.push(Owner::new(Kind::Group, title, &group.class, &mut group.properties, span));
    }
    all
}

fn of_object<'a>(kind: Kind, object: &'a mut Object, home: &str) -> Owner<'a> {
    let title = objects::title(&object.name, object.id, &home);
    Owner::new(kind, title, &object.class, &mut object.properties, object.span)
}
